//! Which of the centre's cards a file's cards are.

use std::collections::{BTreeMap, HashMap, HashSet};

use cyclovet_formats::homework::{wording, wording_key};
use cyclovet_formats::{Card, Language};
use cyclovet_ids::CardId;

use crate::deck_name::DeckName;
use crate::error::Result;
use crate::store::{CardEntry, Db};

pub(super) struct KnownCards<'a> {
    db: Db<'a>,
    /// By their id without the names of decks before it.
    entries: HashMap<String, Vec<CardEntry>>,
}

pub(super) fn question_key(card: &Card) -> String {
    wording_key(&wording(&card.text(Language::El).question))
}

fn bare(id: &CardId) -> &str {
    id.as_str().rsplit('/').next().unwrap_or_default()
}

fn is_known_as(entry: &CardEntry, id: &CardId) -> bool {
    let ours = &entry.current.card.id;
    ours == id || ours.as_str().ends_with(&format!("/{id}"))
}

fn is_number(id: &CardId) -> bool {
    bare(id).bytes().all(|byte| byte.is_ascii_digit())
}

/// For two cards of one id. A number says little, and so does a question such as "Which is true?".
fn is_much_the_same(one: &Card, other: &Card) -> bool {
    if !is_number(&one.id) {
        return one.shares_question_with(other);
    }
    one.texts().any(|(language, ours)| {
        let theirs = other.text(language);
        let shared = ours
            .options
            .iter()
            .filter(|option| theirs.options.contains(option));
        ours.question == theirs.question && shared.count() * 2 >= ours.options.len()
    })
}

impl<'a> KnownCards<'a> {
    pub fn read(db: Db<'a>) -> Result<KnownCards<'a>> {
        let mut entries: HashMap<String, Vec<CardEntry>> = HashMap::new();
        for entry in db.cards(None)? {
            let id = bare(&entry.current.card.id).to_owned();
            entries.entry(id).or_default().push(entry);
        }
        Ok(KnownCards { db, entries })
    }

    fn has_ever(&self, entry: &CardEntry, holds: impl Fn(&Card) -> bool) -> Result<bool> {
        if holds(&entry.current.card) {
            return Ok(true);
        }
        let history = self.db.card_history(entry.current.card_row)?;
        Ok(history.iter().any(|version| holds(&version.card)))
    }

    /// The deck that holds most of these cards already, whatever their file is called by now. Of
    /// several, `named` comes first.
    pub fn deck_holding<'c>(
        &self,
        cards: impl ExactSizeIterator<Item = &'c Card>,
        named: &DeckName,
    ) -> Result<Option<DeckName>> {
        let total = cards.len();
        let mut counts: BTreeMap<&DeckName, usize> = BTreeMap::new();
        for card in cards {
            for entry in self.entries.get(bare(&card.id)).into_iter().flatten() {
                if let Some(deck) = &entry.deck
                    && is_known_as(entry, &card.id)
                    && self.has_ever(entry, |ours| is_much_the_same(card, ours))?
                {
                    *counts.entry(deck).or_default() += 1;
                }
            }
        }
        counts.retain(|_, count| *count * 2 > total);
        // An own deck may be a copy of the built-in one, with its name before each id.
        let best = counts
            .into_iter()
            .max_by_key(|&(deck, count)| (deck == named, count, deck.is_built_in()));
        Ok(best.map(|(deck, _)| deck.clone()))
    }

    /// The questions of the deck's cards that were not taken, by `question_key`.
    pub fn questions_left_in(&self, deck: &DeckName) -> HashSet<String> {
        let left = self.entries.values().flatten();
        left.filter(|entry| entry.deck.as_ref() == Some(deck) && !entry.retired)
            .map(|entry| question_key(&entry.current.card))
            .collect()
    }

    /// Another of the centre's decks that has this card.
    pub fn deck_with_twin(&self, card: &Card, deck: &DeckName) -> Option<DeckName> {
        let mut entries = self.entries.get(bare(&card.id))?.iter();
        entries.find_map(|entry| {
            let other = entry
                .deck
                .as_ref()
                .filter(|other| *other != deck && !other.is_built_in())?;
            is_much_the_same(card, &entry.current.card).then(|| other.clone())
        })
    }

    /// The deck's card with this id, unless the id is a number that an earlier file gave to quite
    /// another card. Each is given out once.
    pub fn take(&mut self, card: &Card, deck: &DeckName) -> Result<Option<CardEntry>> {
        let is_number = is_number(&card.id);
        let entries = self.entries.get(bare(&card.id)).into_iter().flatten();
        let mut fitting = Vec::new();
        for (place, entry) in entries.enumerate() {
            if entry.deck.as_ref() == Some(deck)
                && is_known_as(entry, &card.id)
                && (!is_number || self.has_ever(entry, |ours| !card.is_unrelated_to(ours))?)
            {
                let ours = &entry.current.card;
                fitting.push((
                    !card.shares_question_with(ours),
                    ours.id.as_str().len(),
                    place,
                ));
            }
        }
        let entries = self.entries.get_mut(bare(&card.id));
        let best = fitting.into_iter().min().zip(entries);
        Ok(best.map(|((.., place), entries)| entries.remove(place)))
    }

    /// Gives a card that is new to the deck an id that no other card has, with the deck's name
    /// before it if need be. Returns the card itself if it was here once, in a deck since removed.
    pub fn make_room(&self, card: &mut Card, deck: &DeckName) -> Result<Option<CardEntry>> {
        while let Some(entry) = self.db.find_card(&card.id)? {
            if entry.deck.is_none() {
                // Imported results name a card, but give none of its options.
                if entry.current.card.option_count() == 0 {
                    break;
                }
                if self.has_ever(&entry, |ours| card.shares_question_with(ours))? {
                    return Ok(Some(entry));
                }
            }
            card.id = format!("{}/{}", deck.as_str(), card.id).into();
        }
        Ok(None)
    }
}
