//! Computer riders on the real engine, with nothing stored.

use std::io::Write;
use std::sync::LazyLock;

use cyclovet_game::{Deck, MAX_SEATS, Options, Route, Seat, Setup, TurnRecord};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use crate::builtin::{self, BoardId, GAME_CARDS};
use crate::{Error, Result};

/// About 40 turns fit into a lesson beside its start and its debrief.
pub(super) const MINUTES_A_TURN: f64 = 0.9;
const TYPICAL_ACCURACY: f64 = 0.65;
/// A rider who is nearly always wrong may never arrive.
const MAX_TURNS: u32 = 20_000;

static DECK: LazyLock<Deck> = LazyLock::new(|| {
    GAME_CARDS
        .iter()
        .map(|card| builtin::deck_card(card, ""))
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

pub(super) fn seeded(seed: Option<u64>) -> StdRng {
    StdRng::seed_from_u64(seed.unwrap_or_else(rand::random))
}

pub fn simulate(plan: &SimulationPlan, out: &mut dyn Write) -> Result<()> {
    if plan.players > MAX_SEATS {
        return Err(Error::TooManyRiders);
    }
    let seats = vec![
        Seat::Computer {
            accuracy: plan.accuracy,
            route: plan.route
        };
        plan.players
    ];
    let setup = Setup {
        board: BoardId::Standard.board(),
        seats,
        options: Options::default(),
    };
    let (mut rng, mut turns, mut wins_by_seat) = (seeded(plan.seed), 0_u64, vec![0; plan.players]);
    for game in 1..=plan.games {
        let mut lines = String::new();
        let played = cyclovet_game::simulate(setup.clone(), &DECK, MAX_TURNS, &mut rng, |turn| {
            if plan.print_turns {
                lines.extend([
                    &serde_json::to_string(&TurnLine { game, turn }).unwrap_or_default(),
                    "\n",
                ]);
            }
        })?;
        out.write_all(lines.as_bytes())?;
        turns += u64::from(played.turns_played());
        played
            .winners()
            .into_iter()
            .for_each(|seat| wins_by_seat[seat] += 1);
    }
    if !plan.print_turns {
        let unfinished =
            Some(plan.games - wins_by_seat.iter().sum::<u32>()).filter(|&games| games > 0);
        let mean_turns = turns as f64 / f64::from(plan.games.max(1));
        writeln!(
            out,
            "{}",
            serde_json::to_string(&Totals {
                games: plan.games,
                mean_turns,
                wins_by_seat,
                unfinished
            })?
        )?;
    }
    Ok(out.flush()?)
}

/// The mean number of turns that people play. A computer rider's turn takes no time to speak of.
pub(super) fn typical_turns(board: BoardId, people: usize, computers: usize) -> Result<u32> {
    const GAMES: u32 = 200;
    // Real classes spread over both routes.
    let seat = |seat: usize| Seat::Computer {
        accuracy: TYPICAL_ACCURACY,
        route: Some(Route::ALL[seat % 2]),
    };
    let seats = (0..people + computers).map(seat).collect();
    let setup = Setup {
        board: board.board(),
        seats,
        options: Options::default(),
    };
    let (mut rng, mut turns) = (seeded(Some(1)), 0);
    for _ in 0..GAMES {
        cyclovet_game::simulate(setup.clone(), &DECK, MAX_TURNS, &mut rng, |turn| {
            turns += u32::from(turn.seat <= people)
        })?;
    }
    Ok((turns + GAMES / 2) / GAMES)
}
