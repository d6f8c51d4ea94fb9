//! The changes that a board game takes.

use std::time::Instant;

use cyclovet_game::{Action, GamePhase, Status};
use cyclovet_ids::{GameId, LearnerId, LessonId, ViewerId};

use super::Desk;
use super::changes::Concerned;
use super::lesson::{Board, LiveLesson};
use crate::error::{During, Fault, Result, Work};
use crate::games::{self, Move, NewGame, OpenGame};
use crate::people::Who;
use crate::rounds::Pick;
use crate::store::Db;

impl Desk {
    pub fn start_game(&mut self, viewer: &ViewerId, plan: &NewGame) -> Result<GameId> {
        games::check_class_size(plan.seats.iter().map(Vec::len).sum())?;
        let at = self.now().stamp;
        let mut dice = self.dice();
        let store = &self.shared.store;
        let game = store.write(|db| games::create(db, plan, at, &mut dice))?;
        self.resume(viewer, &game)?;
        if plan.options.phones {
            let lesson = self.lesson_of_game(&game)?;
            self.switch_phones(&lesson.id, true)?;
        }
        Ok(game)
    }

    /// This screen shows the game from now on, so its clocks run.
    pub fn resume(&mut self, viewer: &ViewerId, game: &GameId) -> Result<()> {
        let lesson = self.lesson_of_game(game)?;
        self.note_use();
        self.leave_all_but(viewer, Some(&lesson.id));
        self.adjust(&lesson.id, |lesson| {
            // While a round is open, the screen goes there instead.
            if !lesson.has_test_open() {
                lesson.screens.insert(viewer.clone());
            }
            release_timer(lesson, viewer);
            Concerned::WhoeverSeesIt
        });
        // A game that came in a merge has no room at this PC yet.
        if phones_to_switch(&lesson).is_some() {
            self.commit(&lesson.id, |db, lesson| {
                fit_room_to_game(db, lesson)?;
                Ok(Concerned::Everybody)
            })?;
        }
        self.look_at_networks();
        Ok(())
    }

    /// This screen shows no game and no phone check any longer. A game that no screen shows is
    /// paused.
    pub fn leave(&mut self, viewer: &ViewerId) {
        self.leave_all_but(viewer, None);
    }

    pub(super) fn leave_all_but(&mut self, viewer: &ViewerId, kept: Option<&LessonId>) {
        for lesson in self.lessons() {
            if lesson.screens.contains(viewer) && Some(&lesson.id) != kept {
                self.adjust(&lesson.id, |lesson| {
                    lesson.screens.remove(viewer);
                    release_timer(lesson, viewer);
                    // A tab that was closed at the podium must not keep the room open.
                    if lesson.is_over() {
                        lesson.screens.clear();
                    }
                    Concerned::WhoeverSeesIt
                });
            }
        }
        if self
            .state
            .check
            .take_if(|check| check.viewer == *viewer)
            .is_some()
        {
            self.publish_state();
        }
    }

    /// For every screen.
    pub fn pause(&mut self, game: &GameId) -> Result<()> {
        for viewer in &self.lesson_of_game(game)?.screens {
            self.leave(viewer);
        }
        Ok(())
    }

    pub fn hold_timer(&mut self, viewer: &ViewerId, game: &GameId, is_held: bool) -> Result<()> {
        let lesson = self.lesson_of_game(game)?;
        self.adjust(&lesson.id, |lesson| {
            release_timer(lesson, viewer);
            if is_held && let Some(board) = &mut lesson.board {
                board.clocks.held_by = Some(viewer.clone());
            }
            Concerned::Screens
        });
        Ok(())
    }

    /// `step` names the state that the action was made for; one made for another is ignored.
    pub fn act(
        &mut self,
        viewer: &ViewerId,
        game: &GameId,
        step: usize,
        action: Action,
        millis: Option<u32>,
    ) -> Result<()> {
        let lesson = self.lesson_of_game(game)?;
        if !lesson.screens.contains(viewer) {
            self.resume(viewer, game)?;
        }
        if current_board(&lesson)?.open.timeline.step != step {
            return Ok(());
        }
        match action {
            // Only the deadline says that time is up.
            Action::TimeOut => Err(Fault::OutOfTurn.into()),
            Action::SwitchPhones { on } => self.switch_phones(&lesson.id, on),
            action => self.play(&lesson.id, millis, |_, _| Ok(action)),
        }
    }

    pub fn add_latecomer(&mut self, game: &GameId, who: &Who, seat: Option<usize>) -> Result<()> {
        let lesson = self.lesson_of_game(game)?;
        current_board(&lesson)?;
        self.play(&lesson.id, None, |db, open| {
            let learner = who.resolve(db, &db.class(&open.class.id)?)?.id;
            Ok(Action::Join { learner, seat })
        })
    }

    /// For somebody without a phone, who is waited for from now on.
    pub fn answer_at_pc(&mut self, game: &GameId, learner: &LearnerId, pick: Pick) -> Result<()> {
        let lesson = self.lesson_of_game(game)?;
        self.adjust(&lesson.id, |lesson| {
            if let Some(room) = &mut lesson.room {
                room.at_pc.insert(learner.clone());
            }
            Concerned::Screens
        });
        if !takes_answer(&current_board(&lesson)?.open, learner, pick) {
            return Err(Fault::TooLate.into());
        }
        self.answer_card(&lesson, learner, pick)
    }

