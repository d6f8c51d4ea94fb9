//! Which columns hold something that an import does not take.

use rust_xlsxwriter::utility::column_number_to_name;

use super::{Column, Layout, Row};

/// For each place, whether any row had something there.
#[derive(Default)]
pub(crate) struct FilledColumns(Vec<bool>);

impl FilledColumns {
    pub fn see(&mut self, row: &Row) {
        if self.0.len() < row.cells.len() {
            self.0.resize(row.cells.len(), false);
        }
        for (filled, cell) in self.0.iter_mut().zip(&row.cells) {
            *filled |= !cell.is_empty();
        }
    }

    /// The titles of those that are not the first of one of the `used` columns.
    pub fn other_than(&self, layout: &Layout, used: &[Column]) -> Vec<String> {
        let places: Vec<usize> = used.iter().filter_map(|&one| layout.place(one)).collect();
        self.other_than_places(layout, &places)
    }

    /// A column with no title goes by its letter. One that numbers the rows says nothing.
    pub fn other_than_places(&self, layout: &Layout, used: &[usize]) -> Vec<String> {
        let mut titles = Vec::new();
        for (place, title) in layout.titles.iter().enumerate() {
            let is_filled = self.0.get(place) == Some(&true);
            let numbers_rows = Column::from_title(title) == Some(Column::RowNumber);
            if !is_filled || numbers_rows || used.contains(&place) {
                continue;
            }
            if title.is_empty() {
                titles.push(column_number_to_name(place as u16));
            } else {
                titles.push(title.clone());
            }
        }
        titles
    }
}
