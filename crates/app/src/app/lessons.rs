//! The requests that go to the desk, each with the view that answers it.

use cyclovet_game::Action;
use cyclovet_ids::{ClassId, GameId, LearnerId, LessonId, RoundId, ViewerId};

use super::App;
use crate::card_view::StudyCard;
use crate::classroom::{Desk, GameView};
use crate::dashboard;
use crate::error::Result;
use crate::games::{self, NewGame};
use crate::people::Who;
use crate::rounds::{self, Pick, RoundView, TestForm};
use crate::safety::Freshness;

impl App {
    /// Learners sit at this screen, so its PIN is no longer given. Other screens keep theirs, and so
    /// does the presenter's window.
    fn face_class(&self, viewer: &ViewerId) {
        if !self.classroom.is_presenting(viewer) {
            self.pin.lock(viewer);
        }
    }

    pub(super) fn debrief(&self, viewer: &ViewerId, game: &GameId) -> Result<Vec<StudyCard>> {
        self.face_class(viewer);
        self.store.read(|db| games::debrief(db, game))
    }

    pub(super) fn play<T: Send + 'static>(
        &self,
        viewer: &ViewerId,
        change: impl FnOnce(&mut Desk, &ViewerId) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.face_class(viewer);
        let viewer = viewer.clone();
        self.classroom.change(move |desk| change(desk, &viewer))
    }

    fn play_board(
        &self,
        viewer: &ViewerId,
        game: GameId,
        change: impl FnOnce(&mut Desk, &ViewerId, &GameId) -> Result<()> + Send + 'static,
    ) -> Result<GameView> {
        let played = game.clone();
        self.play(viewer, move |desk, viewer| change(desk, viewer, &played))?;
        self.classroom.game(self.words(), &game)
    }

    pub(super) fn start_game(&self, viewer: &ViewerId, plan: NewGame) -> Result<GameView> {
        let game = self.play(viewer, move |desk, viewer| desk.start_game(viewer, &plan))?;
        self.classroom.game(self.words(), &game)
    }

    pub(super) fn resume(&self, viewer: &ViewerId, game: GameId) -> Result<GameView> {
        self.play_board(viewer, game, |desk, viewer, game| desk.resume(viewer, game))
    }

    pub(super) fn act(
        &self,
        viewer: &ViewerId,
        game: GameId,
        step: usize,
        action: Action,
        millis: Option<u32>,
    ) -> Result<GameView> {
        self.play_board(viewer, game, move |desk, viewer, game| {
            desk.act(viewer, game, step, action, millis)
        })
    }

    pub(super) fn add_latecomer(
        &self,
        viewer: &ViewerId,
        game: GameId,
        who: Who,
        seat: Option<usize>,
    ) -> Result<GameView> {
        self.play_board(viewer, game, move |desk, _, game| {
            desk.add_latecomer(game, &who, seat)
        })
    }

    pub(super) fn answer_at_pc(
        &self,
        viewer: &ViewerId,
        game: GameId,
        learner: LearnerId,
        pick: Pick,
    ) -> Result<GameView> {
        self.play_board(viewer, game, move |desk, _, game| {
            desk.answer_at_pc(game, &learner, pick)
        })
    }

    pub(super) fn hold_timer(&self, viewer: &ViewerId, game: GameId, held: bool) -> Result<()> {
        let viewer = viewer.clone();
        self.classroom
            .change(move |desk| desk.hold_timer(&viewer, &game, held))
    }

    pub(super) fn pause(&self, viewer: &ViewerId, game: GameId) -> Result<()> {
        self.play(viewer, move |desk, _| desk.pause(&game))
    }

    /// The home screen says so. It opens each day of use, also on a PC that stays on overnight.
    pub(super) fn leave(&self, viewer: &ViewerId) -> Result<()> {
        if self.classroom.is_in_use_by(viewer) {
            self.play(viewer, |desk, viewer| {
                desk.leave(viewer);
                Ok(())
            })?;
        }
        self.tidy_up_later();
        Ok(())
    }

    pub(super) fn start_phone_check(&self, viewer: &ViewerId) -> Result<()> {
        let viewer = viewer.clone();
        self.classroom
            .change(move |desk| desk.start_phone_check(&viewer))
    }

    pub(super) fn start_test(
        &self,
        viewer: &ViewerId,
        class: ClassId,
        form: Option<TestForm>,
    ) -> Result<RoundId> {
        let phones = self.starts_with_phones();
        self.play(viewer, move |desk, _| desk.start_test(&class, form, phones))
    }

    pub(super) fn move_to_test(&self, viewer: &ViewerId, lesson: LessonId) -> Result<()> {
        self.play(viewer, move |desk, _| desk.move_to_test(&lesson))
    }

    pub(super) fn finish_round(&self, round: RoundId) -> Result<()> {
        self.classroom
            .change(move |desk| desk.finish_round(&round))?;
        self.tidy_up_later();
        Ok(())
    }

    pub(super) fn start_practice(
        &self,
        viewer: &ViewerId,
        learner: LearnerId,
    ) -> Result<RoundView> {
        self.pin.lock(viewer);
        let player = learner.clone();
        let round = self.play(viewer, move |desk, _| desk.start_practice(&player))?;
        self.store.read(|db| rounds::view(db, &round, &learner))
    }

    /// With no pick, only lets the learner in.
    pub(super) fn play_round(
        &self,
        viewer: &ViewerId,
        round: RoundId,
        learner: LearnerId,
        pick: Option<Pick>,
    ) -> Result<RoundView> {
        // Also in the presenter's window, since a learner has sat down at it.
        self.pin.lock(viewer);
        let (round, learner) = self.play(viewer, move |desk, _| {
            match pick {
                Some(pick) => desk.answer_round(&round, &learner, pick)?,
                None => desk.enter_round(&round, &learner)?,
            }
            Ok((round, learner))
        })?;
        self.store.read(|db| rounds::view(db, &round, &learner))
    }

    /// Takes the day's backup, and after play renews it and what is learnt from the answers.
    pub(super) fn tidy_up_later(&self) {
        let has_played = self.classroom.take_has_played();
        let store = self.store.clone();
        let backups = self.backups.clone();
        let diagnostics = self.diagnostics.clone();
        std::thread::spawn(move || {
            if has_played {
                if let Err(error) = dashboard::recalibrate(&store) {
                    diagnostics.note("recalibrate", &error);
                }
                backups.back_up_today(Freshness::New);
            } else {
                backups.back_up_today(Freshness::AnyOfToday);
            }
        });
    }
}
