//! Class lists.

mod guess;

use std::collections::HashSet;

use crate::table::{Column, Layout, Row, Table, check_size};
use crate::text::WordList;
use crate::{Cause, Notes, Problem, Source, limits, text};
use guess::{drop_titles, guess_columns, split_single_line, unread_words};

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
    table
        .warning()
        .into_iter()
        .for_each(|warning| roster.notes.warn(warning));
    if !table.has_header {
        split_single_line(&mut table.head);
        for title in drop_titles(&mut table.head) {
            roster.notes.skip(
                Cause::NotAName
                    .with(title.cells.join(" ").trim())
                    .at(title.line),
            );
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
    let (layout, mut seen) = (roster.layout.clone(), HashSet::new());
    let mut may_warn = !table.has_header && columns.is_none() && layout.columns.len() > 1;
    let (width, mut last_numbered) = (repeat_width(&layout), None);
    for row in table.rows() {
        let row = row?;
        if let Some(cell) = unread_words(&layout, &row).filter(|_| may_warn) {
            roster
                .notes
                .warn(Cause::CellsLeftOut.with(cell).at(row.line));
            may_warn = false;
        }
        // A place, a date or a signature, some way below a numbered list.
        let is_unnumbered = layout.cell(&row, Column::RowNumber).is_empty();
        let is_footer = is_unnumbered
            && last_numbered.is_some_and(|line| row.line > line + 1)
            && is_one_cell(&row);
        last_numbered = if is_unnumbered {
            last_numbered
        } else {
            Some(row.line)
        };
        for cells in row.cells.chunks(width.unwrap_or(usize::MAX)) {
            let row = Row {
                line: row.line,
                cells: cells.to_vec(),
            };
            match entry(&layout, &row) {
                _ if width.is_some() && layout.name(&row).is_empty() => {}
                Ok(entry) if is_footer => roster
                    .notes
                    .skip(Cause::NotAName.with(entry.name).at(row.line)),
                Ok(entry)
                    if seen.insert((
                        text::name_key(&entry.name),
                        text::fold(&entry.class),
                        entry.id.clone(),
                    )) =>
                {
                    roster.entries.push(entry);
                }
                Ok(entry) => roster
                    .notes
                    .skip(Cause::RepeatedName.with(entry.name).at(row.line)),
                Err(problem) => roster.notes.skip(problem.at(row.line)),
            }
        }
        if roster.entries.len() > limits::LEARNERS {
            return Err(Cause::TooManyRows.with(limits::LEARNERS));
        }
    }
    Ok(roster)
}

fn is_header(layout: &Layout) -> bool {
    let is_telling =
        |column: &&Column| !Column::OPTIONS.contains(column) && **column != Column::ExtraOption;
    layout.has_name() || layout.columns.iter().flatten().filter(is_telling).count() > 1
}

/// The names may be under a title that we do not know, unless this is a file of cards.
fn guess_names_under_header(layout: &mut Layout, head: &[Row]) {
    if layout.has(Column::Question) {
        return;
    }
    let mut unknown = head.to_vec();
    for (cell, column) in unknown
        .iter_mut()
        .flat_map(|row| row.cells.iter_mut().zip(&layout.columns))
    {
        column.iter().for_each(|_| cell.clear());
    }
    let guesses = guess_columns(&unknown);
    layout
        .columns
        .iter_mut()
        .zip(guesses)
        .for_each(|(column, guess)| *column = column.or(guess));
}

/// A list printed in two halves side by side repeats its header after this many columns.
fn repeat_width(layout: &Layout) -> Option<usize> {
    let titles = &layout.titles[..layout
        .titles
        .iter()
        .rposition(|title| !title.is_empty())
        .map_or(0, |last| last + 1)];
    let repeats = |&width: &usize| {
        titles[width..]
            .iter()
            .zip(titles)
            .all(|(later, earlier)| later == earlier)
            && Layout {
                titles: Vec::new(),
                columns: Column::from_titles(&titles[width..]),
            }
            .has_name()
    };
    (1..titles.len()).find(repeats)
}

fn is_one_cell(row: &Row) -> bool {
    row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1
}

fn entry(layout: &Layout, row: &Row) -> Result<Entry, Problem> {
    // In a one-column list, `Παππάς, Νίκος` arrives as two cells.
    let is_split = layout.columns.len() == 1 && layout.has_name() && !row.cells[0].contains(' ');
    let whole = if is_split {
        row.cells.join(" ")
    } else {
        layout.name(row)
    };
    let words = without_list_mark(&whole)
        .split(' ')
        .filter(|word| !(word.starts_with('<') && word.contains('@')));
    let name = text::one_line(&words.collect::<Vec<_>>().join(" "));
    if !name.chars().any(char::is_alphanumeric) || is_title(&name) {
        return Err(Cause::NotAName.with(row.cells.join(" ").trim()));
    }
    Ok(Entry {
        line: row.line,
        name: text::within(name, limits::NAME_CHARS)?,
        class: text::within(
            text::one_line(layout.cell(row, Column::Class)),
            limits::NAME_CHARS,
        )?,
        id: layout.cell(row, Column::LearnerId).to_owned(),
    })
}

/// Takes off a bullet or a row number: `- `, `3.`, `3 - ` or `3 `.
fn without_list_mark(entry: &str) -> &str {
    let unnumbered = text::without_numbering(entry);
    match unnumbered.split_once(' ') {
        Some((mark, rest))
            if mark
                .chars()
                .all(|c| c.is_ascii_digit() || "-–*•·".contains(c)) =>
        {
            rest.trim_start_matches(['-', '–', ' '])
        }
        _ => unnumbered.trim_start_matches(['•', '·']),
    }
}

fn is_title(entry: &str) -> bool {
    static OPENINGS: WordList = WordList::new(&[
        "τμήμα",
        "τάξη",
        "κατάσταση",
        "λίστα",
        "κατάλογος",
        "σύνολο",
        "class",
        "list",
    ]);
    entry.contains(':')
        || entry.starts_with('#')
        || entry
            .split_once(' ')
            .is_some_and(|(first, _)| OPENINGS.has(first))
}
