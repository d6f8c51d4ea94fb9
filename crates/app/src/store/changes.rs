//! The recent changes at this PC. Each keeps what its edits replaced, and is undone by editing that
//! back, so an undo reaches other PCs as any edit does.

use cyclovet_ids::{ChangeId, LearnerId};
use rusqlite::{Row, params};
use serde_json::Value;

use super::columns::{json_at, to_json, unknown};
use super::edits::Field;
use super::joins::SHARED_BY_JOINED;
use super::{ChangeRowId, Db, new_id};
use crate::clock::Stamp;
use crate::error::{Fault, Result, Thing};

/// Of those made cell by cell in a grid, and as many of the others, which they must not push out.
const KEPT: i64 = 200;
const FORGET_THE_OLDEST: &str = "
    DELETE FROM changes WHERE id IN
      (SELECT id FROM
         (SELECT id, row_number() OVER (
            PARTITION BY deed ->> 'kind' IN ('marked', 'mark-withdrawn', 'presence-set')
            ORDER BY id DESC) AS place FROM changes)
       WHERE place > ?)";

pub(crate) struct NewChange<'a> {
    pub deed: Value,
    /// Those whom the deed names. It is forgotten if one of them is erased.
    pub learners: &'a [LearnerId],
    /// The name of an imported file.
    pub file: &'a str,
}

pub(crate) struct StoredChange {
    row: ChangeRowId,
    pub id: ChangeId,
    pub at: i64,
    pub deed: Value,
    pub learners: Vec<LearnerId>,
    pub file: String,
    pub undone: bool,
}

struct ChangeStep {
    subject: String,
    field: Field,
    before: String,
    after: String,
}

const CHANGES: &str = "SELECT id, uid, at, deed, learners, file, undone FROM changes";

/// Finds a later change that stands, and edited what change ?1 did. It may have edited it back.
const CHANGED_AGAIN: &str = "
    SELECT 1 FROM changes c CROSS JOIN change_steps later ON later.change = c.id
    CROSS JOIN change_steps s USING (subject, field)
    WHERE c.id > ?1 AND s.change = ?1 AND later.before != later.after";

fn read_change(row: &Row<'_>) -> rusqlite::Result<StoredChange> {
    Ok(StoredChange {
        row: row.get(0)?,
        id: row.get(1)?,
        at: row.get(2)?,
        deed: json_at(row, 3)?,
        learners: json_at(row, 4)?,
        file: row.get(5)?,
        undone: row.get(6)?,
    })
}

fn read_step(row: &Row<'_>) -> rusqlite::Result<ChangeStep> {
    let name = row.get_ref(1)?.as_str()?;
    Ok(ChangeStep {
        subject: row.get(0)?,
        field: Field::from_name(name).ok_or_else(|| unknown("change_steps.field", name))?,
        before: row.get(2)?,
        after: row.get(3)?,
    })
}

impl Db<'_> {
    /// Returns no id if `work` changed nothing.
    pub fn record<T>(
        self,
        change: &NewChange<'_>,
        work: impl FnOnce(Db<'_>) -> Result<T>,
    ) -> Result<(T, Option<ChangeId>)> {
        let id: ChangeId = new_id();
        let sql = "INSERT INTO changes (uid, at, deed, learners, file) VALUES (?, ?, ?, ?, ?)";
        let deed = to_json(&change.deed)?;
        let learners = to_json(change.learners)?;
        self.run(
            sql,
            params![id, Stamp::now().millis, deed, learners, change.file],
        )?;
        let row = ChangeRowId(self.0.last_insert_rowid());

        let value = work(Db(self.0, Some(row)))?;
        self.settle_answers()?;

        let sql = "SELECT 1 FROM change_steps WHERE change = ? AND before != after";
        if !self.exists(sql, [row])? {
            self.run("DELETE FROM changes WHERE id = ?", [row])?;
            return Ok((value, None));
        }
        self.run(FORGET_THE_OLDEST, [KEPT])?;
        Ok((value, Some(id)))
    }

    /// Something new has no edit, and notes as `before` the value that would take it away.
    pub(super) fn note_step(
        self,
        subject: &str,
        field: Field,
        before: &str,
        after: &str,
    ) -> Result<()> {
        let Some(change) = self.1 else {
            return Ok(());
        };
        let sql = "INSERT INTO change_steps VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET after = excluded.after";
        self.run(sql, params![change, subject, field.name(), before, after])
    }

    /// For edits that an undo must leave, such as the name of a new learner.
    pub fn unrecorded(self) -> Self {
        Db(self.0, None)
    }

    /// Newest first.
    pub fn changes(self) -> Result<Vec<StoredChange>> {
        self.all(&format!("{CHANGES} ORDER BY id DESC"), [], read_change)
    }

    pub fn change(self, change: &ChangeId) -> Result<StoredChange> {
        let found = self.one(&format!("{CHANGES} WHERE uid = ?"), [change], read_change)?;
        found.ok_or_else(|| Thing::Change.is_gone())
    }

    /// Refused if that would overwrite something that was changed since.
    pub fn undo(self, change: &StoredChange) -> Result<()> {
        if change.undone {
            return Err(Thing::Change.is_gone());
        }
        if self.exists(CHANGED_AGAIN, [change.row])? {
            return Err(Fault::ChangedSince.into());
        }
        let sql = "SELECT subject, field, before, after FROM change_steps WHERE change = ?";
        for step in self.all(sql, [change.row], read_step)? {
            self.undo_step(&step)?;
        }
        self.run("UPDATE changes SET undone = 1 WHERE id = ?", [change.row])?;
        self.run("DELETE FROM change_steps WHERE change = ?", [change.row])?;
        self.regroup_learners()
    }

    fn undo_step(self, step: &ChangeStep) -> Result<()> {
        let now = self.edited(&step.subject, step.field)?;
        if step.field.reads_alike(&now, &step.before) {
            return Ok(());
        }
        if !step.field.reads_alike(&now, &step.after) {
            // A join only keeps a comment safe. One that was written since stands.
            if step.field == Field::LearnerComment {
                return Ok(());
            }
            return Err(Fault::ChangedSince.into());
        }
        // The entry has been joined to another since, whose name and class it must not take over.
        let is_absorbed = "SELECT 1 FROM learners WHERE uid = ? AND person != id";
        if SHARED_BY_JOINED.contains(&step.field) && self.exists(is_absorbed, [&step.subject])? {
            return Err(Fault::ChangedSince.into());
        }
        if step.field == Field::CardVersion {
            return self.take_back_version(&step.subject.as_str().into(), &step.before);
        }
        self.edit(&step.subject, step.field, &step.before)
    }
}
