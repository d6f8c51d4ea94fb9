use chrono::NaiveDate;
use cyclovet_ids::{ClassId, LearnerId};
use rusqlite::params;

use super::learners::IS_LISTED;
use super::{Class, ClassRowId, Db, LearnerRowId};
use crate::clock::{Stamp, day_of};
use crate::error::Result;
use crate::mode::Mode;

impl Db<'_> {
    pub fn mark_present(self, class: &ClassId, day: NaiveDate, learner: &LearnerId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO attendance
                   SELECT c.id, ?2, l.id FROM classes c, learners l
                   WHERE c.uid = ?1 AND l.uid = ?3 AND NOT l.erased";
        self.run(sql, params![class, day.to_string(), learner])
    }

    /// A resumed game takes last time's players to be here, until one who has not answered that day
    /// is ticked off.
    pub fn unmark_unless_answered(
        self,
        class: &ClassId,
        day: NaiveDate,
        learner: &LearnerId,
    ) -> Result<()> {
        let sql = "
            DELETE FROM attendance
            WHERE class = (SELECT id FROM classes WHERE uid = ?) AND day = ? AND learner =
                (SELECT id FROM learners l WHERE uid = ?
                 AND NOT EXISTS (SELECT 1 FROM answers WHERE person = l.person AND at >= ?))";
        let since = Stamp::start_of(day).millis;
        self.run(sql, params![class, day.to_string(), learner, since])
    }

    /// Each day on which the learner was ticked for a game, with the game's class.
    pub fn days_ticked(self, learner: LearnerRowId) -> Result<Vec<(NaiveDate, ClassRowId)>> {
        let sql = "SELECT day, class FROM attendance
                   WHERE learner IN (SELECT id FROM learners WHERE person = ?)";
        let rows = self.all(sql, [learner], |row| {
            let day = row.get_ref(0)?.as_str()?.parse().ok();
            Ok(day.zip(Some(row.get(1)?)))
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// Each day on which the learner answered under supervision, with the class of that lesson.
    pub fn days_answered(self, learner: LearnerRowId) -> Result<Vec<(NaiveDate, ClassRowId)>> {
        // No quarter of an hour lies in two days, in any time zone.
        let sql = "SELECT DISTINCT a.at - a.at % 900000, coalesce(r.class, a.class)
                   FROM answers a LEFT JOIN rounds r ON r.id = a.round
                   WHERE a.person = ? AND NOT a.voided AND a.counts_as != ?";
        self.all(sql, params![learner, Mode::Practice], |row| {
            Ok((day_of(row.get(0)?), row.get(1)?))
        })
    }

    /// All who are in the class, have left it, or came to one of its lessons.
    pub fn ever_in_class(self, class: &Class) -> Result<Vec<LearnerRowId>> {
        let sql = format!(
            "SELECT id FROM learners l WHERE id IN (
                 SELECT id FROM learners WHERE class = ?1
                 UNION SELECT person FROM answers WHERE class = ?1
                 UNION SELECT person FROM attendance a JOIN learners e ON e.id = a.learner
                       WHERE a.class = ?1
                 UNION SELECT person FROM attendance_corrections a JOIN learners e ON e.id = a.learner
                   WHERE a.class = ?1 AND presence != ''
                 UNION SELECT person FROM edits JOIN learners ON uid = subject
                       WHERE field = 'learner.moves' AND instr(value, ?2))
             AND {IS_LISTED}"
        );
        self.values(&sql, params![class.row, class.id])
    }
}
