//! A backup is one checked SQLite file with everything in it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chrono::{Local, NaiveDateTime};
use serde::Serialize;
use ts_rs::TS;

use super::{Notice, thinning};
use crate::files::{PARTIAL, put_in_place, scratch_file};
use crate::pc::Pc;
use crate::store::Copy;
use crate::{App, Error, Instructor, Result, clock, write_atomically};

pub(crate) const BACKUPS: &str = "backups";
pub(super) const DAMAGED: &str = "damaged-";
const PREFIX: &str = "cyclovet-";
const TIME_FORMAT: &str = "%Y%m%d-%H%M%S-%3f";
/// Of the backups taken before an upgrade, a restore or a merge.
const PRECAUTIONS_KEPT: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Daily,
    BeforeUpgrade,
    BeforeRestore,
    BeforeMerge,
    /// The newest good one when the data was found damaged or missing. Never thinned.
    LastGood,
}

impl Reason {
    const NAMES: [(Reason, &str); 5] = [
        (Reason::Daily, "daily"),
        (Reason::BeforeUpgrade, "before-upgrade"),
        (Reason::BeforeRestore, "before-restore"),
        (Reason::BeforeMerge, "before-merge"),
        (Reason::LastGood, "last-good"),
    ];
}

#[derive(Debug, Serialize, TS)]
pub struct Backup {
    pub(super) name: String,
    taken: NaiveDateTime,
    reason: Reason,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupList {
    folder: String,
    second_folder: Option<String>,
    /// Newest first.
    backups: Vec<Backup>,
}

pub(super) fn timestamp() -> String {
    Local::now().format(TIME_FORMAT).to_string()
}

pub(super) fn file_names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect()
}

/// Newest first. Files that the app did not name are none of its business.
pub(super) fn list(folder: &Path) -> Vec<Backup> {
    let read = |name: String| {
        let (time, reason) = name
            .strip_prefix(PREFIX)?
            .strip_suffix(".db")?
            .split_at_checked(19)?;
        let (reason, _) = Reason::NAMES
            .into_iter()
            .find(|(_, known)| Some(*known) == reason.strip_prefix('-'))?;
        Some(Backup {
            taken: NaiveDateTime::parse_from_str(time, TIME_FORMAT).ok()?,
            reason,
            name,
        })
    };
    let mut backups: Vec<Backup> = file_names(folder).into_iter().filter_map(read).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.taken));
    backups
}

pub(super) fn newest_good(data_dir: &Path) -> Option<String> {
    let folder = data_dir.join(BACKUPS);
    list(&folder)
        .into_iter()
        .map(|backup| backup.name)
        .find(|name| Copy::is_sound(&folder.join(name)))
}

/// Copies the newest good backup, here and in the second folder, so that work on the empty data cannot thin it away.
pub(super) fn keep_newest_good(data_dir: &Path) -> Option<String> {
    let name = newest_good(data_dir)?;
    let kept = format!(
        "{}-{}.db",
        name.get(..PREFIX.len() + 19)?,
        Reason::NAMES[Reason::LastGood as usize].1
    );
    let keep_in = |folder: PathBuf| {
        let copy = |out: &mut (dyn Write + Send)| {
            Ok(io::copy(&mut File::open(folder.join(&name))?, out).map(drop)?)
        };
        folder.join(&kept).exists() || write_atomically(&folder.join(&kept), copy).is_ok()
    };
    let _ = Pc::read(data_dir).second_backup_folder.map(keep_in);
    Some(if keep_in(data_dir.join(BACKUPS)) {
        kept
    } else {
        name
    })
}

/// `copy` fills an empty file. Only a whole, checked copy gets a backup's name.
pub(super) fn take(
    data_dir: &Path,
    reason: Reason,
    copy: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let folder = data_dir.join(BACKUPS);
    let scratch = scratch_file(&folder)
        .map_err(Error::writing(&folder))?
        .into_temp_path();
    copy(&scratch)?;
    let path = folder.join(format!(
        "{PREFIX}{}-{}.db",
        timestamp(),
        Reason::NAMES[reason as usize].1
    ));
    put_in_place(scratch, &path)?;
    thin(&folder, &path);
    Ok(path)
}

/// Never removes `newest`, whatever the clock said when the others were taken.
fn thin(folder: &Path, newest: &Path) {
    let (daily, precautions): (Vec<_>, Vec<_>) = list(folder)
        .into_iter()
        .filter(|backup| backup.reason != Reason::LastGood)
        .partition(|backup| backup.reason == Reason::Daily);
    let kept = thinning::kept(&daily.iter().map(|backup| backup.taken).collect::<Vec<_>>());
    let surplus = daily
        .iter()
        .zip(kept)
        .filter(|(_, kept)| !kept)
        .map(|(backup, _)| backup)
        .chain(precautions.iter().skip(PRECAUTIONS_KEPT));
    let is_abandoned = |path: &PathBuf| {
        path.metadata()
            .and_then(|file| file.modified())
            .is_ok_and(|time| {
                time.elapsed()
                    .is_ok_and(|age| age > Duration::from_secs(3600))
            })
    };
    let partial = file_names(folder)
        .into_iter()
        .filter(|name| name.starts_with(PARTIAL))
        .map(|name| folder.join(name));
    for path in surplus
        .map(|backup| folder.join(&backup.name))
        .chain(partial.filter(is_abandoned))
        .filter(|path| path != newest)
    {
        // One that stays costs only room.
        let _ = fs::remove_file(path);
    }
}

