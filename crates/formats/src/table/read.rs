use std::collections::HashSet;

use super::workbook::Sheet;
use super::{Column, Layout, Row};
use crate::{Cause, Problem};

/// The header is looked for among this many rows.
pub(super) const HEAD_ROWS: usize = 40;

/// In one file or sheet.
const MOST_LISTS: usize = 1000;

pub(super) type IsHeader = fn(&Layout) -> bool;
type Rows<'a> = Box<dyn Iterator<Item = Result<Row, Problem>> + 'a>;

/// A CSV file or a sheet, from below its header.
pub(crate) struct Table<'a> {
    pub layout: Layout,
    header: Option<Row>,
    /// The rows above the header.
    pub above: Vec<Row>,
    /// The first rows below the header, to guess from.
    pub head: Vec<Row>,
    rest: Rows<'a>,
    /// Empty for a CSV file.
    pub sheet: String,
    /// The texts of the cells that the spreadsheet took for dates or times.
    pub dates: HashSet<String>,
}

impl<'a> Table<'a> {
    pub(super) fn from_sheet(sheet: Sheet, is_header: IsHeader) -> Result<Table<'a>, Problem> {
        Ok(Table {
            sheet: sheet.name,
            dates: sheet.dates,
            ..Table::from_rows(sheet.rows.into_iter().map(Ok), is_header)?
        })
    }

    /// The header is the row with most known titles among those that `is_header` accepts.
    pub(super) fn from_rows(
        mut rest: impl Iterator<Item = Result<Row, Problem>> + 'a,
        is_header: IsHeader,
    ) -> Result<Table<'a>, Problem> {
        let mut head = rest
            .by_ref()
            .take(HEAD_ROWS)
            .collect::<Result<Vec<Row>, _>>()?;
        // Reversed, so that the first of equals wins.
        let place = (0..head.len())
            .rev()
            .filter(|&place| is_header(&Layout::from_titles(&head[place].cells)))
            .max_by_key(|&place| (head[place].worded_titles(), head[place].known_titles()));
        let mut above: Vec<Row> = head.drain(..place.map_or(0, |place| place + 1)).collect();
        let header = above.pop();
        let layout = match &header {
            Some(header) => Layout::from_titles(&header.cells),
            None => Layout::unknown(&head),
        };
        head.retain(|row| !row.is_filler());
        Ok(Table {
            layout,
            header,
            above,
            head,
            rest: Box::new(rest),
            sheet: String::new(),
            dates: HashSet::new(),
        })
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// The other's rows come under this one's columns, to which its own are added.
    pub(super) fn followed_by(mut self, mut other: Table<'a>) -> Table<'a> {
        self.layout.add_columns_of(&other.layout);
        self.dates.extend(other.dates.drain());
        let sources = self.layout.places_in(&other.layout);
        let reordered = other
            .rows()
            .map(move |row| row.map(|row| row.reordered(&sources)));
        self.rest = Box::new(self.rest.chain(reordered));
        self
    }

    /// A table for each header, where one list stands below another with other columns.
    pub(super) fn split_at_headers(
        mut self,
        is_header: IsHeader,
        most_rows: usize,
    ) -> Result<Vec<Table<'a>>, Problem> {
        let Some(header) = self.header.take() else {
            return Ok(vec![self]);
        };
        let main = self.layout.clone();
        let begins_list = |row: &Row| *row == header || is_other_header(row, &main, is_header);
        let first = self.above.iter().position(begins_list);
        let earlier = self.above.split_off(first.unwrap_or(self.above.len()));
        let mut above = std::mem::take(&mut self.above);
        let mut dates = std::mem::take(&mut self.dates);
        let sheet = self.sheet.clone();
        let upper = earlier.into_iter().chain([header.clone()]).map(Ok);
        let mut tables: Vec<Table<'a>> = Vec::new();
        for (count, row) in upper.chain(self.rows()).enumerate() {
            let row = row?;
            if count > most_rows {
                return Err(Cause::TooManyRows.with(most_rows));
            }
            let is_full = tables.len() == MOST_LISTS;
            match tables.last_mut() {
                Some(table) if row.cells == table.layout.titles => {}
                Some(table) if row.cells != main.titles && !begins_list(&row) => {
                    table.head.push(row);
                }
                _ if is_full => return Err(Cause::TooManyRows.with(MOST_LISTS)),
                _ => tables.push(Table {
                    layout: Layout::from_titles(&row.cells),
                    header: Some(row),
                    above: std::mem::take(&mut above),
                    head: Vec::new(),
                    rest: Box::new(std::iter::empty()),
                    sheet: sheet.clone(),
                    dates: std::mem::take(&mut dates),
                }),
            }
        }
        Ok(tables)
    }

    /// Without filler rows and repeats of the header.
    pub fn rows(self) -> impl Iterator<Item = Result<Row, Problem>> + 'a {
        let header = self.header.map(|header| header.cells);
        let is_noise = move |row: &Row| row.is_filler() || header.as_ref() == Some(&row.cells);
        self.head
            .into_iter()
            .map(Ok)
            .chain(self.rest)
            .filter(move |row| !row.as_ref().is_ok_and(&is_noise))
    }
}

/// It must name the question or the learner as `main` does, since «Σωστό» and «Λάθος» are options as
/// well as titles, and have no label such as «Όνομα:».
fn is_other_header(row: &Row, main: &Layout, is_header: IsHeader) -> bool {
    // Every row comes here, so most are turned away before all their cells are looked up.
    let begins_with_title = row
        .filled_cells()
        .next()
        .and_then(Column::from_title)
        .is_some();
    let repeats_title = row
        .filled_cells()
        .any(|cell| main.titles.iter().any(|title| title == cell));
    if !(begins_with_title || repeats_title) || row.known_titles() < 2 {
        return false;
    }
    let layout = Layout::from_titles(&row.cells);
    let is_alike = if main.has(Column::Question) {
        layout.has(Column::Question)
    } else {
        layout.has_name() && !row.filled_cells().any(|cell| cell.contains(':'))
    };
    is_alike && is_header(&layout)
}
