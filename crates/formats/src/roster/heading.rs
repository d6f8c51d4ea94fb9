//! The rows of a class list that are about the list: its class, its totals, its signatures.

use crate::person::class_in_year;
use crate::table::Row;
use crate::text::{self, WordList};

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
        let next = cells.get(place + 1).copied();
        match cell.split_once(':') {
            Some((label, "")) if labels.has(label) => {
                return next.filter(|next| !next.contains(':'));
            }
            Some((label, value)) if labels.has(label) => return Some(value),
            None if place == 0 && cells.len() == 2 && labels.has(cell) => return next,
            _ => {}
        }
    }
    None
}

fn class_title(row: &Row) -> Option<&str> {
    let mut cells = row.filled_cells();
    let (only, None) = (cells.next()?, cells.next()) else {
        return None;
    };
    let title = only.trim_end_matches(':');
    let (first, _) = title.split_once(' ')?;
    let is_title = !title.contains(':') && (CLASS.has(first) || YEAR.has(first));
    is_title.then_some(title)
}

/// What gradebooks write where a name would stand.
pub(crate) fn is_gradebook_row(row: &Row) -> bool {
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
    row.filled_cells()
        .next()
        .is_some_and(|first| HEADINGS.has(first))
}
