use std::io::{BufReader, Read, Seek};

use calamine::{Reader, SheetVisible, Xlsx};

use super::Grid;
use crate::container::{damaged, open_archive};
use crate::{Problem, Source};

pub(super) fn read(source: &mut dyn Source, grid: &mut Grid) -> Result<(), Problem> {
    open_archive(source)?;
    source.rewind()?;
    let mut workbook = Xlsx::new(BufReader::new(source)).map_err(damaged)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible {
            read_sheet(&mut workbook, &sheet.name, grid)?;
        }
    }
    Ok(())
}

/// Cell by cell: a whole range would be as large as its furthest cell is far.
fn read_sheet<R: Read + Seek>(
    workbook: &mut Xlsx<R>,
    name: &str,
    grid: &mut Grid,
) -> Result<(), Problem> {
    let merged = workbook.merge_cells_by_sheet_name(name).unwrap_or_default();
    // A chart sheet has no cells.
    let Ok(mut cells) = workbook.worksheet_cells_reader(name) else {
        return Ok(());
    };
    grid.begin_sheet(name);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let format_code = cells
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref())
            .map_or("", |format| format.format_code.as_str());
        let value = cell.get_value().clone().into();
        grid.put_value(cell.get_position(), &value, format_code)?;
    }
    merged.iter().try_for_each(|area| grid.fill_down(area))
}
