//! Connections and format versions.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::Db;
use crate::error::{Error, Fault, Result};

/// "CyVT".
const APPLICATION_ID: i64 = 0x4379_5654;
/// Append only: a released migration never changes. Add a fixture under tests/fixtures with each.
const MIGRATIONS: [&str; 5] = [
    include_str!("migrations/001.sql"),
    include_str!("migrations/002.sql"),
    include_str!("migrations/003.sql"),
    include_str!("migrations/004.sql"),
    include_str!("migrations/005.sql"),
];
const FORMAT: i64 = MIGRATIONS.len() as i64;
/// Long enough for an answer to outwait the largest import in another program.
const BUSY_TIMEOUT: Duration = Duration::from_secs(300);

/// Only the index of the answers' ids is read all over, so a third of the file's size is added.
const LARGE_CACHE_KIB: i64 = 16_000;
const LARGEST_CACHE_KIB: i64 = 300_000;

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    // Or a statement that might use a partial index is compiled again for each new value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON;
         PRAGMA journal_size_limit = 16000000;",
    )?;
    Ok(connection)
}

/// SQLite itself then sees to it that reading changes nothing.
pub(super) fn connect_to_read(path: &Path) -> Result<Connection> {
    let connection = connect(path)?;
    connection.pragma_update(None, "query_only", true)?;
    Ok(connection)
}

fn format_of(connection: &Connection) -> Result<i64> {
    Db::on(connection).number("PRAGMA user_version", [])
}

/// Refuses, untouched, a file of another program or of a newer format. A blank file needs no backup
/// first.
pub(super) fn needs_upgrade(connection: &Connection, path: &Path) -> Result<bool> {
    let db = Db::on(connection);
    let is_blank = !db.exists("SELECT 1 FROM sqlite_schema", [])?;
    let application = db.number("PRAGMA application_id", [])?;
    let file = path.display().to_string();
    match (application, format_of(connection)?) {
        (0 | APPLICATION_ID, 0) if is_blank => Ok(false),
        (APPLICATION_ID, format) if format > FORMAT => Err(Fault::NewerFormat { file }.into()),
        (APPLICATION_ID, format @ 1..) => Ok(format < FORMAT),
        _ => Err(Fault::NotOurFile { file }.into()),
    }
}

fn stamp(transaction: &Transaction<'_>) -> HookResult {
    Ok(transaction.pragma_update(None, "application_id", APPLICATION_ID)?)
}

fn migrate(connection: &mut Connection, format: i64) -> Result<()> {
    // Git on Windows may change line ends, and the stored text is compared across PCs.
    static TEXTS: LazyLock<Vec<String>> =
        LazyLock::new(|| MIGRATIONS.iter().map(|sql| sql.replace('\r', "")).collect());
    let steps = TEXTS.iter().map(|sql| M::up_with_hook(sql, stamp));
    let migrated = Migrations::new(steps.collect()).to_version(connection, format as usize);
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => Error::from(err),
        other => {
            let detail = other.to_string();
            Fault::Damaged { detail }.because(other)
        }
    })
}

/// In one transaction.
pub(super) fn upgrade(connection: &mut Connection) -> Result<()> {
    if format_of(connection)? == FORMAT {
        return Ok(());
    }
    // A row with a broken reference is copied as it is, for `check` to name.
    connection.pragma_update(None, "foreign_keys", false)?;
    with_large_cache(connection, |connection| migrate(connection, FORMAT))?;
    Ok(connection.pragma_update(None, "foreign_keys", true)?)
}

/// True if the file holds the tables of its format and nothing else: no view, trigger or looser
/// constraint.
pub(super) fn is_exactly_ours(connection: &Connection) -> Result<bool> {
    let format = format_of(connection)?;
    if format == 0 {
        return Ok(false);
    }
    let mut fresh = Connection::open_in_memory()?;
    migrate(&mut fresh, format)?;
    Ok(definitions(connection)? == definitions(&fresh)?)
}

fn definitions(connection: &Connection) -> Result<Vec<String>> {
    let sql = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_stat%'
               ORDER BY name";
    Db::on(connection).values(sql, [])
}

pub(super) fn with_large_cache<T>(
    connection: &mut Connection,
    work: impl FnOnce(&mut Connection) -> Result<T>,
) -> Result<T> {
    let sql = "SELECT page_count * page_size / 1024 FROM pragma_page_count, pragma_page_size";
    let file_kib = Db::on(connection).number(sql, [])?;
    let cache_kib = (LARGE_CACHE_KIB + file_kib / 3).min(LARGEST_CACHE_KIB);
    connection.pragma_update(None, "cache_size", -cache_kib)?;
    // Lets a second core help to sort.
    connection.pragma_update(None, "threads", 1)?;
    let result = work(connection);
    // The work is already committed or undone; failing to shrink must not hide which.
    let _ = connection.execute_batch("PRAGMA cache_size = -2000; PRAGMA shrink_memory;");
    result
}
