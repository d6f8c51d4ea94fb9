//! The id of a row of results. It is the same for the same row, in any import and on any PC.

use std::hash::BuildHasher;

use cyclovet_formats::results::ResultRow;
use cyclovet_formats::text::fold;
use cyclovet_ids::AnswerId;
use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use crate::clock::{DAY_MILLIS, Stamp};
use crate::store::{GIVEN_ID_END, derived_id};

/// As far as the row alone tells.
pub(super) enum RowId {
    Given(AnswerId),
    /// A paper game may give one card twice on one day, so identical rows are numbered.
    Derived {
        content: String,
        first: AnswerId,
        day: i64,
    },
}

impl RowId {
    /// `who` is the learner as any spelling of their name gives it.
    pub fn of(row: &ResultRow, who: &str, at: Stamp) -> RowId {
        if let Ok(ours) = Uuid::try_parse(&row.answer_id) {
            return RowId::Given(ours.to_string().into());
        }
        let second = (at.millis / 1000).to_string();
        // Another file, or another PC, may use an id such as `1` for another answer.
        if !row.answer_id.is_empty() {
            let derived: String = derived_id(&[who, &second, &row.card]);
            return RowId::Given(format!("{}{GIVEN_ID_END}{derived}", row.answer_id).into());
        }
        let correct = if row.correct { "true" } else { "false" };
        let content = [who, &second, &row.card, &fold(&row.first_class), correct].join("\n");
        RowId::Derived {
            first: numbered(&content, 1),
            content,
            day: at.millis / DAY_MILLIS,
        }
    }
}

fn numbered(content: &str, number: u32) -> AnswerId {
    derived_id(&["answer", content, &number.to_string()])
}

/// How often each identical row has come. It folds each id into 64 bits, which spares a large file
/// tens of megabytes; two rows that folded alike would still both come in.
#[derive(Default)]
pub(super) struct Repeats {
    /// By day, since a small set stays in the processor's cache.
    seen: HashMap<i64, HashSet<u64>>,
    counts: HashMap<AnswerId, u32>,
}

impl Repeats {
    pub fn id_of(&mut self, row: &RowId) -> AnswerId {
        let (content, first, day) = match row {
            RowId::Given(id) => return id.clone(),
            RowId::Derived {
                content,
                first,
                day,
            } => (content, first, *day),
        };
        let folded = FixedState::default().hash_one(first.as_str());
        if self.seen.entry(day).or_default().insert(folded) {
            return first.clone();
        }
        let count = self.counts.entry(first.clone()).or_insert(1);
        *count += 1;
        numbered(content, *count)
    }
}
