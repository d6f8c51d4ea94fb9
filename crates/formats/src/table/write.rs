use std::io::{self, Write};

use chrono::{DateTime, Datelike, FixedOffset, Timelike};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::Column;
use super::formula::needs_guard;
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With no separator, the one that Excel expects in the table's language.
    Csv {
        separator: Option<u8>,
        byte_order_mark: bool,
    },
    Xlsx,
}

/// Streams rows, so that a table of any length needs little memory.
pub struct TableWriter<'a> {
    out: &'a mut (dyn Write + Send),
    sink: Sink,
}

enum Sink {
    Csv(CsvRows),
    Xlsx(Box<Sheets>),
}

impl<'a> TableWriter<'a> {
    pub fn new(
        out: &'a mut (dyn Write + Send),
        columns: &[Column],
        style: Style,
        language: Language,
    ) -> io::Result<TableWriter<'a>> {
        let titles: Vec<&'static str> = columns
            .iter()
            .map(|column| column.title(language))
            .collect();
        let sink = match style {
            Style::Csv {
                separator,
                byte_order_mark,
            } => {
                let mut rows = CsvRows {
                    pending: if byte_order_mark {
                        "\u{feff}".into()
                    } else {
                        Vec::new()
                    },
                    separator: separator.unwrap_or(language.pick(b';', b',')),
                    decimal_mark: language.pick(b',', b'.'),
                };
                rows.push(
                    &titles
                        .iter()
                        .map(|title| Cell::Text(title))
                        .collect::<Vec<_>>(),
                )?;
                Sink::Csv(rows)
            }
            Style::Xlsx => Sink::Xlsx(Box::new(
                Sheets::new(titles, SHEET_ROWS).map_err(io::Error::other)?,
            )),
        };
        Ok(TableWriter { out, sink })
    }

    pub fn row(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(rows) => {
                rows.push(cells)?;
                if rows.pending.len() > 1 << 18 {
                    self.out.write_all(&rows.pending)?;
                    rows.pending.clear();
                }
                Ok(())
            }
            Sink::Xlsx(sheets) => sheets.push(cells).map_err(io::Error::other),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Csv(rows) => self.out.write_all(&rows.pending)?,
            Sink::Xlsx(mut sheets) => self
                .out
                .write_all(&sheets.workbook.save_to_buffer().map_err(io::Error::other)?)?,
        }
        self.out.flush()
    }
}

/// RFC 4180, written directly: the formula guard and decimal commas would otherwise copy every field twice.
struct CsvRows {
    pending: Vec<u8>,
    separator: u8,
    decimal_mark: u8,
}

impl CsvRows {
    fn push(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        for (place, cell) in cells.iter().enumerate() {
            if place > 0 {
                self.pending.push(self.separator);
            }
            match *cell {
                Cell::Empty => {}
                Cell::Text(text) => self.push_text(text),
                Cell::Count(count) => write!(self.pending, "{count}")?,
                Cell::Share(share) => self.push_decimal((share * 1e4).round() as i64, 4)?,
                Cell::Millis(millis) => self.push_decimal(i64::from(millis), 3)?,
                Cell::Time(time) => self.push_time(time),
            }
        }
        self.pending.write_all(b"\r\n")
    }

    fn push_text(&mut self, text: &str) {
        // Either separator is quoted, so that a spreadsheet set for the other one starts no cell inside the text.
        let bytes = text.as_bytes();
        let quoted = memchr::memchr3(b',', b';', b'"', bytes).is_some()
            || memchr::memchr2(b'\n', b'\r', bytes).is_some();
        self.pending.extend(quoted.then_some(b'"'));
        self.pending.extend(needs_guard(text).then_some(b'\''));
        if quoted && bytes.contains(&b'"') {
            self.pending
                .extend_from_slice(text.replace('"', "\"\"").as_bytes());
        } else {
            self.pending.extend_from_slice(bytes);
        }
        self.pending.extend(quoted.then_some(b'"'));
    }

    fn push_decimal(&mut self, scaled: i64, decimals: usize) -> io::Result<()> {
        let quote = if self.decimal_mark == self.separator {
            "\""
        } else {
            ""
        };
        let (sign, size, unit) = (
            if scaled < 0 { "-" } else { "" },
            scaled.abs(),
            10_i64.pow(decimals as u32),
        );
        let mark = char::from(self.decimal_mark);
        write!(
            self.pending,
            "{quote}{sign}{}{mark}{:0decimals$}{quote}",
            size / unit,
            size % unit
        )
    }

