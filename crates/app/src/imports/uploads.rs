//! Files that a screen sent. They come as bytes, never as paths, and lie in files that have no name.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::Arc;

use cyclovet_formats::{limits, picture, text};
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use super::Input;
use crate::store::{Db, new_uid};
use crate::{Error, Instructor, Result};

const KEPT: usize = 4;
/// The largest file that anything reads: a backup.
pub(crate) const LARGEST_FILE: u64 = 4096 << 20;

#[derive(Default)]
pub(crate) struct Uploads(Mutex<VecDeque<(String, Arc<Mutex<Input>>)>>);

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PictureChange {
    Keep,
    Remove,
    /// The upload with this id.
    Upload(String),
}

/// Stops just past the limit, so that the reader refuses the file by its size.
pub(super) fn spool(from: &mut dyn Read) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut from.take(LARGEST_FILE + 1), &mut file)?;
    Ok(file)
}

impl Uploads {
    pub fn with<T>(&self, id: &str, work: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        let input = self
            .0
            .lock()
            .iter()
            .find(|(known, _)| known == id)
            .ok_or(Error::Gone)?
            .1
            .clone();
        work(&mut input.lock())
    }

    pub fn keep(&self, input: Input) -> String {
        let (id, mut uploads) = (new_uid(), self.0.lock());
        uploads.truncate(KEPT - 1);
        uploads.push_front((id.clone(), Arc::new(Mutex::new(input))));
        id
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }
}

impl Instructor<'_> {
    /// Returns the id to send its bytes to, in pieces, so that no large file is ever held in memory.
    pub(crate) fn begin_upload(&self, name: String, size: u64) -> Result<String> {
        let name: String = text::one_line(&name)
            .chars()
            .take(limits::ID_CHARS)
            .collect();
        if size > LARGEST_FILE {
            return Err(Error::in_file(&name)(
                cyclovet_formats::Cause::FileTooLarge.with(LARGEST_FILE >> 20),
            ));
        }
        Ok(self.uploads.keep(Input {
            name,
            file: tempfile::tempfile()?,
            path: None,
        }))
    }

    pub(crate) fn upload_piece(&self, upload: String, base64: String) -> Result<()> {
        use base64::Engine;
        let bytes = base64::prelude::BASE64_STANDARD
            .decode(base64)
            .map_err(|error| Error::BadRequest {
                detail: error.to_string(),
            })?;
        self.uploads.with(&upload, |input| {
            let room = (LARGEST_FILE + 1).saturating_sub(input.file.seek(io::SeekFrom::End(0))?);
            Ok(io::copy(&mut bytes.take(room), &mut input.file).map(drop)?)
        })
    }

    /// A picture is a file name and a hash.
    pub(crate) fn change_picture(
        &self,
        db: Db<'_>,
        before: Option<(String, String)>,
        change: &PictureChange,
    ) -> Result<Option<(String, String)>> {
        match change {
            PictureChange::Keep => Ok(before),
            PictureChange::Remove => Ok(None),
            PictureChange::Upload(id) => self.uploads.with(id, |input| {
                Ok(Some((
                    input.name.clone(),
                    db.add_picture(&input.picture()?)?,
                )))
            }),
        }
    }

    /// Checks an uploaded picture, and returns it as an address to show.
    pub(crate) fn preview_picture(&self, upload: String) -> Result<String> {
        self.uploads.with(&upload, |input| {
            Ok(crate::card_view::picture_address(&input.picture()?))
        })
    }
}

impl Input {
    pub(super) fn picture(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        self.file
            .by_ref()
            .take(limits::PICTURE_BYTES + 1)
            .read_to_end(&mut bytes)?;
        picture::check(&self.name, &bytes)?;
        Ok(bytes)
    }
}
