use cyclovet_game::{Level, Topic};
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Card {
    pub id: String,
    pub topic: Topic,
    pub level: Level,
    pub skill: String,
    /// The id of the right option.
    pub key: u8,
    /// The picture's file name.
    pub picture: Option<String>,
    pub el: Option<CardText>,
    pub en: Option<CardText>,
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
        let notes = [
            &mut self.explanation,
            &mut self.source,
            &mut self.picture_alt,
        ]
        .map(|t| (t, limits::NOTE_CHARS));
        let options = self
            .options
            .iter_mut()
            .map(|option| (option, limits::OPTION_CHARS));
        for (field, limit) in [(&mut self.question, limits::QUESTION_CHARS)]
            .into_iter()
            .chain(options)
            .chain(notes)
        {
            *field = text::within(text::clean(field), limit)?;
        }
        let repeated = self
            .options
            .iter()
            .enumerate()
            .find(|(place, option)| self.options[..*place].contains(option));
        match self.options.len() {
            _ if self.question.is_empty() => Err(Cause::NoQuestion.into()),
            0 | 1 => Err(Cause::TooFewOptions.with(&self.question)),
            count if count > limits::MAX_OPTIONS => Err(Cause::TooManyOptions.with(&self.question)),
            _ if self.options.iter().any(String::is_empty) => {
                Err(Cause::EmptyOption.with(&self.question))
            }
            _ => repeated.map_or(Ok(()), |(_, option)| Err(Cause::SameOptions.with(option))),
        }
    }
}

impl Card {
    /// Falls back on the other language.
    pub fn text(&self, language: Language) -> &CardText {
        let (wanted, other) = language.pick((&self.el, &self.en), (&self.en, &self.el));
        wanted.as_ref().or(other.as_ref()).unwrap_or(&NO_TEXT)
    }

    pub fn texts(&self) -> impl Iterator<Item = (Language, &CardText)> {
        Language::ALL
            .into_iter()
            .filter_map(|language| Some((language, language.pick(&self.el, &self.en).as_ref()?)))
    }

    pub fn text_mut(&mut self, language: Language) -> &mut Option<CardText> {
        language.pick(&mut self.el, &mut self.en)
    }

    /// The right answer for a list with no pictures, where "Point B" alone would say nothing.
    pub fn answer_in_words(&self, language: Language) -> String {
        let text = self.text(language);
        if self.picture.is_some() && !text.explanation.is_empty() {
            &text.explanation
        } else {
            text.option(self.key)
        }
        .to_owned()
    }

    pub fn option_count(&self) -> u8 {
        self.text(Language::El).options.len() as u8
    }

    /// What an option of an earlier version is now: the one with its text, or else the one reworded in its place.
    pub fn option_matching(&self, earlier: &Card, option: u8) -> Option<u8> {
        let is_same = |now: u8, then: u8| {
            Language::ALL.iter().any(|&language| {
                self.text(language).option(now) == earlier.text(language).option(then)
            })
        };
        let is_new = |now: u8| !(0..earlier.option_count()).any(|then| is_same(now, then));
        let reworded =
            (self.option_count() == earlier.option_count() && is_new(option)).then_some(option);
        (0..self.option_count())
            .find(|&now| is_same(now, option))
            .or(reworded)
    }

    /// Has neither the question nor an option of `other`, in a language that both have: no correction changes that much.
    pub fn is_unrelated_to(&self, other: &Card) -> bool {
        self.texts().any(|(language, ours)| {
            other.texts().any(|(same, theirs)| {
                same == language
                    && ours.question != theirs.question
                    && !ours
                        .options
                        .iter()
                        .any(|option| theirs.options.contains(option))
            })
        })
    }

    /// The same card with its text cleaned, if it can be played.
    pub fn checked(mut self) -> Result<Card, Problem> {
        self.id = text::within(text::one_line(&self.id), limits::ID_CHARS)?;
        self.skill = text::within(text::one_line(&self.skill), limits::NAME_CHARS)?;
        let picture = text::within(
            text::one_line(&self.picture.unwrap_or_default()),
            limits::ID_CHARS,
        )?;
        self.picture = Some(picture).filter(|name| !name.is_empty());
        for text in [&mut self.el, &mut self.en].into_iter().flatten() {
            text.tidy()?;
        }
        if self.texts().next().is_none() {
            return Err(Cause::NoQuestion.into());
        }
        if self.text(Language::El).options.len() != self.text(Language::En).options.len() {
            return Err(Cause::LanguagesDiffer.with(&self.id));
        }
        if self.key < self.option_count() {
            Ok(self)
        } else {
            Err(Cause::NoKey.with(&self.text(Language::El).question))
        }
    }
}