    /// The rider's answer moves the pawn; anybody else's is only logged. A repeat or a late one is
    /// ignored.
    pub(super) fn answer_card(
        &mut self,
        lesson: &LiveLesson,
        learner: &LearnerId,
        pick: Pick,
    ) -> Result<()> {
        let Some(Board { open, .. }) = lesson.current_board() else {
            return Ok(());
        };
        let Some(member) = open.member(learner) else {
            return Ok(());
        };
        if !takes_answer(open, learner, pick) {
            return Ok(());
        }
        let Pick { choice, millis, .. } = pick;
        if open.game().answerer() == Some(learner) {
            return self.play(&lesson.id, millis, |_, _| Ok(Action::Answer { choice }));
        }
        let at = self.now().stamp;
        self.commit(&lesson.id, |db, lesson| {
            let open = &mut board_mut(lesson)?.open;
            open.answer_along(db, learner, choice, at, millis)?;
            Ok(Concerned::Learner(member.row))
        })
        .during(Work::Playing)
    }

    /// `action` runs inside the transaction, so it may add the learner that it names.
    pub(super) fn play(
        &mut self,
        id: &LessonId,
        millis: Option<u32>,
        action: impl FnOnce(Db<'_>, &OpenGame) -> Result<Action>,
    ) -> Result<()> {
        let lesson = self.lesson(id)?;
        let board = lesson.board.as_ref().ok_or(Fault::OutOfTurn)?;
        let deck = self.deck(&board.open).during(Work::Playing)?;
        let now = self.now();
        let mut dice = self.dice();
        self.commit(id, |db, lesson| {
            let unanswered = lesson.phones_to_answer();
            let Board { open, clocks } = board_mut(lesson)?;
            let next = Move {
                action: action(db, open)?,
                at: now.stamp,
                played_ms: clocks.played_ms(now),
                millis,
            };
            open.play(db, &deck, &next, &mut dice)?;
            // Until the reveal, no other phone shows that the rider has answered.
            let sealed_by = match (&next.action, open.game().phase()) {
                (Action::Answer { .. }, GamePhase::Sealed) => open.game().answerer(),
                _ => None,
            };
            if let Some(rider) = sealed_by.and_then(|rider| open.member(rider)) {
                return Ok(Concerned::Learner(rider.row));
            }
            if open.game().turn().outcome.is_some() {
                lesson.note_card_missed(unanswered);
            }
            fit_room_to_game(db, lesson)?;
            Ok(Concerned::Everybody)
        })
        .during(Work::Playing)
    }

    pub(super) fn reveal_if_all_answered(&mut self, lesson: &LiveLesson) {
        let Some(Board { open, .. }) = lesson.running_board() else {
            return;
        };
        let Some(room) = lesson.open_room() else {
            return;
        };
        if open.game().phase() != GamePhase::Sealed || !room.phones_on {
            return;
        }
        if !self.waits_for_anybody(lesson) {
            let outcome = self.play(&lesson.id, None, |_, _| Ok(Action::Continue));
            self.duty("reveal", outcome);
        }
    }

    pub(super) fn time_out(&mut self, now: Instant) {
        for lesson in self.lessons() {
            let deadline = lesson
                .running_board()
                .and_then(|board| board.clocks.deadline());
            if deadline.is_some_and(|deadline| deadline <= now) {
                let action = if lesson.is_at_stop() {
                    Action::CloseStop
                } else {
                    Action::TimeOut
                };
                let outcome = self.play(&lesson.id, None, |_, _| Ok(action));
                self.duty("time-out", outcome);
            }
        }
    }
}

fn current_board(lesson: &LiveLesson) -> Result<&Board> {
    Ok(lesson.current_board().ok_or(Fault::OutOfTurn)?)
}

pub(super) fn board_mut(lesson: &mut LiveLesson) -> Result<&mut Board> {
    Ok(lesson.board.as_mut().ok_or(Fault::OutOfTurn)?)
}

fn takes_answer(open: &OpenGame, learner: &LearnerId, pick: Pick) -> bool {
    open.game().cards_shown() == pick.card && open.awaits(learner)
}

pub(super) fn release_timer(lesson: &mut LiveLesson, viewer: &ViewerId) {
    if let Some(board) = &mut lesson.board {
        board.clocks.held_by.take_if(|holder| holder == viewer);
    }
}

/// While a game is being played, its events say whether phones are on, and the room follows.
fn phones_to_switch(lesson: &LiveLesson) -> Option<bool> {
    let game = lesson.board.as_ref()?.open.game();
    let differs = game.status() == Status::Playing && game.has_phones() != lesson.has_phones_on();
    differs.then_some(game.has_phones())
}

fn fit_room_to_game(db: Db<'_>, lesson: &mut LiveLesson) -> Result<()> {
    if let Some(on) = phones_to_switch(lesson) {
        db.switch_phones(&lesson.id, on)?;
        lesson.reload_room(db)?;
    }
    Ok(())
}
