use serde::Serialize;
use ts_rs::TS;

use crate::Game;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Standing {
    pub seat: usize,
    /// From 1. Riders who cannot be told apart share a rank.
    pub rank: usize,
    pub covered: f64,
}

impl Game {
    /// Best first: by the number of arrivals and their order, then those who are here, then by the
    /// share of the route covered, then by supplies.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = (0..self.seats().len())
            .map(|seat| Standing {
                seat,
                rank: self.rank(seat),
                covered: self.covered(seat),
            })
            .collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }

    /// Empty until somebody has won; several only after a dead heat at the time limit.
    pub fn winners(&self) -> Vec<usize> {
        if !self.has_winner() {
            return Vec::new();
        }
        self.standings()
            .into_iter()
            .filter(|standing| standing.rank == 1)
            .map(|standing| standing.seat)
            .collect()
    }

    fn rank(&self, seat: usize) -> usize {
        let ahead = (0..self.seats().len()).filter(|&other| self.is_ahead(other, seat));
        1 + ahead.count()
    }

    fn is_ahead(&self, seat: usize, other: usize) -> bool {
        let riders = self.riders();
        let by_arrival = self.arrival(other).cmp(&self.arrival(seat));
        let by_covered = self.covered(seat).total_cmp(&self.covered(other));
        let by_supplies = riders[seat].supplies.cmp(&riders[other].supplies);
        let by_presence = self.ranks_as_absent(other).cmp(&self.ranks_as_absent(seat));
        let by_finishes = self.finishes(seat).cmp(&self.finishes(other));
        by_finishes
            .then(by_arrival)
            .then(by_presence)
            .then(by_covered)
            .then(by_supplies)
            .is_gt()
    }

    /// The seat's place in the order of arrival. One that has not arrived comes after all others.
    fn arrival(&self, seat: usize) -> usize {
        let arrivals = &self.race.arrivals;
        let place = arrivals.iter().position(|&arrived| arrived == seat);
        place.unwrap_or(usize::MAX)
    }

    fn ranks_as_absent(&self, seat: usize) -> bool {
        self.absent_last && !self.seats()[seat].is_computer() && !self.has_people(seat)
    }

    fn covered(&self, seat: usize) -> f64 {
        if self.finishes(seat) > 0 {
            return 1.0;
        }
        self.riders()[seat].position.share_covered(self.board())
    }
}
