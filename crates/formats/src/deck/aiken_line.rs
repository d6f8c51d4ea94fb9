//! What one line of an Aiken file is.

use crate::table::Column;
use crate::text::{self, WordList, letter_place};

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
    static KEY_WORDS: WordList = WordList::new(&[
        "answer",
        "correct answer",
        "απάντηση",
        "σωστή απάντηση",
        "σωστή",
    ]);
    if let Some((_, key)) = line
        .split_once([':', '='])
        .or_else(|| line.rsplit_once(' '))
        .filter(|(word, _)| KEY_WORDS.has(word))
    {
        return Line::Key(key.trim().trim_start_matches("το "));
    }
    if let Some((_, text)) = line
        .split_once(':')
        .filter(|(word, _)| Column::from_title(word) == Some(Column::Explanation))
    {
        return Line::Explanation(text.trim());
    }
    let unstarred = line.trim_start_matches(['*', ' ']);
    let label = unstarred.trim_start_matches('(');
    let splits = [
        label.split_once([')', '.', ':']),
        label.split_once(" - "),
        label.split_once(" – "),
    ];
    let option = splits
        .into_iter()
        .flatten()
        .filter(|(letter, _)| letter.len() < 8)
        .find_map(|(letter, text)| {
            let starred = unstarred.len() < line.len() || letter.ends_with('*');
            let place = letter_place(letter.trim_end_matches(['*', '΄', '\'', '’']))?;
            Some(Line::Option {
                place,
                starred,
                text: text.trim(),
            })
        });
    option.unwrap_or(Line::Text)
}

pub(super) fn option_place(line: &str) -> Option<usize> {
    match classify(line) {
        Line::Option { place, .. } => Some(place),
        _ => None,
    }
}

/// One line, or several where options stand side by side: far apart, or lettered in order with a bracket.
pub(super) fn pieces(line: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let (mut start, mut place) = (0, option_place(&text::clean(line)));
    for (at, gap) in line
        .match_indices(char::is_whitespace)
        .take(if place.is_some() { 500 } else { 0 })
    {
        let (before, after) = (&line[start..at], &line[at + gap.len()..]);
        let word = after.split(char::is_whitespace).next().unwrap_or_default();
        let is_apart = gap == "\t" || before.ends_with(char::is_whitespace);
        let follows = |next: &usize| match place {
            Some(place) if is_apart => *next > place,
            _ => {
                place.map(|place| place + 1) == Some(*next)
                    && word.ends_with(')')
                    && !word.starts_with('(')
            }
        };
        if let Some(next) = option_place(word).filter(follows) {
            pieces.push(text::clean(before));
            (start, place) = (at, Some(next));
        }
    }
    pieces.push(text::clean(&line[start..]));
    pieces
}

pub(super) fn is_numbered(line: &str) -> bool {
    text::without_numbering(line) != line
}
