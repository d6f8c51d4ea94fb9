use chrono::NaiveDate;
use cyclovet_ids::{ClassId, LearnerId};
use rusqlite::params;

use super::{ClassRowId, Db, LearnerRowId};
use crate::clock::Stamp;
use crate::error::Result;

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

    /// Each day with each learner who was there.
    pub fn attendance(self, class: ClassRowId) -> Result<Vec<(NaiveDate, LearnerRowId)>> {
        let sql =
            "SELECT DISTINCT day, person FROM attendance a JOIN learners l ON l.id = a.learner
                   WHERE a.class = ?";
        let rows = self.all(sql, [class], |row| {
            let day = row.get_ref(0)?.as_str()?.parse().ok();
            Ok(day.zip(Some(row.get(1)?)))
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// Each day with the name of the class.
    pub fn days_present(self, learner: LearnerRowId) -> Result<Vec<(String, String)>> {
        let sql =
            "SELECT DISTINCT day, c.name FROM attendance a JOIN learners l ON l.id = a.learner
                   JOIN classes c ON c.id = a.class WHERE l.person = ? ORDER BY day";
        self.all(sql, [learner], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
