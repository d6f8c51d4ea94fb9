//! The learners of one table, once its layout is settled.

use super::entry::{not_a_name, read_entry};
use super::guess::unread_words;
use super::heading::{ClassHeading, is_gradebook_row, is_signature, may_be_heading};
use super::{Entry, Roster};
use crate::person::classes;
use crate::table::{Column, FilledColumns, Layout, Row};
use crate::{Cause, Person, Problem, limits, text};

pub(super) struct ListReader<'a> {
    roster: &'a mut Roster,
    layout: &'a Layout,
    heading: &'a mut ClassHeading,
    repeat_width: Option<usize>,
    /// For lists side by side: the place and the title of each class above them.
    classes_beside: Vec<(usize, &'a str)>,
    /// With no header, a cell that is left out may be part of a name.
    warns_of_unread_words: bool,
    last_numbered_line: Option<usize>,
    follows_signature: bool,
    filled: FilledColumns,
}

impl<'a> ListReader<'a> {
    pub fn new(
        roster: &'a mut Roster,
        layout: &'a Layout,
        heading: &'a mut ClassHeading,
        is_guessed: bool,
    ) -> ListReader<'a> {
        ListReader {
            roster,
            layout,
            heading,
            repeat_width: repeat_width(layout),
            classes_beside: Vec::new(),
            warns_of_unread_words: is_guessed,
            last_numbered_line: None,
            follows_signature: false,
            filled: FilledColumns::default(),
        }
    }

    pub fn take_classes_beside(&mut self, classes: Vec<(usize, &'a str)>, has_header: bool) {
        if !has_header && !classes.is_empty() {
            self.repeat_width = Some(1);
        }
        self.classes_beside = classes;
    }

    pub fn add_row(&mut self, row: &Row) -> Result<(), Problem> {
        let may_be_heading = may_be_heading(self.layout, row);
        if may_be_heading && self.heading.read(row) {
            return Ok(());
        }
        let is_numbered = !self.layout.cell(row, Column::RowNumber).is_empty();
        let is_signer = std::mem::replace(&mut self.follows_signature, is_signature(row));
        let is_footer =
            self.follows_signature || !is_numbered && (is_signer || self.stands_below_list(row));
        let is_labelled =
            may_be_heading && !is_numbered && row.filled_cells().any(|cell| cell.ends_with(':'));
        if is_footer || is_labelled || is_gradebook_row(self.layout, row) {
            self.roster.notes.skip(not_a_name(row).at(row.line));
            return Ok(());
        }
        if is_numbered {
            self.last_numbered_line = Some(row.line);
        }
        let width = self.repeat_width.unwrap_or(limits::COLUMNS);
        for (cells, end) in row.cells.chunks(width).zip((width..).step_by(width)) {
            let above = self.classes_beside.iter().rfind(|&&(place, _)| place < end);
            let class = above
                .filter(|_| self.repeat_width.is_some())
                .map(|&(_, title)| title);
            let part = Row {
                line: row.line,
                cells: cells.to_vec(),
            };
            if self.repeat_width.is_some() && self.layout.name(&part).is_empty() {
                continue;
            }
            if let Err(problem) = self.add_entry(&part, class) {
                self.roster.notes.skip(problem.at(row.line));
            }
        }
        if self.roster.entries.len() > limits::LEARNERS {
            return Err(Cause::TooManyRows.with(limits::LEARNERS));
        }
        Ok(())
    }

    /// A class's heading may come again too, and still counts.
    pub fn is_repeated_title(&mut self, row: &Row, titles: &[Row]) -> bool {
        let is_repeated = titles.iter().any(|title| title.cells == row.cells);
        if is_repeated {
            self.heading.read(row);
        }
        is_repeated
    }

    pub fn unused_columns(&self) -> Vec<String> {
        let used = [&Person::COLUMNS[..], &[Column::Id]].concat();
        self.filled.other_than(self.layout, &used)
    }

    /// As a place, a date or a signature does: alone, some way below a numbered list.
    fn stands_below_list(&self, row: &Row) -> bool {
        let Some(last_line) = self.last_numbered_line else {
            return false;
        };
        row.line > last_line + 1 && row.filled_cells().count() == 1
    }

    fn add_entry(&mut self, row: &Row, class_above: Option<&str>) -> Result<(), Problem> {
        let Entry { line, mut person } = read_entry(self.layout, row)?;
        let by_heading = self.heading.class_of_next_learner();
        let under_heading = class_above.map_or(by_heading, text::one_line);
        if person.class.is_empty() {
            person.class = text::within(under_heading, limits::NAME_CHARS)?;
        }
        let notes = &mut self.roster.notes;
        if classes(self.layout, row).len() > 1 {
            notes.warn(Cause::SeveralGroups.with(&person.name).at(line));
        }
        if let Some(cell) = unread_words(self.layout, row)
            && (self.warns_of_unread_words || self.layout.extra_cell(row).is_some())
            && !person.name.contains(cell)
        {
            notes.warn(Cause::CellsLeftOut.with(cell).at(line));
            // Under guessed columns it is the same in every row.
            self.warns_of_unread_words = false;
        }
        self.filled.see(row);
        self.roster.entries.push(Entry { line, person });
        Ok(())
    }
}

/// A list printed in two halves side by side repeats its header after this many columns.
fn repeat_width(layout: &Layout) -> Option<usize> {
    let last = layout.titles.iter().rposition(|title| !title.is_empty())?;
    let titles = &layout.titles[..=last];
    (1..titles.len()).find(|&width| {
        let later = &titles[width..];
        titles.starts_with(later) && Layout::from_titles(later).has_name()
    })
}
