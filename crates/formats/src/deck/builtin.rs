//! The TOML files under `decks/`, one for each skill.

use cyclovet_game::{Level, Topic};
use serde::Deserialize;

use crate::{Card, CardText, Problem};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SkillFile {
    card: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    level: Level,
    image: Option<String>,
    el: EntryText,
    en: EntryText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryText {
    question: String,
    correct: String,
    wrong: Vec<String>,
    explanation: String,
    source: String,
    #[serde(default)]
    image_alt: String,
}

impl From<EntryText> for CardText {
    fn from(text: EntryText) -> CardText {
        let options = std::iter::once(text.correct).chain(text.wrong).collect();
        CardText {
            question: text.question,
            options,
            explanation: text.explanation,
            source: text.source,
            picture_alt: text.image_alt,
        }
    }
}

impl Entry {
    fn into_card(self, topic: Topic, skill: &str) -> Result<Card, Problem> {
        let card = Card {
            id: self.id.into(),
            topic,
            level: self.level,
            skill: skill.to_owned(),
            key: 0,
            picture: self.image,
            el: Some(self.el.into()),
            en: Some(self.en.into()),
        };
        card.checked()
    }
}

/// The error is for whoever edits the files, not for users.
pub fn read_skill(text: &str, topic: Topic, skill: &str) -> Result<Vec<Card>, String> {
    let file: SkillFile = toml::from_str(text).map_err(|error| format!("{skill}: {error}"))?;
    file.card
        .into_iter()
        .map(|entry| entry.into_card(topic, skill))
        .collect::<Result<Vec<Card>, Problem>>()
        .map_err(|problem| format!("{skill}: {problem}"))
}
