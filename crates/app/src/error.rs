use std::io;
use std::path::Path;

use cyclovet_formats::{Cause, Problem};
use cyclovet_game::{Level, RuleError, Topic};
use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

use crate::Words;

pub type Result<T> = std::result::Result<T, Error>;

/// Each is worded by the message `error-<name>`, with its fields as arguments.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum Error {
    // Play
    EmptyName,
    NoRiders,
    TooManyRiders,
    SeatedTwice,
    LastRider,
    OutOfTurn,
    EmptyPile {
        topic: Topic,
        level: Level,
    },
    /// What the request names was changed or removed meanwhile.
    Gone,
    /// An action of the game could not be stored; the cause is worded after it.
    NotSaved {
        cause: Box<Error>,
    },
    KeysLength {
        typed: usize,
        cards: usize,
    },
    BadKeyed {
        card: usize,
        typed: String,
    },
    NoTest,
    TooLate,
    // Phones
    WrongCode,
    SlowDown {
        seconds: u64,
    },
    DoorClosed,
    NameTaken,
    UnknownPhone,
    Closed,
    NoNetwork,
    CannotListen {
        address: String,
        detail: String,
    },
    // Learners and cards
    NoSuchLearner {
        name: String,
    },
    NoSuchClass {
        name: String,
    },
    NoSuchDeck {
        name: String,
    },
    AmbiguousName {
        name: String,
        ids: String,
    },
    ClassExists {
        name: String,
    },
    HasLearners,
    OutOfRange {
        least: u64,
        most: u64,
    },
    BadPeriod,
    BadRequest {
        detail: String,
    },
    /// Something typed or chosen, as opposed to `File`.
    Refused {
        cause: Cause,
        detail: String,
    },
    // Files
    File {
        file: String,
        line: Option<usize>,
        cause: Cause,
        detail: String,
    },
    NothingUsable {
        file: String,
    },
    CannotRead {
        file: String,
        detail: String,
    },
    CannotWrite {
        file: String,
        detail: String,
    },
    FileInUse {
        file: String,
    },
    OwnFile {
        file: String,
    },
    DataFolder {
        folder: String,
        detail: String,
    },
    OutputClosed,
    Cancelled,
    // The store
    DiskFull,
    Busy,
    Storage {
        detail: String,
    },
    Damaged {
        detail: String,
    },
    DamagedAtStart {
        file: String,
        backup: String,
    },
    BadBackup {
        file: String,
        detail: String,
    },
    NewerFormat {
        file: String,
    },
    NotOurFile {
        file: String,
    },
    GameDiffers {
        game: String,
    },
    StrayAnswers {
        count: i64,
    },
    // The PIN
    Locked,
    /// `Locked`, for a script.
    PinNeeded,
    WrongPin,
    PinDelay {
        seconds: i64,
    },
    PinLength,
}

/// An error as a screen gets it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Failure {
    pub id: String,
    pub text: String,
}

/// The system words its errors in English, so the everyday ones have messages.
const SYSTEM_CAUSES: [(io::ErrorKind, &str); 5] = [
    (io::ErrorKind::NotFound, "system-not-found"),
    (io::ErrorKind::NotADirectory, "system-not-found"),
    (io::ErrorKind::IsADirectory, "system-is-folder"),
    (io::ErrorKind::PermissionDenied, "system-denied"),
    (io::ErrorKind::ReadOnlyFilesystem, "system-denied"),
];

pub(crate) fn system_cause(error: &io::Error) -> String {
    let known = SYSTEM_CAUSES.iter().find(|(kind, _)| *kind == error.kind());
    known.map_or_else(|| error.to_string(), |(_, id)| (*id).to_owned())
}

impl Error {
    pub fn worded(&self, words: Words) -> Failure {
        let mut fields = serde_json::to_value(self).unwrap_or_default();
        if let Some(id) = fields["detail"]
            .as_str()
            .filter(|detail| SYSTEM_CAUSES.iter().any(|(_, id)| id == detail))
        {
            fields["detail"] = words.get(id).into();
        }
        let id = fields["id"].as_str().unwrap_or_default().to_owned();
        let text = match self {
            Error::NotSaved { cause } => format!(
                "{} {}",
                words.get("error-not-saved"),
                cause.worded(words).text
            ),
            Error::Refused { cause, detail } => words.problem(&cause.with(detail)),
            Error::File {
                file,
                line,
                cause,
                detail,
            } => {
                format!(
                    "{file}: {}",
                    words.problem(&Problem {
                        line: *line,
                        cause: *cause,
                        detail: detail.clone()
                    })
                )
            }
            _ => words.with(&format!("error-{id}"), &fields),
        };
        Failure { id, text }
    }

    /// Says nothing was lost, if the store is what failed.
    pub(crate) fn in_play(self) -> Error {
        if self.is_of_storage() {
            Error::NotSaved {
                cause: Box::new(self),
            }
        } else {
            self
        }
    }

    pub(crate) fn is_of_storage(&self) -> bool {
        matches!(
            self,
            Error::DiskFull | Error::Busy | Error::Storage { .. } | Error::Damaged { .. }
        )
    }

    pub(crate) fn in_file(file: &str) -> impl Fn(Problem) -> Error {
        move |Problem {
                  line,
                  cause,
                  detail,
              }| Error::File {
            file: file.to_owned(),
            line,
            cause,
            detail,
        }
    }

    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Error {
        move |error| Error::CannotRead {
            file: path.display().to_string(),
            detail: system_cause(&error),
        }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
        move |error| Error::from(error).naming(path)
    }

    /// Adds the target to an error that came from writing to a stream.
    pub(crate) fn naming(self, path: &Path) -> Error {
        match self {
            Error::CannotWrite { file, detail } if file.is_empty() => Error::CannotWrite {
                file: path.display().to_string(),
                detail,
            },
            other => other,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::OutputClosed,
            io::ErrorKind::StorageFull => Error::DiskFull,
            _ => Error::CannotWrite {
                file: String::new(),
                detail: system_cause(&error),
            },
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        Error::Refused {
            cause: problem.cause,
            detail: problem.detail,
        }
    }
}

impl From<RuleError> for Error {
    fn from(error: RuleError) -> Error {
        match error {
            RuleError::NoRiders => Error::NoRiders,
            RuleError::TooManyRiders => Error::TooManyRiders,
            RuleError::SeatedTwice => Error::SeatedTwice,
            RuleError::LastRider => Error::LastRider,
            RuleError::OutOfTurn => Error::OutOfTurn,
            RuleError::EmptyPile(topic, level) => Error::EmptyPile { topic, level },
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        let detail = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Error::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Error::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::Damaged { detail },
            _ => Error::Storage { detail },
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        Error::BadRequest {
            detail: error.to_string(),
        }
    }
}
