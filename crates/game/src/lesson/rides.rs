//! How the answers of a whole team move its pawn.

use serde::{Deserialize, Serialize};

use super::Timetable;
use crate::{Event, Game, GamePhase, Place, Position, Route, Seat};

/// With fewer members, a team's result would tell a learner's own.
pub const SMALLEST_TEAM: usize = 3;
const USUAL_TEAMS: usize = 3;
/// Beyond this size, a member may never get a turn.
const LARGEST_USUAL_TEAM: usize = 6;
/// With more, the laps leave too little time for stops.
const MOST_TEAMS: usize = 5;
/// For a right answer that every team-mate shared.
const MOST_BACKING: f64 = 2.0;

/// The rest of these are tuned by the simulation in the tests.
const LEAST_WORTH: f64 = 6.0;
const MOST_WORTH: f64 = 24.0;
/// Each stop is worth this many times the one before, so that the last team can still win.
const GROWTH: f64 = 1.4;
/// A class's share right is taken to be this, with the weight of so many answers.
const USUAL_SHARE: f64 = 0.7;
const USUAL_SHARE_WEIGHT: f64 = 6.0;
/// A stop's share weighs as much as this many turns.
const STOP_SHARE_WEIGHT: f64 = 20.0;
/// How much of the last leg's usual ride the leader should have left when it begins.
const RUN_IN: f64 = 0.35;

/// What a stop gave one seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ride {
    pub percent: u8,
    pub tiles: u8,
}

/// Those of one team's members.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TeamAnswers {
    pub right: u32,
    pub wrong: u32,
    /// Given too quickly to earn anything.
    pub rushed: u32,
}

/// One team rides against the computer.
pub fn team_count(learners: usize) -> usize {
    let wanted = learners.div_ceil(LARGEST_USUAL_TEAM).max(USUAL_TEAMS);
    wanted.min(learners / SMALLEST_TEAM).clamp(1, MOST_TEAMS)
}

fn share_right(answers: &[TeamAnswers]) -> Option<f64> {
    let right: f64 = answers.iter().map(|team| f64::from(team.right)).sum();
    let wrong: f64 = answers.iter().map(|team| f64::from(team.wrong)).sum();
    (right + wrong > 0.0).then(|| right / (right + wrong))
}

impl Game {
    /// The turn's answer was right, and what the team-mates add has not been settled.
    pub fn awaits_backing(&self) -> bool {
        let turn = self.turn();
        self.lesson().is_some()
            && self.phones
            && self.phase() == GamePhase::TurnOver
            && turn.backing.is_none()
            && turn.outcome.as_ref().is_some_and(|outcome| outcome.correct)
    }

    /// `others` holds each seat's answers to the card, without the rider's. Unless two team-mates
    /// gave one, the class's stand in, or all could tell how the one had answered.
    pub fn backing(&self, others: &[TeamAnswers]) -> Event {
        let seat = self.turn().seat;
        let share = match self.seats()[seat] {
            Seat::Computer { accuracy, .. } => Some(accuracy),
            Seat::People { .. } => others
                .get(seat..=seat)
                .filter(|team| team[0].right + team[0].wrong > 1)
                .and_then(share_right)
                .or_else(|| share_right(others)),
        };
        let tiles = (MOST_BACKING * share.unwrap_or(0.0)).round() as u8;
        Event::Backed { tiles }
    }

    /// The answers that the seat's members could have given at this stop.
    pub fn answers_possible(&self, seat: usize) -> u32 {
        let Some((stop, _)) = self.stop() else {
            return 0;
        };
        let cards = match stop.round {
            Some(_) => stop.plan.cards,
            None => stop.paper_cards,
        };
        cards.saturating_mul(self.present(seat).count() as u32)
    }

