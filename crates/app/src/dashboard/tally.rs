use std::iter::Sum;

use cyclovet_stats::cautious_skill_share;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub answers: usize,
    pub right: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, correct: bool) {
        self.answers += 1;
        if correct {
            self.right += 1;
        }
    }

    pub(crate) fn missed(self) -> usize {
        self.answers - self.right
    }

    pub(crate) fn share(self) -> Option<f64> {
        (self.answers > 0).then(|| self.right as f64 / self.answers as f64)
    }

    pub(crate) fn cautious_share(self, usual: f64) -> f64 {
        cautious_skill_share(self.right, self.answers, usual)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), |sum, tally| Tally {
            answers: sum.answers + tally.answers,
            right: sum.right + tally.right,
        })
    }
}
