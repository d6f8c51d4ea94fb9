use cyclovet_game::{Level, Topic};
use cyclovet_ids::CardId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cause, Language, Problem, limits, text};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardText {
    pub question: String,
    /// An option's id is its place here, the same in both languages.
    pub options: Vec<String>,
    pub explanation: String,
    pub source: String,
    pub picture_alt: String,
}

/// Stored as JSON in databases and deck files: add only defaulted fields, and rename none.
/// `canonical_form` says how a new field keeps the names of the versions there are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Card {
    pub id: CardId,
    pub topic: Topic,
    pub level: Level,
    pub skill: String,
    /// The id of the right option.
    pub key: u8,
    /// The picture's file name.
    pub picture: Option<String>,
    pub el: Option<CardText>,
    pub en: Option<CardText>,
    /// Its options are never shuffled. Not set where their own words show that: see `fixed_order`.
    #[serde(
        default,
        rename = "keepsOrder",
        skip_serializing_if = "std::ops::Not::not"
    )]
    #[ts(as = "Option<bool>", optional, rename = "keepsOrder")]
    pub keeps_order: bool,
}

static NO_TEXT: CardText = CardText {
    question: String::new(),
    options: Vec::new(),
    explanation: String::new(),
    source: String::new(),
    picture_alt: String::new(),
};

impl CardText {
    pub fn option(&self, id: u8) -> &str {
        self.options.get(usize::from(id)).map_or("", String::as_str)
    }

    fn tidy(&mut self) -> Result<(), Problem> {
        self.question = cleaned(&self.question, limits::QUESTION_CHARS)?;
        for option in &mut self.options {
            *option = cleaned(option, limits::OPTION_CHARS)?;
        }
        self.explanation = cleaned(&self.explanation, limits::NOTE_CHARS)?;
        self.source = cleaned(&self.source, limits::NOTE_CHARS)?;
        self.picture_alt = cleaned(&self.picture_alt, limits::NOTE_CHARS)?;
        Ok(())
    }

    fn check(&self) -> Result<(), Problem> {
        if self.question.is_empty() {
            return Err(Cause::NoQuestion.into());
        }
        if self.options.len() < limits::MIN_OPTIONS {
            return Err(Cause::TooFewOptions.with(&self.question));
        }
        if self.options.len() > limits::MAX_OPTIONS {
            return Err(Cause::TooManyOptions.with(&self.question));
        }
        if self.options.iter().any(String::is_empty) {
            return Err(Cause::EmptyOption.with(&self.question));
        }
        for (place, option) in self.options.iter().enumerate() {
            if self.options[..place].contains(option) {
                return Err(Cause::SameOptions.with(option));
            }
        }
        Ok(())
    }
}

fn cleaned(field: &str, limit: usize) -> Result<String, Problem> {
    text::within(text::clean(field), limit)
}

impl Card {
    /// Falls back on the other language.
    pub fn text(&self, language: Language) -> &CardText {
        let wanted = language.pick(&self.el, &self.en);
        let other = language.pick(&self.en, &self.el);
        wanted.as_ref().or(other.as_ref()).unwrap_or(&NO_TEXT)
    }

    /// Without falling back.
    pub fn own_text(&self, language: Language) -> Option<&CardText> {
        language.pick(&self.el, &self.en).as_ref()
    }

    pub fn texts(&self) -> impl Iterator<Item = (Language, &CardText)> {
        Language::ALL
            .into_iter()
            .filter_map(|language| Some((language, self.own_text(language)?)))
    }

    pub fn text_mut(&mut self, language: Language) -> &mut Option<CardText> {
        language.pick(&mut self.el, &mut self.en)
    }

    /// The right answer for a list with no pictures, where "Point B" alone would say nothing.
    pub fn answer_in_words(&self, language: Language) -> String {
        let text = self.text(language);
        if self.picture.is_some() && !text.explanation.is_empty() {
            return text.explanation.clone();
        }
        text.option(self.key).to_owned()
    }

    pub fn option_count(&self) -> u8 {
        self.text(Language::El).options.len() as u8
    }

    /// For a stored card, whose id may be longer than a file's, with a deck's name before it.
    pub fn is_playable(&self) -> bool {
        let card = Card {
            id: CardId::default(),
            ..self.clone()
        };
        card.checked().is_ok()
    }

    /// The same card with its text cleaned, if it can be played.
    pub fn checked(mut self) -> Result<Card, Problem> {
        self.id = text::line_within(self.id.as_str(), limits::ID_CHARS)?.into();
        self.skill = text::line_within(&self.skill, limits::NAME_CHARS)?;
        let picture = text::one_line(&self.picture.unwrap_or_default());
        self.picture = if picture.is_empty() {
            None
        } else {
            Some(text::within(picture, limits::ID_CHARS)?)
        };
        for language in Language::ALL {
            if let Some(text) = self.text_mut(language) {
                text.tidy()?;
                text.check()?;
            }
        }
        if self.texts().next().is_none() {
            return Err(Cause::NoQuestion.into());
        }
        if self.text(Language::El).options.len() != self.text(Language::En).options.len() {
            return Err(Cause::LanguagesDiffer.with(&self.id));
        }
        if self.key >= self.option_count() {
            return Err(Cause::NoKey.with(&self.text(Language::El).question));
        }
        self.keeps_order = self.keeps_order && !self.names_other_options();
        Ok(self)
    }
}
