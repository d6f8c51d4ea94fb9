//! The changes that a pit stop on phones takes.

use cyclovet_game::{Action, StopStage};
use cyclovet_ids::{LearnerId, LessonId, RoundId};
use rand::Rng;

use super::Desk;
use super::board::board_mut;
use super::changes::Concerned;
use super::lesson::{Board, LiveLesson};
use crate::error::{During, Result, Work};
use crate::rounds::Pick;
use crate::store::Db;

impl Desk {
    /// A repeat or a late one is ignored.
    pub(super) fn answer_at_stop(
        &mut self,
        lesson: &LiveLesson,
        round: &RoundId,
        learner: &LearnerId,
        pick: Pick,
    ) -> Result<()> {
        let Some(Board { open, .. }) = lesson.current_board() else {
            return Ok(());
        };
        let member = open.member(learner);
        let Some(member) = member.filter(|one| open.takes_stop_answer(one, round, pick)) else {
            return Ok(());
        };
        let at = self.now().stamp;
        let mut dice = self.dice();
        self.commit(&lesson.id, |db, lesson| {
            let open = &mut board_mut(lesson)?.open;
            open.answer_at_stop(db, member, pick, at, &mut dice)?;
            Ok(Concerned::Learner(member.row))
        })
        .during(Work::Playing)
    }

    /// A correction may have moved answers, or left a hand with no card.
    pub(super) fn deal_again(&mut self, id: &LessonId) -> Result<()> {
        let lesson = self.lesson(id)?;
        let board = lesson.board.as_ref();
        let stop = board.and_then(|board| board.open.game().stop());
        if !matches!(stop, Some((_, StopStage::OnPhones))) {
            return Ok(());
        }
        let mut dice = self.dice();
        self.commit(id, |db, lesson| {
            board_mut(lesson)?.open.deal_stop(db, &mut dice)?;
            Ok(Concerned::WhoeverSeesIt)
        })
    }

    pub(super) fn close_stop_if_all_done(&mut self, lesson: &LiveLesson) {
        let Some(Board { open, .. }) = lesson.running_board() else {
            return;
        };
        let Some((_, StopStage::OnPhones)) = open.game().stop() else {
            return;
        };
        let mut with_phones = lesson.phones().map(|(_, member)| member);
        if !self.waits_for_anybody(lesson) && with_phones.any(|member| open.has_begun_stop(member))
        {
            let outcome = self.play(&lesson.id, None, |_, _| Ok(Action::CloseStop));
            self.duty("close-stop", outcome);
        }
    }
}

impl LiveLesson {
    /// For after answers have moved from one name to another, which may leave a hand with no card.
    pub(super) fn reload_and_deal(&mut self, db: Db<'_>, dice: &mut impl Rng) -> Result<()> {
        self.reload(db)?;
        match &mut self.board {
            Some(board) => board.open.deal_stop(db, dice),
            None => Ok(()),
        }
    }
}
