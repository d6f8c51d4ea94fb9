use rand::Rng;
use serde::Serialize;

use crate::{Deck, Game, Level, Phase, Place, RuleError, Setup, Topic};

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
    pub card: &'a str,
    pub correct: bool,
    pub paid: bool,
    pub supplies: u32,
}

impl Game {
    pub(crate) fn turn_record(&self) -> Option<TurnRecord<'_>> {
        let (turn, board) = (self.turn(), self.board());
        let (topic, level) = turn.pile.filter(|_| self.phase() == Phase::TurnOver)?;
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

/// Plays a game of computer riders to its podium, or for `max_turns`, since a poor rider may never arrive.
pub fn simulate(
    setup: Setup,
    deck: &Deck,
    max_turns: u32,
    rng: &mut impl Rng,
    mut on_turn: impl FnMut(TurnRecord<'_>),
) -> Result<Game, RuleError> {
    let mut game = Game::new(setup)?;
    // Nobody rolls for the start of a lone rider's game.
    if game.phase() != Phase::Opening {
        game.race.phase = Phase::Opened;
    }
    while let Some(action) = game
        .moves()
        .first()
        .filter(|_| game.turns_played() < max_turns)
    {
        game.play(action, deck, rng)?;
        if let Some(record) = game.turn_record() {
            on_turn(record);
        }
    }
    Ok(game)
}
