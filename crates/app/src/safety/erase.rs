use std::fs;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::backups::{self, BACKUPS, DAMAGED};
use super::transfer::Staged;
use crate::files::{PARTIAL, put_in_place};
use crate::pc::Pc;
use crate::{Error, Input, Instructor, Result};

#[derive(Debug, Default, Serialize, TS)]
pub struct Erased {
    /// Backups and folders of this PC that may still hold the learner.
    pub remaining: Vec<String>,
}

impl Instructor<'_> {
    /// With `backups`, also rewrites this PC's backups without them. May be repeated with the same id.
    pub fn erase(&self, learner: String, backups: bool) -> Result<Erased> {
        let person = self
            .store
            .read(|db| db.find_learner(&learner))?
            .ok_or(Error::NoSuchLearner { name: learner })?;
        Pc::update(&self.config.data_dir, |pc| {
            pc.erasing = Some(backups || pc.erasing == Some(true))
        })?;
        self.store
            .write(|db| db.erase(&db.uids_of_person(person.id)?))?;
        self.uploads.clear();
        self.classroom.lock().refresh();
        self.finish_erasing()
    }

    /// Also runs at start, in case a full disk or a power cut came between the deleting and the cleaning.
    pub(crate) fn finish_erasing(&self) -> Result<Erased> {
        let mut report = Erased::default();
        let Some(backups) = Pc::read(&self.config.data_dir).erasing else {
            return Ok(report);
        };
        let _alone = self.backing_up.lock();
        let erased = self.store.read(|db| db.erased_uids())?;
        self.remember_erased()?;
        self.store.scrub()?;
        let former = Pc::read(&self.config.data_dir).former_backup_folders;
        for folder in [self.config.data_dir.join(BACKUPS)]
            .into_iter()
            .chain(self.second_folder())
            .chain(former)
        {
            self.clean_folder(
                &folder,
                backups.then_some(&erased[..]),
                &mut report.remaining,
            );
        }
        Pc::update(&self.config.data_dir, |pc| pc.erasing = None).map(|()| report)
    }

    pub(super) fn remember_erased(&self) -> Result<()> {
        let mut erased = self.store.read(|db| db.erased_uids())?;
        let known = Pc::read(&self.config.data_dir).erased;
        erased.retain(|uid| !known.contains(uid));
        if erased.is_empty() {
            Ok(())
        } else {
            Pc::update(&self.config.data_dir, |pc| pc.erased.extend(erased))
        }
    }

    /// Scratch files always go. A damaged file cannot be edited, so it goes whole.
    fn clean_folder(&self, folder: &Path, erased: Option<&[String]>, remaining: &mut Vec<String>) {
        if !folder.is_dir() {
            remaining.push(folder.display().to_string());
        }
        for name in backups::file_names(folder) {
            let path = folder.join(&name);
            let remove = || fs::remove_file(&path).map_err(Error::from);
            let cleaned = match erased {
                _ if name.starts_with(PARTIAL) => remove(),
                Some(_) if name.starts_with(DAMAGED) => remove(),
                Some(erased) => self.rewrite_backup(&path, erased),
                None => Err(Error::Gone),
            };
            remaining.extend(cleaned.err().map(|_| path.display().to_string()));
        }
    }

    fn rewrite_backup(&self, path: &Path, erased: &[String]) -> Result<()> {
        let Staged {
            mut copy,
            path: scratch,
        } = self.stage(&mut Input::open(path)?)?;
        copy.write(|db| db.erase(erased))?;
        let fresh = crate::files::scratch_file(crate::files::folder_of(path))?.into_temp_path();
        copy.db().copy_into(&fresh)?;
        drop((copy, scratch));
        put_in_place(fresh, path)
    }
}
