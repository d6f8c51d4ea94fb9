//! Which screens are there. A tab that is closed says no goodbye, and only falls silent.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use cyclovet_ids::ViewerId;
use parking_lot::Mutex;

use super::Desk;
use super::changes::Concerned;
use super::presence::GONE_AFTER;

/// A debrief asks for no news, so a silent screen keeps the podium's room open for this long.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(30 * 60);

/// When each viewer last asked for anything.
#[derive(Default)]
pub(super) struct ScreenPresence(Mutex<HashMap<ViewerId, Instant>>);

impl ScreenPresence {
    pub fn hear(&self, viewer: &ViewerId) {
        let mut heard = self.0.lock();
        heard.retain(|_, at| at.elapsed() < FORGOTTEN_AFTER);
        heard.insert(viewer.clone(), Instant::now());
    }

    pub fn was_heard_within(&self, viewer: &ViewerId, time: Duration) -> bool {
        let heard = self.0.lock();
        heard.get(viewer).is_some_and(|at| at.elapsed() < time)
    }
}

impl Desk {
    pub(super) fn note_silent_screens(&mut self) {
        let shared = self.shared.clone();
        for lesson in self.lessons() {
            let mut screens = lesson.screens.clone();
            if lesson.is_over() {
                screens.retain(|viewer| shared.screens.was_heard_within(viewer, FORGOTTEN_AFTER));
            }
            let is_silent =
                |viewer: &&ViewerId| !shared.screens.was_heard_within(viewer, GONE_AFTER);
            let silent: BTreeSet<ViewerId> = screens.iter().filter(is_silent).cloned().collect();
            if screens != lesson.screens || silent != lesson.silent_screens {
                self.adjust(&lesson.id, |lesson| {
                    if let Some(board) = &mut lesson.board {
                        board
                            .clocks
                            .held_by
                            .take_if(|holder| silent.contains(holder));
                    }
                    lesson.screens = screens;
                    lesson.silent_screens = silent;
                    Concerned::WhoeverSeesIt
                });
            }
        }
    }
}
