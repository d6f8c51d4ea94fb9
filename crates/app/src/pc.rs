//! What belongs to this PC rather than to the data, so that no restore or merge changes it.

use std::io;
use std::path::{Path, PathBuf};

use cyclovet_formats::Language;
use cyclovet_ids::LearnerId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::files::write_json;

const FILE: &str = "pc.json";

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct PcSettings {
    pub language: Option<Language>,
    pub muted: bool,
    pub second_backup_folder: Option<PathBuf>,
    /// Second folders used earlier, which an erasure must still clean or name.
    pub former_backup_folders: Vec<PathBuf>,
    pub phone_port: Option<u16>,
    pub phone_address: Option<String>,
    pub pin_declined: bool,
    /// Also kept in the database; this copy outlives a damaged one.
    pub erased: Vec<LearnerId>,
    /// An erasure is not finished yet; true if it must clean the backups too.
    pub erasing: Option<bool>,
}

impl PcSettings {
    pub fn read(data_dir: &Path) -> PcSettings {
        PcSettings::try_read(data_dir).unwrap_or_default()
    }

    /// A file that is only locked for a moment must not be saved over with the defaults.
    fn try_read(data_dir: &Path) -> Result<PcSettings> {
        let path = data_dir.join(FILE);
        match std::fs::read(&path) {
            Ok(bytes) => Ok(serde_json::from_slice(&bytes).unwrap_or_default()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(PcSettings::default()),
            Err(error) => Err(Error::reading(&path)(error)),
        }
    }

    pub fn set_second_folder(&mut self, folder: Option<PathBuf>) {
        if let Some(former) = self.second_backup_folder.take() {
            self.former_backup_folders.push(former);
        }
        self.second_backup_folder = folder;
    }

    pub fn update(data_dir: &Path, change: impl FnOnce(&mut PcSettings)) -> Result<()> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let mut settings = PcSettings::try_read(data_dir)?;
        change(&mut settings);
        write_json(&data_dir.join(FILE), &settings)
    }
}

/// The saved setting, then the system's language, then English.
pub fn saved_language(data_dir: &Path) -> Language {
    if let Some(language) = PcSettings::read(data_dir).language {
        return language;
    }
    let is_greek = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("el"));
    if is_greek { Language::El } else { Language::En }
}
