//! Files to read. Those that a screen sends come as bytes, never as paths, and lie in files that
//! have no name.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cyclovet_formats::{Cause, limits, picture, text};
use cyclovet_ids::{PictureId, UploadId};
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::error::{Error, Result, Thing};
use crate::store::{Db, new_id};

const KEPT: usize = 4;
/// The largest file that anything reads: a backup.
const LARGEST_FILE: u64 = 4096 << 20;

pub struct InputFile {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) file: File,
    /// Known only on the command line, where pictures may lie beside the file.
    pub(crate) path: Option<PathBuf>,
}

impl InputFile {
    pub fn open(path: &Path) -> Result<InputFile> {
        let file = open_seekable(path).map_err(Error::reading(path))?;
        Ok(InputFile {
            name: path.display().to_string(),
            file,
            path: Some(path.to_owned()),
        })
    }

    pub(crate) fn unreadable(&self) -> impl Fn(io::Error) -> Error {
        Error::reading(Path::new(&self.name))
    }

    pub(crate) fn check_size(&self) -> Result<()> {
        let size = self.file.metadata().map_err(self.unreadable())?.len();
        check_size(&self.name, size)
    }

    /// At most `limit` bytes from its start.
    pub(crate) fn start(&self, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut file = &self.file;
        file.rewind().map_err(self.unreadable())?;
        file.take(limit)
            .read_to_end(&mut bytes)
            .map_err(self.unreadable())?;
        Ok(bytes)
    }

    pub(crate) fn picture(&self) -> Result<Vec<u8>> {
        let bytes = self.start(limits::PHOTO_BYTES + 1)?;
        Ok(picture::fitted(&self.name, bytes)?)
    }
}

/// A pipe cannot be read twice, so it is copied, up to just past the limit: the reader then refuses
/// the file by its size.
fn open_seekable(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        return Ok(file);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut file.take(LARGEST_FILE + 1), &mut copy)?;
    Ok(copy)
}

fn check_size(name: &str, size: u64) -> Result<()> {
    if size > LARGEST_FILE {
        let too_large = Cause::FileTooLarge.with(LARGEST_FILE >> 20);
        return Err(Error::in_file(name)(too_large));
    }
    Ok(())
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PictureChange {
    Keep,
    Remove,
    Upload(UploadId),
}

#[derive(Debug, Clone)]
pub(crate) struct NamedPicture {
    pub file_name: String,
    pub id: PictureId,
}

/// The newest first.
#[derive(Default)]
pub(crate) struct Uploads(Mutex<VecDeque<(UploadId, Arc<Mutex<InputFile>>)>>);

impl Uploads {
    /// Its bytes follow in pieces, so that no large file is ever held in memory.
    pub fn begin(&self, name: &str, size: u64) -> Result<UploadId> {
        let name: String = text::one_line(name)
            .chars()
            .take(limits::ID_CHARS)
            .collect();
        check_size(&name, size)?;
        let file = tempfile::tempfile().map_err(Error::writing(&std::env::temp_dir()))?;
        let input = InputFile {
            name,
            file,
            path: None,
        };
        let id: UploadId = new_id();
        let mut uploads = self.0.lock();
        uploads.truncate(KEPT - 1);
        uploads.push_front((id.clone(), Arc::new(Mutex::new(input))));
        Ok(id)
    }

    pub fn add_piece(&self, upload: &UploadId, base64: &str) -> Result<()> {
        let bytes = BASE64_STANDARD.decode(base64).map_err(Error::bad_request)?;
        self.with(upload, |input| {
            append(&mut input.file, &bytes).map_err(Error::writing(&std::env::temp_dir()))
        })
    }

    pub fn with<T>(
        &self,
        upload: &UploadId,
        work: impl FnOnce(&mut InputFile) -> Result<T>,
    ) -> Result<T> {
        let found = self.0.lock().iter().find(|(id, _)| id == upload).cloned();
        let (_, input) = found.ok_or_else(|| Thing::Upload.is_gone())?;
        work(&mut input.lock())
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    pub fn picture(&self, upload: &UploadId) -> Result<Vec<u8>> {
        self.with(upload, |input| input.picture())
    }

    /// Read before the write begins: an import holds its upload while it waits for the store.
    pub fn picture_edit(&self, change: &PictureChange) -> Result<PictureEdit> {
        match change {
            PictureChange::Keep => Ok(PictureEdit::Keep),
            PictureChange::Remove => Ok(PictureEdit::Remove),
            PictureChange::Upload(upload) => self.with(upload, |input| {
                Ok(PictureEdit::Replace {
                    file_name: input.name.clone(),
                    bytes: input.picture()?,
                })
            }),
        }
    }
}

fn append(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let size = file.seek(io::SeekFrom::End(0))?;
    let room = (LARGEST_FILE + 1).saturating_sub(size);
    io::copy(&mut bytes.take(room), file)?;
    Ok(())
}

/// A `PictureChange` whose upload has been read and checked.
pub(crate) enum PictureEdit {
    Keep,
    Remove,
    Replace { file_name: String, bytes: Vec<u8> },
}

impl PictureEdit {
    pub fn apply(self, db: Db<'_>, before: Option<NamedPicture>) -> Result<Option<NamedPicture>> {
        Ok(match self {
            PictureEdit::Keep => before,
            PictureEdit::Remove => None,
            PictureEdit::Replace { file_name, bytes } => {
                let id = db.add_picture(&bytes)?;
                Some(NamedPicture { file_name, id })
            }
        })
    }
}
