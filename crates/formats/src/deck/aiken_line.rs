//! What one line of an Aiken file is.

use crate::table::Column;
use crate::text::{self, WordList, letter_place};

static KEY_WORDS: WordList = WordList::new(&[
    "answer",
    "correct answer",
    "απάντηση",
    "σωστή απάντηση",
    "σωστή",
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
    let key_line = line
        .split_once([':', '='])
        .or_else(|| line.rsplit_once(' '));
    if let Some((word, key)) = key_line
        && KEY_WORDS.has(word)
    {
        return Line::Key(key.trim().trim_start_matches("το "));
    }
    if let Some((word, text)) = line.split_once(':')
        && Column::from_title(word) == Some(Column::Explanation)
    {
        return Line::Explanation(text.trim());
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

/// One line, or several where options stand side by side: far apart, or lettered in order with a
/// bracket.
pub(super) fn pieces(line: &str) -> Vec<String> {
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
