//! What one phone, or one faulty device, may take. docs/phones.md repeats these; change both.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cyclovet_app::PhoneToken;
use parking_lot::Mutex;

pub(super) const BODY_BYTES: usize = 2048;
pub(super) const HEADER_BYTES: usize = 16 * 1024;
/// For a request to arrive, and for an idle connection to send the next.
pub(super) const PATIENCE: Duration = Duration::from_secs(15);
const CONNECTIONS: usize = 800;
const CONNECTIONS_PER_ADDRESS: usize = 100;
const REMEMBERED: usize = 10_000;

/// Allows `burst` requests at once, and `per_second` in the long run, for each key.
pub(super) struct Rate<K> {
    per_second: f64,
    burst: f64,
    used: Mutex<HashMap<K, (f64, Instant)>>,
}

impl Rate<PhoneToken> {
    pub fn for_each_phone() -> Self {
        Rate {
            per_second: 50.0,
            burst: 100.0,
            used: Mutex::default(),
        }
    }
}

impl Rate<IpAddr> {
    /// Generous, because a whole class may sit behind one router.
    pub fn for_each_address() -> Self {
        Rate {
            per_second: 2000.0,
            burst: 4000.0,
            used: Mutex::default(),
        }
    }
}

impl<K: Hash + Eq> Rate<K> {
    pub fn allows(&self, key: K) -> bool {
        let mut used = self.used.lock();
        if used.len() >= REMEMBERED {
            used.clear();
        }
        let (level, since) = used.entry(key).or_insert((0.0, Instant::now()));
        *level = (*level - since.elapsed().as_secs_f64() * self.per_second).max(0.0);
        *since = Instant::now();
        if *level + 1.0 > self.burst {
            return false;
        }
        *level += 1.0;
        true
    }
}

/// Counts open connections by the handles that they hold.
#[derive(Default)]
pub(super) struct Connections(HashMap<IpAddr, Arc<()>>);

impl Connections {
    /// The connection counts until the handle is dropped. This PC itself is bound only by the total.
    pub fn admit(&mut self, peer: IpAddr) -> Option<Arc<()>> {
        let open = |handle: &Arc<()>| Arc::strong_count(handle) - 1;
        self.0.retain(|_, handle| open(handle) > 0);
        let total: usize = self.0.values().map(open).sum();
        let handle = self.0.entry(peer).or_default();
        let has_its_share = !peer.is_loopback() && open(handle) >= CONNECTIONS_PER_ADDRESS;
        if total >= CONNECTIONS || has_its_share {
            return None;
        }
        Some(handle.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns those of 200 tries that were admitted.
    fn flood(connections: &mut Connections, host: u8) -> Vec<Arc<()>> {
        let peer = IpAddr::from([192, 0, 2, host]);
        (0..200).filter_map(|_| connections.admit(peer)).collect()
    }

    #[test]
    fn one_address_gets_a_hundred_connections() {
        assert_eq!(flood(&mut Connections::default(), 1).len(), 100);
    }

    #[test]
    fn at_800_connections_a_new_one_waits_for_an_old_one_to_close() {
        let mut connections = Connections::default();
        let mut held: Vec<_> = (0..8)
            .flat_map(|host| flood(&mut connections, host))
            .collect();
        assert_eq!(flood(&mut connections, 8).len(), 0);
        held.truncate(790);
        assert_eq!(flood(&mut connections, 8).len(), 10);
    }
}
