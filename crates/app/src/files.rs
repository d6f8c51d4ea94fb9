//! Writing files so that a power cut leaves the old one or the new one.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

use crate::{Error, Result};

pub(crate) const PARTIAL: &str = ".partial-";

pub(crate) fn scratch_file(folder: &Path) -> io::Result<NamedTempFile> {
    // Ordinary permissions: a temporary file's would keep a report from the centre's other users.
    tempfile::Builder::new()
        .prefix(PARTIAL)
        .make_in(folder, |path| File::create_new(path))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
) -> Result<()> {
    // A device or a pipe must be written to, not replaced.
    if path.metadata().is_ok_and(|target| !target.is_file()) {
        return write(&mut File::create(path).map_err(Error::writing(path))?)
            .map_err(|error| error.naming(path));
    }
    refuse_if_in_use(path)?;
    let mut scratch = scratch_file(folder_of(path)).map_err(Error::writing(path))?;
    let mut buffered = BufWriter::new(scratch.as_file_mut());
    write(&mut buffered).map_err(|error| error.naming(path))?;
    buffered.flush().map_err(Error::writing(path))?;
    drop(buffered);
    put_in_place(scratch.into_temp_path(), path)
}

/// The scratch file must be closed: Windows renames no open file.
pub(crate) fn put_in_place(scratch: TempPath, path: &Path) -> Result<()> {
    OpenOptions::new()
        .write(true)
        .open(&scratch)
        .and_then(|file| file.sync_all())
        .map_err(Error::writing(path))?;
    scratch.persist(path).map_err(|failed| {
        refuse_if_in_use(path)
            .err()
            .unwrap_or(Error::writing(path)(failed.error))
    })?;
    // Windows cannot open a folder to sync it, and journals the rename itself.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Excel holds its file open on Windows; elsewhere, spreadsheets leave a lock file beside it.
fn refuse_if_in_use(path: &Path) -> Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let in_use = if cfg!(windows) {
        OpenOptions::new()
            .write(true)
            .open(path)
            .is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
    } else {
        path.exists()
            && [format!("~${name}"), format!(".~lock.{name}#")]
                .iter()
                .any(|lock| path.with_file_name(lock).exists())
    };
    if in_use {
        Err(Error::FileInUse {
            file: path.display().to_string(),
        })
    } else {
        Ok(())
    }
}

/// A name that Windows accepts, whatever a learner is called.
pub(crate) fn safe_file_name(name: &str, extension: &str) -> String {
    const RESERVED: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
    let allowed = |c: char| {
        if c.is_control() || r#"<>:"/\|?*"#.contains(c) {
            '_'
        } else {
            c
        }
    };
    let stem: String = name.chars().map(allowed).take(60).collect();
    let stem = stem.trim_matches([' ', '.']);
    let device = stem
        .split('.')
        .next()
        .unwrap_or("")
        .trim_end()
        .to_uppercase();
    let is_port =
        device.chars().count() == 4 && (device.starts_with("COM") || device.starts_with("LPT"));
    let is_reserved = stem.is_empty()
        || RESERVED.contains(&device.as_str())
        || (is_port && device.ends_with(char::is_numeric));
    format!("{}{stem}.{extension}", if is_reserved { "_" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::safe_file_name;

    #[test]
    fn any_name_becomes_a_file_name_that_windows_accepts() {
        let names = [
            "Νίκος Α.",
            "con",
            "Aux.x",
            "COM¹",
            "Como",
            "a/b:c*?",
            "..",
            "<b>",
        ]
        .map(|name| safe_file_name(name, "pdf"));
        assert_eq!(
            names,
            [
                "Νίκος Α.pdf",
                "_con.pdf",
                "_Aux.x.pdf",
                "_COM¹.pdf",
                "Como.pdf",
                "a_b_c__.pdf",
                "_.pdf",
                "_b_.pdf"
            ]
        );
    }
}
