use cyclovet_ids::CardId;
use rand::Rng;
use serde::Serialize;

use crate::{Deck, Game, GamePhase, Level, Place, RuleError, Setup, Topic};

/// One completed turn. Seats and turns count from 1.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TurnRecord<'a> {
    pub turn: u32,
    pub seat: usize,
    pub roll: u8,
    pub from: Place,
    pub landed: Place,
    pub to: Place,
    pub topic: Topic,
    pub level: Level,
    pub card: &'a CardId,
    pub correct: bool,
    pub paid: bool,
    pub supplies: u32,
}

impl Game {
    pub(crate) fn turn_record(&self) -> Option<TurnRecord<'_>> {
        if self.phase() != GamePhase::TurnOver {
            return None;
        }
        let turn = self.turn();
        let board = self.board();
        let (topic, level) = turn.pile?;
        Some(TurnRecord {
            turn: self.turns_played(),
            seat: turn.seat + 1,
            roll: turn.roll?,
            from: turn.from.place(board),
            landed: turn.landed?.place(board),
            to: self.rider().position.place(board),
            topic,
            level,
            card: &turn.draw.as_ref()?.card,
            correct: turn.outcome.as_ref()?.correct,
            paid: turn.paid,
            supplies: self.rider().supplies,
        })
    }
}

/// Plays a game of computer seats to its podium, or for `max_turns`, since a poor player may
/// never arrive.
pub fn simulate(
    setup: Setup,
    deck: &Deck,
    max_turns: u32,
    rng: &mut impl Rng,
    mut on_turn: impl FnMut(TurnRecord<'_>),
) -> Result<Game, RuleError> {
    let mut game = Game::new(setup)?;
    // Nobody rolls for the start of a game with one seat.
    if game.phase() != GamePhase::Opening {
        game.race.phase = GamePhase::Opened;
    }
    while game.turns_played() < max_turns {
        let moves = game.moves();
        let Some(action) = moves.first() else {
            break;
        };
        game.play(action, deck, rng)?;
        if let Some(record) = game.turn_record() {
            on_turn(record);
        }
    }
    Ok(game)
}
