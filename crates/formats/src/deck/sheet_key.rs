//! Which option a table's key names.

use super::sheet_style::{Counting, KeyStyle, Naming};
use crate::table::{Column, Layout, Row};
use crate::text::{fold, letter_place};
use crate::{Cause, Problem, limits, words};

const LABEL_SIGNS: [char; 4] = ['(', ')', '.', ' '];

/// The option that a row's key names, read as a letter or number and read as text.
pub(super) struct Keys {
    pub by_place: Option<usize>,
    pub by_text: Option<usize>,
}

impl Keys {
    /// `first` is the number of the first option.
    pub(super) fn of(layout: &Layout, row: &Row, first: usize) -> Keys {
        let key = layout.cell(row, Column::Correct);
        let options = Column::OPTIONS.map(|column| layout.cell(row, column));
        let place = named_place(key, first);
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
pub(super) fn named_place(key: &str, first: usize) -> Option<usize> {
    if let Some(number) = key_number(key) {
        return number.checked_sub(first);
    }
    let label = key.trim_matches(LABEL_SIGNS);
    if let Some(place) = letter_place(label) {
        return Some(place);
    }
    if !label.chars().any(char::is_alphabetic) {
        return None;
    }
    // Under the titles `option0` and `option1`, the key `option1` names the second.
    let titled = Column::from_title(label)?;
    let shift = usize::from(first == 0 && label.ends_with(|c: char| c.is_ascii_digit()));
    let place = Column::OPTIONS
        .iter()
        .position(|&column| column == titled)?;
    Some(place + shift)
}

pub(super) fn key_number(key: &str) -> Option<usize> {
    let number = words::read_number(fold(key).trim_matches(LABEL_SIGNS))?;
    (number.fract() == 0.0 && number >= 0.0).then_some(number as usize)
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

pub(super) fn key_place(layout: &Layout, row: &Row, style: KeyStyle) -> Result<usize, Problem> {
    let key = layout.cell(row, Column::Correct);
    let keys = Keys::of(layout, row, style.counting.first());
    if style.counting == Counting::BothWays && key_number(key).is_some() {
        return Err(Cause::KeysCountBothWays.with(key));
    }
    if style.names != Naming::Place
        && let Some(by_text) = keys.by_text
    {
        let disagree = keys.by_place.is_some_and(|by_place| by_place != by_text);
        if disagree && style.names == Naming::Unknown {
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
    letter_place(text).is_some() || matches!(text.parse::<usize>(), Ok(0..=limits::MAX_OPTIONS))
}
