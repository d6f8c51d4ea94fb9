//! Kahoot's report of a game, read for its questions. It repeats each one for every player.

use std::collections::HashSet;

use crate::table::{Column, Layout, Row};

pub(super) fn recognises(layout: &Layout) -> bool {
    [
        Column::Question,
        Column::Option1,
        Column::Learner,
        Column::Chosen,
    ]
    .into_iter()
    .all(|column| layout.has(column))
}

pub(super) fn keep_one_row_a_question(layout: &Layout, rows: &mut Vec<Row>) {
    let places: Vec<usize> = [Column::Question, Column::Correct]
        .into_iter()
        .chain(Column::OPTIONS)
        .filter_map(|column| layout.place(column))
        .collect();
    let mut seen = HashSet::new();
    rows.retain_mut(|row| {
        let mut question = Vec::new();
        for &place in &places {
            if let Some(cell) = row.cells.get_mut(place) {
                // A dash stands for an option that the question does not have.
                if cell == "-" {
                    cell.clear();
                }
                question.push(cell.clone());
            }
        }
        seen.insert(question)
    });
}
