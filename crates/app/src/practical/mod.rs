//! Hands-on skills: tasks, and what an assessor saw of each learner. No estimate reads them.

mod marking;
mod tasks;

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use cyclovet_ids::{ClassId, TaskId};
pub(crate) use marking::{give_mark, withdraw_mark};
use serde::Serialize;
pub use tasks::{Task, TaskChange};
pub(crate) use tasks::{Tasks, change_task};
use ts_rs::TS;

use crate::clock;
use crate::error::Result;
use crate::people::{LearnerRef, class_members};
use crate::store::{Db, LearnerRowId, Mark};

#[derive(Debug, Serialize, TS)]
pub struct GridRow {
    learner: LearnerRef,
    /// For each task in use, the learner's marks with the latest first.
    cells: Vec<Vec<Mark>>,
}

#[derive(Debug, Serialize, TS)]
pub struct Grid {
    tasks: Vec<Task>,
    retired: Vec<Task>,
    rows: Vec<GridRow>,
    /// What a new mark starts with.
    today: NaiveDate,
    assessor: String,
}

pub(crate) fn grid(db: Db<'_>, class: &ClassId) -> Result<Grid> {
    let all = Tasks::read(db)?.0.into_iter();
    let (retired, tasks): (Vec<Task>, Vec<Task>) = all.partition(|task| task.retired);
    let mut rows = Vec::new();
    for learner in class_members(db, class)? {
        let marks = Marks::read(db, db.learner(&learner.id)?.row, &ALL_DAYS)?;
        let cell = |task: &Task| marks.at(&task.id).cloned().collect();
        rows.push(GridRow {
            cells: tasks.iter().map(cell).collect(),
            learner,
        });
    }
    Ok(Grid {
        tasks,
        retired,
        rows,
        today: clock::today(),
        assessor: db.latest_assessor()?,
    })
}

const ALL_DAYS: RangeInclusive<NaiveDate> = NaiveDate::MIN..=NaiveDate::MAX;

/// One learner's marks that stand, oldest first.
pub(crate) struct Marks(pub Vec<Mark>);

impl Marks {
    pub fn read(
        db: Db<'_>,
        learner: LearnerRowId,
        days: &RangeInclusive<NaiveDate>,
    ) -> Result<Marks> {
        let mut marks = db.marks_of(learner)?;
        marks.retain(|mark| !mark.withdrawn && days.contains(&mark.day));
        Ok(Marks(marks))
    }

    /// The latest first.
    fn at(&self, task: &TaskId) -> impl Iterator<Item = &Mark> {
        self.0.iter().rev().filter(move |mark| mark.task == *task)
    }

    /// The one that counts.
    pub fn latest(&self, task: &TaskId) -> Option<&Mark> {
        self.at(task).next()
    }
}
