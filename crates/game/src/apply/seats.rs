//! Who sits at the table, and whose turn it is.

use cyclovet_ids::LearnerId;

use super::Applied;
use crate::{
    DIE_FACES, Game, GamePhase, MAX_SEATS, OpeningRoll, Rider, RouteMoment, RuleError, Seat, Turn,
};

impl Game {
    pub(super) fn open(&mut self, rolls: &[OpeningRoll]) -> Applied {
        let by_contenders = rolls.iter().map(|roll| roll.seat).eq(self.contenders());
        let on_die = rolls.iter().all(|roll| DIE_FACES.contains(&roll.value));
        if !by_contenders || !on_die {
            return Err(RuleError::OutOfTurn);
        }
        self.opening.push(rolls.to_vec());
        if let [starter] = self.contenders()[..] {
            self.starter = starter;
            self.race.turn.seat = starter;
            self.race.phase = GamePhase::Opened;
        }
        Ok(())
    }

    pub(super) fn begin_first_turn(&mut self) {
        let mut seats = self.seats_from(self.starter);
        match seats.find(|&seat| self.is_racing(seat)) {
            Some(seat) => self.begin_turn(seat),
            None => self.race.phase = GamePhase::Podium,
        }
    }

    pub(super) fn end_turn(&mut self) {
        if self.is_through(self.turn().seat) {
            self.race.phase = GamePhase::Podium;
        } else {
            self.pass_turn();
        }
    }

    /// Gives the turn to the next seat that is still racing. A lap ends at the starter's seat.
    pub(super) fn pass_turn(&mut self) {
        for seat in self.seats_from(self.turn().seat + 1) {
            if seat == self.starter {
                if self.lesson().is_some() {
                    self.race.phase = GamePhase::Interval;
                    return;
                }
                if self.time_called {
                    self.race.out_of_time = true;
                    break;
                }
                self.race.lap += 1;
            }
            if self.is_racing(seat) {
                self.begin_turn(seat);
                return;
            }
        }
        self.race.phase = GamePhase::Podium;
    }

    /// Every seat once, in the order of play.
    fn seats_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.seats().len();
        (first..first + count).map(move |seat| seat % count)
    }

    /// Leaves the seat in turn where it stands, with nothing rolled or drawn.
    pub(super) fn clear_turn(&mut self) {
        self.race.turn = Turn {
            seat: self.turn().seat,
            from: self.rider().position,
            supplies_before: self.rider().supplies,
            ..Turn::default()
        };
    }

    fn begin_turn(&mut self, seat: usize) {
        let position = self.setting_off(seat);
        self.race.riders[seat].position = position;
        self.race.turn.seat = seat;
        self.clear_turn();
        self.race.phase = if position.steps == 0 {
            GamePhase::Route(RouteMoment::Start)
        } else {
            GamePhase::Roll
        };
    }

    pub(super) fn join(&mut self, learner: &LearnerId, seat: Option<usize>) -> Applied {
        if self.seat_of(learner).is_some() {
            return self.come_back(learner);
        }
        match seat {
            Some(seat) => self.add_member(learner, seat),
            // On a pawn of their own, all could read their score.
            None if self.lesson().is_some() => self.add_member(learner, self.smallest_team()),
            None => self.add_seat(learner),
        }
    }

    fn smallest_team(&self) -> usize {
        let smallest = self.teams().min_by_key(|&seat| self.present(seat).count());
        smallest.unwrap_or(0)
    }

    fn come_back(&mut self, learner: &LearnerId) -> Applied {
        if !self.away.remove(learner) {
            return Err(RuleError::SeatedTwice);
        }
        Ok(())
    }

    fn add_member(&mut self, learner: &LearnerId, seat: usize) -> Applied {
        let Some(Seat::People { members }) = self.setup.seats.get_mut(seat) else {
            return Err(RuleError::OutOfTurn);
        };
        members.push(learner.clone());
        Ok(())
    }

    fn add_seat(&mut self, learner: &LearnerId) -> Applied {
        if self.seats().len() == MAX_SEATS {
            return Err(RuleError::TooManyRiders);
        }
        let members = vec![learner.clone()];
        self.setup.seats.push(Seat::People { members });
        self.race.riders.push(Rider::default());
        Ok(())
    }

    pub(super) fn leave(&mut self, learner: &LearnerId) -> Applied {
        if self.seat_of(learner).is_none() || self.is_away(learner) {
            return Err(RuleError::OutOfTurn);
        }
        self.away.insert(learner.clone());
        if !self.people_are_racing() {
            self.away.remove(learner);
            return Err(RuleError::LastRider);
        }
        let under_way = !matches!(
            self.phase(),
            GamePhase::Opening | GamePhase::Opened | GamePhase::PitStop(_)
        );
        if under_way && self.turn().outcome.is_none() && !self.is_racing(self.turn().seat) {
            self.rider_mut().position = self.turn().from;
            self.pass_turn();
        }
        Ok(())
    }
}
