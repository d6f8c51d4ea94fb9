//! CSV to rows: which separator the file has.

use std::io::{self, Read};

use super::Row;
use super::csv_records::Records;
use super::read::{HEAD_ROWS, known_titles};
use crate::{Problem, Source, text};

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
    let declared = declared_separator(&sample);
    let separator = declared.unwrap_or_else(|| guess_separator(&sample));
    Ok(
        Records::new(io::Cursor::new(sample).chain(decoded), separator)
            .filter(move |row| declared.is_none() || row.as_ref().map_or(true, |row| row.line > 1)),
    )
}

/// Excel's `sep=;` on the first line.
fn declared_separator(sample: &[u8]) -> Option<u8> {
    let line = sample.strip_prefix(b"\"").unwrap_or(sample);
    line.get(..4)
        .filter(|start| start.eq_ignore_ascii_case(b"sep="))
        .and(line.get(4).copied())
}

/// The separator that reveals a header, or else the one that splits most rows alike.
/// Counting would not do: the Greek question mark is a semicolon.
fn guess_separator(sample: &[u8]) -> u8 {
    let score = |&separator: &u8| {
        let rows: Vec<Row> = Records::new(sample, separator)
            .take(HEAD_ROWS)
            .map_while(Result::ok)
            .collect();
        let titles = rows
            .iter()
            .map(known_titles)
            .max()
            .filter(|&count| count > 1);
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        // A cell that begins with a comma was cut at a Greek question mark.
        let is_whole = !rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| cell.starts_with(','));
        let alike = |row: &Row| {
            rows.iter()
                .filter(|other| other.cells.len() == row.cells.len())
                .count()
        };
        (
            titles,
            is_whole,
            rows.iter()
                .filter(|row| row.cells.len() > 1)
                .map(|row| (alike(row), filled(row)))
                .max(),
        )
    };
    SEPARATORS.into_iter().max_by_key(score).unwrap_or(b',')
}
