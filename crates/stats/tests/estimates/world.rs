//! A deck of known difficulties, and seeded answers to it.

use cyclovet_stats::{Calibration, Model, ModelCard, Response, TOPICS};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub const TOPIC_CARDS: usize = 35;
/// The rest of a topic's cards are of series B.
const SERIES_A_CARDS: usize = 25;

/// The cards that a learner is asked from.
#[derive(Clone, Copy)]
pub enum Series {
    A,
    B,
    Both,
}

impl Series {
    fn holds(self, card: ModelCard) -> bool {
        match self {
            Series::A => !card.hard,
            Series::B => card.hard,
            Series::Both => true,
        }
    }
}

#[derive(Clone, Copy)]
struct KnownCard {
    card: ModelCard,
    difficulty: f64,
}

pub struct World {
    rng: StdRng,
    cards: Vec<KnownCard>,
    /// The chance of a right answer without any ability.
    guess: f64,
}

pub fn chance(ability: f64, difficulty: f64) -> f64 {
    1.0 / (1.0 + (difficulty - ability).exp())
}

impl World {
    /// The series differ as much as the model assumes.
    pub fn like_the_model() -> World {
        World::new(0.9, 0.4)
    }

    /// The series says nothing, and cards differ widely.
    pub fn like_a_real_class() -> World {
        World::new(0.0, 0.9)
    }

    /// The series differ less than the model assumes, and a quarter of guesses are right.
    pub fn with_guessing() -> World {
        World {
            guess: 0.25,
            ..World::new(0.6, 0.8)
        }
    }

    fn new(series_gap: f64, card_spread: f64) -> World {
        let mut world = World {
            rng: StdRng::seed_from_u64(4),
            cards: Vec::new(),
            guess: 0.0,
        };
        for index in 0..TOPICS * TOPIC_CARDS {
            let card = ModelCard {
                id: index as i64,
                topic: index / TOPIC_CARDS,
                hard: index % TOPIC_CARDS >= SERIES_A_CARDS,
            };
            let series = if card.hard { series_gap } else { 0.0 };
            let difficulty = series + card_spread * world.normal();
            world.cards.push(KnownCard { card, difficulty });
        }
        world
    }

    /// Twelve uniform numbers add up to nearly a standard normal one.
    pub fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.rng.random::<f64>()).sum::<f64>() - 6.0
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.rng.random_range(low..high)
    }

    fn chance(&self, ability: f64, known: &KnownCard) -> f64 {
        self.guess + (1.0 - self.guess) * chance(ability, known.difficulty)
    }

    pub fn card(&self, index: usize) -> ModelCard {
        self.cards[index].card
    }

    pub fn model(&self, calibration: &Calibration) -> Model {
        let reference: Vec<ModelCard> = self.cards.iter().map(|known| known.card).collect();
        Model::new(calibration, &reference)
    }

    /// Answers at time 0 to `count` different cards, by one who would get `truth` of the topic
    /// right.
    pub fn answer(
        &mut self,
        topic: usize,
        truth: f64,
        count: usize,
        series: Series,
    ) -> Vec<Response> {
        let ability = self.ability_for(topic, truth);
        let mut cards = self.cards_of(topic).to_vec();
        cards.retain(|known| series.holds(known.card));
        cards.shuffle(&mut self.rng);
        let mut responses = Vec::new();
        for known in cards.iter().take(count) {
            responses.push(Response {
                card: known.card,
                correct: self.rng.random_bool(self.chance(ability, known)),
                at: 0,
            });
        }
        responses
    }

    fn cards_of(&self, topic: usize) -> &[KnownCard] {
        &self.cards[topic * TOPIC_CARDS..][..TOPIC_CARDS]
    }

    /// Found by bisection.
    fn ability_for(&self, topic: usize, truth: f64) -> f64 {
        let cards = self.cards_of(topic);
        let mut low = -9.0;
        let mut high = 9.0;
        for _ in 0..30 {
            let middle = f64::midpoint(low, high);
            if crate::mean(cards, |known| self.chance(middle, known)) < truth {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }
}
