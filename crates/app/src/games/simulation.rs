//! Computer riders on the real engine, with nothing stored.

use std::io::Write;
use std::sync::LazyLock;

use cyclovet_game::{Deck, MAX_SEATS, Options, Route, Seat, Setup, TurnRecord};
use cyclovet_ids::VersionId;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::to_string;

use super::deck::deck_card;
use crate::builtin::{self, BoardId};
use crate::deck_name::DeckName;
use crate::error::{Error, Fault, Result};

const TYPICAL_ACCURACY: f64 = 0.65;
/// A rider who is nearly always wrong may never arrive.
const MAX_TURNS: u32 = 20_000;

static DECK: LazyLock<Deck> = LazyLock::new(|| {
    builtin::cards(DeckName::Game)
        .map(|card| deck_card(card, VersionId::default(), None))
        .collect()
});

#[derive(Debug, Clone)]
pub struct SimulationPlan {
    pub players: usize,
    pub accuracy: f64,
    pub route: Option<Route>,
    pub games: u32,
    pub seed: Option<u64>,
    pub print_turns: bool,
}

#[derive(Serialize)]
struct TurnLine<'a> {
    game: u32,
    #[serde(flatten)]
    turn: TurnRecord<'a>,
}

#[derive(Serialize)]
struct Totals {
    games: u32,
    mean_turns: f64,
    wins_by_seat: Vec<u32>,
    /// Games given up after `MAX_TURNS`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<u32>,
}

pub(crate) fn seeded(seed: Option<u64>) -> StdRng {
    StdRng::seed_from_u64(seed.unwrap_or_else(rand::random))
}

pub fn simulate(plan: &SimulationPlan, out: &mut dyn Write) -> Result<()> {
    if plan.players > MAX_SEATS {
        return Err(Fault::TooManyRiders.into());
    }
    let rider = Seat::Computer {
        accuracy: plan.accuracy,
        route: plan.route,
    };
    let setup = Setup {
        board: BoardId::Standard.board(),
        seats: vec![rider; plan.players],
        options: Options::default(),
    };
    let mut rng = seeded(plan.seed);
    let mut turns = 0_u64;
    let mut wins_by_seat = vec![0; plan.players];
    for game in 1..=plan.games {
        let mut lines = Vec::new();
        let played = cyclovet_game::simulate(setup.clone(), &DECK, MAX_TURNS, &mut rng, |turn| {
            if plan.print_turns {
                lines.push(to_string(&TurnLine { game, turn }));
            }
        })?;
        for line in lines {
            writeln!(out, "{}", line.map_err(Error::bug)?).map_err(Error::output)?;
        }
        turns += u64::from(played.turns_played());
        for seat in played.winners() {
            wins_by_seat[seat] += 1;
        }
    }
    if !plan.print_turns {
        let unfinished = plan.games - wins_by_seat.iter().sum::<u32>();
        let totals = Totals {
            games: plan.games,
            mean_turns: turns as f64 / f64::from(plan.games.max(1)),
            wins_by_seat,
            unfinished: (unfinished > 0).then_some(unfinished),
        };
        writeln!(out, "{}", to_string(&totals).map_err(Error::bug)?).map_err(Error::output)?;
    }
    out.flush().map_err(Error::output)
}

/// The mean number of turns that people play. A computer rider's turn takes no time to speak of.
pub(super) fn typical_turns(board: BoardId, people: usize, computers: usize) -> Result<u32> {
    const GAMES: u32 = 200;
    // Real classes spread over both routes.
    let rider = |seat: usize| Seat::Computer {
        accuracy: TYPICAL_ACCURACY,
        route: Some(Route::ALL[seat % 2]),
    };
    let setup = Setup {
        board: board.board(),
        seats: (0..people + computers).map(rider).collect(),
        options: Options::default(),
    };
    let mut rng = seeded(Some(1));
    let mut turns = 0;
    for _ in 0..GAMES {
        cyclovet_game::simulate(setup.clone(), &DECK, MAX_TURNS, &mut rng, |turn| {
            if turn.seat <= people {
                turns += 1;
            }
        })?;
    }
    Ok((turns + GAMES / 2) / GAMES)
}
