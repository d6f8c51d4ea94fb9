//! Connections and format versions.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result};

/// "CyVT".
const APPLICATION_ID: i32 = 0x4379_5654;
/// Append only: a released migration never changes. Add a fixture under tests/fixtures with each.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/001.sql")];
/// Long enough for an answer to outwait the largest import in another program.
const BUSY_TIMEOUT: Duration = Duration::from_secs(300);

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
         PRAGMA cell_size_check = ON; PRAGMA journal_size_limit = 16000000;",
    )?;
    Ok(connection)
}

/// Refuses, untouched, a file of another program or of a newer format. A blank file needs no backup first.
pub(super) fn needs_upgrade(connection: &Connection, path: &Path) -> Result<bool> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let tables: i64 =
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    let file = path.display().to_string();
    match (pragma("application_id")?, pragma("user_version")?) {
        (0 | APPLICATION_ID, 0) if tables == 0 => Ok(false),
        (APPLICATION_ID, version) if version > MIGRATIONS.len() as i32 => {
            Err(Error::NewerFormat { file })
        }
        (APPLICATION_ID, version @ 1..) => Ok(version < MIGRATIONS.len() as i32),
        _ => Err(Error::NotOurFile { file }),
    }
}

pub(super) fn upgrade(connection: &mut Connection) -> Result<()> {
    let stamp = |transaction: &rusqlite::Transaction<'_>| {
        Ok(transaction.pragma_update(None, "application_id", APPLICATION_ID)?)
    };
    // Git on Windows may change line ends, and the stored text is compared across PCs.
    let texts = MIGRATIONS.map(|sql| sql.replace('\r', ""));
    let steps = texts
        .iter()
        .map(|sql| M::up_with_hook(sql, stamp))
        .collect();
    Migrations::new(steps)
        .to_latest(connection)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Error::Damaged {
                detail: other.to_string(),
            },
        })
}

/// True if the file holds our tables and nothing else: no view, trigger or looser constraint.
pub(super) fn is_exactly_ours(connection: &Connection) -> Result<bool> {
    let definitions = |connection: &Connection| -> Result<Vec<String>> {
        let sql = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_stat%' ORDER BY name";
        super::Db(connection).all(sql, [], |row| row.get(0))
    };
    let mut fresh = Connection::open_in_memory()?;
    upgrade(&mut fresh)?;
    Ok(definitions(connection)? == definitions(&fresh)?)
}

pub(super) fn with_large_cache<T>(
    connection: &mut Connection,
    work: impl FnOnce(&mut Connection) -> Result<T>,
) -> Result<T> {
    connection.pragma_update(None, "cache_size", -300_000)?;
    let result = work(connection);
    // The work is already committed or undone; failing to shrink must not hide which.
    let _ = connection.execute_batch("PRAGMA cache_size = -2000; PRAGMA shrink_memory;");
    result
}
