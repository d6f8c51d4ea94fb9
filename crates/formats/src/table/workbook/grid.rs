//! The cells that have been read, within the limits.

use std::collections::HashSet;

use calamine::{Data, Dimensions};

use super::Numbers;
use super::cell_text::cell_text;
use crate::table::Row;
use crate::{Cause, Problem, limits};

#[derive(Default)]
pub(in crate::table) struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    /// With `Numbers::AsShown`, the texts of the cells that hold a date or a time.
    pub dates: HashSet<String>,
}

pub(super) struct Grid {
    pub numbers: Numbers,
    pub sheets: Vec<Sheet>,
    size: Size,
}

impl Grid {
    pub fn new(numbers: Numbers) -> Grid {
        Grid {
            numbers,
            sheets: Vec::new(),
            size: Size::default(),
        }
    }

    pub fn begin_sheet(&mut self, name: &str) {
        self.sheets.push(Sheet {
            name: name.to_owned(),
            ..Sheet::default()
        });
    }

    /// Rows and columns count from 0, and rows come in order.
    pub fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Problem> {
        let Some(Sheet { rows, .. }) = self.sheets.last_mut() else {
            return Ok(());
        };
        if text.is_empty() || column >= limits::COLUMNS {
            return Ok(());
        }
        let line = row.saturating_add(1);
        if rows.last().is_none_or(|row| row.line != line) {
            let cells = Vec::new();
            rows.push(Row { line, cells });
        }
        let last = rows.len() - 1;
        self.size.put(&mut rows[last], column, text)
    }

    pub fn put_value(
        &mut self,
        (row, column): (u32, u32),
        value: &Data,
        format_code: &str,
    ) -> Result<(), Problem> {
        let text = cell_text(value, format_code, self.numbers);
        if matches!(value, Data::DateTime(_)) {
            self.note_date(&text);
        }
        self.put(row as usize, column as usize, text)
    }

    pub fn note_date(&mut self, text: &str) {
        if self.numbers == Numbers::AsShown
            && let Some(sheet) = self.sheets.last_mut()
        {
            sheet.dates.insert(text.to_owned());
        }
    }

    /// A merged cell, such as a topic beside all its questions, is stored in its first row only.
    pub fn fill_down(&mut self, area: &Dimensions) -> Result<(), Problem> {
        let Some(Sheet { rows, .. }) = self.sheets.last_mut() else {
            return Ok(());
        };
        let (first_row, column) = area.start;
        let (last_row, _) = area.end;
        let first_line = first_row as usize + 1;
        let last_line = last_row as usize + 1;
        let column = column as usize;
        let Ok(top) = rows.binary_search_by_key(&first_line, |row| row.line) else {
            return Ok(());
        };
        let Some(value) = rows[top].cells.get(column).cloned() else {
            return Ok(());
        };
        let below = rows[top + 1..].iter_mut();
        for row in below.take_while(|row| row.line <= last_line) {
            self.size.put(row, column, value.clone())?;
        }
        Ok(())
    }
}

/// What has been read so far, against the limits.
#[derive(Default)]
struct Size {
    cells: usize,
    bytes: u64,
}

impl Size {
    fn put(&mut self, row: &mut Row, column: usize, value: String) -> Result<(), Problem> {
        self.cells += (column + 1).saturating_sub(row.cells.len()).max(1);
        self.bytes += value.len() as u64;
        if self.cells > limits::WORKBOOK_CELLS || self.bytes > limits::UNPACKED_WORKBOOK_BYTES {
            return Err(Cause::WorkbookTooLarge.into());
        }
        row.cells
            .resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = value;
        Ok(())
    }
}
