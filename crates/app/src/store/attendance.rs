use chrono::NaiveDate;
use rusqlite::params;

use super::Db;
use crate::Result;

impl Db<'_> {
    pub fn mark_present(self, class: &str, day: NaiveDate, learner: &str) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO attendance
             SELECT c.id, ?2, l.id FROM classes c, learners l WHERE c.uid = ?1 AND l.uid = ?3 AND NOT l.erased",
            params![class, day.to_string(), learner],
        )?;
        Ok(())
    }

    /// A resumed game takes last time's players to be here, until one who has not answered is ticked off.
    pub fn unmark_unless_answered(
        self,
        class: &str,
        day: NaiveDate,
        learner: &str,
        since: i64,
    ) -> Result<()> {
        let sql = "DELETE FROM attendance WHERE class = (SELECT id FROM classes WHERE uid = ?) AND day = ? AND learner =
                   (SELECT id FROM learners l WHERE uid = ? AND NOT EXISTS (SELECT 1 FROM answers WHERE person = l.person AND at >= ?))";
        self.run(sql, params![class, day.to_string(), learner, since])
            .map(drop)
    }

    /// Each day with each person who was there.
    pub fn attendance(self, class: i64) -> Result<Vec<(NaiveDate, i64)>> {
        let sql = "SELECT DISTINCT day, person FROM attendance a JOIN learners l ON l.id = a.learner WHERE a.class = ?";
        let rows = self.all(sql, [class], |row| {
            Ok((row.get_ref(0)?.as_str()?.parse().ok(), row.get(1)?))
        })?;
        Ok(rows
            .into_iter()
            .filter_map(|(day, person)| Some((day?, person)))
            .collect())
    }

    /// Each day with the name of the class.
    pub fn days_present(self, person: i64) -> Result<Vec<(String, String)>> {
        let sql =
            "SELECT DISTINCT day, c.name FROM attendance a JOIN learners l ON l.id = a.learner
                   JOIN classes c ON c.id = a.class WHERE l.person = ? ORDER BY day";
        self.all(sql, [person], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
