//! The cards that a game draws.

use std::collections::BTreeSet;

use cyclovet_formats::Card;
use cyclovet_game::{Deck, DeckCard, Level, Topic};
use cyclovet_ids::VersionId;

use crate::deck_name::DeckName;
use crate::error::Result;
use crate::families::Families;
use crate::store::{CardEntry, CardVersion, Db};

type Pile = (Topic, Level);

pub(crate) struct AssembledDeck {
    pub deck: Deck,
    /// Its cards, each with its family.
    pub cards: Vec<(CardVersion, Option<usize>)>,
    /// The piles that the built-in cards had to fill.
    pub filled: Vec<Pile>,
    /// Those for which not even they had a reviewed card.
    pub unreviewed: Vec<Pile>,
}

pub(super) fn deck_card(card: &Card, version: VersionId, family: Option<usize>) -> DeckCard {
    DeckCard {
        id: card.id.clone(),
        version,
        topic: card.topic,
        level: card.level,
        options: card.option_count(),
        key: card.key,
        fixed_order: card.fixed_order(),
        family,
    }
}

/// The cards in use of these decks, with built-in cards in any pile that would be empty.
pub(crate) fn assemble_deck(
    db: Db<'_>,
    decks: &[DeckName],
    reviewed_only: bool,
) -> Result<AssembledDeck> {
    let mut entries = Vec::new();
    let decks: Result<BTreeSet<DeckName>> = decks.iter().map(|deck| db.deck_today(deck)).collect();
    for deck in decks? {
        if !deck.is_test() {
            entries.extend(db.cards(Some(&deck))?);
        }
    }
    entries.retain(|entry| is_playable(entry, reviewed_only));
    let mut filled = Vec::new();
    let mut unreviewed = Vec::new();
    for topic in Topic::ALL {
        for level in Level::ALL {
            let pile = (topic, level);
            if entries.iter().any(|entry| is_in(entry, pile)) {
                continue;
            }
            let stand_ins = built_in_pile(db, pile, reviewed_only)?;
            if stand_ins.is_empty() && reviewed_only {
                unreviewed.push(pile);
            } else {
                filled.push(pile);
            }
            entries.extend(stand_ins);
        }
    }
    let mut families = Families::default();
    let mut cards = Vec::new();
    for entry in entries {
        let family = families.number_of(&entry.current.card);
        cards.push((entry.current, family));
    }
    let deck = cards
        .iter()
        .map(|(version, family)| deck_card(&version.card, version.id.clone(), *family));
    Ok(AssembledDeck {
        deck: deck.collect(),
        cards,
        filled,
        unreviewed,
    })
}

fn is_playable(entry: &CardEntry, reviewed_only: bool) -> bool {
    !entry.retired && (entry.is_approved() || !reviewed_only)
}

fn is_in(entry: &CardEntry, pile: Pile) -> bool {
    (entry.current.card.topic, entry.current.card.level) == pile
}

fn built_in_pile(db: Db<'_>, pile: Pile, reviewed_only: bool) -> Result<Vec<CardEntry>> {
    let mut entries = db.cards(Some(&DeckName::Game))?;
    entries.retain(|entry| is_in(entry, pile));
    // Rather a retired card than a game that cannot go on, but never an unreviewed one.
    if reviewed_only || entries.iter().any(|entry| !entry.retired) {
        entries.retain(|entry| is_playable(entry, reviewed_only));
    }
    Ok(entries)
}
