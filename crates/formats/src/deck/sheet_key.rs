//! Which option a table's key names.

use crate::table::{Column, Layout, Row};
use crate::text::{fold, letter_place, word_key};
use crate::{Cause, Problem, limits, words};

/// The option that a row's key names, read as a letter or number and read as text.
pub(super) struct Keys {
    pub by_place: Option<usize>,
    pub by_text: Option<usize>,
}

impl Keys {
    pub(super) fn of(layout: &Layout, row: &Row) -> Keys {
        let key = layout.cell(row, Column::Correct);
        let options = Column::OPTIONS.map(|column| layout.cell(row, column));
        let place = named_place(key);
        let mut by_text = place_of_text(key, &options);
        if by_text.is_none() && place.is_none() {
            by_text = place_of_truth(key, &options);
        }
        let is_filled = |place: usize| options.get(place).is_some_and(|option| !option.is_empty());
        Keys {
            by_place: place.filter(|&place| is_filled(place)),
            by_text,
        }
    }
}

/// The place that a number, a letter or a column's title names, whether or not it holds an option.
fn named_place(key: &str) -> Option<usize> {
    let label = key.trim_matches(['(', ')', '.', ' ']);
    if let Some(number) = words::read_number(label)
        && number.fract() == 0.0
        && number >= 1.0
    {
        return Some(number as usize - 1);
    }
    if let Some(place) = letter_place(label) {
        return Some(place);
    }
    if !label.chars().any(char::is_alphabetic) {
        return None;
    }
    let titled = Column::from_title(label)?;
    Column::OPTIONS.iter().position(|&column| column == titled)
}

/// The option that the key repeats: exactly, loosely, or after a letter as in `B) Never`.
fn place_of_text(key: &str, options: &[&str]) -> Option<usize> {
    if let Some(place) = only_match(options, |option| option == key) {
        return Some(place);
    }
    if let Some(place) = only_loose_match(options, key) {
        return Some(place);
    }
    if let Some((label, text)) = key.split_once([')', '.'])
        && letter_place(label).is_some()
    {
        return only_loose_match(options, text);
    }
    None
}

/// The option that says "true" or "false" as the key does, in any words.
fn place_of_truth(key: &str, options: &[&str]) -> Option<usize> {
    let truth = words::read_truth(key)?;
    only_match(options, |option| words::read_truth(option) == Some(truth))
}

fn only_loose_match(options: &[&str], text: &str) -> Option<usize> {
    let folded = fold(text);
    let wanted = folded.trim_end_matches('.');
    only_match(options, |option| {
        fold(option).trim_end_matches('.') == wanted
    })
}

/// The place of the filled option that passes the test, unless another passes too.
fn only_match(options: &[&str], test: impl Fn(&str) -> bool) -> Option<usize> {
    let mut places =
        (0..options.len()).filter(|&place| !options[place].is_empty() && test(options[place]));
    let first = places.next()?;
    if places.next().is_some() {
        return None;
    }
    Some(first)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyStyle {
    Place,
    Text,
    Unknown,
}

/// A key `2` among the options 4, 3, 2, 1 can be read two ways. The file's other rows usually
/// settle it.
pub(super) fn key_style(layout: &Layout, rows: &[Row]) -> KeyStyle {
    let is_kahoot = layout
        .titles
        .iter()
        .any(|title| word_key(title).starts_with("timelimit"));
    if is_kahoot {
        return KeyStyle::Place;
    }
    if !layout.has(Column::Option1) {
        return KeyStyle::Unknown;
    }
    let mut needs_place = false;
    let mut needs_text = false;
    for row in rows {
        let keys = Keys::of(layout, row);
        needs_place |= keys.by_place.is_some() && keys.by_text.is_none();
        needs_text |= keys.by_text.is_some() && keys.by_place.is_none();
    }
    match (needs_place, needs_text) {
        (true, false) => KeyStyle::Place,
        (false, true) => KeyStyle::Text,
        _ => KeyStyle::Unknown,
    }
}

pub(super) fn key_place(key: &str, keys: Keys, style: KeyStyle) -> Result<usize, Problem> {
    if style != KeyStyle::Place
        && let Some(by_text) = keys.by_text
    {
        let disagree = keys.by_place.is_some_and(|by_place| by_place != by_text);
        if disagree && style == KeyStyle::Unknown {
            return Err(Cause::AmbiguousKey.with(key));
        }
        return Ok(by_text);
    }
    if let Some(by_place) = keys.by_place {
        return Ok(by_place);
    }
    if lists_several_options(key) {
        return Err(Cause::SeveralKeys.with(key));
    }
    Err(Cause::BadKey.with(key))
}

fn lists_several_options(key: &str) -> bool {
    let parts: Vec<&str> = key
        .split([',', '.', ';', '&', ' ', '/'])
        .filter(|part| !part.is_empty())
        .collect();
    parts.len() > 1 && parts.into_iter().all(is_option_label)
}

fn is_option_label(text: &str) -> bool {
    letter_place(text).is_some() || matches!(text.parse::<usize>(), Ok(1..=limits::MAX_OPTIONS))
}
