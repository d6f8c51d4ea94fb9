//! The events of a timed lesson.

use cyclovet_ids::RoundId;

use super::Applied;
use crate::lesson::Progress;
use crate::{Draw, Event, Game, GamePhase, Position, Ride, RuleError, Stop, StopPlan, StopStage};

impl Progress {
    /// With the time since the mark, which went to a lap or, after a stop, to its ride.
    pub(crate) fn counted_to(&self, ms: i64) -> Progress {
        let mut progress = self.clone();
        let passed = progress.move_mark(ms);
        if self.laps_in_leg > 0 {
            progress.spent.board.add(passed, self.turns_since_mark);
        } else if !self.stops.is_empty() {
            progress.spent.around_stops.add(passed, 1);
        }
        progress.turns_since_mark = 0;
        progress
    }

    /// Returns the time since the mark before.
    fn move_mark(&mut self, ms: i64) -> i64 {
        let passed = ms.saturating_sub(self.mark_ms).max(0);
        self.mark_ms = ms;
        passed
    }
}

impl Game {
    pub(super) fn change_lesson(&mut self, event: &Event) -> Applied {
        use GamePhase::{Interval, PitStop};
        use StopStage::{Called, Marking, OnPaper, OnPhones};
        match (event, self.phase()) {
            (Event::LapBegan { ms, is_last }, Interval) => self.begin_lap(*ms, *is_last),
            (Event::StopCalled { ms, plan }, Interval) => self.call_stop(*ms, *plan),
            (Event::BellRang { ms }, Interval) => self.ring_bell(*ms),
            (Event::StopStarted { ms, round }, PitStop(Called)) => self.start_stop(*ms, round),
            (Event::StopCardShown(draw), PitStop(OnPaper)) => self.show_stop_card(draw)?,
            (Event::StopClosed { ms, cards }, PitStop(OnPhones | OnPaper)) => {
                self.close_stop(*ms, *cards)
            }
            (Event::StopScored { rides }, PitStop(Marking)) => self.ride_on(rides),
            (Event::Continued, PitStop(StopStage::Ride)) => self.race.phase = Interval,
            (Event::Backed { tiles }, _) if self.awaits_backing() => self.back_rider(*tiles),
            _ => return Err(RuleError::OutOfTurn),
        }
        Ok(())
    }

    fn begin_lap(&mut self, ms: i64, is_last: bool) {
        let has_begun = self.race.progress.laps_in_leg > 0 || !self.stops().is_empty();
        if has_begun {
            self.race.lap += 1;
        }
        self.race.progress = self.race.progress.counted_to(ms);
        self.race.progress.laps_in_leg += 1;
        self.race.is_last_by_the_clock = is_last;
        self.begin_first_turn();
    }

    fn call_stop(&mut self, ms: i64, plan: StopPlan) {
        self.race.progress = self.race.progress.counted_to(ms);
        self.race.progress.laps_in_leg = 0;
        self.race.progress.stops.push(Stop {
            plan,
            started_ms: ms,
            round: None,
            paper_cards: 0,
            rides: Vec::new(),
        });
        self.checkpoint = None;
        self.clear_turn();
        self.race.phase = GamePhase::PitStop(StopStage::Called);
    }

    fn ring_bell(&mut self, ms: i64) {
        self.race.progress = self.race.progress.counted_to(ms);
        self.race.out_of_time = true;
        self.race.phase = GamePhase::Podium;
    }

    fn start_stop(&mut self, ms: i64, round: &Option<RoundId>) {
        let progress = &mut self.race.progress;
        let passed = progress.move_mark(ms);
        progress.spent.around_stops.add(passed, 0);
        if let Some(stop) = progress.stops.last_mut() {
            stop.started_ms = ms;
            stop.round.clone_from(round);
        }
        self.race.phase = GamePhase::PitStop(match round {
            Some(_) => StopStage::OnPhones,
            None => StopStage::OnPaper,
        });
    }

    fn show_stop_card(&mut self, draw: &Draw) -> Applied {
        let stop = self.race.progress.stops.last_mut();
        let stop = stop.filter(|_| draw.order.contains(&draw.key));
        stop.ok_or(RuleError::OutOfTurn)?.paper_cards += 1;
        self.cards_shown += 1;
        Ok(())
    }

    fn close_stop(&mut self, ms: i64, cards: u32) {
        let progress = &mut self.race.progress;
        let passed = progress.move_mark(ms);
        progress.spent.stop_cards.add(passed, cards);
        self.race.phase = GamePhase::PitStop(StopStage::Marking);
    }

    fn ride_on(&mut self, rides: &[Ride]) {
        let mut made = Vec::new();
        for (seat, &ride) in rides.iter().enumerate().take(self.seats().len()) {
            let from = self.setting_off(seat);
            self.race.riders[seat].position = self.carried(seat, from, ride.tiles);
            made.push((from, ride));
        }
        if let Some(stop) = self.race.progress.stops.last_mut() {
            stop.rides = made;
        }
        self.clear_turn();
        self.race.phase = GamePhase::PitStop(StopStage::Ride);
    }

    fn back_rider(&mut self, tiles: u8) {
        let from = self.rider().position;
        let to = self.carried(self.turn().seat, from, tiles);
        self.rider_mut().position = to;
        self.race.turn.backing = Some(to.steps - from.steps);
    }

    fn carried(&self, seat: usize, from: Position, tiles: u8) -> Position {
        from.along(self.route_of(seat), tiles, self.board())
    }
}
