//! Class lists.

mod entry;
mod guess;

use std::collections::HashSet;

use crate::table::{Column, Layout, Row, Table, check_size};
use crate::{Cause, Notes, Problem, Source, limits, text};
use entry::{not_a_name, read_entry};
use guess::{
    drop_titles, guess_columns, guess_names_under_header, split_single_line, unread_words,
};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 5] = [
    Column::Learner,
    Column::FirstName,
    Column::LastName,
    Column::Class,
    Column::LearnerId,
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub name: String,
    pub class: String,
    pub id: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Roster {
    pub layout: Layout,
    pub entries: Vec<Entry>,
    pub notes: Notes,
}

/// `columns` overrides what the file's columns were taken to be.
pub fn read(
    source: &mut dyn Source,
    columns: Option<&[Option<Column>]>,
) -> Result<Roster, Problem> {
    check_size(source, limits::ROSTER_FILE_BYTES)?;
    let mut table = Table::open(source, is_header)?;
    let mut roster = Roster {
        layout: table.layout.clone(),
        ..Roster::default()
    };
    if let Some(warning) = table.warning() {
        roster.notes.warn(warning);
    }
    if !table.has_header {
        split_single_line(&mut table.head);
        for title in drop_titles(&mut table.head) {
            roster.notes.skip(not_a_name(&title).at(title.line));
        }
        roster.layout.columns = guess_columns(&table.head);
    } else if !roster.layout.has_name() {
        guess_names_under_header(&mut roster.layout, &table.head);
    }
    if let Some(columns) = columns {
        roster.layout.columns = columns.to_vec();
    }
    if table.has_header
        && !roster.layout.has_name()
        && let Err(missing) = roster.layout.require(&[Column::Learner])
    {
        roster.notes.skip(missing);
        return Ok(roster);
    }
    let is_guessed = !table.has_header && columns.is_none();
    let mut list = ListReader::new(roster, is_guessed);
    for row in table.rows() {
        list.add_row(&row?);
        if list.roster.entries.len() > limits::LEARNERS {
            return Err(Cause::TooManyRows.with(limits::LEARNERS));
        }
    }
    Ok(list.roster)
}

fn is_header(layout: &Layout) -> bool {
    let known = layout.columns.iter().flatten();
    layout.has_name() || known.filter(|column| !column.is_option()).count() > 1
}

/// Equal for two entries of one learner.
#[derive(PartialEq, Eq, Hash)]
struct EntryKey {
    name: String,
    class: String,
    id: String,
}

/// Fills a roster whose layout is settled.
struct ListReader {
    roster: Roster,
    seen: HashSet<EntryKey>,
    repeat_width: Option<usize>,
    /// Guessed columns may leave names out, which is said once.
    warns_of_unread_words: bool,
    last_numbered_line: Option<usize>,
}

impl ListReader {
    fn new(roster: Roster, is_guessed: bool) -> ListReader {
        ListReader {
            seen: HashSet::new(),
            repeat_width: repeat_width(&roster.layout),
            warns_of_unread_words: is_guessed && roster.layout.columns.len() > 1,
            last_numbered_line: None,
            roster,
        }
    }

    fn add_row(&mut self, row: &Row) {
        if self.warns_of_unread_words
            && let Some(cell) = unread_words(&self.roster.layout, row)
        {
            let warning = Cause::CellsLeftOut.with(cell).at(row.line);
            self.roster.notes.warn(warning);
            self.warns_of_unread_words = false;
        }
        let is_numbered = !self.roster.layout.cell(row, Column::RowNumber).is_empty();
        if is_numbered {
            self.last_numbered_line = Some(row.line);
        }
        let is_footer = !is_numbered && self.stands_below_list(row);
        for cells in row.cells.chunks(self.repeat_width.unwrap_or(usize::MAX)) {
            let part = Row {
                line: row.line,
                cells: cells.to_vec(),
            };
            if self.repeat_width.is_some() && self.roster.layout.name(&part).is_empty() {
                continue;
            }
            if let Err(problem) = self.add_entry(&part, is_footer) {
                self.roster.notes.skip(problem.at(row.line));
            }
        }
    }

    /// As a place, a date or a signature does: alone, some way below a numbered list.
    fn stands_below_list(&self, row: &Row) -> bool {
        let Some(last_line) = self.last_numbered_line else {
            return false;
        };
        row.line > last_line + 1 && row.filled_cells().count() == 1
    }

    fn add_entry(&mut self, row: &Row, is_footer: bool) -> Result<(), Problem> {
        let entry = read_entry(&self.roster.layout, row)?;
        if is_footer {
            return Err(Cause::NotAName.with(entry.name));
        }
        let key = EntryKey {
            name: text::name_key(&entry.name),
            class: text::fold(&entry.class),
            id: entry.id.clone(),
        };
        if !self.seen.insert(key) {
            return Err(Cause::RepeatedName.with(entry.name));
        }
        self.roster.entries.push(entry);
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
