use serde::Serialize;
use ts_rs::TS;

use super::{Column, Row};
use crate::{Cause, Language, Problem, limits, text};

/// What each column of a file was taken to be; a preview lets the user correct it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Layout {
    /// The header's cells, or the first row's where there is no header.
    pub titles: Vec<String>,
    pub columns: Vec<Option<Column>>,
}

impl Layout {
    pub(crate) fn from_titles(titles: &[String]) -> Layout {
        Layout {
            titles: titles.to_vec(),
            columns: Column::from_titles(titles),
        }
    }

    /// For rows with no header: the first of the widest stands in for it, and no column is known.
    pub(super) fn unknown(rows: &[Row]) -> Layout {
        let widest = rows.iter().rev().max_by_key(|row| row.cells.len());
        let titles = widest.map(|row| row.cells.clone()).unwrap_or_default();
        Layout {
            columns: vec![None; titles.len()],
            titles,
        }
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    pub(crate) fn has_name(&self) -> bool {
        Column::NAMES.into_iter().any(|column| self.has(column))
    }

    pub(crate) fn place(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&known| known == Some(column))
    }

    pub(crate) fn known_count(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    pub(crate) fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.place(column)
            .and_then(|place| row.cells.get(place))
            .map_or("", String::as_str)
    }

    pub(crate) fn filled<'a>(&self, row: &'a Row, column: Column) -> Result<&'a str, Problem> {
        let cell = self.cell(row, column);
        if cell.is_empty() {
            return Err(Cause::MissingValue.with(self.title(column)));
        }
        Ok(cell)
    }

    /// The first filled cell to the right of every column.
    pub(crate) fn extra_cell<'a>(&self, row: &'a Row) -> Option<&'a String> {
        let mut beyond = row.cells.iter().skip(self.columns.len());
        beyond.find(|cell| !cell.is_empty())
    }

    pub(crate) fn require(&self, columns: &[Column]) -> Result<(), Problem> {
        for &column in columns {
            if !self.has(column) {
                return Err(Cause::MissingColumn.with(self.title(column)));
            }
        }
        Ok(())
    }

    /// A full name, or a first and a last name.
    pub(crate) fn name(&self, row: &Row) -> String {
        let full = self.cell(row, Column::Learner);
        let first = self.cell(row, Column::FirstName);
        let last = self.cell(row, Column::LastName);
        let prefers_full = first.is_empty() || (!self.has(Column::LastName) && !full.is_empty());
        let given = if prefers_full { full } else { first };
        let includes_last = full.contains(' ') && full.split(' ').any(|part| part == last);
        if last.is_empty() || (given == full && includes_last) {
            return text::one_line(given);
        }
        text::one_line(&format!("{given} {last}"))
    }

    /// Adds the columns that only `other` has.
    pub(super) fn add_columns_of(&mut self, other: &Layout) {
        for (&column, title) in other.columns.iter().zip(&other.titles) {
            let is_new = match column {
                Some(column) => !self.has(column),
                None => !title.is_empty() && !self.titles.contains(title),
            };
            if is_new && self.columns.len() < limits::COLUMNS {
                self.columns.push(column);
                self.titles.push(title.clone());
            }
        }
    }

    /// Where `other` has each of these columns. An unknown one is found by its title.
    pub(super) fn places_in(&self, other: &Layout) -> Vec<Option<usize>> {
        self.columns
            .iter()
            .zip(&self.titles)
            .map(|(&column, title)| match column {
                Some(column) => other.place(column),
                None => other.titles.iter().position(|theirs| theirs == title),
            })
            .collect()
    }

    /// The file's own title, or else ours in both languages.
    pub(crate) fn title(&self, column: Column) -> String {
        if let Some(place) = self.place(column)
            && let Some(title) = self.titles.get(place)
        {
            return title.clone();
        }
        Language::ALL
            .map(|language| column.title(language))
            .join(" / ")
    }
}
