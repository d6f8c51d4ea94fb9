use std::io::{self, BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, Dimensions, ExcelDateTime, Reader, SheetVisible, Xlsx};

use super::{Row, formula};
use crate::{Cause, Problem, Source, limits, text};

fn bad(error: impl ToString) -> Problem {
    Cause::BadWorkbook.with(error)
}

/// The rows of each visible sheet.
pub(super) fn sheets(source: &mut dyn Source) -> Result<Vec<Vec<Row>>, Problem> {
    check_unpacked_size(source)?;
    source.rewind()?;
    // The workbook reader indexes by numbers that a damaged file controls.
    catch_unwind(AssertUnwindSafe(|| read_sheets(source))).unwrap_or_else(|_| Err(bad("")))
}

/// Really unpacks, because an archive can lie about its sizes.
fn check_unpacked_size(source: &mut dyn Source) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(source).map_err(bad)?;
    if archive.by_name("xl/workbook.xml").is_err() {
        return Err(Cause::OldWorkbook.into());
    }
    let mut room = limits::UNPACKED_WORKBOOK_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(bad)?;
        let size = if part.size() > room {
            part.size()
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(bad)?
        };
        room = room.checked_sub(size).ok_or(Cause::WorkbookTooLarge)?;
    }
    Ok(())
}

/// Cell by cell: a whole range would be as large as its furthest cell is far.
fn read_sheets(source: &mut dyn Source) -> Result<Vec<Vec<Row>>, Problem> {
    let mut workbook = Xlsx::new(BufReader::new(source)).map_err(bad)?;
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let (mut sheets, mut size) = (Vec::new(), Size::default());
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let merged = workbook
            .merge_cells_by_sheet_name(&name)
            .unwrap_or_default();
        // A chart sheet has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else {
            continue;
        };
        let mut rows: Vec<Row> = Vec::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(bad)? {
            let (line, column) = (
                cell.get_position().0 as usize + 1,
                cell.get_position().1 as usize,
            );
            let format = cells
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let value = match cell.get_value().clone().into() {
                Data::Float(share)
                    if format.is_some_and(|format| format.format_code.ends_with('%')) =>
                {
                    cell_text(Data::Float(share * 100.0)) + "%"
                }
                Data::Float(price)
                    if format.is_some_and(|format| format.format_code.contains('€')) =>
                {
                    cell_text(Data::Float(price)) + " €"
                }
                value => cell_text(value),
            };
            if value.is_empty() || column >= limits::COLUMNS {
                continue;
            }
            if rows.last().is_none_or(|row| row.line != line) {
                rows.push(Row {
                    line,
                    cells: Vec::new(),
                });
            }
            rows.last_mut()
                .map_or(Ok(()), |row| size.put(row, column, value))?;
        }
        merged
            .iter()
            .try_for_each(|area| fill_down(&mut rows, area, &mut size))?;
        sheets.push(rows);
    }
    Ok(sheets)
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

/// A merged cell, such as a topic beside all its questions, is stored in its first row only.
fn fill_down(rows: &mut [Row], area: &Dimensions, size: &mut Size) -> Result<(), Problem> {
    let (first, last, column) = (
        area.start.0 as usize + 1,
        area.end.0 as usize + 1,
        area.start.1 as usize,
    );
    let Ok(top) = rows.binary_search_by_key(&first, |row| row.line) else {
        return Ok(());
    };
    let Some(value) = rows[top].cells.get(column).cloned() else {
        return Ok(());
    };
    let mut covered = rows[top + 1..]
        .iter_mut()
        .take_while(|row| row.line <= last);
    covered.try_for_each(|row| size.put(row, column, value.clone()))
}

/// Excel also takes a ratio such as 30:2 for a time, of thirty hours.
fn time_text(time: ExcelDateTime) -> String {
    if time.is_duration() || time.as_f64() < 1.0 {
        let seconds = (time.as_f64() * 86_400.0).round() as u64;
        let clock = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        return if seconds.is_multiple_of(60) {
            clock
        } else {
            format!("{clock}:{:02}", seconds % 60)
        };
    }
    time.as_datetime().map_or_else(
        || time.to_string(),
        |time| time.to_string().trim_end_matches(" 00:00:00").into(),
    )
}

fn cell_text(value: Data) -> String {
    match value {
        Data::String(value) => text::clean(formula::unguarded(&value)),
        Data::DateTime(time) => time_text(time),
        Data::Bool(value) => if value { "TRUE" } else { "FALSE" }.to_owned(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 reads as 0.3.
        Data::Float(number) => format!("{number:.14e}")
            .parse()
            .unwrap_or(number)
            .to_string(),
        other => other.to_string(),
    }
}
