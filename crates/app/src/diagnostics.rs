//! `diagnostics.log`: what went wrong and during what. It holds kinds and codes only, because
//! details may hold names.

use std::error::Error as _;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Fault};

const LIMIT_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(crate) struct Diagnostics {
    path: PathBuf,
}

impl Diagnostics {
    pub fn new(data_dir: &Path) -> Diagnostics {
        Diagnostics {
            path: data_dir.join("diagnostics.log"),
        }
    }

    /// Refusals are everyday events, and are left out.
    pub fn note(&self, origin: &str, error: &Error) {
        let fault = error.fault();
        if !fault.is_trouble() && !matches!(fault, Fault::CannotListen { .. }) {
            return;
        }
        let time = chrono::Local::now().to_rfc3339();
        let work = error.work();
        let line = format!("{time} {origin} {} {work:?} {}", fault.id(), code_of(error));
        // With the disk in trouble, there is nowhere else to say so.
        let _ = self.append(line.trim_end());
    }

    fn append(&self, line: &str) -> io::Result<()> {
        let is_full = self
            .path
            .metadata()
            .is_ok_and(|log| log.len() > LIMIT_BYTES);
        let mut log = OpenOptions::new()
            .create(true)
            .write(true)
            .append(!is_full)
            .truncate(is_full)
            .open(&self.path)?;
        writeln!(log, "{line}")
    }
}

fn code_of(error: &Error) -> String {
    let Some(source) = error.source() else {
        return String::new();
    };
    if let Some(system) = source.downcast_ref::<io::Error>() {
        return format!("io:{:?}", system.kind());
    }
    match source.downcast_ref::<rusqlite::Error>() {
        Some(rusqlite::Error::SqliteFailure(failure, _)) => {
            format!("sqlite:{}", failure.extended_code)
        }
        _ => String::new(),
    }
}
