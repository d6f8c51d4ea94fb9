//! What is going on at this PC now. All of it can be rebuilt from the store, except a practice round.

use std::time::Duration;

use parking_lot::MutexGuard;

use crate::lesson::Session;
use crate::phones::{Activity, Doorman, Room};
use crate::rounds::Practice;
use crate::store::Store;
use crate::{App, Result};

#[derive(Default)]
pub(crate) struct Classroom {
    session: Option<Session>,
    pub room: Option<Room>,
    pub doorman: Doorman,
    pub practice: Option<Practice>,
    outside_changes: i64,
}

impl Classroom {
    pub fn session(&mut self, store: &Store, game: &str) -> Result<&mut Session> {
        match &mut self.session {
            Some(session) if session.uid() == game && !session.is_stale => {}
            other => *other = Some(store.read(|db| Session::load(db, game, other.as_ref()))?),
        }
        self.session.as_mut().ok_or(crate::Error::Gone)
    }

    /// The session and the room at once, which the borrow checker would not allow through `session`.
    pub fn game_and_room(
        &mut self,
        store: &Store,
        game: &str,
    ) -> Result<(&mut Session, Option<&mut Room>)> {
        self.session(store, game)?;
        let room = self
            .room
            .as_mut()
            .filter(|room| room.activity == Activity::Game(game.to_owned()));
        Ok((self.session.as_mut().ok_or(crate::Error::Gone)?, room))
    }

    pub fn is_in_use(&self) -> bool {
        self.session.is_some() || self.practice.is_some()
    }

    /// The store changed behind the open game: a rename, a card edit, a merge.
    pub fn refresh(&mut self) {
        self.session
            .iter_mut()
            .for_each(|session| session.is_stale = true);
    }
}

impl App {
    /// For the host's requests, which also notice what the command line did meanwhile.
    pub(crate) fn enter_classroom(&self) -> Result<MutexGuard<'_, Classroom>> {
        let mut classroom = self.classroom.lock();
        let outside_changes = self.store.outside_changes()?;
        if std::mem::replace(&mut classroom.outside_changes, outside_changes) != outside_changes {
            classroom.refresh();
        }
        Ok(classroom)
    }

    /// Pauses whatever is open. Nothing needs saving, since every step already was.
    pub(crate) fn leave(&self) -> Result<()> {
        let mut classroom = self.classroom.lock();
        let was_playing = classroom.session.take().is_some();
        classroom.practice = None;
        self.set_room(&mut classroom, None)?;
        if was_playing {
            self.pin.lock();
            crate::dashboard::recalibrate_later(&self.store);
        }
        Ok(())
    }

    /// Returns when something changed on a phone, or after a moment, in which a phone may have gone.
    pub(crate) fn wait(&self, revision: u64) -> Result<u64> {
        Ok(self.changes.wait(revision, Duration::from_secs(2)))
    }

    /// Tells the host's screen and every phone.
    pub(crate) fn announce(&self) {
        self.changes.bump();
        self.listener
            .get()
            .inspect(|listener| listener.wake_phones());
    }
}
