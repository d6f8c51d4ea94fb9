use std::collections::{BTreeSet, HashMap};

use cyclovet_formats::text::fold;
use cyclovet_game::{Level, Topic};
use cyclovet_stats::CardFlag;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Review, is_built_in};
use crate::dashboard::card_figures;
use crate::store::CardEntry;
use crate::{Filter, Instructor, Result};

const LISTED: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    InUse,
    /// Disputed, swapped, or flagged by its answers and not reviewed since.
    Waiting,
    Unreviewed,
    Retired,
}

#[derive(Debug, Clone, Deserialize, TS)]
pub struct CardSearch {
    text: String,
    deck: Option<String>,
    topic: Option<Topic>,
    level: Option<Level>,
    shelf: Shelf,
}

#[derive(Debug, Serialize, TS)]
pub struct ListedCard {
    id: String,
    topic: Topic,
    level: Level,
    question: String,
    note: String,
    flag: Option<CardFlag>,
    reviewed: bool,
    corrected: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct CardList {
    /// Each deck's name with its number of cards in use.
    decks: Vec<(String, u32)>,
    /// The names of the skills in use, by topic.
    skills: Vec<(Topic, String)>,
    /// Of all that match, of which the first are listed.
    total: usize,
    cards: Vec<ListedCard>,
}

impl Instructor<'_> {
    pub(crate) fn list_cards(&self, search: CardSearch) -> Result<CardList> {
        let words = self.words();
        // Flags take a pass over every answer, so only the waiting list asks for them.
        let figures = if search.shelf == Shelf::Waiting {
            self.study(&Filter::default(), card_figures)?
        } else {
            Vec::new()
        };
        let flags: HashMap<i64, CardFlag> = figures
            .iter()
            .filter_map(|card| Some((card.current.card_id, card.first.flag?)))
            .collect();
        let (decks, entries) = self
            .store
            .read(|db| Ok((db.decks()?, db.cards(search.deck.as_deref())?)))?;
        let (typed, skills) = (
            fold(&search.text),
            entries
                .iter()
                .map(|entry| (entry.current.card.topic, &entry.current.card.skill)),
        );
        let skills: BTreeSet<_> = skills.filter(|(_, skill)| !skill.is_empty()).collect();
        let matches = |entry: &&CardEntry| {
            let (card, is_reviewed) = (&entry.current.card, Review::of(entry).is_some());
            let on_shelf = match search.shelf {
                Shelf::Retired => entry.retired,
                _ if entry.retired => false,
                Shelf::InUse => true,
                Shelf::Unreviewed => !is_reviewed,
                Shelf::Waiting => {
                    !entry.note.is_empty()
                        || (flags.contains_key(&entry.current.card_id) && !is_reviewed)
                }
            };
            let has_words = || {
                let texts = card.texts().flat_map(|(_, text)| {
                    text.options
                        .iter()
                        .chain([&text.question, &text.explanation])
                });
                let all = fold(
                    &texts
                        .chain([&card.id])
                        .map(String::as_str)
                        .collect::<Vec<_>>()
                        .join(" "),
                );
                typed.split(' ').all(|word| all.contains(word))
            };
            let in_pile = search.topic.is_none_or(|topic| topic == card.topic)
                && search.level.is_none_or(|level| level == card.level);
            on_shelf && in_pile && (typed.is_empty() || has_words())
        };
        let list = |entry: &&CardEntry| ListedCard {
            id: entry.current.card.id.clone(),
            topic: entry.current.card.topic,
            level: entry.current.card.level,
            question: entry.current.card.text(words.0).question.clone(),
            note: entry.note.clone(),
            flag: flags.get(&entry.current.card_id).copied(),
            reviewed: Review::of(entry).is_some(),
            corrected: entry.corrected && is_built_in(entry),
        };
        let found: Vec<&CardEntry> = entries.iter().filter(matches).collect();
        let skills = skills
            .into_iter()
            .map(|(topic, skill)| (topic, words.skill(skill)))
            .collect();
        Ok(CardList {
            decks,
            skills,
            total: found.len(),
            cards: found.iter().take(LISTED).map(list).collect(),
        })
    }
}
