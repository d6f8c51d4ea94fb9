//! All that the end-of-term pack says of one class.

use super::attendance::Attendance;
use super::hands_on::TaskCount;
use super::test_scores::{OwnTests, SatTests};
use super::{Analysis, TestHistory, Tests};
use crate::error::Result;
use crate::practical::Marks;
use crate::store::{Class, Learner};

pub(crate) struct TermLearner {
    pub learner: Learner,
    pub name: String,
    /// Those that count for the class.
    pub tests: Option<OwnTests>,
    /// Their own, which may be of another kind than the class's.
    pub own_tests: Option<Tests>,
    pub marks: Marks,
}

pub(crate) struct Term {
    pub class: Class,
    /// Its learners of today, archived ones too, and those who sat a test or were marked in it.
    pub learners: Vec<TermLearner>,
    pub attendance: Attendance,
    pub tests: Option<Tests>,
    pub tasks: Vec<TaskCount>,
}

impl Term {
    pub fn read(analysis: &Analysis<'_>) -> Result<Term> {
        let class = analysis.chosen_class()?.clone();
        let everybody = analysis.everybody_of(&class)?;
        let histories = TestHistory::read_each(analysis, &everybody)?;
        let sat = SatTests::new(&histories, class.row);
        let tests = sat.of_class(analysis.words);
        let attendance = Attendance::read(analysis.db, &class, &analysis.scope)?;

        let mut learners = Vec::new();
        let results = histories.iter().zip(sat.learners);
        for ((learner, name), (history, tests)) in everybody.into_iter().zip(results) {
            let is_in_class = learner.class.row == class.row;
            let marks = analysis.marks_for_class(&learner, &class, &attendance)?;
            if is_in_class || tests.is_some() || !marks.0.is_empty() {
                let own_tests = SatTests::new([history], class.row).summed(analysis.words);
                learners.push(TermLearner {
                    learner,
                    name,
                    tests,
                    own_tests,
                    marks,
                });
            }
        }
        Ok(Term {
            tasks: analysis.task_counts(&attendance)?,
            attendance,
            class,
            learners,
            tests,
        })
    }

    /// How many count in the attendance, and are not among its learners.
    pub fn others_in_attendance(&self) -> usize {
        let mut others = self.attendance.learners();
        for one in &self.learners {
            others.remove(&one.learner.row);
        }
        others.len()
    }
}
