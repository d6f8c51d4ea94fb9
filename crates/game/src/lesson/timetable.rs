//! Sharing out the time that is left. It is done afresh after every lap and every stop.

use super::{Pace, Spent, StopPlan};
use crate::{Event, Game};

const MINUTE_MS: i64 = 60_000;
/// Kept free of cards, for joining and the debrief, but never over a quarter of the lesson.
const OVERHEAD_MS: i64 = 7 * MINUTE_MS;
const DEBRIEF_SEVENTHS: i64 = 4;
/// Of the time spent on cards.
const BOARD_PERCENT: i64 = 40;
const MINUTES_FOR_A_STOP: u32 = 15;
const FEWEST_STOP_CARDS: u32 = 3;
const MOST_STOP_CARDS: u32 = 25;

/// What a lesson has left to give out.
#[derive(Debug, Clone, Copy)]
struct Remains {
    minutes: u16,
    now_ms: i64,
    pace: Pace,
    spent: Spent,
    teams: u32,
    board_cards: u32,
    stop_cards: u32,
    /// A lap must come before the next stop.
    needs_lap: bool,
}

/// The rest of a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timetable {
    pub laps: u32,
    pub stops: u32,
    /// For each learner, in all stops.
    pub stop_cards: u32,
}

impl Remains {
    fn length_ms(&self) -> i64 {
        i64::from(self.minutes) * MINUTE_MS
    }

    fn overhead_ms(&self) -> i64 {
        OVERHEAD_MS.min(self.length_ms() / 4)
    }

    fn debrief_ms(&self) -> i64 {
        self.overhead_ms() * DEBRIEF_SEVENTHS / 7
    }

    fn lap_ms(&self) -> i64 {
        i64::from(self.teams.max(1)) * i64::from(self.pace.board_ms)
    }

    fn laps_in_stock(&self) -> i64 {
        i64::from(self.board_cards / self.teams.max(1))
    }

    fn on_cards_ms(&self) -> i64 {
        self.spent.board_ms() + self.spent.stop_cards.ms
    }

    fn for_cards_ms(&self, stops: u32) -> i64 {
        let around_stops = i64::from(stops) * i64::from(self.pace.around_stop_ms);
        let until_debrief = self.length_ms() - self.debrief_ms() - self.now_ms - around_stops;
        let unspent = self.length_ms() - self.overhead_ms() - self.on_cards_ms();
        until_debrief.min(unspent).max(0)
    }

    /// None if they do not fit, each with a lap after it.
    fn with_stops(&self, stops: u32) -> Option<Timetable> {
        let left = self.for_cards_ms(stops);
        let owed = (self.on_cards_ms() + left) * BOARD_PERCENT / 100 - self.spent.board_ms();
        let fewest_laps = i64::from(stops + u32::from(self.needs_lap));
        let laps = ((owed + self.lap_ms() - 1) / self.lap_ms())
            .max(fewest_laps)
            .min(self.laps_in_stock());
        let board_ms = self.spent.board_ms() + laps * self.lap_ms();
        let by_share = board_ms * (100 - BOARD_PERCENT) / BOARD_PERCENT - self.spent.stop_cards.ms;
        let for_stops = by_share.min(left - laps * self.lap_ms()).max(0);
        let cards = (for_stops / i64::from(self.pace.stop_ms)) as u32;
        let stop_cards = cards.min(self.stop_cards).min(stops * MOST_STOP_CARDS);
        let fits = laps >= fewest_laps && stop_cards >= stops * FEWEST_STOP_CARDS;
        fits.then_some(Timetable {
            laps: laps as u32,
            stops,
            stop_cards,
        })
    }

    /// A lap may run a little over, and further where the board has not had its share.
    fn laps_only(&self) -> Timetable {
        let is_owed = self.spent.board_ms() * 100 < self.on_cards_ms() * BOARD_PERCENT;
        let until_bell = self.length_ms() - self.now_ms;
        let mut laps = (self.for_cards_ms(0) + self.lap_ms() / 4) / self.lap_ms();
        if (is_owed || self.needs_lap) && until_bell >= self.lap_ms() + self.debrief_ms() / 2 {
            laps = laps.max(1);
        }
        Timetable {
            laps: laps.min(self.laps_in_stock()) as u32,
            stops: 0,
            stop_cards: 0,
        }
    }

    fn timetable(&self, stops_made: u32) -> Timetable {
        let usual = (u32::from(self.minutes) + MINUTES_FOR_A_STOP / 2) / MINUTES_FOR_A_STOP;
        let mut tries = (1..=usual.max(1).saturating_sub(stops_made)).rev();
        let fitting = tries.find_map(|stops| self.with_stops(stops));
        fitting.unwrap_or_else(|| self.laps_only())
    }
}

impl Timetable {
    /// Of a lesson that has yet to begin, and has cards enough.
    pub fn forecast(minutes: u16, pace: Pace, teams: usize) -> Timetable {
        let remains = Remains {
            minutes,
            now_ms: 0,
            pace,
            spent: Spent::default(),
            teams: teams as u32,
            board_cards: u32::MAX,
            stop_cards: u32::MAX,
            needs_lap: true,
        };
        remains.timetable(0)
    }

    /// The laps of the last leg, which is never shorter than another.
    pub(super) fn last_leg(self, laps_in_leg: u32) -> u32 {
        (laps_in_leg + self.laps).div_ceil(self.stops + 1)
    }

    fn is_stop_due(self, laps_in_leg: u32) -> bool {
        if self.stops == 0 || laps_in_leg == 0 {
            return false;
        }
        let before_last_leg = laps_in_leg + self.laps - self.last_leg(laps_in_leg);
        self.laps <= self.stops || laps_in_leg >= before_last_leg.div_ceil(self.stops)
    }
}

impl Game {
    /// What follows an interval, after `ms` of play and `break_ms` of breaks. `stop_cards` is how
    /// many more each learner could be dealt.
    pub fn after_interval(&self, ms: i64, break_ms: i64, stop_cards: u32) -> Event {
        let Some(rules) = self.lesson() else {
            return Event::BellRang { ms };
        };
        let progress = self.race.progress.counted_to(ms);
        let on_paper: u32 = self.stops().iter().map(|stop| stop.paper_cards).sum();
        let drawn = self.cards_shown().saturating_sub(on_paper);
        let remains = Remains {
            minutes: rules.minutes,
            now_ms: ms.saturating_add(break_ms),
            pace: rules.pace.after(progress.spent),
            spent: progress.spent,
            teams: self.teams().count() as u32,
            board_cards: (rules.board_cards.len() as u32).saturating_sub(drawn),
            stop_cards,
            needs_lap: progress.laps_in_leg == 0,
        };
        let timetable = remains.timetable(self.stops().len() as u32);
        if self.time_called || timetable.laps == 0 {
            return Event::BellRang { ms };
        }
        if !timetable.is_stop_due(progress.laps_in_leg) {
            let is_last = timetable.laps == 1 && timetable.stops == 0;
            return Event::LapBegan { ms, is_last };
        }
        let plan = StopPlan {
            cards: timetable.stop_cards.div_ceil(timetable.stops),
            card_ms: remains.pace.stop_ms,
            worth: self.worth_of_stop(timetable),
        };
        Event::StopCalled { ms, plan }
    }

    /// The seats with somebody present.
    pub(crate) fn teams(&self) -> impl Iterator<Item = usize> {
        (0..self.seats().len()).filter(|&seat| self.has_people(seat))
    }
}
