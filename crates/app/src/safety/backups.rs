//! A backup is one checked SQLite file with everything in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use cyclovet_ids::UploadId;
use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Notice;
use super::backup_folder::{Backup, BackupFolder, Reason};
use crate::clock;
use crate::diagnostics::Diagnostics;
use crate::error::{During, Error, Fault, Result, Thing, Work};
use crate::files::{copy_out, folder_of, scratch_path, write_atomically};
use crate::pc::PcSettings;
use crate::store::{BackupCopy, DATABASE, Db, Setting, Store};
use crate::uploads::InputFile;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BackupSource {
    Upload(UploadId),
    /// One of this PC's backups, by its name in the list.
    Own(String),
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupList {
    folder: String,
    second_folder: Option<String>,
    /// Newest first.
    backups: Vec<Backup>,
}

/// Which backup will do as today's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Freshness {
    AnyOfToday,
    /// So that it holds the day's lesson too.
    New,
}

/// This PC's backups of its store.
pub(crate) struct Backups {
    pub(super) data_dir: PathBuf,
    pub(super) store: Arc<Store>,
    diagnostics: Diagnostics,
    notices: Mutex<Vec<Notice>>,
    /// The store's count of its own changes when the last backup began.
    changes_backed_up: AtomicU64,
    /// Held while backups are written or rewritten.
    writing: Mutex<()>,
}

impl Backups {
    pub fn new(data_dir: &Path, store: Arc<Store>, notices: Vec<Notice>) -> Backups {
        Backups {
            data_dir: data_dir.to_owned(),
            changes_backed_up: AtomicU64::new(store.own_changes()),
            store,
            diagnostics: Diagnostics::new(data_dir),
            notices: Mutex::new(notices),
            writing: Mutex::default(),
        }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.notices.lock().clone();
        match PcSettings::try_read(&self.data_dir) {
            Ok(settings) => notices.extend(settings.erasing.map(|_| Notice::ErasureUnfinished)),
            Err(error) => notices.push(Notice::SettingsUnreadable {
                cause: error.fault().clone(),
            }),
        }
        notices
    }

    /// Empty data must not pass for the centre's records.
    pub fn refuse_if_data_is_missing(&self) -> Result<()> {
        let is_offer = |notice: &Notice| matches!(notice, Notice::StartedEmpty { .. });
        let started_empty = self.notices.lock().iter().any(is_offer);
        let is_missing =
            |db: Db<'_>| Ok(db.is_untouched()? && db.setting::<bool>(Setting::Restored)?.is_none());
        if started_empty && self.store.read(is_missing)? {
            return Err(Fault::DataMissing.into());
        }
        Ok(())
    }

    /// As after a mistyped data folder.
    pub fn refuse_emptying(&self, target: &Path) -> Result<()> {
        if self.store.read(|db| db.is_untouched())? && BackupCopy::is_sound(target) {
            let file = target.display().to_string();
            return Err(Fault::EmptyBackup { file }.into());
        }
        Ok(())
    }

    /// For a program that ends without dropping the store. It renews the backup if anything has
    /// changed, and leaves everything in the one file.
    pub fn close(&self) {
        // A backup that is under way is finished first.
        drop(self.hold());
        if self.store.own_changes() != self.changes_backed_up.load(Ordering::Relaxed) {
            self.back_up_today(Freshness::New);
        }
        if let Err(error) = self.store.fold_in_log() {
            self.diagnostics.note("close", &error);
        }
    }

    pub(super) fn withdraw_notices(&self, is_outdated: fn(&Notice) -> bool) {
        self.notices.lock().retain(|notice| !is_outdated(notice));
    }

    pub(super) fn folder(&self) -> BackupFolder {
        BackupFolder::in_data(&self.data_dir)
    }

    pub(super) fn second_folder(&self) -> Option<BackupFolder> {
        PcSettings::read(&self.data_dir)
            .second_backup_folder
            .map(BackupFolder)
    }

