//! The changes that a teaching round takes. The instructor sets its pace, so nothing follows by itself.

use cyclovet_ids::{ClassId, LessonId, RoundId, ViewerId};
use serde::Deserialize;
use ts_rs::TS;

use super::Desk;
use super::changes::Concerned;
use crate::dashboard::cards_to_teach;
use crate::error::{During, Fault, Result, Thing, Work};
use crate::rounds;
use crate::store::{Policy, Step, Subject};

#[derive(Debug, Clone, Deserialize, TS)]
pub struct NewTeaching {
    class: ClassId,
    subject: Subject,
    cards: usize,
    phones: bool,
}

impl Desk {
    /// It takes the place of one that the class left unfinished.
    pub fn start_teaching(&mut self, viewer: &ViewerId, plan: &NewTeaching) -> Result<RoundId> {
        let now = self.now().stamp.millis;
        let (round, unfinished) = self.shared.store.write(|db| {
            let class = db.class(&plan.class)?;
            let cards = cards_to_teach(db, &class, &plan.subject, plan.cards)?;
            let mut unfinished = db.open_rounds(Policy::Teach)?;
            unfinished.retain(|round| round.class == class);
            let round = rounds::add_teaching(db, &class, &plan.subject, &cards, now)?;
            if plan.phones
                && let Some(lesson) = &round.lesson
            {
                db.switch_phones(lesson, true)?;
            }
            Ok((round.id, unfinished))
        })?;
        for earlier in unfinished {
            self.finish_round(&earlier.id)?;
        }
        self.resume_teaching(viewer, &round)?;
        Ok(round)
    }

    fn lesson_of_teaching(&self, round: &RoundId) -> Result<LessonId> {
        let round = self.shared.store.read(|db| db.round(round))?;
        let lesson = round.lesson.filter(|_| round.policy == Policy::Teach);
        lesson.ok_or_else(|| Thing::Round.is_gone())
    }

    /// This screen shows the round from now on.
    pub fn resume_teaching(&mut self, viewer: &ViewerId, round: &RoundId) -> Result<()> {
        let id = self.lesson_of_teaching(round)?;
        self.note_use();
        self.leave_all_but(viewer, Some(&id));
        if self.lesson(&id)?.round.is_some() {
            self.adjust(&id, |lesson| {
                lesson.screens.insert(viewer.clone());
                Concerned::WhoeverSeesIt
            });
            self.look_at_networks();
        }
        Ok(())
    }

    /// Shows the next card, reveals it, or after the last one finishes. A request that was made for
    /// another step is ignored.
    pub fn teach_on(&mut self, round: &RoundId, step: Step) -> Result<()> {
        let id = self.lesson_of_teaching(round)?;
        let lesson = self.lesson(&id)?;
        let Some(live) = lesson
            .current_round(round)
            .filter(|live| live.stored.step == step)
        else {
            return Ok(());
        };
        if step.next().cards_shown() > live.cards {
            return self.finish_round(round);
        }
        self.commit(&id, |db, lesson| {
            let live = lesson.round.as_mut().ok_or(Fault::OutOfTurn)?;
            live.stored.step = step.next();
            db.set_step(&live.stored, live.stored.step)?;
            Ok(Concerned::Everybody)
        })
        .during(Work::Playing)
    }

    pub fn end_teaching(&mut self, round: &RoundId) -> Result<()> {
        self.lesson_of_teaching(round)?;
        self.finish_round(round)
    }
}