    fn push_time(&mut self, time: DateTime<FixedOffset>) {
        let (local, offset) = (time.naive_local(), time.offset().local_minus_utc() / 60);
        let (year, minutes) = (local.year().unsigned_abs(), offset.unsigned_abs());
        let pairs = [
            (year / 100, ""),
            (year, "-"),
            (local.month(), "-"),
            (local.day(), "T"),
            (local.hour(), ":"),
            (local.minute(), ":"),
            (local.second(), if offset < 0 { "-" } else { "+" }),
            (minutes / 60, ":"),
            (minutes % 60, ""),
        ];
        for (value, after) in pairs {
            self.pending
                .extend([b'0' + (value / 10 % 10) as u8, b'0' + (value % 10) as u8]);
            self.pending.extend_from_slice(after.as_bytes());
        }
    }
}

struct Sheets {
    workbook: Workbook,
    titles: Vec<&'static str>,
    rows_per_sheet: u32,
    sheet_count: usize,
    next_row: u32,
    time_format: Format,
    share_format: Format,
}

impl Sheets {
    fn new(titles: Vec<&'static str>, rows_per_sheet: u32) -> Result<Sheets, XlsxError> {
        let mut sheets = Sheets {
            workbook: Workbook::new(),
            titles,
            rows_per_sheet,
            sheet_count: 0,
            next_row: 0,
            time_format: Format::new().set_num_format("dd/mm/yyyy hh:mm:ss"),
            share_format: Format::new().set_num_format("0.000"),
        };
        sheets.add_sheet()?;
        Ok(sheets)
    }

    fn add_sheet(&mut self) -> Result<(), XlsxError> {
        let sheet = self
            .workbook
            .add_worksheet_with_constant_memory()?
            .set_freeze_panes(1, 0)?;
        for (title, column) in self.titles.iter().zip(0..) {
            sheet.set_column_width(column, 22)?.write_with_format(
                0,
                column,
                *title,
                &Format::new().set_bold(),
            )?;
        }
        (self.sheet_count, self.next_row) = (self.sheet_count + 1, 1);
        Ok(())
    }

    fn push(&mut self, cells: &[Cell<'_>]) -> Result<(), XlsxError> {
        if self.next_row == self.rows_per_sheet {
            self.add_sheet()?;
        }
        let (sheet, row) = (
            self.workbook.worksheet_from_index(self.sheet_count - 1)?,
            self.next_row,
        );
        for (cell, column) in cells.iter().zip(0..) {
            match *cell {
                Cell::Empty | Cell::Text("") => continue,
                // A workbook's text never runs, so it is guarded only where an import would take an apostrophe off.
                Cell::Text(text) if text.starts_with('\'') && needs_guard(text) => {
                    sheet.write(row, column, format!("'{text}"))
                }
                Cell::Text(text) => sheet.write_string(row, column, text),
                Cell::Count(count) => sheet.write_number(row, column, count as f64),
                Cell::Share(share) => sheet.write_with_format(
                    row,
                    column,
                    (share * 1e4).round() / 1e4,
                    &self.share_format,
                ),
                Cell::Millis(millis) => sheet.write_number(row, column, f64::from(millis) / 1e3),
                Cell::Time(time) => {
                    let local = time.naive_local();
                    sheet.write_with_format(
                        row,
                        column,
                        &local.with_nanosecond(0).unwrap_or(local),
                        &self.time_format,
                    )
                }
            }?;
        }
        self.next_row += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use calamine::Reader;

    use super::*;

    #[test]
    fn a_table_too_long_for_one_sheet_goes_on_in_the_next() {
        let mut sheets = Sheets::new(vec!["answers"], 3).unwrap();
        (1..=5).for_each(|count| sheets.push(&[Cell::Count(count)]).unwrap());
        let mut workbook =
            calamine::Xlsx::new(io::Cursor::new(sheets.workbook.save_to_buffer().unwrap()))
                .unwrap();
        let column = |sheet: &calamine::Range<calamine::Data>| {
            sheet
                .rows()
                .map(|row| row[0].to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let read: Vec<String> = workbook
            .worksheets()
            .iter()
            .map(|(_, sheet)| column(sheet))
            .collect();
        assert_eq!(read, ["answers 1 2", "answers 3 4", "answers 5"]);
    }
}
