//! A phone's moves and answers. What comes too late, or for another phase, changes nothing.

use cyclovet_ids::{LearnerId, PhoneToken, RoundId};

use super::Desk;
use super::lesson::LiveLesson;
use super::phone_view::moves_of;
use crate::error::{Fault, Result};
use crate::rounds::Pick;
use crate::store::{Db, LearnerRowId, VersionRowId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reception {
    /// By this call, or by an earlier one whose reply got lost.
    Stored,
    Late,
}

impl Desk {
    pub(super) fn move_by_phone(
        &mut self,
        token: &PhoneToken,
        step: usize,
        choice: usize,
    ) -> Result<()> {
        if let Some(lesson) = self.state.lesson_of_phone(token).cloned()
            && lesson.has_phones_on()
            && let Some(member) = lesson.phone(token)
            && let Some(board) = lesson.running_board()
            && board.open.timeline.step == step
            && let Some(action) = moves_of(&board.open, &member.id).into_iter().nth(choice)
        {
            return self.play(&lesson.id, None, |_, _| Ok(action));
        }
        Ok(())
    }

    pub(super) fn answer_by_phone(
        &mut self,
        token: &PhoneToken,
        round: Option<RoundId>,
        pick: Pick,
    ) -> Result<Reception> {
        let lesson = self.state.lesson_of_phone(token).cloned();
        let lesson = lesson.ok_or(Fault::UnknownPhone)?;
        let member = lesson.phone(token).ok_or(Fault::UnknownPhone)?;
        if lesson.has_phones_on() {
            self.answering = Some(token.clone());
            let outcome = self.take_answer(&lesson, round.as_ref(), &member.id, pick);
            self.answering = None;
            outcome?;
        }
        let is_stored = self.shared.store.read(|db| match &round {
            Some(round) => {
                db.has_answer_in_round(round, member.row, VersionRowId(pick.card.into()))
            }
            None => has_answered_at_board(db, &lesson, member.row, pick),
        })?;
        Ok(if is_stored {
            Reception::Stored
        } else {
            Reception::Late
        })
    }

    fn take_answer(
        &mut self,
        lesson: &LiveLesson,
        round: Option<&RoundId>,
        learner: &LearnerId,
        pick: Pick,
    ) -> Result<()> {
        match round {
            None => self.answer_card(lesson, learner, pick),
            Some(round) if lesson.current_round(round).is_some() => {
                match self.answer_round(round, learner, pick) {
                    Err(error) if *error.fault() == Fault::TooLate => Ok(()),
                    outcome => outcome,
                }
            }
            Some(round) => self.answer_at_stop(lesson, round, learner, pick),
        }
    }
}

fn has_answered_at_board(
    db: Db<'_>,
    lesson: &LiveLesson,
    learner: LearnerRowId,
    pick: Pick,
) -> Result<bool> {
    let place = (pick.card as usize).checked_sub(1);
    let board = lesson.board.as_ref();
    match board.and_then(|board| board.open.timeline.shown.get(place?)) {
        Some(card) => db.has_answer_to_draw(&card.drawn, learner),
        None => Ok(false),
    }
}
