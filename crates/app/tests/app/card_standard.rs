//! The standard of docs/decks.md, as far as a program can check it.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use cyclovet_formats::text::fold;
use cyclovet_formats::{Card, CardText};
use cyclovet_game::{Level, Topic};

use crate::support::*;

struct Deck {
    name: &'static str,
    cards: Vec<Card>,
    picture_count: usize,
}

static GAME_DECK: LazyLock<Deck> = LazyLock::new(|| Deck::download("@builtin"));
static TEST_DECK: LazyLock<Deck> = LazyLock::new(|| Deck::download("@test"));

impl Deck {
    fn download(name: &'static str) -> Deck {
        let file = Pc::new().download(json!({ "type": "deck", "name": name, "format": "deck" }));
        let bundle: Value = serde_json::from_slice(&file).unwrap();
        Deck {
            name,
            cards: serde_json::from_value(bundle["cards"].clone()).unwrap(),
            picture_count: bundle["pictures"].as_object().unwrap().len(),
        }
    }

    fn pile_size(&self, topic: Topic, level: Level) -> usize {
        self.cards
            .iter()
            .filter(|card| card.topic == topic && card.level == level)
            .count()
    }

    fn cards_by_skill(&self) -> BTreeMap<&str, usize> {
        let mut counts = BTreeMap::new();
        for card in &self.cards {
            *counts.entry(card.skill.as_str()).or_insert(0) += 1;
        }
        counts
    }
}

fn both_decks() -> [&'static Deck; 2] {
    [LazyLock::force(&GAME_DECK), LazyLock::force(&TEST_DECK)]
}

/// Each card of both decks with its Greek text, and again with its English one.
fn all_texts() -> Vec<(&'static Card, &'static CardText)> {
    let mut texts = Vec::new();
    for deck in both_decks() {
        for card in &deck.cards {
            texts.push((card, card.el.as_ref().unwrap()));
            texts.push((card, card.en.as_ref().unwrap()));
        }
    }
    texts
}

#[test]
fn the_game_has_25_medium_and_10_hard_cards_in_each_topic() {
    for topic in Topic::ALL {
        assert_eq!(GAME_DECK.pile_size(topic, Level::A), 25, "{topic:?}");
        assert_eq!(GAME_DECK.pile_size(topic, Level::B), 10, "{topic:?}");
    }
}

#[test]
fn the_test_has_7_medium_and_3_hard_cards_in_each_topic() {
    for topic in Topic::ALL {
        assert_eq!(TEST_DECK.pile_size(topic, Level::A), 7, "{topic:?}");
        assert_eq!(TEST_DECK.pile_size(topic, Level::B), 3, "{topic:?}");
    }
}

#[test]
fn each_deck_covers_all_18_skills() {
    for deck in both_decks() {
        let skills = deck.cards_by_skill();
        assert_eq!(skills.len(), 18, "{}: {skills:?}", deck.name);
    }
}

#[test]
fn each_skill_has_at_least_four_cards_in_the_game() {
    for (skill, count) in GAME_DECK.cards_by_skill() {
        assert!(count >= 4, "{skill}: {count}");
    }
}

#[test]
fn each_card_has_four_options() {
    for (card, text) in all_texts() {
        assert_eq!(text.options.len(), 4, "{}", card.id);
    }
}

#[test]
fn each_card_names_its_source() {
    for (card, text) in all_texts() {
        assert!(text.source.len() > 10, "{}: {}", card.id, text.source);
    }
}

#[test]
fn each_explanation_has_at_least_two_sentences() {
    for (card, text) in all_texts() {
        let full_stops = text.explanation.matches('.').count();
        assert!(full_stops >= 2, "{}: {}", card.id, text.explanation);
    }
}

#[test]
fn a_card_describes_a_picture_exactly_if_it_has_one() {
    for (card, text) in all_texts() {
        let has_description = !text.picture_alt.is_empty();
        assert_eq!(card.picture.is_some(), has_description, "{}", card.id);
    }
}

#[test]
fn the_game_has_at_least_24_pictures() {
    let count = GAME_DECK.picture_count;
    assert!(count >= 24, "{count}");
}

#[test]
fn each_deck_has_as_many_pictures_as_its_cards_name() {
    for deck in both_decks() {
        let named: HashSet<&String> = deck
            .cards
            .iter()
            .filter_map(|card| card.picture.as_ref())
            .collect();
        assert_eq!(deck.picture_count, named.len(), "{}", deck.name);
    }
}

fn words(text: &str) -> HashSet<String> {
    fold(text)
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn stems(text: &str) -> HashSet<String> {
    words(text)
        .iter()
        .filter(|word| word.chars().count() > 3)
        .map(|word| word.chars().take(5).collect())
        .collect()
}

/// A way to choose an option without knowing the subject.
#[derive(Debug, Clone, Copy)]
enum Trick {
    Longest,
    Shortest,
    NoAbsolutes,
    EchoesWords,
    EchoesStems,
}

impl Trick {
    const ALL: [Trick; 5] = [
        Trick::Longest,
        Trick::Shortest,
        Trick::NoAbsolutes,
        Trick::EchoesWords,
        Trick::EchoesStems,
    ];

    fn appeal(self, question: &str, option: &str) -> i64 {
        let length = option.chars().count() as i64;
        match self {
            Trick::Longest => length,
            Trick::Shortest => -length,
            Trick::NoAbsolutes => {
                let absolutes = words("always never only πάντα ποτέ μόνο");
                i64::from(words(option).is_disjoint(&absolutes))
            }
            Trick::EchoesWords => words(option).intersection(&words(question)).count() as i64,
            Trick::EchoesStems => stems(option).intersection(&stems(question)).count() as i64,
        }
    }

    /// Among the options that appeal most, it picks at random.
    fn chance_of_being_right(self, card: &Card, language: Language) -> f64 {
        let text = card.text(language);
        let appeals: Vec<i64> = text
            .options
            .iter()
            .map(|option| self.appeal(&text.question, option))
            .collect();
        let best = *appeals.iter().max().unwrap();
        if appeals[usize::from(card.key)] < best {
            return 0.0;
        }
        let tied = appeals.iter().filter(|&&appeal| appeal == best).count();
        1.0 / tied as f64
    }

    fn score(self, cards: &[Card], language: Language) -> f64 {
        let right: f64 = cards
            .iter()
            .map(|card| self.chance_of_being_right(card, language))
            .sum();
        right / cards.len() as f64
    }
}

#[test]
fn the_look_of_the_options_gives_nothing_away() {
    for deck in both_decks() {
        for language in Language::ALL {
            for trick in Trick::ALL {
                let score = trick.score(&deck.cards, language);
                let case = format!("{}, {language:?}, {trick:?}", deck.name);
                println!("{case}: {score:.3}");
                assert!(score <= 0.35, "{case}: {score}");
            }
        }
    }
}
