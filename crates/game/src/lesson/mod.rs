//! A timed lesson: legs of the board game with pit stops between them.
//!
//! The rules have no clock and no learner's answers, so the lesson's events come from outside. The
//! functions here say which event is due, given the time or the answers.

mod pace;
mod rides;
mod timetable;

use cyclovet_ids::{CardId, RoundId};
pub use pace::{Pace, Spent};
pub use rides::{Ride, SMALLEST_TEAM, TeamAnswers, team_count};
use serde::{Deserialize, Serialize};
pub use timetable::Timetable;
use ts_rs::TS;

use crate::{Game, GamePhase, Position};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonRules {
    pub minutes: u16,
    /// The centre's, when the lesson began.
    pub pace: Pace,
    /// Held back for the board. No stop deals them.
    pub board_cards: Vec<CardId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum StopStage {
    /// Its rules are on screen.
    Called,
    OnPhones,
    OnPaper,
    /// The teams add up their slips. With phones it never waits.
    Marking,
    Ride,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct StopPlan {
    /// For each learner.
    pub cards: u32,
    pub card_ms: u32,
    /// The tiles of the busy route that a team rides if all its answers are right.
    pub worth: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stop {
    pub plan: StopPlan,
    pub started_ms: i64,
    /// None on paper.
    pub round: Option<RoundId>,
    /// Those that the projector has shown.
    pub paper_cards: u32,
    /// One for each seat, once it is scored, with where it set off from.
    pub rides: Vec<(Position, Ride)>,
}

impl Stop {
    pub fn deadline_ms(&self) -> i64 {
        let allowed = i64::from(self.plan.cards) * i64::from(self.plan.card_ms);
        self.started_ms.saturating_add(allowed)
    }
}

/// How far a lesson has come.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub spent: Spent,
    /// Up to when `spent` is counted.
    pub mark_ms: i64,
    /// The turns that people have played since then.
    pub turns_since_mark: u32,
    /// Since the latest stop.
    pub laps_in_leg: u32,
    /// The last one is under way while the phase is a pit stop.
    pub stops: Vec<Stop>,
}

impl Game {
    pub fn lesson(&self) -> Option<&LessonRules> {
        self.options().lesson.as_ref()
    }

    pub fn stops(&self) -> &[Stop] {
        &self.race.progress.stops
    }

    /// The one under way.
    pub fn stop(&self) -> Option<(&Stop, StopStage)> {
        match self.phase() {
            GamePhase::PitStop(stage) => Some((self.stops().last()?, stage)),
            _ => None,
        }
    }

    pub fn spent(&self) -> Spent {
        self.race.progress.spent
    }

    /// How often the seat has reached Finish.
    pub fn finishes(&self, seat: usize) -> usize {
        let arrivals = self.race.arrivals.iter();
        arrivals.filter(|&&arrived| arrived == seat).count()
    }
}
