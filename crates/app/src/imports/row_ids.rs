//! The id of a row of results. It is the same for the same row, in any import and on any PC.

use std::collections::{HashMap, HashSet};

use cyclovet_formats::results::ResultRow;
use cyclovet_formats::text::fold;
use cyclovet_ids::AnswerId;
use uuid::Uuid;

use crate::clock::Stamp;
use crate::store::{GIVEN_ID_END, derived_id};

/// As far as the row alone tells.
pub(super) enum RowId {
    Given(AnswerId),
    /// A paper game may give one card twice on one day, so identical rows are numbered.
    Derived {
        content: String,
        first: AnswerId,
    },
}

impl RowId {
    /// `who` is the learner as any spelling of their name gives it.
    pub fn of(row: &ResultRow, who: &str, at: Stamp) -> RowId {
        if let Ok(ours) = Uuid::try_parse(&row.answer_id) {
            return RowId::Given(ours.to_string().into());
        }
        let content = format!("{who}\n{}\n{}", at.millis / 1000, row.card);
        // Another file, or another PC, may use an id such as `1` for another answer.
        if !row.answer_id.is_empty() {
            let derived: String = derived_id(&[&content]);
            return RowId::Given(format!("{}{GIVEN_ID_END}{derived}", row.answer_id).into());
        }
        let content = format!("{content}\n{}\n{}", fold(&row.first_class), row.correct);
        let first = numbered(&content, 1);
        RowId::Derived { content, first }
    }
}

fn numbered(content: &str, number: u32) -> AnswerId {
    derived_id(&["answer", content, &number.to_string()])
}

/// How often each identical row has come. It folds each id into 64 bits, which spares a large file
/// tens of megabytes; two rows that folded alike would still both come in.
#[derive(Default)]
pub(super) struct Repeats {
    seen: HashSet<u64>,
    counts: HashMap<AnswerId, u32>,
}

impl Repeats {
    pub fn id_of(&mut self, row: &RowId) -> AnswerId {
        let (content, first) = match row {
            RowId::Given(id) => return id.clone(),
            RowId::Derived { content, first } => (content, first),
        };
        let (high, low) = Uuid::try_parse(first.as_str())
            .unwrap_or_default()
            .as_u64_pair();
        if self.seen.insert(high ^ low) {
            return first.clone();
        }
        let count = self.counts.entry(first.clone()).or_insert(1);
        *count += 1;
        numbered(content, *count)
    }
}
