//! How long a game will take.

use cyclovet_game::{Level, MAX_SEATS, Topic};
use serde::Serialize;
use ts_rs::TS;

use super::simulation::typical_turns;
use super::{GameOptions, assemble_deck};
use crate::error::Result;
use crate::store::Db;

/// About 40 turns fit into a lesson beside its start and its debrief.
const MINUTES_A_TURN: f64 = 0.9;
/// Leaves ten minutes of a 45-minute lesson for the last lap and the debrief.
const LESSON_PLAY_MINUTES: u32 = 35;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    turns: u32,
    minutes: u32,
    fits_lesson: bool,
    empty_piles: Vec<(Topic, Level)>,
    unreviewed_piles: Vec<(Topic, Level)>,
}

pub(crate) fn forecast(db: Db<'_>, learners: usize, options: GameOptions) -> Result<Forecast> {
    let pawns = options
        .teams
        .unwrap_or(learners)
        .min(learners)
        .clamp(1, MAX_SEATS);
    let computers = options.computers.min(MAX_SEATS - pawns);
    let turns = typical_turns(options.board, pawns, computers)?;
    let unlimited = (f64::from(turns) * MINUTES_A_TURN).ceil() as u32;
    let minutes = unlimited.min(options.limit_minutes.unwrap_or(u32::MAX));
    let assembled = assemble_deck(db, &options.deck_names(), options.reviewed_only)?;
    Ok(Forecast {
        turns,
        minutes,
        fits_lesson: minutes <= LESSON_PLAY_MINUTES,
        empty_piles: assembled.filled,
        unreviewed_piles: assembled.unreviewed,
    })
}
