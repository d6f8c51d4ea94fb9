//! Measuring and wrapping text in the embedded font.

use std::sync::LazyLock;

use rustybuzz::Face;
use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::palette::{BRAND, Colour, INK, SOFT_INK};

const LINE_SPACING: f32 = 1.3;
const SMALLEST_SIZE: f32 = 6.0;

pub(super) fn regular_font() -> &'static [u8] {
    dejavu::sans_condensed::regular()
}

pub(super) fn bold_font() -> &'static [u8] {
    dejavu::sans_condensed::bold()
}

static REGULAR_FACE: LazyLock<Face<'static>> = LazyLock::new(|| read_face(regular_font()));
static BOLD_FACE: LazyLock<Face<'static>> = LazyLock::new(|| read_face(bold_font()));

fn read_face(font: &'static [u8]) -> Face<'static> {
    Face::from_slice(font, 0).expect("the embedded font")
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

impl Style {
    pub const TITLE: Style = Style {
        size: 19.0,
        bold: true,
        colour: BRAND,
    };
    pub const HEADING: Style = Style {
        size: 12.0,
        bold: true,
        colour: BRAND,
    };
    pub const BODY: Style = Style {
        size: 9.5,
        bold: false,
        colour: INK,
    };
    pub const STRONG: Style = Style {
        bold: true,
        ..Style::BODY
    };
    pub const SMALL: Style = Style {
        size: 8.0,
        bold: false,
        colour: SOFT_INK,
    };

    pub fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    fn face(self) -> &'static Face<'static> {
        if self.bold { &BOLD_FACE } else { &REGULAR_FACE }
    }

    /// Without kerning, which only ever makes a line a little shorter.
    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        let advance = |character| {
            face.glyph_index(character)
                .or_else(|| face.glyph_index(char::REPLACEMENT_CHARACTER))
                .and_then(|glyph| face.glyph_hor_advance(glyph))
                .unwrap_or(0)
        };
        let font_units: f32 = text
            .chars()
            .map(|character| f32::from(advance(character)))
            .sum();
        font_units * self.size / face.units_per_em() as f32
    }

    /// Smaller if a word of the text, such as a long surname, would otherwise be broken.
    pub fn fitting(self, text: &str, width: f32) -> Style {
        let lines = text.split('\n');
        let words = lines.flat_map(|line| WordSeparator::UnicodeBreakProperties.find_words(line));
        let parts = words.flat_map(|word| word.word.split_inclusive('-'));
        let widest = parts.map(|part| self.width(part)).fold(0.0, f32::max);
        if widest <= width {
            return self;
        }
        let size = (self.size * width / widest * 10.0 - 0.5).floor() / 10.0;
        self.sized(size.max(SMALLEST_SIZE))
    }

    /// A character that the font lacks shows as the replacement sign, not as an empty box.
    pub(super) fn printable(self, text: &str) -> String {
        let face = self.face();
        text.chars()
            .map(|character| match face.glyph_index(character) {
                Some(_) => character,
                None => char::REPLACEMENT_CHARACTER,
            })
            .collect()
    }
}

/// What a line is never broken within.
#[derive(Debug)]
struct Piece {
    text: String,
    width: f32,
    space_width: f32,
}

impl Piece {
    fn new(word: &str, space: &str, style: Style) -> Piece {
        Piece {
            text: format!("{word}{space}"),
            width: style.width(word),
            space_width: style.width(space),
        }
    }
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space_width.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// A word wider than the line is broken after a hyphen, or else anywhere.
pub(crate) fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let pieces = pieces_of(paragraph, style, width);
        for line in wrap_first_fit(&pieces, &[f64::from(width)]) {
            let joined: String = line.iter().map(|piece| piece.text.as_str()).collect();
            lines.push(joined.trim_end().to_owned());
        }
    }
    lines
}

pub(crate) fn wrapped_height(text: &str, style: Style, width: f32) -> f32 {
    wrap(text, style, width).len() as f32 * style.line_height()
}

fn pieces_of(paragraph: &str, style: Style, width: f32) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for word in WordSeparator::UnicodeBreakProperties.find_words(paragraph) {
        if style.width(word.word) <= width {
            pieces.push(Piece::new(word.word, word.whitespace, style));
            continue;
        }
        for part in word.word.split_inclusive('-') {
            if style.width(part) <= width {
                pieces.push(Piece::new(part, "", style));
            } else {
                pieces.extend(
                    part.chars()
                        .map(|letter| Piece::new(&letter.to_string(), "", style)),
                );
            }
        }
        pieces.push(Piece::new("", word.whitespace, style));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin;
    use crate::deck_name::DeckName;

    fn text_of_cards_and_messages() -> String {
        let messages = include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages");
        let cards: Vec<_> = DeckName::BUILT_IN
            .into_iter()
            .flat_map(builtin::cards)
            .collect();
        let mut text = serde_json::to_string(&cards).unwrap();
        for language in messages.dirs() {
            for file in language.files() {
                text += &file.contents_utf8().unwrap().replace('\n', " ");
            }
        }
        text
    }

    #[test]
    fn the_font_has_every_character_of_the_cards_and_the_messages() {
        let text = text_of_cards_and_messages();
        for style in [Style::BODY, Style::STRONG] {
            let missing: String = text
                .chars()
                .zip(style.printable(&text).chars())
                .filter(|(wanted, printed)| wanted != printed)
                .map(|(wanted, _)| wanted)
                .collect();
            assert_eq!(missing, "");
        }
    }

    fn text_with_long_words() -> String {
        let long_word = "Ω".repeat(90);
        format!("Παπαδημητρακόπουλος-Καραγιαννοπούλου {long_word} τέλος")
    }

    #[test]
    fn no_line_is_wider_than_asked() {
        for line in wrap(&text_with_long_words(), Style::BODY, 100.0) {
            assert!(Style::BODY.width(&line) <= 100.0, "{line}");
        }
    }

    #[test]
    fn a_surname_too_wide_for_its_column_is_made_smaller_and_not_broken() {
        let name = "Χατζηκωνσταντινοπούλου Ελένη";
        let style = Style::BODY.fitting(name, 90.0);
        assert_eq!(wrap(name, style, 90.0), ["Χατζηκωνσταντινοπούλου", "Ελένη"]);
    }

    #[test]
    fn wrapping_loses_no_letter() {
        let text = text_with_long_words();
        let lines = wrap(&text, Style::BODY, 100.0);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
