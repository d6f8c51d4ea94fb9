//! Which cards a class should see again.

use std::collections::{BTreeMap, HashMap};

use super::Tally;
use crate::store::{Class, Db, Facts, Logged, Scope};
use crate::{Mode, Result};

pub(super) struct Missed<'s> {
    pub facts: &'s Facts,
    pub tally: Tally,
}

/// Most wrong answers first.
pub(super) fn most_missed<'s>(logs: &[Vec<Logged<'s>>]) -> Vec<Missed<'s>> {
    let mut cards: BTreeMap<i64, Missed<'s>> = BTreeMap::new();
    for logged in logs
        .iter()
        .flatten()
        .filter(|logged| logged.facts.can_be_studied())
    {
        let unasked = Missed {
            facts: logged.facts,
            tally: Tally::default(),
        };
        cards
            .entry(logged.facts.card.id)
            .or_insert(unasked)
            .tally
            .add(logged.correct);
    }
    let mut missed: Vec<Missed<'s>> = cards
        .into_values()
        .filter(|card| card.tally.right < card.tally.answers)
        .collect();
    missed.sort_by_key(|card| {
        (
            std::cmp::Reverse(card.tally.answers - card.tally.right),
            card.tally.answers,
        )
    });
    missed
}

/// The ids of the cards that many in the class still get wrong, of those that some do, and of those it has not seen.
pub(crate) fn missed_then_unseen(db: Db<'_>, class: &Class) -> Result<Vec<Vec<String>>> {
    let (catalog, scope) = (
        db.catalog()?,
        Scope::all_time(&[Mode::Turn, Mode::Class, Mode::Imported, Mode::Team]),
    );
    let mut latest: HashMap<i64, Tally> = HashMap::new();
    for learner in db
        .learners(Some(class.id))?
        .iter()
        .filter(|learner| !learner.archived)
    {
        let log = db.log_of(learner.id, &scope, &catalog)?;
        let own: HashMap<i64, bool> = log
            .iter()
            .map(|logged| (logged.facts.card.id, logged.correct))
            .collect();
        own.into_iter()
            .for_each(|(card, correct)| latest.entry(card).or_default().add(correct));
    }
    let mut groups = vec![Vec::new(); 3];
    for entry in db.cards(None)? {
        match latest
            .get(&entry.current.card_id)
            .and_then(|tally| tally.share())
        {
            Some(..=0.5) => groups[0].push(entry.current.card.id),
            Some(..1.0) => groups[1].push(entry.current.card.id),
            Some(_) => {}
            None => groups[2].push(entry.current.card.id),
        }
    }
    Ok(groups)
}
