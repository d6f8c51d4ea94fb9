use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::{Error, Result};

const FREE_TRIES: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const REMEMBERED: usize = 4096;

/// Slows down guessing at the join code, for each address on its own.
#[derive(Default)]
pub(crate) struct Doorman(HashMap<IpAddr, (u32, Instant)>);

impl Doorman {
    /// While an address must wait, even the right code is refused; otherwise waiting would hide nothing.
    pub fn check(&mut self, peer: IpAddr, is_right: bool, now: Instant) -> Result<()> {
        let (misses, until) = self.0.get(&peer).copied().unwrap_or((0, now));
        if until > now {
            return Err(Error::SlowDown {
                seconds: (until - now).as_secs() + 1,
            });
        }
        if is_right {
            return Ok(());
        }
        if self.0.len() >= REMEMBERED {
            self.0.retain(|_, (_, until)| *until > now);
        }
        let wait = (misses + 1)
            .checked_sub(FREE_TRIES)
            .map_or(Duration::ZERO, |over| Duration::from_secs(1 << over.min(6)));
        self.0
            .insert(peer, (misses + 1, now + wait.min(LONGEST_WAIT)));
        Err(Error::WrongCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_after_five_wrong_codes_and_spares_other_phones() {
        let (mut doorman, start) = (Doorman::default(), Instant::now());
        let (guesser, other) = (IpAddr::from([127, 0, 0, 2]), IpAddr::from([127, 0, 0, 3]));
        let at = |millis| start + Duration::from_millis(millis);
        (0..5)
            .for_each(|_| assert_eq!(doorman.check(guesser, false, start), Err(Error::WrongCode)));
        assert_eq!(
            doorman.check(guesser, true, at(500)),
            Err(Error::SlowDown { seconds: 1 })
        );
        assert_eq!(doorman.check(other, true, at(500)), Ok(()));
        assert_eq!(
            doorman.check(guesser, false, at(1000)),
            Err(Error::WrongCode)
        );
        assert_eq!(
            doorman.check(guesser, true, at(1500)),
            Err(Error::SlowDown { seconds: 2 })
        );
        assert_eq!(doorman.check(guesser, true, at(3000)), Ok(()));
    }
}
