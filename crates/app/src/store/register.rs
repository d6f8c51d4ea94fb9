//! The instructor's word on attendance, which overrules what the app saw.

use chrono::NaiveDate;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::{day_at, unknown};
use super::edits::Field;
use super::{Class, ClassRowId, Db, Learner, LearnerRowId, derived_id};
use crate::error::Result;

/// The values of `class_days.held`.
const HELD: &str = "yes";
const NOT_HELD: &str = "no";

/// Where two entries of one learner disagree, the greater holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// The day does not count for them, as before they joined the class.
    NotExpected,
    Absent,
    Present,
}

impl Presence {
    fn name(self) -> &'static str {
        match self {
            Presence::NotExpected => "not-expected",
            Presence::Absent => "absent",
            Presence::Present => "present",
        }
    }
}

impl FromSql for Presence {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Presence> {
        let name = value.as_str()?;
        let all = [Presence::NotExpected, Presence::Absent, Presence::Present];
        let known = all.into_iter().find(|presence| presence.name() == name);
        known.ok_or_else(|| unknown("attendance_corrections.presence", name))
    }
}

pub(crate) struct ClassDay {
    pub day: NaiveDate,
    /// With none, it is a lesson if the app was used.
    pub held: Option<bool>,
    pub title: String,
}

pub(crate) struct CorrectedPresence {
    pub day: NaiveDate,
    pub class: ClassRowId,
    pub presence: Presence,
}

const DAYS: &str = "SELECT day, held, title FROM class_days";
const CORRECTIONS: &str =
    "SELECT day, class, presence FROM attendance_corrections WHERE presence != ''";

fn read_day(row: &Row<'_>) -> rusqlite::Result<ClassDay> {
    Ok(ClassDay {
        day: day_at(row, 0)?,
        held: match row.get_ref(1)?.as_str()? {
            "" => None,
            HELD => Some(true),
            NOT_HELD => Some(false),
            other => return Err(unknown("class_days.held", other).into()),
        },
        title: row.get(2)?,
    })
}

fn read_correction(row: &Row<'_>) -> rusqlite::Result<CorrectedPresence> {
    Ok(CorrectedPresence {
        day: day_at(row, 0)?,
        class: row.get(1)?,
        presence: row.get(2)?,
    })
}

impl Db<'_> {
    pub fn class_days(self, class: ClassRowId) -> Result<Vec<ClassDay>> {
        self.all(&format!("{DAYS} WHERE class = ?"), [class], read_day)
    }

    fn edit_day(self, class: &Class, day: NaiveDate, field: Field, value: &str) -> Result<()> {
        let day = day.to_string();
        let id: String = derived_id(&["day", class.id.as_str(), &day]);
        if self.edited(&id, field)? == value {
            return Ok(());
        }
        let sql = "INSERT OR IGNORE INTO class_days (uid, class, day) VALUES (?, ?, ?)";
        self.run(sql, params![id, class.row, day])?;
        self.edit(&id, field, value)
    }

    pub fn set_day_held(self, class: &Class, day: NaiveDate, is_held: bool) -> Result<()> {
        let value = if is_held { HELD } else { NOT_HELD };
        self.edit_day(class, day, Field::DayHeld, value)
    }

    pub fn set_day_title(self, class: &Class, day: NaiveDate, title: &str) -> Result<()> {
        self.edit_day(class, day, Field::DayTitle, title)
    }

    /// Of all their entries.
    pub fn corrected_presence(self, learner: LearnerRowId) -> Result<Vec<CorrectedPresence>> {
        let sql = format!(
            "{CORRECTIONS} AND learner IN (SELECT id FROM learners WHERE person = ?)
             ORDER BY day, uid"
        );
        self.all(&sql, [learner], read_correction)
    }

    /// With none, what the app saw holds again. It replaces what the learner's other entries say.
    pub fn set_presence(
        self,
        class: &Class,
        day: NaiveDate,
        learner: &Learner,
        presence: Option<Presence>,
    ) -> Result<()> {
        let day = day.to_string();
        for entry in self.entries_of(learner.row)? {
            let id: String = derived_id(&["presence", class.id.as_str(), &day, entry.as_str()]);
            let value = match presence {
                Some(presence) if entry == learner.id => presence.name(),
                _ => "",
            };
            if self.edited(&id, Field::Presence)? != value {
                let sql = "INSERT OR IGNORE INTO attendance_corrections (uid, class, day, learner)
                           SELECT ?, ?, ?, id FROM learners WHERE uid = ?";
                self.run(sql, params![id, class.row, day, entry])?;
                self.edit(&id, Field::Presence, value)?;
            }
        }
        Ok(())
    }

    pub(super) fn verify_register(self) -> Result<()> {
        self.all(DAYS, [], read_day)?;
        self.all(CORRECTIONS, [], read_correction)?;
        Ok(())
    }
}
