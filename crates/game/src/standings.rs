use std::cmp::Ordering;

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
    /// Best first: by arrival, then by the share of the route covered, then by supplies.
    pub fn standings(&self) -> Vec<Standing> {
        let covered = |seat: usize| self.riders()[seat].position.share_covered(self.board());
        let arrival = |seat: usize| {
            self.race
                .arrivals
                .iter()
                .position(|&s| s == seat)
                .unwrap_or(usize::MAX)
        };
        let compare = |a: usize, b: usize| {
            let by_supplies = self.riders()[b].supplies.cmp(&self.riders()[a].supplies);
            arrival(a)
                .cmp(&arrival(b))
                .then(covered(b).total_cmp(&covered(a)))
                .then(by_supplies)
        };
        let seats = 0..self.seats().len();
        let rank = |seat| {
            1 + seats
                .clone()
                .filter(|&other| compare(other, seat) == Ordering::Less)
                .count()
        };
        let mut standings: Vec<Standing> = seats
            .clone()
            .map(|seat| Standing {
                seat,
                rank: rank(seat),
                covered: covered(seat),
            })
            .collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }

    /// Empty until somebody has won; several only after a dead heat at the time limit.
    pub fn winners(&self) -> Vec<usize> {
        let leaders = self
            .standings()
            .into_iter()
            .filter(|standing| standing.rank == 1 && self.has_winner());
        leaders.map(|standing| standing.seat).collect()
    }
}