    /// `answers` has one entry for each seat. A card that was not reached counts as the class's
    /// average, and so do the members that a team lacks of the smallest size.
    pub fn stop_score(&self, answers: &[TeamAnswers]) -> Event {
        let worth = self.stop().map_or(0, |(stop, _)| stop.plan.worth);
        let average = share_right(answers);
        let mut rides = Vec::new();
        for seat in 0..self.seats().len() {
            let own = answers.get(seat).copied().unwrap_or_default();
            let share = average.map_or(0.0, |average| self.share_at_stop(seat, own, average));
            let tiles = share * f64::from(worth) * self.stretch_of(self.route_of(seat));
            rides.push(Ride {
                percent: (share * 100.0).round() as u8,
                tiles: tiles.round() as u8,
            });
        }
        Event::StopScored { rides }
    }

    fn share_at_stop(&self, seat: usize, own: TeamAnswers, average: f64) -> f64 {
        if let Seat::Computer { accuracy, .. } = self.seats()[seat] {
            return accuracy;
        }
        let present = self.present(seat).count();
        if present == 0 {
            return 0.0;
        }
        let padding = SMALLEST_TEAM.max(present) as f64 / present as f64;
        let given = f64::from(own.right) + f64::from(own.wrong) + f64::from(own.rushed);
        let possible = (f64::from(self.answers_possible(seat)) * padding).max(given);
        (f64::from(own.right) + (possible - given) * average) / possible.max(1.0)
    }

    /// The route that a ride without a roll keeps to.
    pub(crate) fn route_of(&self, seat: usize) -> Route {
        let rider = &self.riders()[seat];
        let position = rider.position;
        let chosen = position.second_leg.or(position.first_leg);
        chosen.or(rider.last_route).unwrap_or(Route::Busy)
    }

    /// A stop carries a team as far along either route, so the longer one gives more tiles.
    pub fn stretch_of(&self, route: Route) -> f64 {
        f64::from(self.board().length(route)) / f64::from(self.board().length(Route::Busy))
    }

    /// Where the seat goes on from. After Finish, that is Start.
    pub(crate) fn setting_off(&self, seat: usize) -> Position {
        let position = self.riders()[seat].position;
        if self.has_arrived(seat) {
            Position::default()
        } else {
            position
        }
    }

    fn has_arrived(&self, seat: usize) -> bool {
        self.riders()[seat].position.place(self.board()) == Place::Finish
    }

    /// Such that the leader comes within reach of Finish in the last leg. It is the same for all.
    pub(super) fn worth_of_stop(&self, rest: Timetable) -> u8 {
        let route = f64::from(self.board().length(Route::Busy)) + 1.0;
        let share = self.class_share();
        let a_turn = self.usual_tiles_a_turn(share);
        let last_leg = rest.last_leg(0).min(rest.laps);
        let leader = self.standings()[0].seat;
        let ahead = route * (1.0 - self.setting_off(leader).share_covered(self.board()));
        let by_turns = a_turn * (f64::from(rest.laps - last_leg) + RUN_IN * f64::from(last_leg));
        let weights: f64 = (0..rest.stops).map(|stop| GROWTH.powf(stop.into())).sum();
        let mut by_stops = ahead - by_turns;
        // The leader will be home well before the end, and have time to go round again.
        while by_stops < -route / 4.0 {
            by_stops += route;
        }
        let worth = by_stops / weights / share;
        worth.clamp(LEAST_WORTH, MOST_WORTH).round() as u8
    }

    fn class_share(&self) -> f64 {
        let mut right = USUAL_SHARE * USUAL_SHARE_WEIGHT;
        let mut weight = USUAL_SHARE_WEIGHT;
        for seat in self.teams() {
            let rider = &self.riders()[seat];
            right += f64::from(rider.right.iter().sum::<u32>());
            weight += f64::from(rider.asked.iter().sum::<u32>());
            for (_, ride) in self.stops().iter().filter_map(|stop| stop.rides.get(seat)) {
                right += STOP_SHARE_WEIGHT * f64::from(ride.percent) / 100.0;
                weight += STOP_SHARE_WEIGHT;
            }
        }
        right / weight
    }

    /// On the busy route: a straight line through the game lengths in docs/rules.md.
    fn usual_tiles_a_turn(&self, share: f64) -> f64 {
        let printed = (5.7 * share - 1.6).max(0.5);
        let backing = if self.phones { MOST_BACKING } else { 0.0 };
        printed + backing * share * share
    }
}
