//! One learner's sittings of a test, each with its score.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;
use cyclovet_stats::Attempt;

use super::{Analysis, Tally};
use crate::changes::{Sitting, sittings};
use crate::clock::day_of;
use crate::error::Result;
use crate::mode::Mode;
use crate::rounds::TestForm;
use crate::store::{CardRowId, ClassRowId, Facts, Learner, VersionRowId};

/// Fewer of its cards are part of some other paper.
const MOST_OF_A_FORM: usize = 20;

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
    cards: BTreeSet<CardRowId>,
}

impl TestSitting {
    pub fn total(&self) -> Tally {
        self.topics.into_iter().sum()
    }

    /// Only the two forms were made to be equally hard.
    pub fn measures_like(&self, other: &TestSitting) -> bool {
        (self.form.is_some() && other.form.is_some()) || self.has_cards_of(other)
    }

    pub fn has_cards_of(&self, other: &TestSitting) -> bool {
        self.cards == other.cards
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
    let mut cards = BTreeSet::new();
    for answer in sitting.counted() {
        // An earlier format may have counted a card twice.
        if let Some(facts) = catalog.get(&answer.version)
            && cards.insert(facts.card)
        {
            results.push((facts, answer.correct));
        }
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
    let on_paper = paper.iter().filter_map(|version| catalog.get(version));
    let blank = on_paper.filter(|facts| cards.insert(facts.card));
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
        cards,
    })
}

/// Imported results are kept by the day, which may hold two tests. Each form, and each time that a
/// card comes round again, begins another.
fn told_apart(analysis: &Analysis<'_>, sitting: Sitting) -> Vec<Sitting> {
    if sitting.answers[0].round.is_some() {
        return vec![sitting];
    }
    let form_of_card = |version| TestForm::of_deck(analysis.catalog.get(&version)?.deck.as_ref());
    let forms: Vec<_> = sitting
        .answers
        .iter()
        .map(|answer| form_of_card(answer.version))
        .collect();
    let was_sat = |form: &TestForm| {
        forms.iter().flatten().filter(|&one| one == form).count() >= MOST_OF_A_FORM
    };
    let mut times: HashMap<CardRowId, usize> = HashMap::new();
    let mut parts: Vec<((Option<TestForm>, usize), Sitting)> = Vec::new();
    for answer in sitting.answers {
        let Some(facts) = analysis.catalog.get(&answer.version) else {
            continue;
        };
        let time = times.entry(facts.card).or_default();
        *time += 1;
        let paper = (form_of_card(answer.version).filter(was_sat), *time);
        match parts.iter_mut().find(|(other, _)| *other == paper) {
            Some((_, part)) => part.answers.push(answer),
            None => {
                let name = sitting.name.clone();
                parts.push((
                    paper,
                    Sitting {
                        name,
                        answers: vec![answer],
                    },
                ));
            }
        }
    }
    parts.into_iter().map(|(_, part)| part).collect()
}

/// With no paper on record, a test is as long as the longest that has most of its cards.
fn likely_length(sitting: &Sitting, all: &[Sitting]) -> usize {
    let versions: HashSet<VersionRowId> = sitting.counted().map(|answer| answer.version).collect();
    let is_that_test = |other: &&Sitting| {
        let shared = other
            .counted()
            .filter(|answer| versions.contains(&answer.version));
        shared.count() * 2 > versions.len()
    };
    all.iter()
        .filter(is_that_test)
        .map(|other| other.counted().count())
        .max()
        .unwrap_or(0)
}

/// Oldest first, and only those in the filter's period.
pub(super) fn test_sittings(
    analysis: &Analysis<'_>,
    learner: &Learner,
) -> Result<Vec<TestSitting>> {
    if !analysis.db.has_sat_test(learner.row)? {
        return Ok(Vec::new());
    }
    let mut tests = Vec::new();
    for sitting in sittings(analysis.db, learner)? {
        if sitting.kind() == Mode::Test {
            tests.extend(told_apart(analysis, sitting));
        }
    }
    let mut scores = Vec::new();
    for sitting in &tests {
        if analysis.scope.holds(Mode::Test, sitting.answers[0].at) {
            scores.push(scored(analysis, sitting, likely_length(sitting, &tests))?);
        }
    }
    Ok(scores)
}
