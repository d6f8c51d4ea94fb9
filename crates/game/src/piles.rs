use std::collections::{BTreeSet, HashMap};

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
    /// For a card whose options are never shuffled.
    pub fixed_order: Option<Vec<u8>>,
    /// The same number for siblings.
    pub family: Option<usize>,
}

/// A new order of a card's options, unless theirs is fixed.
pub fn option_order(options: u8, fixed: Option<Vec<u8>>, rng: &mut impl Rng) -> Vec<u8> {
    fixed.unwrap_or_else(|| {
        let mut order: Vec<u8> = (0..options).collect();
        order.shuffle(rng);
        order
    })
}

impl DeckCard {
    pub fn draw(&self, rng: &mut impl Rng) -> Draw {
        Draw {
            card: self.id.clone(),
            version: self.version.clone(),
            order: option_order(self.options, self.fixed_order.clone(), rng),
            key: self.key,
            reshuffled: false,
        }
    }
}

/// The cards in play, sorted into the six piles.
#[derive(Debug, Clone, Default)]
pub struct Deck {
    piles: [Vec<DeckCard>; PILES],
    families: HashMap<CardId, usize>,
}

impl Deck {
    pub fn cards(&self) -> impl Iterator<Item = &DeckCard> {
        self.piles.iter().flatten()
    }
}

fn pile_index(topic: Topic, level: Level) -> usize {
    topic.index() * Level::ALL.len() + level as usize
}

impl FromIterator<DeckCard> for Deck {
    fn from_iter<I: IntoIterator<Item = DeckCard>>(cards: I) -> Deck {
        let mut deck = Deck::default();
        for card in cards {
            if let Some(family) = card.family {
                deck.families.insert(card.id.clone(), family);
            }
            deck.piles[pile_index(card.topic, card.level)].push(card);
        }
        deck
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Discards {
    /// The cards drawn from each pile since it was last shuffled.
    piles: [Vec<CardId>; PILES],
    /// Those drawn before that.
    shuffled_back: BTreeSet<CardId>,
}

/// Keeps the preferred cards, unless there are none. Returns whether there were any.
fn prefer(cards: &mut Vec<&DeckCard>, is_preferred: impl Fn(&DeckCard) -> bool) -> bool {
    let has_any = cards.iter().any(|card| is_preferred(card));
    if has_any {
        cards.retain(|card| is_preferred(card));
    }
    has_any
}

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
        let used = &self.piles[pile_index(topic, level)];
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
        self.hold_back_siblings(&mut left, deck);
        for group in on_top {
            if prefer(&mut left, |card| group.contains(&card.id)) {
                break;
            }
        }
        let card = left.choose(rng).ok_or(RuleError::EmptyPile(topic, level))?;
        Ok(Draw {
            reshuffled,
            ..card.draw(rng)
        })
    }

    /// Rather from another pile than a card that has been drawn.
    pub fn draw_unmet(
        &self,
        deck: &Deck,
        (topic, level): (Topic, Level),
        rng: &mut impl Rng,
    ) -> Result<Draw, RuleError> {
        let mut left: Vec<&DeckCard> = deck.cards().collect();
        prefer(&mut left, |card| {
            !self.piles.iter().any(|used| used.contains(&card.id))
        });
        prefer(&mut left, |card| card.topic == topic);
        prefer(&mut left, |card| card.level == level);
        self.hold_back_siblings(&mut left, deck);
        let card = left.choose(rng).ok_or(RuleError::EmptyPile(topic, level))?;
        Ok(card.draw(rng))
    }

    fn hold_back_siblings(&self, cards: &mut Vec<&DeckCard>, deck: &Deck) {
        let met = self.families_met(deck);
        prefer(cards, |card| {
            let is_sibling =
                |&(family, id): &(usize, &CardId)| card.family == Some(family) && *id != card.id;
            !met.iter().any(is_sibling)
        });
    }

    /// Each with the card that was drawn from it.
    fn families_met(&self, deck: &Deck) -> Vec<(usize, &CardId)> {
        let drawn = self.piles.iter().flatten().chain(&self.shuffled_back);
        drawn
            .filter_map(|card| Some((*deck.families.get(card)?, card)))
            .collect()
    }

    pub fn add(&mut self, (topic, level): (Topic, Level), draw: &Draw) {
        let used = &mut self.piles[pile_index(topic, level)];
        if draw.reshuffled {
            self.shuffled_back.extend(used.drain(..));
        }
        used.push(draw.card.clone());
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn card(id: &str, level: Level, family: Option<usize>) -> DeckCard {
        DeckCard {
            id: id.into(),
            version: id.into(),
            topic: Topic::Behaviour,
            level,
            options: 4,
            key: 0,
            fixed_order: None,
            family,
        }
    }

    #[test]
    fn a_sibling_of_a_card_from_any_pile_comes_last_even_if_it_is_on_top() {
        let deck = Deck::from_iter([
            card("hard", Level::B, Some(1)),
            card("its sibling", Level::A, Some(1)),
            card("of another family", Level::A, Some(2)),
            card("of none", Level::A, None),
        ]);
        let on_top = [vec!["its sibling".into()]];
        for seed in 0..20 {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut discards = Discards::default();
            let drawn = [Level::B, Level::A, Level::A, Level::A].map(|level| {
                let pile = (Topic::Behaviour, level);
                let draw = discards.draw(&deck, pile, &on_top, &mut rng).unwrap();
                discards.add(pile, &draw);
                draw.card
            });
            assert_eq!(drawn[3].as_str(), "its sibling", "seed {seed}");
        }
    }
}
