//! Measuring and wrapping text in the embedded font.

use std::sync::LazyLock;

use rustybuzz::Face;
use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::{BRAND, Colour, INK, SOFT_INK};

pub(super) fn font_bytes(bold: bool) -> &'static [u8] {
    if bold {
        dejavu::sans_condensed::bold()
    } else {
        dejavu::sans_condensed::regular()
    }
}

static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [false, true].map(|bold| Face::from_slice(font_bytes(bold), 0).expect("the embedded font"))
});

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
        self.size * 1.3
    }

    /// Without kerning, which only ever makes a line a little shorter.
    pub fn width(self, text: &str) -> f32 {
        let face = &FACES[usize::from(self.bold)];
        let advance = |character| {
            face.glyph_index(character)
                .and_then(|glyph| face.glyph_hor_advance(glyph))
                .unwrap_or(0)
        };
        text.chars()
            .map(|character| f32::from(advance(character)))
            .sum::<f32>()
            * self.size
            / face.units_per_em() as f32
    }

    /// A character that the font lacks shows as the replacement sign, not as an empty box.
    pub(super) fn printable(self, text: &str) -> String {
        let face = &FACES[usize::from(self.bold)];
        text.chars()
            .map(|c| {
                if face.glyph_index(c).is_some() {
                    c
                } else {
                    char::REPLACEMENT_CHARACTER
                }
            })
            .collect()
    }
}

#[derive(Debug)]
struct Piece {
    text: String,
    width: f32,
    space: f32,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// A word wider than the line is broken anywhere.
pub(crate) fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let piece = |word: &str, space: &str| Piece {
        text: format!("{word}{space}"),
        width: style.width(word),
        space: style.width(space),
    };
    let mut lines = Vec::new();
    for paragraph in text.split('\n').map(|paragraph| style.printable(paragraph)) {
        let mut pieces = Vec::new();
        for word in WordSeparator::UnicodeBreakProperties.find_words(&paragraph) {
            if style.width(word.word) <= width {
                pieces.push(piece(word.word, word.whitespace));
            } else {
                pieces.extend(
                    word.word
                        .chars()
                        .chain(word.whitespace.chars())
                        .map(|character| piece(&character.to_string(), "")),
                );
            }
        }
        let join = |line: &[Piece]| {
            line.iter()
                .map(|piece| piece.text.as_str())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        lines.extend(
            wrap_first_fit(&pieces, &[width.into()])
                .into_iter()
                .map(join),
        );
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::GAME_CARDS;

    #[test]
    fn the_font_has_every_character_of_the_cards_and_the_messages() {
        let messages = include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages");
        let messages = messages
            .dirs()
            .flat_map(|language| language.files())
            .map(|file| file.contents_utf8().unwrap());
        let all = serde_json::to_string(&*GAME_CARDS).unwrap()
            + &messages.collect::<String>().replace('\n', " ");
        for style in [Style::BODY, Style::STRONG] {
            let missing: String = all
                .chars()
                .zip(style.printable(&all).chars())
                .filter(|(a, b)| a != b)
                .map(|(a, _)| a)
                .collect();
            assert_eq!(missing, "");
        }
    }

    #[test]
    fn no_line_is_wider_than_asked_and_no_letter_is_lost() {
        let text = format!(
            "Παπαδημητρακόπουλος-Καραγιαννοπούλου {} τέλος",
            "Ω".repeat(90)
        );
        let lines = wrap(&text, Style::BODY, 100.0);
        assert!(lines.iter().all(|line| Style::BODY.width(line) <= 100.0));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
