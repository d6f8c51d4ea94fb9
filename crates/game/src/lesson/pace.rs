//! How long cards take, learnt from the time that they took.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A time outside these is somebody trying the app out, or a break.
const BOARD_MS: RangeInclusive<i64> = 20_000..=150_000;
const STOP_MS: RangeInclusive<i64> = 12_000..=75_000;
const AROUND_STOP_MS: RangeInclusive<i64> = 0..=300_000;
/// A forecast weighs as much as this many of what it forecasts.
const BOARD_WEIGHT: i64 = 4;
const STOP_WEIGHT: i64 = 8;
const AROUND_STOP_WEIGHT: i64 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// A whole turn.
    pub board_ms: u32,
    pub stop_ms: u32,
    /// A stop's rules, its marking and its ride.
    pub around_stop_ms: u32,
}

/// Time, with the number of things that took it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Timed {
    pub ms: i64,
    pub count: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Spent {
    pub board: Timed,
    pub stop_cards: Timed,
    pub around_stops: Timed,
}

impl Timed {
    pub(crate) fn add(&mut self, ms: i64, count: u32) {
        self.ms = self.ms.saturating_add(ms);
        self.count += i64::from(count);
    }

    fn blended(self, forecast: u32, weight: i64, range: RangeInclusive<i64>) -> u32 {
        let (least, most) = range.into_inner();
        let own = self.ms.clamp(least * self.count, most * self.count);
        let mean = (own + weight * i64::from(forecast)) / (self.count + weight);
        mean.clamp(least, most) as u32
    }
}

impl Spent {
    /// A card that was clicked through counts as the quickest real one.
    pub(crate) fn board_ms(self) -> i64 {
        self.board.ms.max(self.board.count * BOARD_MS.start())
    }

    /// Nobody reads and answers as quickly as this lesson was played.
    fn was_a_trial(self) -> bool {
        self.board.ms < self.board.count * BOARD_MS.start() / 2
    }
}

impl Pace {
    /// Of a centre that has played no lesson.
    pub const STARTING: Pace = Pace {
        board_ms: 54_000,
        stop_ms: 30_000,
        around_stop_ms: 20_000,
    };

    /// `lessons` are oldest first, and the latest counts most.
    pub fn learnt_from(lessons: impl Iterator<Item = Spent>) -> Pace {
        let real = lessons.filter(|spent| !spent.was_a_trial());
        real.fold(Pace::STARTING, Pace::after)
    }

    pub(crate) fn after(self, spent: Spent) -> Pace {
        let around = spent.around_stops;
        Pace {
            board_ms: spent.board.blended(self.board_ms, BOARD_WEIGHT, BOARD_MS),
            stop_ms: spent.stop_cards.blended(self.stop_ms, STOP_WEIGHT, STOP_MS),
            around_stop_ms: around.blended(self.around_stop_ms, AROUND_STOP_WEIGHT, AROUND_STOP_MS),
        }
    }
}
