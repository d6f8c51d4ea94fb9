//! The one way in and out for tables.

mod column;
mod csv_in;
mod csv_out;
mod csv_records;
mod formula;
mod read;
mod workbook_in;
mod workbook_out;
mod write;

pub use column::Column;
pub use read::Layout;
pub(crate) use read::{Row, Table, check_size, is_workbook};
pub use write::{Cell, Style, TableWriter};
