//! The tables in a file.

use super::read::{HEAD_ROWS, IsHeader};
use super::{Numbers, Table, csv_in, workbook};
use crate::container::Container;
use crate::{Cause, Problem, Source};

pub(crate) struct Sheets<'a> {
    /// The main one, and after it the others that have a header. There is always one.
    pub tables: Vec<Table<'a>>,
    /// The sheets with no header.
    pub unread: Vec<Table<'a>>,
    is_header: IsHeader,
}

/// How likely a sheet is to be the workbook's main one. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_header: bool,
    known_columns: usize,
    head_rows: usize,
}

impl Rank {
    fn of(table: &Table<'_>) -> Rank {
        Rank {
            has_header: table.has_header(),
            known_columns: table.layout.known_count(),
            head_rows: table.head.len().min(HEAD_ROWS),
        }
    }
}

impl<'a> Sheets<'a> {
    pub fn open(
        source: &'a mut dyn Source,
        numbers: Numbers,
        is_header: IsHeader,
    ) -> Result<Sheets<'a>, Problem> {
        let mut tables = Vec::new();
        match Container::of(source)? {
            Container::Text => tables.push(Table::from_rows(csv_in::rows(source)?, is_header)?),
            container => {
                for sheet in workbook::sheets(source, container, numbers)? {
                    if !sheet.rows.is_empty() {
                        tables.push(Table::from_sheet(sheet, is_header)?);
                    }
                }
            }
        }
        // Reversed, so that the first of equals wins.
        let best = (0..tables.len())
            .rev()
            .max_by_key(|&sheet| Rank::of(&tables[sheet]));
        let main = match best {
            Some(best) => tables.remove(best),
            None => Table::from_rows(std::iter::empty(), is_header)?,
        };
        let (mut tables, unread): (Vec<_>, _) = tables.into_iter().partition(Table::has_header);
        tables.insert(0, main);
        Ok(Sheets {
            tables,
            unread,
            is_header,
        })
    }

    pub fn main(&self) -> &Table<'a> {
        &self.tables[0]
    }

    pub fn warning(&self) -> Option<Problem> {
        (!self.unread.is_empty()).then(|| Cause::SheetsLeftOut.with(self.unread.len()))
    }

    /// Reads all rows, to find further headers among them.
    pub fn split_at_headers(mut self, most_rows: usize) -> Result<Sheets<'a>, Problem> {
        for table in std::mem::take(&mut self.tables) {
            let parts = table.split_at_headers(self.is_header, most_rows)?;
            self.tables.extend(parts);
        }
        Ok(self)
    }

    /// All tables as one, under the main one's columns.
    pub fn joined(mut self) -> Table<'a> {
        let main = self.tables.remove(0);
        self.tables.into_iter().fold(main, Table::followed_by)
    }
}
