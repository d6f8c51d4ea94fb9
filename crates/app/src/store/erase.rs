//! An erased learner's id stays, as the record that keeps them erased. Everything else goes.

use cyclovet_ids::LearnerId;
use rusqlite::params;

use super::edits::Field;
use super::striking::{stems, stems_to_strike, strike};
use super::{Db, Learner};
use crate::error::Result;

pub(crate) struct StruckComment {
    /// With the comment as it is.
    pub learner: Learner,
    pub after: String,
}

/// A place that holds comments.
struct Comments {
    /// Gives each one's id, the name of its learner, and its text.
    select: &'static str,
    update: &'static str,
}

const COMMENTS: [Comments; 4] = [
    Comments {
        select: "SELECT m.uid, p.name, m.note FROM marks m JOIN learners l ON l.id = m.learner
                 JOIN learners p ON p.id = l.person WHERE m.note != '' AND NOT l.erased",
        update: "UPDATE marks SET note = ?2 WHERE uid = ?1",
    },
    Comments {
        select: "SELECT l.uid, p.name, e.value FROM edits e JOIN learners l ON l.uid = e.subject
                 JOIN learners p ON p.id = l.person
                 WHERE e.field = 'learner.comment' AND NOT l.erased",
        update: "UPDATE edits SET value = ?2 WHERE subject = ?1 AND field = 'learner.comment'",
    },
    Comments {
        select: "SELECT uid, name, comment FROM learners WHERE comment != '' AND NOT erased",
        update: "UPDATE learners SET comment = ?2 WHERE uid = ?1",
    },
    Comments {
        select:
            "SELECT l.uid, p.name, s.before FROM change_steps s JOIN learners l ON l.uid = s.subject
                 JOIN learners p ON p.id = l.person WHERE s.field = 'learner.comment'",
        update: "UPDATE change_steps SET before = ?2 WHERE subject = ?1 AND field = 'learner.comment'",
    },
];

impl Db<'_> {
    pub fn erased_ids(self) -> Result<Vec<LearnerId>> {
        let sql = "SELECT subject FROM edits WHERE field = 'learner.erased'
                   UNION SELECT uid FROM learners WHERE erased";
        self.values(sql, [])
    }

    pub fn is_erased(self, learner: &LearnerId) -> Result<bool> {
        let sql = "SELECT 1 FROM edits WHERE subject = ?1 AND field = 'learner.erased'
                   UNION SELECT 1 FROM learners WHERE uid = ?1 AND erased";
        self.exists(sql, [learner])
    }

    pub fn has_reassigned_erasures(self) -> Result<bool> {
        let sql = "SELECT 1 FROM edits e JOIN learners l ON l.uid = e.value
                   WHERE e.field = 'answer.learner' AND l.erased";
        self.exists(sql, [])
    }

    /// Also for ids that this file has never seen. Returns whether anything was removed.
    pub fn erase(self, entries: &[LearnerId]) -> Result<bool> {
        for entry in entries {
            let sql = "INSERT OR IGNORE INTO edits VALUES (?, 'learner.erased', 1, '1')";
            self.run(sql, [entry])?;
        }
        self.purge_erased()
    }

    pub(super) fn purge_erased(self) -> Result<bool> {
        let every_entry = "
            UPDATE learners SET erased = 1 WHERE NOT erased AND person IN
                (SELECT person FROM learners l
                 JOIN edits e ON e.subject = l.uid AND e.field = 'learner.erased')";
        self.run(every_entry, [])?;
        let names = "SELECT e.value FROM learners l
                     JOIN edits e ON e.subject = l.uid AND e.field = 'learner.name' WHERE l.erased";
        let names: Vec<String> = self.values(names, [])?;
        if !names.is_empty() {
            self.strike_from_comments(&names)?;
            // A file may be called after them.
            self.run("UPDATE changes SET file = ''", [])?;
        }
        self.keep_traces_of_lent_answers()?;
        let before = self.0.total_changes();
        self.0.execute_batch(include_str!("erase.sql"))?;
        Ok(self.0.total_changes() > before)
    }

    /// The comments on others that erasing this learner changes, or that may go on naming them.
    pub fn comments_naming(self, learner: &Learner) -> Result<Vec<StruckComment>> {
        let mut names = self.edits_of_learner(learner.row, Field::LearnerName)?;
        names.push(learner.name.clone());
        let erased = stems_to_strike(&names);
        let mut found = Vec::new();
        for other in self.learners(None)? {
            let stems = &erased - &stems(&other.name);
            if other.row != learner.row && !stems.is_disjoint(&self::stems(&other.comment)) {
                found.push(StruckComment {
                    after: strike(&other.comment, &stems),
                    learner: other,
                });
            }
        }
        Ok(found)
    }

    /// This is no edit: every PC does the same on learning of the erasure, and a later comment must
    /// still win.
    fn strike_from_comments(self, names: &[String]) -> Result<()> {
        let erased = stems_to_strike(names);
        for Comments { select, update } in COMMENTS {
            let comments: Vec<(String, String, String)> = self.all(select, [], |row| {
                Ok((row.get(0)?, row.get(1)?, row.get(2)?))
            })?;
            for (id, name, comment) in comments {
                let struck = strike(&comment, &(&erased - &stems(&name)));
                if struck != comment {
                    self.run(update, params![id, struck])?;
                }
            }
        }
        self.regroup_learners()
    }
}
