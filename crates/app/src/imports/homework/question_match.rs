//! Which of the centre's cards another tool's question is, and whether an answer to it is right.

use std::collections::HashMap;

use cyclovet_formats::homework::{Cells, Question, Response, Title, wording_key};
use cyclovet_formats::text::split_label;
use cyclovet_formats::words::read_truth_word;
use cyclovet_formats::{Card, Cause};
use cyclovet_game::Key;

use crate::error::Result;
use crate::imports::roll::OrSkipped;
use crate::store::{CardEntry, Db};

/// With fewer, as in "Which is true?", the options must show that it is the same question.
const WORDS_THAT_IDENTIFY: usize = 5;

pub(super) struct CardsByWording {
    entries: Vec<CardEntry>,
    /// Places in `entries`, by each card's id and by its questions.
    places: HashMap<String, Vec<usize>>,
}

impl CardsByWording {
    pub fn read(db: Db<'_>) -> Result<CardsByWording> {
        let entries = db.cards(None)?;
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, entry) in entries.iter().enumerate() {
            let card = &entry.current.card;
            let questions = card.texts().map(|(_, text)| wording_key(&text.question));
            for key in questions.chain([card.id.as_str().to_lowercase()]) {
                places.entry(key).or_default().push(place);
            }
        }
        places.remove("");
        Ok(CardsByWording { entries, places })
    }

    /// Cards of one wording are told apart by their options, among which the answers must be.
    pub fn find(&self, question: &Question) -> OrSkipped<Option<&CardEntry>> {
        if question.title == Title::Number {
            return Ok(None);
        }
        let by_id = self.with_key(&question.wording.to_lowercase());
        let is_named = |entry: &&CardEntry| {
            entry
                .current
                .card
                .id
                .as_str()
                .eq_ignore_ascii_case(&question.wording)
        };
        if let Some(entry) = by_id.into_iter().find(is_named) {
            return Ok(Some(entry));
        }
        let mut alike = self.with_key(&wording_key(&question.wording));
        let rank = |entry: &CardEntry| {
            let card = &entry.current.card;
            let fitting = question
                .responses
                .iter()
                .filter_map(|one| option_given(card, one));
            (fitting.count(), entry.deck.is_some(), !entry.retired)
        };
        let Some(best) = alike.iter().map(|entry| rank(entry)).max() else {
            return Ok(None);
        };
        alike.retain(|entry| rank(entry) == best);
        let card = &alike[0].current.card;
        let (fitting, ..) = best;
        let has_other_options =
            question.cells == Cells::Answers && card.option_count() > 0 && fitting == 0;
        let is_vague =
            card.picture.is_some() || question.wording.split(' ').count() < WORDS_THAT_IDENTIFY;
        if has_other_options && is_vague {
            return Ok(None);
        }
        if !alike.iter().all(|entry| is_copy(&entry.current.card, card)) {
            return Err(Cause::AmbiguousQuestion.with(&question.wording));
        }
        Ok(Some(alike[0]))
    }

    fn with_key(&self, key: &str) -> Vec<&CardEntry> {
        let places = self.places.get(key).into_iter().flatten();
        places.map(|&place| &self.entries[place]).collect()
    }
}

/// As in an own deck that began as a copy of a built-in one.
fn is_copy(one: &Card, other: &Card) -> bool {
    let has_same_key = one
        .texts()
        .any(|(language, text)| text.option(one.key) == other.text(language).option(other.key));
    one.topic == other.topic && has_same_key
}

/// A form may letter its options, as in `Β. Το κράνος`.
fn option_given(card: &Card, response: &Response) -> Option<u8> {
    let only_option = |is_it: &dyn Fn(&str) -> bool| {
        let mut options = (0..card.option_count())
            .filter(|&option| card.texts().any(|(_, text)| is_it(text.option(option))));
        options.next().filter(|_| options.next().is_none())
    };
    let given = response.given.as_str();
    let loosely = |text: &str| {
        let key = wording_key(text);
        only_option(&|option| !key.is_empty() && wording_key(option) == key)
    };
    only_option(&|option| option == given)
        .or_else(|| loosely(given))
        .or_else(|| loosely(split_label(given)?.1))
        .or_else(|| {
            let truth = read_truth_word(given)?;
            only_option(&|option| read_truth_word(option) == Some(truth))
        })
}

/// An answer, as it will be stored.
pub(super) struct Marked<'r> {
    pub option: Option<u8>,
    /// A choice that is none of the card's options.
    pub chosen: Option<&'r str>,
    pub correct: bool,
}

/// Marks by the card's key where the answer is one of its options, and else by the file.
pub(super) struct Marking<'c> {
    card: Option<&'c Card>,
    cells: Cells,
}

impl<'c> Marking<'c> {
    /// Where the cells could be marks or answers, the card's options decide. With no card, 1 and 0
    /// are marks and words stay in doubt.
    pub fn new(question: &Question, card: Option<&'c Card>) -> Marking<'c> {
        let card = card.filter(|card| card.option_count() > 0);
        let mut responses = question.responses.iter();
        let has_words = responses
            .clone()
            .any(|one| read_truth_word(&one.given).is_some());
        let cells = match (question.cells, card) {
            (Cells::Either, Some(card))
                if !responses
                    .clone()
                    .any(|one| option_given(card, one).is_some()) =>
            {
                Cells::Marks
            }
            (Cells::Either, Some(_)) if has_words => Cells::Answers,
            // One that is no option shows that the others are not either.
            (Cells::Either, Some(card))
                if responses.any(|one| option_given(card, one).is_none()) =>
            {
                Cells::Marks
            }
            (Cells::Either, None) if !has_words => Cells::Marks,
            (cells, _) => cells,
        };
        Marking { card, cells }
    }

    /// They are the card's options, and could be marks too.
    pub fn is_in_doubt(&self) -> bool {
        self.card.is_some() && self.cells == Cells::Either
    }

    pub fn takes_marks_for_answers(&self, question: &Question) -> bool {
        question.cells == Cells::Either && self.cells == Cells::Answers
    }

    /// None if neither the card nor the file says.
    pub fn mark<'r>(&self, question: &Question, response: &'r Response) -> Option<Marked<'r>> {
        let is_answer = self.cells == Cells::Answers;
        if is_answer
            && let Some(card) = self.card
            && let Some(option) = option_given(card, response)
        {
            return Some(Marked {
                option: Some(option),
                chosen: None,
                correct: Key::new(card.key).marks_right(option),
            });
        }
        Some(Marked {
            option: None,
            chosen: is_answer.then_some(&response.given),
            correct: self.by_file(question, response)?,
        })
    }

    /// Its own mark, unless that was only a way of reading an answer.
    pub fn by_file(&self, question: &Question, response: &Response) -> Option<bool> {
        let is_mark = question.cells != Cells::Either || self.cells == Cells::Marks;
        response.is_right.filter(|_| is_mark)
    }
}
