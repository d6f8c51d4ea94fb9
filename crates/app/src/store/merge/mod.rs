//! The union of two databases. The result depends only on which records exist, never on the order
//! of merging.

mod cards;
mod games;

use std::collections::HashSet;
use std::path::Path;

use super::edits::Field;
use super::learners::IS_LISTED;
use super::{Contents, Db, LearnerRowId, Store, schema, transact};
use crate::deck_name::DeckName;
use crate::error::Result;

pub(crate) struct Merged {
    pub added: Contents,
    /// The learner of each answer that met another, and was set aside.
    pub set_aside: Vec<LearnerRowId>,
    /// How many of this PC's answers were voided, erased or set aside.
    pub no_longer_counted: i64,
    /// For each of this PC's answers that passed to somebody else: whose it was, and whose it is.
    pub passed_on: Vec<[LearnerRowId; 2]>,
    /// For each of the centre's cards that left, the deck that it was in.
    pub cards_removed: Vec<DeckName>,
    /// An erased learner's data was removed, so the file needs scrubbing.
    pub purged: bool,
}

/// Answers go by their ids, since an original takes the place of its imported copy in a new row.
const NOTE_WHAT_MAY_CHANGE: &str = "
    CREATE TEMP TABLE holders_before AS
    SELECT uid, person FROM main.answers WHERE NOT voided
      AND (uid IN (SELECT subject FROM other.edits WHERE field = 'answer.learner')
           OR person IN (SELECT person FROM main.learners WHERE person != id));
    CREATE TEMP TABLE decks_before AS SELECT id, deck FROM main.cards WHERE deck IS NOT NULL";

const ANSWERS_ADDED: &str = "
    SELECT count(*) FROM main.answers
    WHERE id > (SELECT id FROM last_own_answer) AND NOT voided AND uid NOT IN replaced_answers";

const PASSED_ON: &str = "
    SELECT l.person, a.person FROM holders_before b JOIN main.answers a USING (uid)
    JOIN main.learners l ON l.id = b.person WHERE a.person != l.person AND NOT l.erased";

const CARDS_REMOVED: &str =
    "SELECT b.deck FROM decks_before b JOIN main.cards c USING (id) WHERE c.deck IS NULL";

impl Store {
    /// `other` is a verified scratch copy. `report` sees the merged data. Without `keep`, the
    /// merge is only tried.
    pub fn merge<T>(
        &self,
        other: &Path,
        keep: bool,
        report: impl FnOnce(Db<'_>, Merged) -> Result<T>,
    ) -> Result<T> {
        let mut writer = self.writer.lock();
        // A failed merge may have been unable to let go of its file.
        let _ = writer.execute_batch("DETACH other");
        writer.execute("ATTACH ? AS other", [other.to_string_lossy()])?;
        let merged = schema::with_large_cache(&mut writer, |writer| {
            transact(writer, keep, |db| report(db, db.merge_attached()?))
        });
        let _ = writer.execute_batch("DETACH other");
        merged
    }
}

impl Db<'_> {
    fn merge_attached(self) -> Result<Merged> {
        let before = self.contents()?;
        let last_learner = self.number("SELECT max(id) FROM main.learners", [])?;
        let shared_cards = self.shared_cards()?;
        let set_aside_before: HashSet<_> = self.answers_set_aside()?.into_iter().collect();

        self.0.execute_batch(NOTE_WHAT_MAY_CHANGE)?;
        self.0.execute_batch(include_str!("union.sql"))?;
        let new_answers = self.number("SELECT count(*) FROM new_answers", [])?;
        self.adding_answers(new_answers, || {
            Ok(self.0.execute_batch(include_str!("new_answers.sql"))?)
        })?;
        self.0.execute_batch(include_str!("union_end.sql"))?;
        self.show_every_edit()?;
        for card in &shared_cards {
            self.reconcile(card)?;
        }
        self.regroup_learners()?;
        let purged = self.purge_erased()?;
        for family in self.values("SELECT family FROM grown_families", [])? {
            self.split_into_games(&family)?;
        }
        let answers_added = self.number(ANSWERS_ADDED, [])?;
        let passed_on = self.all(PASSED_ON, [], |row| Ok([row.get(0)?, row.get(1)?]))?;
        let cards_removed = self.values(CARDS_REMOVED, [])?;
        self.0.execute_batch(
            "DROP TABLE grown_families; DROP TABLE last_own_answer; DROP TABLE replaced_answers;
             DROP TABLE holders_before; DROP TABLE decks_before",
        )?;

        let after = self.contents()?;
        let new_learners =
            format!("SELECT count(*) FROM main.learners l WHERE id > ? AND {IS_LISTED}");
        let added = Contents {
            learners: self.number(&new_learners, [last_learner])?,
            answers: answers_added,
            classes: (after.classes - before.classes).max(0),
            cards: (after.cards - before.cards).max(0),
            games: after.games - before.games,
        };
        let mut set_aside = self.answers_set_aside()?;
        set_aside.retain(|answer| !set_aside_before.contains(answer));
        Ok(Merged {
            added,
            set_aside: set_aside.into_iter().map(|(_, learner)| learner).collect(),
            no_longer_counted: (before.answers + added.answers - after.answers).max(0),
            passed_on,
            cards_removed,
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
