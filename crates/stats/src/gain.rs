//! Whether a class has gained: between two tests, and on new cards since something was taught.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

/// How far cards differ in their share of right answers, as a standard deviation. It is assumed.
const CARD_SPREAD: f64 = 0.15;
const LEARNER_SPREAD: f64 = 0.15;
/// A few learners may gain alike by chance, which is no ground for a narrow range.
const LEAST_GAIN_SPREAD: f64 = 0.08;
/// Of a 95% range.
const UPPER_QUANTILE: f64 = 0.975;
const STANDARD_ERRORS: f64 = 1.96;
/// With fewer, a class's figure tells each learner's own.
pub const FEWEST_FOR_GAIN: usize = 3;

/// What was picked for being the worst reads about this many standard errors too low.
const BAD_LUCK: f64 = 1.5;
/// On each side of the teaching.
const FEWEST_ANSWERS: usize = 15;
const FEWEST_CARDS: usize = 3;

/// One learner's result on one card.
#[derive(Debug, Clone, Copy)]
pub struct Attempt {
    pub learner: i64,
    pub card: i64,
    pub correct: bool,
}

/// The 95% range of the gain in the share right.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gain {
    pub low: f64,
    pub high: f64,
}

fn share(attempts: &[Attempt]) -> f64 {
    let right = attempts.iter().filter(|attempt| attempt.correct).count();
    right as f64 / attempts.len() as f64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// 0 where both sides have the same cards, or learners, in the same shares. It rises as they differ,
/// and as each side rests on fewer.
fn mismatch(one: &[Attempt], other: &[Attempt], key: fn(&Attempt) -> i64) -> f64 {
    let mut weights: BTreeMap<i64, f64> = BTreeMap::new();
    for attempt in one {
        *weights.entry(key(attempt)).or_default() += 1.0 / one.len() as f64;
    }
    for attempt in other {
        *weights.entry(key(attempt)).or_default() -= 1.0 / other.len() as f64;
    }
    weights.values().map(|weight| weight * weight).sum()
}

fn variance_from_cards(one: &[Attempt], other: &[Attempt]) -> f64 {
    CARD_SPREAD.powi(2) * mismatch(one, other, |attempt| attempt.card)
}

/// Two right answers and two wrong ones are imagined, so that a perfect score is not certain.
fn variance_from_luck(attempts: &[Attempt]) -> f64 {
    let answers = attempts.len() as f64;
    let share = (share(attempts) * answers + 2.0) / (answers + 4.0);
    share * (1.0 - share) / answers
}

/// Each pair is one learner's first test and last, and none is empty. The range allows for one
/// paper being harder than the other.
pub fn test_gain(pairs: &[[&[Attempt]; 2]]) -> Option<Gain> {
    if pairs.len() < FEWEST_FOR_GAIN {
        return None;
    }
    let first: Vec<f64> = pairs.iter().map(|[first, _]| share(first)).collect();
    let last: Vec<f64> = pairs.iter().map(|[_, last]| share(last)).collect();
    let gain = mean(&last) - mean(&first);

    let learners = pairs.len() as f64;
    let deviations = first.iter().zip(&last).map(|(one, two)| two - one - gain);
    let variance = deviations.map(|value| value * value).sum::<f64>() / (learners - 1.0);
    let spread = variance.sqrt().max(LEAST_GAIN_SPREAD);
    let students_t = StudentsT::new(0.0, 1.0, learners - 1.0).ok()?;
    let from_learners = students_t.inverse_cdf(UPPER_QUANTILE) * spread / learners.sqrt();

    let [firsts, lasts] = [0, 1].map(|side| {
        let papers = pairs.iter().flat_map(|pair| pair[side]);
        papers.copied().collect::<Vec<Attempt>>()
    });
    let from_cards = STANDARD_ERRORS * variance_from_cards(&firsts, &lasts).sqrt();
    let margin = from_learners.hypot(from_cards);
    Some(Gain {
        low: (gain - margin).max(-1.0),
        high: (gain + margin).min(1.0),
    })
}

/// What new cards say since a skill was taught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// Too little was asked before the teaching, and that cannot be made up for.
    NoStart,
    TooEarly,
    NoRise,
    /// It rose, but no more than chance could have raised it.
    Unclear,
    Clear,
}

fn is_enough(attempts: &[Attempt]) -> bool {
    let mut cards: Vec<i64> = attempts.iter().map(|attempt| attempt.card).collect();
    cards.sort_unstable();
    cards.dedup();
    attempts.len() >= FEWEST_ANSWERS && cards.len() >= FEWEST_CARDS
}

/// `usual` is the class's share right on everything else before the teaching, if that is known.
pub fn progress(before: &[Attempt], after: &[Attempt], usual: Option<f64>) -> Progress {
    if !is_enough(before) {
        return Progress::NoStart;
    }
    if !is_enough(after) {
        return Progress::TooEarly;
    }
    let start = share(before);
    if share(after) <= start {
        return Progress::NoRise;
    }
    // A skill is taught because it looked bad, and part of that was luck, which will not recur.
    let start_error = (variance_from_luck(before) + variance_from_cards(before, &[])).sqrt();
    let room = (usual.unwrap_or(1.0) - start).max(0.0);
    let fair_start = start + room.min(BAD_LUCK * start_error);

    let variance = variance_from_luck(before)
        + variance_from_luck(after)
        + variance_from_cards(before, after)
        + LEARNER_SPREAD.powi(2) * mismatch(before, after, |attempt| attempt.learner);
    if share(after) - fair_start > STANDARD_ERRORS * variance.sqrt() {
        Progress::Clear
    } else {
        Progress::Unclear
    }
}
