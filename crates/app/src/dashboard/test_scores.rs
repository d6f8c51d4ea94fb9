//! The first test beside the last. Every figure for gain that a page or a report gives comes from here.

use chrono::NaiveDate;
use cyclovet_game::Topic;
use cyclovet_stats::{FEWEST_FOR_GAIN, Gain, test_gain};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::test_history::TestHistory;
use super::test_sittings::{TestKind, TestSitting};
use super::{Analysis, Tally};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::store::{Class, ClassRowId, Learner};

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct TestScore {
    /// Of a class, the day on which most sat it.
    pub day: NaiveDate,
    pub topics: [Tally; 3],
    pub total: Tally,
}

/// In whole points, so that what is printed adds up.
#[derive(Debug, Clone, Copy)]
pub(crate) struct GainInPoints {
    pub first: i64,
    pub last: i64,
    pub low: i64,
    pub high: i64,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Tests {
    pub first: TestScore,
    /// None after only one test.
    pub latest: Option<TestScore>,
    /// The class's gain in a sentence. None for one learner, and before there are two tests.
    pub summary: Option<String>,
    /// What is left out, and what else bears on the comparison.
    pub notes: Vec<String>,
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) gain: Option<GainInPoints>,
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) kind: TestKind,
    /// How many the scores are of.
    #[serde(skip)]
    pub learners: usize,
}

/// One learner's sittings that are reported.
pub(crate) struct OwnTests {
    pub first: TestSitting,
    pub last: Option<TestSitting>,
}

/// Those of a class, or of one learner.
#[derive(Default)]
pub(crate) struct SatTests {
    /// In the order in which the learners were given.
    pub learners: Vec<Option<OwnTests>>,
    unfinished: usize,
    unlike: usize,
}

impl SatTests {
    pub fn new<'h>(
        histories: impl IntoIterator<Item = &'h TestHistory>,
        class: ClassRowId,
    ) -> SatTests {
        let mut sat = SatTests::default();
        for history in histories {
            sat.add(history, class);
        }
        let kind = sat.kind_to_report();
        for learner in &mut sat.learners {
            if let Some(unlike) = learner.take_if(|own| Some(own.first.kind) != kind) {
                sat.unlike += 1 + usize::from(unlike.last.is_some());
            }
        }
        sat
    }

    fn add(&mut self, history: &TestHistory, class: ClassRowId) {
        let compared = history.compared(class);
        self.unfinished += history.unfinished(class);
        self.unlike += compared.map_or(0, |compared| compared.unlike);
        self.learners.push(compared.map(|compared| OwnTests {
            first: history.sittings[compared.first].clone(),
            last: compared.last.map(|last| history.sittings[last].clone()),
        }));
    }

    /// The one that most learners sat twice, if they are enough for a gain. Else the greatest.
    fn kind_to_report(&self) -> Option<TestKind> {
        let sat = || self.learners.iter().flatten();
        let pairs = |kind| {
            sat()
                .filter(|own| own.first.kind == kind && own.last.is_some())
                .count()
        };
        let rank = |&kind: &TestKind| {
            (
                Some(pairs(kind)).filter(|&pairs| pairs >= FEWEST_FOR_GAIN),
                kind,
            )
        };
        sat().map(|own| own.first.kind).max_by_key(rank)
    }

    /// Once anybody has taken two tests, only those who have are counted, so that like is compared
    /// with like.
    pub fn summed(&self, words: Words) -> Option<Tests> {
        let mut counted: Vec<&OwnTests> = self.learners.iter().flatten().collect();
        if counted.iter().any(|own| own.last.is_some()) {
            counted.retain(|own| own.last.is_some());
        }
        let firsts: Vec<&TestSitting> = counted.iter().map(|own| &own.first).collect();
        let lasts: Vec<&TestSitting> = counted.iter().flat_map(|own| &own.last).collect();
        let pairs = firsts.iter().zip(&lasts);
        let is_measurable = pairs.clone().all(|(first, last)| first.measures_like(last));
        let papers: Vec<_> = pairs
            .map(|(one, two)| [&one.attempts[..], &two.attempts])
            .collect();
        let first = TestScore::sum(&firsts)?;
        let latest = TestScore::sum(&lasts);
        let gain = test_gain(&papers).filter(|_| is_measurable).zip(latest);
        let gain = gain.map(|(gain, latest)| GainInPoints::of(gain, first, latest));
        Some(Tests {
            first,
            latest,
            summary: None,
            notes: self.notes(&firsts, &lasts, words),
            gain,
            kind: firsts[0].kind,
            learners: counted.len(),
        })
    }

    fn notes(&self, firsts: &[&TestSitting], lasts: &[&TestSitting], words: Words) -> Vec<String> {
        let blank = |sittings: &[&TestSitting]| sittings.iter().map(|one| one.blank()).sum();
        let repeats = |(first, last): &(&&TestSitting, &&TestSitting)| first.has_cards_of(last);
        let counts = [
            (Message::TestsUnfinished, self.unfinished),
            (Message::TestsUnlike, self.unlike),
            (
                Message::TestsSameForm,
                firsts.iter().zip(lasts).filter(repeats).count(),
            ),
            (Message::TestsBlankFirst, blank(firsts)),
            (Message::TestsBlankLast, blank(lasts)),
        ];
        let noted = counts.into_iter().filter(|&(_, count)| count > 0);
        noted
            .map(|(note, count)| words.with(note, &json!({ "count": count })))
            .collect()
    }

    /// With the gain in words.
    pub fn of_class(&self, words: Words) -> Option<Tests> {
        let mut tests = self.summed(words)?;
        if tests.latest.is_some() {
            tests.summary = Some(match tests.gain {
                Some(gain) => gain.worded(tests.learners, words),
                None if tests.learners >= FEWEST_FOR_GAIN => words.get(Message::GainOtherCards),
                None => words.with(Message::GainTooFew, &json!({ "least": FEWEST_FOR_GAIN })),
            });
        }
        Some(tests)
    }
}

