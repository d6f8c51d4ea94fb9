//! Hands-on marks as reports show them: the latest at each task.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::Analysis;
use crate::error::Result;
use crate::practical::{Marks, Task, Tasks};
use crate::store::Grade;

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

    /// Only the tasks at which any of these learners was marked.
    pub fn task_counts(&self, learners: &[&Marks]) -> Result<Vec<TaskCount>> {
        let mut counts = Vec::new();
        for task in Tasks::read(self.db)?.0 {
            let mut count = TaskCount {
                task,
                learners: [0; 3],
            };
            for marks in learners {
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
