//! Which cards a class should see next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use cyclovet_ids::{CardId, LearnerId};

use super::Tally;
use super::analysis::can_be_studied;
use super::group::Group;
use crate::error::Result;
use crate::mode::Mode;
use crate::store::{CardRowId, Class, Db, Facts, LearnerRowId, Scope};

pub(super) const MISSED_CARDS: usize = 8;

pub(super) struct Missed<'a> {
    pub facts: &'a Facts,
    pub tally: Tally,
}

/// Each wording by itself, with most wrong answers first.
pub(super) fn most_missed<'a>(group: &Group<'a>) -> Vec<Missed<'a>> {
    let mut cards: BTreeMap<i64, Missed<'a>> = BTreeMap::new();
    for logged in group
        .answers()
        .filter(|logged| can_be_studied(logged.facts))
    {
        let unasked = Missed {
            facts: logged.facts,
            tally: Tally::default(),
        };
        let card = cards.entry(logged.facts.wording.id).or_insert(unasked);
        card.tally.add(logged.correct);
    }
    let mut missed: Vec<Missed<'a>> = cards.into_values().collect();
    missed.retain(|card| card.tally.missed() > 0);
    missed.sort_by_key(|card| (Reverse(card.tally.missed()), card.tally.answers));
    missed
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

/// Groups of cards, by how many of these learners have answered them as they are worded today. The
/// group seen by most is left out.
pub(crate) fn least_seen<'a>(
    db: Db<'_>,
    learners: impl Iterator<Item = &'a LearnerId>,
) -> Result<Vec<Vec<CardId>>> {
    let catalog = db.catalog()?;
    let scope = Scope::all_time(&Mode::ALL);
    let mut seen_by: HashMap<CardRowId, HashSet<LearnerRowId>> = HashMap::new();
    for learner in learners {
        let row = db.learner(learner)?.row;
        for logged in db.log_of(row, &scope, &catalog)? {
            if !logged.facts.wording.is_outdated {
                seen_by.entry(logged.facts.card).or_default().insert(row);
            }
        }
    }
    let mut groups: BTreeMap<usize, Vec<CardId>> = BTreeMap::new();
    for entry in db.cards(None)? {
        let count = seen_by.get(&entry.current.card_row).map_or(0, HashSet::len);
        groups.entry(count).or_default().push(entry.current.card.id);
    }
    groups.pop_last();
    Ok(groups.into_values().collect())
}

/// Counts each learner's latest answer to each card.
pub(super) fn latest_answers(db: Db<'_>, class: &Class) -> Result<HashMap<CardRowId, Tally>> {
    let catalog = db.catalog()?;
    let scope = Scope::all_time(&[
        Mode::Turn,
        Mode::Class,
        Mode::Stop,
        Mode::Teach,
        Mode::Imported,
        Mode::Team,
    ]);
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
