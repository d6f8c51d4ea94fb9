use std::io::{self, Write};

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::Column;
use super::csv_out::CsvRows;
use super::workbook_out::XlsxRows;
use crate::Language;

const SHEET_ROWS: u32 = 1_048_576;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cell<'a> {
    Empty,
    Text(&'a str),
    Count(u64),
    /// Written with four decimals.
    Share(f64),
    /// Milliseconds, written as seconds.
    Millis(u32),
    Time(DateTime<FixedOffset>),
    Day(NaiveDate),
}

/// How CSV is written. What is left open follows the table's language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CsvStyle {
    pub separator: Option<u8>,
    pub decimal_mark: Option<char>,
    /// Excel needs it in a file; a pipe does not want it.
    pub byte_order_mark: bool,
}

impl CsvStyle {
    pub const FILE: CsvStyle = CsvStyle {
        separator: None,
        decimal_mark: None,
        byte_order_mark: true,
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Csv(CsvStyle),
    Xlsx,
    /// With text columns, so that a spreadsheet takes no 30:2 for a time and no 5-6 for a date.
    XlsxForTyping,
}

/// Streams rows, so that a table of any length needs little memory.
pub struct TableWriter<'a> {
    out: &'a mut (dyn Write + Send),
    sink: Sink,
}

enum Sink {
    Csv(Box<CsvRows>),
    Xlsx(Box<XlsxRows>),
}

fn titles(columns: &[Column], language: Language) -> Vec<&'static str> {
    let titles = columns.iter().map(|column| column.title(language));
    titles.collect()
}

impl<'a> TableWriter<'a> {
    /// For several tables, each begun with `begin_sheet`.
    pub fn workbook(out: &'a mut (dyn Write + Send)) -> TableWriter<'a> {
        let sink = Sink::Xlsx(Box::new(XlsxRows::new(SHEET_ROWS)));
        TableWriter { out, sink }
    }

    pub fn begin_sheet(
        &mut self,
        name: &str,
        columns: &[Column],
        language: Language,
    ) -> io::Result<()> {
        let Sink::Xlsx(sheets) = &mut self.sink else {
            return Err(io::Error::other("CSV holds one table"));
        };
        sheets
            .begin(Some(name), titles(columns, language))
            .map_err(io::Error::other)
    }

    pub fn new(
        out: &'a mut (dyn Write + Send),
        columns: &[Column],
        style: Style,
        language: Language,
    ) -> io::Result<TableWriter<'a>> {
        let titles = titles(columns, language);
        let sink = match style {
            Style::Csv(style) => {
                let mut rows = CsvRows::new(style, language);
                let header: Vec<Cell<'_>> = titles.into_iter().map(Cell::Text).collect();
                rows.push(&header, out)?;
                Sink::Csv(Box::new(rows))
            }
            Style::Xlsx | Style::XlsxForTyping => {
                let mut sheets = XlsxRows::new(SHEET_ROWS);
                sheets.is_for_typing = style == Style::XlsxForTyping;
                sheets.begin(None, titles).map_err(io::Error::other)?;
                Sink::Xlsx(Box::new(sheets))
            }
        };
        Ok(TableWriter { out, sink })
    }

    pub fn row(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(rows) => rows.push(cells, self.out),
            Sink::Xlsx(sheets) => sheets.push(cells).map_err(io::Error::other),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Csv(mut rows) => rows.flush(self.out)?,
            Sink::Xlsx(mut sheets) => {
                let bytes = sheets.workbook.save_to_buffer().map_err(io::Error::other)?;
                self.out.write_all(&bytes)?;
            }
        }
        self.out.flush()
    }
}
