//! Workbooks to rows of text.

mod cell_text;
mod grid;
mod ods;
mod xls;
mod xlsx;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use cell_text::Numbers;
use grid::Grid;
pub(super) use grid::Sheet;

use crate::container::{Container, damaged};
use crate::{Problem, Source, word};

/// Each visible sheet. A Word document is one sheet, with a row for each paragraph.
pub(super) fn sheets(
    source: &mut dyn Source,
    container: Container,
    numbers: Numbers,
) -> Result<Vec<Sheet>, Problem> {
    let mut grid = Grid::new(numbers);
    let read = || match container {
        Container::Xls => xls::read(source, &mut grid),
        Container::Ods => ods::read(source, &mut grid),
        Container::Docx => read_document(source, &mut grid),
        Container::Xlsx | Container::Text => xlsx::read(source, &mut grid),
    };
    // The libraries index by numbers that a damaged file controls.
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged("")))?;
    Ok(grid.sheets)
}

fn read_document(source: &mut dyn Source, grid: &mut Grid) -> Result<(), Problem> {
    grid.begin_sheet("");
    for (row, cells) in word::read(source)?.rows.into_iter().enumerate() {
        for (column, cell) in cells.into_iter().enumerate() {
            grid.put(row, column, crate::text::clean(&cell.plain))?;
        }
    }
    Ok(())
}
