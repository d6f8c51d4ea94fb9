//! The instructor's PIN. It keeps learners out of the screens; it is no encryption.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use cyclovet_formats::text::fold_look_alikes;
use cyclovet_ids::ViewerId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Fault, Result};
use crate::files::{parse_json, write_json};
use crate::pc::PcSettings;

const IDLE: Duration = Duration::from_secs(5 * 60);
const FREE_TRIES: u32 = 3;
const FIRST_DELAY_SECONDS: i64 = 5;
const LONGEST_DELAY_SECONDS: i64 = 15 * 60;
const LENGTH: RangeInclusive<usize> = 4..=64;
/// Without the letters and digits that are mistaken for each other.
const RECOVERY_ALPHABET: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct PinFile {
    pin: String,
    recovery: String,
    wrong_tries: u32,
    /// Seconds since 1970.
    last_try: i64,
}

impl PinFile {
    fn delay(&self) -> i64 {
        match self.wrong_tries.checked_sub(FREE_TRIES) {
            Some(doublings) => {
                (FIRST_DELAY_SECONDS << doublings.min(10)).min(LONGEST_DELAY_SECONDS)
            }
            None => 0,
        }
    }
}

pub(crate) struct PinGate {
    data_dir: PathBuf,
    /// The viewers that gave the PIN, each with the time at which it last used it.
    unlocked: Mutex<HashMap<ViewerId, Instant>>,
    /// Held while a try is counted and judged.
    trying: Mutex<()>,
}

fn hash(secret: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(secret.as_bytes());
    Ok(hash
        .map_err(|error| Error::bug(error.to_string()))?
        .to_string())
}

/// A Greek keyboard types Α for A, and the paper shows no difference.
fn plain_code(code: &str) -> String {
    fold_look_alikes(code)
        .replace(|c: char| !c.is_ascii_alphanumeric(), "")
        .to_uppercase()
}

/// Four groups of four.
fn new_recovery_code() -> String {
    let symbol = |_| char::from(RECOVERY_ALPHABET[rand::random_range(0..RECOVERY_ALPHABET.len())]);
    let groups: Vec<String> = (0..4).map(|_| (0..4).map(symbol).collect()).collect();
    groups.join("-")
}

fn checked_pin(pin: &str) -> Result<&str> {
    let pin = pin.trim();
    if !LENGTH.contains(&pin.chars().count()) {
        return Err(Fault::PinLength.into());
    }
    Ok(pin)
}

impl PinGate {
    pub fn new(data_dir: &Path) -> PinGate {
        PinGate {
            data_dir: data_dir.to_owned(),
            unlocked: Mutex::default(),
            trying: Mutex::default(),
        }
    }

    fn path(&self) -> PathBuf {
        self.data_dir.join("pin.json")
    }

    /// A file that cannot be read still locks.
    pub fn is_set(&self) -> bool {
        self.path().try_exists().unwrap_or(true)
    }

    pub fn may_be_offered(&self) -> bool {
        !self.is_set() && !PcSettings::read(&self.data_dir).pin_declined
    }

    pub fn lock(&self, viewer: &ViewerId) {
        self.unlocked.lock().remove(viewer);
    }

    pub fn pass(&self, viewer: &ViewerId) -> Result<()> {
        if self.is_unlocked(viewer, Instant::now()) || !self.is_set() {
            return Ok(());
        }
        Err(Fault::Locked.into())
    }

    /// Asking counts as use.
    fn is_unlocked(&self, viewer: &ViewerId, now: Instant) -> bool {
        let mut unlocked = self.unlocked.lock();
        unlocked.retain(|_, last_use| now.duration_since(*last_use) < IDLE);
        let Some(last_use) = unlocked.get_mut(viewer) else {
            return false;
        };
        *last_use = now;
        true
    }

    pub fn unlock(&self, viewer: &ViewerId, pin: &str) -> Result<()> {
        if self.is_set() {
            self.attempt(chrono::Utc::now().timestamp(), pin.trim(), |file| &file.pin)?;
            self.unlocked.lock().insert(viewer.clone(), Instant::now());
        }
        Ok(())
    }

