//! Cards that learners have seen without answering them. Such a card is no longer new.

use super::{Class, Db, LearnerRowId, VersionRowId};
use crate::error::Result;

pub(crate) struct Sighting {
    pub learner: LearnerRowId,
    pub version: VersionRowId,
    /// Every answer to that showing of the card was given by then.
    pub until: i64,
}

/// On the projector in a game, on the projector in a teaching round, and on a revision sheet.
const SIGHTINGS: &str = "
    SELECT l.person, shown.version, shown.until
    FROM (SELECT game, version, max(at) AS until FROM answers
          WHERE class = ?1 AND drawn IS NOT NULL GROUP BY drawn) shown
    JOIN phases p USING (game) JOIN lesson_members m USING (lesson)
    JOIN learners l ON l.id = m.learner
    UNION ALL
    SELECT l.person, i.version,
           coalesce((SELECT max(at) FROM answers WHERE round = r.id), r.started_at)
    FROM rounds r JOIN round_items i ON i.round = r.id JOIN learners l ON l.id = i.learner
    WHERE r.class = ?1
      AND (r.policy = 'sheet' OR (r.policy = 'teach' AND i.position * 2 < r.step))";

impl Db<'_> {
    pub fn sightings(self, class: &Class) -> Result<Vec<Sighting>> {
        self.all(SIGHTINGS, [class.row], |row| {
            Ok(Sighting {
                learner: row.get(0)?,
                version: row.get(1)?,
                until: row.get(2)?,
            })
        })
    }
}
