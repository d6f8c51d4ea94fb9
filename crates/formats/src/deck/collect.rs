//! Where every reader hands in its questions, so that all formats obey the same rules.

use std::collections::{HashMap, HashSet};

use cyclovet_game::{Level, Topic};
use cyclovet_ids::CardId;

use super::languages::{by_language, category_path};
use super::{Choices, Reading};
use crate::text::split_label;
use crate::{Card, CardText, Cause, Language, Problem, limits, picture, words};

/// The least percentage that rounds to 100.
const FULL_CREDIT: f64 = 99.5;

/// A question as a file gives it.
#[derive(Debug, Default, Clone)]
pub(super) struct Draft {
    pub id: String,
    pub language: Option<Language>,
    pub topic: Option<Topic>,
    pub level: Option<Level>,
    /// A topic or level that is none of ours. The card comes in only if the user chose one.
    pub unknown_words: Vec<Problem>,
    pub skill: String,
    pub text: CardText,
    pub key: usize,
    /// Its options are worded once its languages are known.
    pub is_true_or_false: bool,
    pub keeps_order: bool,
    /// From one of our own exports, so its options are taken as they are written.
    pub is_exported: bool,
    /// The file lists the right option first, wherever it belongs.
    pub has_no_order: bool,
    pub picture: Option<String>,
    pub warnings: Vec<Problem>,
}

impl Draft {
    /// What every question of a category starts from.
    pub fn in_category(path: &str) -> Draft {
        let mut draft = Draft::default();
        draft.classify(category_path(path).split('/'));
        draft
    }

    /// Takes the topic and the level from a category's path or from tags, wherever they are named.
    pub fn classify<'a>(&mut self, labels: impl IntoIterator<Item = &'a str>) {
        for label in labels {
            self.topic = words::read_topic(label).or(self.topic);
            self.level = words::read_level(label).or(self.level);
        }
    }

    pub fn make_true_or_false(&mut self, is_true: bool) {
        self.is_true_or_false = true;
        self.key = if is_true { 0 } else { 1 };
    }

    /// `credits` are percentages, one an option. Exactly one must be full; part credit counts as
    /// wrong.
    pub fn set_key_from_credits(&mut self, credits: &[f64]) -> Result<(), Problem> {
        let earning = credits.iter().filter(|&&credit| credit > 0.0).count();
        let full: Vec<usize> = (0..credits.len())
            .filter(|&option| credits[option] >= FULL_CREDIT)
            .collect();
        match full[..] {
            [key] => self.key = key,
            [] if earning < 2 => return Err(Cause::NoKey.with(&self.text.question)),
            _ => return Err(Cause::SeveralKeys.with(&self.text.question)),
        }
        if earning > 1 {
            let warning = Cause::PartCredit.with(&self.text.question);
            self.warnings.push(warning);
        }
        Ok(())
    }

    /// With its warnings.
    fn into_card(self, topic: Topic, level: Level) -> Result<(Card, Vec<Problem>), Problem> {
        let texts = match self.language {
            Some(language) => vec![(language, self.text)],
            None => by_language(self.text),
        };
        let mut card = Card {
            id: self.id.into(),
            topic,
            level,
            skill: self.skill,
            key: u8::try_from(self.key).unwrap_or(u8::MAX),
            picture: self.picture,
            el: None,
            en: None,
            keeps_order: self.keeps_order,
        };
        for (language, mut text) in texts {
            if self.is_true_or_false {
                text.options = vec![
                    words::truth(true, language).to_owned(),
                    words::truth(false, language).to_owned(),
                ];
            }
            *card.text_mut(language) = Some(text);
        }
        let mut card = card.checked()?;
        let was_lettered = !self.is_exported && card.drop_labels();
        if was_lettered {
            card = card.checked()?;
        }
        let mut warnings = self.warnings;
        let text = card.text(Language::El);
        if self.has_no_order
            && !self.is_exported
            && !was_lettered
            && text.has_option_naming_places()
        {
            warnings.push(Cause::OrderUnknown.with(&text.question));
        }
        Ok((card, warnings))
    }
}

pub(super) struct Collector<'a> {
    pub choices: &'a Choices,
    pub reading: Reading,
    by_id: HashMap<CardId, usize>,
    /// The lines of the cards whose options had letters, which show their order.
    lettered: HashSet<usize>,
    level_assumed: bool,
    replaced_words: HashSet<String>,
}

