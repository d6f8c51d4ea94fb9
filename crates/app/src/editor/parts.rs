//! The parts of a card, as an instructor reads them where two versions differ.

use cyclovet_formats::Language;
use cyclovet_ids::PictureId;
use serde::Serialize;
use ts_rs::TS;

use crate::blend::{Content, Part};
use crate::messages::{Message, Words};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PartValue {
    Text(String),
    Picture(PictureId),
}

impl PartValue {
    /// Empty for a picture.
    pub fn text(&self) -> &str {
        match self {
            PartValue::Text(text) => text,
            PartValue::Picture(_) => "",
        }
    }
}

pub(crate) fn part_name(part: Part, words: Words) -> String {
    let name = words.get(match part {
        Part::Topic => Message::ChartTopic,
        Part::Level => Message::Level,
        Part::Skill => Message::Skill,
        Part::Picture => Message::Picture,
        Part::Key => Message::RightAnswer,
        Part::Order => Message::PartOrder,
        Part::Question(_) => Message::Question,
        Part::Options(_) => Message::PartOptions,
        Part::Explanation(_) => Message::Explanation,
        Part::Source(_) => Message::Source,
        Part::PictureAlt(_) => Message::PartPictureAlt,
    });
    match part.language() {
        Some(Language::El) => format!("{name} ({})", words.get(Message::LanguageEl)),
        Some(Language::En) => format!("{name} ({})", words.get(Message::LanguageEn)),
        None => name,
    }
}

pub(crate) fn part_value(content: &Content, part: Part, words: Words) -> PartValue {
    let card = &content.card;
    PartValue::Text(match (part, &content.picture) {
        (Part::Picture, Some(picture)) => return PartValue::Picture(picture.clone()),
        (Part::Topic, _) => words.topic(card.topic),
        (Part::Skill, _) => words.skill(&card.skill),
        (Part::Key, _) => card.text(words.0).option(card.key).to_owned(),
        (Part::Order, _) if card.keeps_order => words.get(Message::KeepsOrder),
        _ => content.part(part),
    })
}
