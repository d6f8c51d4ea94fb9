//! Which phones are there, and a bell for each. It is apart from the lessons, so that a phone is
//! heard while the desk waits for the disk.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use cyclovet_ids::PhoneToken;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::state::first_revision;

/// A phone or a screen asks at least every five seconds while it is there.
pub(super) const GONE_AFTER: Duration = Duration::from_secs(8);
/// For a reply to leave the PC before the port is closed.
const SENDING: Duration = Duration::from_secs(1);

struct Line {
    heard_at: Instant,
    /// Its calls that wait for the desk.
    calls_in_queue: usize,
    told_of_end_at: Option<Instant>,
    /// Rises whenever its view changes.
    revision: watch::Sender<u64>,
}

#[derive(Default)]
pub(super) struct PhonePresence(Mutex<HashMap<PhoneToken, Line>>);

impl PhonePresence {
    /// A phone from before a restart counts as there, until it has had time to come back.
    pub fn expect<'t>(&self, tokens: impl Iterator<Item = &'t PhoneToken>) {
        let mut lines = self.0.lock();
        for token in tokens {
            if !lines.contains_key(token) {
                let line = Line {
                    heard_at: Instant::now(),
                    calls_in_queue: 0,
                    told_of_end_at: None,
                    revision: watch::Sender::new(first_revision()),
                };
                lines.insert(token.clone(), line);
            }
        }
    }

    /// This wakes them too.
    pub fn forget<'t>(&self, tokens: impl Iterator<Item = &'t PhoneToken>) {
        let mut lines = self.0.lock();
        for token in tokens {
            lines.remove(token);
        }
    }

    pub fn wake(&self, tokens: Vec<&PhoneToken>) {
        for token in tokens {
            self.with(token, |line| {
                line.revision.send_modify(|revision| *revision += 1)
            });
        }
    }

    /// Returns its revision, to read or to wait on.
    pub fn hear(&self, token: &PhoneToken) -> Option<watch::Receiver<u64>> {
        self.with(token, |line| {
            line.heard_at = Instant::now();
            line.revision.subscribe()
        })
    }

    pub fn enter_queue(&self, token: &PhoneToken) {
        self.with(token, |line| line.calls_in_queue += 1);
    }

    pub fn leave_queue(&self, token: &PhoneToken) {
        self.with(token, |line| {
            line.calls_in_queue = line.calls_in_queue.saturating_sub(1);
            line.heard_at = Instant::now();
        });
    }

    /// A phone that waits for the PC is there, however long it takes.
    pub fn is_there(&self, token: &PhoneToken) -> bool {
        let is_there =
            |line: &mut Line| line.calls_in_queue > 0 || line.heard_at.elapsed() < GONE_AFTER;
        self.with(token, is_there).unwrap_or(false)
    }

    pub fn tell_of_end(&self, token: &PhoneToken) {
        self.with(token, |line| {
            line.told_of_end_at.get_or_insert_with(Instant::now);
        });
    }

    pub fn knows_of_end(&self, token: &PhoneToken) -> bool {
        let told_at = self.with(token, |line| line.told_of_end_at).flatten();
        told_at.is_some_and(|at| at.elapsed() >= SENDING)
    }

    fn with<T>(&self, token: &PhoneToken, work: impl FnOnce(&mut Line) -> T) -> Option<T> {
        self.0.lock().get_mut(token).map(work)
    }
}
