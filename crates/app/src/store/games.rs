use cyclovet_game::{Event, Game, Setup, Status};
use cyclovet_ids::{EventId, GameId, LearnerId};
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Row, named_params, params};
use serde::{Deserialize, Serialize};

use super::columns::{json_at, to_json, unknown};
use super::learners::read_class;
use super::{Class, ClassRowId, Db, GameRowId, new_id};
use crate::clock::Stamp;
use crate::deck_name::DeckName;
use crate::error::{Result, Thing};

/// The shape of an event's JSON. If it ever has to change, add a variant and convert on reading.
pub(super) enum EventFormat {
    First = 1,
}

impl FromSql for EventFormat {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<EventFormat> {
        match value.as_i64()? {
            1 => Ok(EventFormat::First),
            other => Err(unknown("events.format", other)),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub status: Status,
    pub turns: u32,
    /// The members of each seat; none for a computer rider.
    pub seats: Vec<Vec<LearnerId>>,
    pub winners: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_timed_lesson: bool,
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let seats = game.seats().iter().map(|seat| seat.members().to_vec());
        Summary {
            status: game.status(),
            turns: game.turns_played(),
            seats: seats.collect(),
            winners: game.winners(),
            is_timed_lesson: game.lesson().is_some(),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct StoredGame {
    pub id: GameId,
    pub class: Class,
    pub started: Stamp,
    pub last_played_at: i64,
    pub decks: Vec<DeckName>,
    pub summary: Summary,
}

#[derive(Debug, Clone)]
pub(crate) struct StoredEvent {
    pub id: EventId,
    pub at: Stamp,
    /// Time in play so far, pauses aside.
    pub played_ms: i64,
    pub event: Event,
}

const GAMES: &str = "
    SELECT c.id, c.uid, c.name, g.uid, g.started_at, g.utc_offset,
           coalesce(e.at, g.started_at) AS last_played_at, g.decks, g.summary
    FROM games g JOIN classes c ON c.id = g.class LEFT JOIN events e ON e.id = g.head";

fn read_game(row: &Row<'_>) -> rusqlite::Result<StoredGame> {
    Ok(StoredGame {
        class: read_class(row)?,
        id: row.get(3)?,
        started: Stamp {
            millis: row.get(4)?,
            offset_minutes: row.get(5)?,
        },
        last_played_at: row.get(6)?,
        decks: json_at(row, 7)?,
        summary: json_at(row, 8)?,
    })
}

fn read_event(row: &Row<'_>) -> rusqlite::Result<StoredEvent> {
    let event = match row.get(4)? {
        EventFormat::First => json_at(row, 5)?,
    };
    Ok(StoredEvent {
        id: row.get(0)?,
        at: Stamp {
            millis: row.get(1)?,
            offset_minutes: row.get(2)?,
        },
        played_ms: row.get(3)?,
        event,
    })
}

impl Db<'_> {
    /// With a lesson of its own.
    pub fn add_game(
        self,
        class: &Class,
        setup: &Setup,
        decks: &[DeckName],
        at: Stamp,
    ) -> Result<GameId> {
        let id: GameId = new_id();
        let summary = Summary::of(&Game::new(setup.clone())?);
        let sql = "
            INSERT INTO games (uid, family, class, started_at, utc_offset, setup, decks, summary)
            VALUES (:id, :id, :class, :at, :offset, :setup, :decks, :summary)";
        let values = named_params! {
            ":id": id,
            ":class": class.row,
            ":at": at.millis,
            ":offset": at.offset_minutes,
            ":setup": to_json(setup)?,
            ":decks": to_json(decks)?,
            ":summary": to_json(&summary)?,
        };
        self.run(sql, values)?;
        self.enrol_game(&id)?;
        Ok(id)
    }

    pub fn game(self, game: &GameId) -> Result<StoredGame> {
        let found = self.one(&format!("{GAMES} WHERE g.uid = ?"), [game], read_game)?;
        found.ok_or_else(|| Thing::Game.is_gone())
    }

    pub fn game_id(self, game: GameRowId) -> Result<GameId> {
        let found = self.value("SELECT uid FROM games WHERE id = ?", [game])?;
        Ok(found.unwrap_or_default())
    }

    /// Oldest first.
    pub fn games(self, class: Option<ClassRowId>) -> Result<Vec<StoredGame>> {
        let sql =
            format!("{GAMES} WHERE g.class = coalesce(?, g.class) ORDER BY g.started_at, g.uid");
        self.all(&sql, [class], read_game)
    }

    /// Most recently played first.
    pub fn waiting_games(self) -> Result<Vec<StoredGame>> {
        let sql = format!(
            "{GAMES} WHERE g.summary ->> 'status' = 'playing'
             ORDER BY last_played_at DESC, g.id DESC"
        );
        self.all(&sql, [], read_game)
    }

    /// The latest that are over, most recently played first.
    pub fn past_games(self, most: u32) -> Result<Vec<StoredGame>> {
        let sql = format!(
            "{GAMES} WHERE g.summary ->> 'status' IN ('finished', 'ended')
             ORDER BY last_played_at DESC, g.id DESC LIMIT ?"
        );
        self.all(&sql, [most], read_game)
    }

    /// The latest that are over, most recently begun first.
    pub fn past_timed_lessons(self, most: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT uid FROM games
                   WHERE summary ->> 'status' IN ('finished', 'ended')
                     AND summary ->> 'is_timed_lesson'
                   ORDER BY started_at DESC, id DESC LIMIT ?";
        self.values(sql, [most])
    }

    pub fn history(self, game: &GameId) -> Result<(Setup, Vec<StoredEvent>)> {
        let sql = "SELECT setup FROM games WHERE uid = ?";
        let setup = self.one(sql, [game], |row| json_at(row, 0))?;
        let setup = setup.ok_or_else(|| Thing::Game.is_gone())?;
        // Steps must fall, so that a damaged file cannot make a loop.
        let sql = "
            WITH RECURSIVE path AS (
                SELECT e.* FROM events e JOIN games g ON g.head = e.id WHERE g.uid = ?
                UNION ALL
                SELECT e.* FROM events e JOIN path ON e.id = path.parent AND e.step = path.step - 1)
            SELECT uid, at, utc_offset, played_ms, format, body FROM path ORDER BY step";
        Ok((setup, self.all(sql, [game], read_event)?))
    }

    /// Fails unless `parent` is still the game's last event.
    pub fn add_event(
        self,
        game: &GameId,
        parent: Option<&EventId>,
        event: &StoredEvent,
    ) -> Result<()> {
        // Read apart, since an insert that selects from its own table builds a temporary one.
        let sql = "SELECT g.id, g.head, coalesce(h.step, 0) + 1
                   FROM games g LEFT JOIN events h ON h.id = g.head
                   WHERE g.uid = ? AND h.uid IS ?";
        let place = self.one(sql, params![game, parent], |row| row.try_into())?;
        let (game, parent, step): (GameRowId, Option<i64>, i64) =
            place.ok_or_else(|| Thing::Game.is_gone())?;
        let sql = "
            INSERT INTO events (uid, game, parent, step, at, utc_offset, played_ms, format, body)
            VALUES (:id, :game, :parent, :step, :at, :offset, :played, :format, :body)";
        let values = named_params! {
            ":id": event.id,
            ":at": event.at.millis,
            ":offset": event.at.offset_minutes,
            ":played": event.played_ms,
            ":format": EventFormat::First as i64,
            ":body": to_json(&event.event)?,
            ":game": game,
            ":parent": parent,
            ":step": step,
        };
        self.run(sql, values)?;
        self.run(
            "UPDATE games SET head = last_insert_rowid() WHERE id = ?",
            [game],
        )
    }

    pub fn set_summary(self, game: &GameId, state: &Game) -> Result<()> {
        let summary = to_json(&Summary::of(state))?;
        self.run(
            "UPDATE games SET summary = ?1 WHERE uid = ?2 AND summary != ?1",
            params![summary, game],
        )
    }
}