    pub(super) fn hold(&self) -> MutexGuard<'_, ()> {
        self.writing.lock()
    }

    pub fn list(&self) -> BackupList {
        let shown = |folder: BackupFolder| folder.0.display().to_string();
        BackupList {
            folder: shown(self.folder()),
            second_folder: self.second_folder().map(shown),
            backups: self.folder().backups(),
        }
    }

    pub fn open_own(&self, name: &str) -> Result<InputFile> {
        let folder = self.folder();
        if !folder.backups().iter().any(|backup| backup.name == name) {
            return Err(Thing::Backup.is_gone());
        }
        InputFile::open(&folder.path(name))
    }

    /// An export must never land on the data itself.
    pub fn refuse_own_file(&self, target: &Path) -> Result<()> {
        let real = |path: &Path| path.canonicalize().ok();
        let name = target
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let has_own_name = name.starts_with(DATABASE) || name == "pc.json" || name == "pin.json";
        let is_data = has_own_name && real(folder_of(target)) == real(&self.data_dir);
        let folder = self.folder();
        let is_backup = real(target).is_some_and(|target| {
            let mut backups = folder.backups().into_iter();
            backups.any(|backup| real(&folder.path(&backup.name)).as_ref() == Some(&target))
        });
        if is_data || is_backup {
            let file = target.display().to_string();
            return Err(Fault::OwnFile { file }.into());
        }
        Ok(())
    }

    /// A failure stops nothing, and shows among the notices.
    pub fn back_up_today(&self, freshness: Freshness) {
        if let Err(error) = self.try_back_up_today(freshness) {
            self.report_failure(&error);
        }
    }

    fn try_back_up_today(&self, freshness: Freshness) -> Result<()> {
        let is_todays = |backup: &Backup| {
            backup.reason == Reason::Daily && backup.taken.date() == clock::today()
        };
        let has_one = self.writing.is_locked() || self.folder().backups().iter().any(is_todays);
        if (has_one && freshness == Freshness::AnyOfToday)
            || self.store.read(|db| db.is_untouched())?
        {
            return Ok(());
        }
        self.take(Reason::Daily)?;
        Ok(())
    }

    /// A second folder that is out of reach is reported, but stops nothing.
    pub(super) fn take(&self, reason: Reason) -> Result<PathBuf> {
        let _alone = self.hold();
        let folder = self.folder();
        let changes = self.store.own_changes();
        let name = folder
            .add(reason, |target| self.store.copy_into(target))
            .during(Work::BackingUp)?;
        self.changes_backed_up.store(changes, Ordering::Relaxed);
        self.withdraw_notices(is_failure);
        let path = folder.path(&name);
        if let Some(second) = self.second_folder()
            && let Err(error) = copy_to(&second, &path, &name)
        {
            self.report_failure(&error);
        }
        Ok(path)
    }

    fn report_failure(&self, error: &Error) {
        self.diagnostics.note("backup", error);
        self.withdraw_notices(is_failure);
        let cause = error.fault().clone();
        self.notices.lock().push(Notice::BackupFailed { cause });
    }

    pub fn write_one(&self, out: &mut dyn Write) -> Result<()> {
        let scratch = scratch_path(&self.folder().0)?;
        self.store.copy_into(&scratch)?;
        copy_out(&scratch, out)
    }

    /// Backups are also copied into a new folder inside `parent`, starting now. Several PCs may
    /// share one stick, and each must thin only its own backups.
    pub fn set_second_folder(&self, parent: &Path) -> Result<()> {
        let parent = std::path::absolute(parent).map_err(Error::writing(parent))?;
        let is_there = |BackupFolder(folder)| folder.parent() == Some(&parent) && folder.is_dir();
        if !self.second_folder().is_some_and(is_there) {
            let folder = parent.join(format!("cyclovet-backups-{:04x}", rand::random::<u16>()));
            fs::create_dir(&folder).map_err(Error::writing(&folder))?;
            PcSettings::start_afresh_if_damaged(&self.data_dir)?;
            PcSettings::update(&self.data_dir, |pc| pc.set_second_folder(Some(folder)))?;
        }
        self.try_back_up_today(Freshness::New)
    }

    pub fn forget_second_folder(&self) -> Result<()> {
        PcSettings::start_afresh_if_damaged(&self.data_dir)?;
        PcSettings::update(&self.data_dir, |pc| pc.set_second_folder(None))
    }
}

fn is_failure(notice: &Notice) -> bool {
    matches!(notice, Notice::BackupFailed { .. })
}

fn copy_to(folder: &BackupFolder, backup: &Path, name: &str) -> Result<()> {
    let target = folder.path(name);
    write_atomically(&target, |out| copy_out(backup, out))?;
    if !BackupCopy::is_sound(&target) && BackupCopy::is_sound(backup) {
        return Err(Fault::BadBackup {
            file: target.display().to_string(),
            detail: String::new(),
        }
        .into());
    }
    folder.thin(name);
    Ok(())
}
