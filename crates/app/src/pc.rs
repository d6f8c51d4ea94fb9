//! What belongs to this PC rather than to the data, so that no restore or merge changes it.

use std::path::{Path, PathBuf};

use cyclovet_formats::Language;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, write_atomically};

const FILE: &str = "pc.json";

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Pc {
    pub language: Option<Language>,
    pub muted: bool,
    pub second_backup_folder: Option<PathBuf>,
    /// Second folders used earlier, which an erasure must still clean or name.
    pub former_backup_folders: Vec<PathBuf>,
    pub phone_port: Option<u16>,
    pub phone_address: Option<String>,
    pub pin_declined: bool,
    /// Also kept in the database; this copy outlives a damaged one.
    pub erased: Vec<String>,
    /// An erasure is not finished yet; true if it must clean the backups too.
    pub erasing: Option<bool>,
}

impl Pc {
    pub fn read(data_dir: &Path) -> Pc {
        Pc::try_read(data_dir).unwrap_or_default()
    }

    /// A file that is only locked for a moment must not be saved over with the defaults.
    fn try_read(data_dir: &Path) -> Result<Pc> {
        let path = data_dir.join(FILE);
        match std::fs::read(&path) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                Err(Error::reading(&path)(error))
            }
            read => Ok(serde_json::from_slice(&read.unwrap_or_default()).unwrap_or_default()),
        }
    }

    pub fn set_second_folder(&mut self, folder: Option<PathBuf>) {
        self.former_backup_folders
            .extend(std::mem::replace(&mut self.second_backup_folder, folder));
    }

    pub fn update(data_dir: &Path, change: impl FnOnce(&mut Pc)) -> Result<()> {
        static ONE_AT_A_TIME: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let mut pc = Pc::try_read(data_dir)?;
        change(&mut pc);
        write_atomically(&data_dir.join(FILE), |out| {
            Ok(out.write_all(&serde_json::to_vec_pretty(&pc)?)?)
        })
    }
}

/// The saved setting, then the system's language, then English.
pub fn saved_language(data_dir: &Path) -> Language {
    let system_is_greek =
        || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("el"));
    Pc::read(data_dir).language.unwrap_or_else(|| {
        if system_is_greek() {
            Language::El
        } else {
            Language::En
        }
    })
}
