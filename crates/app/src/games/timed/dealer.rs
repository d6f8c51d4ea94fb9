//! Chooses a pit stop's cards, from those that the board has not held back.

use std::collections::{HashMap, HashSet};

use cyclovet_game::{DeckCard, Draw, Topic};
use cyclovet_stats::{Candidate, Evidence, Model};
use rand::Rng;
use rand::seq::SliceRandom;

use super::start::Familiarity;
use crate::dashboard;
use crate::error::{Result, Thing};
use crate::games::OpenGame;
use crate::games::deck::deck_card;
use crate::mode::Mode;
use crate::store::{
    CardRowId, Catalog, Db, Facts, LearnerRowId, Logged, Round, RoundItem, Scope, VersionRowId,
};

struct PoolCard {
    card: DeckCard,
    facts: Facts,
}

pub(super) struct Dealer {
    pool: Vec<PoolCard>,
    families: HashMap<CardRowId, usize>,
    catalog: Catalog,
    model: Model,
    familiarity: Familiarity,
    /// The lesson's stops on phones, this one included.
    rounds: Vec<Round>,
    /// The cards that the projector showed before this stop.
    projected: Vec<VersionRowId>,
}

/// The cards that somebody has met in this lesson.
#[derive(Default)]
struct Met<'a> {
    cards: HashSet<CardRowId>,
    families: HashSet<usize>,
    by_skill: HashMap<&'a str, usize>,
    by_topic: [usize; Topic::ALL.len()],
}

impl Met<'_> {
    fn gives_away(&self, card: &DeckCard) -> bool {
        card.family
            .is_some_and(|family| self.families.contains(&family))
    }

    fn in_skill(&self, facts: &Facts) -> usize {
        let count = self.by_skill.get(facts.skill.as_str());
        count.copied().unwrap_or(0)
    }
}

impl Dealer {
    pub fn new(db: Db<'_>, open: &OpenGame) -> Result<Dealer> {
        let game = open.game();
        let held_back = game.lesson().map_or(&[][..], |rules| &rules.board_cards);
        let catalog = db.catalog()?;
        let mut pool = Vec::new();
        let mut families = HashMap::new();
        for (version, family) in open.cards(db)?.cards {
            families.extend(family.map(|family| (version.card_row, family)));
            if !held_back.contains(&version.card.id)
                && let Some(facts) = catalog.get(&version.row).cloned()
            {
                let card = deck_card(&version.card, version.id, family);
                pool.push(PoolCard { card, facts });
            }
        }
        let rounds = game.stops().iter().filter_map(|stop| stop.round.as_ref());
        let learners = open.members_by_name().into_iter().map(|member| &member.id);
        Ok(Dealer {
            pool,
            families,
            model: dashboard::model(db, &catalog)?,
            catalog,
            familiarity: Familiarity::of(db, learners)?,
            rounds: rounds.map(|round| db.round(round)).collect::<Result<_>>()?,
            projected: projected(db, open)?,
        })
    }

    fn met(&self, versions: impl Iterator<Item = VersionRowId>) -> Result<Met<'_>> {
        let mut met = Met::default();
        for version in versions {
            let facts = self.catalog.get(&version);
            let facts = facts.ok_or_else(|| Thing::Card.is_gone())?;
            met.cards.insert(facts.card);
            met.families.extend(self.families.get(&facts.card));
            *met.by_skill.entry(&facts.skill).or_default() += 1;
            met.by_topic[facts.topic.index()] += 1;
        }
        Ok(met)
    }

    fn unmet_in_any_order(&self, met: &Met<'_>, rng: &mut impl Rng) -> Vec<&PoolCard> {
        let is_unmet = |one: &&PoolCard| !met.cards.contains(&one.facts.card);
        let mut unmet: Vec<&PoolCard> = self.pool.iter().filter(is_unmet).collect();
        unmet.shuffle(rng);
        unmet
    }

    /// For one learner's phone. `with_mates` are the cards that their team-mates have before them.
    pub fn card_for(
        &self,
        db: Db<'_>,
        learner: LearnerRowId,
        with_mates: &HashSet<CardRowId>,
        rng: &mut impl Rng,
    ) -> Result<Option<RoundItem>> {
        let mut versions = self.projected.clone();
        for round in &self.rounds {
            versions.extend(db.items(round, learner)?.iter().map(|item| item.version));
        }
        let met = self.met(versions.into_iter())?;
        let mut unmet = self.unmet_in_any_order(&met, rng);
        let is_free = |one: &&PoolCard| !with_mates.contains(&one.facts.card);
        if unmet.iter().any(is_free) {
            unmet.retain(is_free);
        }

        let log = db.log_of(learner, &Scope::all_time(&Mode::ALL), &self.catalog)?;
        let last_seen: HashMap<i64, i64> = log
            .iter()
            .map(|logged| (logged.facts.wording.id, logged.at))
            .collect();
        let candidate = |one: &&PoolCard| Candidate {
            card: one.facts.model_card(),
            last_seen: last_seen.get(&one.facts.wording.id).copied(),
            is_given_away: met.gives_away(&one.card),
            skill_met: met.in_skill(&one.facts),
        };
        let candidates: Vec<Candidate> = unmet.iter().map(candidate).collect();
        let counted = log.iter().filter(|one| Mode::EVIDENCE.contains(&one.mode));
        let evidence = Evidence::gather(counted.map(Logged::response));
        let place = self.model.stop_card(&evidence, &candidates);
        Ok(place.map(|place| RoundItem {
            version: unmet[place].facts.version,
            order: Some(unmet[place].card.draw(rng).order),
        }))
    }

    /// For the projector. Nobody's answers are known yet, so it evens out the topics.
    pub fn card_for_all(
        &self,
        db: Db<'_>,
        open: &OpenGame,
        rng: &mut impl Rng,
    ) -> Result<Option<Draw>> {
        let mut versions = projected(db, open)?;
        for round in &self.rounds {
            versions.extend(db.versions_dealt(round)?);
        }
        let met = self.met(versions.into_iter())?;
        let unmet = self.unmet_in_any_order(&met, rng);
        let best = unmet.into_iter().min_by_key(|one| {
            (
                met.by_topic[one.facts.topic.index()],
                self.familiarity.rank(&one.card.id),
                met.gives_away(&one.card),
                met.in_skill(&one.facts),
            )
        });
        Ok(best.map(|one| one.card.draw(rng)))
    }
}

fn projected(db: Db<'_>, open: &OpenGame) -> Result<Vec<VersionRowId>> {
    let mut versions = Vec::new();
    for shown in &open.timeline.shown {
        versions.extend(db.version_row(&shown.draw.version)?);
    }
    Ok(versions)
}
