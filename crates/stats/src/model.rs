//! A Rasch model: a learner's ability in a topic is their general ability plus a part of the
//! topic's own.

use foldhash::HashMap;
use serde::Serialize;
use ts_rs::TS;

use crate::calibration::series_difficulty;
use crate::evidence::CardEvidence;
use crate::grid::{self, Curve, POINTS};
use crate::{Calibration, Evidence, ModelCard, TOPICS};

/// Fewer different cards than this give no verdict.
pub const MIN_CARDS: usize = 5;
/// A verdict is given when it has at least this chance of being true.
const SURE: f64 = 0.9;
/// For a card that the learner has just answered, how much that answer counts beside the model's
/// forecast.
const OWN_ANSWER_WEIGHT: f64 = 0.5;
/// The quantiles that bound the 90% interval.
const LOW_QUANTILE: f64 = 0.05;
const HIGH_QUANTILE: f64 = 0.95;
/// A general ability no likelier than this is left out of a topic's prior.
const NEGLIGIBLE: f64 = 1e-9;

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

struct CardCurves {
    chance: Curve,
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
    /// These two stand in for cards with no difficulty of their own.
    series_a: CardCurves,
    series_b: CardCurves,
    general_prior: Curve,
    /// For each topic and general ability, the prior of the ability in that topic.
    topic_priors: [Vec<Curve>; TOPICS],
    reference: [Vec<ModelCard>; TOPICS],
    pub(crate) expected_share: [Curve; TOPICS],
}

/// For each general ability, the prior of the ability in a topic.
fn topic_priors(mean: f64, spread: f64) -> Vec<Curve> {
    (0..POINTS)
        .map(|general| grid::bell(mean + grid::ability(general), spread))
        .collect()
}

impl Model {
    /// `reference` holds the cards that estimates are shares of.
    pub fn new(calibration: &Calibration, reference: &[ModelCard]) -> Model {
        let mut model = Model {
            cards: calibration
                .difficulties
                .iter()
                .map(|(&id, &value)| (id, CardCurves::new(value)))
                .collect(),
            series_a: CardCurves::new(series_difficulty(false)),
            series_b: CardCurves::new(series_difficulty(true)),
            general_prior: grid::bell(0.0, calibration.general_spread),
            topic_priors: calibration
                .topic_means
                .map(|mean| topic_priors(mean, calibration.topic_spread)),
            reference: Default::default(),
            expected_share: [[0.0; POINTS]; TOPICS],
        };
        for topic in 0..TOPICS {
            let mut cards: Vec<ModelCard> = reference
                .iter()
                .filter(|card| card.topic == topic)
                .copied()
                .collect();
            cards.sort();
            model.expected_share[topic] = model.mean_chance(&cards);
            model.reference[topic] = cards;
        }
        model
    }

    /// A topic with no answers has no estimate.
    pub fn estimate(&self, evidence: &Evidence, pass_mark: f64) -> [Option<Estimate>; TOPICS] {
        let belief = self.belief(evidence);
        std::array::from_fn(|topic| {
            let seen = &evidence.0[topic];
            if seen.is_empty() {
                return None;
            }
            Some(self.summarise(topic, &belief.topics[topic], seen, pass_mark))
        })
    }

    fn curves(&self, card: ModelCard) -> &CardCurves {
        let series = if card.hard {
            &self.series_b
        } else {
            &self.series_a
        };
        self.cards.get(&card.id).unwrap_or(series)
    }

    /// Of a right answer, at each ability.
    pub(crate) fn chances(&self, card: ModelCard) -> &Curve {
        &self.curves(card).chance
    }

    fn mean_chance(&self, cards: &[ModelCard]) -> Curve {
        let weight = 1.0 / cards.len() as f64;
        let mut mean = [0.0; POINTS];
        for &card in cards {
            grid::add_scaled(&mut mean, weight, &self.curves(card).chance);
        }
        mean
    }

    pub(crate) fn belief(&self, evidence: &Evidence) -> Belief {
        let likelihoods = evidence.0.each_ref().map(|seen| self.likelihood(seen));
        let supports: [Curve; TOPICS] =
            std::array::from_fn(|topic| self.support(topic, &likelihoods[topic]));
        let general = self.general_belief(&supports);
        let topics = std::array::from_fn(|topic| {
            let prior = self.prior_from_other_topics(topic, &general, &supports[topic]);
            grid::normalised(grid::product(&prior, &likelihoods[topic]))
        });
        Belief { general, topics }
    }

    /// How likely the answers in one topic are at each general ability.
    fn support(&self, topic: usize, likelihood: &Curve) -> Curve {
        std::array::from_fn(|general| grid::dot(&self.topic_priors[topic][general], likelihood))
    }

    fn general_belief(&self, supports: &[Curve; TOPICS]) -> Curve {
        let mut joint = [1.0; POINTS];
        for support in supports {
            joint = grid::product(&joint, support);
        }
        grid::normalised(grid::product(&self.general_prior, &joint))
    }

    /// Divides the topic's own support out of `general`, so that its answers count only once.
    fn prior_from_other_topics(&self, topic: usize, general: &Curve, support: &Curve) -> Curve {
        let mut prior = [0.0; POINTS];
        for (point, prior_at_point) in self.topic_priors[topic].iter().enumerate() {
            if general[point] > NEGLIGIBLE {
                grid::add_scaled(&mut prior, general[point] / support[point], prior_at_point);
            }
        }
        prior
    }

    pub(crate) fn likelihood(&self, seen: &[CardEvidence]) -> Curve {
        let right: f64 = seen.iter().map(|seen| seen.weight * seen.share_right).sum();
        let mut log = grid::curve(|ability| right * ability);
        for seen in seen {
            grid::add_scaled(&mut log, seen.weight, &self.curves(seen.card).log_miss);
        }
        let peak = log.iter().copied().fold(f64::MIN, f64::max);
        log.map(|value| (value - peak).exp())
    }

    fn is_reference(&self, topic: usize, id: i64) -> bool {
        let cards = &self.reference[topic];
        cards.binary_search_by_key(&id, |card| card.id).is_ok()
    }

    /// How much better the learner did on a card than `belief` forecasts.
    fn surprise(&self, seen: &CardEvidence, belief: &Curve) -> f64 {
        let forecast = grid::dot(belief, &self.curves(seen.card).chance);
        seen.weight.min(1.0) * (seen.share_right - forecast)
    }

    fn summarise(
        &self,
        topic: usize,
        belief: &Curve,
        seen: &[CardEvidence],
        pass_mark: f64,
    ) -> Estimate {
        let shares = &self.expected_share[topic];
        let reference = &self.reference[topic];
        let surprise: f64 = seen
            .iter()
            .filter(|seen| self.is_reference(topic, seen.card.id))
            .map(|seen| self.surprise(seen, belief))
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
        let low = quantile(LOW_QUANTILE);
        let high = quantile(HIGH_QUANTILE);
        Estimate {
            value: (grid::dot(belief, shares) + shift).clamp(low, high),
            low,
            high,
            verdict,
        }
    }
}
