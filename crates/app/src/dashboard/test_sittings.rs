//! One learner's sittings of a test, and which of them can be compared.

use std::collections::HashSet;

use chrono::NaiveDate;
use cyclovet_stats::Attempt;

use super::{Analysis, Tally};
use crate::changes::{Sitting, sittings};
use crate::clock::day_of;
use crate::error::Result;
use crate::mode::Mode;
use crate::rounds::TestForm;
use crate::store::{Class, ClassRowId, Facts, Learner, VersionRowId};

/// Sittings of two kinds are never compared. Of those at hand, the greatest is reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TestKind {
    /// Most of its cards have been rewritten since, as the first release's easier test was.
    Earlier,
    /// Imported, and neither of the forms.
    Other,
    /// One of today's two forms.
    Current,
}

#[derive(Debug, Clone)]
pub(crate) struct TestSitting {
    pub day: NaiveDate,
    pub kind: TestKind,
    /// None unless it is current.
    pub form: Option<TestForm>,
    pub class: ClassRowId,
    /// Out of the paper's cards: one that was left blank is not right.
    pub topics: [Tally; 3],
    pub answered: usize,
    pub is_finished: bool,
    pub attempts: Vec<Attempt>,
}

impl TestSitting {
    pub fn total(&self) -> Tally {
        self.topics.into_iter().fold(Tally::default(), Tally::plus)
    }

    pub fn blank(&self) -> usize {
        self.total().answers - self.answered
    }
}

/// The form that nearly all these cards belong to.
fn form_of(cards: &[&Facts]) -> Option<TestForm> {
    [TestForm::A, TestForm::B].into_iter().find(|&form| {
        let is_its_card = |facts: &&&Facts| TestForm::of_deck(facts.deck.as_ref()) == Some(form);
        cards.iter().filter(is_its_card).count() * 5 > cards.len() * 4
    })
}

/// Imported results, and tests that format 1 had finished, have no paper on record. Their form's
/// cards stand in for it.
fn paper_of(
    analysis: &Analysis<'_>,
    sitting: &Sitting,
    form: Option<TestForm>,
) -> Result<Vec<VersionRowId>> {
    let db = analysis.db;
    if let Some(round) = &sitting.answers[0].round {
        let paper = db.paper(&db.round(round)?)?;
        if !paper.is_empty() {
            return Ok(paper);
        }
    }
    let Some(form) = form else {
        return Ok(Vec::new());
    };
    Ok(db
        .cards_in_use(&form.deck())?
        .iter()
        .map(|card| card.row)
        .collect())
}

/// `longest` stands in for the length of a paper that is not known.
fn scored(analysis: &Analysis<'_>, sitting: &Sitting, longest: usize) -> Result<TestSitting> {
    let catalog = &analysis.catalog;
    let mut results: Vec<(&Facts, bool)> = Vec::new();
    for answer in sitting.counted() {
        results.extend(
            catalog
                .get(&answer.version)
                .map(|facts| (facts, answer.correct)),
        );
    }
    let answered: Vec<&Facts> = results.iter().map(|&(facts, _)| facts).collect();
    let form = form_of(&answered);
    let outdated = answered
        .iter()
        .filter(|facts| facts.wording.is_outdated)
        .count();
    let kind = match form {
        _ if outdated * 2 > answered.len() => TestKind::Earlier,
        Some(_) => TestKind::Current,
        None => TestKind::Other,
    };

    let paper = paper_of(analysis, sitting, form)?;
    let cards: HashSet<_> = answered.iter().map(|facts| facts.card).collect();
    let on_paper = paper.iter().filter_map(|version| catalog.get(version));
    let blank = on_paper.filter(|facts| !cards.contains(&facts.card));
    results.extend(blank.map(|facts| (facts, false)));

    let first = &sitting.answers[0];
    let mut topics = [Tally::default(); 3];
    let mut attempts = Vec::new();
    for (facts, correct) in results {
        topics[facts.topic.index()].add(correct);
        attempts.push(Attempt {
            learner: first.learner.0,
            card: facts.wording.id,
            correct,
        });
    }
    let length = if paper.is_empty() {
        longest
    } else {
        paper.len()
    };
    Ok(TestSitting {
        day: day_of(first.at),
        kind,
        form: form.filter(|_| kind == TestKind::Current),
        class: first.class,
        topics,
        answered: answered.len(),
        is_finished: !answered.is_empty() && sitting.is_finished(length),
        attempts,
    })
}

/// A learner's sittings in the filter's period, oldest first.
pub(crate) struct TestHistory(pub Vec<TestSitting>);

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
        if !analysis.db.has_sat_test(learner.row)? {
            return Ok(TestHistory(Vec::new()));
        }
        let mut tests = sittings(analysis.db, learner)?;
        tests.retain(|sitting| sitting.kind() == Mode::Test);
        let longest = tests.iter().map(|sitting| sitting.counted().count()).max();
        tests.retain(|sitting| analysis.scope.holds(Mode::Test, sitting.answers[0].at));
        let score = |sitting| scored(analysis, sitting, longest.unwrap_or(0));
        Ok(TestHistory(tests.iter().map(score).collect::<Result<_>>()?))
    }

    /// A class answers for the tests that were sat in it. Whoever has moved into it brings their
    /// others along, until they have finished two there.
    fn counts_for(&self, class: &Class, learner: &Learner) -> impl Fn(&TestSitting) -> bool {
        let is_own = |sitting: &&TestSitting| sitting.is_finished && sitting.class == class.row;
        let brings_others =
            learner.class.row == class.row && self.0.iter().filter(is_own).count() < 2;
        move |sitting| brings_others || sitting.class == class.row
    }

    pub fn unfinished(&self, class: &Class, learner: &Learner) -> usize {
        let counts = self.counts_for(class, learner);
        self.0
            .iter()
            .filter(|one| !one.is_finished && counts(one))
            .count()
    }

    pub fn compared(&self, class: &Class, learner: &Learner) -> Option<Compared> {
        let counts = self.counts_for(class, learner);
        let mut places: Vec<usize> = (0..self.0.len()).collect();
        places.retain(|&place| self.0[place].is_finished && counts(&self.0[place]));
        let finished = places.len();
        let kind = places.iter().map(|&place| self.0[place].kind).max()?;
        places.retain(|&place| self.0[place].kind == kind);
        let (&first, later) = places.split_first()?;
        Some(Compared {
            first,
            last: later.last().copied(),
            unlike: finished - places.len(),
        })
    }
}
