//! The thread that makes every change: it commits, then publishes, then wakes those concerned.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use cyclovet_game::Deck;
use cyclovet_ids::{GameId, LessonId, PhoneToken};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::oneshot;

use super::changes::{Changed, Concerned};
use super::lesson::LiveLesson;
use super::network::Network;
use super::phone_view::PhoneView;
use super::state::State;
use super::time::Now;
use super::wakefulness::Wakefulness;
use super::{PhoneListener, Shared};
use crate::clock::Stamp;
use crate::diagnostics::Diagnostics;
use crate::error::{Error, Result};
use crate::games::{OpenGame, seeded};
use crate::store::Db;

/// How often the desk looks round by itself while a lesson is under way.
const TICK: Duration = Duration::from_secs(1);

pub(super) struct Job {
    sent_at: Instant,
    run: Box<dyn FnOnce(&mut Desk) + Send>,
}

impl Job {
    /// It is done even if nobody waits for its outcome any longer.
    pub fn new<T: Send + 'static>(
        change: impl FnOnce(&mut Desk) -> Result<T> + Send + 'static,
    ) -> (Job, oneshot::Receiver<Result<T>>) {
        let (sender, outcome) = oneshot::channel();
        let sent_at = Instant::now();
        let run = Box::new(move |desk: &mut Desk| {
            desk.follow_store();
            desk.note_silent_screens();
            desk.forget_silent_presenter();
            // Time is up only for what was sent after it ran out, however long the queue took.
            desk.time_out(desk.simulated.map_or(sent_at, |now| now.instant));
            let outcome = change(desk);
            desk.settle();
            let _ = sender.send(outcome);
        });
        (Job { sent_at, run }, outcome)
    }
}

pub(crate) struct Desk {
    pub(super) shared: Arc<Shared>,
    /// As it was last published.
    pub(super) state: State,
    pub(super) network: Network,
    pub(super) wakefulness: Wakefulness,
    diagnostics: Diagnostics,
    /// Of the game that was played last.
    deck: Option<(GameId, Arc<Deck>)>,
    /// The store's count of other programs' writes, when the lessons were last read.
    outside_changes: Option<i64>,
    /// The phone whose answer the next commit stores.
    pub(super) answering: Option<PhoneToken>,
    /// One of the desk's own duties failed, and is tried again at the next tick.
    is_failing: bool,
    /// Stands in for the real time.
    simulated: Option<Now>,
    rng: StdRng,
}

impl Desk {
    pub(super) fn new(shared: Arc<Shared>, network: Network, diagnostics: Diagnostics) -> Desk {
        let state = State::clone(&shared.published.get());
        Desk {
            shared,
            state,
            network,
            wakefulness: Wakefulness::default(),
            diagnostics,
            deck: None,
            outside_changes: None,
            answering: None,
            is_failing: false,
            simulated: None,
            rng: seeded(None),
        }
    }

    /// From now on, time passes only by `let_pass`, and the seed decides all chance.
    pub fn simulate(&mut self, start: Stamp, seed: u64) {
        self.simulated = Some(Now {
            stamp: start,
            ..Now::real()
        });
        self.rng = seeded(Some(seed));
    }

    pub fn let_pass(&mut self, time: Duration) {
        self.simulated = self.simulated.map(|now| now.after(time));
    }

    pub(super) fn now(&self) -> Now {
        self.simulated.unwrap_or_else(Now::real)
    }

    /// For one change.
    pub(super) fn dice(&mut self) -> StdRng {
        StdRng::from_rng(&mut self.rng)
    }

