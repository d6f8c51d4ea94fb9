//! The TOML files under `decks/cards/`, one for each skill. Cards stand in families, which share
//! their options.

use std::collections::BTreeMap;

use cyclovet_game::{Level, Topic};
use serde::Deserialize;

use crate::{Card, CardText, Language};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShippedDeck {
    Printed,
    Bank,
    Test,
    TestB,
}

/// Texts by the short names that cards call them by.
type Named = BTreeMap<String, Translated>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SkillFile {
    source: Named,
    family: Vec<Family>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Translated {
    el: String,
    en: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Family {
    options: Named,
    card: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    deck: ShippedDeck,
    level: Level,
    correct: String,
    source: String,
    image: Option<String>,
    el: EntryText,
    en: EntryText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryText {
    question: String,
    explanation: String,
    #[serde(default)]
    image_alt: String,
}

impl Translated {
    fn text(&self, language: Language) -> String {
        language.pick(&self.el, &self.en).clone()
    }
}

fn called<'a>(name: &str, texts: &'a Named) -> Result<&'a Translated, String> {
    texts.get(name).ok_or(format!("nothing is called {name}"))
}

impl Entry {
    /// The right option comes first.
    fn text(
        &self,
        language: Language,
        options: &Named,
        sources: &Named,
    ) -> Result<CardText, String> {
        let mut in_order = vec![called(&self.correct, options)?.text(language)];
        for (name, option) in options {
            if *name != self.correct {
                in_order.push(option.text(language));
            }
        }
        let own = language.pick(&self.el, &self.en);
        Ok(CardText {
            question: own.question.clone(),
            options: in_order,
            explanation: own.explanation.clone(),
            source: called(&self.source, sources)?.text(language),
            picture_alt: own.image_alt.clone(),
        })
    }
}

/// In the order of their ids. The error is for whoever edits the files, not for users.
pub fn read_skill(
    text: &str,
    topic: Topic,
    skill: &str,
) -> Result<Vec<(ShippedDeck, Card)>, String> {
    let file: SkillFile = toml::from_str(text).map_err(|error| format!("{skill}: {error}"))?;
    let mut cards = Vec::new();
    for family in &file.family {
        for entry in &family.card {
            let named = |fault: String| format!("{}: {fault}", entry.id);
            let text = |language| entry.text(language, &family.options, &file.source);
            let card = Card {
                id: entry.id.as_str().into(),
                topic,
                level: entry.level,
                skill: skill.to_owned(),
                key: 0,
                picture: entry.image.clone(),
                el: Some(text(Language::El).map_err(named)?),
                en: Some(text(Language::En).map_err(named)?),
                keeps_order: false,
            };
            let card = card.checked().map_err(|fault| named(fault.to_string()))?;
            cards.push((entry.deck, card));
        }
    }
    cards.sort_by(|(_, one), (_, other)| one.id.cmp(&other.id));
    Ok(cards)
}
