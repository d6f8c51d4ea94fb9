//! A class's attendance, day by day, and putting it right.

use chrono::NaiveDate;
use cyclovet_formats::text;
use cyclovet_ids::{ClassId, LearnerId};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::changes::{Correction, Deed, Effect, checked_day};
use crate::clock;
use crate::dashboard::{Analysis, Attendance};
use crate::error::{Fault, Result, Thing};
use crate::messages::{Message, Words};
use crate::people::{LearnerRef, class_members, label};
use crate::store::{Class, Db, Presence, Scope};

const TITLE_CHARS: usize = 60;

#[derive(Debug, Serialize, TS)]
pub struct RegisterDay {
    day: NaiveDate,
    title: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RegisterCell {
    presence: Presence,
    is_corrected: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RegisterRow {
    learner: LearnerRef,
    /// Archived, or of another class today.
    has_left: bool,
    cells: Vec<RegisterCell>,
    present: usize,
    expected: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Register {
    days: Vec<RegisterDay>,
    /// Days that were said to be no lesson.
    removed: Vec<NaiveDate>,
    rows: Vec<RegisterRow>,
    share: Option<f64>,
    warning: Option<String>,
    today: NaiveDate,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RegisterChange {
    /// The others were absent, if they belonged to the class then.
    Add {
        title: String,
        present: Vec<LearnerId>,
    },
    Name {
        title: String,
    },
    Remove,
    BringBack,
    /// With none, what the app saw holds again.
    Set {
        learner: LearnerId,
        presence: Option<Presence>,
    },
}

pub(crate) fn register(analysis: &Analysis<'_>) -> Result<Register> {
    let class = analysis.chosen_class()?;
    let attendance = Attendance::read(analysis.db, class, &analysis.scope)?;

    let mut rows = Vec::new();
    for (learner, name) in analysis.everybody_of(class)? {
        let has_left = learner.archived || learner.class.row != class.row;
        let cells: Vec<RegisterCell> = attendance
            .0
            .values()
            .map(|lesson| RegisterCell {
                presence: lesson.presence_of(learner.row),
                is_corrected: lesson.corrected.contains(&learner.row),
            })
            .collect();
        let (present, expected) = attendance.of_learner(learner.row);
        if !has_left || expected > 0 || cells.iter().any(|cell| cell.is_corrected) {
            rows.push(RegisterRow {
                learner: LearnerRef {
                    id: learner.id,
                    name,
                },
                has_left,
                cells,
                present,
                expected,
            });
        }
    }
    rows.sort_by_key(|row| row.has_left);

    let mut removed = analysis.db.class_days(class.row)?;
    removed.retain(|said| said.held == Some(false));
    removed.sort_by_key(|said| said.day);
    let days = attendance.0.iter().map(|(&day, lesson)| RegisterDay {
        day,
        title: lesson.title.clone(),
    });
    Ok(Register {
        days: days.collect(),
        removed: removed.iter().map(|said| said.day).collect(),
        rows,
        share: attendance.share(),
        warning: warning(&attendance, analysis.words),
        today: clock::today(),
    })
}

/// Of days that count as lessons, and perhaps should not.
pub(crate) fn warning(attendance: &Attendance, words: Words) -> Option<String> {
    let days = attendance.doubtful_days().into_iter();
    let dates: Vec<String> = days.map(|day| words.date(day)).collect();
    (!dates.is_empty())
        .then(|| words.with(Message::DaysDoubtful, &json!({ "dates": dates.join(", ") })))
}

fn checked_title(title: &str) -> Result<String> {
    Ok(text::line_within(title, TITLE_CHARS)?)
}

pub(crate) fn change_register(
    db: Db<'_>,
    words: Words,
    class: &ClassId,
    day: NaiveDate,
    change: &RegisterChange,
) -> Result<Effect> {
    let class = db.class(class)?;
    let of_class = class.name.clone();
    let is_listed = Attendance::read(db, &class, &Scope::all_time(&[]))?
        .0
        .contains_key(&day);
    match change {
        RegisterChange::Add { .. } | RegisterChange::BringBack if is_listed => {
            Err(Fault::DayIsListed.into())
        }
        RegisterChange::Add { title, present } => {
            let day = checked_day(day)?;
            let title = checked_title(title)?;
            let adding = Correction::of(Deed::DayAdded { of_class, day });
            adding.make(db, words, |db| add_day(db, &class, day, &title, present))
        }
        RegisterChange::BringBack => {
            Correction::of(Deed::DayAdded { of_class, day })
                .make(db, words, |db| db.set_day_held(&class, day, true))
        }
        _ if !is_listed => Err(Thing::Lesson.is_gone()),
        RegisterChange::Name { title } => {
            let title = checked_title(title)?;
            Correction::of(Deed::DayNamed { of_class, day })
                .make(db, words, |db| db.set_day_title(&class, day, &title))
        }
        RegisterChange::Remove => {
            Correction::of(Deed::DayRemoved { of_class, day })
                .make(db, words, |db| db.set_day_held(&class, day, false))
        }
        RegisterChange::Set { learner, presence } => {
            let learner = db.learner(learner)?;
            let deed = Deed::PresenceSet {
                name: label(db, &learner)?,
                day,
                presence: *presence,
            };
            let learners = std::slice::from_ref(&learner.id);
            Correction { deed, learners }.make(db, words, |db| {
                db.set_presence(&class, day, &learner, *presence)
            })
        }
    }
}

fn add_day(
    db: Db<'_>,
    class: &Class,
    day: NaiveDate,
    title: &str,
    present: &[LearnerId],
) -> Result<()> {
    db.set_day_held(class, day, true)?;
    db.set_day_title(class, day, title)?;
    for member in class_members(db, &class.id)? {
        let presence = present.contains(&member.id).then_some(Presence::Present);
        db.set_presence(class, day, &db.learner(&member.id)?, presence)?;
    }
    Ok(())
}
