//! An erased learner's id stays, as the record that keeps them erased. Everything else goes.

use std::collections::HashSet;

use cyclovet_formats::text::fold;
use rusqlite::Connection;

use super::Db;
use crate::{Error, Result};

/// The two places that hold a comment: how to read each with its learner's uid and name, and how to write it.
const COMMENTS: [(&str, &str); 2] = [
    (
        "SELECT l.uid, p.name, e.value FROM edits e JOIN learners l ON l.uid = e.subject
         JOIN learners p ON p.id = l.person WHERE e.field = 'learner.comment' AND NOT l.erased",
        "UPDATE edits SET value = ?2 WHERE subject = ?1 AND field = 'learner.comment'",
    ),
    (
        "SELECT uid, name, comment FROM learners WHERE comment != '' AND NOT erased",
        "UPDATE learners SET comment = ?2 WHERE uid = ?1",
    ),
];

impl Db<'_> {
    pub fn erased_uids(self) -> Result<Vec<String>> {
        let sql = "SELECT subject FROM edits WHERE field = 'learner.erased' UNION SELECT uid FROM learners WHERE erased";
        self.all(sql, [], |row| row.get(0))
    }

    pub fn is_erased(self, uid: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM edits WHERE subject = ?1 AND field = 'learner.erased' UNION SELECT 1 FROM learners WHERE uid = ?1 AND erased";
        Ok(self.number(sql, [uid])? == 1)
    }

    pub fn has_reassigned_erasures(self) -> Result<bool> {
        let sql = "SELECT 1 FROM edits e JOIN learners l ON l.uid = e.value WHERE e.field = 'answer.learner' AND l.erased";
        Ok(self.number(sql, [])? == 1)
    }

    /// Also for ids that this file has never seen. Returns whether anything was removed.
    pub fn erase(self, uids: &[String]) -> Result<bool> {
        for uid in uids {
            self.run(
                "INSERT OR IGNORE INTO edits VALUES (?, 'learner.erased', 1, '1')",
                [uid],
            )?;
        }
        self.purge_erased()
    }

    pub(super) fn purge_erased(self) -> Result<bool> {
        self.run(
            "UPDATE learners SET erased = 1 WHERE NOT erased AND person IN
             (SELECT person FROM learners l JOIN edits e ON e.subject = l.uid AND e.field = 'learner.erased')",
            [],
        )?;
        let sql = "SELECT e.value FROM learners l JOIN edits e ON e.subject = l.uid AND e.field = 'learner.name'
                   WHERE l.erased";
        let names: Vec<String> = self.all(sql, [], |row| row.get(0))?;
        self.strike_from_comments(&names)?;
        let before = self.0.total_changes();
        self.0.execute_batch(
            "DELETE FROM answers WHERE person IN (SELECT id FROM learners WHERE erased);
             DELETE FROM attendance WHERE learner IN (SELECT id FROM learners WHERE erased);
             DELETE FROM phones WHERE learner IN (SELECT uid FROM learners WHERE erased);
             DELETE FROM edits WHERE field != 'learner.erased' AND subject IN (SELECT uid FROM learners WHERE erased);
             UPDATE learners SET name = '', comment = '' WHERE erased AND (name != '' OR comment != '');",
        )?;
        Ok(self.0.total_changes() > before)
    }

    /// This is no edit: every PC does the same on learning of the erasure, and a later comment must still win.
    fn strike_from_comments(self, names: &[String]) -> Result<()> {
        let parts = |name: &str| -> HashSet<String> {
            name.split(|c: char| !c.is_alphanumeric())
                .map(stem)
                .collect()
        };
        let erased: HashSet<String> = names
            .iter()
            .flat_map(|name| parts(name))
            .filter(|part| part.chars().count() > 2)
            .collect();
        if erased.is_empty() {
            return Ok(());
        }
        for (select, update) in COMMENTS {
            let comments: Vec<(String, String, String)> = self.all(select, [], |row| {
                Ok((row.get(0)?, row.get(1)?, row.get(2)?))
            })?;
            for (uid, name, comment) in comments {
                let own = parts(&name);
                let strike = |piece: &str| {
                    let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
                    let is_theirs = erased.contains(&stem(word)) && !own.contains(&stem(word));
                    if is_theirs {
                        format!("…{}", &piece[word.len()..])
                    } else {
                        piece.to_owned()
                    }
                };
                let struck: String = comment
                    .split_inclusive(|c: char| !c.is_alphanumeric())
                    .map(strike)
                    .collect();
                if struck != comment {
                    self.run(update, [&uid, &struck])?;
                }
            }
        }
        self.regroup_people()
    }
}

/// Greek names decline: Νίκος, του Νίκου, τον Νίκο.
fn stem(word: &str) -> String {
    let folded = fold(word);
    let unsigned = folded.trim_end_matches('σ');
    unsigned
        .strip_suffix("ου")
        .map_or_else(|| unsigned.to_owned(), |root| format!("{root}ο"))
}

/// Rewrites the file and empties its write-ahead log, so that no deleted text lingers in either.
pub(super) fn scrub(connection: &Connection) -> Result<()> {
    connection.execute_batch("VACUUM")?;
    let blocked: bool =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if blocked { Err(Error::Busy) } else { Ok(()) }
}
