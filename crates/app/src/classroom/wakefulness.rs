//! A class on its phones touches no key at the PC, which would blank the projector and go to sleep.

use std::time::{Duration, Instant};

use super::Desk;
use super::state::State;

/// Longer than any discussion. A game that was left on the screen must not burn all night.
const IDLE_LIMIT: Duration = Duration::from_secs(60 * 60);

/// The shell's switch. It is called only when the wish changes, and must not block.
pub type KeepAwake = Box<dyn FnMut(bool) + Send>;

#[derive(Default)]
pub(super) struct Wakefulness {
    switch: Option<KeepAwake>,
    is_on: bool,
    used_at: Option<Instant>,
}

impl Wakefulness {
    pub fn note_use(&mut self, now: Instant) {
        self.used_at = Some(now);
    }

    pub fn follow(&mut self, state: &State, now: Instant) {
        let is_under_way = state.lessons.values().any(|lesson| !lesson.is_paused());
        let is_wanted = is_under_way && self.was_used_lately(now);
        if is_wanted != self.is_on
            && let Some(switch) = &mut self.switch
        {
            self.is_on = is_wanted;
            switch(is_wanted);
        }
    }

    fn was_used_lately(&self, now: Instant) -> bool {
        self.used_at
            .is_some_and(|at| now.saturating_duration_since(at) < IDLE_LIMIT)
    }
}

impl Desk {
    pub fn keep_awake_by(&mut self, switch: KeepAwake) {
        self.wakefulness.switch = Some(switch);
    }

    /// For a screen that opens a lesson, before anything is played.
    pub(super) fn note_use(&mut self) {
        self.wakefulness.note_use(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_that_nobody_has_touched_for_an_hour_lets_the_pc_sleep() {
        let start = Instant::now();
        let minutes = |count: u64| start + Duration::from_secs(60 * count);
        let mut wakefulness = Wakefulness::default();
        assert!(!wakefulness.was_used_lately(start));
        wakefulness.note_use(start);
        assert!(wakefulness.was_used_lately(minutes(59)));
        assert!(!wakefulness.was_used_lately(minutes(61)));
    }
}
