//! Excel 97–2003. calamine reads the cells but keeps their number formats to itself, so those are
//! looked up in the workbook's records, as [MS-XLS] describes them.

use std::collections::HashMap;
use std::io::Read;

use calamine::{Reader, SheetVisible, Xls, XlsError, XlsOptions};
use encoding_rs::UTF_16LE;

use super::Grid;
use crate::container::{check_size, damaged};
use crate::{Cause, Problem, Source, limits};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;

pub(super) fn read(source: &mut dyn Source, grid: &mut Grid) -> Result<(), Problem> {
    check_size(source, limits::UNPACKED_WORKBOOK_BYTES)?;
    let stream = workbook_stream(source)?;
    let formats = Formats::read(&stream);
    source.rewind()?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::WORKBOOK_CELLS;
    let mut workbook = Xls::new_with_options(source, options).map_err(refusal)?;
    for (number, sheet) in workbook.sheets_metadata().to_vec().iter().enumerate() {
        if sheet.visible != SheetVisible::Visible {
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(refusal)?;
        let (top, left) = range.start().unwrap_or_default();
        let styles = formats.styles_in_sheet(&stream, number);
        grid.begin_sheet(&sheet.name);
        for (row, column, value) in range.used_cells() {
            let position = (top + row as u32, left + column as u32);
            let code = styles.get(&position).and_then(|&style| formats.code(style));
            grid.put_value(position, value, code.unwrap_or_default())?;
        }
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name);
        for area in merged.unwrap_or_default() {
            grid.fill_down(&area)?;
        }
    }
    Ok(())
}

fn refusal(error: XlsError) -> Problem {
    match error {
        XlsError::Password => Cause::OtherDocument.into(),
        XlsError::CellLimitExceeded { .. } => Cause::WorkbookTooLarge.into(),
        other => damaged(other),
    }
}

/// An old Word document, an XLSX with a password and an Excel 95 workbook have none.
fn workbook_stream(source: &mut dyn Source) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(source).map_err(damaged)?;
    let stream = file
        .open_stream("Workbook")
        .map_err(|_| Cause::OtherDocument)?;
    let mut bytes = Vec::new();
    let mut bounded = stream.take(limits::UNPACKED_WORKBOOK_BYTES);
    bounded.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// The kind and the body of each record, up to the end of the sheet or of the workbook's own part.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word_at(stream, 0).filter(|&kind| kind != END)?;
        let length = word_at(stream, 2)?;
        let (body, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        Some((kind, body))
    })
}

fn word_at(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[derive(Default)]
struct Formats {
    codes: HashMap<u16, String>,
    /// The id of each style's format.
    of_styles: Vec<u16>,
    sheet_starts: Vec<usize>,
}

impl Formats {
    fn read(stream: &[u8]) -> Formats {
        let mut formats = Formats::default();
        for (kind, body) in records(stream) {
            match kind {
                FORMAT => formats.codes.extend(format_code(body)),
                STYLE => formats.of_styles.push(word_at(body, 2).unwrap_or(0)),
                SHEET => {
                    let start = body.first_chunk().copied().unwrap_or_default();
                    formats
                        .sheet_starts
                        .push(u32::from_le_bytes(start) as usize);
                }
                _ => {}
            }
        }
        formats
    }

    fn code(&self, style: u16) -> Option<&str> {
        let id = *self.of_styles.get(usize::from(style))?;
        match self.codes.get(&id) {
            Some(code) => Some(code),
            None => ssfmt::format_code_from_id(id.into()),
        }
    }

    /// The style of each cell that may hold a number, by row and column.
    fn styles_in_sheet(&self, stream: &[u8], sheet: usize) -> HashMap<(u32, u32), u16> {
        const BYTES_A_SHORT_NUMBER: usize = 6;
        let start = self.sheet_starts.get(sheet);
        let of_sheet = start.and_then(|&start| stream.get(start..));
        let mut styles = HashMap::new();
        for (kind, body) in records(of_sheet.unwrap_or_default()) {
            let (Some(row), Some(first)) = (word_at(body, 0), word_at(body, 2)) else {
                continue;
            };
            let count = match kind {
                NUMBER | SHORT_NUMBER | FORMULA => 1,
                SHORT_NUMBERS => usize::MAX,
                _ => 0,
            };
            let cells = body[4..].chunks_exact(BYTES_A_SHORT_NUMBER).take(count);
            for (cell, column) in cells.zip(u32::from(first)..) {
                styles.insert((row.into(), column), word_at(cell, 0).unwrap_or(0));
            }
        }
        styles
    }
}

/// With its id.
fn format_code(body: &[u8]) -> Option<(u16, String)> {
    let (&is_wide, letters) = body.get(4..)?.split_first()?;
    let code = if is_wide & 1 == 1 {
        UTF_16LE.decode_without_bom_handling(letters).0
    } else {
        encoding_rs::mem::decode_latin1(letters)
    };
    Some((word_at(body, 0)?, code.into_owned()))
}
