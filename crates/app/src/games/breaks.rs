//! The time that a timed lesson stood paused. It brings the bell nearer, but is no time played: a
//! stop waits, and the pace is not learnt from it.

use cyclovet_game::Game;

/// Less than this is two clocks differing.
const SHORTEST_MS: i64 = 1000;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Breaks {
    pub ms: i64,
}

impl Breaks {
    /// A lesson that is resumed after its bell goes on with the time that it had left.
    pub fn add(&mut self, game: &Game, played_ms: i64, break_ms: i64) {
        let left = self.bell_ms(game).unwrap_or(0).saturating_sub(played_ms);
        if (SHORTEST_MS..left).contains(&break_ms) {
            self.ms += break_ms;
        }
    }

    /// The time played at which the bell rings. None for a plain game.
    pub fn bell_ms(self, game: &Game) -> Option<i64> {
        Some(i64::from(game.lesson()?.minutes) * 60_000 - self.ms)
    }
}
