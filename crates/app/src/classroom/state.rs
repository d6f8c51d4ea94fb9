//! All that views are made from. A published state never changes; the desk replaces it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use cyclovet_ids::{GameId, LessonId, PhoneToken, ViewerId};
use parking_lot::{Condvar, Mutex};

use super::lesson::LiveLesson;
use super::network::Address;
use super::presenter::Presenter;
use crate::clock::Stamp;
use crate::error::Fault;

/// Trying the connection before a lesson.
#[derive(Clone)]
pub(super) struct PhoneCheck {
    pub viewer: ViewerId,
    pub code: String,
    pub was_reached: bool,
}

#[derive(Clone, Default)]
pub(super) struct State {
    /// Rises with every change.
    pub revision: u64,
    /// Those on a screen, with a room, or with a round that takes answers.
    pub lessons: HashMap<LessonId, Arc<LiveLesson>>,
    pub check: Option<PhoneCheck>,
    pub presenter: Option<Presenter>,
    /// Where phones find this PC, or why they cannot. None while no room needs it.
    pub address: Option<Result<Address, Fault>>,
}

impl State {
    pub fn lesson_of_game(&self, game: &GameId) -> Option<&Arc<LiveLesson>> {
        let mut lessons = self.lessons.values();
        lessons.find(|lesson| {
            lesson
                .board
                .as_ref()
                .is_some_and(|board| board.open.id == *game)
        })
    }

    pub fn lesson_of_code(&self, code: &str) -> Option<&Arc<LiveLesson>> {
        let mut lessons = self.lessons.values();
        lessons.find(|lesson| lesson.room.as_ref().is_some_and(|room| room.code == code))
    }

    pub fn lesson_of_phone(&self, token: &PhoneToken) -> Option<&Arc<LiveLesson>> {
        self.lessons.values().find(|lesson| lesson.has_phone(token))
    }

    fn revision_of(&self, lesson: Option<&LessonId>) -> u64 {
        let lesson = lesson.and_then(|lesson| self.lessons.get(lesson));
        lesson.map_or(self.revision, |lesson| lesson.revision)
    }
}

/// Its lock is held only to copy or to replace the pointer.
pub(super) struct Published {
    state: Mutex<Arc<State>>,
    replaced: Condvar,
}

/// Revisions start at the time of day, so that one from before a restart is never up to date.
pub(super) fn first_revision() -> u64 {
    Stamp::now().millis.unsigned_abs()
}

impl Published {
    pub fn new() -> Published {
        let state = State {
            revision: first_revision(),
            ..State::default()
        };
        Published {
            state: Mutex::new(Arc::new(state)),
            replaced: Condvar::new(),
        }
    }

    pub fn get(&self) -> Arc<State> {
        self.state.lock().clone()
    }

    pub fn replace(&self, state: State) {
        *self.state.lock() = Arc::new(state);
        self.replaced.notify_all();
    }

    pub fn wait(&self, lesson: Option<&LessonId>, seen: u64, patience: Duration) -> u64 {
        let mut state = self.state.lock();
        self.replaced.wait_while_for(
            &mut state,
            |state| state.revision_of(lesson) <= seen,
            patience,
        );
        state.revision_of(lesson)
    }
}
