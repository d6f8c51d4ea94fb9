//! Whole database files: copying, checking and replacing them.

use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use serde::Serialize;
use ts_rs::TS;

use super::{Db, Store, erase, schema, transact};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Contents {
    pub learners: i64,
    pub classes: i64,
    pub cards: i64,
    pub games: i64,
    pub answers: i64,
}

impl Db<'_> {
    pub fn contents(self) -> Result<Contents> {
        let count = |rows: &str| self.number(&format!("SELECT count(*) FROM {rows}"), []);
        Ok(Contents {
            learners: count("learners WHERE person = id AND NOT erased")?,
            classes: count("classes")?,
            cards: count("cards WHERE deck NOT LIKE '@%'")?,
            games: count("games")?,
            answers: count("answers WHERE NOT voided")?,
        })
    }

    /// Holds nothing of the centre's own.
    pub fn is_untouched(self) -> Result<bool> {
        Ok(self.number("SELECT EXISTS (SELECT 1 FROM edits)", [])? == 0)
    }

    /// Every page is readable. Faster than `verify`, which also compares the indexes with the tables.
    pub fn verify_pages(self) -> Result<()> {
        self.expect_ok("PRAGMA quick_check(1)")
    }

    pub fn verify(self) -> Result<()> {
        self.expect_ok("PRAGMA integrity_check(1)")?;
        let orphan = self.one("PRAGMA foreign_key_check", [], |row| row.get(0))?;
        orphan.map_or(Ok(()), |detail| Err(Error::Damaged { detail }))
    }

    fn expect_ok(self, check: &str) -> Result<()> {
        match self
            .one(check, [], |row| row.get::<_, String>(0))?
            .unwrap_or_default()
        {
            verdict if verdict == "ok" => Ok(()),
            detail => Err(Error::Damaged { detail }),
        }
    }

    /// A compact, checked copy in one file. `target` must be empty.
    pub fn copy_into(self, target: &Path) -> Result<()> {
        self.0
            .execute("VACUUM INTO ?", [target.to_string_lossy()])?;
        Db(&schema::connect(target)?).verify_pages()
    }
}

impl Store {
    /// Uses a connection of its own, so that play goes on meanwhile.
    pub fn copy_into(&self, target: &Path) -> Result<()> {
        Db(&schema::connect(&self.path)?).copy_into(target)
    }

    /// One transaction on the open file: other programs see the old data or the new, and so does a crash.
    pub fn replace_with(&self, copy: &Copy) -> Result<()> {
        copy_pages(&copy.0, &mut self.writer.lock())
    }

    pub fn scrub(&self) -> Result<()> {
        erase::scrub(&self.writer.lock())
    }
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

/// A scratch copy of a backup, in today's format. Nothing in it is trusted until `verify` has passed.
pub(crate) struct Copy(Connection);

impl Copy {
    /// `name` is what the user calls the file.
    pub fn open(path: &Path, name: &str) -> Result<Copy> {
        let mut connection = schema::connect(path)?;
        schema::needs_upgrade(&connection, Path::new(name))?;
        let is_blank = Db(&connection).number("PRAGMA user_version", [])? == 0;
        connection.execute_batch(
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000",
        )?;
        schema::upgrade(&mut connection)?;
        if is_blank || !schema::is_exactly_ours(&connection)? {
            return Err(Error::NotOurFile {
                file: name.to_owned(),
            });
        }
        Ok(Copy(connection))
    }

    /// For a database that may be in use, with its latest answers still in its write-ahead log.
    pub fn snapshot(live: &Path, target: &Path) -> Result<()> {
        copy_pages(
            &Connection::open_with_flags(live, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
            &mut Connection::open(target)?,
        )
    }

    /// Reads a backup where it lies, without changing it.
    pub fn is_sound(path: &Path) -> bool {
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).is_ok_and(
            |connection| {
                schema::needs_upgrade(&connection, path).is_ok()
                    && Db(&connection).verify_pages().is_ok()
                    && Db(&connection).is_untouched() == Ok(false)
            },
        )
    }

    pub fn db(&self) -> Db<'_> {
        Db(&self.0)
    }

    pub fn write<T>(&mut self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        transact(&mut self.0, true, work)
    }

    pub fn scrub(&self) -> Result<()> {
        erase::scrub(&self.0)
    }
}
