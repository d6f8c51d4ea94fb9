//! A board's two clocks: the time played, and the time on the present card.

use std::time::{Duration, Instant};

use cyclovet_game::{GamePhase, Status};
use cyclovet_ids::ViewerId;
use serde::Serialize;
use ts_rs::TS;

use crate::clock::Stamp;
use crate::games::OpenGame;

/// The die rolls and the pawn rides before the projector shows a card. That is not answering time.
const RIDE: Duration = Duration::from_millis(2500);

/// A screen draws the time left from this, and decides nothing by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Countdown {
    /// Left at `since`.
    millis: u64,
    /// Milliseconds since 1970. None while it stands still.
    since: Option<i64>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Stopwatch {
    /// The time up to its last start.
    earlier: Duration,
    /// By the steady clock, and by the time of day for screens.
    started: Option<(Instant, i64)>,
}

impl Stopwatch {
    fn elapsed(&self) -> Duration {
        match self.started {
            Some((start, _)) => self.earlier + start.elapsed(),
            None => self.earlier,
        }
    }

    fn set_running(&mut self, is_running: bool) {
        if !is_running {
            self.earlier = self.elapsed();
            self.started = None;
        } else if self.started.is_none() {
            self.started = Some((Instant::now(), Stamp::now().millis));
        }
    }

    fn countdown_from(&self, total: Duration) -> Countdown {
        Countdown {
            millis: total.saturating_sub(self.earlier).as_millis() as u64,
            since: self.started.map(|(_, time_of_day)| time_of_day),
        }
    }
}

#[derive(Debug, Clone, Copy)]
struct CardTimer {
    card: u32,
    allowed: Duration,
    watch: Stopwatch,
}

#[derive(Debug, Clone)]
pub(super) struct Clocks {
    played: Stopwatch,
    timer: Option<CardTimer>,
    /// The card's timer stands still while this screen has a dialog open.
    pub held_by: Option<ViewerId>,
}

impl Clocks {
    pub fn new(open: &OpenGame) -> Clocks {
        let played_ms = u64::try_from(open.timeline.played_ms).unwrap_or(0);
        let played = Stopwatch {
            earlier: Duration::from_millis(played_ms),
            started: None,
        };
        let mut clocks = Clocks {
            played,
            timer: None,
            held_by: None,
        };
        clocks.follow(open, false);
        clocks
    }

    /// Starts and stops them to fit the game. It runs after every change.
    pub fn follow(&mut self, open: &OpenGame, is_shown: bool) {
        let game = open.game();
        self.played
            .set_running(is_shown && game.status() == Status::Playing);
        let card = game.cards_shown();
        let is_asking = game.phase() == GamePhase::Question;
        let Some(seconds) = game.options().answer_seconds.filter(|_| is_asking) else {
            self.timer = None;
            return;
        };
        self.timer.take_if(|timer| timer.card != card);
        let timer = self.timer.get_or_insert(CardTimer {
            card,
            allowed: RIDE + Duration::from_secs(seconds.into()),
            watch: Stopwatch::default(),
        });
        timer.watch.set_running(is_shown && self.held_by.is_none());
    }

    pub fn played_ms(&self) -> i64 {
        i64::try_from(self.played.elapsed().as_millis()).unwrap_or(i64::MAX)
    }

    /// When the card's time is up, if its timer is running.
    pub fn deadline(&self) -> Option<Instant> {
        let timer = self.timer?;
        let (start, _) = timer.watch.started?;
        Some(start + timer.allowed.saturating_sub(timer.watch.earlier))
    }

    pub fn time_left(&self, open: &OpenGame) -> Option<Countdown> {
        let limit = Duration::from_millis(open.limit_ms()?.unsigned_abs());
        Some(self.played.countdown_from(limit))
    }

    pub fn answer_time_left(&self) -> Option<Countdown> {
        let timer = self.timer?;
        Some(timer.watch.countdown_from(timer.allowed))
    }
}
