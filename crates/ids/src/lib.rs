//! A type for each kind of id, so that one can never be passed for, or compared with, another.
//!
//! An id names the same thing on every PC. It is plain text in JSON and in the database. Copies share
//! their text, because every move copies its game, which is mostly ids.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, TS)]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }

            pub fn is_empty(&self) -> bool {
                self.0.is_empty()
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> $name {
                $name(text.into())
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> $name {
                $name(text.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(&self.0)
            }
        }

        #[cfg(feature = "sql")]
        impl rusqlite::ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        #[cfg(feature = "sql")]
        impl rusqlite::types::FromSql for $name {
            fn column_result(
                value: rusqlite::types::ValueRef<'_>,
            ) -> rusqlite::types::FromSqlResult<$name> {
                value.as_str().map($name::from)
            }
        }
    )*};
}

ids! {
    AnswerId;
    /// No edit changes it.
    CardId;
    /// A correction in the list of recent changes.
    ChangeId;
    ClassId;
    EventId;
    GameId;
    ImportId;
    /// Names one entry of a learner. A learner whose entries were joined has several.
    LearnerId;
    LessonId;
    /// What an assessor saw of one learner at one hands-on task.
    MarkId;
    /// A secret that a phone makes up, and is known by in its lesson.
    PhoneToken;
    /// The hash of a picture's bytes.
    PictureId;
    RoundId;
    TaskId;
    UploadId;
    /// The hash of a card's canonical form and its picture.
    VersionId;
    /// A window, a browser tab or the command line. The PIN unlocks one.
    ViewerId;
}
