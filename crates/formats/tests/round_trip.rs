use std::io::Cursor;

use cyclovet_formats::deck::{self, Choices, Pictures};
use cyclovet_formats::table::Style;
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

fn any_cards() -> impl Strategy<Value = Vec<Card>> {
    let text = (
        awkward(),
        prop::collection::vec(awkward(), 2..=6),
        awkward(),
        awkward(),
    );
    let card = (
        text,
        select(&Topic::ALL[..]),
        select(&Level::ALL[..]),
        awkward(),
        any::<bool>(),
    );
    prop::collection::vec(card, 1..5).prop_map(|cards| {
        let card =
            |(number, ((question, options, explanation, source), topic, level, skill, greek))| {
                let text = Some(CardText {
                    question,
                    options,
                    explanation,
                    source,
                    picture_alt: String::new(),
                });
                let (el, en) = if greek { (text, None) } else { (None, text) };
                Card {
                    id: format!("card-{number}"),
                    topic,
                    level,
                    skill,
                    key: 0,
                    picture: None,
                    el,
                    en,
                }
                .checked()
                .ok()
            };
        cards.into_iter().enumerate().filter_map(card).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_export_reads_back_the_same(cards in any_cards(), language in select(&Language::ALL[..])) {
        let mut files = vec![Vec::new(); 4];
        deck::write_table(&mut files[0], &cards, Style::Csv { separator: None, byte_order_mark: true }, language)?;
        deck::write_table(&mut files[1], &cards, Style::Xlsx, language)?;
        deck::write_gift(&mut files[2], &cards, language)?;
        deck::bundle::write(&mut files[3], None, cards.clone(), &Pictures::new())?;
        for file in files {
            let read = deck::read(&mut Cursor::new(&file), &Choices::default())?.cards;
            prop_assert_eq!(&read.into_iter().map(|(_, card)| card).collect::<Vec<_>>(), &cards, "{}", String::from_utf8_lossy(&file));
        }
    }
}
