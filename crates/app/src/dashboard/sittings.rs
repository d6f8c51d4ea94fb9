//! A learner's answers grouped by occasion: a game, a test, a practice round, or a day of imported results.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::class::Group;
use super::{Study, Tally};
use crate::clock::day_of;
use crate::store::{AnswerRow, Db, Field, Learner};
use crate::{Instructor, Mode, Result};

#[derive(Debug, Serialize, TS)]
pub struct Sitting {
    key: String,
    day: NaiveDate,
    /// `turn` stands for any answer in a game.
    kind: Mode,
    tally: Tally,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SittingChange {
    Void,
    /// To the learner with this id.
    Reassign(String),
}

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

/// Oldest first, each with its key.
fn occasions(db: Db<'_>, learner: &Learner) -> Result<Vec<(String, Vec<AnswerRow>)>> {
    let mut occasions: Vec<(String, Vec<AnswerRow>)> = Vec::new();
    for answer in db
        .answers_of(learner.id)?
        .into_iter()
        .filter(|answer| !answer.voided)
    {
        let key = answer
            .occasion
            .clone()
            .unwrap_or_else(|| format!("{} {}", answer.mode.id(), day_of(answer.at)));
        match occasions.iter_mut().rev().find(|(known, _)| *known == key) {
            Some((_, answers)) => answers.push(answer),
            None => occasions.push((key, vec![answer])),
        }
    }
    Ok(occasions)
}

/// Newest first, whatever their mode: a sitting under the wrong name must be found.
pub(super) fn sittings(study: &Study<'_>, learner: &Learner) -> Result<Vec<Sitting>> {
    let describe = |(key, answers): (String, Vec<AnswerRow>)| {
        let first = answers
            .iter()
            .find(|answer| study.scope.period.contains(&answer.at))?;
        let kind = if matches!(first.mode, Mode::Class | Mode::Team) {
            Mode::Turn
        } else {
            first.mode
        };
        let tally = Tally {
            answers: answers.len(),
            right: answers.iter().filter(|answer| answer.correct).count(),
        };
        Some(Sitting {
            key,
            day: day_of(first.at),
            kind,
            tally,
        })
    };
    Ok(occasions(study.db, learner)?
        .into_iter()
        .rev()
        .filter_map(describe)
        .collect())
}

impl Tests {
    pub(super) fn of_learner(study: &Study<'_>, learner: &Learner) -> Result<Option<Tests>> {
        let score = |(_, answers): (String, Vec<AnswerRow>)| {
            let first = answers.first().filter(|first| {
                first.mode == Mode::Test && study.scope.holds(first.mode, first.at)
            })?;
            let mut topics = [Tally::default(); 3];
            for answer in &answers {
                topics[study.catalog.get(&answer.version)?.topic.index()].add(answer.correct);
            }
            Some(TestScore {
                day: day_of(first.at),
                topics,
            })
        };
        let mut scores = occasions(study.db, learner)?.into_iter().filter_map(score);
        Ok(scores.next().map(|first| Tests {
            first,
            latest: scores.next_back(),
        }))
    }

    /// Once anybody has taken two tests, only those who have are counted, so that like is compared with like.
    pub(super) fn of_group(study: &Study<'_>, group: &Group<'_>) -> Result<Option<Tests>> {
        let mut all = Vec::new();
        for (learner, log) in group.learners.iter().zip(&group.logs) {
            if log.iter().any(|logged| logged.mode == Mode::Test) {
                all.extend(Tests::of_learner(study, learner)?);
            }
        }
        let any_twice = all.iter().any(|tests| tests.latest.is_some());
        all.retain(|tests| tests.latest.is_some() == any_twice);
        let sum = |a: TestScore, b: TestScore| TestScore {
            day: a.day.min(b.day),
            topics: [0, 1, 2].map(|t| a.topics[t].plus(b.topics[t])),
        };
        let latest = all.iter().filter_map(|tests| tests.latest).reduce(sum);
        Ok(all
            .iter()
            .map(|tests| tests.first)
            .reduce(sum)
            .map(|first| Tests { first, latest }))
    }
}

impl Instructor<'_> {
    pub(crate) fn change_sitting(
        &self,
        learner: String,
        sitting: String,
        change: SittingChange,
    ) -> Result<()> {
        self.store.write(|db| {
            let occasions = occasions(db, &db.learner(&learner)?)?;
            for answer in occasions
                .iter()
                .filter(|(key, _)| *key == sitting)
                .flat_map(|(_, answers)| answers)
            {
                match &change {
                    SittingChange::Void => db.edit_flag(&answer.uid, Field::AnswerVoided, true)?,
                    SittingChange::Reassign(other) => {
                        db.edit(&answer.uid, Field::AnswerLearner, &db.learner(other)?.uid)?
                    }
                }
            }
            Ok(())
        })?;
        self.classroom.lock().refresh();
        Ok(())
    }
}
