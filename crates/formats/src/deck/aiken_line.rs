//! What one line of an Aiken file is.

use super::markdown::{STRESS_END, has_stars_for_bullets, without_marks};
use crate::table::Column;
use crate::text::{self, WordList, letter_place};

static KEY_WORDS: WordList = WordList::new(&[
    "answer",
    "correct answer",
    "απάντηση",
    "σωστή απάντηση",
    "σωστή",
    "correct",
    "right answer",
    "ορθή απάντηση",
    "σωστή επιλογή",
    "λύση",
    "σωστό",
    "η σωστή απάντηση είναι",
    "η σωστή απάντηση είναι η",
    "η σωστή απάντηση είναι το",
    "the correct answer is",
]);

/// An option's label, with its star and accent, is shorter than this.
const LABEL_BYTES: usize = 8;
const GAPS_TRIED: usize = 500;

pub(super) enum Line<'a> {
    Blank,
    Option {
        place: usize,
        starred: bool,
        text: &'a str,
    },
    Key(&'a str),
    Explanation(&'a str),
    Text,
}

pub(super) fn classify(line: &str) -> Line<'_> {
    if line.is_empty() {
        return Line::Blank;
    }
    let ends_in_letter = |&(_, last): &(&str, &str)| !last.ends_with([';', '?', '!']);
    let key_line = line
        .split_once([':', '='])
        .or_else(|| line.rsplit_once(' ').filter(ends_in_letter));
    if let Some((word, key)) = key_line
        && KEY_WORDS.has(word)
    {
        return Line::Key(key.trim_matches(['*', '_', ' ']).trim_start_matches("το "));
    }
    if let Some((word, text)) = line.split_once(':')
        && Column::from_title(word) == Some(Column::Explanation)
    {
        // The label, or all of it, may be in italics.
        return Line::Explanation(text.trim_matches(['*', '_', ' ']));
    }
    as_option(line).unwrap_or(Line::Text)
}

fn as_option(line: &str) -> Option<Line<'_>> {
    let unstarred = line.trim_start_matches(['*', ' ']);
    let labelled = unstarred.trim_start_matches('(');
    let splits = [
        labelled.split_once([')', '.', ':']),
        labelled.split_once(" - "),
        labelled.split_once(" – "),
    ];
    for (label, text) in splits.into_iter().flatten() {
        if label.len() < LABEL_BYTES
            && let Some(place) = letter_place(label.trim_end_matches(['*', '΄', '\'', '’']))
        {
            return Some(Line::Option {
                place,
                starred: unstarred.len() < line.len() || label.ends_with('*'),
                text: text.trim(),
            });
        }
    }
    None
}

pub(super) fn option_place(line: &str) -> Option<usize> {
    match classify(line) {
        Line::Option { place, .. } => Some(place),
        _ => None,
    }
}

/// A line of the file, or one of the options that share a line.
pub(super) struct Piece {
    pub line: usize,
    pub text: String,
    /// It ends in bold.
    pub is_stressed: bool,
}

/// The file's pieces, without Markdown's marks.
pub(super) fn pieces_of(text: &str) -> impl Iterator<Item = Piece> {
    let bullet = if has_stars_for_bullets(text) {
        "* "
    } else {
        ""
    };
    text.lines().zip(1..).flat_map(move |(whole, line)| {
        let unmarked = without_marks(whole.trim_start().strip_prefix(bullet).unwrap_or(whole));
        with_options_apart(&unmarked)
            .into_iter()
            .map(move |piece| Piece {
                line,
                is_stressed: piece.trim_end_matches(['.', ' ']).ends_with(STRESS_END),
                text: piece.replace(STRESS_END, "").trim().to_owned(),
            })
    })
}

/// Options may follow their question on its line, after its question mark.
fn with_options_apart(line: &str) -> Vec<String> {
    for (at, mark) in line.match_indices(['?', ';', ':']).take(GAPS_TRIED) {
        let (question, rest) = line.split_at(at + mark.len());
        let rest = rest.trim_start_matches([STRESS_END, ' ', '\t']);
        if option_place(rest) == Some(0) && option_place(question).is_none() {
            let options = pieces(rest);
            if options.len() > 1 {
                return [vec![text::clean(question)], options].concat();
            }
        }
    }
    pieces(line)
}

/// One line, or several where options stand side by side: far apart, or lettered in order with a
/// bracket.
fn pieces(line: &str) -> Vec<String> {
    let whole = text::clean(line);
    let Some(mut place) = option_place(&whole) else {
        return vec![whole];
    };
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, gap) in line.match_indices(char::is_whitespace).take(GAPS_TRIED) {
        let before = &line[start..at];
        let after = &line[at + gap.len()..];
        let word = after.split(char::is_whitespace).next().unwrap_or_default();
        let Some(next_place) = option_place(word) else {
            continue;
        };
        let is_apart = gap == "\t" || before.ends_with(char::is_whitespace);
        let begins_option = if is_apart {
            next_place > place
        } else {
            next_place == place + 1 && word.ends_with(')') && !word.starts_with('(')
        };
        if begins_option {
            pieces.push(text::clean(before));
            start = at;
            place = next_place;
        }
    }
    pieces.push(text::clean(&line[start..]));
    pieces
}

pub(super) fn is_numbered(line: &str) -> bool {
    text::without_numbering(line) != line
}

pub(super) fn number_of(line: &str) -> Option<u32> {
    let (number, _) = line.split_once(['.', ')']).filter(|_| is_numbered(line))?;
    number.parse().ok()
}
