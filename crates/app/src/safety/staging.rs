//! Restoring and merging work on a checked scratch copy, so the user's file is never changed or
//! trusted.

use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;

use tempfile::TempPath;

use super::{Backups, check};
use crate::error::{Error, Fault, Result};
use crate::files::scratch_path;
use crate::messages::Words;
use crate::pc::PcSettings;
use crate::store::{BackupCopy, SQLITE_HEADER};
use crate::uploads::InputFile;

/// The connection comes first, so that it closes before its file is removed.
pub(crate) struct Staged {
    pub(super) copy: BackupCopy,
    pub(super) path: TempPath,
}

impl Staged {
    /// In today's format.
    pub(super) fn copy_of(backups: &Backups, input: &mut InputFile) -> Result<Staged> {
        input.check_size()?;
        if input.start(SQLITE_HEADER.len() as u64)? != SQLITE_HEADER {
            let file = input.name.clone();
            return Err(Fault::NotOurFile { file }.into());
        }
        let path = scratch_path(&backups.folder().0)?;
        match &input.path {
            Some(live) if PathBuf::from(format!("{}-wal", live.display())).exists() => {
                BackupCopy::snapshot(live, &path)?
            }
            _ => {
                input.file.rewind().map_err(input.unreadable())?;
                let mut target = File::create(&path).map_err(Error::writing(&path))?;
                io::copy(&mut input.file, &mut target).map_err(Error::writing(&path))?;
            }
        }
        let copy = BackupCopy::open(&path, &input.name)?;
        Ok(Staged { copy, path })
    }

    /// Checked, and without anybody who was erased here.
    pub fn verified(backups: &Backups, words: Words, input: &mut InputFile) -> Result<Staged> {
        let file = input.name.clone();
        let blame = |error| blame_file(error, &file, words);
        let mut staged = Staged::copy_of(backups, input).map_err(blame)?;
        check(staged.copy.db()).map_err(blame)?;
        let mut erased = PcSettings::read(&backups.data_dir).erased;
        // The present data may be what is damaged.
        erased.extend(backups.store.read(|db| db.erased_ids()).unwrap_or_default());
        if staged.copy.write(|db| db.erase(&erased))? {
            staged.copy.scrub()?;
        }
        Ok(staged)
    }
}

/// What would be a fault of the data is here a fault of the backup.
fn blame_file(error: Error, file: &str, words: Words) -> Error {
    let file = file.to_owned();
    let detail = match error.fault() {
        _ if error.is_of_the_disk() => return error,
        Fault::Damaged { detail } | Fault::Storage { detail } => detail.clone(),
        Fault::GameDiffers { .. } | Fault::StrayAnswers { .. } | Fault::Gone { .. } => {
            error.fault().worded(words)
        }
        Fault::UnknownRecord { .. } => return error.blaming(Fault::NewerFormat { file }),
        _ => return error,
    };
    error.blaming(Fault::BadBackup { file, detail })
}
