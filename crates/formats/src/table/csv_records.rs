//! CSV to rows. The library finds the fields and takes off their quotes. It is asked for one field
//! at a time, because people type spaces and quotes that are not CSV's.

use std::io::{BufRead, BufReader, Chain, Read};

use csv_core::ReadFieldResult;

use super::{Row, formula};
use crate::{Cause, Problem, limits, text};

const BUFFER_BYTES: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Records<R> {
    /// With a last line end, so that only an open quote leaves a field unfinished.
    input: BufReader<Chain<R, &'static [u8]>>,
    parser: csv_core::Reader,
    separator: u8,
    lines: LineCount,
    /// The field as typed, and without its quotes.
    typed: Vec<u8>,
    unquoted: Vec<u8>,
    last_width: usize,
    failed: bool,
}

/// The library counts line feeds alone, but old Macs end lines with a return.
struct LineCount {
    line: usize,
    previous: u8,
}

impl LineCount {
    fn pass(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if byte == b'\r' || (byte == b'\n' && self.previous != b'\r') {
                self.line += 1;
            }
            self.previous = byte;
        }
    }
}

impl<R: Read> Records<R> {
    pub fn new(input: R, separator: u8) -> Records<R> {
        Records {
            input: BufReader::with_capacity(BUFFER_BYTES, input.chain(&b"\n"[..])),
            parser: csv_core::ReaderBuilder::new().delimiter(separator).build(),
            separator,
            lines: LineCount {
                line: 1,
                previous: 0,
            },
            typed: Vec::new(),
            unquoted: vec![0; limits::ROW_BYTES as usize + BUFFER_BYTES],
            last_width: 0,
            failed: false,
        }
    }

    /// None at the end of the file.
    fn read_row(&mut self) -> Result<Option<Row>, Problem> {
        self.skip(b" \r\n")?;
        // Where one file was appended to another.
        if self.input.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
            self.input.consume(BYTE_ORDER_MARK.len());
        }
        if !self.skip(b" \r\n")? {
            return Ok(None);
        }
        let line = self.lines.line;
        let cells = self.read_cells(line).map_err(|problem| problem.at(line))?;
        Ok(Some(Row { line, cells }))
    }

    fn read_cells(&mut self, line: usize) -> Result<Vec<String>, Problem> {
        let mut cells = Vec::with_capacity(self.last_width);
        let mut room = limits::ROW_BYTES as usize;
        loop {
            // People type a space after the separator, also before a quote.
            self.skip(b" ")?;
            let (length, is_last) = self.read_field(room)?;
            room -= self.typed.len();
            if cells.len() < limits::COLUMNS {
                let typed = &self.typed[..self.typed.len() - 1];
                let field = typed_by_hand(typed).unwrap_or(&self.unquoted[..length]);
                let field = String::from_utf8_lossy(field);
                text::check_decoded(&field, line)?;
                cells.push(text::clean(formula::unguarded(&field)));
            }
            if is_last {
                self.last_width = cells.len();
                return Ok(cells);
            }
        }
    }

    /// Returns the length of the unquoted field, and whether it ends its row.
    fn read_field(&mut self, room: usize) -> Result<(usize, bool), Problem> {
        self.typed.clear();
        let mut length = 0;
        loop {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                return Err(Cause::UnclosedQuote.into());
            }
            let (result, read, written) =
                self.parser.read_field(chunk, &mut self.unquoted[length..]);
            self.typed.extend_from_slice(&chunk[..read]);
            self.lines.pass(&chunk[..read]);
            self.input.consume(read);
            length += written;
            if self.typed.len() > room {
                let is_quoted = self.typed.starts_with(b"\"");
                let cause = if is_quoted {
                    Cause::UnclosedQuote
                } else {
                    Cause::RowTooLong
                };
                return Err(cause.into());
            }
            if let ReadFieldResult::Field { record_end } = result {
                return Ok((length, record_end));
            }
        }
    }

    /// Passes over these bytes. Returns whether anything follows them.
    fn skip(&mut self, blanks: &[u8]) -> Result<bool, Problem> {
        while let Some(&byte) = self.input.fill_buf()?.first() {
            if byte == self.separator || !blanks.contains(&byte) {
                return Ok(true);
            }
            self.lines.pass(&[byte]);
            self.input.consume(1);
        }
        Ok(false)
    }
}

/// The text of a field whose quotes are not CSV's, as in `"Stop" means` or
/// `"What does "stop" mean"`.
fn typed_by_hand(field: &[u8]) -> Option<&[u8]> {
    let opened = field.strip_prefix(b"\"")?;
    let Some(inside) = opened.trim_ascii_end().strip_suffix(b"\"") else {
        return Some(field);
    };
    let mut runs_of_quotes = inside.split(|&byte| byte != b'"');
    if runs_of_quotes.all(|quotes| quotes.len() % 2 == 0) {
        return None;
    }
    let before_first_quote = inside.split(|&byte| byte == b'"').next()?;
    let is_quoted_whole = before_first_quote.ends_with(b" ");
    Some(if is_quoted_whole { inside } else { field })
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Row, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.failed {
            let row = self.read_row().transpose()?;
            self.failed = row.is_err();
            if !row.as_ref().is_ok_and(Row::is_blank) {
                return Some(row);
            }
        }
        None
    }
}