impl App {
    pub(crate) fn is_own_backup(&self, target: &Path) -> bool {
        let folder = self.config.data_dir.join(BACKUPS);
        let Ok(target) = target.canonicalize() else {
            return false;
        };
        list(&folder).iter().any(|backup| {
            folder
                .join(&backup.name)
                .canonicalize()
                .is_ok_and(|own| own == target)
        })
    }

    /// Takes today's backup if there is none. With `renew`, replaces it, so that it holds the day's lesson too.
    pub fn back_up_today(&self, renew: bool) -> Result<()> {
        // One that is under way will do, unless the day's lesson must be in it.
        if !renew && self.backing_up.is_locked() {
            return Ok(());
        }
        let folder = self.config.data_dir.join(BACKUPS);
        let is_todays = |backup: &Backup| {
            backup.reason == Reason::Daily && backup.taken.date() == clock::today()
        };
        let has_todays = list(&folder).iter().any(is_todays);
        if (has_todays && !renew) || self.store.read(|db| db.is_untouched())? {
            return Ok(());
        }
        self.back_up(Reason::Daily).map(drop)
    }

    /// In the background; a failure shows on the home screen.
    pub(crate) fn back_up_later(self: &Arc<App>, renew: bool) {
        let app = self.clone();
        std::thread::spawn(move || {
            if let Err(error) = app.back_up_today(renew) {
                app.report_backup_failure(&error);
            }
        });
    }

    /// A second folder that is out of reach is reported, but stops nothing.
    pub(super) fn back_up(&self, reason: Reason) -> Result<PathBuf> {
        let _alone = self.backing_up.lock();
        let path = take(&self.config.data_dir, reason, |target| {
            self.store.copy_into(target)
        })?;
        self.notices
            .lock()
            .retain(|notice| !matches!(notice, Notice::BackupFailed { .. }));
        if let Some(Err(error)) = self.second_folder().map(|folder| copy_to(&path, &folder)) {
            self.report_backup_failure(&error);
        }
        Ok(path)
    }

    pub(super) fn second_folder(&self) -> Option<PathBuf> {
        Pc::read(&self.config.data_dir).second_backup_folder
    }

    fn report_backup_failure(&self, error: &Error) {
        let notice = Notice::BackupFailed {
            cause: self.failure(error).text,
        };
        let mut notices = self.notices.lock();
        notices.retain(|notice| !matches!(notice, Notice::BackupFailed { .. }));
        notices.push(notice);
    }
}

fn copy_to(backup: &Path, folder: &Path) -> Result<()> {
    let target = folder.join(backup.file_name().unwrap_or_default());
    write_atomically(&target, |out| {
        Ok(io::copy(&mut File::open(backup)?, out).map(drop)?)
    })?;
    if !Copy::is_sound(&target) && Copy::is_sound(backup) {
        return Err(Error::BadBackup {
            file: target.display().to_string(),
            detail: String::new(),
        });
    }
    thin(folder, &target);
    Ok(())
}

impl Instructor<'_> {
    pub(crate) fn backups(&self) -> Result<BackupList> {
        let folder = self.config.data_dir.join(BACKUPS);
        let second_folder = self
            .second_folder()
            .map(|folder| folder.display().to_string());
        Ok(BackupList {
            backups: list(&folder),
            folder: folder.display().to_string(),
            second_folder,
        })
    }

    pub(crate) fn write_backup(&self, out: &mut dyn Write) -> Result<()> {
        let scratch = scratch_file(&self.config.data_dir.join(BACKUPS))?.into_temp_path();
        self.store.copy_into(&scratch)?;
        Ok(io::copy(&mut File::open(&scratch)?, out).map(drop)?)
    }

    /// Backups are also copied into a new folder inside `parent`, starting now. Several PCs may share one stick,
    /// and each must thin only its own backups.
    pub fn set_second_folder(&self, parent: &Path) -> Result<()> {
        let parent = std::path::absolute(parent).map_err(Error::writing(parent))?;
        let is_new = |folder: &PathBuf| folder.parent() != Some(&parent) || !folder.is_dir();
        if self.second_folder().is_none_or(|folder| is_new(&folder)) {
            let folder = parent.join(format!("cyclovet-backups-{:04x}", rand::random::<u16>()));
            fs::create_dir(&folder).map_err(Error::writing(&folder))?;
            Pc::update(&self.config.data_dir, |pc| {
                pc.set_second_folder(Some(folder))
            })?;
        }
        self.back_up_today(true)
    }

    pub fn forget_second_folder(&self) -> Result<()> {
        Pc::update(&self.config.data_dir, |pc| pc.set_second_folder(None))
    }
}
