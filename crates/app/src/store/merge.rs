//! The union of two databases. The result depends only on which records exist, never on the order of merging.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use cyclovet_formats::Card;
use cyclovet_game::Game;
use rusqlite::params;

use super::{Contents, Db, Field, Store, StoredCard, derived_uid, json_at, schema, transact};
use crate::Result;

pub(crate) struct Merged {
    pub added: Contents,
    /// The names of this PC's learners whom the merge erases.
    pub erased: Vec<String>,
    /// An erased learner's data was removed, so the file needs scrubbing.
    pub purged: bool,
}

struct Node {
    id: i64,
    uid: String,
    game: i64,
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
        let (before, last_answer) = (self.contents()?, self.answers_ever()?);
        let ours = self.learners(None)?;
        let last_learner = self.number("SELECT max(id) FROM main.learners", [])?;
        let clashes = self.clashing_cards()?;
        self.0.execute_batch(include_str!("merge.sql"))?;
        let edits = self.all("SELECT subject, field, value FROM main.edits", [], |row| {
            Ok([row.get::<_, String>(0)?, row.get(1)?, row.get(2)?])
        })?;
        edits
            .iter()
            .try_for_each(|[subject, field, value]| self.show_edit(subject, field, value))?;
        clashes
            .iter()
            .try_for_each(|sides| self.keep_both_cards(sides))?;
        self.regroup_people()?;
        let purged = self.purge_erased()?;
        for family in self.all("SELECT family FROM grown_families", [], |row| {
            row.get::<_, String>(0)
        })? {
            self.split_into_games(&family)?;
        }
        self.0.execute_batch("DROP TABLE grown_families")?;
        let count = |rows: &str| self.number(&format!("SELECT count(*) FROM main.{rows}"), []);
        let after = self.contents()?;
        let added = Contents {
            learners: count(&format!(
                "learners WHERE id > {last_learner} AND person = id AND NOT erased"
            ))?,
            answers: count(&format!("answers WHERE id > {last_answer} AND NOT voided"))?,
            classes: after.classes - before.classes,
            cards: after.cards - before.cards,
            games: after.games - before.games,
        };
        let gone: HashSet<String> = self.erased_uids()?.into_iter().collect();
        let erased = ours
            .into_iter()
            .filter(|learner| gone.contains(&learner.uid))
            .map(|learner| learner.name)
            .collect();
        Ok(Merged {
            added,
            erased,
            purged,
        })
    }

    /// Cards that share an id by chance, such as `1`: with no version in common, and in different decks or quite unlike.
    /// Gives each side's deck and version.
    fn clashing_cards(self) -> Result<Vec<[(String, String); 2]>> {
        let sql = "SELECT m.deck, mv.hash, o.deck, ov.hash, mv.content, ov.content FROM main.cards m JOIN other.cards o USING (uid)
                   JOIN main.card_versions mv ON mv.id = m.edited JOIN other.card_versions ov ON ov.id = o.edited
                   WHERE m.deck IS NOT NULL AND o.deck IS NOT NULL AND NOT EXISTS
                       (SELECT 1 FROM main.card_versions a JOIN other.card_versions b USING (hash) WHERE a.card = m.id)";
        let pairs = self.all(sql, [], |row| {
            let sides: [(String, String); 2] =
                [(row.get(0)?, row.get(1)?), (row.get(2)?, row.get(3)?)];
            let is_clash = sides[0].0 != sides[1].0
                || json_at::<Card>(row, 4)?.is_unrelated_to(&json_at(row, 5)?);
            Ok(is_clash.then_some(sides))
        })?;
        Ok(pairs.into_iter().flatten().collect())
    }

    /// The one whose version won keeps the id; the other gets its deck's name before it.
    fn keep_both_cards(self, sides: &[(String, String); 2]) -> Result<()> {
        for (deck, hash) in sides {
            let StoredCard {
                mut card, picture, ..
            } = self.version(hash)?;
            if self.card(&card.id)?.current.hash != *hash {
                // In one deck, a third PC may bring yet another card with this id.
                let mark = if sides[0].0 == sides[1].0 {
                    format!("-{}", &hash[..hash.floor_char_boundary(6)])
                } else {
                    String::new()
                };
                card.id = format!("{deck}/{}{mark}", card.id);
                self.edit_card(&self.add_version(&card, picture.as_deref())?, None)?;
            }
            self.edit(&card.id, Field::CardDeck, deck)?;
        }
        Ok(())
    }

    /// Each end of the family's tree of events is a game. At a fork the child with the least uid keeps the
    /// game's id, and each other child starts a game named after itself.
    fn split_into_games(self, family: &str) -> Result<()> {
        let sql = "WITH RECURSIVE tree (id) AS (SELECT head FROM main.games WHERE family = ?1 AND head IS NOT NULL
                       UNION SELECT m.id FROM other.games g JOIN other.events o ON o.id = g.head
                             JOIN main.events m ON m.uid = o.uid WHERE g.family = ?1
                       UNION SELECT parent FROM main.events JOIN tree USING (id) WHERE parent IS NOT NULL)
                   SELECT parent, id, uid, game FROM main.events JOIN tree USING (id) ORDER BY uid";
        let mut children: HashMap<Option<i64>, Vec<Node>> = HashMap::new();
        for (parent, node) in self.all(sql, [family], |row| {
            Ok((
                row.get(0)?,
                Node {
                    id: row.get(1)?,
                    uid: row.get(2)?,
                    game: row.get(3)?,
                },
            ))
        })? {
            children.entry(parent).or_default().push(node);
        }
        let mut pending = vec![(None, family.to_owned())];
        while let Some((head, game)) = pending.pop() {
            let Some(next) = children.remove(&head) else {
                self.end_game_at(&game, head)?;
                continue;
            };
            for (place, node) in next.into_iter().enumerate() {
                let game = if place == 0 {
                    game.clone()
                } else {
                    derived_uid(&["branch", &node.uid])
                };
                self.assign_event(&node, &game, family)?;
                pending.push((Some(node.id), game));
            }
        }
        Ok(())
    }

    fn assign_event(self, node: &Node, game: &str, family: &str) -> Result<()> {
        self.run(
            "INSERT INTO main.games (uid, family, class, started_at, utc_offset, setup, decks, summary)
             SELECT ?, family, class, started_at, utc_offset, setup, decks, summary FROM main.games WHERE uid = ?
             ON CONFLICT DO NOTHING",
            [game, family],
        )?;
        let id = self.number("SELECT id FROM main.games WHERE uid = ?", [game])?;
        if id != node.game {
            self.run(
                "UPDATE main.events SET game = ? WHERE id = ?",
                [id, node.id],
            )?;
            self.run(
                "UPDATE main.answers SET game = ? WHERE event = ?",
                [id, node.id],
            )?;
        }
        Ok(())
    }

    fn end_game_at(self, game: &str, head: Option<i64>) -> Result<()> {
        self.run(
            "UPDATE main.games SET head = ? WHERE uid = ?",
            params![head, game],
        )?;
        let (setup, events) = self.history(game)?;
        let mut state = Game::new(setup)?;
        events
            .iter()
            .try_for_each(|stored| state.apply(&stored.event))?;
        self.set_summary(game, &state)
    }
}
