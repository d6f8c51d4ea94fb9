//! LibreOffice's workbook. calamine drops the text that a number is shown as, and lets a few bytes
//! of repeats claim gigabytes, so the cells are taken from the XML.

use std::collections::HashSet;

use calamine::Dimensions;
use roxmltree::Node;

use super::cell_text::number_text;
use super::{Grid, Numbers};
use crate::container::{open_archive, text_of_part};
use crate::table::formula;
use crate::tree::{self, attribute, is_called};
use crate::{Cause, Problem, Source, limits, text};

/// As in Excel.
const ROWS: usize = 1 << 20;

pub(super) fn read(source: &mut dyn Source, grid: &mut Grid) -> Result<(), Problem> {
    let content = text_of_part(&mut open_archive(source)?, "content.xml")?;
    let document = tree::parse(&content)?;
    let hidden_styles: HashSet<&str> = document
        .descendants()
        .filter(|node| is_called(*node, "table-properties"))
        .filter(|properties| attribute(*properties, "display") == Some("false"))
        .filter_map(|properties| attribute(properties.parent()?, "name"))
        .collect();
    let Some(workbook) = tree::find(document.root(), "spreadsheet") else {
        return Ok(());
    };
    for sheet in tree::children(workbook, "table") {
        if !attribute(sheet, "style-name").is_some_and(|style| hidden_styles.contains(style)) {
            read_sheet(sheet, grid)?;
        }
    }
    Ok(())
}

struct FilledCell {
    column: usize,
    text: String,
    rows_spanned: usize,
}

fn read_sheet(sheet: Node<'_, '_>, grid: &mut Grid) -> Result<(), Problem> {
    grid.begin_sheet(attribute(sheet, "name").unwrap_or_default());
    let mut merged = Vec::new();
    let mut top = 0_usize;
    for row in sheet
        .descendants()
        .filter(|node| is_called(*node, "table-row"))
    {
        let bottom = top.saturating_add(count(row, "number-rows-repeated"));
        let cells = filled_cells(row, grid);
        if bottom > ROWS && !cells.is_empty() {
            return Err(Cause::WorkbookTooLarge.into());
        }
        // A sheet ends in a million empty rows.
        for row in (top..bottom).take_while(|_| !cells.is_empty()) {
            for cell in &cells {
                grid.put(row, cell.column, cell.text.clone())?;
            }
        }
        for cell in cells.iter().filter(|cell| cell.rows_spanned > 1) {
            let last = top.saturating_add(cell.rows_spanned - 1);
            let corner = |row: usize| (row as u32, cell.column as u32);
            merged.push(Dimensions::new(corner(top), corner(last)));
        }
        top = bottom;
    }
    merged.iter().try_for_each(|area| grid.fill_down(area))
}

fn filled_cells(row: Node<'_, '_>, grid: &mut Grid) -> Vec<FilledCell> {
    let mut cells = Vec::new();
    let mut left = 0_usize;
    for cell in row.children().filter(Node::is_element) {
        let repeats = count(cell, "number-columns-repeated");
        let right = left.saturating_add(repeats).min(limits::COLUMNS);
        let text = cell_text(cell, grid);
        if !text.is_empty() && is_called(cell, "table-cell") {
            cells.extend((left..right).map(|column| FilledCell {
                column,
                text: text.clone(),
                rows_spanned: count(cell, "number-rows-spanned"),
            }));
        }
        left = right;
    }
    cells
}

fn count(node: Node<'_, '_>, name: &str) -> usize {
    let given = attribute(node, name).and_then(|count| count.parse().ok());
    given.unwrap_or(1).max(1)
}

fn cell_text(cell: Node<'_, '_>, grid: &mut Grid) -> String {
    let paragraphs: Vec<String> = tree::children(cell, "p").map(paragraph_text).collect();
    let shown = text::clean(formula::unguarded(&paragraphs.join("\n")));
    let kind = attribute(cell, "value-type").unwrap_or_default();
    if matches!(kind, "date" | "time") {
        grid.note_date(&shown);
    }
    if !shown.is_empty() && (grid.numbers == Numbers::AsShown || kind == "percentage") {
        return shown;
    }
    if let Some(number) = attribute(cell, "value").and_then(|value| value.parse().ok()) {
        return number_text(number);
    }
    match attribute(cell, "date-value") {
        Some(date) => text::clean(&date.replace('T', " ")),
        None => shown,
    }
}

fn paragraph_text(paragraph: Node<'_, '_>) -> String {
    let pieces = paragraph
        .descendants()
        .map(|node| match node.tag_name().name() {
            "s" | "tab" => " ",
            "line-break" => "\n",
            _ if node.is_text() => node.text().unwrap_or_default(),
            _ => "",
        });
    pieces.collect()
}
