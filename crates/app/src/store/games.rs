use cyclovet_game::{Event, Game, Setup, Status};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::learners::read_class;
use super::{Class, Db, json_at, new_uid};
use crate::clock::Stamp;
use crate::{Error, Result};

/// Raise it, and convert when reading, if an event ever has to change shape.
const EVENT_FORMAT: i64 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub status: Status,
    pub turns: u32,
    /// The learners of each seat; none for a computer rider.
    pub seats: Vec<Vec<String>>,
    pub winners: Vec<usize>,
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let seats = game
            .seats()
            .iter()
            .map(|seat| seat.members().to_vec())
            .collect();
        Summary {
            status: game.status(),
            turns: game.turns_played(),
            seats,
            winners: game.winners(),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct GameRow {
    pub uid: String,
    pub class: Class,
    pub started: Stamp,
    pub last_played_at: i64,
    pub decks: Vec<String>,
    pub summary: Summary,
}

#[derive(Debug, Clone)]
pub(crate) struct StoredEvent {
    pub uid: String,
    pub at: Stamp,
    /// Time in play so far, pauses aside.
    pub played_ms: i64,
    pub event: Event,
}

pub(crate) struct NewEvent<'a> {
    pub game: &'a str,
    /// The event that the caller believes to be the last.
    pub parent: Option<&'a str>,
    pub stored: &'a StoredEvent,
}

const GAMES: &str =
    "SELECT c.id, c.uid, c.name, g.uid, g.started_at, g.utc_offset, coalesce(e.at, g.started_at), g.decks, g.summary
                     FROM games g JOIN classes c ON c.id = g.class LEFT JOIN events e ON e.id = g.head";

fn read_game(row: &Row<'_>) -> rusqlite::Result<GameRow> {
    Ok(GameRow {
        class: read_class(row)?,
        uid: row.get(3)?,
        started: Stamp {
            millis: row.get(4)?,
            offset_minutes: row.get(5)?,
        },
        last_played_at: row.get(6)?,
        decks: json_at(row, 7)?,
        summary: json_at(row, 8)?,
    })
}

impl Db<'_> {
    /// Returns its uid.
    pub fn add_game(
        self,
        class: &Class,
        setup: &Setup,
        decks: &[String],
        at: Stamp,
    ) -> Result<String> {
        let (uid, summary) = (
            new_uid(),
            serde_json::to_string(&Summary::of(&Game::new(setup.clone())?))?,
        );
        self.run(
            "INSERT INTO games (uid, family, class, started_at, utc_offset, setup, decks, summary) VALUES (?1, ?1, ?, ?, ?, ?, ?, ?)",
            params![uid, class.id, at.millis, at.offset_minutes, serde_json::to_string(setup)?, serde_json::to_string(decks)?, summary],
        )?;
        Ok(uid)
    }

    pub fn game(self, uid: &str) -> Result<GameRow> {
        self.one(&format!("{GAMES} WHERE g.uid = ?"), [uid], read_game)?
            .ok_or(Error::Gone)
    }

    /// Oldest first.
    pub fn games(self, class: Option<i64>) -> Result<Vec<GameRow>> {
        self.all(
            &format!("{GAMES} WHERE g.class = coalesce(?, g.class) ORDER BY g.started_at, g.uid"),
            [class],
            read_game,
        )
    }

    /// Most recently played first.
    pub fn waiting_games(self) -> Result<Vec<GameRow>> {
        self.all(
            &format!("{GAMES} WHERE g.summary ->> 'status' = 'playing' ORDER BY 7 DESC, g.id DESC"),
            [],
            read_game,
        )
    }

    pub fn history(self, game: &str) -> Result<(Setup, Vec<StoredEvent>)> {
        let setup = self
            .one("SELECT setup FROM games WHERE uid = ?", [game], |row| {
                json_at(row, 0)
            })?
            .ok_or(Error::Gone)?;
        // Steps must fall, so that a damaged file cannot make a loop.
        let sql = "WITH RECURSIVE path AS (
                       SELECT e.* FROM events e JOIN games g ON g.head = e.id WHERE g.uid = ?
                       UNION ALL SELECT e.* FROM events e JOIN path ON e.id = path.parent AND e.step = path.step - 1)
                   SELECT uid, at, utc_offset, played_ms, body FROM path ORDER BY step";
        let events = self.all(sql, [game], |row| {
            let at = Stamp {
                millis: row.get(1)?,
                offset_minutes: row.get(2)?,
            };
            Ok(StoredEvent {
                uid: row.get(0)?,
                at,
                played_ms: row.get(3)?,
                event: json_at(row, 4)?,
            })
        })?;
        Ok((setup, events))
    }

    /// Fails if the game has moved on elsewhere.
    pub fn add_event(
        self,
        NewEvent {
            game,
            parent,
            stored,
        }: NewEvent<'_>,
    ) -> Result<()> {
        let StoredEvent {
            uid,
            at,
            played_ms,
            event,
        } = stored;
        let added = self.run(
            "INSERT INTO events (uid, game, parent, step, at, utc_offset, played_ms, format, body)
             SELECT ?, g.id, g.head, coalesce(h.step, 0) + 1, ?, ?, ?, ?, ?
             FROM games g LEFT JOIN events h ON h.id = g.head WHERE g.uid = ? AND h.uid IS ?",
            params![
                uid,
                at.millis,
                at.offset_minutes,
                played_ms,
                EVENT_FORMAT,
                serde_json::to_string(event)?,
                game,
                parent
            ],
        )?;
        if added == 0 {
            return Err(Error::Gone);
        }
        self.run(
            "UPDATE games SET head = last_insert_rowid() WHERE uid = ?",
            [game],
        )
        .map(drop)
    }

    pub fn set_summary(self, game: &str, state: &Game) -> Result<()> {
        self.run(
            "UPDATE games SET summary = ? WHERE uid = ?",
            [&serde_json::to_string(&Summary::of(state))?, game],
        )
        .map(drop)
    }
}
