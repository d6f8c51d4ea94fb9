use std::io::{Read, SeekFrom};

use serde::Serialize;
use ts_rs::TS;

use super::{Column, csv_in, workbook_in};
use crate::text::WordList;
use crate::{Cause, Problem, Source};

/// The header is looked for among this many rows.
pub(super) const HEAD_ROWS: usize = 40;
static TOTALS: WordList = WordList::new(&["total", "totals", "σύνολο", "σύνολα"]);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// A row that holds only its number, a ruled line or a total.
    fn is_filler(&self) -> bool {
        let mut filled = self
            .cells
            .iter()
            .filter(|cell| cell.chars().any(|c| !"-=_* ".contains(c)));
        let is_number = |cell: &String| cell.chars().all(|c| !c.is_alphabetic());
        let is_total = |cell: &String| cell.starts_with(['T', 't', 'Σ', 'σ']) && TOTALS.has(cell);
        match filled.next() {
            Some(first) if is_total(first) => filled.all(is_number),
            first => {
                first.is_none_or(|first| first.trim_end_matches(['.', ')']).parse::<u32>().is_ok())
                    && filled.next().is_none()
            }
        }
    }

    fn columns(&self) -> Vec<Option<Column>> {
        Column::from_titles(&self.cells)
    }
}

/// Bare numbers and letters name option columns, but only beside a title that is a word.
pub(super) fn known_titles(row: &Row) -> usize {
    let known: Vec<Column> = row.columns().into_iter().flatten().collect();
    let is_option =
        |column: &Column| Column::OPTIONS.contains(column) || *column == Column::ExtraOption;
    if known.iter().all(is_option) {
        0
    } else {
        known.len()
    }
}

/// What each column of a file was taken to be; a preview lets the user correct it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Layout {
    /// The header's cells, or the first row's where there is no header.
    pub titles: Vec<String>,
    pub columns: Vec<Option<Column>>,
}

impl Layout {
    pub(crate) fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    pub(crate) fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        let place = self.columns.iter().position(|&known| known == Some(column));
        place
            .and_then(|place| row.cells.get(place))
            .map_or("", String::as_str)
    }

    pub(crate) fn filled<'a>(&self, row: &'a Row, column: Column) -> Result<&'a str, Problem> {
        Some(self.cell(row, column))
            .filter(|cell| !cell.is_empty())
            .ok_or_else(|| Cause::MissingValue.with(self.title(column)))
    }

    pub(crate) fn require(&self, columns: &[Column]) -> Result<(), Problem> {
        columns
            .iter()
            .find(|&&column| !self.has(column))
            .map_or(Ok(()), |&column| {
                Err(Cause::MissingColumn.with(self.title(column)))
            })
    }

    /// A full name, or a first and a last name.
    pub(crate) fn name(&self, row: &Row) -> String {
        let [full, first, last] = [Column::Learner, Column::FirstName, Column::LastName]
            .map(|column| self.cell(row, column));
        let given = if first.is_empty() || !self.has(Column::LastName) && !full.is_empty() {
            full
        } else {
            first
        };
        crate::text::one_line(&if given == full
            && full.split(' ').count() > 1
            && full.split(' ').any(|part| part == last)
        {
            full.to_owned()
        } else {
            format!("{given} {last}")
        })
    }

    pub(crate) fn has_name(&self) -> bool {
        [Column::Learner, Column::FirstName, Column::LastName]
            .into_iter()
            .any(|column| self.has(column))
    }

    fn title(&self, column: Column) -> String {
        let place = self.columns.iter().position(|&known| known == Some(column));
        let both = || {
            crate::Language::ALL
                .map(|language| column.title(language))
                .join(" / ")
        };
        place
            .and_then(|place| self.titles.get(place))
            .cloned()
            .unwrap_or_else(both)
    }
}

type Rows<'a> = Box<dyn Iterator<Item = Result<Row, Problem>> + 'a>;

/// A CSV file or a workbook, from below its header.
pub(crate) struct Table<'a> {
    pub layout: Layout,
    pub has_header: bool,
    /// The first rows below the header, to guess from.
    pub head: Vec<Row>,
    rest: Rows<'a>,
    unread_sheets: usize,
}

