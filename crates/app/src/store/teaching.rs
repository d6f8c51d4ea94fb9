//! What a teaching round has beside its paper.

use cyclovet_game::Topic;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::{json_at, to_json};
use super::{Db, Round, VersionRowId};
use crate::deck_name::DeckName;
use crate::error::{Result, Thing};

/// What is taught. It is stored as JSON: rename nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Subject {
    Topic {
        topic: Topic,
    },
    Skill {
        topic: Topic,
        skill: String,
    },
    Deck {
        deck: DeckName,
    },
    /// The cards that the class still gets wrong, in one topic or in all.
    Missed {
        topic: Option<Topic>,
    },
}

/// 0 while the class gathers. Each card then takes two steps: it is asked, and it is revealed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Step(pub u32);

impl Step {
    /// Also the number of the card on show.
    pub(crate) fn cards_shown(self) -> usize {
        self.0.div_ceil(2) as usize
    }

    pub(crate) fn is_asking(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn next(self) -> Step {
        Step(self.0 + 1)
    }
}

impl Db<'_> {
    pub fn set_subject(self, round: &Round, subject: &Subject) -> Result<()> {
        let sql = "UPDATE rounds SET subject = ? WHERE id = ?";
        self.run(sql, params![to_json(subject)?, round.row])
    }

    pub fn subject(self, round: &Round) -> Result<Subject> {
        let sql = "SELECT subject FROM rounds WHERE id = ? AND subject IS NOT NULL";
        let found = self.one(sql, [round.row], |row| json_at(row, 0))?;
        found.ok_or_else(|| Thing::Round.is_gone())
    }

    pub fn set_step(self, round: &Round, step: Step) -> Result<()> {
        let sql = "UPDATE rounds SET step = ? WHERE id = ?";
        self.run(sql, params![step.0, round.row])
    }

    /// The part of its paper that has been on the screen.
    pub fn cards_taught(self, round: &Round) -> Result<Vec<VersionRowId>> {
        let mut paper = self.paper(round)?;
        paper.truncate(round.step.cards_shown());
        Ok(paper)
    }
}
