use std::fs;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::backups::{self, BACKUPS, Reason};
use super::network::is_on_network_share;
use crate::app::DATABASE;
use crate::store::Store;
use crate::{App, Error, OnDamage, Result, Words};
use serde_json::json;

/// Up to this size every page is read at start. A larger file is checked by its daily backup, in the background.
const CHECKED_AT_START: u64 = 24 << 20;

/// What the home screen must say.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    /// The data was damaged or missing. Names the file set aside, and the newest good backup.
    StartedEmpty {
        kept: Option<String>,
        backup: Option<String>,
    },
    NetworkShare,
    BackupFailed {
        cause: String,
    },
}

impl Notice {
    pub fn worded(&self, words: Words) -> String {
        match self {
            Notice::StartedEmpty { kept, backup } => {
                let kept = kept.as_ref().map_or_else(
                    || words.get("notice-empty"),
                    |file| words.with("notice-damaged", &json!({ "file": file })),
                );
                let backup = backup.as_ref().map_or_else(
                    || words.get("notice-no-backup"),
                    |file| words.with("notice-backup", &json!({ "file": file })),
                );
                format!("{kept} {backup}")
            }
            Notice::NetworkShare => words.get("notice-network-share"),
            Notice::BackupFailed { cause } => {
                words.with("notice-backup-failed", &json!({ "cause": cause }))
            }
        }
    }
}

pub(crate) fn open_store(folder: &Path, on_damage: OnDamage) -> Result<(Store, Vec<Notice>)> {
    let path = folder.join(DATABASE);
    let size = path.metadata().map_or(0, |file| file.len());
    let open = || {
        // SQLite takes a file cut to nothing for a new one, which it is only if there never was any data.
        if path.metadata().is_ok_and(|file| file.len() == 0)
            && backups::newest_good(folder).is_some()
        {
            return Err(Error::Damaged {
                detail: String::new(),
            });
        }
        let store = Store::open(&path, |db| {
            backups::take(folder, Reason::BeforeUpgrade, |target| db.copy_into(target)).map(drop)
        })?;
        if size <= CHECKED_AT_START {
            store.read(|db| db.verify_pages())?;
        }
        Ok(store)
    };
    let mut notices: Vec<Notice> = is_on_network_share(folder)
        .then_some(Notice::NetworkShare)
        .into_iter()
        .collect();
    let store = match open() {
        Err(Error::Damaged { .. }) if on_damage == OnDamage::Refuse => {
            let backup = backups::newest_good(folder).map_or("none".into(), |name| {
                folder.join(BACKUPS).join(name).display().to_string()
            });
            return Err(Error::DamagedAtStart {
                file: path.display().to_string(),
                backup,
            });
        }
        Err(Error::Damaged { .. }) if on_damage == OnDamage::StandIn => {
            return Ok((Store::in_memory()?, notices));
        }
        Err(Error::Damaged { .. }) => {
            notices.push(Notice::StartedEmpty {
                kept: Some(set_aside(folder)?),
                backup: backups::keep_newest_good(folder),
            });
            open()?
        }
        opened => opened?,
    };
    // Also at later starts, until there is data again: the first offer is easily closed.
    if !notices
        .iter()
        .any(|notice| matches!(notice, Notice::StartedEmpty { .. }))
        && store.read(|db| db.is_untouched())?
    {
        notices.extend(
            backups::keep_newest_good(folder).map(|backup| Notice::StartedEmpty {
                kept: None,
                backup: Some(backup),
            }),
        );
    }
    Ok((store, notices))
}

/// The log goes first: left behind, it would be replayed into the new file.
pub(super) fn set_aside(folder: &Path) -> Result<String> {
    let name = format!("{}{}.db", backups::DAMAGED, backups::timestamp());
    for suffix in ["-wal", "-shm", "-journal", ""] {
        let from = folder.join(format!("{DATABASE}{suffix}"));
        if from.exists() {
            fs::rename(&from, folder.join(BACKUPS).join(format!("{name}{suffix}")))
                .map_err(Error::writing(&from))?;
        }
    }
    Ok(name)
}

impl App {
    pub fn notices(&self) -> Vec<Notice> {
        self.notices.lock().clone()
    }
}
