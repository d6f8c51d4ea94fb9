//! How the app's types lie in columns. A value that this version does not know is refused.

use chrono::NaiveDate;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, Type, ValueRef};
use rusqlite::{Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::deck_name::DeckName;
use crate::error::{Error, Fault, Result};
use crate::mode::Mode;

macro_rules! row_ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        /// It holds in one database only, unlike an id.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub i64);

        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<$name> {
                value.as_i64().map($name)
            }
        }
    )*};
}

row_ids! {
    CardRowId;
    ChangeRowId;
    ClassRowId;
    GameRowId;
    /// The row that stands for a learner, whichever of their entries was asked for.
    LearnerRowId;
    RoundRowId;
    VersionRowId;
}

pub(super) fn unknown(column: &'static str, value: impl ToString) -> FromSqlError {
    let value = value.to_string();
    FromSqlError::Other(Box::new(Error::from(Fault::UnknownRecord {
        column,
        value,
    })))
}

impl ToSql for Mode {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok((*self as i64).into())
    }
}

impl FromSql for Mode {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Mode> {
        let code = value.as_i64()?;
        let known = Mode::ALL.into_iter().find(|&mode| mode as i64 == code);
        known.ok_or_else(|| unknown("answers.mode", code))
    }
}

impl ToSql for DeckName {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.as_str().to_sql()
    }
}

impl FromSql for DeckName {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<DeckName> {
        String::column_result(value).map(DeckName::from)
    }
}

pub(super) fn json_at<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

pub(super) fn day_at(row: &Row<'_>, column: usize) -> rusqlite::Result<NaiveDate> {
    let day = row.get_ref(column)?.as_str()?.parse::<NaiveDate>();
    day.map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

pub(super) fn to_json(value: &(impl Serialize + ?Sized)) -> Result<String> {
    serde_json::to_string(value).map_err(Error::bug)
}
