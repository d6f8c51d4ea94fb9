//! Rows to XLSX.

use chrono::Timelike;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::Cell;
use super::formula::workbook_text;

/// Excel's own "Text".
const TEXT_FORMAT: u8 = 49;
const COLUMN_WIDTH: f64 = 22.0;

pub(super) struct XlsxRows {
    pub workbook: Workbook,
    name: Option<String>,
    titles: Vec<&'static str>,
    rows_per_sheet: u32,
    sheet_count: usize,
    next_row: u32,
    day_format: Format,
    time_format: Format,
    share_format: Format,
    text_format: Format,
    /// Whether what is typed into the columns stays text.
    pub is_for_typing: bool,
}

impl XlsxRows {
    pub fn new(rows_per_sheet: u32) -> XlsxRows {
        XlsxRows {
            workbook: Workbook::new(),
            name: None,
            titles: Vec::new(),
            rows_per_sheet,
            sheet_count: 0,
            next_row: 0,
            day_format: Format::new().set_num_format("dd/mm/yyyy"),
            time_format: Format::new().set_num_format("dd/mm/yyyy hh:mm:ss"),
            share_format: Format::new().set_num_format("0.000"),
            text_format: Format::new().set_num_format_index(TEXT_FORMAT),
            is_for_typing: false,
        }
    }

    /// The rows that follow belong to this table.
    pub fn begin(
        &mut self,
        name: Option<&str>,
        titles: Vec<&'static str>,
    ) -> Result<(), XlsxError> {
        self.name = name.map(str::to_owned);
        self.titles = titles;
        self.add_sheet(self.name.clone())
    }

    fn add_sheet(&mut self, name: Option<String>) -> Result<(), XlsxError> {
        let sheet = self
            .workbook
            .add_worksheet_with_constant_memory()?
            .set_freeze_panes(1, 0)?;
        if let Some(name) = name {
            sheet.set_name(name)?;
        }
        let bold = Format::new().set_bold();
        for (title, column) in self.titles.iter().zip(0..) {
            sheet.set_column_width(column, COLUMN_WIDTH)?;
            if self.is_for_typing {
                sheet.set_column_format(column, &self.text_format)?;
            }
            sheet.write_with_format(0, column, *title, &bold)?;
        }
        self.sheet_count += 1;
        self.next_row = 1;
        Ok(())
    }

    pub fn push(&mut self, cells: &[Cell<'_>]) -> Result<(), XlsxError> {
        if self.next_row == self.rows_per_sheet {
            let number = self.sheet_count + 1;
            self.add_sheet(self.name.as_ref().map(|name| format!("{name} {number}")))?;
        }
        let sheet = self.workbook.worksheet_from_index(self.sheet_count - 1)?;
        let row = self.next_row;
        for (cell, column) in cells.iter().zip(0..) {
            match *cell {
                Cell::Empty | Cell::Text("") => continue,
                Cell::Text(text) if self.is_for_typing => sheet.write_string_with_format(
                    row,
                    column,
                    workbook_text(text),
                    &self.text_format,
                ),
                Cell::Text(text) => sheet.write_string(row, column, workbook_text(text)),
                Cell::Count(count) => sheet.write_number(row, column, count as f64),
                Cell::Share(share) => {
                    let rounded = (share * 1e4).round() / 1e4;
                    sheet.write_with_format(row, column, rounded, &self.share_format)
                }
                Cell::Millis(millis) => sheet.write_number(row, column, f64::from(millis) / 1e3),
                Cell::Day(day) => sheet.write_with_format(row, column, &day, &self.day_format),
                Cell::Time(time) => {
                    let local = time.naive_local();
                    let whole_seconds = local.with_nanosecond(0).unwrap_or(local);
                    sheet.write_with_format(row, column, &whole_seconds, &self.time_format)
                }
            }?;
        }
        self.next_row += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use calamine::Reader;

    use super::*;

    fn first_column(sheet: &calamine::Range<calamine::Data>) -> String {
        let cells: Vec<String> = sheet.rows().map(|row| row[0].to_string()).collect();
        cells.join(" ")
    }

    #[test]
    fn a_table_too_long_for_one_sheet_goes_on_in_the_next() {
        let mut sheets = XlsxRows::new(3);
        sheets.begin(Some("Answers"), vec!["answers"]).unwrap();
        for count in 1..=5 {
            sheets.push(&[Cell::Count(count)]).unwrap();
        }
        let bytes = sheets.workbook.save_to_buffer().unwrap();
        let mut workbook = calamine::Xlsx::new(io::Cursor::new(bytes)).unwrap();
        let read: Vec<String> = workbook
            .worksheets()
            .iter()
            .map(|(_, sheet)| first_column(sheet))
            .collect();
        assert_eq!(read, ["answers 1 2", "answers 3 4", "answers 5"]);
    }
}
