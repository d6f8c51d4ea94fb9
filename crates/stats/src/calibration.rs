//! What is learnt from the whole centre, by expectation and maximisation.

use std::collections::BTreeMap;
use std::panic::resume_unwind;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::evidence::CardEvidence;
use crate::grid::{self, Curve, POINTS};
use crate::{Evidence, Model, TOPICS};

const ITERATIONS: usize = 20;
/// This many learners.
const WORTH_TWO_THREADS: usize = 200;
/// The starting values weigh as much as this many learners, or cards.
const STARTING_WEIGHT: f64 = 10.0;
const STARTING_TOPIC_MEAN: f64 = 0.7;
const STARTING_GENERAL_SPREAD: f64 = 0.85;
const STARTING_TOPIC_SPREAD: f64 = 0.85;
const STARTING_CARD_SPREAD: f64 = 0.5;
/// Floors, so that a very even centre cannot hide the one learner or topic that differs.
const LEAST_GENERAL_SPREAD: f64 = 0.55;
const LEAST_TOPIC_SPREAD: f64 = 0.8;
/// The most that a card's difficulty moves in one iteration, in logits.
const LONGEST_STEP: f64 = 1.0;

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
            topic_means: [STARTING_TOPIC_MEAN; TOPICS],
            general_spread: STARTING_GENERAL_SPREAD,
            topic_spread: STARTING_TOPIC_SPREAD,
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

/// The beliefs about all learners, added up.
struct Totals {
    general: Curve,
    topics: [Curve; TOPICS],
    cards: HashMap<i64, CardTotals>,
}

impl Totals {
    /// The halves are the same on every PC, and so are the sums.
    fn gather(model: &Model, learners: &[Evidence]) -> Totals {
        if learners.len() < WORTH_TWO_THREADS {
            return Totals::of(model, learners);
        }
        let (first, second) = learners.split_at(learners.len() / 2);
        std::thread::scope(|scope| {
            let helper = scope.spawn(|| Totals::of(model, second));
            let mut totals = Totals::of(model, first);
            totals.add(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            totals
        })
    }

    fn of(model: &Model, learners: &[Evidence]) -> Totals {
        let mut totals = Totals {
            general: [0.0; POINTS],
            topics: [[0.0; POINTS]; TOPICS],
            cards: HashMap::default(),
        };
        for evidence in learners {
            let belief = model.belief(evidence);
            grid::add_scaled(&mut totals.general, 1.0, &belief.general);
            for (topic, cards) in evidence.0.iter().enumerate() {
                grid::add_scaled(&mut totals.topics[topic], 1.0, &belief.topics[topic]);
                for seen in cards {
                    totals.add_card(seen, &belief.topics[topic]);
                }
            }
        }
        totals
    }

    fn add_card(&mut self, seen: &CardEvidence, belief: &Curve) {
        let card = self.card(seen.card.id, seen.card.hard);
        card.right += seen.weight * seen.share_right;
        grid::add_scaled(&mut card.asked, seen.weight, belief);
    }

    fn add(&mut self, other: Totals) {
        grid::add_scaled(&mut self.general, 1.0, &other.general);
        for (ours, theirs) in self.topics.iter_mut().zip(&other.topics) {
            grid::add_scaled(ours, 1.0, theirs);
        }
        for (id, theirs) in other.cards {
            let card = self.card(id, theirs.hard);
            card.right += theirs.right;
            grid::add_scaled(&mut card.asked, 1.0, &theirs.asked);
        }
    }

    fn card(&mut self, id: i64, hard: bool) -> &mut CardTotals {
        self.cards.entry(id).or_insert_with(|| CardTotals {
            hard,
            right: 0.0,
            asked: [0.0; POINTS],
        })
    }
}

fn sum_of_abilities(beliefs: &Curve) -> f64 {
    grid::dot(beliefs, &grid::curve(|ability| ability))
}

fn sum_of_squares(beliefs: &Curve, mean: f64) -> f64 {
    grid::dot(beliefs, &grid::curve(|ability| (ability - mean).powi(2)))
}

impl Calibration {
    pub fn learn(learners: &[Evidence]) -> Calibration {
        let mut calibration = Calibration::default();
        for _ in 0..ITERATIONS {
            calibration = calibration.improve(learners);
        }
        calibration
    }

    fn improve(&self, learners: &[Evidence]) -> Calibration {
        let totals = Totals::gather(&Model::new(self, &[]), learners);
        let pooled = |sum: f64, starting: f64| {
            (sum + STARTING_WEIGHT * starting) / (learners.len() as f64 + STARTING_WEIGHT)
        };
        let topic_means = totals
            .topics
            .map(|beliefs| pooled(sum_of_abilities(&beliefs), STARTING_TOPIC_MEAN));
        let all_topics_squares: f64 = (0..TOPICS)
            .map(|topic| sum_of_squares(&totals.topics[topic], topic_means[topic]))
            .sum();
        let general_squares = sum_of_squares(&totals.general, 0.0);
        let topic_squares = all_topics_squares / TOPICS as f64 - general_squares;
        let general_variance = pooled(general_squares, STARTING_GENERAL_SPREAD.powi(2));
        let topic_variance = pooled(topic_squares, STARTING_TOPIC_SPREAD.powi(2));
        let (difficulties, card_spread) = self.fit_cards(&totals.cards.into_iter().collect());
        Calibration {
            difficulties,
            topic_means,
            general_spread: general_variance.sqrt().max(LEAST_GENERAL_SPREAD),
            topic_spread: topic_variance.max(LEAST_TOPIC_SPREAD.powi(2)).sqrt(),
            card_spread,
        }
    }

    /// One Newton step for each card, held back towards its series. Returns the difficulties and
    /// their spread.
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
            let next = now + (slope / information).clamp(-LONGEST_STEP, LONGEST_STEP);
            squares += (next - series).powi(2) + 1.0 / information;
            difficulties.insert(id, next);
        }
        let spread = (squares / (cards.len() as f64 + STARTING_WEIGHT)).sqrt();
        (difficulties, spread)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ModelCard, Response};

    /// Later learners meet other cards, so that each half holds some that the other lacks.
    fn learner(number: usize) -> Evidence {
        Evidence::gather((number / 20..number / 20 + 12).map(|card| Response {
            card: ModelCard {
                id: card as i64,
                topic: card % TOPICS,
                hard: card.is_multiple_of(4),
            },
            correct: (number * 7 + card * 3) % 5 > 1,
            at: 0,
        }))
    }

    fn figures(totals: Totals) -> Vec<f64> {
        let mut figures = [&[totals.general], &totals.topics[..]].concat().concat();
        for card in BTreeMap::from_iter(totals.cards).values() {
            figures.extend([f64::from(card.hard), card.right]);
            figures.extend(card.asked);
        }
        figures
    }

    #[test]
    fn two_threads_add_up_to_what_one_does() {
        let learners: Vec<Evidence> = (0..=WORTH_TWO_THREADS).map(learner).collect();
        let model = Model::new(&Calibration::default(), &[]);
        let halves = figures(Totals::gather(&model, &learners));
        let whole = figures(Totals::of(&model, &learners));
        assert_eq!(halves.len(), whole.len());
        for (half, whole) in halves.iter().zip(&whole) {
            assert!((half - whole).abs() < 1e-9, "{half} against {whole}");
        }
    }
}
