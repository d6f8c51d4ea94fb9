//! Hands-on marks. A mark is never changed: a later one supersedes it, and a slip is withdrawn.

use chrono::NaiveDate;
use cyclovet_ids::{MarkId, TaskId};
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::{day_at, unknown};
use super::edits::{Field, flag};
use super::{ClassRowId, Db, Learner, LearnerRowId, new_id};
use crate::error::{Result, Thing};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    NotYet,
    WithHelp,
    OnTheirOwn,
}

impl Grade {
    pub(crate) const ALL: [Grade; 3] = [Grade::NotYet, Grade::WithHelp, Grade::OnTheirOwn];

    fn name(self) -> &'static str {
        match self {
            Grade::NotYet => "not-yet",
            Grade::WithHelp => "with-help",
            Grade::OnTheirOwn => "on-their-own",
        }
    }
}

impl FromSql for Grade {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Grade> {
        let name = value.as_str()?;
        let known = Grade::ALL.into_iter().find(|grade| grade.name() == name);
        known.ok_or_else(|| unknown("marks.grade", name))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
pub struct NewMark {
    pub task: TaskId,
    pub grade: Grade,
    pub day: NaiveDate,
    pub assessor: String,
    pub note: String,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Mark {
    pub id: MarkId,
    pub task: TaskId,
    pub grade: Grade,
    pub day: NaiveDate,
    pub assessor: String,
    pub note: String,
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) learner: LearnerRowId,
    /// The learner's at the time.
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) class: ClassRowId,
    #[serde(skip)]
    pub withdrawn: bool,
}

const MARKS: &str = "
    SELECT m.uid, task, grade, day, assessor, note, l.person, m.class, withdrawn
    FROM marks m JOIN learners l ON l.id = m.learner";

fn read_mark(row: &Row<'_>) -> rusqlite::Result<Mark> {
    Ok(Mark {
        id: row.get(0)?,
        task: row.get(1)?,
        grade: row.get(2)?,
        day: day_at(row, 3)?,
        assessor: row.get(4)?,
        note: row.get(5)?,
        learner: row.get(6)?,
        class: row.get(7)?,
        withdrawn: row.get(8)?,
    })
}

impl Db<'_> {
    pub fn add_mark(self, learner: &Learner, mark: &NewMark) -> Result<()> {
        let id: MarkId = new_id();
        let sql = "
            INSERT INTO marks (uid, learner, class, task, grade, day, assessor, note, number)
            SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, coalesce(max(number), 0) + 1 FROM marks
            WHERE task = ?4 AND day = ?6 AND learner IN (SELECT id FROM learners WHERE person = ?2)";
        let values = params![
            id,
            learner.row,
            learner.class.row,
            mark.task,
            mark.grade.name(),
            mark.day.to_string(),
            mark.assessor,
            mark.note,
        ];
        self.run(sql, values)?;
        self.note_step(id.as_str(), Field::MarkWithdrawn, flag(true), "")
    }

    pub fn withdraw_mark(self, mark: &MarkId) -> Result<()> {
        self.edit_flag(mark.as_str(), Field::MarkWithdrawn, true)
    }

    pub fn mark(self, mark: &MarkId) -> Result<Mark> {
        let found = self.one(&format!("{MARKS} WHERE m.uid = ?"), [mark], read_mark)?;
        found.ok_or_else(|| Thing::Mark.is_gone())
    }

    /// Oldest first, withdrawn ones too.
    pub fn marks_of(self, learner: LearnerRowId) -> Result<Vec<Mark>> {
        let sql = format!("{MARKS} WHERE l.person = ? ORDER BY day, number, m.uid");
        self.all(&sql, [learner], read_mark)
    }

    /// Of the mark that was stored last.
    pub fn latest_assessor(self) -> Result<String> {
        let sql = "SELECT assessor FROM marks ORDER BY id DESC LIMIT 1";
        Ok(self.value(sql, [])?.unwrap_or_default())
    }

    /// Every mark and every word on attendance can be read.
    pub fn verify_course_records(self) -> Result<()> {
        self.all(MARKS, [], read_mark)?;
        self.verify_register()
    }
}
