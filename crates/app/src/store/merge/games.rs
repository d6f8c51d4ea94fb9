//! Games that two PCs both continued.

use std::collections::HashMap;

use cyclovet_game::Game;
use cyclovet_ids::{EventId, GameId};
use rusqlite::params;

use crate::error::Result;
use crate::store::{Db, GameRowId, derived_id};

/// An event in its family's tree.
struct Node {
    row: i64,
    parent: Option<i64>,
    id: EventId,
    game: GameRowId,
}

impl Db<'_> {
    /// Each end of the family's tree of events is a game. At a fork the child with the least id
    /// keeps the game's id, and each other child starts a game named after itself.
    pub(super) fn split_into_games(self, family: &GameId) -> Result<()> {
        let mut children: HashMap<Option<i64>, Vec<Node>> = HashMap::new();
        for node in self.tree_of(family)? {
            children.entry(node.parent).or_default().push(node);
        }
        let mut pending = vec![(None, family.clone())];
        while let Some((head, game)) = pending.pop() {
            let Some(next) = children.remove(&head) else {
                self.end_game_at(&game, head)?;
                continue;
            };
            for (place, node) in next.into_iter().enumerate() {
                let game = match place {
                    0 => game.clone(),
                    _ => derived_id(&["branch", node.id.as_str()]),
                };
                self.assign_event(&node, &game, family)?;
                pending.push((Some(node.row), game));
            }
        }
        Ok(())
    }

    /// In the order of their ids.
    fn tree_of(self, family: &GameId) -> Result<Vec<Node>> {
        let sql = "
            WITH RECURSIVE tree (id) AS (
                SELECT head FROM main.games WHERE family = ?1 AND head IS NOT NULL
                UNION SELECT m.id FROM other.games g JOIN other.events o ON o.id = g.head
                      JOIN main.events m ON m.uid = o.uid WHERE g.family = ?1
                UNION SELECT parent FROM main.events JOIN tree USING (id) WHERE parent IS NOT NULL)
            SELECT id, parent, uid, game FROM main.events JOIN tree USING (id) ORDER BY uid";
        self.all(sql, [family], |row| {
            Ok(Node {
                row: row.get(0)?,
                parent: row.get(1)?,
                id: row.get(2)?,
                game: row.get(3)?,
            })
        })
    }

    fn assign_event(self, node: &Node, game: &GameId, family: &GameId) -> Result<()> {
        let sql = "
            INSERT INTO main.games
                (uid, family, class, started_at, utc_offset, setup, decks, summary)
            SELECT ?, family, class, started_at, utc_offset, setup, decks, summary
            FROM main.games WHERE uid = ? ON CONFLICT DO NOTHING";
        self.run(sql, [game, family])?;
        let row = GameRowId(self.number("SELECT id FROM main.games WHERE uid = ?", [game])?);
        if row != node.game {
            let values = params![row, node.row];
            self.run("UPDATE main.events SET game = ? WHERE id = ?", values)?;
            self.run("UPDATE main.answers SET game = ? WHERE event = ?", values)?;
        }
        Ok(())
    }

    fn end_game_at(self, game: &GameId, head: Option<i64>) -> Result<()> {
        self.run(
            "UPDATE main.games SET head = ? WHERE uid = ?",
            params![head, game],
        )?;
        let (setup, events) = self.history(game)?;
        let mut state = Game::new(setup)?;
        for stored in &events {
            state.apply(&stored.event)?;
        }
        self.set_summary(game, &state)?;
        self.enrol_game(game)
    }
}
