//! The built-in decks, as a new PC exports them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cyclovet_formats::Card;

use super::{Language, Pc, Value};

pub struct Deck {
    pub name: &'static str,
    pub cards: Vec<Card>,
    pub pictures: BTreeSet<String>,
}

/// The printed game, the bank, and the two forms of the test.
pub static DECKS: LazyLock<[Deck; 4]> = LazyLock::new(|| {
    let pc = Pc::new();
    ["@builtin", "@bank", "@test", "@test-b"].map(|name| {
        let bundle: Value = serde_json::from_slice(&pc.deck_file(name, "deck")).unwrap();
        Deck {
            name,
            cards: serde_json::from_value(bundle["cards"].clone()).unwrap(),
            pictures: bundle["pictures"]
                .as_object()
                .unwrap()
                .keys()
                .cloned()
                .collect(),
        }
    })
});

pub fn all_cards() -> impl Iterator<Item = &'static Card> {
    DECKS.iter().flat_map(|deck| &deck.cards)
}

/// The printed game's and the bank's.
pub fn lesson_cards() -> impl Iterator<Item = &'static Card> {
    DECKS[..2].iter().flat_map(|deck| &deck.cards)
}

pub fn card(id: &str) -> &'static Card {
    all_cards().find(|card| card.id.as_str() == id).unwrap()
}

/// The one that a screen or a phone shows.
pub fn card_shown(shown: &Value) -> &'static Card {
    let question = &shown["face"]["en"]["question"];
    let card = lesson_cards().find(|card| *question == card.text(Language::En).question);
    card.unwrap()
}

pub fn options(card: &Card, language: Language) -> BTreeSet<&String> {
    card.text(language).options.iter().collect()
}

pub fn siblings(card: &Card, language: Language) -> Vec<&'static Card> {
    let own = options(card, language);
    all_cards()
        .filter(|other| other.id != card.id && options(other, language) == own)
        .collect()
}
