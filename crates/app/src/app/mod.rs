//! The one part that knows all the others. It holds them, and hands each request what it needs.
//!
//! Anybody at the PC may call `App`. What the PIN guards is on `Instructor`, which only
//! `App::instructor` gives out.

mod home;
mod instructor;
mod lesson_demo;
mod lesson_end;
mod lessons;
mod request_macro;
mod requests;
mod sample;
mod teaching;
mod typescript;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use cyclovet_formats::Language;
use cyclovet_ids::{PictureId, ViewerId};
pub use instructor::Instructor;
pub use lesson_demo::LessonDemo;
use parking_lot::Mutex;
pub use requests::Request;
pub use typescript::typescript;

use crate::builtin;
use crate::card_view::PictureFile;
use crate::classroom::{Classroom, KeepAwake, Network, PhoneListener, Phones};
use crate::diagnostics::Diagnostics;
use crate::error::{Error, Failure, Result};
use crate::messages::Words;
use crate::pc::{PcSettings, saved_language};
use crate::progress::Progress;
use crate::safety::{self, Backups, Notice, OnDamage, PinGate};
use crate::store::Store;
use crate::uploads::Uploads;

#[derive(Debug, Clone)]
pub struct Config {
    pub data_dir: PathBuf,
    pub language: Option<Language>,
    /// Switches phones on for new games, and fixes where they connect.
    pub phones: Option<SocketAddr>,
    pub on_damage: OnDamage,
}

pub struct App {
    config: Config,
    language: Mutex<Language>,
    classroom: Classroom,
    backups: Arc<Backups>,
    pin: PinGate,
    uploads: Uploads,
    progress: Progress,
    diagnostics: Diagnostics,
    /// The made-up class, once it has been asked for.
    sample: Mutex<Option<Arc<Store>>>,
    store: Arc<Store>,
}

impl App {
    pub fn open(config: Config) -> Result<App> {
        let folder = &config.data_dir;
        let _starting = safety::lock_start(folder)?;
        let (store, notices) = safety::open_store(folder, config.on_damage)?;
        builtin::install(&store)?;
        let store = Arc::new(store);
        let backups = Arc::new(Backups::new(folder, store.clone(), notices));
        // A stand-in does not know who was erased, so it must not call their erasure finished.
        if config.on_damage != OnDamage::StandIn {
            // If it fails again, the next start tries again.
            let _ = safety::finish_erasing(&backups);
        }
        let diagnostics = Diagnostics::new(folder);
        let network = Network::new(folder.clone(), config.phones);
        Ok(App {
            language: Mutex::new(config.language.unwrap_or_else(|| saved_language(folder))),
            classroom: Classroom::new(store.clone(), network, diagnostics.clone()),
            backups,
            pin: PinGate::new(folder),
            uploads: Uploads::default(),
            progress: Progress::default(),
            diagnostics,
            sample: Mutex::default(),
            store,
            config,
        })
    }

    /// For a program with screens. Phones that had joined a lesson can come back from now on.
    pub fn open_rooms(&self, listener: Box<dyn PhoneListener>) -> Result<()> {
        self.classroom.change(|desk| {
            desk.open_rooms(listener);
            Ok(())
        })
    }

    /// For a program that can keep the PC and its screens awake during a lesson.
    pub fn keep_awake_by(&self, switch: KeepAwake) -> Result<()> {
        self.classroom.change(|desk| {
            desk.keep_awake_by(switch);
            Ok(())
        })
    }

    /// For a program that ends without dropping the app.
    pub fn close(&self) {
        self.backups.close();
    }

    pub fn phones(&self) -> Phones<'_> {
        Phones(&self.classroom)
    }

    pub fn words(&self) -> Words {
        Words(*self.language.lock())
    }

    pub fn rows_done(&self) -> u64 {
        self.progress.rows()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.backups.notices()
    }

    pub fn picture(&self, picture: &PictureId) -> Result<PictureFile> {
        self.store.read(|db| PictureFile::read(db, picture))
    }

    /// Logs an error if it is trouble, and words it for a screen.
    pub fn report(&self, origin: &str, error: &Error) -> Failure {
        self.diagnostics.note(origin, error);
        error.worded(self.words())
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_set()
    }

    pub fn unlock(&self, viewer: &ViewerId, pin: &str) -> Result<()> {
        self.pin.unlock(viewer, pin)
    }

    /// Sets a new PIN without the old one. Returns the next recovery code.
    pub fn recover_pin(&self, viewer: &ViewerId, code: &str, pin: &str) -> Result<String> {
        self.pin.recover(viewer, code, pin)
    }

    fn set_language(&self, language: Language) -> Result<()> {
        *self.language.lock() = language;
        PcSettings::update(&self.config.data_dir, |pc| pc.language = Some(language))
    }

    fn starts_with_phones(&self) -> bool {
        self.config.phones.is_some()
    }

    /// The made-up class is played afresh, in memory, the first time that it is asked for.
    fn store_for(&self, is_sample: bool) -> Result<Arc<Store>> {
        if !is_sample {
            return Ok(self.store.clone());
        }
        let mut made_up = self.sample.lock();
        if let Some(store) = &*made_up {
            return Ok(store.clone());
        }
        let store = Store::in_memory()?;
        builtin::install(&store)?;
        sample::play_term(&store, self.words())?;
        Ok(made_up.insert(Arc::new(store)).clone())
    }
}
