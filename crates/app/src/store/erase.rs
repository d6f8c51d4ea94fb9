//! An erased learner's id stays, as the record that keeps them erased. Everything else goes.

use std::collections::HashSet;

use cyclovet_formats::text::fold;
use cyclovet_ids::LearnerId;
use rusqlite::{Connection, params};

use super::Db;
use crate::error::{Fault, Result};

/// A place that holds comments.
struct Comments {
    /// Gives each one's learner, that learner's name, and its text.
    select: &'static str,
    update: &'static str,
}

const COMMENTS: [Comments; 2] = [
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
];
/// Shorter parts of a name are initials, or everyday words.
const SHORTEST_STRUCK: usize = 3;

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
        self.strike_from_comments(&self.values(names, [])?)?;
        let before = self.0.total_changes();
        self.0.execute_batch(include_str!("erase.sql"))?;
        Ok(self.0.total_changes() > before)
    }

    /// This is no edit: every PC does the same on learning of the erasure, and a later comment must
    /// still win.
    fn strike_from_comments(self, names: &[String]) -> Result<()> {
        let mut erased: HashSet<String> = names.iter().flat_map(|name| stems(name)).collect();
        erased.retain(|stem| stem.chars().count() >= SHORTEST_STRUCK);
        if erased.is_empty() {
            return Ok(());
        }
        for Comments { select, update } in COMMENTS {
            let comments: Vec<(LearnerId, String, String)> = self.all(select, [], |row| {
                Ok((row.get(0)?, row.get(1)?, row.get(2)?))
            })?;
            for (learner, name, comment) in comments {
                let struck = strike(&comment, &(&erased - &stems(&name)));
                if struck != comment {
                    self.run(update, params![learner, struck])?;
                }
            }
        }
        self.regroup_learners()
    }
}

fn is_between_words(c: char) -> bool {
    !c.is_alphanumeric()
}

fn strike(comment: &str, stems: &HashSet<String>) -> String {
    let mut struck = String::new();
    for piece in comment.split_inclusive(is_between_words) {
        let word = piece.trim_end_matches(is_between_words);
        struck.push_str(if stems.contains(&stem(word)) {
            "…"
        } else {
            word
        });
        struck.push_str(&piece[word.len()..]);
    }
    struck
}

fn stems(name: &str) -> HashSet<String> {
    name.split(is_between_words).map(stem).collect()
}

/// Greek names decline: Νίκος, του Νίκου, τον Νίκο.
fn stem(word: &str) -> String {
    let folded = fold(word);
    let without_sigma = folded.trim_end_matches('σ');
    match without_sigma.strip_suffix("ου") {
        Some(root) => format!("{root}ο"),
        None => without_sigma.to_owned(),
    }
}

/// Rewrites the file and empties its write-ahead log, so that no deleted text lingers in either.
pub(super) fn scrub(connection: &Connection) -> Result<()> {
    connection.execute_batch("VACUUM")?;
    let is_blocked = Db(connection).number("PRAGMA wal_checkpoint(TRUNCATE)", [])? != 0;
    if is_blocked {
        return Err(Fault::Busy.into());
    }
    Ok(())
}
