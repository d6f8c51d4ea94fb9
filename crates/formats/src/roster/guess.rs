//! Finding the names in a list that does not say where they are.

use super::without_list_mark;
use crate::table::{Column, Layout, Row};

fn is_words(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() > 1 && !cell.contains('@')
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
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
    if let [row] = &head[..]
        && (row.cells.iter().all(|cell| cell.contains(' '))
            || row.cells.len() > 2
                && row
                    .cells
                    .iter()
                    .all(|cell| is_words(cell) && !has_digit(cell)))
    {
        *head = row
            .cells
            .iter()
            .map(|cell| Row {
                line: row.line,
                cells: vec![cell.clone()],
            })
            .collect();
    }
}

/// Leading rows that are unlike the numbered or many-celled rows below, and are no plain names either.
pub(super) fn drop_titles(head: &mut Vec<Row>) -> Vec<Row> {
    let filled = |row: &Row| {
        row.cells
            .iter()
            .filter(|cell| !cell.is_empty())
            .cloned()
            .collect::<Vec<_>>()
    };
    let is_numbered =
        |row: &Row| without_list_mark(&filled(row).join(" ")) != filled(row).join(" ");
    let is_entry = |row: &Row| is_numbered(row) || filled(row).len() > 1;
    let could_be_name = |row: &Row| {
        !has_digit(&filled(row).concat()) && filled(row).concat().split(' ').count() == 2
    };
    let start = head.iter().position(is_entry).filter(|&start| {
        head.len() - start > start
            && head[start..].iter().all(is_entry)
            && (is_numbered(&head[start]) || !head[..start].iter().all(could_be_name))
    });
    head.drain(..start.or_else(|| heading_length(head)).unwrap_or(0))
        .collect()
}

/// A few lines above the list's only gap, of which one has a number, such as a year, while no name has.
fn heading_length(head: &[Row]) -> Option<usize> {
    let mut gaps = (1..head.len()).filter(|&place| head[place].line > head[place - 1].line + 1);
    let length = gaps
        .next()
        .filter(|&length| length * 2 < head.len() && gaps.next().is_none())?;
    let has_number = |row: &Row| has_digit(without_list_mark(row.cells.join(" ").trim()));
    (head[..length].iter().any(has_number) && !head[length..].iter().any(has_number))
        .then_some(length)
}

/// The first column of words is the name. The next is its other half, unless the first already holds full names.
pub(super) fn guess_columns(head: &[Row]) -> Vec<Option<Column>> {
    let mut columns = vec![None; head.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    let mostly = |place: usize, test: &dyn Fn(&str) -> bool| {
        head.iter()
            .filter(|row| row.cells.get(place).is_some_and(|cell| test(cell)))
            .count()
            * 2
            > head.len()
    };
    let are_full_names = |place: usize| {
        head.iter()
            .filter_map(|row| row.cells.get(place))
            .all(|cell| without_list_mark(cell).contains(' '))
    };
    let is_name_part = |cell: &str| is_words(cell) && !has_digit(cell);
    let first = (0..columns.len())
        .find(|&place| mostly(place, &is_words))
        .unwrap_or(0);
    if let Some(column) = columns.get_mut(first) {
        *column = Some(Column::Learner);
    }
    let is_one_class = |place: usize| {
        let is_same = head
            .windows(2)
            .all(|pair| pair[0].cells.get(place) == pair[1].cells.get(place));
        head.len() > 2 && is_same && mostly(first, &|cell| cell.contains(' '))
    };
    let second = (first + 1..columns.len()).find(|&place| mostly(place, &|cell| !cell.is_empty()));
    match second {
        Some(second)
            if mostly(second, &is_name_part) && !are_full_names(first) && !is_one_class(second) =>
        {
            (columns[first], columns[second]) = (Some(Column::FirstName), Some(Column::LastName));
        }
        // Only some names hold a comma.
        None if first == 0 => columns.truncate(1),
        _ => {}
    }
    columns
}
