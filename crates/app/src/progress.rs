use std::sync::atomic::{AtomicU64, Ordering};

/// The rows that the long work under way has handled.
#[derive(Default)]
pub(crate) struct Progress(AtomicU64);

impl Progress {
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let value = work();
        self.0.store(0, Ordering::Relaxed);
        value
    }

    pub fn count_row(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn rows(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}
