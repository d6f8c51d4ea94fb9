//! What every page, table and report starts from.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use cyclovet_formats::text::fold;
use cyclovet_game::Topic;
use cyclovet_stats::{Estimate, Evidence, Model, ModelCard, Verdict, Weakest};
use serde::Serialize;
use ts_rs::TS;

use super::calibration::calibration;
use super::{Filter, Tally};
use crate::centre::Centre;
use crate::deck_name::DeckName;
use crate::error::{Result, Thing};
use crate::messages::Words;
use crate::mode::Mode;
use crate::people::{code, labels, name_members};
use crate::practical::Marks;
use crate::store::{Catalog, Class, Db, Facts, Learner, Logged, Scope};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct TopicResult {
    pub tally: Tally,
    pub estimate: Option<Estimate>,
}

impl TopicResult {
    pub(crate) fn value(&self) -> Option<f64> {
        self.estimate.map(|estimate| estimate.value)
    }

    /// No figure is shown beside "too few answers".
    pub(crate) fn estimate_to_show(&self) -> Option<Estimate> {
        self.estimate
            .filter(|estimate| estimate.verdict != Verdict::TooFew)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.estimate
            .map_or(Verdict::TooFew, |estimate| estimate.verdict)
    }
}

pub(crate) fn lowest(values: [Option<f64>; 3]) -> Option<Topic> {
    cyclovet_stats::lowest(values).map(|topic| Topic::ALL[topic])
}

/// With all that the centre's answers have taught it.
pub(crate) fn model(db: Db<'_>, catalog: &Catalog) -> Result<Model> {
    let reference: Vec<ModelCard> = cards_of(catalog, DeckName::Game)
        .map(Facts::model_card)
        .collect();
    Ok(Model::new(&calibration(db)?, &reference))
}

pub(crate) struct Analysis<'a> {
    pub db: Db<'a>,
    pub words: Words,
    pub filter: &'a Filter,
    pub class: Option<Class>,
    pub scope: Scope,
    pub catalog: Catalog,
    pub centre: Centre,
    /// Codes stand for names, and comments are left out.
    pub codes: bool,
    model: Model,
}

impl<'a> Analysis<'a> {
    pub fn new(db: Db<'a>, words: Words, filter: &'a Filter) -> Result<Analysis<'a>> {
        let catalog = db.catalog()?;
        let class = filter.class.as_ref().map(|class| db.class(class));
        Ok(Analysis {
            db,
            words,
            filter,
            class: class.transpose()?,
            scope: filter.scope(&Mode::EVIDENCE)?,
            centre: Centre::read(db)?,
            model: model(db, &catalog)?,
            codes: false,
            catalog,
        })
    }

    /// For work that is about one class.
    pub fn chosen_class(&self) -> Result<&Class> {
        self.class.as_ref().ok_or_else(|| Thing::Class.is_gone())
    }

    pub fn learners(&self) -> Result<Vec<Learner>> {
        self.db.learners(self.class.as_ref().map(|class| class.row))
    }

    /// Those of a class who are not archived, each with the name to show. Under codes, their order
    /// must not spell out the alphabet.
    pub fn members(&self, class: &Class) -> Result<Vec<(Learner, String)>> {
        let learners = self.db.learners(Some(class.row))?;
        let names = if self.codes {
            learners.iter().map(code).collect()
        } else {
            labels(&learners)
        };
        let mut members: Vec<_> = learners.into_iter().zip(names).collect();
        members.retain(|(learner, _)| !learner.archived);
        if self.codes {
            members.sort_by(|(_, one), (_, other)| one.cmp(other));
        }
        Ok(members)
    }

    /// Also those who are archived, have left it or once stood in. Each with the name to show.
    pub fn everybody_of(&self, class: &Class) -> Result<Vec<(Learner, String)>> {
        let mut learners = Vec::new();
        for row in self.db.ever_in_class(class)? {
            learners.push(self.db.learner_by_row(row)?);
        }
        learners.sort_by_key(|learner| learner.class.row != class.row);
        let members = name_members(self.db, learners.iter().map(|learner| &learner.id))?;
        let mut everybody = Vec::new();
        for (learner, member) in learners.into_iter().zip(members) {
            let name = if self.codes {
                code(&learner)
            } else {
                member.name
            };
            everybody.push((learner, name));
        }
        everybody.sort_by_cached_key(|(_, name)| fold(name));
        Ok(everybody)
    }

    /// Those of the filter's period.
    pub fn marks(&self, learner: &Learner) -> Result<Marks> {
        let first = self.filter.from.unwrap_or(NaiveDate::MIN);
        let last = self.filter.to.unwrap_or(NaiveDate::MAX);
        Marks::read(self.db, learner.row, &(first..=last))
    }

    pub fn log(&self, learner: &Learner) -> Result<Vec<Logged<'_>>> {
        self.db.log_of(learner.row, &self.scope, &self.catalog)
    }

    pub fn results(&self, log: &[Logged<'_>]) -> [TopicResult; 3] {
        let evidence = Evidence::gather(log.iter().map(Logged::response));
        let estimates = self.model.estimate(&evidence, self.centre.pass_mark());
        let mut results = estimates.map(|estimate| TopicResult {
            tally: Tally::default(),
            estimate,
        });
        for logged in log {
            results[logged.facts.topic.index()]
                .tally
                .add(logged.correct);
        }
        results
    }

    /// `results` are those of `log`.
    pub fn weakest(&self, log: &[Logged<'_>], results: &[TopicResult; 3]) -> Weakest {
        let evidence = Evidence::gather(log.iter().map(Logged::response));
        let estimates = results.map(|result| result.estimate);
        self.model.weakest(&evidence, &estimates)
    }

    /// The built-in skills, and any others that these answers touch, topic by topic.
    pub fn skills<'s>(
        &'s self,
        answered: impl Iterator<Item = &'s Facts>,
    ) -> Vec<(Topic, &'s str)> {
        let mut skills = BTreeSet::new();
        let decks = DeckName::FOR_LESSONS.into_iter();
        let built_in = decks.flat_map(|deck| cards_of(&self.catalog, deck));
        for facts in built_in.chain(answered) {
            if !facts.skill.is_empty() {
                skills.insert((facts.topic, facts.skill.as_str()));
            }
        }
        skills.into_iter().collect()
    }
}

fn cards_of(catalog: &Catalog, deck: DeckName) -> impl Iterator<Item = &Facts> {
    catalog
        .values()
        .filter(move |facts| facts.is_current && facts.deck.as_ref() == Some(&deck))
}

/// A test card's answer is never shown, and a card known only from results has none to show.
pub(super) fn can_be_studied(facts: &Facts) -> bool {
    facts.wording.has_options && facts.deck.as_ref().is_some_and(|deck| !deck.is_test())
}
