//! What can be taught, and which cards a teaching round gets.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use cyclovet_formats::text::fold;
use cyclovet_game::Topic;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::group::{Focus, Group};
use super::revision::latest_answers;
use super::{Analysis, Tally};
use crate::deck_name::DeckName;
use crate::error::{Fault, Result};
use crate::families::Families;
use crate::messages::{Message, Words};
use crate::store::{CardEntry, CardVersion, Class, Db, Subject};

/// About a quarter of an hour, with talk. It leaves a skill some new cards to be followed by.
const USUAL_CARDS: usize = 8;
const MOST_CARDS: usize = 30;

#[derive(Debug, Serialize, TS)]
pub struct OfferedSubject {
    subject: Subject,
    name: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TeachingMenu {
    /// Each has cards to show.
    subjects: Vec<OfferedSubject>,
    /// The place of the one that the advice names.
    advised: usize,
    usual_cards: usize,
    most_cards: usize,
}

/// What a round would hold.
#[derive(Debug, Serialize, TS)]
pub struct TeachingForecast {
    cards: usize,
    missed: usize,
    unseen: usize,
}

impl Subject {
    pub(crate) fn name(&self, words: Words) -> String {
        match self {
            Subject::Topic { topic } => words.topic(*topic),
            Subject::Skill { skill, .. } => words.skill(skill),
            Subject::Deck { deck } => deck.as_str().to_owned(),
            Subject::Missed { topic: None } => words.get(Message::SubjectMissed),
            Subject::Missed { topic: Some(topic) } => {
                words.with(Message::SubjectMissedIn, &json!({ "topic": topic }))
            }
        }
    }
}

struct Candidate {
    entry: CardEntry,
    /// Of each learner's latest answer to it.
    tally: Tally,
    family: Option<usize>,
}

impl Candidate {
    fn all(db: Db<'_>, class: &Class) -> Result<Vec<Candidate>> {
        let latest = latest_answers(db, class)?;
        let mut families = Families::default();
        let candidate = |entry: CardEntry| Candidate {
            tally: latest
                .get(&entry.current.card_row)
                .copied()
                .unwrap_or_default(),
            family: families.number_of(&entry.current.card),
            entry,
        };
        Ok(db.cards_to_study()?.into_iter().map(candidate).collect())
    }

    fn is_about(&self, subject: &Subject) -> bool {
        let card = &self.entry.current.card;
        match subject {
            Subject::Topic { topic } => card.topic == *topic,
            Subject::Skill { topic, skill } => card.topic == *topic && card.skill == *skill,
            Subject::Deck { deck } => self.entry.deck.as_ref() == Some(deck),
            Subject::Missed { topic } => {
                self.tally.missed() > 0 && topic.is_none_or(|topic| topic == card.topic)
            }
        }
    }
}

/// The most missed cards make the first half, to learn from. The least seen make the rest, to try
/// that out on.
fn choose(db: Db<'_>, class: &Class, subject: &Subject, count: usize) -> Result<Vec<Candidate>> {
    if !(1..=MOST_CARDS).contains(&count) {
        let most = MOST_CARDS as u64;
        return Err(Fault::OutOfRange { least: 1, most }.into());
    }
    let mut left = Candidate::all(db, class)?;
    left.retain(|candidate| candidate.is_about(subject));
    left.sort_by_key(|one| (Reverse(one.tally.missed()), one.tally.answers));
    let room_for_missed = match subject {
        Subject::Missed { .. } => count,
        _ => count.div_ceil(2),
    };
    let missed = left.iter().take_while(|one| one.tally.missed() > 0).count();
    let mut chosen: Vec<Candidate> = left.drain(..missed.min(room_for_missed)).collect();

    while chosen.len() < count {
        let rank = |one: &Candidate| {
            let skill = &one.entry.current.card.skill;
            let is_given_away =
                one.family.is_some() && chosen.iter().any(|other| other.family == one.family);
            let of_skill = chosen
                .iter()
                .filter(|other| other.entry.current.card.skill == *skill);
            (is_given_away, one.tally.answers, of_skill.count())
        };
        let Some(best) = (0..left.len()).min_by_key(|&place| rank(&left[place])) else {
            break;
        };
        chosen.push(left.remove(best));
    }
    Ok(chosen)
}

pub(crate) fn cards_to_teach(
    db: Db<'_>,
    class: &Class,
    subject: &Subject,
    count: usize,
) -> Result<Vec<CardVersion>> {
    let chosen = choose(db, class, subject, count)?;
    if chosen.is_empty() {
        return Err(Fault::NothingToTeach.into());
    }
    Ok(chosen.into_iter().map(|one| one.entry.current).collect())
}

impl Analysis<'_> {
    pub fn teaching_forecast(&self, subject: &Subject, count: usize) -> Result<TeachingForecast> {
        let chosen = choose(self.db, self.chosen_class()?, subject, count)?;
        Ok(TeachingForecast {
            cards: chosen.len(),
            missed: chosen.iter().filter(|one| one.tally.missed() > 0).count(),
            unseen: chosen.iter().filter(|one| one.tally.answers == 0).count(),
        })
    }

    pub fn teaching_menu(&self) -> Result<TeachingMenu> {
        let class = self.chosen_class()?;
        let candidates = Candidate::all(self.db, class)?;
        let mut subjects = subjects_of(&candidates, self.words);
        subjects.retain(|subject| candidates.iter().any(|one| one.is_about(subject)));

        // A skill that only test cards or imported results know has no card to show.
        let mut advised = Vec::new();
        if let Some(Focus { topic, skill }) = Group::read(self, class)?.focus() {
            let skill = skill.map(str::to_owned);
            advised.extend(skill.map(|skill| Subject::Skill { topic, skill }));
            advised.push(Subject::Topic { topic });
        }
        let place_of = |wanted: &Subject| subjects.iter().position(|subject| subject == wanted);
        let advised = advised.iter().find_map(place_of).unwrap_or(0);
        let offered = subjects.into_iter().map(|subject| OfferedSubject {
            name: subject.name(self.words),
            subject,
        });
        Ok(TeachingMenu {
            subjects: offered.collect(),
            advised,
            usual_cards: USUAL_CARDS,
            most_cards: MOST_CARDS,
        })
    }
}

/// Topic by topic, then the missed cards of all, then the centre's own decks.
fn subjects_of(candidates: &[Candidate], words: Words) -> Vec<Subject> {
    let mut subjects = Vec::new();
    for topic in Topic::ALL {
        subjects.push(Subject::Topic { topic });
        subjects.push(Subject::Missed { topic: Some(topic) });
        let cards = candidates.iter().map(|one| &one.entry.current.card);
        let with_skill = cards.filter(|card| card.topic == topic && !card.skill.is_empty());
        let mut skills: Vec<&String> = with_skill.map(|card| &card.skill).collect();
        skills.sort_by_cached_key(|&skill| (fold(&words.skill(skill)), skill));
        skills.dedup();
        let skills = skills.into_iter().cloned();
        subjects.extend(skills.map(|skill| Subject::Skill { topic, skill }));
    }
    subjects.push(Subject::Missed { topic: None });
    let decks = candidates.iter().flat_map(|one| &one.entry.deck);
    let own: BTreeSet<&DeckName> = decks.filter(|deck| !deck.is_built_in()).collect();
    subjects.extend(own.into_iter().cloned().map(|deck| Subject::Deck { deck }));
    subjects
}
