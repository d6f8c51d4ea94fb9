use std::time::Duration;

use parking_lot::{Condvar, Mutex};

/// A counter that screens wait on, to learn that they should ask for their view again.
pub(crate) struct Changes {
    revision: Mutex<u64>,
    changed: Condvar,
}

impl Changes {
    /// Starts at a random number, so that a screen from before a restart is never up to date by chance.
    pub fn new() -> Changes {
        Changes {
            revision: Mutex::new(rand::random::<u32>().into()),
            changed: Condvar::new(),
        }
    }

    pub fn bump(&self) {
        *self.revision.lock() += 1;
        self.changed.notify_all();
    }

    pub fn wait(&self, seen: u64, patience: Duration) -> u64 {
        let mut revision = self.revision.lock();
        self.changed
            .wait_while_for(&mut revision, |revision| *revision == seen, patience);
        *revision
    }
}
