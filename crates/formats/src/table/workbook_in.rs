use std::io::{self, BufReader, Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, Dimensions, ExcelDateTime, Reader, SheetVisible, Xlsx};

use super::{Row, formula};
use crate::{Cause, Problem, Source, limits, text};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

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

fn read_sheets(source: &mut dyn Source) -> Result<Vec<Vec<Row>>, Problem> {
    let mut workbook = Xlsx::new(BufReader::new(source)).map_err(bad)?;
    let visible: Vec<String> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut sheets = Vec::new();
    let mut size = Size::default();
    for name in visible {
        sheets.push(read_sheet(&mut workbook, &name, &mut size)?);
    }
    Ok(sheets)
}

/// Cell by cell: a whole range would be as large as its furthest cell is far.
fn read_sheet<R: Read + Seek>(
    workbook: &mut Xlsx<R>,
    name: &str,
    size: &mut Size,
) -> Result<Vec<Row>, Problem> {
    let merged = workbook.merge_cells_by_sheet_name(name).unwrap_or_default();
    // A chart sheet has no cells.
    let Ok(mut cells) = workbook.worksheet_cells_reader(name) else {
        return Ok(Vec::new());
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(bad)? {
        let (row_index, column) = cell.get_position();
        let line = row_index as usize + 1;
        let column = column as usize;
        let format_code = cells
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref())
            .map_or("", |format| format.format_code.as_str());
        let value = shown_text(cell.get_value().clone().into(), format_code);
        if value.is_empty() || column >= limits::COLUMNS {
            continue;
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row {
                line,
                cells: Vec::new(),
            });
        }
        if let Some(row) = rows.last_mut() {
            size.put(row, column, value)?;
        }
    }
    for area in &merged {
        fill_down(&mut rows, area, size)?;
    }
    Ok(rows)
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
        size.put(row, column, value.clone())?;
    }
    Ok(())
}

/// Excel also takes a ratio such as 30:2 for a time, of thirty hours.
fn time_text(time: ExcelDateTime) -> String {
    if time.is_duration() || time.as_f64() < 1.0 {
        let seconds = (time.as_f64() * SECONDS_IN_A_DAY).round() as u64;
        let clock = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        return if seconds.is_multiple_of(60) {
            clock
        } else {
            format!("{clock}:{:02}", seconds % 60)
        };
    }
    match time.as_datetime() {
        Some(moment) => moment.to_string().trim_end_matches(" 00:00:00").to_owned(),
        None => time.to_string(),
    }
}

/// With the unit that the cell's format shows.
fn shown_text(value: Data, format_code: &str) -> String {
    match value {
        Data::Float(share) if format_code.ends_with('%') => number_text(share * 100.0) + "%",
        Data::Float(price) if format_code.contains('€') => number_text(price) + " €",
        Data::Float(number) => number_text(number),
        Data::String(value) => text::clean(formula::unguarded(&value)),
        Data::DateTime(time) => time_text(time),
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        other => other.to_string(),
    }
}

/// A spreadsheet shows 15 digits, so 0.1 + 0.2 reads as 0.3.
fn number_text(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    rounded.to_string()
}
