//! The learner in one row of a class list.

use super::Entry;
use super::heading::as_class_title;
use crate::table::{Column, Layout, Row};
use crate::text::{self, WordList};
use crate::{Cause, Person, Problem, limits};

pub(super) fn read_entry(layout: &Layout, row: &Row) -> Result<Entry, Problem> {
    let name = name(layout, row);
    if !name.chars().any(char::is_alphanumeric) || is_title(&name) {
        return Err(not_a_name(row));
    }
    let mut person = Person::read(layout, row)?;
    person.name = text::within(name, limits::NAME_CHARS)?;
    // A gradebook's `ID` is the learner's.
    if person.id.is_empty() {
        person.id = text::within(layout.cell(row, Column::Id).to_owned(), limits::ID_CHARS)?;
    }
    let line = row.line;
    Ok(Entry { line, person })
}

pub(super) fn not_a_name(row: &Row) -> Problem {
    Cause::NotAName.with(row.filled_cells().collect::<Vec<_>>().join(" "))
}

fn name(layout: &Layout, row: &Row) -> String {
    // In a one-column list, `Παππάς, Νίκος` arrives as two cells.
    let is_split = layout.columns.len() == 1 && layout.has_name() && is_surname_first(row);
    let whole = if is_split {
        row.cells.join(" ")
    } else {
        layout.name(row)
    };
    let words: Vec<&str> = without_list_mark(&whole)
        .split(' ')
        .filter(|word| !is_mail_address(word))
        .collect();
    text::one_line(&words.join(" "))
}

/// In a numbered list the surname may have several words, as «Ντε Λούκα» has.
pub(super) fn is_surname_first(row: &Row) -> bool {
    let is_given_name =
        |cell: &str| cell.starts_with(char::is_uppercase) && cell.chars().all(char::is_alphabetic);
    match &row.cells[..] {
        [first, second] if without_list_mark(first) != first && is_given_name(second) => true,
        cells => cells.first().is_some_and(|first| !is_full_name(first)),
    }
}

/// More than one word, beside its number in the list.
pub(super) fn is_full_name(cell: &str) -> bool {
    without_list_mark(cell).contains(' ')
}

fn is_mail_address(word: &str) -> bool {
    word.starts_with('<') && word.contains('@')
}

/// Takes off a bullet or a row number: `- `, `3.`, `3 - ` or `3 `.
pub(super) fn without_list_mark(entry: &str) -> &str {
    let unnumbered = text::without_numbering(entry);
    let is_mark = |c: char| c.is_ascii_digit() || "-–*•·".contains(c);
    if let Some((mark, rest)) = unnumbered.split_once(' ')
        && mark.chars().all(is_mark)
    {
        return rest.trim_start_matches(['-', '–', ' ']);
    }
    unnumbered.trim_start_matches(['•', '·'])
}

fn is_title(entry: &str) -> bool {
    static OPENINGS: WordList = WordList::new(&[
        "τμήμα",
        "τάξη",
        "κατάσταση",
        "λίστα",
        "κατάλογος",
        "σύνολο",
        "class",
        "list",
    ]);
    entry.contains(':')
        || as_class_title(entry).is_some_and(|title| title.contains(' '))
        || entry.starts_with('#')
        || entry
            .split_once(' ')
            .is_some_and(|(first, _)| OPENINGS.has(first))
}
