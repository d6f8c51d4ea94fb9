//! How a table's keys are meant. One row can often be read two ways, and the others settle it.

use super::sheet_key::{Keys, key_number};
use crate::table::{Column, Layout, Row, is_option_zero};
use crate::text::word_key;
use crate::{Cause, Problem, words};

#[derive(Clone, Copy)]
pub(super) struct KeyStyle {
    pub names: Naming,
    pub counting: Counting,
}

/// A key `2` among the options 4, 3, 2, 1 is a place or a text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Place,
    Text,
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counting {
    FromOne,
    FromZero,
    /// Some keys show the one and some the other, so no number can be trusted.
    BothWays,
}

impl Counting {
    pub fn first(self) -> usize {
        usize::from(self != Counting::FromZero)
    }
}

/// A row with the layout that it is read by.
pub(super) type Laid<'a> = (&'a Layout, &'a Row);

impl KeyStyle {
    /// Kahoot's report quotes the right option.
    pub const OF_REPORT: KeyStyle = KeyStyle {
        names: Naming::Text,
        counting: Counting::FromOne,
    };

    /// With what the user should know of it.
    pub fn of(layout: &Layout, rows: &[Laid<'_>]) -> (KeyStyle, Option<Problem>) {
        let is_template_title = |title: &String| {
            let key = word_key(title);
            key.starts_with("timelimit") || key == "timeinseconds"
        };
        let (counting, warning) = if layout.titles.iter().any(|title| is_option_zero(title)) {
            (Counting::FromZero, None)
        } else {
            Signs::in_rows(rows).counting()
        };
        // Kahoot's and Quizizz's templates.
        let names = if layout.titles.iter().any(is_template_title) {
            Naming::Place
        } else {
            naming(rows, counting.first())
        };
        (KeyStyle { names, counting }, warning)
    }
}

fn naming(rows: &[Laid<'_>], first: usize) -> Naming {
    let mut needs_place = false;
    let mut needs_text = false;
    for (layout, row) in rows {
        let keys = Keys::of(layout, row, first);
        needs_place |= keys.by_place.is_some() && keys.by_text.is_none();
        needs_text |= keys.by_text.is_some() && keys.by_place.is_none();
    }
    match (needs_place, needs_text) {
        (true, false) => Naming::Place,
        (false, true) => Naming::Text,
        _ => Naming::Unknown,
    }
}

/// What the keys that are numbers show.
#[derive(Default)]
struct Signs {
    /// The line of a 0 that can only be a place.
    zero: Option<usize>,
    /// The line of a 0 that is also an option's text, or stands for "false".
    zero_as_text: Option<usize>,
    /// Some other number can only be a place.
    has_places: bool,
    /// One of those would be past the last option, if they counted from 0.
    reaches_last: bool,
}

impl Signs {
    fn in_rows(rows: &[Laid<'_>]) -> Signs {
        let mut signs = Signs::default();
        for (layout, row) in rows {
            let options = Column::OPTIONS.map(|column| layout.cell(row, column));
            let number = key_number(layout.cell(row, Column::Correct));
            let Some(number) = number.filter(|_| !options[0].is_empty()) else {
                continue;
            };
            let keys = Keys::of(layout, row, 1);
            let means_true = number == 1 && words::read_truth_word(options[0]) == Some(true);
            match (number, keys.by_text) {
                (0, None) => signs.zero = signs.zero.or(Some(row.line)),
                (0, Some(_)) => signs.zero_as_text = signs.zero_as_text.or(Some(row.line)),
                (_, None) if keys.by_place.is_some() && !means_true => {
                    signs.has_places = true;
                    signs.reaches_last |= options.get(number).is_none_or(|next| next.is_empty());
                }
                _ => {}
            }
        }
        signs
    }

    fn counting(self) -> (Counting, Option<Problem>) {
        let at = |cause: Cause, line| Some(Problem::from(cause).at(line));
        match (self.zero, self.zero_as_text) {
            (Some(_), _) if self.reaches_last => (Counting::BothWays, None),
            (Some(line), _) => (Counting::FromZero, at(Cause::KeysFromZero, line)),
            (None, Some(_)) if self.has_places && !self.reaches_last => (Counting::BothWays, None),
            (None, Some(line)) => (Counting::FromOne, at(Cause::ZeroIsText, line)),
            (None, None) => (Counting::FromOne, None),
        }
    }
}