impl TestScore {
    fn sum(sittings: &[&TestSitting]) -> Option<TestScore> {
        let mut days: Vec<NaiveDate> = sittings.iter().map(|sitting| sitting.day).collect();
        days.sort();
        let fullest_day = days
            .chunk_by(PartialEq::eq)
            .rev()
            .max_by_key(|same| same.len())?;
        let topics = Topic::ALL.map(|topic| {
            let tallies = sittings.iter().map(|sitting| sitting.topics[topic.index()]);
            tallies.sum()
        });
        Some(TestScore {
            day: fullest_day[0],
            topics,
            total: topics.into_iter().sum(),
        })
    }
}

/// With a true minus sign.
pub(crate) fn signed(points: i64) -> String {
    match points {
        0 => "0".to_owned(),
        _ => format!("{points:+}").replace('-', "−"),
    }
}

impl GainInPoints {
    fn of(gain: Gain, first: TestScore, last: TestScore) -> GainInPoints {
        GainInPoints {
            first: first.total.share().map_or(0, percent),
            last: last.total.share().map_or(0, percent),
            low: percent(gain.low),
            high: percent(gain.high),
        }
    }

    pub fn points(self) -> i64 {
        self.last - self.first
    }

    fn worded(self, learners: usize, words: Words) -> String {
        let message = match self {
            GainInPoints { low: 1.., .. } => Message::GainClear,
            GainInPoints { high: ..0, .. } => Message::GainFall,
            _ => Message::GainUnclear,
        };
        let fields = json!({
            "learners": learners,
            "first": self.first,
            "last": self.last,
            "points": signed(self.points()),
            "low": signed(self.low),
            "high": signed(self.high),
        });
        words.with(message, &fields)
    }
}

impl Tests {
    pub(super) fn of_learner(analysis: &Analysis<'_>, learner: &Learner) -> Result<Option<Tests>> {
        let history = TestHistory::read(analysis, learner)?;
        Ok(SatTests::new([&history], history.own_class()).summed(analysis.words))
    }

    /// Those who have left count too, so that the class's figure is the same wherever it stands.
    pub(super) fn of_class(analysis: &Analysis<'_>, class: &Class) -> Result<Option<Tests>> {
        let histories = TestHistory::read_each(analysis, &analysis.everybody_of(class)?)?;
        Ok(SatTests::new(&histories, class.row).of_class(analysis.words))
    }
}
