//! Which cards a class should see again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use cyclovet_ids::CardId;

use super::analysis::can_be_studied;
use super::group::{Focus, Group};
use super::{Analysis, Tally};
use crate::card_view::StudyCard;
use crate::deck_name::DeckName;
use crate::error::Result;
use crate::mode::Mode;
use crate::store::{CardRowId, Class, Db, Facts, Scope};

pub(super) const MISSED_CARDS: usize = 8;
const UNMISSED_CARDS: usize = 4;

pub(super) struct Missed<'a> {
    pub facts: &'a Facts,
    pub tally: Tally,
}

/// Most wrong answers first.
pub(super) fn most_missed<'a>(group: &Group<'a>) -> Vec<Missed<'a>> {
    let mut cards: BTreeMap<CardRowId, Missed<'a>> = BTreeMap::new();
    for logged in group
        .answers()
        .filter(|logged| can_be_studied(logged.facts))
    {
        let unasked = Missed {
            facts: logged.facts,
            tally: Tally::default(),
        };
        let card = cards.entry(logged.facts.card).or_insert(unasked);
        card.tally.add(logged.correct);
    }
    let mut missed: Vec<Missed<'a>> = cards.into_values().collect();
    missed.retain(|card| card.tally.missed() > 0);
    missed.sort_by_key(|card| (Reverse(card.tally.missed()), card.tally.answers));
    missed
}

/// The missed cards of the topic to teach next, those of its weakest skill first.
pub(crate) fn cards_to_teach(analysis: &Analysis<'_>) -> Result<Vec<StudyCard>> {
    let db = analysis.db;
    let group = Group::read(analysis, analysis.chosen_class()?)?;
    let Some(Focus { topic, skill }) = group.focus() else {
        return Ok(Vec::new());
    };
    let is_in_focus = |other: &str| skill.is_none_or(|skill| skill == other);
    let mut missed = most_missed(&group);
    missed.retain(|card| card.facts.topic == topic);
    missed.sort_by_key(|card| !is_in_focus(&card.facts.skill));

    let mut cards = Vec::new();
    // Test cards and imported results may point to a skill with no missed card that can be shown.
    let has_card_to_show = missed.iter().any(|card| is_in_focus(&card.facts.skill));
    if !has_card_to_show && group.tally(topic).missed() > 0 {
        let mut deck = db.cards_in_use(&DeckName::Game)?;
        deck.retain(|version| version.card.topic == topic && is_in_focus(&version.card.skill));
        for version in deck.iter().take(UNMISSED_CARDS) {
            cards.push(StudyCard::new(version, 0, 0));
        }
    }
    for Missed { facts, tally } in missed.into_iter().take(MISSED_CARDS - cards.len()) {
        let version = db.card_by_row(facts.card)?.current;
        cards.push(StudyCard::new(&version, tally.missed(), tally.answers));
    }
    Ok(cards)
}

/// The cards that many in the class still get wrong, those that some do, and those it has not seen.
pub(crate) fn missed_then_unseen(db: Db<'_>, class: &Class) -> Result<Vec<Vec<CardId>>> {
    let latest = latest_answers(db, class)?;
    let mut by_many = Vec::new();
    let mut by_some = Vec::new();
    let mut unseen = Vec::new();
    for entry in db.cards(None)? {
        let card = entry.current.card.id;
        match latest
            .get(&entry.current.card_row)
            .and_then(|tally| tally.share())
        {
            Some(..=0.5) => by_many.push(card),
            Some(..1.0) => by_some.push(card),
            Some(_) => {}
            None => unseen.push(card),
        }
    }
    Ok(vec![by_many, by_some, unseen])
}

/// Counts each learner's latest answer to each card.
fn latest_answers(db: Db<'_>, class: &Class) -> Result<HashMap<CardRowId, Tally>> {
    let catalog = db.catalog()?;
    let scope = Scope::all_time(&[Mode::Turn, Mode::Class, Mode::Imported, Mode::Team]);
    let mut tallies: HashMap<CardRowId, Tally> = HashMap::new();
    for learner in db.learners(Some(class.row))? {
        if learner.archived {
            continue;
        }
        let mut latest = HashMap::new();
        for logged in db.log_of(learner.row, &scope, &catalog)? {
            latest.insert(logged.facts.card, logged.correct);
        }
        for (card, correct) in latest {
            tallies.entry(card).or_default().add(correct);
        }
    }
    Ok(tallies)
}
