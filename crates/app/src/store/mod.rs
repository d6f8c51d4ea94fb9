//! All SQL. One writer commits with a full sync; readers run beside it and never wait for it.

mod answer_indexes;
mod answers;
mod attendance;
mod bulk;
mod card_history;
mod cards;
mod changes;
mod columns;
mod decks;
mod doubles;
mod edits;
mod erase;
mod file;
mod games;
mod imported_rows;
mod imports;
mod joins;
mod learners;
mod lent_names;
mod lessons;
mod log;
mod marks;
mod merge;
mod particulars;
mod phone_answers;
mod register;
mod reviews;
mod rooms;
mod rounds;
mod schema;
mod settings;
mod sightings;
mod striking;
mod tasks;
mod teaching;
mod wordings;

use std::path::{Path, PathBuf};

pub(crate) use answers::{Answer, GIVEN_ID_END, NewAnswer, Occasion, Validity};
pub(crate) use bulk::AnswerInlet;
pub(crate) use card_history::Rival;
pub(crate) use cards::{CardEntry, CardNote, CardVersion, content_hash};
pub(crate) use changes::NewChange;
use columns::ChangeRowId;
pub(crate) use columns::{CardRowId, ClassRowId, GameRowId, LearnerRowId, VersionRowId};
pub(crate) use decks::DeckSize;
pub(crate) use erase::StruckComment;
pub(crate) use file::BackupCopy;
pub use file::Contents;
pub(crate) use games::{StoredEvent, StoredGame, Summary};
pub(crate) use imports::{Imported, PaperWay};
pub(crate) use learners::{Class, Learner};
pub(crate) use lent_names::LentAnswer;
pub(crate) use lessons::LessonPhase;
pub(crate) use log::{Catalog, Facts, Logged, Scope};
pub use marks::{Grade, Mark, NewMark};
pub(crate) use merge::Merged;
use parking_lot::Mutex;
pub(crate) use particulars::Identity;
pub use register::Presence;
pub use reviews::Review;
pub(crate) use rounds::{Policy, Round, RoundItem};
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};
pub(crate) use settings::Setting;
pub use tasks::TaskText;
pub use teaching::{Step, Subject};

use crate::error::{During, Result, Work};

pub(crate) const DATABASE: &str = "cyclovet.db";
pub(crate) const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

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
            before_upgrade(Db::on(&writer))?;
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
        let name: String = new_id();
        Store::open(Path::new(&format!("file:/{name}?vfs=memdb")), |_| Ok(()))
    }

    /// All or nothing, and on disk when it returns.
    pub fn write<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        transact(&mut self.writer.lock(), true, work).during(Work::Saving)
    }

    /// A large write. Without `keep` it is only tried, which gives a preview its exact figures.
    pub fn write_much<T>(&self, keep: bool, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        let mut writer = self.writer.lock();
        schema::with_large_cache(&mut writer, |writer| transact(writer, keep, work))
            .during(Work::Saving)
    }

    /// `work` sees one moment of the data.
    pub fn read<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        let idle = self.readers.lock().pop();
        let mut reader = match idle {
            Some(reader) => reader,
            None => schema::connect_to_read(&self.path).during(Work::Reading)?,
        };
        let result = match reader.transaction() {
            Ok(moment) => work(Db::on(&moment)),
            Err(error) => Err(error.into()),
        };
        self.readers.lock().push(reader);
        result.during(Work::Reading)
    }

    /// For work that reads the whole file out of order.
    pub fn read_much<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
        let mut reader = schema::connect_to_read(&self.path).during(Work::Reading)?;
        schema::with_large_cache(&mut reader, |reader| work(Db::on(&*reader.transaction()?)))
            .during(Work::Reading)
    }

    /// Rises with every row that this program writes.
    pub fn own_changes(&self) -> u64 {
        self.writer.lock().total_changes()
    }

    pub fn is_read_only(&self) -> bool {
        let is_read_only = self.writer.lock().is_readonly(rusqlite::MAIN_DB);
        is_read_only.unwrap_or(false)
    }

    /// Changes whenever another program writes to the file.
    pub fn outside_changes(&self) -> Result<i64> {
        Db::on(&self.writer.lock()).number("PRAGMA data_version", [])
    }
}

fn transact<T>(
    connection: &mut Connection,
    keep: bool,
    work: impl FnOnce(Db<'_>) -> Result<T>,
) -> Result<T> {
    // A large import that failed half way has left them off.
    Db::on(connection).enforce_references(true)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = work(Db::on(&transaction))?;
    if keep {
        transaction.commit()?;
    } else {
        transaction.rollback()?;
    }
    Ok(value)
}

/// Time-ordered, which keeps indexes compact.
pub(crate) fn new_id<Id: From<String>>() -> Id {
    uuid::Uuid::now_v7().to_string().into()
}

/// When `new_id` made it, in milliseconds since 1970.
pub(crate) fn time_of_id(id: &str) -> Option<i64> {
    let (seconds, _) = uuid::Uuid::try_parse(id).ok()?.get_timestamp()?.to_unix();
    i64::try_from(seconds).ok()?.checked_mul(1000)
}

/// The same id on every PC for the same parts.
pub(crate) fn derived_id<Id: From<String>>(parts: &[&str]) -> Id {
    let name = parts.join("\n");
    uuid::Uuid::new_v5(&uuid::Uuid::NAMESPACE_OID, name.as_bytes())
        .to_string()
        .into()
}

/// An open transaction, with the change that its edits belong to, if they can be undone.
#[derive(Clone, Copy)]
pub(crate) struct Db<'a>(&'a Connection, Option<ChangeRowId>);

impl Db<'_> {
    fn on(connection: &Connection) -> Db<'_> {
        Db(connection, None)
    }

    fn run(self, sql: &str, params: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn one<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    fn all<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The first column of the first row.
    fn value<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.one(sql, params, |row| row.get(0))
    }

    /// The first column of every row.
    fn values<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| row.get(0))
    }

    /// 0 where there is no row, or a null.
    fn number(self, sql: &str, params: impl Params) -> Result<i64> {
        let number: Option<Option<i64>> = self.value(sql, params)?;
        Ok(number.flatten().unwrap_or(0))
    }

    fn exists(self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(params)?)
    }
}
