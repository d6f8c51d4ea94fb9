//! Whole database files: copying, checking and replacing them.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Params};
use serde::Serialize;
use ts_rs::TS;

use super::games::EventFormat;
use super::learners::IS_LISTED;
use super::{Db, Policy, Store, Validity, schema, transact};
use crate::deck_name::DeckName;
use crate::error::{Fault, Result};
use crate::mode::Mode;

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
        let sql = "SELECT deck, count(*) FROM cards WHERE deck IS NOT NULL GROUP BY deck";
        let own_cards = self.all(sql, [], |row| {
            let deck: DeckName = row.get(0)?;
            if deck.is_built_in() {
                Ok(0)
            } else {
                row.get(1)
            }
        })?;
        Ok(Contents {
            learners: count(&format!("learners l WHERE {IS_LISTED}"))?,
            classes: self.classes()?.len() as i64,
            cards: own_cards.into_iter().sum::<i64>(),
            games: count("games")?,
            answers: count("answers WHERE NOT voided")?,
        })
    }

    /// Holds nothing of the centre's own.
    pub fn is_untouched(self) -> Result<bool> {
        Ok(!self.exists("SELECT 1 FROM edits", [])?)
    }

    /// Every page is readable. Faster than `verify`, which also compares indexes with tables.
    pub fn verify_pages(self) -> Result<()> {
        self.expect_ok("PRAGMA quick_check(1)", [])
    }

    /// What `PRAGMA integrity_check` finds, in time that grows evenly with the answers.
    pub(super) fn verify_pages_and_indexes(self) -> Result<()> {
        self.verify_pages()?;
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'answers'";
        for table in self.values::<String>(sql, [])? {
            self.expect_ok("SELECT * FROM pragma_integrity_check(?)", [table])?;
        }
        self.verify_answer_indexes()
    }

    pub(super) fn verify_references(self) -> Result<()> {
        match self.value("PRAGMA foreign_key_check", [])? {
            Some(detail) => Err(Fault::Damaged { detail }.into()),
            None => Ok(()),
        }
    }

    pub fn verify(self) -> Result<()> {
        self.verify_pages_and_indexes()?;
        self.verify_references()?;
        // Reading a value that this version does not know refuses it.
        let sql = "SELECT DISTINCT mode, counts_as, voided FROM answers";
        self.all(sql, [], |row| <(Mode, Mode, Validity)>::try_from(row))?;
        self.values::<EventFormat>("SELECT DISTINCT format FROM events", [])?;
        self.values::<Policy>("SELECT DISTINCT policy FROM rounds", [])?;
        Ok(())
    }

    fn expect_ok(self, check: &str, params: impl Params) -> Result<()> {
        let detail: String = self.value(check, params)?.unwrap_or_default();
        if detail != "ok" {
            return Err(Fault::Damaged { detail }.into());
        }
        Ok(())
    }

    /// A compact, checked copy in one file. `target` must be empty.
    pub fn copy_into(self, target: &Path) -> Result<()> {
        self.0
            .execute("VACUUM INTO ?", [target.to_string_lossy()])?;
        Db::on(&schema::connect(target)?).verify_pages()
    }
}

impl Store {
    /// Uses a connection of its own, so that play goes on meanwhile.
    pub fn copy_into(&self, target: &Path) -> Result<()> {
        Db::on(&schema::connect(&self.path)?).copy_into(target)
    }

    /// One transaction on the open file: other programs see the old data or the new, and so does a
    /// crash.
    pub fn replace_with(&self, copy: &BackupCopy) -> Result<()> {
        copy_pages(&copy.0, &mut self.writer.lock())
    }

    /// Rewrites the file and empties its write-ahead log, so that no deleted text lingers in either.
    pub fn scrub(&self) -> Result<()> {
        self.writer.lock().execute_batch("VACUUM")?;
        self.fold_in_log()
    }

    /// So that the file alone holds everything. Play waits meanwhile, so it gives up soon if another
    /// program is reading.
    pub fn fold_in_log(&self) -> Result<()> {
        let connection = schema::connect(&self.path)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        let is_blocked = Db::on(&connection).number("PRAGMA wal_checkpoint(TRUNCATE)", [])? != 0;
        if is_blocked {
            return Err(Fault::Busy.into());
        }
        Ok(())
    }
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    const ALL_PAGES: i32 = -1;
    match Backup::new(from, to)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(Fault::Busy.into()),
    }
}

/// A scratch copy of a backup, in today's format. Nothing in it is trusted until `verify` has
/// passed.
pub(crate) struct BackupCopy(Connection);

impl BackupCopy {
    /// `name` is what the user calls the file.
    pub fn open(path: &Path, name: &str) -> Result<BackupCopy> {
        let mut connection = schema::connect(path)?;
        schema::needs_upgrade(&connection, Path::new(name))?;
        // Before any migration runs on it.
        if !schema::is_exactly_ours(&connection)? {
            let file = name.to_owned();
            return Err(Fault::NotOurFile { file }.into());
        }
        connection.execute_batch(
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000",
        )?;
        schema::upgrade(&mut connection)?;
        Ok(BackupCopy(connection))
    }

    /// For a database that may be in use, with its latest answers still in its write-ahead log.
    pub fn snapshot(live: &Path, target: &Path) -> Result<()> {
        let live = Connection::open_with_flags(live, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        copy_pages(&live, &mut Connection::open(target)?)
    }

    /// Reads a backup where it lies, without changing it.
    pub fn is_sound(path: &Path) -> bool {
        let Ok(connection) = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        else {
            return false;
        };
        let db = Db::on(&connection);
        schema::needs_upgrade(&connection, path).is_ok()
            && db.verify_pages().is_ok()
            && matches!(db.is_untouched(), Ok(false))
    }

    pub fn db(&self) -> Db<'_> {
        Db::on(&self.0)
    }

    pub fn write<T>(&mut self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        transact(&mut self.0, true, work)
    }

    pub fn scrub(&self) -> Result<()> {
        Ok(self.0.execute_batch("VACUUM")?)
    }
}
