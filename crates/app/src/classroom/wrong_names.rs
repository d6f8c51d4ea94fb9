//! A phone that took somebody else's name. Only what that phone answered follows it.

use cyclovet_ids::{LearnerId, LessonId, PhoneToken};
use serde::Deserialize;
use ts_rs::TS;

use super::Desk;
use super::changes::Concerned;
use crate::changes::{Correction, Deed};
use crate::error::Result;
use crate::people::name_members;
use crate::rounds;
use crate::store::{Db, LearnerRowId};

/// Who gave a phone's answers.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Whose {
    /// The learner whose name it had.
    #[default]
    Theirs,
    Nobody,
    Other(LearnerId),
}

/// Answers that a phone gave under one name.
#[derive(Debug, Clone)]
pub(super) struct GivenAs {
    pub learner: LearnerRowId,
    pub answers: usize,
}

impl GivenAs {
    /// None if it gave none.
    pub fn of_phone(db: Db<'_>, phone: &PhoneToken) -> Result<Option<GivenAs>> {
        let answers = db.answers_of_phone(phone)?;
        Ok(answers.last().map(|latest| GivenAs {
            learner: latest.learner,
            answers: answers.len(),
        }))
    }
}

/// Gives the phone's answers to `recipient`, or with none, voids them.
pub(super) fn move_answers(
    db: Db<'_>,
    phone: &PhoneToken,
    recipient: Option<&LearnerId>,
) -> Result<()> {
    let Some(given) = GivenAs::of_phone(db, phone)? else {
        return Ok(());
    };
    let mut learners = vec![db.learner_by_row(given.learner)?.id];
    learners.extend(recipient.cloned());
    let mut names = name_members(db, &learners)?
        .into_iter()
        .map(|member| member.name);
    let name = names.next().unwrap_or_default();
    let deed = match names.next() {
        Some(other) => Deed::PhoneGiven { name, other },
        None => Deed::PhoneVoided { name },
    };
    Correction {
        deed,
        learners: &learners,
    }
    .record(db, "", |db| {
        for answer in db.answers_of_phone(phone)? {
            match recipient {
                Some(recipient) => db.reassign_answer(&answer.id, recipient)?,
                None => db.withdraw_answer(&answer.id)?,
            }
        }
        Ok(())
    })?;
    Ok(())
}

/// How many answers the phone with this learner's name has given.
pub(crate) fn answers_by_phone(
    db: Db<'_>,
    lesson: &LessonId,
    learner: &LearnerId,
) -> Result<usize> {
    let row = db.learner_even_if_erased(learner)?.row;
    let mut count = 0;
    for (phone, entry) in db.room(lesson)?.map(|room| room.phones).unwrap_or_default() {
        if db.learner_even_if_erased(&entry)?.row == row {
            count += db.answers_of_phone(&phone)?.len();
        }
    }
    Ok(count)
}

impl Desk {
    /// Removes the learner's phone, which frees their name.
    pub fn free_phone(&mut self, id: &LessonId, learner: &LearnerId, whose: &Whose) -> Result<()> {
        let lesson = self.lesson(id)?;
        let theirs = lesson.phones().filter(|(_, member)| member.id == *learner);
        let phones: Vec<PhoneToken> = theirs.map(|(phone, _)| phone.clone()).collect();
        self.settle_phones(id, &phones, whose)
    }

    /// For the phones that gave up this learner's name, and took no other.
    pub fn place_answers(
        &mut self,
        id: &LessonId,
        learner: &LearnerId,
        whose: &Whose,
    ) -> Result<()> {
        let row = self.shared.store.read(|db| db.learner(learner))?.row;
        let lesson = self.lesson(id)?;
        let nameless = lesson.room.iter().flat_map(|room| &room.nameless);
        let theirs = nameless.filter(|(_, given)| given.learner == row);
        let phones: Vec<PhoneToken> = theirs.map(|(phone, _)| phone.clone()).collect();
        self.settle_phones(id, &phones, whose)
    }

    fn settle_phones(&mut self, id: &LessonId, phones: &[PhoneToken], whose: &Whose) -> Result<()> {
        let mut dice = self.dice();
        self.commit(id, |db, lesson| {
            for phone in phones {
                match whose {
                    Whose::Theirs => {}
                    Whose::Nobody => move_answers(db, phone, None)?,
                    Whose::Other(other) => {
                        let other = db.learner(other)?.id;
                        if let Some(round) = &lesson.round {
                            rounds::admit(db, &round.stored, &other)?;
                        }
                        move_answers(db, phone, Some(&other))?;
                    }
                }
                db.forget_phone_answers(phone)?;
                db.remove_phone(phone)?;
            }
            lesson.reload_and_deal(db, &mut dice)?;
            Ok(Concerned::WhoeverSeesIt)
        })
    }

    /// Its answers stay where they are until it takes another name, or the instructor places them.
    pub(super) fn give_up_name(&mut self, phone: &PhoneToken) -> Result<()> {
        let Some(lesson) = self.state.lesson_of_phone(phone) else {
            return Ok(());
        };
        self.commit(&lesson.id.clone(), |db, lesson| {
            db.remove_phone(phone)?;
            lesson.reload_room(db)?;
            Ok(Concerned::Screens)
        })
    }
}
