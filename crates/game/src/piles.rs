use cyclovet_ids::{CardId, VersionId};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{Draw, Level, RuleError, Topic};

const PILES: usize = Topic::ALL.len() * Level::ALL.len();

/// As much of a card as the rules need.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeckCard {
    pub id: CardId,
    pub version: VersionId,
    pub topic: Topic,
    pub level: Level,
    pub options: u8,
    pub key: u8,
}

/// The cards in play, sorted into the six piles.
#[derive(Debug, Clone, Default)]
pub struct Deck {
    piles: [Vec<DeckCard>; PILES],
}

fn pile_index(topic: Topic, level: Level) -> usize {
    topic.index() * Level::ALL.len() + level as usize
}

impl FromIterator<DeckCard> for Deck {
    fn from_iter<I: IntoIterator<Item = DeckCard>>(cards: I) -> Deck {
        let mut deck = Deck::default();
        for card in cards {
            deck.piles[pile_index(card.topic, card.level)].push(card);
        }
        deck
    }
}

/// The cards drawn from each pile since it was last shuffled.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Discards([Vec<CardId>; PILES]);

impl Discards {
    /// A random unused card is the same as the top of a shuffled pile, and leaves no future to
    /// store or leak.
    pub fn draw(
        &self,
        deck: &Deck,
        (topic, level): (Topic, Level),
        on_top: &[Vec<CardId>],
        rng: &mut impl Rng,
    ) -> Result<Draw, RuleError> {
        let pile = &deck.piles[pile_index(topic, level)];
        let used = &self.0[pile_index(topic, level)];
        let mut left: Vec<&DeckCard> = pile
            .iter()
            .filter(|card| !used.contains(&card.id))
            .collect();
        let reshuffled = left.is_empty();
        if reshuffled {
            // The card just seen never comes straight back, unless it is the only one.
            left = pile
                .iter()
                .filter(|card| pile.len() == 1 || used.last() != Some(&card.id))
                .collect();
        }
        if let Some(group) = on_top
            .iter()
            .find(|group| left.iter().any(|card| group.contains(&card.id)))
        {
            left.retain(|card| group.contains(&card.id));
        }
        let card = left.choose(rng).ok_or(RuleError::EmptyPile(topic, level))?;
        let mut order: Vec<u8> = (0..card.options).collect();
        order.shuffle(rng);
        Ok(Draw {
            card: card.id.clone(),
            version: card.version.clone(),
            order,
            key: card.key,
            reshuffled,
        })
    }

    pub fn add(&mut self, (topic, level): (Topic, Level), draw: &Draw) {
        let used = &mut self.0[pile_index(topic, level)];
        if draw.reshuffled {
            used.clear();
        }
        used.push(draw.card.clone());
    }
}
