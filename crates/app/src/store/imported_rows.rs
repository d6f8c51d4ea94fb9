//! Writing imported answers. `add_import` does the rest for all of them at once.

use std::sync::LazyLock;

use cyclovet_ids::AnswerId;
use rusqlite::{ToSql, params_from_iter};

use super::{ClassRowId, Db, LearnerRowId, NewAnswer, VersionRowId};
use crate::clock::Stamp;
use crate::error::Result;
use crate::mode::Mode;

pub(super) const ROWS_AT_A_TIME: usize = 50;

const INTO_ANSWERS: &str = "
    INTO answers (uid, learner, class, version, option, chosen, correct, mode, at, millis,
                  utc_offset, person, marked, counts_as)";
const ONE_ROW: &str = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

static INSERT_ONE: LazyLock<String> =
    LazyLock::new(|| format!("INSERT {INTO_ANSWERS} VALUES {ONE_ROW} ON CONFLICT DO NOTHING"));
/// A failure ends the whole import, so `OR FAIL` spares SQLite a way back for each statement.
static INSERT_MANY: LazyLock<String> = LazyLock::new(|| {
    let rows = [ONE_ROW; ROWS_AT_A_TIME].join(", ");
    format!("INSERT OR FAIL {INTO_ANSWERS} VALUES {rows}")
});

pub(super) struct ImportedRow {
    id: AnswerId,
    learner: LearnerRowId,
    class: ClassRowId,
    version: VersionRowId,
    option: Option<u8>,
    chosen: Option<String>,
    correct: bool,
    mode: Mode,
    at: Stamp,
    millis: Option<u32>,
}

impl ImportedRow {
    pub fn of(answer: &NewAnswer<'_>) -> ImportedRow {
        ImportedRow {
            id: answer.id.clone(),
            learner: answer.learner.row,
            class: answer.class,
            version: answer.version,
            option: answer.option,
            chosen: answer.chosen.map(str::to_owned),
            correct: answer.correct,
            mode: answer.mode,
            at: answer.at,
            millis: answer.millis,
        }
    }

    /// What must be alike for it to count again after an undo.
    fn what_it_says(&self) -> [&dyn ToSql; 10] {
        [
            &self.id,
            &self.learner,
            &self.class,
            &self.version,
            &self.option,
            &self.chosen,
            &self.correct,
            &self.mode,
            &self.at.millis,
            &self.millis,
        ]
    }

    /// In the order of `INTO_ANSWERS`.
    fn values(&self) -> impl Iterator<Item = &dyn ToSql> {
        let rest: [&dyn ToSql; 4] = [
            &self.at.offset_minutes,
            &self.learner,
            &self.correct,
            &self.mode,
        ];
        self.what_it_says().into_iter().chain(rest)
    }
}

impl Db<'_> {
    /// Returns whether its id was free.
    pub(super) fn insert_imported(self, row: &ImportedRow) -> Result<bool> {
        self.run(&INSERT_ONE, params_from_iter(row.values()))?;
        Ok(self.0.changes() > 0)
    }

    /// Their ids are known to be free.
    pub(super) fn insert_all_imported(self, rows: &[ImportedRow]) -> Result<()> {
        if rows.len() == ROWS_AT_A_TIME {
            let values = rows.iter().flat_map(ImportedRow::values);
            return self.run(&INSERT_MANY, params_from_iter(values));
        }
        for row in rows {
            self.insert_imported(row)?;
        }
        Ok(())
    }

    /// For an answer whose import was undone. Returns whether it says what this one says, and so
    /// counts again.
    pub fn bring_back_if_alike(self, answer: &NewAnswer<'_>) -> Result<bool> {
        let sql = "UPDATE answers SET voided = 0
                   WHERE uid = ? AND person = ? AND class = ? AND version = ? AND option IS ?
                     AND chosen IS ? AND correct = ? AND mode = ? AND at = ? AND millis IS ?";
        self.run(sql, ImportedRow::of(answer).what_it_says())?;
        Ok(self.0.changes() > 0)
    }
}
