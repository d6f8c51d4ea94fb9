//! Whom a row of a class list or of results names.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::table::{Column, Layout, Row};
use crate::text::{self, WordList};
use crate::{Problem, limits};

/// Text that the file does not give is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Person {
    pub name: String,
    pub class: String,
    /// From the column `learner_id`: one of our ids, or the centre's own.
    pub id: String,
    pub email: String,
    pub particulars: Particulars,
}

/// What tells namesakes apart in any file. Stored as JSON: rename no field.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Particulars {
    pub register: String,
    pub father: String,
}

impl Particulars {
    pub fn is_empty(&self) -> bool {
        self.register.is_empty() && self.father.is_empty()
    }

    /// Whether they are two people's. A register number outweighs the spelling of a name.
    pub fn contradict(&self, other: &Particulars) -> bool {
        self.are_same_as(other) == Some(false)
    }

    /// None if they have nothing to compare.
    pub fn are_same_as(&self, other: &Particulars) -> Option<bool> {
        let (ours, theirs) = (self.comparable(), other.comparable());
        let compare =
            |one: &str, other: &str| (!one.is_empty() && !other.is_empty()).then(|| one == other);
        compare(&ours.register, &theirs.register).or(compare(&ours.father, &theirs.father))
    }

    /// Equal for two spellings of the same: a spreadsheet drops leading zeros, and a father's name
    /// stands in the nominative or the genitive.
    pub fn comparable(&self) -> Particulars {
        let father = text::fold(&self.father);
        let named = father.strip_prefix("του ").unwrap_or(&father);
        let stem = named.trim_end_matches(['σ', 'υ', 'ο', 'η', 'α', 'ι']);
        let register = text::word_key(&self.register);
        Particulars {
            register: register.trim_start_matches('0').to_owned(),
            father: text::word_key(if stem.is_empty() { named } else { stem }),
        }
    }
}

impl Person {
    pub(crate) const COLUMNS: [Column; 9] = [
        Column::Learner,
        Column::FirstName,
        Column::LastName,
        Column::Class,
        Column::Register,
        Column::Father,
        Column::LearnerId,
        Column::Email,
        Column::SchoolYear,
    ];

    /// The name may be empty.
    pub(crate) fn read(layout: &Layout, row: &Row) -> Result<Person, Problem> {
        let bounded = |column, limit| text::within(layout.cell(row, column).to_owned(), limit);
        let mut email = layout.cell(row, Column::Email).to_lowercase();
        if !email.contains('@') {
            email.clear();
        }
        let class = classes(layout, row).into_iter().next().unwrap_or_default();
        Ok(Person {
            name: text::within(layout.name(row), limits::NAME_CHARS)?,
            class: text::within(class, limits::NAME_CHARS)?,
            id: bounded(Column::LearnerId, limits::ID_CHARS)?,
            email,
            particulars: Particulars {
                register: bounded(Column::Register, limits::ID_CHARS)?,
                father: bounded(Column::Father, limits::NAME_CHARS)?,
            },
        })
    }
}

/// Moodle lists all of a learner's groups in one cell.
pub(crate) fn classes(layout: &Layout, row: &Row) -> Vec<String> {
    static LISTS: WordList =
        WordList::new(&["groups", "ομάδα", "ομάδες", "ομάδες χρηστών", "τμήματα"]);
    static NONE: WordList = WordList::new(&["no groups", "χωρίς ομάδες", "καμία ομάδα"]);
    let class = text::one_line(layout.cell(row, Column::Class));
    let may_be_list = class == "-" || class.contains(',') || class.starts_with(['N', 'Χ', 'Κ']);
    // The test above spares a large import the folding.
    if may_be_list && LISTS.has(&layout.title(Column::Class)) {
        let groups = class.split(',').map(text::one_line);
        return groups
            .filter(|group| group != "-" && !NONE.has(group))
            .collect();
    }
    vec![class_in_year(layout.cell(row, Column::SchoolYear), &class)]
}

/// Class 1 of the year Α is Α1.
pub(crate) fn class_in_year(year: &str, class: &str) -> String {
    if class.is_empty() || class.contains(char::is_alphabetic) {
        return class.to_owned();
    }
    text::one_line(&format!("{year}{class}"))
}
