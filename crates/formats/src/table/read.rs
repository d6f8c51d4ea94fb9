use std::io::{Read, SeekFrom};

use super::{Layout, Row, csv_in, workbook_in};
use crate::{Cause, Problem, Source, limits};

/// The header is looked for among this many rows.
pub(super) const HEAD_ROWS: usize = 40;

const WORKBOOK_START: &[u8] = b"PK\x03\x04";
const OLD_WORKBOOK_START: &[u8] = b"\xd0\xcf\x11\xe0";
const PDF_START: &[u8] = b"%PDF-";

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

/// How likely a sheet is to be the workbook's main one. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SheetRank {
    has_header: bool,
    known_columns: usize,
    head_rows: usize,
}

impl<'a> Table<'a> {
    /// The header is the row with most known titles among those that `is_header` accepts.
    pub fn open(
        source: &'a mut dyn Source,
        is_header: impl Fn(&Layout) -> bool,
    ) -> Result<Table<'a>, Problem> {
        if is_workbook(source)? {
            return Table::from_sheets(workbook_in::sheets(source)?, &is_header);
        }
        Table::from_rows(Box::new(csv_in::rows(source)?), &is_header)
    }

    pub fn warning(&self) -> Option<Problem> {
        (self.unread_sheets > 0).then(|| Cause::SheetsLeftOut.with(self.unread_sheets))
    }

    /// Further sheets with a header are read too, under the best one's columns. The rest are named.
    fn from_sheets(
        sheets: Vec<Vec<Row>>,
        is_header: &impl Fn(&Layout) -> bool,
    ) -> Result<Table<'a>, Problem> {
        let mut tables: Vec<Table<'a>> = Vec::new();
        for rows in sheets.into_iter().filter(|rows| !rows.is_empty()) {
            let rows: Rows<'a> = Box::new(rows.into_iter().map(Ok));
            tables.push(Table::from_rows(rows, is_header)?);
        }
        // Reversed, so that the first of equals wins.
        let best = (0..tables.len())
            .rev()
            .max_by_key(|&sheet| tables[sheet].rank());
        let Some(best) = best else {
            return Table::from_rows(Box::new(std::iter::empty()), is_header);
        };
        let mut table = tables.remove(best);
        for other in tables {
            if table.has_header && other.has_header {
                table = table.followed_by(other);
            } else {
                table.unread_sheets += 1;
            }
        }
        Ok(table)
    }

    fn rank(&self) -> SheetRank {
        SheetRank {
            has_header: self.has_header,
            known_columns: self.layout.known_count(),
            head_rows: self.head.len(),
        }
    }

    fn followed_by(mut self, other: Table<'a>) -> Table<'a> {
        self.layout.add_columns_of(&other.layout);
        let sources = self.layout.places_in(&other.layout);
        let reordered = other
            .rows()
            .map(move |row| row.map(|row| row.reordered(&sources)));
        self.rest = Box::new(self.rest.chain(reordered));
        self
    }

    fn from_rows(
        mut rest: Rows<'a>,
        is_header: &impl Fn(&Layout) -> bool,
    ) -> Result<Table<'a>, Problem> {
        let mut head = rest
            .by_ref()
            .take(HEAD_ROWS)
            .collect::<Result<Vec<Row>, _>>()?;
        // Reversed, so that the first of equals wins.
        let header = (0..head.len())
            .rev()
            .filter(|&place| is_header(&Layout::from_titles(&head[place].cells)))
            .max_by_key(|&place| head[place].known_titles());
        let layout = match header {
            Some(place) => Layout::from_titles(&head[place].cells),
            None => Layout::unknown(&head),
        };
        if let Some(place) = header {
            head.drain(..=place);
        }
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
    source
        .take(PDF_START.len() as u64)
        .read_to_end(&mut start)?;
    source.rewind()?;
    if start.starts_with(OLD_WORKBOOK_START) {
        return Err(Cause::OldWorkbook.into());
    }
    if start.starts_with(PDF_START) {
        return Err(Cause::NotText.into());
    }
    Ok(start.starts_with(WORKBOOK_START))
}

pub(crate) fn check_size(source: &mut dyn Source, limit: u64) -> Result<(), Problem> {
    if source.seek(SeekFrom::End(0))? > limit {
        return Err(Cause::FileTooLarge.with(limit / limits::MB));
    }
    Ok(())
}
