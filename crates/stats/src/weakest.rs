//! Which topic is a learner's weakest, and how firmly the answers say so.

use crate::grid::{self, Curve, POINTS};
use crate::{Estimate, Evidence, MIN_CARDS, Model, TOPICS};

/// Each topic is weighed by itself, under this wide prior in logits. With the centre's own, a
/// learner would be called weak in whatever their classmates are weak in.
const PRIOR_MEAN: f64 = 0.7;
const PRIOR_SPREAD: f64 = 1.5;

/// A topic is clearly the weakest by any of these three. With fewer cards, the same chance proves
/// less. They are tuned by the simulations in the tests.
const WIDE_GAP: Proof = Proof {
    chance: 0.86,
    gap: 0.15,
    cards: 54,
};
const EARLY_WIDE_GAP: Proof = Proof {
    chance: 0.96,
    gap: 0.15,
    cards: 30,
};
const NEAR_CERTAINTY: Proof = Proof {
    chance: 0.98,
    gap: 0.05,
    cards: 24,
};
/// Short of this, no topic is named.
const LEANING: Proof = Proof {
    chance: 0.6,
    gap: 0.05,
    cards: 0,
};

/// About what it takes to show a gap of 25 points.
const CARDS_THAT_TELL: usize = 60;
/// The standard deviations by which a gap must exceed zero to reach `WIDE_GAP`'s chance.
const TELLING_DEVIATIONS: f64 = 1.3;
/// A number of further cards is rough, so it is given in tens, up to two lessons' worth.
const CARD_STEP: usize = 10;
const MOST_FURTHER_CARDS: usize = 120;

struct Proof {
    /// That the topic is the lowest.
    chance: f64,
    /// To the next lowest, as a share.
    gap: f64,
    /// Different ones, in all topics.
    cards: usize,
}