    /// Sets a new PIN without the old one. Returns the next recovery code; each works once.
    pub fn recover(&self, viewer: &ViewerId, code: &str, pin: &str) -> Result<String> {
        checked_pin(pin)?;
        if !self.is_set() {
            return Err(Fault::WrongPin.into());
        }
        self.attempt(chrono::Utc::now().timestamp(), &plain_code(code), |file| {
            &file.recovery
        })?;
        let next_code = self.set(pin)?;
        self.unlocked.lock().insert(viewer.clone(), Instant::now());
        Ok(next_code)
    }

    /// Locks every viewer. Returns the recovery code, which is kept only as a hash.
    pub fn set(&self, pin: &str) -> Result<String> {
        let code = new_recovery_code();
        let file = PinFile {
            pin: hash(checked_pin(pin)?)?,
            recovery: hash(&plain_code(&code))?,
            ..PinFile::default()
        };
        write_json(&self.path(), &file)?;
        self.unlocked.lock().clear();
        Ok(code)
    }

    /// Also declines the offer of one.
    pub fn remove(&self) -> Result<()> {
        PcSettings::update(&self.data_dir, |pc| pc.pin_declined = true)?;
        let path = self.path();
        if self.is_set() {
            std::fs::remove_file(&path).map_err(Error::writing(&path))?;
        }
        Ok(())
    }

    /// The try is counted on disk before it is judged, so that killing the program wins nothing.
    fn attempt(&self, now: i64, secret: &str, hash_of: fn(&PinFile) -> &str) -> Result<()> {
        let _alone = self.trying.lock();
        let path = self.path();
        let bytes = std::fs::read(&path).map_err(Error::reading(&path))?;
        let damaged = || Fault::PinFileDamaged {
            file: path.display().to_string(),
        };
        let mut file: PinFile = parse_json(&bytes).map_err(|error| damaged().because(error))?;
        let hash = PasswordHash::new(hash_of(&file)).ok();
        let hash = hash
            .filter(|hash| hash.hash.is_some())
            .ok_or_else(damaged)?;
        // A clock that went back must not lock the instructor out for years.
        let seconds = file.delay() - now.saturating_sub(file.last_try).saturating_abs();
        if seconds > 0 {
            return Err(Fault::PinDelay { seconds }.into());
        }
        file.wrong_tries = file.wrong_tries.saturating_add(1);
        file.last_try = now;
        // On a full disk the instructor must still get in, to export or to make room.
        if let Err(error) = write_json(&path, &file)
            && !matches!(error.fault(), Fault::NoRoom { .. })
        {
            return Err(error);
        }
        if Argon2::default()
            .verify_password(secret.as_bytes(), &hash)
            .is_err()
        {
            return Err(Fault::WrongPin.into());
        }
        file.wrong_tries = 0;
        let _ = write_json(&path, &file);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_locks_after_five_idle_minutes_counted_from_the_last_use() {
        let folder = tempfile::tempdir().unwrap();
        let gate = PinGate::new(folder.path());
        let viewer = ViewerId::default();
        gate.set("1234").unwrap();
        gate.unlock(&viewer, "1234").unwrap();
        let is_unlocked_at = |minute: u64| {
            gate.is_unlocked(&viewer, Instant::now() + Duration::from_secs(60 * minute))
        };
        assert!(is_unlocked_at(4));
        assert!(is_unlocked_at(8));
        assert!(!is_unlocked_at(14));
    }

    #[test]
    fn delays_double_after_three_wrong_tries_and_outlast_a_restart() {
        let folder = tempfile::tempdir().unwrap();
        PinGate::new(folder.path()).set("1234").unwrap();
        let attempt = |second, is_right| {
            let pin = if is_right { "1234" } else { "0000" };
            let outcome = PinGate::new(folder.path()).attempt(second, pin, |file| &file.pin);
            outcome.map_err(|error| error.fault().clone())
        };
        for _ in 0..3 {
            assert_eq!(attempt(100, false), Err(Fault::WrongPin));
        }
        assert_eq!(attempt(101, true), Err(Fault::PinDelay { seconds: 4 }));
        assert_eq!(attempt(105, false), Err(Fault::WrongPin));
        assert_eq!(attempt(105, true), Err(Fault::PinDelay { seconds: 10 }));
        assert_eq!(attempt(115, true), Ok(()));
        assert_eq!(attempt(115, false), Err(Fault::WrongPin));
    }
}
