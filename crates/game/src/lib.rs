//! The rules of The Cyclist's Return. Internal to the app: no clock, file or database.
//!
//! A *seat* is a pawn's place at the table, with its *members*. A *rider* is that seat's progress
//! on the board. A *lap* is one go round the table.

mod action;
mod apply;
mod board;
mod decide;
mod event;
mod lesson;
mod marking;
mod piles;
mod position;
mod setup;
mod simulate;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod topic;

use std::ops::RangeInclusive;

pub use action::Action;
pub use board::{Board, BoardError, Letter, Place, Route, Tile};
pub use event::{Draw, Event, OpeningRoll, VoidReason};
pub use lesson::{
    LessonRules, Pace, Ride, SMALLEST_TEAM, Spent, Stop, StopPlan, StopStage, TeamAnswers,
    Timetable, team_count,
};
pub use marking::Key;
pub use piles::{Deck, DeckCard, option_order};
pub use position::Position;
pub use setup::{MAX_SEATS, Options, Seat, Setup};
pub use simulate::{TurnRecord, simulate};
pub use standings::Standing;
pub use state::{Game, GamePhase, Outcome, Rider, RouteMoment, Status, Turn};
pub use topic::{Level, Topic};

/// Tiles lost to a hazard or won by a shortcut.
pub const JUMP: u8 = 5;
/// Supplies that cancel a hazard.
const HAZARD_PRICE: u32 = 6;
const DIE_FACES: RangeInclusive<u8> = 1..=6;

/// Why the rules refuse a set-up, an action or a stored event.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a game needs a rider")]
    NoRiders,
    #[error("there are only eight pawns")]
    TooManyRiders,
    #[error("a learner has two seats")]
    SeatedTwice,
    #[error("the last rider cannot leave")]
    LastRider,
    #[error("not possible at this point of the game")]
    OutOfTurn,
    #[error("the pile {0:?} {1:?} has no cards")]
    EmptyPile(Topic, Level),
}
