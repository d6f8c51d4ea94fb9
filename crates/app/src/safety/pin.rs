//! The instructor's PIN. It keeps learners out of the screens; it is no encryption.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::pc::Pc;
use crate::{App, Error, Instructor, Result, write_atomically};

const IDLE: Duration = Duration::from_secs(5 * 60);
const FREE_TRIES: u32 = 3;
const LONGEST_DELAY_SECONDS: i64 = 15 * 60;
const LENGTH: std::ops::RangeInclusive<usize> = 4..=64;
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
        self.wrong_tries
            .checked_sub(FREE_TRIES)
            .map_or(0, |over| (5 << over.min(10)).min(LONGEST_DELAY_SECONDS))
    }
}

pub(crate) struct PinGate {
    path: PathBuf,
    /// When the instructor last did something, while unlocked. Also held while a try is counted.
    active: Mutex<Option<Instant>>,
}

fn hash(secret: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(secret.as_bytes());
    hash.map(|hash| hash.to_string())
        .map_err(|error| Error::BadRequest {
            detail: error.to_string(),
        })
}

fn fits(secret: &str, hash: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| {
        Argon2::default()
            .verify_password(secret.as_bytes(), &hash)
            .is_ok()
    })
}

fn plain_code(code: &str) -> String {
    code.chars()
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_uppercase()
}

impl PinGate {
    pub fn new(data_dir: &Path) -> PinGate {
        PinGate {
            path: data_dir.join("pin.json"),
            active: Mutex::new(None),
        }
    }

    pub fn lock(&self) {
        *self.active.lock() = None;
    }

    pub fn pass(&self) -> Result<()> {
        self.pass_at(Instant::now())
    }

    fn pass_at(&self, now: Instant) -> Result<()> {
        let mut active = self.active.lock();
        *active = active
            .filter(|&last| now.duration_since(last) < IDLE)
            .map(|_| now);
        if active.is_some() || !self.is_set() {
            Ok(())
        } else {
            Err(Error::Locked)
        }
    }

    /// A file that cannot be read still locks.
    fn is_set(&self) -> bool {
        self.path.try_exists().unwrap_or(true)
    }

    fn save(&self, file: &PinFile) -> Result<()> {
        write_atomically(&self.path, |out| {
            Ok(out.write_all(&serde_json::to_vec_pretty(file)?)?)
        })
    }

    /// The try is counted on disk before it is judged, so that killing the program wins nothing.
    fn attempt(&self, now: i64, is_right: impl FnOnce(&PinFile) -> bool) -> Result<()> {
        let mut active = self.active.lock();
        let bytes = std::fs::read(&self.path).map_err(Error::reading(&self.path))?;
        let mut file: PinFile = serde_json::from_slice(&bytes).unwrap_or_default();
        // A clock that went back must not lock the instructor out for years.
        let seconds = file.delay() - now.saturating_sub(file.last_try).saturating_abs();
        if seconds > 0 {
            return Err(Error::PinDelay { seconds });
        }
        (file.wrong_tries, file.last_try) = (file.wrong_tries.saturating_add(1), now);
        // On a full disk the instructor must still get in, to export or to make room.
        self.save(&file).or_else(|error| {
            if error == Error::DiskFull {
                Ok(())
            } else {
                Err(error)
            }
        })?;
        if !is_right(&file) {
            return Err(Error::WrongPin);
        }
        *active = Some(Instant::now());
        let _ = self.save(&PinFile {
            wrong_tries: 0,
            ..file
        });
        Ok(())
    }

    /// Returns the new recovery code.
    fn set(&self, pin: &str) -> Result<String> {
        let symbols: Vec<u8> = RECOVERY_ALPHABET
            .choose_iter(&mut rand::rng())
            .into_iter()
            .flatten()
            .take(16)
            .copied()
            .collect();
        let code = symbols
            .chunks(4)
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join("-");
        self.save(&PinFile {
            pin: hash(checked_pin(pin)?)?,
            recovery: hash(&plain_code(&code))?,
            ..PinFile::default()
        })?;
        *self.active.lock() = Some(Instant::now());
        Ok(code)
    }
}

fn checked_pin(pin: &str) -> Result<&str> {
    Some(pin.trim())
        .filter(|pin| LENGTH.contains(&pin.chars().count()))
        .ok_or(Error::PinLength)
}

impl App {
    pub fn has_pin(&self) -> bool {
        self.pin.is_set()
    }

    pub fn unlock(&self, pin: String) -> Result<()> {
        if !self.has_pin() {
            return Ok(());
        }
        self.pin.attempt(chrono::Utc::now().timestamp(), |file| {
            fits(pin.trim(), &file.pin)
        })
    }

    pub(crate) fn lock(&self) -> Result<()> {
        self.pin.lock();
        Ok(())
    }

    /// Sets a new PIN without the old one. Returns the next recovery code; each works once.
    pub fn recover_pin(&self, code: String, pin: String) -> Result<String> {
        checked_pin(&pin)?;
        if !self.has_pin() {
            return Err(Error::WrongPin);
        }
        self.pin.attempt(chrono::Utc::now().timestamp(), |file| {
            fits(&plain_code(&code), &file.recovery)
        })?;
        self.pin.set(&pin)
    }

    pub(crate) fn should_offer_pin(&self) -> bool {
        !self.has_pin() && !Pc::read(&self.config.data_dir).pin_declined
    }
}

impl Instructor<'_> {
    /// Returns the recovery code, which is kept only as a hash.
    pub fn set_pin(&self, pin: String) -> Result<String> {
        self.pin.set(&pin)
    }

    /// Also declines the offer of one.
    pub fn remove_pin(&self) -> Result<()> {
        Pc::update(&self.config.data_dir, |pc| pc.pin_declined = true)?;
        if self.has_pin() {
            std::fs::remove_file(&self.pin.path).map_err(Error::writing(&self.pin.path))
        } else {
            Ok(())
        }
    }

    /// The screen says so while the instructor reads or types, which sends no other request.
    pub(crate) fn stay_unlocked(&self) -> Result<()> {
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
        gate.set("1234").unwrap();
        let after = |minutes: u64| gate.pass_at(Instant::now() + Duration::from_secs(60 * minutes));
        assert_eq!(
            [4, 8, 14, 14].map(after),
            [Ok(()), Ok(()), Err(Error::Locked), Err(Error::Locked)]
        );
    }

    #[test]
    fn delays_double_after_three_wrong_tries_and_outlast_a_restart() {
        let folder = tempfile::tempdir().unwrap();
        PinGate::new(folder.path()).set("1234").unwrap();
        let attempt = |now, right| PinGate::new(folder.path()).attempt(now, |_| right);
        (0..3).for_each(|_| assert_eq!(attempt(100, false), Err(Error::WrongPin)));
        assert_eq!(attempt(101, true), Err(Error::PinDelay { seconds: 4 }));
        assert_eq!(attempt(105, false), Err(Error::WrongPin));
        assert_eq!(attempt(105, true), Err(Error::PinDelay { seconds: 10 }));
        assert_eq!(
            (attempt(115, true), attempt(115, false)),
            (Ok(()), Err(Error::WrongPin))
        );
    }
}
