//! Rows to CSV. The library quotes and separates; this guards formulas and spells numbers.

use std::io::{self, Write};

use chrono::SecondsFormat;
use csv_core::{Terminator, WriterBuilder};

use super::formula::needs_guard;
use super::{Cell, CsvStyle};
use crate::Language;

const FLUSH_BYTES: usize = 1 << 18;
/// A closing quote and a line end, with room to spare.
const ENDING_BYTES: usize = 8;

pub(super) struct CsvRows {
    writer: csv_core::Writer,
    pending: Vec<u8>,
    separator: u8,
    decimal_mark: char,
}

impl CsvRows {
    pub fn new(style: CsvStyle, language: Language) -> CsvRows {
        let separator = style.separator.unwrap_or(language.pick(b';', b','));
        let other_separator = if separator == b',' { b';' } else { b',' };
        // The library quotes any text that holds the comment sign. Naming the other separator as
        // that sign keeps a spreadsheet that is set for it from starting a cell inside the text.
        let writer = WriterBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::CRLF)
            .comment(Some(other_separator))
            .build();
        let start = if style.byte_order_mark {
            "\u{feff}"
        } else {
            ""
        };
        CsvRows {
            writer,
            pending: start.into(),
            separator,
            decimal_mark: style.decimal_mark.unwrap_or(language.pick(',', '.')),
        }
    }

    pub fn push(&mut self, cells: &[Cell<'_>], out: &mut dyn Write) -> io::Result<()> {
        for (place, cell) in cells.iter().enumerate() {
            if place > 0 {
                self.append(ENDING_BYTES, |writer, room| writer.delimiter(room).1);
            }
            self.push_cell(cell);
        }
        self.append(ENDING_BYTES, |writer, room| writer.terminator(room).1);
        if self.pending.len() > FLUSH_BYTES {
            self.flush(out)?;
        }
        Ok(())
    }

    pub fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.pending)?;
        self.pending.clear();
        Ok(())
    }

    fn push_cell(&mut self, cell: &Cell<'_>) {
        match *cell {
            Cell::Empty => {}
            Cell::Text(text) if needs_guard(text) => self.push_field(&format!("'{text}")),
            Cell::Text(text) => self.push_field(text),
            Cell::Count(count) => self.push_field(&count.to_string()),
            Cell::Share(share) => self.push_decimal((share * 1e4).round() as i64, 4),
            Cell::Millis(millis) => self.push_decimal(millis.into(), 3),
            Cell::Day(day) => self.push_field(&day.to_string()),
            Cell::Time(time) => self.push_field(&time.to_rfc3339_opts(SecondsFormat::Secs, false)),
        }
    }

    fn push_decimal(&mut self, scaled: i64, decimals: usize) {
        let sign = if scaled < 0 { "-" } else { "" };
        let unit = 10_i64.pow(decimals as u32);
        let whole = scaled.abs() / unit;
        let fraction = scaled.abs() % unit;
        let mark = self.decimal_mark;
        let number = format!("{sign}{whole}{mark}{fraction:0decimals$}");
        if mark == char::from(self.separator) {
            self.push_field(&number);
        } else {
            // Unlike a comma in text, a decimal comma between semicolons takes no quotes.
            self.pending.extend_from_slice(number.as_bytes());
        }
    }

    fn push_field(&mut self, text: &str) {
        let all_quotes_doubled = 2 * text.len() + 1;
        self.append(all_quotes_doubled, |writer, room| {
            writer.field(text.as_bytes(), room).2
        });
    }

    /// `write` returns how much of the room it used.
    fn append(
        &mut self,
        room: usize,
        write: impl FnOnce(&mut csv_core::Writer, &mut [u8]) -> usize,
    ) {
        let start = self.pending.len();
        self.pending.resize(start + room, 0);
        let used = write(&mut self.writer, &mut self.pending[start..]);
        self.pending.truncate(start + used);
    }
}
