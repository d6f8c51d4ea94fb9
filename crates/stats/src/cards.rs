//! Facility and discrimination, as Moodle defines them.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

/// Fewer first answers than this flag nothing.
const FLAG_FROM: u32 = 20;
const TOO_EASY: f64 = 0.95;
const TOO_HARD: f64 = 0.25;

/// One learner's first answer to one card.
#[derive(Debug, Clone, Copy)]
pub struct Mark {
    pub card: i64,
    pub earned: f64,
    pub possible: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CardFlag {
    TooEasy,
    TooHard,
    CheckKey,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CardStatistic {
    pub answers: u32,
    pub facility: f64,
    /// Empty where the answers, or the learners' other results, do not vary.
    pub discrimination: Option<f64>,
    pub flag: Option<CardFlag>,
}

#[derive(Default)]
struct Sums {
    answers: u32,
    earned: f64,
    /// The mark and the share on the other cards, for learners who have other cards.
    pairs: Vec<(f64, f64)>,
}

pub fn card_statistics(learners: &[Vec<Mark>]) -> BTreeMap<i64, CardStatistic> {
    let mut cards: BTreeMap<i64, Sums> = BTreeMap::new();
    for marks in learners {
        let (earned, possible) = marks.iter().fold((0.0, 0.0), |sum, mark| {
            (sum.0 + mark.earned, sum.1 + mark.possible)
        });
        for mark in marks {
            let sums = cards.entry(mark.card).or_default();
            sums.answers += 1;
            sums.earned += mark.earned / mark.possible;
            if marks.len() > 1 {
                sums.pairs.push((
                    mark.earned,
                    (earned - mark.earned) / (possible - mark.possible),
                ));
            }
        }
    }
    cards
        .into_iter()
        .map(|(card, sums)| (card, summarise(&sums)))
        .collect()
}

fn summarise(sums: &Sums) -> CardStatistic {
    let facility = sums.earned / f64::from(sums.answers);
    let discrimination = correlation(&sums.pairs);
    // In standard errors. Where most miss the card, less is needed to suspect its key.
    let against_ability = discrimination.map_or(0.0, |r| -r * (sums.pairs.len() as f64).sqrt());
    let flag = match facility {
        _ if sums.answers < FLAG_FROM => None,
        _ if against_ability >= if facility < 0.5 { 1.645 } else { 2.58 } => {
            Some(CardFlag::CheckKey)
        }
        _ if facility >= TOO_EASY => Some(CardFlag::TooEasy),
        _ if facility <= TOO_HARD => Some(CardFlag::TooHard),
        _ => None,
    };
    CardStatistic {
        answers: sums.answers,
        facility,
        discrimination,
        flag,
    }
}

fn correlation(pairs: &[(f64, f64)]) -> Option<f64> {
    let mean =
        |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    let (x, y) = (mean(&|pair| pair.0), mean(&|pair| pair.1));
    let spreads =
        mean(&|pair| (pair.0 - x).powi(2)).sqrt() * mean(&|pair| (pair.1 - y).powi(2)).sqrt();
    (spreads > 1e-9).then(|| mean(&|pair| (pair.0 - x) * (pair.1 - y)) / spreads)
}
