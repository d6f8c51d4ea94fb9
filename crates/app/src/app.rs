use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::net::SocketAddr;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use cyclovet_formats::Language;
use parking_lot::Mutex;

use crate::changes::Changes;
use crate::classroom::Classroom;
use crate::imports::Uploads;
use crate::safety::{self, Notice, PinGate};
use crate::store::Store;
use crate::{Error, Failure, PhoneListener, Result, Words, builtin, saved_language};

pub(crate) const DATABASE: &str = "cyclovet.db";

/// What to do when the database cannot be read at start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnDamage {
    /// A script must not go on with empty data.
    Refuse,
    SetAside,
    /// Leaves the file alone and runs on empty data in memory, for work that only reads other files.
    StandIn,
}

#[derive(Debug, Clone)]
pub struct Config {
    pub data_dir: PathBuf,
    pub language: Option<Language>,
    /// Switches phones on for new games, and fixes where they connect.
    pub phones: Option<SocketAddr>,
    pub on_damage: OnDamage,
}

pub struct App {
    pub(crate) config: Config,
    pub(crate) store: Arc<Store>,
    pub(crate) language: Mutex<Language>,
    pub(crate) classroom: Mutex<Classroom>,
    pub(crate) changes: Changes,
    pub(crate) listener: OnceLock<Box<dyn PhoneListener>>,
    pub(crate) pin: PinGate,
    pub(crate) uploads: Uploads,
    pub(crate) notices: Mutex<Vec<Notice>>,
    /// Held while backups are written or rewritten.
    pub(crate) backing_up: Mutex<()>,
    /// The made-up class, once it has been asked for.
    pub(crate) sample: Mutex<Option<Arc<Store>>>,
    /// Rows handled by the long work under way.
    progress: AtomicU64,
}

/// Proof that the PIN, if there is one, was given.
#[derive(Clone, Copy)]
pub struct Instructor<'a>(&'a App);

impl Deref for Instructor<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.0
    }
}

impl App {
    pub fn open(config: Config) -> Result<App> {
        let folder = &config.data_dir;
        let unusable = |detail: String| Error::DataFolder {
            folder: folder.display().to_string(),
            detail,
        };
        let _starting =
            lock_start(folder).map_err(|error| unusable(crate::error::system_cause(&error)))?;
        let (store, notices) =
            safety::open_store(folder, config.on_damage).map_err(|error| match error {
                Error::Storage { detail } => unusable(detail),
                other => other,
            })?;
        builtin::install(&store)?;
        let app = App {
            store: Arc::new(store),
            language: Mutex::new(config.language.unwrap_or_else(|| saved_language(folder))),
            classroom: Mutex::default(),
            changes: Changes::new(),
            listener: OnceLock::new(),
            pin: PinGate::new(folder),
            uploads: Uploads::default(),
            notices: Mutex::new(notices),
            sample: Mutex::default(),
            backing_up: Mutex::default(),
            progress: AtomicU64::new(0),
            config,
        };
        // A stand-in does not know who was erased, so it must not call their erasure finished.
        if app.config.on_damage != OnDamage::StandIn {
            // If it fails again, the next start tries again.
            let _ = Instructor(&app).finish_erasing();
        }
        Ok(app)
    }

    pub fn instructor(&self) -> Result<Instructor<'_>> {
        self.pin.pass().map(|()| Instructor(self))
    }

    pub fn words(&self) -> Words {
        Words(*self.language.lock())
    }

    pub fn rows_done(&self) -> Result<u64> {
        Ok(self.progress.load(Ordering::Relaxed))
    }

    /// Long work, which counts its rows as it goes.
    pub(crate) fn counting<T>(&self, work: impl FnOnce() -> T) -> T {
        let value = work();
        self.progress.store(0, Ordering::Relaxed);
        value
    }

    pub(crate) fn count_row(&self) {
        self.progress.fetch_add(1, Ordering::Relaxed);
    }

    /// Words an error for a screen. Trouble with the store is logged by its kind alone, since details may hold names.
    pub fn failure(&self, error: &Error) -> Failure {
        const LOG_LIMIT: u64 = 1 << 20;
        let failure = error.worded(self.words());
        if error.is_of_storage()
            || matches!(error, Error::NotSaved { .. } | Error::CannotListen { .. })
        {
            let path = self.config.data_dir.join("diagnostics.log");
            let is_full = path.metadata().is_ok_and(|log| log.len() > LOG_LIMIT);
            let log = OpenOptions::new()
                .create(true)
                .write(true)
                .append(!is_full)
                .truncate(is_full)
                .open(path);
            let _ = log.and_then(|mut log| {
                writeln!(log, "{} {}", chrono::Local::now().to_rfc3339(), failure.id)
            });
        }
        failure
    }

    /// An export must never land on the data itself.
    pub fn refuse_own_file(&self, target: &Path) -> Result<()> {
        let real = |path: &Path| path.canonicalize().ok();
        let name = target
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let is_own_name =
            name.starts_with(DATABASE) || ["pc.json", "pin.json"].contains(&name.as_str());
        if is_own_name && real(crate::files::folder_of(target)) == real(&self.config.data_dir)
            || self.is_own_backup(target)
        {
            return Err(Error::OwnFile {
                file: target.display().to_string(),
            });
        }
        Ok(())
    }
}

/// Two programs that start together must not both create or upgrade the database.
fn lock_start(folder: &Path) -> std::io::Result<File> {
    fs::create_dir_all(folder.join(safety::BACKUPS))?;
    let lock = File::create(folder.join("start.lock"))?;
    // Some network shares have no locks; SQLite's own still hold.
    let _ = lock.lock();
    Ok(lock)
}
