//! The TOML files under `decks/`, one for each skill.

use cyclovet_game::{Level, Topic};
use serde::Deserialize;

use crate::{Card, CardText};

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
        let EntryText {
            question,
            explanation,
            source,
            image_alt,
            ..
        } = text;
        CardText {
            question,
            options,
            explanation,
            source,
            picture_alt: image_alt,
        }
    }
}

/// The error is for whoever edits the files, not for users.
pub fn read_skill(text: &str, topic: Topic, skill: &str) -> Result<Vec<Card>, String> {
    let file: SkillFile = toml::from_str(text).map_err(|error| format!("{skill}: {error}"))?;
    let card = |Entry {
                    id,
                    level,
                    image,
                    el,
                    en,
                }| {
        let (el, en) = (Some(el.into()), Some(en.into()));
        let card = Card {
            id,
            topic,
            level,
            skill: skill.to_owned(),
            key: 0,
            picture: image,
            el,
            en,
        };
        card.checked()
            .map_err(|problem| format!("{skill}: {problem}"))
    };
    file.card.into_iter().map(card).collect()
}
