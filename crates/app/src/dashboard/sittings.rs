//! A sitting is one learner's answers in one game, one round, or one day of imported results.

use chrono::NaiveDate;
use cyclovet_ids::LearnerId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Analysis, Tally};
use crate::clock::day_of;
use crate::error::Result;
use crate::mode::Mode;
use crate::store::{Answer, Db, Learner};

pub(super) struct Sitting {
    name: String,
    /// The valid ones, oldest first.
    pub answers: Vec<Answer>,
}

#[derive(Debug, Serialize, TS)]
pub struct SittingView {
    /// What a change to it must quote.
    name: String,
    day: NaiveDate,
    /// `turn` stands for any answer in a game.
    kind: Mode,
    tally: Tally,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SittingChange {
    Void,
    Reassign(LearnerId),
}

fn sitting_name(answer: &Answer) -> String {
    match (&answer.game, &answer.round) {
        (Some(game), _) => game.to_string(),
        (None, Some(round)) => round.to_string(),
        (None, None) => format!("{} {}", answer.mode.id(), day_of(answer.at)),
    }
}

/// Oldest first.
pub(super) fn sittings(db: Db<'_>, learner: &Learner) -> Result<Vec<Sitting>> {
    let mut sittings: Vec<Sitting> = Vec::new();
    for answer in db.answers_of(learner.row)? {
        if answer.voided {
            continue;
        }
        let name = sitting_name(&answer);
        match sittings
            .iter_mut()
            .rev()
            .find(|sitting| sitting.name == name)
        {
            Some(sitting) => sitting.answers.push(answer),
            None => sittings.push(Sitting {
                name,
                answers: vec![answer],
            }),
        }
    }
    Ok(sittings)
}

/// Newest first, whatever their mode: a sitting under the wrong name must be found.
pub(super) fn sitting_views(
    analysis: &Analysis<'_>,
    learner: &Learner,
) -> Result<Vec<SittingView>> {
    let mut views = Vec::new();
    for Sitting { name, answers } in sittings(analysis.db, learner)?.into_iter().rev() {
        let is_in_period = |answer: &&Answer| analysis.scope.period.contains(&answer.at);
        let Some(first) = answers.iter().find(is_in_period) else {
            continue;
        };
        let kind = match first.mode {
            Mode::Class | Mode::Team => Mode::Turn,
            other => other,
        };
        let tally = Tally {
            answers: answers.len(),
            right: answers.iter().filter(|answer| answer.correct).count(),
        };
        views.push(SittingView {
            name,
            day: day_of(first.at),
            kind,
            tally,
        });
    }
    Ok(views)
}

pub(crate) fn change_sitting(
    db: Db<'_>,
    learner: &LearnerId,
    name: &str,
    change: &SittingChange,
) -> Result<()> {
    let mut all = sittings(db, &db.learner(learner)?)?.into_iter();
    let Some(sitting) = all.find(|sitting| sitting.name == name) else {
        return Ok(());
    };
    for answer in sitting.answers {
        match change {
            SittingChange::Void => db.void_answer(&answer.id)?,
            SittingChange::Reassign(other) => {
                db.reassign_answer(&answer.id, &db.learner(other)?.id)?
            }
        }
    }
    Ok(())
}
