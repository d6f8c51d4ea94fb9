//! The one way in and out for tables.

mod column;
mod csv_in;
mod csv_out;
mod csv_records;
mod formula;
mod layout;
mod read;
mod row;
mod sheets;
mod titles;
mod unused;
mod workbook;
mod workbook_out;
mod write;

pub use column::Column;
pub(crate) use formula::workbook_text;
pub use layout::Layout;
pub(crate) use read::Table;
pub(crate) use row::Row;
pub(crate) use sheets::Sheets;
pub(crate) use titles::is_option_zero;
pub(crate) use unused::FilledColumns;
pub(crate) use workbook::Numbers;
pub use write::{Cell, CsvStyle, Style, TableWriter};
