//! Reading the answer log in bulk, for statistics and exports.

use std::collections::HashMap;
use std::ops::Range;

use cyclovet_game::{Level, Topic};
use cyclovet_stats::{Card, Response};
use rusqlite::params;

use super::Db;
use crate::clock::Stamp;
use crate::{Mode, Result};

/// Which answers to read. Voided ones never are.
#[derive(Debug, Clone)]
pub(crate) struct Scope {
    pub period: Range<i64>,
    pub modes: Vec<Mode>,
}

impl Scope {
    pub fn all_time(modes: &[Mode]) -> Scope {
        Scope {
            period: i64::MIN..i64::MAX,
            modes: modes.to_vec(),
        }
    }

    pub fn holds(&self, mode: Mode, at: i64) -> bool {
        self.modes.contains(&mode) && self.period.contains(&at)
    }

    fn mode_mask(&self) -> i64 {
        self.modes
            .iter()
            .fold(0, |mask, &mode| mask | 1 << mode as u8)
    }
}

/// What statistics need of a card version, without its text.
#[derive(Debug, Clone)]
pub(crate) struct Facts {
    pub version: i64,
    pub card: Card,
    pub topic: Topic,
    pub skill: String,
    pub deck: Option<String>,
    pub is_current: bool,
}

pub(crate) type Catalog = HashMap<i64, Facts>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Logged<'a> {
    pub facts: &'a Facts,
    pub option: Option<u8>,
    pub correct: bool,
    pub mode: Mode,
    pub at: i64,
}

impl Logged<'_> {
    pub fn response(&self) -> Response {
        Response {
            card: self.facts.card,
            correct: self.correct,
            at: self.at / 1000,
        }
    }
}

pub(crate) struct ExportedAnswer<'a> {
    pub uid: &'a str,
    pub at: Stamp,
    pub person: i64,
    pub class: i64,
    pub game: Option<i64>,
    pub mode: Mode,
    pub version: i64,
    pub option: Option<u8>,
    pub chosen: Option<&'a str>,
    pub correct: bool,
    pub millis: Option<u32>,
}

impl Db<'_> {
    pub fn catalog(self) -> Result<Catalog> {
        let sql = "SELECT v.id, v.card, v.topic, v.level, v.skill, c.deck, v.id IS coalesce(c.edited, c.original)
                   FROM card_versions v JOIN cards c ON c.id = v.card";
        let facts = self.all(sql, [], |row| {
            let topic = Topic::from_id(row.get_ref(2)?.as_str()?).unwrap_or(Topic::Behaviour);
            let card = Card {
                id: row.get(1)?,
                topic: topic.index(),
                hard: row.get_ref(3)?.as_str()? == Level::B.id(),
            };
            Ok(Facts {
                version: row.get(0)?,
                card,
                topic,
                skill: row.get(4)?,
                deck: row.get(5)?,
                is_current: row.get(6)?,
            })
        })?;
        Ok(facts
            .into_iter()
            .map(|facts| (facts.version, facts))
            .collect())
    }

    /// One person's answers, oldest first. Reads one index and nobody else's rows.
    pub fn log_of<'c>(
        self,
        person: i64,
        scope: &Scope,
        catalog: &'c Catalog,
    ) -> Result<Vec<Logged<'c>>> {
        let sql = "SELECT version, option, marked, at, counts_as FROM answers
                   WHERE person = ? AND at >= ? AND at < ? AND NOT voided AND (1 << counts_as) & ? ORDER BY at, id";
        self.all(
            sql,
            params![
                person,
                scope.period.start,
                scope.period.end,
                scope.mode_mask()
            ],
            |row| {
                let facts = catalog
                    .get(&row.get(0)?)
                    .ok_or(rusqlite::Error::QueryReturnedNoRows)?;
                Ok(Logged {
                    facts,
                    option: row.get(1)?,
                    correct: row.get(2)?,
                    at: row.get(3)?,
                    mode: Mode::from_code(row.get(4)?),
                })
            },
        )
    }

    /// Oldest first. `class` is the class at the time of the answer.
    pub fn each_answer(
        self,
        class: Option<i64>,
        scope: &Scope,
        mut visit: impl FnMut(ExportedAnswer<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.0.prepare(&format!(
            "SELECT uid, at, utc_offset, person, class, game, counts_as, version, option, chosen, marked, millis FROM answers
             WHERE {} AND at >= ? AND at < ? AND NOT voided AND (1 << counts_as) & ? ORDER BY at, id",
            if class.is_some() { "class = ?" } else { "? IS NULL" }
        ))?;
        let mut rows = statement.query(params![
            class,
            scope.period.start,
            scope.period.end,
            scope.mode_mask()
        ])?;
        while let Some(row) = rows.next()? {
            visit(ExportedAnswer {
                uid: row
                    .get_ref(0)?
                    .as_str()
                    .unwrap_or_default()
                    .split(super::GIVEN_ID_END)
                    .next()
                    .unwrap_or_default(),
                at: Stamp {
                    millis: row.get(1)?,
                    offset_minutes: row.get(2)?,
                },
                person: row.get(3)?,
                class: row.get(4)?,
                game: row.get(5)?,
                mode: Mode::from_code(row.get(6)?),
                version: row.get(7)?,
                option: row.get(8)?,
                chosen: row.get_ref(9)?.as_str().ok(),
                correct: row.get(10)?,
                millis: row.get(11)?,
            })?;
        }
        Ok(())
    }

    pub fn game_uid(self, row: i64) -> Result<String> {
        Ok(self
            .one("SELECT uid FROM games WHERE id = ?", [row], |row| {
                row.get(0)
            })?
            .unwrap_or_default())
    }

    /// The offset that was in force at one of a person's answers.
    pub fn stamp_of_answer(self, person: i64, millis: i64) -> Result<Stamp> {
        let offset = self.number(
            "SELECT utc_offset FROM answers WHERE person = ? AND at = ?",
            [person, millis],
        )?;
        Ok(Stamp {
            millis,
            offset_minutes: offset as i32,
        })
    }
}
