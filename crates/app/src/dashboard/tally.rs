use std::collections::BTreeMap;
use std::iter::Sum;

use cyclovet_game::Topic;
use cyclovet_stats::cautious_skill_share;
use serde::Serialize;
use ts_rs::TS;

use crate::store::Logged;

pub(super) type Skill<'a> = (Topic, &'a str);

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

/// Cards with no skill count as one, with no name, in each topic.
pub(super) fn by_skill<'log, 'a: 'log>(
    log: impl IntoIterator<Item = &'log Logged<'a>>,
) -> BTreeMap<Skill<'a>, Tally> {
    let mut skills: BTreeMap<Skill<'a>, Tally> = BTreeMap::new();
    for logged in log {
        let skill = (logged.facts.topic, logged.facts.skill.as_str());
        skills.entry(skill).or_default().add(logged.correct);
    }
    skills
}
