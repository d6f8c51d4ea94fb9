use chrono::NaiveDate;
use serde::Serialize;
use serde_json::Value;

use crate::messages::Words;
use crate::mode::Mode;
use crate::store::{Grade, Presence};

/// What was done, with the names as they were then. Each is worded by the message `change-<name>`.
/// It is stored as JSON: rename nothing.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Deed {
    Voided {
        name: String,
        mode: Mode,
        day: NaiveDate,
    },
    Given {
        name: String,
        other: String,
        mode: Mode,
        day: NaiveDate,
    },
    Swapped {
        name: String,
        other: String,
        mode: Mode,
        day: NaiveDate,
    },
    PhoneVoided {
        name: String,
    },
    PhoneGiven {
        name: String,
        other: String,
    },
    Keyed {
        name: String,
        mode: Mode,
        day: NaiveDate,
    },
    Joined {
        name: String,
        other: String,
    },
    Moved {
        name: String,
        from_class: String,
        to_class: String,
    },
    Renamed {
        name: String,
        other: String,
    },
    Archived {
        name: String,
    },
    Unarchived {
        name: String,
    },
    ClassArchived {
        of_class: String,
    },
    ClassUnarchived {
        of_class: String,
    },
    ClassDeleted {
        of_class: String,
    },
    DayAdded {
        of_class: String,
        day: NaiveDate,
    },
    DayNamed {
        of_class: String,
        day: NaiveDate,
    },
    DayRemoved {
        of_class: String,
        day: NaiveDate,
    },
    PresenceSet {
        name: String,
        day: NaiveDate,
        presence: Option<Presence>,
    },
    Marked {
        name: String,
        task: String,
        grade: Grade,
    },
    MarkWithdrawn {
        name: String,
        task: String,
    },
    TaskSaved {
        task: String,
    },
    TaskRetired {
        task: String,
    },
    TaskBroughtBack {
        task: String,
    },
    Mended,
    ImportedAnswers,
    ImportedLearners,
    ImportedCards,
    ImportedReview,
    CardSaved {
        card: String,
    },
    CardReset {
        card: String,
    },
    CardRemarked {
        card: String,
    },
    CardDecided {
        card: String,
    },
    DeckRenamed {
        name: String,
        other: String,
    },
    DeckRemoved {
        name: String,
        count: usize,
    },
}

/// `deed` is a `Deed` as JSON.
pub(super) fn worded(deed: &Value, file: &str, words: Words) -> String {
    let mut fields = deed.clone();
    if let Some(fields) = fields.as_object_mut() {
        for (name, value) in fields {
            let text = value.as_str().unwrap_or_default();
            if name.ends_with("_class") {
                *value = words.class(text).into();
            } else if let ("day", Ok(day)) = (name.as_str(), text.parse()) {
                *value = words.date(day).into();
            }
        }
    }
    let text = words.variant("change", &deed["kind"], &fields);
    if file.is_empty() {
        text
    } else {
        format!("{text}: {file}")
    }
}
