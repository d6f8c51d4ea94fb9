//! Which of a learner's sittings are compared, and which class answers for them.

use super::Analysis;
use super::test_sittings::{TestSitting, test_sittings};
use crate::error::Result;
use crate::store::{ClassRowId, Learner};

pub(crate) struct TestHistory {
    /// Oldest first.
    pub sittings: Vec<TestSitting>,
    class_today: ClassRowId,
}

/// The places in a history of the sittings that are reported.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Compared {
    pub first: usize,
    pub last: Option<usize>,
    /// How many finished sittings are of another kind.
    pub unlike: usize,
}

impl TestHistory {
    pub fn read(analysis: &Analysis<'_>, learner: &Learner) -> Result<TestHistory> {
        Ok(TestHistory {
            sittings: test_sittings(analysis, learner)?,
            class_today: learner.class.row,
        })
    }

    pub fn read_each(
        analysis: &Analysis<'_>,
        named: &[(Learner, String)],
    ) -> Result<Vec<TestHistory>> {
        named
            .iter()
            .map(|(learner, _)| TestHistory::read(analysis, learner))
            .collect()
    }

    fn finished_in(&self, class: ClassRowId) -> usize {
        self.sittings
            .iter()
            .filter(|one| one.is_finished && one.class == class)
            .count()
    }

    /// A class answers for the tests that were sat in it. Whoever changed class between two tests
    /// brings the first along, but a gain that another class can report stays with that class.
    fn counts_for(&self, class: ClassRowId, sitting: &TestSitting) -> bool {
        let is_brought_along = class == self.class_today
            && self.finished_in(class) < 2
            && self.finished_in(sitting.class) < 2;
        sitting.class == class || is_brought_along
    }

    /// That of today, or until they have finished a test there, that of their latest one.
    pub fn own_class(&self) -> ClassRowId {
        let latest = self.sittings.iter().rfind(|sitting| sitting.is_finished);
        match latest {
            Some(latest) if self.compared(self.class_today).is_none() => latest.class,
            _ => self.class_today,
        }
    }

    pub fn unfinished(&self, class: ClassRowId) -> usize {
        let unfinished = self.sittings.iter().filter(|one| !one.is_finished);
        unfinished.filter(|one| self.counts_for(class, one)).count()
    }

    pub fn compared(&self, class: ClassRowId) -> Option<Compared> {
        let mut finished: Vec<(usize, &TestSitting)> = self.sittings.iter().enumerate().collect();
        finished.retain(|(_, one)| one.is_finished && self.counts_for(class, one));
        let kind = finished.iter().map(|(_, one)| one.kind).max()?;
        let alike: Vec<usize> = finished
            .iter()
            .filter(|(_, one)| one.kind == kind)
            .map(|&(place, _)| place)
            .collect();
        let (&first, later) = alike.split_first()?;
        Some(Compared {
            first,
            last: later.last().copied(),
            unlike: finished.len() - alike.len(),
        })
    }
}