    pub(super) fn work(mut self, jobs: &Receiver<Job>) {
        let mut next_tick = Instant::now();
        loop {
            let job = match self.next_duty(next_tick) {
                Some(at) => jobs.recv_timeout(at.saturating_duration_since(Instant::now())),
                None => jobs.recv().map_err(RecvTimeoutError::from),
            };
            let job = match job {
                Ok(job) => job,
                Err(RecvTimeoutError::Timeout) => Job::new(|_| Ok(())).0,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let is_tick = job.sent_at >= next_tick;
            // A change works on a copy, so a panic leaves the state as it was.
            let _ = catch_unwind(AssertUnwindSafe(|| {
                (job.run)(&mut self);
                if is_tick {
                    self.note_silent_phones();
                    self.watch_networks();
                }
            }));
            self.wakefulness.follow(&self.state, Instant::now());
            if is_tick {
                next_tick = Instant::now() + TICK;
            }
        }
    }

    /// None while no lesson is under way, so that an idle app sleeps.
    fn next_duty(&self, next_tick: Instant) -> Option<Instant> {
        let state = &self.state;
        if state.lessons.is_empty() && state.presenter.is_none() && state.check.is_none() {
            return None;
        }
        let boards = self
            .state
            .lessons
            .values()
            .filter_map(|lesson| lesson.running_board());
        match boards.filter_map(|board| board.clocks.deadline()).min() {
            Some(deadline) if !self.is_failing => Some(deadline.min(next_tick)),
            _ => Some(next_tick),
        }
    }

    /// What follows from a change by itself.
    fn settle(&mut self) {
        for lesson in self.lessons() {
            self.reveal_if_all_answered(&lesson);
            self.close_stop_if_all_done(&lesson);
            self.close_room_if_over(&lesson);
            self.forget_if_idle(&lesson.id);
        }
    }

    /// Nobody waits for the desk's own duties, so the first failure of a run goes to the log.
    pub(super) fn duty(&mut self, name: &str, outcome: Result<()>) {
        if let Err(error) = &outcome
            && !self.is_failing
        {
            self.log(name, error);
        }
        self.is_failing = outcome.is_err();
    }

    pub(super) fn log(&self, origin: &str, error: &Error) {
        self.diagnostics.note(origin, error);
    }

    /// From now on, this program holds the rooms of the stored lessons open.
    pub fn open_rooms(&mut self, listener: Box<dyn PhoneListener>) {
        self.network.attach(listener);
        self.notice(Changed::Everything);
        // The rooms were read before the address was known.
        self.tell_rooms_of_address();
    }

    pub(super) fn notice(&mut self, changed: Changed) {
        if matches!(changed, Changed::Cards | Changed::Everything) {
            self.deck = None;
        }
        // A stop holds the cards that it deals from.
        let is_at_stop = self.lessons().iter().any(|lesson| lesson.is_at_stop());
        if is_at_stop || matches!(changed, Changed::Records | Changed::Everything) {
            self.outside_changes = None;
            self.follow_store();
        }
    }

    /// Reads the lessons again if the command line, or another part of the app, has written.
    fn follow_store(&mut self) {
        let outcome = self.shared.store.outside_changes().and_then(|count| {
            if self.outside_changes == Some(count) {
                return Ok(());
            }
            if self.outside_changes.is_some() {
                self.deck = None;
            }
            self.outside_changes = Some(count);
            self.reload_lessons()
        });
        if let Err(error) = outcome {
            self.log("reload", &error);
        }
    }

    /// One that cannot be read stays as it was, and keeps no other from being read.
    fn reload_lessons(&mut self) -> Result<()> {
        let store = self.shared.store.clone();
        for before in self.lessons() {
            let mut lesson = LiveLesson::clone(&before);
            match store.read(|db| lesson.reload(db)) {
                Ok(()) => self.publish(lesson, Concerned::WhoeverSeesIt),
                Err(error) => self.log("reload", &error),
            }
            if let Err(error) = self.deal_again(&before.id) {
                self.log("deal", &error);
            }
        }
        if self.network.is_attached() {
            for id in store.read(|db| db.open_lessons())? {
                if let Err(error) = self.lesson(&id) {
                    self.log("reload", &error);
                }
            }
        }
        Ok(())
    }

    pub(super) fn lessons(&self) -> Vec<Arc<LiveLesson>> {
        self.state.lessons.values().cloned().collect()
    }

    /// Read from the store if need be.
    pub(super) fn lesson(&mut self, id: &LessonId) -> Result<Arc<LiveLesson>> {
        if !self.state.lessons.contains_key(id) {
            let lesson = self.shared.store.read(|db| LiveLesson::load(db, id, 0))?;
            self.publish(lesson, Concerned::Everybody);
        }
        Ok(self.state.lessons[id].clone())
    }

    pub(super) fn lesson_of_game(&mut self, game: &GameId) -> Result<Arc<LiveLesson>> {
        if let Some(lesson) = self.state.lesson_of_game(game) {
            return Ok(lesson.clone());
        }
        let id = self.shared.store.read(|db| db.lesson_of_game(game))?;
        self.lesson(&id)
    }

    pub(super) fn deck(&mut self, open: &OpenGame) -> Result<Arc<Deck>> {
        if let Some((game, deck)) = &self.deck
            && *game == open.id
        {
            return Ok(deck.clone());
        }
        let deck = Arc::new(self.shared.store.read(|db| open.deck(db))?);
        self.deck = Some((open.id.clone(), deck.clone()));
        Ok(deck)
    }

    /// Changes a copy of the lesson in one transaction. If that fails, the lesson has not moved.
    pub(super) fn commit(
        &mut self,
        id: &LessonId,
        change: impl FnOnce(Db<'_>, &mut LiveLesson) -> Result<Concerned>,
    ) -> Result<()> {
        let answering = self.answering.take();
        let mut lesson = LiveLesson::clone(&*self.lesson(id)?);
        let concerned = self.shared.store.write(|db| {
            let Some(phone) = answering else {
                return change(db, &mut lesson);
            };
            let since = db.answers_ever()?;
            let concerned = change(db, &mut lesson)?;
            db.note_phone_answers(id, &phone, since)?;
            lesson.note_phone_in_use(&phone);
            Ok(concerned)
        })?;
        self.note_play();
        self.publish(lesson, concerned);
        Ok(())
    }

    /// For what only memory knows.
    pub(super) fn adjust(
        &mut self,
        id: &LessonId,
        change: impl FnOnce(&mut LiveLesson) -> Concerned,
    ) {
        if let Some(lesson) = self.state.lessons.get(id) {
            let mut lesson = LiveLesson::clone(lesson);
            let concerned = change(&mut lesson);
            self.publish(lesson, concerned);
        }
    }

    pub(super) fn note_play(&mut self) {
        self.note_use();
        self.shared.has_played.store(true, Ordering::Relaxed);
    }

    pub(super) fn publish(&mut self, mut lesson: LiveLesson, concerned: Concerned) {
        let is_shown = lesson.running_board().is_some();
        if let Some(board) = &mut lesson.board {
            board.clocks.follow(&board.open, is_shown, self.now());
        }
        self.find_phones_left_behind(&mut lesson);
        lesson.revision = self.state.revision + 1;
        let lesson = Arc::new(lesson);
        let before = self.state.lessons.insert(lesson.id.clone(), lesson.clone());

        // A phone is known before it can be seen in a room, and woken only once it can see the change.
        let shared = self.shared.clone();
        let presence = &shared.presence;
        presence.expect(lesson.tokens());
        self.publish_state();
        presence.wake(phones_to_wake(before.as_deref(), &lesson, concerned));
        if let Some(before) = before {
            presence.forget(before.tokens().filter(|token| !lesson.has_phone(token)));
        }
    }

    pub(super) fn publish_state(&mut self) {
        self.listen_if_needed();
        self.state.revision += 1;
        self.shared.published.replace(self.state.clone());
    }

    fn forget_if_idle(&mut self, id: &LessonId) {
        let Some(lesson) = self.state.lessons.get(id) else {
            return;
        };
        if lesson.is_idle() {
            self.state.lessons.remove(id);
            self.publish_state();
        }
    }
}

fn phones_to_wake<'l>(
    before: Option<&LiveLesson>,
    after: &'l LiveLesson,
    concerned: Concerned,
) -> Vec<&'l PhoneToken> {
    let Some(room) = &after.room else {
        return Vec::new();
    };
    let is_concerned = |token: &&PhoneToken| match concerned {
        Concerned::Screens => false,
        Concerned::Learner(learner) => room.phones[*token].row == learner,
        Concerned::Everybody => true,
        Concerned::WhoeverSeesIt => {
            before.and_then(|before| PhoneView::of(before, token)) != PhoneView::of(after, token)
        }
    };
    after.tokens().filter(is_concerned).collect()
}