impl<'a> Table<'a> {
    /// The header is the row with most known titles among those that `is_header` accepts.
    pub fn open(
        source: &'a mut dyn Source,
        is_header: impl Fn(&Layout) -> bool,
    ) -> Result<Table<'a>, Problem> {
        if !is_workbook(source)? {
            return Table::from_rows(Box::new(csv_in::rows(source)?), &is_header);
        }
        let sheets = workbook_in::sheets(source)?
            .into_iter()
            .filter(|rows| !rows.is_empty());
        let tables =
            sheets.map(|rows| Table::from_rows(Box::new(rows.into_iter().map(Ok)), &is_header));
        let mut tables = tables.collect::<Result<Vec<_>, _>>()?;
        let known = |table: &Table<'_>| {
            (
                table.has_header,
                table.layout.columns.iter().flatten().count(),
                table.head.len(),
            )
        };
        let best = (0..tables.len())
            .rev()
            .max_by_key(|&sheet| known(&tables[sheet]));
        let Some(best) = best else {
            return Table::from_rows(Box::new(std::iter::empty()), &is_header);
        };
        // Further sheets with a header are read too, under the best one's columns. The rest are named.
        let mut first = tables.remove(best);
        let (more, unread): (Vec<_>, Vec<_>) = tables
            .into_iter()
            .partition(|table| table.has_header && first.has_header);
        first.unread_sheets = unread.len();
        for table in more {
            for (&column, title) in table.layout.columns.iter().zip(&table.layout.titles) {
                if column.is_some() && !first.layout.columns.contains(&column) {
                    first.layout.columns.push(column);
                    first.layout.titles.push(title.clone());
                }
            }
            let theirs = &table.layout;
            let source = |(column, title): (&Option<Column>, &String)| match column {
                Some(_) => theirs.columns.iter().position(|other| other == column),
                None => theirs.titles.iter().position(|other| other == title),
            };
            let sources: Vec<Option<usize>> = first
                .layout
                .columns
                .iter()
                .zip(&first.layout.titles)
                .map(source)
                .collect();
            let reordered = move |Row { line, cells }| Row {
                line,
                cells: sources
                    .iter()
                    .map(|source| {
                        source
                            .and_then(|place| cells.get(place))
                            .cloned()
                            .unwrap_or_default()
                    })
                    .collect(),
            };
            first.rest = Box::new(
                first
                    .rest
                    .chain(table.rows().map(move |row| row.map(&reordered))),
            );
        }
        Ok(first)
    }

    pub fn warning(&self) -> Option<Problem> {
        (self.unread_sheets > 0).then(|| Cause::SheetsLeftOut.with(self.unread_sheets))
    }

    fn from_rows(
        mut rest: Rows<'a>,
        is_header: &impl Fn(&Layout) -> bool,
    ) -> Result<Table<'a>, Problem> {
        let mut head = rest
            .by_ref()
            .take(HEAD_ROWS)
            .collect::<Result<Vec<Row>, _>>()?;
        let layout_of = |row: &Row| Layout {
            titles: row.cells.clone(),
            columns: row.columns(),
        };
        let headers = (0..head.len())
            .rev()
            .filter(|&place| is_header(&layout_of(&head[place])));
        let header = headers.max_by_key(|&place| known_titles(&head[place]));
        let layout = match header {
            Some(place) => head
                .drain(..=place)
                .next_back()
                .as_ref()
                .map(layout_of)
                .unwrap_or_default(),
            None => {
                let widest = head.iter().rev().max_by_key(|row| row.cells.len());
                let titles = widest.map(|row| row.cells.clone()).unwrap_or_default();
                Layout {
                    columns: vec![None; titles.len()],
                    titles,
                }
            }
        };
        head.retain(|row| !row.is_filler());
        Ok(Table {
            layout,
            has_header: header.is_some(),
            head,
            rest,
            unread_sheets: 0,
        })
    }

    /// Without filler rows and repeats of the header.
    pub fn rows(self) -> impl Iterator<Item = Result<Row, Problem>> + 'a {
        let header = self.has_header.then_some(self.layout.titles);
        let is_noise = move |row: &Row| row.is_filler() || header.as_ref() == Some(&row.cells);
        self.head
            .into_iter()
            .map(Ok)
            .chain(self.rest)
            .filter(move |row| !row.as_ref().is_ok_and(&is_noise))
    }
}

pub(crate) fn is_workbook(source: &mut dyn Source) -> Result<bool, Problem> {
    let mut start = Vec::new();
    source.rewind()?;
    source.take(5).read_to_end(&mut start)?;
    source.rewind()?;
    match start[..] {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Cause::OldWorkbook.into()),
        [b'%', b'P', b'D', b'F', b'-'] => Err(Cause::NotText.into()),
        _ => Ok(start.starts_with(b"PK\x03\x04")),
    }
}

pub(crate) fn check_size(source: &mut dyn Source, limit: u64) -> Result<(), Problem> {
    if source.seek(SeekFrom::End(0))? > limit {
        Err(Cause::FileTooLarge.with(limit >> 20))
    } else {
        Ok(())
    }
}
