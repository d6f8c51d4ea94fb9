//! A board's two clocks: the time played, and the time on the present card. A timed lesson and its
//! stops go by the first.

use std::time::{Duration, Instant};

use cyclovet_game::{Game, GamePhase, Status, Stop, StopStage};
use cyclovet_ids::ViewerId;
use serde::Serialize;
use ts_rs::TS;

use super::time::Now;
use crate::games::{Breaks, OpenGame};

/// The die rolls and the pawn rides before the projector shows a card. That is not answering time.
const RIDE: Duration = Duration::from_millis(2500);

/// An answer that was tapped in a stop's last second still arrives.
const STOP_GRACE: Duration = Duration::from_secs(2);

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
    fn elapsed(&self, now: Now) -> Duration {
        match self.started {
            Some((start, _)) => self.earlier + now.instant.saturating_duration_since(start),
            None => self.earlier,
        }
    }

    fn set_running(&mut self, is_running: bool, now: Now) {
        if !is_running {
            self.earlier = self.elapsed(now);
            self.started = None;
        } else if self.started.is_none() {
            self.started = Some((now.instant, now.stamp.millis));
        }
    }

    /// When it will read `total`, if it is running.
    fn reaches(&self, total: Duration) -> Option<Instant> {
        let (start, _) = self.started?;
        start.checked_add(total.saturating_sub(self.earlier))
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
    /// The time of day at which `played` last ran.
    played_at: Option<i64>,
    breaks: Breaks,
    /// The time played at which a stop on phones closes.
    stop_closes: Option<Duration>,
    timer: Option<CardTimer>,
    /// The card's timer stands still while this screen has a dialog open.
    pub held_by: Option<ViewerId>,
}

impl Clocks {
    pub fn new(open: &OpenGame) -> Clocks {
        let played = Stopwatch {
            earlier: duration(open.timeline.played_ms),
            started: None,
        };
        let mut clocks = Clocks {
            played,
            played_at: open.timeline.played_at,
            breaks: open.timeline.breaks,
            stop_closes: None,
            timer: None,
            held_by: None,
        };
        clocks.follow(open, false, Now::real());
        clocks
    }

    /// Starts and stops them to fit the game. It runs after every change.
    pub fn follow(&mut self, open: &OpenGame, is_shown: bool, now: Now) {
        let game = open.game();
        let is_running = is_shown && game.status() == Status::Playing;
        if self.played.started.is_some() {
            self.played_at = Some(now.stamp.millis);
        } else if is_running && let Some(since) = self.played_at {
            let paused = now.stamp.millis.saturating_sub(since);
            self.breaks.add(game, self.played_ms(now), paused);
        }
        self.played.set_running(is_running, now);
        self.stop_closes = match game.stop() {
            Some((stop, StopStage::OnPhones)) => Some(self.stop_ends(game, stop) + STOP_GRACE),
            _ => None,
        };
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
        let is_timed = is_shown && self.held_by.is_none();
        timer.watch.set_running(is_timed, now);
    }

    /// A stop waits through a break, but not past the bell.
    fn stop_ends(&self, game: &Game, stop: &Stop) -> Duration {
        let bell = self.breaks.bell_ms(game).unwrap_or(i64::MAX);
        duration(stop.deadline_ms().min(bell))
    }

    pub fn played_ms(&self, now: Now) -> i64 {
        i64::try_from(self.played.elapsed(now).as_millis()).unwrap_or(i64::MAX)
    }

    /// When the card's time is up, or the stop's, if its clock is running.
    pub fn deadline(&self) -> Option<Instant> {
        if let Some(closes) = self.stop_closes {
            return self.played.reaches(closes);
        }
        let timer = self.timer?;
        timer.watch.reaches(timer.allowed)
    }

    pub fn time_left(&self, open: &OpenGame) -> Option<Countdown> {
        let limit = open.limit_ms().or(self.breaks.bell_ms(open.game()))?;
        Some(self.played.countdown_from(duration(limit)))
    }

    pub fn stop_time_left(&self, open: &OpenGame) -> Option<Countdown> {
        let (stop, StopStage::OnPhones | StopStage::OnPaper) = open.game().stop()? else {
            return None;
        };
        Some(
            self.played
                .countdown_from(self.stop_ends(open.game(), stop)),
        )
    }

    pub fn answer_time_left(&self) -> Option<Countdown> {
        let timer = self.timer?;
        Some(timer.watch.countdown_from(timer.allowed))
    }
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(u64::try_from(millis).unwrap_or(0))
}
