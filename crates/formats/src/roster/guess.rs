//! Finding the names in a list that does not say where they are.

use std::collections::HashSet;

use super::entry::{is_full_name, is_surname_first, without_list_mark};
use crate::table::{Column, Layout, Row};

fn is_words(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() > 1 && !cell.contains('@')
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_name_part(cell: &str) -> bool {
    is_words(cell) && !has_digit(cell)
}

/// Words in a cell that no column takes may be somebody's name.
pub(super) fn unread_words<'r>(layout: &Layout, row: &'r Row) -> Option<&'r String> {
    let is_unread = |place: usize| layout.columns.get(place).is_none_or(Option::is_none);
    row.cells
        .iter()
        .enumerate()
        .find(|&(place, cell)| is_unread(place) && is_words(cell))
        .map(|(_, cell)| cell)
}

/// One line of names is a list, not one learner with many columns.
pub(super) fn split_single_line(head: &mut Vec<Row>) {
    let [row] = &head[..] else {
        return;
    };
    let are_full_names = row.cells.iter().all(|cell| is_full_name(cell));
    let are_many_names = row.cells.len() > 2 && row.cells.iter().all(|cell| is_name_part(cell));
    if are_full_names || are_many_names {
        let line = row.line;
        let own_row = |cell: &String| Row {
            line,
            cells: vec![cell.clone()],
        };
        *head = row.cells.iter().map(own_row).collect();
    }
}

/// Takes off the rows above the list, and returns them.
pub(super) fn drop_titles(head: &mut Vec<Row>) -> Vec<Row> {
    let count = rows_above_entries(head)
        .or_else(|| rows_above_gap(head))
        .unwrap_or(0);
    head.drain(..count).collect()
}

/// Leading rows that are unlike the numbered or many-celled rows below, and are no plain names
/// either.
fn rows_above_entries(head: &[Row]) -> Option<usize> {
    let start = head.iter().position(is_entry)?;
    let (above, list) = head.split_at(start);
    if list.len() <= above.len() || !list.iter().all(is_entry) {
        return None;
    }
    if !has_list_mark(&list[0]) && above.iter().all(could_be_name) {
        return None;
    }
    Some(start)
}

fn is_entry(row: &Row) -> bool {
    has_list_mark(row) || row.filled_cells().count() > 1
}

fn has_list_mark(row: &Row) -> bool {
    let whole = row.filled_cells().collect::<Vec<_>>().join(" ");
    without_list_mark(&whole) != whole
}

fn could_be_name(row: &Row) -> bool {
    let whole = row.cells.concat();
    !has_digit(&whole) && whole.split(' ').count() == 2
}

/// A few lines above the list's only gap, of which one has a number, such as a year, while no name
/// has.
fn rows_above_gap(head: &[Row]) -> Option<usize> {
    let mut gaps = (1..head.len()).filter(|&place| head[place].line > head[place - 1].line + 1);
    let start = gaps.next()?;
    let (above, list) = head.split_at(start);
    if list.len() <= above.len() || gaps.next().is_some() {
        return None;
    }
    if !above.iter().any(has_number) || list.iter().any(has_number) {
        return None;
    }
    Some(start)
}

/// Other than its number in the list.
fn has_number(row: &Row) -> bool {
    has_digit(without_list_mark(row.cells.join(" ").trim()))
}

/// The first column of words is the name. The next is its other half, unless the first already
/// holds full names.
pub(super) fn guess_columns(head: &[Row]) -> Vec<Option<Column>> {
    let width = head.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = vec![None; width];
    let first = (0..width)
        .find(|&place| mostly(head, place, is_words))
        .unwrap_or(0);
    if let Some(column) = columns.get_mut(first) {
        *column = Some(Column::Learner);
    }
    let second = (first + 1..width).find(|&place| mostly(head, place, |cell| !cell.is_empty()));
    match second {
        Some(second) if are_halves_of_names(head, first, second) => {
            columns[first] = Some(Column::FirstName);
            columns[second] = Some(Column::LastName);
        }
        // Only some names hold a comma.
        None if first == 0 => columns.truncate(1),
        _ => {}
    }
    columns
}

fn are_halves_of_names(head: &[Row], first: usize, second: usize) -> bool {
    let are_full_names = head
        .iter()
        .filter_map(|row| row.cells.get(first))
        .all(|cell| is_full_name(cell));
    // A class would repeat.
    let seconds: HashSet<_> = head.iter().map(|row| row.cells.get(second)).collect();
    let are_surnames_first = seconds.len() == head.len() && head.iter().all(is_surname_first);
    let second_never_changes = head
        .windows(2)
        .all(|pair| pair[0].cells.get(second) == pair[1].cells.get(second));
    let second_is_class =
        head.len() > 2 && second_never_changes && mostly(head, first, is_full_name);
    mostly(head, second, is_name_part)
        && (!are_full_names || are_surnames_first && first == 0)
        && !second_is_class
}

/// Whether more than half the rows have a cell at `place` that passes the test.
fn mostly(head: &[Row], place: usize, test: impl Fn(&str) -> bool) -> bool {
    let passing = head
        .iter()
        .filter(|row| row.cells.get(place).is_some_and(|cell| test(cell)));
    passing.count() * 2 > head.len()
}

/// The names may be under a title that we do not know, unless this is a file of cards.
pub(super) fn guess_names_under_header(layout: &mut Layout, head: &[Row]) {
    if layout.has(Column::Question) {
        return;
    }
    let mut unknown = head.to_vec();
    for row in &mut unknown {
        for (cell, column) in row.cells.iter_mut().zip(&layout.columns) {
            if column.is_some() {
                cell.clear();
            }
        }
    }
    for (column, guess) in layout.columns.iter_mut().zip(guess_columns(&unknown)) {
        if column.is_none() {
            *column = guess;
        }
    }
}
