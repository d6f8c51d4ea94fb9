//! The lessons under way at this PC, their screens and their phones.
//!
//! One thread, the desk, makes every change, in the order of arrival. After each commit it
//! publishes a new `State`. Views are made from that alone, so they never wait for the disk.

mod addresses;
mod board;
mod changes;
mod clocks;
mod desk;
mod doorman;
mod lesson;
mod network;
mod phone_calls;
mod phone_play;
mod phone_view;
mod presence;
mod presenter;
mod presenter_notes;
mod room;
mod round;
mod screen_view;
mod screens;
mod state;
mod stop;
mod teaching;
mod teaching_view;
mod time;
mod waiting;
mod wakefulness;
mod wrong_names;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

pub(crate) use changes::Changed;
use cyclovet_game::Tile;
use cyclovet_ids::{GameId, LessonId, RoundId, ViewerId};
pub(crate) use desk::Desk;
use desk::Job;
use doorman::Doorman;
use lesson::LiveLesson;
pub use network::PhoneListener;
pub(crate) use network::{Network, qr_code};
use parking_lot::Mutex;
pub use phone_calls::{PhoneRequest, PhoneUpdate, Phones};
use presence::PhonePresence;
pub use presenter::{Projection, ProjectorView};
pub use presenter_notes::PresenterNotes;
pub use screen_view::{CheckView, GameView, TestView};
use screens::ScreenPresence;
use state::{Published, State};
pub use teaching::NewTeaching;
pub use teaching_view::TeachingView;
use tokio::sync::oneshot;
pub use wakefulness::KeepAwake;
pub use wrong_names::Whose;
pub(crate) use wrong_names::answers_by_phone;

use crate::diagnostics::Diagnostics;
use crate::error::{Error, Result, Thing};
use crate::games::OpenGame;
use crate::messages::Words;
use crate::store::{Policy, Store};

/// Changes that can wait for the desk. Beyond that, a phone is told to try again.
const QUEUE: usize = 4096;
/// A screen that waits for news is answered within this time.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What the desk and the readers have in common.
struct Shared {
    store: Arc<Store>,
    published: Published,
    presence: PhonePresence,
    screens: ScreenPresence,
    /// Something was played that the day's backup may lack.
    has_played: AtomicBool,
}

pub(crate) struct Classroom {
    shared: Arc<Shared>,
    doorman: Mutex<Doorman>,
    // Dropped first, which ends the desk's thread.
    queue: SyncSender<Job>,
    _desk: Joined,
}

/// Waits for the thread, so that the store is closed before the program ends.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            let _ = thread.join();
        }
    }
}

/// While it lives, the desk changes nothing.
pub(crate) struct Suspension {
    _until_dropped: mpsc::Sender<()>,
}

impl Classroom {
    pub fn new(store: Arc<Store>, network: Network, diagnostics: Diagnostics) -> Classroom {
        let shared = Arc::new(Shared {
            store,
            published: Published::new(),
            presence: PhonePresence::default(),
            screens: ScreenPresence::default(),
            has_played: AtomicBool::new(false),
        });
        let (queue, jobs) = mpsc::sync_channel(QUEUE);
        let desk = Desk::new(shared.clone(), network, diagnostics);
        let thread = std::thread::spawn(move || desk.work(&jobs));
        Classroom {
            shared,
            doorman: Mutex::default(),
            queue,
            _desk: Joined(Some(thread)),
        }
    }

