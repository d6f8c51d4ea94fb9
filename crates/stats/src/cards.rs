//! Facility and discrimination, as Moodle defines them.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

/// Fewer first answers than this flag nothing.
const FLAG_FROM: u32 = 20;
const TOO_EASY: f64 = 0.95;
const TOO_HARD: f64 = 0.25;
const SEPARATES_WELL: f64 = 0.2;
const SEPARATES_BACKWARDS: f64 = -0.1;
/// A key is suspect when discrimination is this many standard errors below zero.
const SUSPECT_KEY: f64 = 2.58;
/// Where most miss the card, less is needed to suspect its key.
const SUSPECT_KEY_IF_MOST_MISS: f64 = 1.645;
/// A product of spreads up to this is rounding error.
const NO_SPREAD: f64 = 1e-9;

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

/// How a card tells the learners who do well on other cards from those who do not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Separation {
    Well,
    Little,
    Backwards,
}

impl Separation {
    pub fn of(discrimination: f64) -> Separation {
        if discrimination >= SEPARATES_WELL {
            Separation::Well
        } else if discrimination > SEPARATES_BACKWARDS {
            Separation::Little
        } else {
            Separation::Backwards
        }
    }
}

/// One learner's result on a card, beside their result on all others.
struct Pair {
    earned: f64,
    share_elsewhere: f64,
}

#[derive(Default)]
struct Sums {
    answers: u32,
    earned: f64,
    /// Only of learners who have other cards.
    pairs: Vec<Pair>,
}

pub fn card_statistics(learners: &[Vec<Mark>]) -> BTreeMap<i64, CardStatistic> {
    let mut cards: BTreeMap<i64, Sums> = BTreeMap::new();
    for marks in learners {
        let earned: f64 = marks.iter().map(|mark| mark.earned).sum();
        let possible: f64 = marks.iter().map(|mark| mark.possible).sum();
        for mark in marks {
            let sums = cards.entry(mark.card).or_default();
            sums.answers += 1;
            sums.earned += mark.earned / mark.possible;
            if marks.len() > 1 {
                sums.pairs.push(Pair {
                    earned: mark.earned,
                    share_elsewhere: (earned - mark.earned) / (possible - mark.possible),
                });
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
    let errors_below_zero = discrimination.map_or(0.0, |r| -r * (sums.pairs.len() as f64).sqrt());
    CardStatistic {
        answers: sums.answers,
        facility,
        discrimination,
        flag: flag(sums.answers, facility, errors_below_zero),
    }
}

fn flag(answers: u32, facility: f64, errors_below_zero: f64) -> Option<CardFlag> {
    if answers < FLAG_FROM {
        return None;
    }
    let most_miss = facility < 0.5;
    let suspect_from = if most_miss {
        SUSPECT_KEY_IF_MOST_MISS
    } else {
        SUSPECT_KEY
    };
    if errors_below_zero >= suspect_from {
        Some(CardFlag::CheckKey)
    } else if facility >= TOO_EASY {
        Some(CardFlag::TooEasy)
    } else if facility <= TOO_HARD {
        Some(CardFlag::TooHard)
    } else {
        None
    }
}

fn correlation(pairs: &[Pair]) -> Option<f64> {
    let here = centred(pairs.iter().map(|pair| pair.earned).collect());
    let elsewhere = centred(pairs.iter().map(|pair| pair.share_elsewhere).collect());
    let spreads = mean_product(&here, &here).sqrt() * mean_product(&elsewhere, &elsewhere).sqrt();
    if spreads > NO_SPREAD {
        Some(mean_product(&here, &elsewhere) / spreads)
    } else {
        None
    }
}

fn centred(values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.into_iter().map(|value| value - mean).collect()
}

fn mean_product(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / a.len() as f64
}
