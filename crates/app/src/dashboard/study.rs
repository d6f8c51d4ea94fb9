//! What every page, table and report starts from.

use std::collections::BTreeSet;

use cyclovet_game::Topic;
use cyclovet_stats::{Card, Estimate, Evidence, Model};
use serde::Serialize;
use ts_rs::TS;

use super::Filter;
use super::calibration::calibration;
use crate::builtin::{GAME_DECK, TEST_DECK};
use crate::settings::Centre;
use crate::store::{Catalog, Class, Db, Facts, Learner, Logged, Scope};
use crate::{Instructor, Mode, Result, Words};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub answers: usize,
    pub right: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, correct: bool) {
        *self = self.plus(Tally {
            answers: 1,
            right: correct.into(),
        });
    }

    pub(crate) fn plus(self, other: Tally) -> Tally {
        Tally {
            answers: self.answers + other.answers,
            right: self.right + other.right,
        }
    }

    pub(crate) fn share(self) -> Option<f64> {
        (self.answers > 0).then(|| self.right as f64 / self.answers as f64)
    }

    /// Pulled towards `usual` as if by four more answers, so that one miss does not make the weakest skill.
    pub(crate) fn cautious_share(self, usual: f64) -> f64 {
        (self.right as f64 + 4.0 * usual) / (self.answers as f64 + 4.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct TopicResult {
    pub tally: Tally,
    pub estimate: Option<Estimate>,
}

impl TopicResult {
    pub(crate) fn value(&self) -> Option<f64> {
        self.estimate.map(|estimate| estimate.value)
    }
}

pub(crate) fn weakest(values: [Option<f64>; 3]) -> Option<Topic> {
    let known = Topic::ALL
        .into_iter()
        .filter_map(|topic| Some((topic, values[topic.index()]?)));
    known
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(topic, _)| topic)
}

pub(crate) struct Study<'a> {
    pub db: Db<'a>,
    pub words: Words,
    pub filter: &'a Filter,
    pub class: Option<Class>,
    pub scope: Scope,
    pub catalog: Catalog,
    pub centre: Centre,
    model: Model,
}

impl Instructor<'_> {
    pub(crate) fn study<T>(
        &self,
        filter: &Filter,
        work: impl FnOnce(&Study<'_>) -> Result<T>,
    ) -> Result<T> {
        let store = self.store_for(filter.sample)?;
        let calibration = calibration(&store)?;
        store.read(|db| {
            let catalog = db.catalog()?;
            let is_reference =
                |facts: &&Facts| facts.is_current && facts.deck.as_deref() == Some(GAME_DECK);
            let reference: Vec<Card> = catalog
                .values()
                .filter(is_reference)
                .map(|facts| facts.card)
                .collect();
            work(&Study {
                db,
                words: self.words(),
                filter,
                class: filter
                    .class
                    .as_deref()
                    .map(|class| db.class(class))
                    .transpose()?,
                scope: filter.scope(&Mode::EVIDENCE)?,
                centre: Centre::read(db)?,
                model: Model::new(&calibration, &reference),
                catalog,
            })
        })
    }
}

impl Study<'_> {
    pub fn learners(&self) -> Result<Vec<Learner>> {
        self.db.learners(self.class.as_ref().map(|class| class.id))
    }

    pub fn log(&self, learner: &Learner) -> Result<Vec<Logged<'_>>> {
        self.db.log_of(learner.id, &self.scope, &self.catalog)
    }

    pub fn results(&self, log: &[Logged<'_>]) -> [TopicResult; 3] {
        let evidence = Evidence::gather(log.iter().map(Logged::response));
        let mut results = self
            .model
            .estimate(&evidence, self.centre.pass_mark())
            .map(|estimate| TopicResult {
                tally: Tally::default(),
                estimate,
            });
        log.iter().for_each(|logged| {
            results[logged.facts.topic.index()]
                .tally
                .add(logged.correct)
        });
        results
    }

    /// The built-in skills, and any others that these answers touch, topic by topic.
    pub fn skills<'s>(
        &'s self,
        answered: impl Iterator<Item = &'s Facts>,
    ) -> Vec<(Topic, &'s str)> {
        let built_in = self
            .catalog
            .values()
            .filter(|facts| facts.is_current && facts.deck.as_deref() == Some(GAME_DECK));
        let skills: BTreeSet<_> = built_in
            .chain(answered)
            .map(|facts| (facts.topic, facts.skill.as_str()))
            .collect();
        skills
            .into_iter()
            .filter(|(_, skill)| !skill.is_empty())
            .collect()
    }
}

impl Facts {
    /// A test card's answer is never shown, and a card known only from results has none to show.
    pub fn can_be_studied(&self) -> bool {
        self.deck.as_deref().is_some_and(|deck| deck != TEST_DECK)
    }
}
