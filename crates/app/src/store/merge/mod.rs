//! The union of two databases. The result depends only on which records exist, never on the order
//! of merging.

mod cards;
mod games;

use std::collections::HashSet;
use std::path::Path;

use cyclovet_ids::LearnerId;

use super::edits::Field;
use super::{Contents, Db, Store, schema, transact};
use crate::error::Result;

pub(crate) struct Merged {
    pub added: Contents,
    /// The names of this PC's learners whom the merge erases.
    pub erased: Vec<String>,
    /// An erased learner's data was removed, so the file needs scrubbing.
    pub purged: bool,
}

impl Store {
    /// `other` is a verified scratch copy. Without `keep`, the merge is only tried.
    pub fn merge(&self, other: &Path, keep: bool) -> Result<Merged> {
        let mut writer = self.writer.lock();
        // A failed merge may have been unable to let go of its file.
        let _ = writer.execute_batch("DETACH other");
        writer.execute("ATTACH ? AS other", [other.to_string_lossy()])?;
        let merged = schema::with_large_cache(&mut writer, |writer| {
            transact(writer, keep, |db| db.merge_attached())
        });
        let _ = writer.execute_batch("DETACH other");
        merged
    }
}

impl Db<'_> {
    fn merge_attached(self) -> Result<Merged> {
        let before = self.contents()?;
        let ours = self.learners(None)?;
        let last_answer = self.answers_ever()?;
        let last_learner = self.number("SELECT max(id) FROM main.learners", [])?;
        let clashes = self.clashing_cards()?;

        self.0.execute_batch(include_str!("union.sql"))?;
        self.show_every_edit()?;
        for clash in &clashes {
            self.keep_both_cards(clash)?;
        }
        self.regroup_learners()?;
        let purged = self.purge_erased()?;
        for family in self.values("SELECT family FROM grown_families", [])? {
            self.split_into_games(&family)?;
        }
        self.0.execute_batch("DROP TABLE grown_families")?;

        let after = self.contents()?;
        let new_learners =
            "SELECT count(*) FROM main.learners WHERE id > ? AND person = id AND NOT erased";
        let new_answers = "SELECT count(*) FROM main.answers WHERE id > ? AND NOT voided";
        let added = Contents {
            learners: self.number(new_learners, [last_learner])?,
            answers: self.number(new_answers, [last_answer])?,
            classes: after.classes - before.classes,
            cards: after.cards - before.cards,
            games: after.games - before.games,
        };
        let gone: HashSet<LearnerId> = self.erased_ids()?.into_iter().collect();
        let erased = ours
            .into_iter()
            .filter(|learner| gone.contains(&learner.id));
        let erased = erased.map(|learner| learner.name).collect();
        Ok(Merged {
            added,
            erased,
            purged,
        })
    }

    fn show_every_edit(self) -> Result<()> {
        let sql = "SELECT subject, field, value FROM main.edits";
        let edits: Vec<(String, String, String)> =
            self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
        for (subject, name, value) in edits {
            if let Some(field) = Field::from_name(&name) {
                self.show_edit(&subject, field, &value)?;
            }
        }
        Ok(())
    }
}
