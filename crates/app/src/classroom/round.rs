//! The changes that a round takes. Each names its round and its learner.

use cyclovet_ids::{ClassId, LearnerId, LessonId, RoundId};

use super::Desk;
use super::changes::Concerned;
use super::lesson::LiveRound;
use crate::clock::{Stamp, day_of};
use crate::error::{During, Result, Work};
use crate::rounds::{self, Pick, TestForm};
use crate::store::{Db, Round};

impl Desk {
    /// As a lesson of its own. If the class has a test open, that is the one.
    pub fn start_test(
        &mut self,
        class: &ClassId,
        form: Option<TestForm>,
        phones: bool,
    ) -> Result<RoundId> {
        let round = self.shared.store.write(|db| {
            if let Some(round) = rounds::open_test(db, class)? {
                return Ok(round);
            }
            let round = add_test_phase(db, class, form, None)?;
            if phones && let Some(lesson) = &round.lesson {
                db.switch_phones(lesson, true)?;
            }
            Ok(round)
        })?;
        if let Some(lesson) = &round.lesson {
            self.lesson(lesson)?;
        }
        self.note_use();
        self.look_at_networks();
        Ok(round.id)
    }

    /// As the lesson's next phase. Its phones follow, and its board waits.
    pub fn move_to_test(&mut self, lesson: &LessonId) -> Result<()> {
        if self.lesson(lesson)?.round.is_some() {
            return Ok(());
        }
        self.commit(lesson, |db, lesson| {
            let round =
                add_test_phase(db, &db.class_of_lesson(&lesson.id)?, None, Some(&lesson.id))?;
            lesson.round = Some(LiveRound::load(db, round)?);
            // The screens move to the test, and resume the board when they are back.
            lesson.screens.clear();
            Ok(Concerned::Everybody)
        })
    }

    /// The lesson goes back to its board, or else ends.
    pub fn finish_round(&mut self, round: &RoundId) -> Result<()> {
        let round = self.shared.store.read(|db| db.round(round))?;
        let Some(lesson) = &round.lesson else {
            return self.shared.store.write(|db| db.finish_round(&round));
        };
        self.commit(lesson, |db, lesson| {
            // Whoever followed it on a phone was there, whether or not they answered.
            if round.step.cards_shown() > 0 {
                for (_, member) in lesson.phones() {
                    db.mark_present(&round.class.id, day_of(round.started_at), &member.id)?;
                }
            }
            db.finish_round(&round)?;
            lesson.reload(db)?;
            if lesson.is_teaching {
                lesson.screens.clear();
            }
            Ok(Concerned::Everybody)
        })
    }

    pub fn start_practice(&mut self, learner: &LearnerId) -> Result<RoundId> {
        self.shared
            .store
            .write(|db| rounds::start_practice(db, learner))
    }

    pub fn enter_round(&mut self, round: &RoundId, learner: &LearnerId) -> Result<()> {
        self.change_hand(round, learner, |db, round| {
            rounds::admit(db, round, learner)
        })
    }

    pub fn answer_round(&mut self, round: &RoundId, learner: &LearnerId, pick: Pick) -> Result<()> {
        self.change_hand(round, learner, |db, round| {
            rounds::answer(db, round, learner, pick)
        })
        .during(Work::Playing)
    }

    fn change_hand(
        &mut self,
        round: &RoundId,
        learner: &LearnerId,
        change: impl FnOnce(Db<'_>, &Round) -> Result<()>,
    ) -> Result<()> {
        let round = self.shared.store.read(|db| db.round(round))?;
        let Some(lesson) = &round.lesson else {
            self.note_play();
            return self.shared.store.write(|db| change(db, &round));
        };
        self.commit(lesson, |db, lesson| {
            change(db, &round)?;
            let row = db.learner(learner)?.row;
            if let Some(live) = &mut lesson.round {
                live.reload_hand(db, row)?;
            }
            Ok(Concerned::Learner(row))
        })
    }
}

fn add_test_phase(
    db: Db<'_>,
    class: &ClassId,
    form: Option<TestForm>,
    lesson: Option<&LessonId>,
) -> Result<Round> {
    let round = rounds::add_test(db, class, form, Stamp::now().millis)?;
    rounds::open_as_phase(db, round, lesson)
}
