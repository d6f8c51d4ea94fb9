//! The first test beside the latest.

use chrono::NaiveDate;
use cyclovet_game::Topic;
use serde::Serialize;
use ts_rs::TS;

use super::group::Group;
use super::sittings::{Sitting, sittings};
use super::{Analysis, Tally};
use crate::clock::day_of;
use crate::error::Result;
use crate::mode::Mode;
use crate::store::Learner;

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct TestScore {
    pub day: NaiveDate,
    pub topics: [Tally; 3],
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Tests {
    pub first: TestScore,
    /// None after only one test.
    pub latest: Option<TestScore>,
}

impl TestScore {
    fn of(analysis: &Analysis<'_>, sitting: &Sitting) -> Option<TestScore> {
        let first = sitting.answers.first()?;
        if first.mode != Mode::Test || !analysis.scope.holds(first.mode, first.at) {
            return None;
        }
        let mut topics = [Tally::default(); 3];
        for answer in &sitting.answers {
            let topic = analysis.catalog.get(&answer.version)?.topic;
            topics[topic.index()].add(answer.correct);
        }
        Some(TestScore {
            day: day_of(first.at),
            topics,
        })
    }

    fn plus(self, other: TestScore) -> TestScore {
        let sum = |topic: Topic| self.topics[topic.index()].plus(other.topics[topic.index()]);
        TestScore {
            day: self.day.min(other.day),
            topics: Topic::ALL.map(sum),
        }
    }
}

impl Tests {
    pub(super) fn of_learner(analysis: &Analysis<'_>, learner: &Learner) -> Result<Option<Tests>> {
        let sittings = sittings(analysis.db, learner)?;
        let mut scores = sittings
            .iter()
            .filter_map(|sitting| TestScore::of(analysis, sitting));
        let first = scores.next();
        let latest = scores.next_back();
        Ok(first.map(|first| Tests { first, latest }))
    }

    /// Once anybody has taken two tests, only those who have are counted, so that like is compared
    /// with like.
    pub(super) fn of_group(analysis: &Analysis<'_>, group: &Group<'_>) -> Result<Option<Tests>> {
        let mut all = Vec::new();
        for record in &group.records {
            if record.log.iter().any(|logged| logged.mode == Mode::Test)
                && let Some(tests) = Tests::of_learner(analysis, &record.learner)?
            {
                all.push(tests);
            }
        }
        if all.iter().any(|tests| tests.latest.is_some()) {
            all.retain(|tests| tests.latest.is_some());
        }
        let first = all.iter().map(|tests| tests.first).reduce(TestScore::plus);
        let latest = all
            .iter()
            .filter_map(|tests| tests.latest)
            .reduce(TestScore::plus);
        Ok(first.map(|first| Tests { first, latest }))
    }
}