    /// Has the desk make a change, after those that came before it, and waits for the outcome.
    pub fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Desk) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (job, outcome) = Job::new(change);
        self.queue.send(job).map_err(|_| desk_failed())?;
        outcome.blocking_recv().map_err(|_| desk_failed())?
    }

    /// For a write made elsewhere in the app. It is committed, so a failure here is only logged.
    pub fn notice(&self, changed: Changed) {
        if changed != Changed::Nothing {
            let _ = self.change(move |desk| {
                desk.notice(changed);
                Ok(())
            });
        }
    }

    pub fn suspend(&self) -> Result<Suspension> {
        let (until_dropped, dropped) = mpsc::channel::<()>();
        let (began, has_begun) = oneshot::channel();
        let (job, _) = Job::new(move |desk| {
            let _ = began.send(());
            let _ = dropped.recv();
            desk.notice(Changed::Everything);
            Ok(())
        });
        self.queue.send(job).map_err(|_| desk_failed())?;
        has_begun.blocking_recv().map_err(|_| desk_failed())?;
        Ok(Suspension {
            _until_dropped: until_dropped,
        })
    }

    /// The viewer is still there.
    pub fn hear(&self, viewer: &ViewerId) {
        self.shared.screens.hear(viewer);
    }

    /// Whether anything was played since this was last asked.
    pub fn take_has_played(&self) -> bool {
        self.shared.has_played.swap(false, Ordering::Relaxed)
    }

    /// Returns the revision of a lesson, or with none of the whole classroom, once it is past `seen`.
    pub fn wait(&self, lesson: Option<&LessonId>, seen: u64) -> u64 {
        self.shared.published.wait(lesson, seen, LONGEST_WAIT)
    }

    pub fn game(&self, words: Words, game: &GameId) -> Result<GameView> {
        let state = self.shared.published.get();
        let lesson = self.lesson_of_game(&state, game)?;
        GameView::new(&state, &lesson, words)
    }

    /// They never change, and would be most of each view.
    pub fn tiles(&self, game: &GameId) -> Result<Vec<Tile>> {
        let lesson = self.lesson_of_game(&self.shared.published.get(), game)?;
        let board = lesson.board.as_ref().ok_or_else(|| Thing::Game.is_gone())?;
        Ok(board.open.game().board().tiles())
    }

    fn lesson_of_game(&self, state: &State, game: &GameId) -> Result<Arc<LiveLesson>> {
        match state.lesson_of_game(game) {
            Some(lesson) => Ok(lesson.clone()),
            None => self.shared.store.read(|db| {
                LiveLesson::load(db, &db.lesson_of_game(game)?, state.revision).map(Arc::new)
            }),
        }
    }

    /// A game that a screen shows, with its join code if it has one.
    pub fn open_game(&self, game: &GameId) -> Option<(OpenGame, Option<String>)> {
        let state = self.shared.published.get();
        let lesson = state.lesson_of_game(game)?;
        let code = lesson.open_room().map(|room| room.code.clone());
        Some((lesson.board.as_ref()?.open.clone(), code))
    }

    /// Newest first.
    pub fn open_tests(&self, words: Words) -> Result<Vec<TestView>> {
        let state = self.shared.published.get();
        self.shared.store.read(|db| {
            let mut views = Vec::new();
            let rounds = db.open_rounds(Policy::Test)?;
            let mut seen = HashSet::new();
            for id in rounds.iter().filter_map(|round| round.lesson.as_ref()) {
                // After a merge a lesson may have two. They show one after the other.
                if !seen.insert(id) {
                    continue;
                }
                let lesson = match state.lessons.get(id) {
                    Some(lesson) => lesson.clone(),
                    None => Arc::new(LiveLesson::load(db, id, state.revision)?),
                };
                views.extend(TestView::new(&state, &lesson, words));
            }
            Ok(views)
        })
    }

    pub fn teaching(&self, words: Words, round: &RoundId) -> Result<TeachingView> {
        let state = self.shared.published.get();
        let mut lessons = state.lessons.values();
        if let Some(lesson) = lessons.find(|lesson| lesson.current_round(round).is_some()) {
            return TeachingView::of_open(&state, lesson, words);
        }
        self.shared.store.read(|db| {
            let round = db.round(round)?;
            match &round.lesson {
                Some(lesson) if !round.finished => {
                    let lesson = LiveLesson::load(db, lesson, state.revision)?;
                    TeachingView::of_open(&state, &lesson, words)
                }
                _ => TeachingView::of_finished(db, &state, &round, words),
            }
        })
    }

    /// None while no card is up.
    pub fn presenter_notes(&self, lesson: &LessonId) -> Option<PresenterNotes> {
        PresenterNotes::of(self.shared.published.get().lessons.get(lesson)?)
    }

    pub fn projector(&self, words: Words) -> ProjectorView {
        ProjectorView::new(&self.shared.published.get(), words)
    }

    pub fn is_presenting(&self, viewer: &ViewerId) -> bool {
        let state = self.shared.published.get();
        state
            .presenter
            .as_ref()
            .is_some_and(|presenter| presenter.viewer == *viewer)
    }

    pub fn phone_check(&self, words: Words) -> Option<CheckView> {
        CheckView::new(&self.shared.published.get(), words)
    }

    /// Whether the viewer shows a board, a teaching round or the phone check, and so has something to leave.
    pub fn is_in_use_by(&self, viewer: &ViewerId) -> bool {
        let state = self.shared.published.get();
        state
            .lessons
            .values()
            .any(|lesson| lesson.screens.contains(viewer))
            || state
                .check
                .as_ref()
                .is_some_and(|check| check.viewer == *viewer)
    }
}

fn desk_failed() -> Error {
    Error::bug("a change to the lesson panicked")
}
