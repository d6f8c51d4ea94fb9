use std::collections::BTreeSet;

use cyclovet_ids::{CardId, LearnerId};
use serde::{Deserialize, Serialize};

use crate::{Board, LessonRules, Route, RuleError};

pub const MAX_SEATS: usize = 8;

/// Who moves a pawn. Learners appear by id, never by name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Seat {
    /// One learner, or a team whose members answer in turn.
    People { members: Vec<LearnerId> },
    /// Always pays and always cuts. With no route, it takes the faster one for its accuracy.
    Computer { accuracy: f64, route: Option<Route> },
}

impl Seat {
    pub fn members(&self) -> &[LearnerId] {
        match self {
            Seat::People { members } => members,
            Seat::Computer { .. } => &[],
        }
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Seat::Computer { .. })
    }
}

/// With the defaults, the game is the printed one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Teams may talk before they answer.
    pub confer: bool,
    pub limit_minutes: Option<u16>,
    pub answer_seconds: Option<u16>,
    /// Groups of card ids that go on top of their piles, the first group uppermost.
    pub on_top: Vec<Vec<CardId>>,
    /// Tells whoever makes up the deck to take only cards that a trainer has approved.
    pub reviewed_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<LessonRules>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub seats: Vec<Seat>,
    pub options: Options,
}

impl Setup {
    pub(crate) fn check(&self) -> Result<(), RuleError> {
        let is_vacant = |seat: &Seat| !seat.is_computer() && seat.members().is_empty();
        if self.seats.is_empty() || self.seats.iter().any(is_vacant) {
            return Err(RuleError::NoRiders);
        }
        if self.seats.len() > MAX_SEATS {
            return Err(RuleError::TooManyRiders);
        }
        let mut seated = BTreeSet::new();
        for learner in self.seats.iter().flat_map(Seat::members) {
            if !seated.insert(learner) {
                return Err(RuleError::SeatedTwice);
            }
        }
        Ok(())
    }
}
