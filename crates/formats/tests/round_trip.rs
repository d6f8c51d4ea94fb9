use std::io::Cursor;

use cyclovet_formats::deck::{self, Choices, Pictures};
use cyclovet_formats::table::{CsvStyle, Style};
use cyclovet_formats::{Card, CardText, Language};
use cyclovet_game::{Level, Topic};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PIECES: &[&str] = &[
    "Ά",
    "ς;",
    ",",
    "\"",
    "'",
    "=",
    "+1",
    "-",
    "@",
    "~",
    "#",
    "####",
    "{",
    "}",
    "\\",
    "\\n",
    "\n",
    " ",
    "::",
    "//",
    "%50%",
    "[html]",
    "<b>",
    "</b>",
    "&amp;",
    "->",
    "🚲",
    "TRUE",
    "007",
    "1,5",
    "_x000D_",
    "$CATEGORY:",
    "A)",
    "ANSWER: A",
];

fn awkward() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 1..5).prop_map(|pieces| pieces.concat())
}

fn any_text() -> impl Strategy<Value = CardText> {
    let options = prop::collection::vec(awkward(), 2..=6);
    (awkward(), options, awkward(), awkward()).prop_map(
        |(question, options, explanation, source)| CardText {
            question,
            options,
            explanation,
            source,
            picture_alt: String::new(),
        },
    )
}

/// With no id, and not always playable.
fn any_card() -> impl Strategy<Value = Card> {
    let topic = select(&Topic::ALL[..]);
    let level = select(&Level::ALL[..]);
    let parts = (any_text(), topic, level, awkward(), any::<bool>());
    parts.prop_map(|(text, topic, level, skill, is_greek)| {
        let mut card = Card {
            keeps_order: false,
            id: String::new().into(),
            topic,
            level,
            skill,
            key: 0,
            picture: None,
            el: None,
            en: None,
        };
        let language = if is_greek { Language::El } else { Language::En };
        *card.text_mut(language) = Some(text);
        card
    })
}

fn any_deck() -> impl Strategy<Value = Vec<Card>> {
    prop::collection::vec(any_card(), 1..5).prop_map(numbered_and_playable)
}

fn numbered_and_playable(mut cards: Vec<Card>) -> Vec<Card> {
    for (number, card) in cards.iter_mut().enumerate() {
        card.id = format!("card-{number}").into();
    }
    cards
        .into_iter()
        .filter_map(|card| card.checked().ok())
        .collect()
}

fn any_language() -> impl Strategy<Value = Language> {
    select(&Language::ALL[..])
}

fn check_reads_back(file: &[u8], cards: &[Card]) -> Result<(), TestCaseError> {
    let reading = deck::read(&mut Cursor::new(file), &Choices::default())?;
    let read: Vec<Card> = reading.cards.into_iter().map(|(_, card)| card).collect();
    prop_assert_eq!(&read[..], cards, "{}", String::from_utf8_lossy(file));
    Ok(())
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_csv_export_reads_back_the_same(cards in any_deck(), language in any_language()) {
        let mut file: Vec<u8> = Vec::new();
        let style = Style::Csv(CsvStyle::FILE);
        deck::write_table(&mut file, &cards, style, language)?;
        check_reads_back(&file, &cards)?;
    }

    #[test]
    fn a_workbook_export_reads_back_the_same(cards in any_deck(), language in any_language()) {
        let mut file: Vec<u8> = Vec::new();
        deck::write_table(&mut file, &cards, Style::Xlsx, language)?;
        check_reads_back(&file, &cards)?;
    }

    #[test]
    fn a_gift_export_reads_back_the_same(cards in any_deck(), language in any_language()) {
        let mut file: Vec<u8> = Vec::new();
        deck::write_gift(&mut file, &cards, language)?;
        check_reads_back(&file, &cards)?;
    }

    // The unused language keeps the seed's decks the same as for the other formats.
    #[test]
    fn a_deck_file_reads_back_the_same(cards in any_deck(), _language in any_language()) {
        let mut file: Vec<u8> = Vec::new();
        deck::bundle::write(&mut file, None, cards.clone(), &Pictures::new())?;
        check_reads_back(&file, &cards)?;
    }
}
