//! The rows of a class list that are about the list: its class, its totals, its signatures.

use std::collections::HashSet;

use crate::person::class_in_year;
use crate::table::{Layout, Row};
use crate::text::{self, WordList, letter_place};

static CLASS: WordList = WordList::new(&["τμήμα", "class", "section", "group", "ομάδα"]);
static YEAR: WordList = WordList::new(&["τάξη", "τάξη εγγραφής"]);

/// The class that the headings so far give to the rows below them.
#[derive(Default)]
pub(super) struct ClassHeading {
    class: String,
    year: String,
    has_learners: bool,
    /// Whether `Τμήμα Α1` with no colon counts. Alone it is only the list's title.
    takes_titles: bool,
}

impl ClassHeading {
    pub fn look_ahead<'r>(&mut self, rows: impl Iterator<Item = &'r Row>) {
        let mut titles = rows.filter_map(class_title);
        let first = titles.next();
        self.takes_titles |= titles.any(|title| Some(title) != first);
    }

    /// Returns whether the row was such a heading.
    pub fn read(&mut self, row: &Row) -> bool {
        let title = class_title(row).filter(|_| self.takes_titles);
        let class = labelled(row, &CLASS).or(title);
        let year = labelled(row, &YEAR);
        if class.is_none() && year.is_none() {
            return false;
        }
        if std::mem::take(&mut self.has_learners) {
            self.class.clear();
        }
        if let Some(class) = class {
            self.class = text::one_line(class);
        }
        if let Some(year) = year {
            self.year = text::one_line(year);
        }
        true
    }

    pub fn class_of_next_learner(&mut self) -> String {
        self.has_learners = true;
        if self.class.is_empty() {
            return self.year.clone();
        }
        class_in_year(&self.year, &self.class)
    }
}

/// What follows one of the `labels`: after a colon, or in the next filled cell.
fn labelled<'r>(row: &'r Row, labels: &WordList) -> Option<&'r str> {
    let cells: Vec<&str> = row.filled_cells().collect();
    for (place, cell) in cells.iter().enumerate() {
        // Beside a lone label, its value may stand on either side.
        let next = match cells[..] {
            [before, _] if place == 1 => Some(before),
            _ => cells.get(place + 1).copied(),
        };
        match cell.split_once(':') {
            Some((label, "")) if labels.has(label) => {
                return next.filter(|next| !next.contains(':'));
            }
            Some((label, value)) if labels.has(label) => return Some(before_next_label(value)),
            None if place == 0 && cells.len() == 2 && labels.has(cell) => return next,
            _ => {}
        }
    }
    None
}

/// «Α1» in «Α1 Τάξη: Α».
fn before_next_label(value: &str) -> &str {
    let before = value
        .split_once(':')
        .and_then(|(open, _)| open.trim_end().rsplit_once(' '));
    match before {
        Some((own, _)) => own.split(" - ").next().unwrap_or(own),
        None => value,
    }
}

fn class_title(row: &Row) -> Option<&str> {
    let mut cells = row.filled_cells();
    let (only, None) = (cells.next()?, cells.next()) else {
        return None;
    };
    as_class_title(only)
}

/// «Τμήμα Α1», «Πρωινό τμήμα» or «Β2».
pub(super) fn as_class_title(cell: &str) -> Option<&str> {
    let title = cell.trim_end_matches(':');
    let is_title = match (title.split_once(' '), title.rsplit_once(' ')) {
        (Some((first, _)), Some((_, last))) => {
            CLASS.has(first) || YEAR.has(first) || CLASS.has(last)
        }
        _ => {
            let letters = title.trim_end_matches(|c: char| c.is_ascii_digit());
            letters.len() < title.len()
                && letters.chars().count() == 1
                && letter_place(letters).is_some()
        }
    };
    (is_title && !title.contains(':')).then_some(title)
}

/// The place of each class's title, in a row of nothing but two or more of them.
pub(super) fn classes_side_by_side(row: &Row) -> Option<Vec<(usize, &str)>> {
    let filled = row
        .cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty());
    let titles: Option<Vec<_>> = filled
        .map(|(place, cell)| Some((place, as_class_title(cell)?)))
        .collect();
    titles.filter(|titles| titles.len() > 1)
}

/// Whether the sheets are classes: each has a name of its own, and they are not the same people
/// month by month. Each comes with its learners.
pub(crate) fn sheets_are_classes(sheets: &[(&str, Vec<String>)]) -> bool {
    static UNNAMED: WordList = WordList::new(&["sheet", "φύλλο", "page", "σελίδα", "table"]);
    let is_named = |(name, people): &(&str, Vec<String>)| {
        !UNNAMED.has(name.trim_end_matches(|c: char| c.is_ascii_digit())) && !people.is_empty()
    };
    let people = sheets.iter().flat_map(|(_, people)| people);
    let distinct: HashSet<String> = people.clone().map(|name| text::name_key(name)).collect();
    let are_other_people = distinct.len() * 4 >= people.count() * 3;
    let are_class_titles = sheets
        .iter()
        .all(|(name, _)| as_class_title(name).is_some());
    sheets.len() > 1 && sheets.iter().all(is_named) && (are_other_people || are_class_titles)
}

/// Not a learner's row that has a remark such as «Ομάδα: κόκκινη» further along.
pub(super) fn may_be_heading(layout: &Layout, row: &Row) -> bool {
    let cells: Vec<&str> = row.filled_cells().collect();
    let begins_with_label = cells
        .first()
        .is_some_and(|first| first.contains(':') || CLASS.has(first));
    let name = layout.name(row);
    begins_with_label
        || name.is_empty()
        || cells.len() == 1
        || cells.len() == 2 && !name.contains(' ')
}

/// The names below it are those who sign.
pub(super) fn is_signature(row: &Row) -> bool {
    static SIGNERS: WordList = WordList::new(&[
        "ο διευθυντής",
        "η διευθύντρια",
        "ο εκπαιδευτής",
        "η εκπαιδεύτρια",
    ]);
    row.filled_cells().all(|cell| SIGNERS.has(cell))
}

/// What gradebooks write where a name would stand.
pub(crate) fn is_gradebook_row(layout: &Layout, row: &Row) -> bool {
    static HEADINGS: WordList = WordList::new(&[
        "points possible",
        "points",
        "max points",
        "maximum points",
        "maximum score",
        "max score",
        "out of",
        "date",
        "due date",
        "weight",
        "category",
        "muted",
        "manual posting",
        "average",
        "class average",
        "overall average",
        "group average",
        "median",
        "mean",
        "maximum",
        "minimum",
        "answer key",
        "correct",
        "correct answer",
        "σωστή απάντηση",
        "σωστές",
        "σωστές απαντήσεις",
        "ποσοστό",
        "αγόρια",
        "κορίτσια",
        "student, test",
        "test student",
        "βαθμοί",
        "μονάδες",
        "άριστα",
        "μέγιστος βαθμός",
        "μέγιστη βαθμολογία",
        "ημερομηνία",
        "μέσος όρος",
        "μέσος όρος τάξης",
        "μέσος όρος ομάδας",
        "γενικός μέσος όρος",
    ]);
    // Not Max, which is a name too.
    let is_heading = |first: &str| HEADINGS.has(first) || text::fold(first) == "μ.ο.";
    row.filled_cells().next().is_some_and(is_heading) || is_heading(&layout.name(row))
}
