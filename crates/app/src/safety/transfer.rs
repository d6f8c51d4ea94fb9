//! Restoring and merging.

use std::collections::HashSet;

use cyclovet_formats::text::name_key;
use serde::Serialize;
use ts_rs::TS;

use super::backup_folder::{BackupFolder, Reason};
use super::erase::remember_erased;
use super::{Backups, Notice, Staged};
use crate::error::{Fault, Result};
use crate::store::{BackupCopy, Contents, DATABASE, Db, Learner};
use crate::{builtin, dashboard};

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

/// Without `keep`, only says what the backup holds.
pub(crate) fn restore(backups: &Backups, staged: &Staged, keep: bool) -> Result<RestoreReport> {
    let store = &backups.store;
    let mut report = RestoreReport {
        holds: staged.copy.db().contents()?,
        now: store.read(|db| db.contents()).ok(),
        undo: None,
    };
    if !keep {
        return Ok(report);
    }
    match backups.take(Reason::BeforeRestore) {
        Ok(path) => report.undo = Some(path.display().to_string()),
        Err(error) if matches!(error.fault(), Fault::Damaged { .. }) => keep_damaged_copy(backups)?,
        Err(error) => return Err(error),
    }
    store.replace_with(&staged.copy)?;
    backups.withdraw_notices(|notice| matches!(notice, Notice::StartedEmpty { .. }));
    remember_erased(backups)?;
    builtin::install(store)?;
    Ok(report)
}

/// Damage found while the file is open: it cannot be moved aside, so it is copied.
fn keep_damaged_copy(backups: &Backups) -> Result<()> {
    let target = backups
        .folder()
        .path(&BackupFolder::name_for_damaged_file());
    BackupCopy::snapshot(&backups.data_dir.join(DATABASE), &target)
}

/// Without `keep`, only says what would be added.
pub(crate) fn merge(backups: &Backups, staged: Staged, keep: bool) -> Result<MergeReport> {
    let store = &backups.store;
    let Staged { copy, path } = staged;
    let theirs = copy.db().learners(None)?;
    drop(copy);
    let namesakes = store.read(|db| second_entries(db, theirs))?;
    if keep {
        backups.take(Reason::BeforeMerge)?;
    }
    let merged = store.merge(&path, keep)?;
    if keep {
        // The merge is committed; these only tidy up, and must not make it look as if it had failed.
        let _ = remember_erased(backups);
        if merged.purged {
            let _ = store.scrub();
        }
        let _ = dashboard::recalibrate(store);
    }
    Ok(MergeReport {
        added: merged.added,
        erased: merged.erased,
        namesakes,
    })
}

/// The names of those who are new here, but share a name with somebody who is not.
fn second_entries(db: Db<'_>, theirs: Vec<Learner>) -> Result<Vec<String>> {
    let ours = db.learners(None)?;
    let our_names: HashSet<String> = ours.iter().map(|learner| name_key(&learner.name)).collect();
    let mut names = Vec::new();
    for learner in theirs {
        if our_names.contains(&name_key(&learner.name)) && db.find_learner(&learner.id)?.is_none() {
            names.push(learner.name);
        }
    }
    Ok(names)
}
