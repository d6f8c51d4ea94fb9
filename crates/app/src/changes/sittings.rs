//! A sitting is one learner's answers in one game, one round, or one day of imported results.

use cyclovet_game::Status;
use cyclovet_ids::LearnerId;
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;

use super::{Correction, Deed, Effect};
use crate::clock::day_of;
use crate::error::{Result, Thing};
use crate::messages::{Message, Words};
use crate::mode::Mode;
use crate::people::{label, name_members};
use crate::store::{Answer, Db, Learner};

/// With less of its paper answered, a test was abandoned.
const LEAST_SHARE_ANSWERED: f64 = 0.8;

pub(crate) struct Sitting {
    pub name: String,
    /// Oldest first, and never empty. Those that were set aside are among them.
    pub answers: Vec<Answer>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SittingChange {
    Void,
    Reassign(LearnerId),
    /// Each gets the other's answers.
    Swap(LearnerId),
}

fn sitting_name(answer: &Answer) -> String {
    match (&answer.game, &answer.round) {
        (Some(game), _) => game.to_string(),
        (None, Some(round)) => round.to_string(),
        (None, None) => format!("{} {}", answer.mode.id(), day_of(answer.at)),
    }
}

/// Oldest first.
pub(crate) fn sittings(db: Db<'_>, learner: &Learner) -> Result<Vec<Sitting>> {
    let mut sittings: Vec<Sitting> = Vec::new();
    for answer in db.answers_of(learner.row)? {
        if !answer.stands() {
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

impl Sitting {
    fn find(db: Db<'_>, learner: &Learner, name: &str) -> Result<Option<Sitting>> {
        let mut all = sittings(db, learner)?.into_iter();
        Ok(all.find(|sitting| sitting.name == name))
    }

    pub fn counted(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.counts())
    }

    /// For a test with this many cards.
    pub fn is_finished(&self, cards: usize) -> bool {
        self.counted().count() as f64 >= cards as f64 * LEAST_SHARE_ANSWERED
    }

    /// `Turn` stands for any answer in a game.
    pub fn kind(&self) -> Mode {
        let first = &self.answers[0];
        match first.mode {
            _ if first.game.is_some() => Mode::Turn,
            Mode::Class | Mode::Team => Mode::Turn,
            other => other,
        }
    }

    fn give_to(&self, db: Db<'_>, learner: &Learner) -> Result<()> {
        for answer in &self.answers {
            db.reassign_answer(&answer.id, &learner.id)?;
        }
        Ok(())
    }
}

pub(crate) fn change_sitting(
    db: Db<'_>,
    words: Words,
    learner: &LearnerId,
    name: &str,
    change: &SittingChange,
) -> Result<Effect> {
    let learner = db.learner(learner)?;
    let sitting = Sitting::find(db, &learner, name)?.ok_or_else(|| Thing::Sitting.is_gone())?;
    match change {
        SittingChange::Void => void(db, words, &learner, &sitting),
        SittingChange::Reassign(other) => {
            exchange(db, words, [&learner, &db.learner(other)?], &sitting, None)
        }
        SittingChange::Swap(other) => {
            let other = db.learner(other)?;
            let theirs =
                Sitting::find(db, &other, name)?.ok_or_else(|| Thing::Sitting.is_gone())?;
            exchange(db, words, [&learner, &other], &sitting, Some(&theirs))
        }
    }
}

fn void(db: Db<'_>, words: Words, learner: &Learner, sitting: &Sitting) -> Result<Effect> {
    let deed = Deed::Voided {
        name: label(db, learner)?,
        mode: sitting.kind(),
        day: day_of(sitting.answers[0].at),
    };
    let learners = std::slice::from_ref(&learner.id);
    let mut effect = Correction { deed, learners }.make(db, words, |db| {
        let mut answers = sitting.answers.iter();
        answers.try_for_each(|answer| db.withdraw_answer(&answer.id))
    })?;
    if sitting.kind() == Mode::Turn {
        effect.details.push(words.get(Message::EffectStaysInGame));
    }
    Ok(effect)
}

/// `in_return` is what the first of the two gets from the second.
fn exchange(
    db: Db<'_>,
    words: Words,
    [learner, recipient]: [&Learner; 2],
    sitting: &Sitting,
    in_return: Option<&Sitting>,
) -> Result<Effect> {
    let learners = &[learner.id.clone(), recipient.id.clone()];
    let mut names = name_members(db, learners)?;
    let (other, name) = (names.remove(1).name, names.remove(0).name);
    let both = json!({ "name": name, "other": other });
    let (mode, day) = (sitting.kind(), day_of(sitting.answers[0].at));
    let deed = match in_return {
        Some(_) => Deed::Swapped {
            name,
            other,
            mode,
            day,
        },
        None => Deed::Given {
            name,
            other,
            mode,
            day,
        },
    };
    let is_mixed = in_return.is_none() && Sitting::find(db, recipient, &sitting.name)?.is_some();
    let mut effect = Correction { deed, learners }.make(db, words, |db| {
        sitting.give_to(db, recipient)?;
        in_return.map_or(Ok(()), |theirs| theirs.give_to(db, learner))
    })?;
    if is_mixed {
        effect.details.push(words.with(Message::EffectMixed, &both));
    }
    if let Some(game) = &sitting.answers[0].game
        && db.game(game)?.summary.status == Status::Playing
    {
        effect.details.push(words.get(Message::EffectGamePaused));
    }
    Ok(effect)
}
