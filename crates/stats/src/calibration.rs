//! What is learnt from the whole centre, by expectation and maximisation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::{self, Curve, POINTS};
use crate::{Evidence, Model, TOPICS};

const ROUNDS: usize = 20;
/// The starting values weigh as much as this many learners, or cards.
const STARTING_WEIGHT: f64 = 10.0;
const STARTING_CARD_SPREAD: f64 = 0.5;
/// Floors, so that a very even centre cannot hide the one learner or topic that differs.
const LEAST_GENERAL_SPREAD: f64 = 0.55;
const LEAST_TOPIC_SPREAD: f64 = 0.8;

/// Series B is 0.9 logits harder, and a deck of 25 A and 10 B cards averages zero.
pub(crate) fn series_difficulty(hard: bool) -> f64 {
    if hard { 0.64 } else { -0.26 }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub(crate) difficulties: BTreeMap<i64, f64>,
    pub(crate) topic_means: [f64; TOPICS],
    pub(crate) general_spread: f64,
    pub(crate) topic_spread: f64,
    card_spread: f64,
}

impl Default for Calibration {
    fn default() -> Calibration {
        Calibration {
            difficulties: BTreeMap::new(),
            topic_means: [0.7; TOPICS],
            general_spread: 0.85,
            topic_spread: 0.85,
            card_spread: STARTING_CARD_SPREAD,
        }
    }
}

/// The answers to one card, spread over the abilities of those who gave them.
struct CardTotals {
    hard: bool,
    right: f64,
    asked: Curve,
}

impl Calibration {
    pub fn learn(learners: &[Evidence]) -> Calibration {
        (0..ROUNDS).fold(Calibration::default(), |calibration, _| {
            calibration.improve(learners)
        })
    }

    fn improve(&self, learners: &[Evidence]) -> Calibration {
        let model = Model::new(self, &[]);
        let mut cards = BTreeMap::new();
        let (mut general, mut topics) = ([0.0; POINTS], [[0.0; POINTS]; TOPICS]);
        for evidence in learners {
            let belief = model.belief(evidence);
            grid::add_scaled(&mut general, 1.0, &belief.general);
            for (topic, seen) in evidence.0.iter().enumerate() {
                grid::add_scaled(&mut topics[topic], 1.0, &belief.topics[topic]);
                for seen in seen {
                    let empty = || CardTotals {
                        hard: seen.card.hard,
                        right: 0.0,
                        asked: [0.0; POINTS],
                    };
                    let totals = cards.entry(seen.card.id).or_insert_with(empty);
                    totals.right += seen.weight * seen.share_right;
                    grid::add_scaled(&mut totals.asked, seen.weight, &belief.topics[topic]);
                }
            }
        }

        let start = Calibration::default();
        let pooled = |sum: f64, starting: f64| {
            (sum + STARTING_WEIGHT * starting) / (learners.len() as f64 + STARTING_WEIGHT)
        };
        let squares = |belief: &Curve, mean: f64| {
            grid::dot(belief, &grid::curve(|ability| (ability - mean).powi(2)))
        };
        let topic_means: [f64; TOPICS] = std::array::from_fn(|t| {
            pooled(
                grid::dot(&topics[t], &grid::curve(|a| a)),
                start.topic_means[t],
            )
        });
        let whole_squares = (0..TOPICS)
            .map(|t| squares(&topics[t], topic_means[t]))
            .sum::<f64>()
            / TOPICS as f64;
        let general_squares = squares(&general, 0.0);
        let topic_variance = pooled(whole_squares - general_squares, start.topic_spread.powi(2));
        let (difficulties, card_spread) = self.fit_cards(&cards);
        Calibration {
            difficulties,
            topic_means,
            general_spread: pooled(general_squares, start.general_spread.powi(2))
                .sqrt()
                .max(LEAST_GENERAL_SPREAD),
            topic_spread: topic_variance.max(LEAST_TOPIC_SPREAD.powi(2)).sqrt(),
            card_spread,
        }
    }

    /// One Newton step for each card, held back towards its series.
    fn fit_cards(&self, cards: &BTreeMap<i64, CardTotals>) -> (BTreeMap<i64, f64>, f64) {
        let pull = self.card_spread.powi(-2);
        let mut squares = STARTING_WEIGHT * STARTING_CARD_SPREAD.powi(2);
        let mut difficulties = BTreeMap::new();
        for (&id, totals) in cards {
            let series = series_difficulty(totals.hard);
            let now = self.difficulties.get(&id).copied().unwrap_or(series);
            let chance = grid::curve(|ability| grid::chance(ability, now));
            let slope = grid::dot(&totals.asked, &chance) - totals.right - pull * (now - series);
            let information = grid::dot(&totals.asked, &chance.map(|p| p * (1.0 - p))) + pull;
            let next = now + (slope / information).clamp(-1.0, 1.0);
            squares += (next - series).powi(2) + 1.0 / information;
            difficulties.insert(id, next);
        }
        (
            difficulties,
            (squares / (cards.len() as f64 + STARTING_WEIGHT)).sqrt(),
        )
    }
}
