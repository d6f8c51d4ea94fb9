//! A Rasch model: a learner's ability in a topic is their general ability plus a part of the topic's own.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::calibration::series_difficulty;
use crate::evidence::CardEvidence;
use crate::grid::{self, Curve, POINTS};
use crate::{Calibration, Card, Evidence, TOPICS};

/// Fewer different cards than this give no verdict.
pub const MIN_CARDS: usize = 5;
/// A verdict is given when it has at least this chance of being true.
const SURE: f64 = 0.9;
/// For a card that the learner has just answered, how much that answer counts beside the model's forecast.
const OWN_ANSWER_WEIGHT: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Weak,
    Unsure,
    Secure,
    TooFew,
}

/// The share of a topic's reference cards that a learner would get right, with its 90% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub verdict: Verdict,
}

pub(crate) struct CardCurves {
    pub chance: Curve,
    log_miss: Curve,
}

impl CardCurves {
    fn new(difficulty: f64) -> CardCurves {
        let chance = grid::curve(|ability| grid::chance(ability, difficulty));
        CardCurves {
            chance,
            log_miss: grid::curve(|ability| -(ability - difficulty).exp().ln_1p()),
        }
    }
}

pub(crate) struct Belief {
    pub general: Curve,
    pub topics: [Curve; TOPICS],
}

pub struct Model {
    cards: HashMap<i64, CardCurves>,
    series: [CardCurves; 2],
    general_prior: Curve,
    /// For each topic and general ability, the prior of the ability in that topic.
    topic_priors: [Vec<Curve>; TOPICS],
    reference: [Vec<Card>; TOPICS],
    expected_share: [Curve; TOPICS],
}

impl Model {
    /// `reference` holds the cards that estimates are shares of.
    pub fn new(calibration: &Calibration, reference: &[Card]) -> Model {
        let priors_around = |mean: f64| {
            (0..POINTS)
                .map(|general| grid::bell(mean + grid::ability(general), calibration.topic_spread))
                .collect()
        };
        let mut model = Model {
            cards: calibration
                .difficulties
                .iter()
                .map(|(&id, &value)| (id, CardCurves::new(value)))
                .collect(),
            series: [false, true].map(|hard| CardCurves::new(series_difficulty(hard))),
            general_prior: grid::bell(0.0, calibration.general_spread),
            topic_priors: calibration.topic_means.map(priors_around),
            reference: Default::default(),
            expected_share: [[0.0; POINTS]; TOPICS],
        };
        for topic in 0..TOPICS {
            let mut cards: Vec<Card> = reference
                .iter()
                .filter(|card| card.topic == topic)
                .copied()
                .collect();
            cards.sort();
            for card in &cards {
                let chance = model.curves(*card).chance;
                grid::add_scaled(
                    &mut model.expected_share[topic],
                    1.0 / cards.len() as f64,
                    &chance,
                );
            }
            model.reference[topic] = cards;
        }
        model
    }

    /// A topic with no answers has no estimate.
    pub fn estimate(&self, evidence: &Evidence, pass_mark: f64) -> [Option<Estimate>; TOPICS] {
        let belief = self.belief(evidence);
        std::array::from_fn(|topic| {
            let seen = &evidence.0[topic];
            (!seen.is_empty())
                .then(|| self.summarise(topic, &belief.topics[topic], seen, pass_mark))
        })
    }

    pub(crate) fn curves(&self, card: Card) -> &CardCurves {
        self.cards
            .get(&card.id)
            .unwrap_or(&self.series[usize::from(card.hard)])
    }

    pub(crate) fn belief(&self, evidence: &Evidence) -> Belief {
        let likelihoods = evidence.0.each_ref().map(|seen| self.likelihood(seen));
        let support: [Curve; TOPICS] = std::array::from_fn(|topic| {
            std::array::from_fn(|general| {
                grid::dot(&self.topic_priors[topic][general], &likelihoods[topic])
            })
        });
        let general = grid::normalised(std::array::from_fn(|point| {
            self.general_prior[point]
                * support
                    .iter()
                    .map(|support| support[point])
                    .product::<f64>()
        }));
        let topics = std::array::from_fn(|topic| {
            let mut prior = [0.0; POINTS];
            for point in (0..POINTS).filter(|&point| general[point] > 1e-9) {
                let from_other_topics = general[point] / support[topic][point];
                grid::add_scaled(
                    &mut prior,
                    from_other_topics,
                    &self.topic_priors[topic][point],
                );
            }
            grid::normalised(std::array::from_fn(|point| {
                prior[point] * likelihoods[topic][point]
            }))
        });
        Belief { general, topics }
    }

    fn likelihood(&self, seen: &[CardEvidence]) -> Curve {
        let right: f64 = seen.iter().map(|seen| seen.weight * seen.share_right).sum();
        let mut log = grid::curve(|ability| right * ability);
        for seen in seen {
            grid::add_scaled(&mut log, seen.weight, &self.curves(seen.card).log_miss);
        }
        let peak = log.iter().copied().fold(f64::MIN, f64::max);
        log.map(|value| (value - peak).exp())
    }

    fn summarise(
        &self,
        topic: usize,
        belief: &Curve,
        seen: &[CardEvidence],
        pass_mark: f64,
    ) -> Estimate {
        let (shares, reference) = (&self.expected_share[topic], &self.reference[topic]);
        let surprise: f64 = seen
            .iter()
            .filter(|seen| {
                reference
                    .binary_search_by_key(&seen.card.id, |card| card.id)
                    .is_ok()
            })
            .map(|seen| {
                seen.weight.min(1.0)
                    * (seen.share_right - grid::dot(belief, &self.curves(seen.card).chance))
            })
            .sum();
        let shift = OWN_ANSWER_WEIGHT * surprise / reference.len().max(1) as f64;
        let quantile = |share| (grid::quantile(belief, shares, share) + shift).clamp(0.0, 1.0);
        let verdict = if seen.len() < MIN_CARDS {
            Verdict::TooFew
        } else if quantile(SURE) < pass_mark {
            Verdict::Weak
        } else if quantile(1.0 - SURE) >= pass_mark {
            Verdict::Secure
        } else {
            Verdict::Unsure
        };
        let (low, high) = (quantile(0.05), quantile(0.95));
        Estimate {
            value: (grid::dot(belief, shares) + shift).clamp(low, high),
            low,
            high,
            verdict,
        }
    }
}
