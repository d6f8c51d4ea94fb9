use std::io::{self, BufRead, BufReader, Read};

use csv_core::ReadFieldResult;

use super::read::{HEAD_ROWS, known_titles};
use super::{Row, formula};
use crate::{Cause, Problem, Source, limits, text};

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

/// Gathers the lines of one record before parsing it, which gives true line numbers for any line ends,
/// a bound on a record's size, and a name for a quote that never closes.
struct Records<R> {
    input: BufReader<R>,
    parser: csv_core::Reader,
    separator: u8,
    next_line: usize,
    failed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    FieldStart,
    Bare,
    Quotes,
    AfterQuote,
}

impl<R: Read> Records<R> {
    fn new(input: R, separator: u8) -> Records<R> {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        Records {
            input: BufReader::with_capacity(1 << 16, input),
            parser,
            separator,
            next_line: 1,
            failed: false,
        }
    }

    /// One record with its line end, or nothing at the end of the file.
    fn gather(&mut self) -> Result<Vec<u8>, Problem> {
        let (mut record, mut within, mut previous) =
            (Vec::with_capacity(512), Within::FieldStart, 0);
        loop {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                record.extend((!record.is_empty()).then_some(b'\n'));
                return if within == Within::Quotes {
                    Err(Cause::UnclosedQuote.into())
                } else {
                    Ok(record)
                };
            }
            let mut used = 0;
            for &byte in chunk {
                let is_line_end = matches!(byte, b'\n' | b'\r');
                let ended = within != Within::Quotes && matches!(previous, b'\n' | b'\r');
                if ended && (previous, byte) != (b'\r', b'\n') {
                    self.input.consume(used);
                    return Ok(record);
                }
                self.next_line += usize::from(is_line_end && (previous, byte) != (b'\r', b'\n'));
                (used, previous) = (used + 1, byte);
                within = match (within, byte) {
                    (Within::Quotes, b'"') => Within::AfterQuote,
                    (Within::Quotes, _) | (Within::FieldStart | Within::AfterQuote, b'"') => {
                        Within::Quotes
                    }
                    _ if byte == self.separator => Within::FieldStart,
                    // People type a space after the separator, also before a quote.
                    (Within::FieldStart, b' ') => continue,
                    _ => Within::Bare,
                };
                record.push(byte);
            }
            self.input.consume(used);
            if record.len() as u64 > limits::ROW_BYTES {
                return Err(if within == Within::Quotes {
                    Cause::UnclosedQuote
                } else {
                    Cause::RowTooLong
                }
                .into());
            }
        }
    }

    fn parse(&mut self, record: &[u8], line: usize) -> Result<Row, Problem> {
        let (mut rest, mut unquoted, mut cells) = (record, vec![0; record.len()], Vec::new());
        self.parser.reset();
        while !rest.is_empty() && cells.len() < limits::COLUMNS {
            let (ReadFieldResult::Field { .. }, read, written) =
                self.parser.read_field(rest, &mut unquoted)
            else {
                break;
            };
            let field = String::from_utf8_lossy(
                typed_by_hand(&rest[..read - 1]).unwrap_or(&unquoted[..written]),
            );
            text::check_decoded(&field, line)?;
            cells.push(text::clean(formula::unguarded(&field)));
            rest = &rest[read..];
        }
        Ok(Row { line, cells })
    }
}

/// The text of a field whose quotes are not CSV's, as in `"Stop" means` or `"What does "stop" mean"`.
fn typed_by_hand(field: &[u8]) -> Option<&[u8]> {
    let Some(inside) = field
        .strip_prefix(b"\"")?
        .trim_ascii_end()
        .strip_suffix(b"\"")
    else {
        return Some(field);
    };
    let are_doubled = inside
        .split(|&byte| byte != b'"')
        .all(|quotes| quotes.len() % 2 == 0);
    let first_opens = inside
        .split(|&byte| byte == b'"')
        .next()
        .is_some_and(|before| before.ends_with(b" "));
    (!are_doubled).then_some(if first_opens { inside } else { field })
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Row, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.failed {
            let line = self.next_line;
            let row = match self.gather() {
                Ok(record) if record.is_empty() => return None,
                Ok(record) => self.parse(&record, line),
                Err(problem) => Err(problem.at(line)),
            };
            self.failed = row.is_err();
            if !row.as_ref().is_ok_and(Row::is_blank) {
                return Some(row);
            }
        }
        None
    }
}
