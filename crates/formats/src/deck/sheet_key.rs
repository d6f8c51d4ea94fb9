//! Which option a table's key names.

use crate::table::{Column, Layout, Row};
use crate::text::{fold, letter_place, word_key};
use crate::{Cause, Problem, words};

/// The option that a row's key names, read as a letter or number and read as text.
pub(super) struct Keys {
    pub by_place: Option<usize>,
    pub by_text: Option<usize>,
}

impl Keys {
    pub(super) fn of(layout: &Layout, row: &Row) -> Keys {
        let key = layout.cell(row, Column::Correct);
        let options = Column::OPTIONS.map(|column| layout.cell(row, column));
        let label = key.trim_matches(['(', ')', '.', ' ']);
        let number =
            words::read_number(label).filter(|number| number.fract() == 0.0 && *number >= 1.0);
        let titled = || {
            Column::OPTIONS
                .iter()
                .position(|&column| Column::from_title(label) == Some(column))
        };
        let worded = || {
            label
                .chars()
                .any(char::is_alphabetic)
                .then(titled)
                .flatten()
        };
        let place = number
            .map(|number| number as usize - 1)
            .or_else(|| letter_place(label))
            .or_else(worded);
        let only = |same: &dyn Fn(&str) -> bool| {
            let mut matching = (0..options.len())
                .filter(|&place| !options[place].is_empty() && same(options[place]));
            matching.next().filter(|_| matching.next().is_none())
        };
        let loosely = |text: &str| fold(text).trim_end_matches('.').to_owned();
        Keys {
            by_place: place
                .filter(|&place| options.get(place).is_some_and(|option| !option.is_empty())),
            by_text: only(&|option| option == key)
                .or_else(|| only(&|option| loosely(option) == loosely(key)))
                .or_else(|| {
                    only(&|option| {
                        key.split_once([')', '.']).is_some_and(|(label, text)| {
                            letter_place(label).is_some() && loosely(option) == loosely(text)
                        })
                    })
                })
                .or_else(|| {
                    only(&|option| {
                        place.is_none()
                            && words::read_truth(key)
                                .is_some_and(|truth| words::read_truth(option) == Some(truth))
                    })
                }),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyStyle {
    Place,
    Text,
    Unknown,
}

/// A key `2` among the options 4, 3, 2, 1 can be read two ways. The file's other rows usually settle it.
pub(super) fn key_style(layout: &Layout, rows: &[Row]) -> KeyStyle {
    let is_kahoot = layout
        .titles
        .iter()
        .any(|title| word_key(title).starts_with("timelimit"));
    let (mut by_place, mut by_text) = (is_kahoot, false);
    for keys in rows
        .iter()
        .filter(|_| layout.has(Column::Option1))
        .map(|row| Keys::of(layout, row))
    {
        by_place |= keys.by_place.is_some() && keys.by_text.is_none();
        by_text |= keys.by_text.is_some() && keys.by_place.is_none() && !is_kahoot;
    }
    match (by_place, by_text) {
        (true, false) => KeyStyle::Place,
        (false, true) => KeyStyle::Text,
        _ => KeyStyle::Unknown,
    }
}

pub(super) fn key_place(key: &str, keys: Keys, style: KeyStyle) -> Result<usize, Problem> {
    let mut parts = key
        .split([',', '.', ';', '&', ' ', '/'])
        .filter(|part| !part.is_empty());
    let is_list = parts.clone().count() > 1
        && parts.all(|part| letter_place(part).is_some() || matches!(part.parse(), Ok(1..=6)));
    match (keys.by_place, keys.by_text) {
        (Some(place), Some(text)) if place != text && style == KeyStyle::Unknown => {
            Err(Cause::AmbiguousKey.with(key))
        }
        (_, Some(text)) if style != KeyStyle::Place => Ok(text),
        (Some(place), _) => Ok(place),
        _ if is_list => Err(Cause::SeveralKeys.with(key)),
        _ => Err(Cause::BadKey.with(key)),
    }
}
