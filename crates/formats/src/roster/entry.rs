//! The learner in one row of a class list.

use super::Entry;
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
    let is_split = layout.columns.len() == 1 && layout.has_name() && !is_full_name(&row.cells[0]);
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
        || entry.starts_with('#')
        || entry
            .split_once(' ')
            .is_some_and(|(first, _)| OPENINGS.has(first))
}
