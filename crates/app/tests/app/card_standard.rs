//! The standard of docs/decks.md, as far as a program can check it.

use std::collections::{BTreeMap, HashSet};

use cyclovet_formats::text::fold;
use cyclovet_formats::{Card, CardText};
use cyclovet_game::{Level, Topic};

use super::*;

fn deck(name: &str) -> (Vec<Card>, usize) {
    let bundle: Value = serde_json::from_slice(
        &Pc::new().download(json!({ "type": "deck", "name": name, "format": "deck" })),
    )
    .unwrap();
    (
        serde_json::from_value(bundle["cards"].clone()).unwrap(),
        bundle["pictures"].as_object().unwrap().len(),
    )
}

fn words(text: &str) -> HashSet<String> {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_decks_have_their_piles_skills_and_pictures() {
    for (name, piles, least_a_skill, least_pictures) in
        [("@builtin", [25, 10], 4, 24), ("@test", [7, 3], 1, 0)]
    {
        let ((cards, pictures), mut skills) = (deck(name), BTreeMap::new());
        for topic in Topic::ALL {
            assert_eq!(
                Level::ALL.map(|level| cards
                    .iter()
                    .filter(|card| (card.topic, card.level) == (topic, level))
                    .count()),
                piles
            );
        }
        for card in &cards {
            *skills.entry(&card.skill).or_insert(0) += 1;
            for text in [card.el.as_ref().unwrap(), card.en.as_ref().unwrap()] {
                let sentences = text
                    .explanation
                    .split_inclusive(['.', '!', '?', ';'])
                    .filter(|part| part.ends_with('.'))
                    .count();
                assert!(
                    text.options.len() == 4 && text.source.len() > 10 && sentences >= 2,
                    "{}",
                    card.id
                );
                assert_eq!(
                    card.picture.is_some(),
                    !text.picture_alt.is_empty(),
                    "{}",
                    card.id
                );
            }
        }
        assert!(
            skills.len() == 18 && skills.values().all(|&count| count >= least_a_skill),
            "{skills:?}"
        );
        assert!(
            pictures >= least_pictures
                && pictures
                    == cards
                        .iter()
                        .filter_map(|card| card.picture.as_ref())
                        .collect::<HashSet<_>>()
                        .len()
        );
    }
}

#[test]
fn the_look_of_the_options_gives_nothing_away() {
    type Appeal = fn(&CardText, &str) -> i64;
    fn stems(text: &str) -> HashSet<String> {
        words(text)
            .iter()
            .filter(|word| word.chars().count() > 3)
            .map(|word| word.chars().take(5).collect())
            .collect()
    }
    let strategies: [(&str, Appeal); 5] = [
        ("longest", |_, option| option.chars().count() as i64),
        ("shortest", |_, option| -(option.chars().count() as i64)),
        ("no absolutes", |_, option| {
            words(option)
                .is_disjoint(&words("always never only πάντα ποτέ μόνο"))
                .into()
        }),
        ("echoes words", |text, option| {
            words(option).intersection(&words(&text.question)).count() as i64
        }),
        ("echoes stems", |text, option| {
            stems(option).intersection(&stems(&text.question)).count() as i64
        }),
    ];
    for (cards, _) in ["@builtin", "@test"].map(deck) {
        for (language, (strategy, appeal)) in Language::ALL
            .into_iter()
            .flat_map(|language| strategies.map(|one| (language, one)))
        {
            let chance = |card: &Card| {
                let text = card.text(language);
                let appeals: Vec<i64> = text
                    .options
                    .iter()
                    .map(|option| appeal(text, option))
                    .collect();
                let best = appeals.iter().max().unwrap();
                f64::from(appeals[usize::from(card.key)] == *best)
                    / appeals.iter().filter(|appeal| *appeal == best).count() as f64
            };
            let score = cards.iter().map(chance).sum::<f64>() / cards.len() as f64;
            println!(
                "{} cards, {language:?}, {strategy}: {score:.3}",
                cards.len()
            );
            assert!(score <= 0.35, "{language:?}, {strategy}: {score}");
        }
    }
}
