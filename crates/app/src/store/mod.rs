//! All SQL. One writer commits with a full sync; readers run beside it.

mod answers;
mod attendance;
mod cards;
mod edits;
mod erase;
mod file;
mod games;
mod joins;
mod learners;
mod log;
mod merge;
mod rooms;
mod schema;
mod settings;

use std::path::{Path, PathBuf};

pub(crate) use answers::{AnswerRow, GIVEN_ID_END, NewAnswer};
pub(crate) use cards::{CardEntry, StoredCard, content_hash};
pub(crate) use edits::Field;
pub use file::Contents;
pub(crate) use file::Copy;
pub(crate) use games::{GameRow, NewEvent, StoredEvent, Summary};
pub(crate) use learners::{Class, Learner};
pub(crate) use log::{Catalog, Facts, Logged, Scope};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};
pub(crate) use settings::Setting;

use crate::{Error, Result};

pub(crate) struct Store {
    path: PathBuf,
    readers: Mutex<Vec<Connection>>,
    // Dropped last, so that it folds the write-ahead log into the file.
    writer: Mutex<Connection>,
}

impl Store {
    /// `before_upgrade` may back up a file in an older format.
    pub fn open(path: &Path, before_upgrade: impl FnOnce(Db<'_>) -> Result<()>) -> Result<Store> {
        let mut writer = schema::connect(path)?;
        if schema::needs_upgrade(&writer, path)? {
            before_upgrade(Db(&writer))?;
        }
        writer.pragma_update(None, "journal_mode", "WAL")?;
        schema::upgrade(&mut writer)?;
        Ok(Store {
            path: path.to_owned(),
            readers: Mutex::default(),
            writer: Mutex::new(writer),
        })
    }

    pub fn in_memory() -> Result<Store> {
        Store::open(Path::new(&format!("file:/{}?vfs=memdb", new_uid())), |_| {
            Ok(())
        })
    }

    /// All or nothing, and on disk when it returns.
    pub fn write<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        transact(&mut self.writer.lock(), true, work)
    }

    /// A large write. Without `keep` it is only tried, which gives a preview its exact figures.
    pub fn write_much<T>(&self, keep: bool, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        let mut writer = self.writer.lock();
        schema::with_large_cache(&mut writer, |writer| transact(writer, keep, work))
    }

    /// `work` sees one moment of the data.
    pub fn read<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        let idle = self.readers.lock().pop();
        let mut reader = idle.map_or_else(|| schema::connect(&self.path), Ok)?;
        let result = reader
            .transaction()
            .map_err(Error::from)
            .and_then(|moment| work(Db(&moment)));
        self.readers.lock().push(reader);
        result
    }

    /// Changes whenever another program writes to the file.
    pub fn outside_changes(&self) -> Result<i64> {
        Ok(self
            .writer
            .lock()
            .pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}

fn transact<T>(
    connection: &mut Connection,
    keep: bool,
    work: impl FnOnce(Db<'_>) -> Result<T>,
) -> Result<T> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = work(Db(&transaction))?;
    if keep {
        transaction.commit()
    } else {
        transaction.rollback()
    }?;
    Ok(value)
}

/// Time-ordered, which keeps indexes compact.
pub(crate) fn new_uid() -> String {
    uuid::Uuid::now_v7().to_string()
}

/// The same id on every PC for the same parts.
pub(crate) fn derived_uid(parts: &[&str]) -> String {
    uuid::Uuid::new_v5(&uuid::Uuid::NAMESPACE_OID, parts.join("\n").as_bytes()).to_string()
}

/// An open transaction.
#[derive(Clone, Copy)]
pub(crate) struct Db<'a>(&'a Connection);

impl Db<'_> {
    fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn one<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_row(params, read)
            .optional()?)
    }

    fn all<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    fn number(self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self
            .one(sql, params, |row| row.get::<_, Option<i64>>(0))?
            .flatten()
            .unwrap_or(0))
    }
}

fn json_at<T: serde::de::DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}
