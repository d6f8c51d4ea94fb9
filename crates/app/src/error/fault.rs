use std::io;

use cyclovet_formats::{Cause, Problem};
use cyclovet_game::{Level, Topic};
use serde::Serialize;
use serde_json::{Value, json};

use super::Error;
use crate::messages::Words;

/// What went wrong. Each is worded by the message `error-<name>`, with its fields as arguments.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Fault {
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
    NoCardsChosen,
    NoSuchCard {
        card: String,
    },
    NoReviewer {
        file: String,
    },
    NoneReviewed {
        topic: Topic,
        level: Level,
    },
    /// What the request names was changed or removed meanwhile.
    Gone {
        thing: Thing,
    },
    KeysLength {
        typed: usize,
        cards: usize,
    },
    BadKeyed {
        card: usize,
        typed: String,
    },
    RoundOver,
    TestOpen,
    TooLate,
    NothingToTeach,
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
    ClassArchived {
        name: String,
    },
    ClassNotEmpty {
        name: String,
    },
    ClassHasNobody {
        name: String,
    },
    BadDay,
    DayIsListed,
    DeckExists {
        name: String,
    },
    /// An undo would overwrite a later change.
    ChangedSince,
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
    /// A fault of this program.
    Bug {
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
    NoRoom {
        file: String,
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
    ReadOnly,
    Busy,
    /// It is empty, beside backups that are not.
    DataMissing,
    /// An empty backup would replace one that holds something.
    EmptyBackup {
        file: String,
    },
    SettingsDamaged {
        file: String,
    },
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
    /// Such as a mode that a newer version added.
    UnknownRecord {
        column: &'static str,
        value: String,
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
    PinFileDamaged {
        file: String,
    },
    PinDelay {
        seconds: i64,
    },
    PinLength,
}

/// What a request can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    Backup,
    Card,
    Change,
    Class,
    Game,
    Learner,
    Lesson,
    Mark,
    Picture,
    Round,
    Sitting,
    Task,
    Upload,
}

impl Thing {
    pub(crate) fn is_gone(self) -> Error {
        Fault::Gone { thing: self }.into()
    }
}

/// The system words its errors in English, so the everyday ones have a message `system-<name>`.
const SYSTEM_CAUSES: [(io::ErrorKind, &str); 5] = [
    (io::ErrorKind::NotFound, "not-found"),
    (io::ErrorKind::NotADirectory, "not-found"),
    (io::ErrorKind::IsADirectory, "is-folder"),
    (io::ErrorKind::PermissionDenied, "denied"),
    (io::ErrorKind::ReadOnlyFilesystem, "denied"),
];

pub(super) fn system_cause(error: &io::Error) -> String {
    match SYSTEM_CAUSES.iter().find(|(kind, _)| *kind == error.kind()) {
        Some((_, name)) => (*name).to_owned(),
        None => error.to_string(),
    }
}

impl Fault {
    pub fn id(&self) -> String {
        json!(self)["id"].as_str().unwrap_or_default().to_owned()
    }

    /// The store or the program failed, as opposed to refusing what it was asked.
    pub fn is_trouble(&self) -> bool {
        matches!(
            self,
            Fault::DiskFull
                | Fault::NoRoom { .. }
                | Fault::ReadOnly
                | Fault::SettingsDamaged { .. }
                | Fault::Busy
                | Fault::Storage { .. }
                | Fault::Damaged { .. }
                | Fault::Bug { .. }
        )
    }

    pub(crate) fn worded(&self, words: Words) -> String {
        match self {
            Fault::Refused { cause, detail } => words.problem(&cause.with(detail)),
            Fault::File {
                file,
                line,
                cause,
                detail,
            } => {
                let problem = Problem {
                    line: *line,
                    cause: *cause,
                    detail: detail.clone(),
                };
                format!("{file}: {}", words.problem(&problem))
            }
            _ => {
                let mut fields = json!(self);
                if let Some((_, name)) = SYSTEM_CAUSES
                    .iter()
                    .find(|(_, name)| fields["detail"] == *name)
                {
                    fields["detail"] = words.variant("system", name, &Value::Null).into();
                }
                words.variant("error", self.id(), &fields)
            }
        }
    }
}
