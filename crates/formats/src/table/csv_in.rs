//! CSV to rows: which separator the file has.

use std::io::{self, Read};

use super::Row;
use super::csv_records::Records;
use super::read::HEAD_ROWS;
use crate::{Cause, Problem, Source, text};

const SEPARATORS: [u8; 4] = *b"|,;\t";
const SAMPLE_BYTES: u64 = 256 * 1024;

pub(super) fn rows<'a>(
    source: &'a mut dyn Source,
) -> Result<impl Iterator<Item = Result<Row, Problem>> + 'a, Problem> {
    let mut decoded = text::decoder(source)?;
    let mut sample = Vec::new();
    decoded
        .by_ref()
        .take(SAMPLE_BYTES)
        .read_to_end(&mut sample)?;
    if is_markup(&sample) {
        return Err(Cause::WebPage.into());
    }
    let declared = declared_separator(&sample);
    let separator = declared.unwrap_or_else(|| guess_separator(&sample));
    let records = Records::new(io::Cursor::new(sample).chain(decoded), separator);
    Ok(records.filter(move |row| {
        let is_declaration = declared.is_some() && row.as_ref().is_ok_and(|row| row.line == 1);
        !is_declaration
    }))
}

/// Some school systems save a web page, or XML, under the ending `.xls`.
fn is_markup(sample: &[u8]) -> bool {
    let start = sample.trim_ascii_start();
    [
        "<html",
        "<!doctype",
        "<table",
        "<meta",
        "<head",
        "<style",
        "<?xml",
    ]
    .iter()
    .any(|tag| {
        let opening = start.get(..tag.len()).unwrap_or_default();
        opening.eq_ignore_ascii_case(tag.as_bytes())
    })
}

/// Excel's `sep=;` on the first line.
fn declared_separator(sample: &[u8]) -> Option<u8> {
    const MARK: &[u8] = b"sep=";
    let line = sample.strip_prefix(b"\"").unwrap_or(sample);
    let (start, rest) = line.split_at_checked(MARK.len())?;
    if !start.eq_ignore_ascii_case(MARK) {
        return None;
    }
    rest.first().copied()
}

/// The separator that reveals a header, or else the one that splits most rows alike.
/// Counting would not do: the Greek question mark is a semicolon.
fn guess_separator(sample: &[u8]) -> u8 {
    SEPARATORS
        .into_iter()
        .max_by_key(|&separator| Fit::of(sample, separator))
        .unwrap_or(b',')
}

/// How well a separator suits a file. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    header_titles: Option<usize>,
    questions_are_whole: bool,
    best_split: Option<Split>,
}

/// How well one row was split. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    rows_alike: usize,
    filled_cells: usize,
}

impl Fit {
    fn of(sample: &[u8], separator: u8) -> Fit {
        let rows: Vec<Row> = Records::new(sample, separator)
            .take(HEAD_ROWS)
            .map_while(Result::ok)
            .collect();
        let most_titles = rows.iter().map(Row::known_titles).max();
        // A cell that begins with a comma was cut at a Greek question mark.
        let is_cut = rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| cell.starts_with(','));
        let splits = rows
            .iter()
            .filter(|row| row.cells.len() > 1)
            .map(|row| Split::of(row, &rows));
        Fit {
            header_titles: most_titles.filter(|&count| count > 1),
            questions_are_whole: !is_cut,
            best_split: splits.max(),
        }
    }
}

impl Split {
    fn of(row: &Row, rows: &[Row]) -> Split {
        let alike = rows
            .iter()
            .filter(|other| other.cells.len() == row.cells.len());
        Split {
            rows_alike: alike.count(),
            filled_cells: row.filled_cells().count(),
        }
    }
}
