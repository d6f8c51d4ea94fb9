//! Which import brought which answer. Undoing one takes nothing from another PC that imported the
//! same file, or that holds the answers' originals.

use cyclovet_ids::{AnswerId, ImportId};
use rusqlite::params;

use super::edits::{Field, flag};
use super::{Db, Learner, NewAnswer, VersionRowId, new_id};
use crate::error::Result;

/// What is stored under the id of a row of results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Imported {
    Never,
    Already,
    /// By an import that was undone.
    Undone,
}

/// How an answer on paper reached this PC.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PaperWay {
    Keyed,
    Imported,
}

impl Db<'_> {
    pub(super) fn imported(self, answer: &AnswerId) -> Result<Imported> {
        let sql = "SELECT voided = 3 FROM answers WHERE uid = ?";
        Ok(match self.value(sql, [answer])? {
            None => Imported::Never,
            Some(false) => Imported::Already,
            Some(true) => Imported::Undone,
        })
    }

    /// The time of an imported answer that says all that this one says, on another day.
    pub fn time_of_twin(self, answer: &NewAnswer<'_>) -> Result<Option<i64>> {
        let sql = "SELECT at FROM answers
                   WHERE person = ? AND version = ? AND option IS ? AND chosen IS ? AND correct = ?
                     AND at != ? AND asked IS NULL AND NOT voided";
        let values = params![
            answer.learner.row,
            answer.version,
            answer.option,
            answer.chosen,
            answer.correct,
            answer.at.millis,
        ];
        self.value(sql, values)
    }

    /// Whether that answer has this time and, if one is given, was first marked so.
    pub fn is_stored_as(self, answer: &AnswerId, at: i64, correct: Option<bool>) -> Result<bool> {
        let sql = "SELECT 1 FROM answers
                   WHERE uid = ? AND at = ? AND correct = coalesce(?, correct)";
        self.exists(sql, params![answer, at, correct])
    }

    /// Whether that place on the learner's paper counts already, having come in that way. Paper bears
    /// the time of its card or its round, which an export gives to the second.
    pub fn has_paper_answer(
        self,
        learner: &Learner,
        version: VersionRowId,
        at: i64,
        way: PaperWay,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM answers a JOIN card_versions v ON v.id = a.version
                   WHERE person = ?1 AND at BETWEEN ?2 AND ?2 + 999 AND NOT voided
                     AND (asked IS NULL) = ?4 AND millis IS NULL
                     AND card = (SELECT card FROM card_versions WHERE id = ?3)";
        let second = at - at % 1000;
        self.exists(
            sql,
            params![learner.row, second, version, way == PaperWay::Imported],
        )
    }

    /// Makes one import of the answers after row `since`, and of those that were brought `again`.
    pub fn add_import(self, since: i64, again: &[AnswerId]) -> Result<()> {
        let id: ImportId = new_id();
        self.run("INSERT INTO imports (uid) VALUES (?)", [&id])?;
        let row = self.0.last_insert_rowid();
        let sql = "INSERT INTO imported_answers SELECT id, ? FROM answers WHERE id > ?";
        self.run(sql, [row, since])?;
        for answer in again {
            let sql =
                "INSERT OR IGNORE INTO imported_answers SELECT id, ? FROM answers WHERE uid = ?";
            self.run(sql, params![row, answer])?;
        }
        self.note_step(id.as_str(), Field::ImportUndone, flag(true), "")
    }

    pub(super) fn show_import(self, import: &str, is_undone: bool) -> Result<()> {
        let sql = "UPDATE imports SET undone = ?2 WHERE uid = ?1";
        self.run(sql, params![import, is_undone])?;
        let sql = "UPDATE answers SET voided = 2 WHERE voided IN (0, 3) AND id IN
                   (SELECT answer FROM imported_answers
                    WHERE import = (SELECT id FROM imports WHERE uid = ?))";
        self.run(sql, [import])
    }
}