impl Proof {
    fn reaches(&self, needed: &Proof) -> bool {
        self.chance >= needed.chance && self.gap >= needed.gap && self.cards >= needed.cards
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weakest {
    Clear {
        topic: usize,
    },
    Leans {
        topic: usize,
        more_cards: usize,
    },
    /// These two are hard to tell apart, and the third is well above.
    Either {
        topics: [usize; 2],
    },
    Level,
    TooFew {
        more_cards: usize,
    },
}

/// What one topic's own answers say.
pub(crate) struct Standing {
    pub belief: Curve,
    pub mean: f64,
    pub variance: f64,
    pub chance_lowest: f64,
}

/// A topic with no estimate is passed over.
pub fn lowest(values: [Option<f64>; TOPICS]) -> Option<usize> {
    let known = (0..TOPICS).filter_map(|topic| Some((topic, values[topic]?)));
    let (topic, _) = known.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(topic)
}

/// By the estimates, which the reader sees beside it.
fn level_or_either(topic: usize, mut values: [Option<f64>; TOPICS]) -> Weakest {
    let own = values[topic].take().unwrap_or(0.0);
    let is_well_above = |value: &f64| value - own >= WIDE_GAP.gap;
    match lowest(values) {
        Some(next) if values.iter().flatten().any(is_well_above) => Weakest::Either {
            topics: [topic, next],
        },
        _ => Weakest::Level,
    }
}

fn rough_count(cards: usize) -> usize {
    cards
        .clamp(CARD_STEP, MOST_FURTHER_CARDS)
        .next_multiple_of(CARD_STEP)
}

impl Model {
    /// Only the topic with the lowest of `estimates` is ever named.
    pub fn weakest(&self, evidence: &Evidence, estimates: &[Option<Estimate>; TOPICS]) -> Weakest {
        let counts = evidence.0.each_ref().map(Vec::len);
        let cards: usize = counts.iter().sum();
        let share_of_enough = CARDS_THAT_TELL / TOPICS;
        let lacking = counts.map(|count| share_of_enough.saturating_sub(count));
        let too_few = Weakest::TooFew {
            more_cards: rough_count(lacking.iter().sum()),
        };
        let values = estimates.map(|estimate| Some(estimate?.value));
        let Some(topic) = lowest(values) else {
            return too_few;
        };
        if counts.iter().any(|&count| count < MIN_CARDS) {
            return too_few;
        }

        let standings = self.standings(evidence);
        let mut means = standings.each_ref().map(|standing| Some(standing.mean));
        means[topic] = None;
        let own = &standings[topic];
        let runner_up = &standings[lowest(means).unwrap_or(topic)];
        let proof = Proof {
            chance: own.chance_lowest,
            gap: runner_up.mean - own.mean,
            cards,
        };
        let mut enough = [WIDE_GAP, EARLY_WIDE_GAP, NEAR_CERTAINTY].into_iter();
        if enough.any(|needed| proof.reaches(&needed)) {
            Weakest::Clear { topic }
        } else if proof.reaches(&LEANING) {
            let more_cards = cards_to_settle(&proof, own.variance + runner_up.variance);
            Weakest::Leans { topic, more_cards }
        } else if cards >= WIDE_GAP.cards {
            level_or_either(topic, values)
        } else {
            too_few
        }
    }

    pub(crate) fn standings(&self, evidence: &Evidence) -> [Standing; TOPICS] {
        let prior = grid::bell(PRIOR_MEAN, PRIOR_SPREAD);
        let beliefs = evidence
            .0
            .each_ref()
            .map(|seen| grid::normalised(grid::product(&prior, &self.likelihood(seen))));
        std::array::from_fn(|topic| {
            let belief = beliefs[topic];
            let shares = &self.expected_share[topic];
            let mean = grid::dot(&belief, shares);
            Standing {
                belief,
                mean,
                variance: grid::dot(&belief, &shares.map(|share| (share - mean).powi(2))),
                chance_lowest: self.chance_lowest(topic, &beliefs),
            }
        })
    }

    fn chance_lowest(&self, topic: usize, beliefs: &[Curve; TOPICS]) -> f64 {
        let mut total = 0.0;
        for point in 0..POINTS {
            let share = self.expected_share[topic][point];
            let mut chance = beliefs[topic][point];
            for other in (0..TOPICS).filter(|&other| other != topic) {
                chance *= grid::chance_above(&beliefs[other], &self.expected_share[other], share);
            }
            total += chance;
        }
        total
    }
}

/// If the gap stays as it is. Its variance falls in step with the number of cards.
fn cards_to_settle(proof: &Proof, variance: f64) -> usize {
    // A narrow gap is clear only when it is nearly certain.
    const CERTAIN_DEVIATIONS: f64 = 2.1;
    let deviations = if proof.gap >= WIDE_GAP.gap {
        TELLING_DEVIATIONS
    } else {
        CERTAIN_DEVIATIONS
    };
    let needed = proof.cards as f64 * variance * (deviations / proof.gap).powi(2);
    rough_count(
        (needed as usize)
            .max(WIDE_GAP.cards)
            .saturating_sub(proof.cards),
    )
}

/// Whether the class's mean is clearly lower in `topic` than in both others. `cards` counts the
/// different ones asked: everybody may have answered the same few, which may happen to be hard.
pub fn is_lowest_of_class(
    topic: usize,
    estimates: &[Vec<Estimate>; TOPICS],
    cards: [usize; TOPICS],
) -> bool {
    /// The standard deviation of the share of a class that gets a card right, from card to card.
    const CARD_SPREAD: f64 = 0.15;
    /// The standard deviations in a 90% interval.
    const INTERVAL_DEVIATIONS: f64 = 3.29;
    const CLEAR_DEVIATIONS: f64 = 1.645;
    if cards.iter().any(|&count| count < MIN_CARDS) {
        return false;
    }
    let mean_and_variance = |topic: usize| {
        let learners = estimates[topic].len() as f64;
        let mut mean = 0.0;
        let mut variance = CARD_SPREAD.powi(2) / cards[topic] as f64;
        for estimate in &estimates[topic] {
            mean += estimate.value / learners;
            variance += ((estimate.high - estimate.low) / INTERVAL_DEVIATIONS / learners).powi(2);
        }
        (mean, variance)
    };
    let (own_mean, own_variance) = mean_and_variance(topic);
    let others = (0..TOPICS).filter(|&other| other != topic);
    others.map(mean_and_variance).all(|(mean, variance)| {
        mean - own_mean > CLEAR_DEVIATIONS * (variance + own_variance).sqrt()
    })
}
