use super::Column;
use crate::text::WordList;

static TOTALS: WordList = WordList::new(&["total", "totals", "σύνολο", "σύνολα"]);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// A row that holds only its number, a ruled line or a total.
    pub(super) fn is_filler(&self) -> bool {
        let mut written = self.filled_cells().filter(|cell| !is_ruled_line(cell));
        let Some(first) = written.next() else {
            return true;
        };
        if is_total(first) {
            return written.all(|cell| !cell.contains(char::is_alphabetic));
        }
        is_row_number(first) && written.next().is_none()
    }

    /// Bare numbers and letters name option columns, but only beside a title that is a word.
    pub(crate) fn known_titles(&self) -> usize {
        let columns = Column::from_titles(&self.cells);
        let known: Vec<Column> = columns.into_iter().flatten().collect();
        if known.iter().all(|column| column.is_option()) {
            0
        } else {
            known.len()
        }
    }

    /// Without bare numbers and letters, which a row of options has too.
    pub(super) fn worded_titles(&self) -> usize {
        let worded = self.filled_cells().filter(|cell| cell.chars().count() > 1);
        worded.filter_map(Column::from_title).count()
    }

    /// Each new cell comes from the place that `sources` gives for it, or is empty.
    pub(super) fn reordered(&self, sources: &[Option<usize>]) -> Row {
        let cell_from = |source: &Option<usize>| {
            let cell = source.and_then(|place| self.cells.get(place));
            cell.cloned().unwrap_or_default()
        };
        Row {
            line: self.line,
            cells: sources.iter().map(cell_from).collect(),
        }
    }
}

fn is_ruled_line(cell: &str) -> bool {
    cell.chars().all(|c| "-=_*: ".contains(c))
}

fn is_total(cell: &str) -> bool {
    cell.starts_with(['T', 't', 'Σ', 'σ']) && TOTALS.has(cell)
}

fn is_row_number(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok()
}
