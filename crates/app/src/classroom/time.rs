//! The desk's time. It is the real one, unless a made-up class is playing.

use std::time::{Duration, Instant};

use crate::clock::Stamp;

/// By the steady clock, and by the time of day.
#[derive(Debug, Clone, Copy)]
pub(super) struct Now {
    pub instant: Instant,
    pub stamp: Stamp,
}

impl Now {
    pub fn real() -> Now {
        Now {
            instant: Instant::now(),
            stamp: Stamp::now(),
        }
    }

    pub fn after(self, time: Duration) -> Now {
        Now {
            instant: self.instant + time,
            stamp: Stamp::local(self.stamp.millis + time.as_millis() as i64),
        }
    }
}
