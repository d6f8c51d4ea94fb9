use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::error::Fault;

const FREE_TRIES: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const REMEMBERED: usize = 4096;

#[derive(Clone, Copy)]
struct Guesser {
    misses: u32,
    waits_until: Instant,
}

/// Slows down guessing at the join code, for each address on its own.
#[derive(Default)]
pub(super) struct Doorman(HashMap<IpAddr, Guesser>);

impl Doorman {
    /// While an address must wait, even the right code is refused; otherwise waiting would hide
    /// nothing.
    pub fn check(&mut self, peer: IpAddr, is_right: bool, now: Instant) -> Result<(), Fault> {
        let before = self.0.get(&peer).copied();
        if let Some(Guesser { waits_until, .. }) = before
            && waits_until > now
        {
            let seconds = (waits_until - now).as_secs() + 1;
            return Err(Fault::SlowDown { seconds });
        }
        if is_right {
            return Ok(());
        }
        if self.0.len() >= REMEMBERED {
            self.0.retain(|_, guesser| guesser.waits_until > now);
        }
        let misses = before.map_or(0, |guesser| guesser.misses) + 1;
        let waits_until = now + wait_after(misses);
        self.0.insert(
            peer,
            Guesser {
                misses,
                waits_until,
            },
        );
        Err(Fault::WrongCode)
    }
}

fn wait_after(misses: u32) -> Duration {
    match misses.checked_sub(FREE_TRIES) {
        Some(doublings) => Duration::from_secs(2_u64.saturating_pow(doublings)).min(LONGEST_WAIT),
        None => Duration::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GUESSER: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(127, 0, 0, 2));
    const SECOND: Duration = Duration::from_secs(1);

    fn after_five_wrong_codes() -> (Doorman, Instant) {
        let mut doorman = Doorman::default();
        let start = Instant::now();
        for _ in 0..5 {
            assert_eq!(doorman.check(GUESSER, false, start), Err(Fault::WrongCode));
        }
        (doorman, start)
    }

    #[test]
    fn after_five_wrong_codes_even_the_right_one_must_wait() {
        let (mut doorman, start) = after_five_wrong_codes();
        let refused = doorman.check(GUESSER, true, start + SECOND / 2);
        assert_eq!(refused, Err(Fault::SlowDown { seconds: 1 }));
        assert_eq!(doorman.check(GUESSER, true, start + SECOND), Ok(()));
    }

    #[test]
    fn each_further_wrong_code_doubles_the_wait() {
        let (mut doorman, start) = after_five_wrong_codes();
        assert_eq!(
            doorman.check(GUESSER, false, start + SECOND),
            Err(Fault::WrongCode)
        );
        let refused = doorman.check(GUESSER, true, start + SECOND * 3 / 2);
        assert_eq!(refused, Err(Fault::SlowDown { seconds: 2 }));
    }

    #[test]
    fn another_address_need_not_wait() {
        let (mut doorman, start) = after_five_wrong_codes();
        assert_eq!(
            doorman.check(IpAddr::from([127, 0, 0, 3]), true, start),
            Ok(())
        );
    }
}
