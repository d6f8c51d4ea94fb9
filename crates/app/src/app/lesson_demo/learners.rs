//! Made-up learners. Their chances stay in here: the lesson sees only what they choose.

use std::collections::HashMap;

use cyclovet_formats::chances;
use cyclovet_game::{Level, Topic};
use cyclovet_ids::CardId;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::builtin;
use crate::deck_name::DeckName;
use crate::error::{Error, Result};
use crate::games::made_up_name;
use crate::messages::Words;
use crate::uploads::InputFile;

/// Without a file, each learner is this good in two topics, and worse in the third.
const USUAL_CHANCE: std::ops::Range<f64> = 0.7..0.9;
const WEAK_TOPIC_LOSS: f64 = 0.25;
const SERIES_A_GAIN: f64 = 0.04;
const SERIES_B_LOSS: f64 = 0.1;

pub(super) struct MadeUpLearner {
    pub name: String,
    chances: HashMap<CardId, f64>,
}

fn lesson_cards() -> impl Iterator<Item = &'static cyclovet_formats::Card> {
    builtin::cards(DeckName::Game).chain(builtin::cards(DeckName::Bank))
}

impl MadeUpLearner {
    pub fn invent(number: usize, words: Words, rng: &mut StdRng) -> MadeUpLearner {
        let usual = rng.random_range(USUAL_CHANCE);
        let weak = Topic::ALL.choose(rng).copied();
        let mut chances = HashMap::new();
        for card in lesson_cards() {
            let mut chance = match card.level {
                Level::A => usual + SERIES_A_GAIN,
                Level::B => usual - SERIES_B_LOSS,
            };
            if Some(card.topic) == weak {
                chance -= WEAK_TOPIC_LOSS;
            }
            chances.insert(card.id.clone(), chance);
        }
        let name = made_up_name(words, number);
        MadeUpLearner { name, chances }
    }

    pub fn read_all(input: &mut InputFile) -> Result<Vec<MadeUpLearner>> {
        let in_file = Error::in_file(&input.name);
        let mut learners = Vec::new();
        for given in chances::read(&mut input.file).map_err(&in_file)? {
            let mut chances = HashMap::new();
            for card in lesson_cards() {
                let chance = given.on(card.id.as_str()).map_err(&in_file)?;
                chances.insert(card.id.clone(), chance);
            }
            let name = given.name;
            learners.push(MadeUpLearner { name, chances });
        }
        Ok(learners)
    }

    /// The place of the option that they pick, among those shown in `order`.
    pub fn choose(&self, card: &CardId, order: &[u8], key: u8, rng: &mut StdRng) -> usize {
        // A card of the centre's own may be in the folder's built-in decks.
        let chance = self.chances.get(card).copied();
        let is_right = rng.random_bool(chance.unwrap_or(USUAL_CHANCE.start));
        let fitting: Vec<usize> = (0..order.len())
            .filter(|&place| (order[place] == key) == is_right)
            .collect();
        fitting.choose(rng).copied().unwrap_or(0)
    }
}