impl<'a> Collector<'a> {
    pub fn new(choices: &'a Choices) -> Collector<'a> {
        Collector {
            choices,
            reading: Reading::default(),
            by_id: HashMap::new(),
            lettered: HashSet::new(),
            level_assumed: false,
            replaced_words: HashSet::new(),
        }
    }

    /// A faulty question is noted and skipped; only too many of them end the reading.
    pub fn add(&mut self, line: usize, draft: Result<Draft, Problem>) -> Result<(), Problem> {
        if let Err(problem) = draft.and_then(|draft| self.take(line, draft)) {
            self.reading.notes.skip(problem.at(line));
        }
        if self.reading.cards.len() + self.reading.notes.skipped_count > limits::CARDS {
            return Err(Cause::TooManyRows.with(limits::CARDS));
        }
        Ok(())
    }

    /// Keeps a picture under a name that no other picture of the file has, and returns that name.
    pub fn add_picture(&mut self, name: &str, bytes: Vec<u8>) -> Result<String, Problem> {
        let bytes = picture::fitted(name, bytes)?;
        let pictures = &mut self.reading.pictures;
        let is_free = pictures.get(name).is_none_or(|known| *known == bytes);
        let name = if is_free {
            name.to_owned()
        } else {
            format!("{}-{name}", pictures.len())
        };
        pictures.insert(name.clone(), bytes);
        Ok(name)
    }

    pub fn finish(mut self) -> Reading {
        if !self.reading.gives_order() && self.reading.remarks.is_none() {
            for (_, card) in self
                .reading
                .cards
                .iter_mut()
                .filter(|(line, _)| !self.lettered.contains(line))
            {
                card.make_up_order();
            }
        }
        for (line, question, placement) in &self.choices.placements {
            for (at, card) in &mut self.reading.cards {
                if at == line && card.texts().any(|(_, text)| text.question == *question) {
                    card.topic = placement.topic;
                    card.level = placement.level;
                }
            }
        }
        if self.level_assumed {
            self.reading.notes.warn(Cause::LevelAssumed.into());
        }
        self.reading
    }

    fn take(&mut self, line: usize, mut draft: Draft) -> Result<(), Problem> {
        let topic = draft.topic.or(self.choices.topic);
        let level = draft.level.or(self.choices.level);
        let unknown_words = std::mem::take(&mut draft.unknown_words);
        if draft
            .text
            .options
            .iter()
            .all(|option| split_label(option).is_some())
        {
            self.lettered.insert(line);
        }
        // A missing topic is refused further down, since a card's second language needs none.
        let (card, mut warnings) =
            draft.into_card(topic.unwrap_or(Topic::Behaviour), level.unwrap_or(Level::A))?;
        if let Some(&known) = self.by_id.get(&card.id) {
            self.add_language(known, card)?;
            self.warn_at(line, warnings);
            return Ok(());
        }
        for unknown in unknown_words {
            let is_replaced = match unknown.cause {
                Cause::UnknownTopic => topic.is_some(),
                Cause::UnknownLevel => level.is_some(),
                _ => true,
            };
            if !is_replaced {
                return Err(unknown);
            }
            if self.replaced_words.insert(unknown.detail.clone()) {
                warnings.push(Cause::WordReplaced.with(unknown.detail));
            }
        }
        if topic.is_none() {
            return Err(Cause::NoTopic.with(&card.text(Language::El).question));
        }
        self.level_assumed |= level.is_none();
        self.warn_at(line, warnings);
        if !card.id.is_empty() {
            self.by_id.insert(card.id.clone(), self.reading.cards.len());
        }
        self.reading.cards.push((line, card));
        Ok(())
    }

    fn warn_at(&mut self, line: usize, warnings: Vec<Problem>) {
        for warning in warnings {
            self.reading.notes.warn(warning.at(line));
        }
    }

    /// A second row with the same id is the same card in the other language.
    fn add_language(&mut self, known: usize, other: Card) -> Result<(), Problem> {
        let (_, card) = &mut self.reading.cards[known];
        if other
            .texts()
            .any(|(language, _)| card.own_text(language).is_some())
        {
            return Err(Cause::RepeatedId.with(&card.id));
        }
        if card.key != other.key || card.option_count() != other.option_count() {
            return Err(Cause::LanguagesDiffer.with(&card.id));
        }
        card.el = card.el.take().or(other.el);
        card.en = card.en.take().or(other.en);
        card.keeps_order = (card.keeps_order || other.keeps_order) && !card.names_other_options();
        Ok(())
    }
}
