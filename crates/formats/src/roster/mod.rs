//! Class lists.

mod entry;
mod guess;
mod heading;
mod list;

use std::collections::HashSet;

use entry::not_a_name;
use guess::{drop_titles, guess_columns, guess_names_under_header, split_single_line};
use heading::{ClassHeading, classes_side_by_side};
pub(crate) use heading::{is_gradebook_row, sheets_are_classes};
use list::ListReader;

use crate::container::check_size;
use crate::table::{Column, Layout, Numbers, Row, Sheets, Table};
use crate::{Cause, Notes, Person, Problem, Source, limits, text};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 8] = [
    Column::Learner,
    Column::FirstName,
    Column::LastName,
    Column::Class,
    Column::Register,
    Column::Father,
    Column::Email,
    Column::LearnerId,
];
/// With their headings and totals.
const MAX_ROWS: usize = 2 * limits::LEARNERS;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub person: Person,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Roster {
    pub layout: Layout,
    /// Whether a title says where the names are.
    pub has_name_column: bool,
    pub entries: Vec<Entry>,
    pub notes: Notes,
}

/// The entries of one sheet, by their places in the roster.
struct SheetEntries {
    name: String,
    places: std::ops::Range<usize>,
}

/// `columns` overrides what the file's columns were taken to be.
pub fn read(
    source: &mut dyn Source,
    columns: Option<&[Option<Column>]>,
) -> Result<Roster, Problem> {
    check_size(source, limits::ROSTER_FILE_BYTES)?;
    let sheets = Sheets::open(source, Numbers::AsStored, is_header)?.split_at_headers(MAX_ROWS)?;
    let titles = sheets.main().layout.titles.clone();
    let mut roster = Roster {
        has_name_column: sheets.main().layout.has_name(),
        ..Roster::default()
    };
    roster.notes.warnings.extend(sheets.warning());
    let mut heading = ClassHeading::default();
    let mut by_sheet: Vec<SheetEntries> = Vec::new();
    for (place, mut table) in sheets.tables.into_iter().enumerate() {
        let start = roster.entries.len();
        if by_sheet.last().is_none_or(|last| last.name != table.sheet) {
            heading = ClassHeading::default();
            by_sheet.push(SheetEntries {
                name: table.sheet.clone(),
                places: start..start,
            });
        }
        let chosen = columns.filter(|_| table.layout.titles == titles);
        settle_layout(&mut table, chosen);
        if place == 0 {
            roster.layout = table.layout.clone();
        }
        roster.add_table(table, &mut heading, chosen.is_some())?;
        if let Some(sheet) = by_sheet.last_mut() {
            sheet.places.end = roster.entries.len();
        }
    }
    roster.take_classes_from_sheets(&by_sheet);
    roster.drop_repeats();
    Ok(roster)
}

fn is_header(layout: &Layout) -> bool {
    let known = layout.columns.iter().flatten();
    let is_labels = layout.titles.iter().any(|title| title.contains(": "));
    layout.has_name() || (!is_labels && known.filter(|column| !column.is_option()).count() > 1)
}

fn settle_layout(table: &mut Table<'_>, chosen: Option<&[Option<Column>]>) {
    let beside = table
        .head
        .iter()
        .take(3)
        .position(|row| classes_side_by_side(row).is_some());
    if let Some(place) = beside.filter(|_| !table.has_header()) {
        // A column for each class: they are read as lists side by side, one cell wide.
        table.above = table.head.drain(..=place).collect();
        table.layout.columns = vec![Some(Column::Learner)];
        return;
    }
    if !table.has_header() {
        split_single_line(&mut table.head);
        table.above = drop_titles(&mut table.head);
        let mut names = table.head.clone();
        let mut heading = ClassHeading::default();
        heading.look_ahead(table.above.iter().chain(&table.head));
        names.retain(|row| !heading.read(row));
        table.layout.columns = guess_columns(&names);
    } else if !table.layout.has_name() {
        guess_names_under_header(&mut table.layout, &table.head);
    }
    if let Some(chosen) = chosen {
        table.layout.columns = chosen.to_vec();
    }
}

impl Roster {
    fn add_table(
        &mut self,
        mut table: Table<'_>,
        heading: &mut ClassHeading,
        is_chosen: bool,
    ) -> Result<(), Problem> {
        let layout = table.layout.clone();
        let has_header = table.has_header();
        if has_header
            && !layout.has_name()
            && let Err(missing) = layout.require(&[Column::Learner])
        {
            self.notes.skip(missing);
            return Ok(());
        }
        let above = std::mem::take(&mut table.above);
        let rows: Vec<Row> = table.rows().take(MAX_ROWS).collect::<Result<_, _>>()?;
        heading.look_ahead(above.iter().chain(&rows));
        let beside = above
            .iter()
            .find_map(classes_side_by_side)
            .unwrap_or_default();
        for title in &above {
            if !heading.read(title) && !has_header && beside.is_empty() {
                self.notes.skip(not_a_name(title).at(title.line));
            }
        }
        let mut list = ListReader::new(self, &layout, heading, !has_header && !is_chosen);
        list.take_classes_beside(beside, has_header);
        for row in &rows {
            // A list of several pages repeats its titles.
            if !has_header || !list.is_repeated_title(row, &above) {
                list.add_row(row)?;
            }
        }
        if rows.len() == MAX_ROWS {
            return Err(Cause::TooManyRows.with(limits::LEARNERS));
        }
        let unused = list.unused_columns();
        if has_header {
            self.notes.leave_unused(unused);
        }
        Ok(())
    }

    /// Where nothing else names a class.
    fn take_classes_from_sheets(&mut self, sheets: &[SheetEntries]) {
        let names = |sheet: &SheetEntries| {
            let entries = self.entries[sheet.places.clone()].iter();
            entries.map(|entry| entry.person.name.clone()).collect()
        };
        let named: Vec<_> = sheets
            .iter()
            .map(|sheet| (sheet.name.as_str(), names(sheet)))
            .collect();
        let has_classes = self
            .entries
            .iter()
            .any(|entry| !entry.person.class.is_empty());
        if has_classes || !sheets_are_classes(&named) {
            return;
        }
        for sheet in sheets {
            let class: String = sheet.name.chars().take(limits::NAME_CHARS).collect();
            for entry in &mut self.entries[sheet.places.clone()] {
                entry.person.class = text::one_line(&class);
            }
        }
        self.notes.warn(Cause::ClassesFromSheets.into());
    }

    fn drop_repeats(&mut self) {
        let mut seen = HashSet::new();
        self.entries.retain(|Entry { line, person }| {
            let is_new = seen.insert(comparable(person));
            if !is_new {
                self.notes
                    .skip(Cause::RepeatedName.with(&person.name).at(*line));
            }
            is_new
        });
    }
}

/// Equal for two entries of one learner.
fn comparable(person: &Person) -> Person {
    Person {
        name: text::name_key(&person.name),
        class: text::fold(&person.class),
        particulars: person.particulars.comparable(),
        ..person.clone()
    }
}
