//! Restoring and merging. Both work on a checked scratch copy, so the user's file is never changed or trusted.

use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;

use cyclovet_formats::Cause;
use cyclovet_formats::text::name_key;
use serde::{Deserialize, Serialize};
use tempfile::TempPath;
use ts_rs::TS;

use super::Notice;
use super::backups::{self, BACKUPS, Reason};
use super::check::verify_all;
use crate::files::scratch_file;
use crate::imports::LARGEST_FILE;
use crate::pc::Pc;
use crate::store::{Contents, Copy};
use crate::{Error, Input, Instructor, Result, builtin, dashboard};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BackupSource {
    Upload(String),
    /// One of this PC's backups, by its name in the list.
    Own(String),
}

#[derive(Debug, Serialize, TS)]
pub struct MergeReport {
    pub added: Contents,
    /// The names of this PC's learners whom the merge erases.
    pub erased: Vec<String>,
    /// Names that both PCs have under different ids. They are never joined unasked.
    pub namesakes: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct RestoreReport {
    pub holds: Contents,
    /// What it replaces, where that can still be read.
    now: Option<Contents>,
    /// The backup that undoes the restore.
    pub undo: Option<String>,
}

/// The connection comes first, so that it closes before its file is removed.
pub(super) struct Staged {
    pub copy: Copy,
    pub path: TempPath,
}

impl Instructor<'_> {
    /// A copy in today's format.
    pub(super) fn stage(&self, input: &mut Input) -> Result<Staged> {
        if input.file.metadata()?.len() > LARGEST_FILE {
            return Err(Error::in_file(&input.name)(
                Cause::FileTooLarge.with(LARGEST_FILE >> 20),
            ));
        }
        let mut header = [0; 16];
        input.file.rewind()?;
        if io::Read::read_exact(&mut input.file, &mut header).is_err()
            || header != *b"SQLite format 3\0"
        {
            return Err(Error::NotOurFile {
                file: input.name.clone(),
            });
        }
        let path = scratch_file(&self.config.data_dir.join(BACKUPS))?.into_temp_path();
        match input
            .path
            .as_ref()
            .filter(|path| PathBuf::from(format!("{}-wal", path.display())).exists())
        {
            Some(live) => Copy::snapshot(live, &path)?,
            None => input
                .file
                .rewind()
                .and_then(|()| io::copy(&mut input.file, &mut File::create(&path)?))
                .map(drop)?,
        }
        Ok(Staged {
            copy: Copy::open(&path, &input.name)?,
            path,
        })
    }

    /// Checked, and without anybody who was erased here.
    fn stage_verified(&self, input: &mut Input) -> Result<Staged> {
        let file = input.name.clone();
        let blame_file = |error: Error| match error {
            Error::Damaged { detail } | Error::Storage { detail } => Error::BadBackup {
                file: file.clone(),
                detail,
            },
            Error::GameDiffers { .. } | Error::StrayAnswers { .. } | Error::Gone => {
                Error::BadBackup {
                    file: file.clone(),
                    detail: error.worded(self.words()).text,
                }
            }
            other => other,
        };
        let mut staged = self
            .stage(input)
            .and_then(|staged| verify_all(staged.copy.db()).map(|()| staged))
            .map_err(blame_file)?;
        let mut erased = Pc::read(&self.config.data_dir).erased;
        // The present data may be what is damaged.
        erased.extend(self.store.read(|db| db.erased_uids()).unwrap_or_default());
        if staged.copy.write(|db| db.erase(&erased))? {
            staged.copy.scrub()?;
        }
        Ok(staged)
    }

    /// Without `keep`, only checks the backup and says what it holds.
    pub fn restore(&self, input: &mut Input, keep: bool) -> Result<RestoreReport> {
        let staged = self.stage_verified(input)?;
        let mut report = RestoreReport {
            holds: staged.copy.db().contents()?,
            now: self.store.read(|db| db.contents()).ok(),
            undo: None,
        };
        if !keep {
            return Ok(report);
        }
        self.leave()?;
        // Nobody may answer between the backup and the swap.
        let _classroom = self.classroom.lock();
        report.undo = match self.back_up(Reason::BeforeRestore) {
            Err(Error::Damaged { .. }) => self.keep_damaged_copy().map(|()| None),
            taken => taken.map(|path| Some(path.display().to_string())),
        }?;
        self.store.replace_with(&staged.copy)?;
        self.notices
            .lock()
            .retain(|notice| !matches!(notice, Notice::StartedEmpty { .. }));
        self.remember_erased()?;
        builtin::install(&self.store)?;
        Ok(report)
    }

    /// Damage found while the file is open: it cannot be moved aside, so it is copied.
    fn keep_damaged_copy(&self) -> Result<()> {
        let name = format!("{}{}.db", backups::DAMAGED, backups::timestamp());
        let target = self.config.data_dir.join(BACKUPS).join(name);
        Copy::snapshot(&self.config.data_dir.join(crate::app::DATABASE), &target)
    }

    /// Without `keep`, only says what would be added.
    pub fn merge(&self, input: &mut Input, keep: bool) -> Result<MergeReport> {
        let Staged { copy, path } = self.stage_verified(input)?;
        let theirs = copy.db().learners(None)?;
        drop(copy);
        let namesakes = self.store.read(|db| {
            let ours: std::collections::HashSet<String> = db
                .learners(None)?
                .iter()
                .map(|learner| name_key(&learner.name))
                .collect();
            let is_second_entry = |learner: &crate::store::Learner| {
                ours.contains(&name_key(&learner.name)) && db.find_learner(&learner.uid) == Ok(None)
            };
            Ok(theirs
                .into_iter()
                .filter(is_second_entry)
                .map(|learner| learner.name)
                .collect())
        })?;
        if keep {
            self.back_up(Reason::BeforeMerge)?;
        }
        let merged = self.store.merge(&path, keep)?;
        if keep {
            self.classroom.lock().refresh();
            // The merge is committed; these only tidy up, and must not make it look as if it had failed.
            let _ = self.remember_erased();
            let _ = merged.purged.then(|| self.store.scrub());
            let _ = dashboard::recalibrate(&self.store);
        }
        Ok(MergeReport {
            added: merged.added,
            erased: merged.erased,
            namesakes,
        })
    }

    pub(crate) fn restore_from(&self, source: BackupSource, keep: bool) -> Result<RestoreReport> {
        self.with_source(&source, |input| self.restore(input, keep))
    }

    pub(crate) fn merge_from(&self, source: BackupSource, keep: bool) -> Result<MergeReport> {
        self.with_source(&source, |input| self.merge(input, keep))
    }

    fn with_source<T>(
        &self,
        source: &BackupSource,
        work: impl FnOnce(&mut Input) -> Result<T>,
    ) -> Result<T> {
        let folder = self.config.data_dir.join(BACKUPS);
        match source {
            BackupSource::Upload(id) => self.uploads.with(id, work),
            BackupSource::Own(name)
                if backups::list(&folder)
                    .iter()
                    .any(|backup| backup.name == *name) =>
            {
                work(&mut Input::open(&folder.join(name))?)
            }
            BackupSource::Own(_) => Err(Error::Gone),
        }
    }
}
