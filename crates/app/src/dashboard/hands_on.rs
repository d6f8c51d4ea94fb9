//! Hands-on marks as reports show them: the latest at each task.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::{Analysis, Attendance};
use crate::error::Result;
use crate::practical::{Marks, Task, Tasks};
use crate::store::{Class, Grade, Learner};

#[derive(Debug, Serialize, TS)]
pub struct TaskResult {
    pub task: String,
    pub grade: Grade,
    pub day: NaiveDate,
    pub assessor: String,
    pub note: String,
}

/// How a class stands at one task.
pub(crate) struct TaskCount {
    pub task: Task,
    /// In the order of `Grade::ALL`.
    pub learners: [usize; 3],
}

impl TaskCount {
    pub fn assessed(&self) -> usize {
        self.learners.iter().sum()
    }

    pub fn with(&self, grade: Grade) -> usize {
        self.learners[grade as usize]
    }
}

impl Analysis<'_> {
    /// What a learner was marked at before this class began is another course's result.
    pub(super) fn marks_for_class(
        &self,
        learner: &Learner,
        class: &Class,
        attendance: &Attendance,
    ) -> Result<Marks> {
        let is_in_class = learner.class.row == class.row;
        let is_since_start = |day| attendance.span().is_some_and(|(first, _)| first <= day);
        let mut marks = self.marks(learner)?;
        marks
            .0
            .retain(|mark| mark.class == class.row || (is_in_class && is_since_start(mark.day)));
        Ok(marks)
    }

    /// Only the tasks at which the learner was marked.
    pub fn task_results(&self, marks: &Marks) -> Result<Vec<TaskResult>> {
        let unless_codes = |text: &str| {
            if self.codes {
                String::new()
            } else {
                text.to_owned()
            }
        };
        let mut results = Vec::new();
        for task in Tasks::read(self.db)?.0 {
            if let Some(mark) = marks.latest(&task.id) {
                results.push(TaskResult {
                    task: task.text(self.words).name.clone(),
                    grade: mark.grade,
                    day: mark.day,
                    assessor: unless_codes(&mark.assessor),
                    note: unless_codes(&mark.note),
                });
            }
        }
        Ok(results)
    }

    /// Only the tasks at which anybody was marked for the chosen class.
    pub fn task_counts(&self, attendance: &Attendance) -> Result<Vec<TaskCount>> {
        let class = self.chosen_class()?;
        let mut learners = Vec::new();
        for (learner, _) in self.everybody_of(class)? {
            learners.push(self.marks_for_class(&learner, class, attendance)?);
        }
        let mut counts = Vec::new();
        for task in Tasks::read(self.db)?.0 {
            let mut count = TaskCount {
                task,
                learners: [0; 3],
            };
            for marks in &learners {
                if let Some(mark) = marks.latest(&count.task.id) {
                    count.learners[mark.grade as usize] += 1;
                }
            }
            counts.push(count);
        }
        counts.retain(|count| count.assessed() > 0);
        Ok(counts)
    }
}
