//! The active learners of one class, with their answers and results.

use std::collections::HashSet;

use cyclovet_game::Topic;
use cyclovet_stats::{Verdict, is_lowest_of_class};
use serde_json::json;

use super::tally::by_skill;
use super::trend::{mean, mean_to_show};
use super::{Analysis, Tally, TopicResult, lowest};
use crate::error::Result;
use crate::messages::Message;
use crate::store::{Class, Learner, Logged};

pub(super) struct Record<'a> {
    pub learner: Learner,
    pub label: String,
    pub log: Vec<Logged<'a>>,
    pub results: [TopicResult; 3],
}

pub(super) struct Group<'a> {
    pub records: Vec<Record<'a>>,
}

/// What to teach next.
pub(super) struct Focus<'a> {
    /// That with the lowest mean.
    pub topic: Topic,
    /// Its weakest skill in which somebody missed a card.
    pub skill: Option<&'a str>,
}

impl<'a> Group<'a> {
    pub fn read(analysis: &'a Analysis<'_>, class: &Class) -> Result<Group<'a>> {
        let mut records = Vec::new();
        for (learner, label) in analysis.members(class)? {
            let log = analysis.log(&learner)?;
            records.push(Record {
                results: analysis.results(&log),
                learner,
                label,
                log,
            });
        }
        Ok(Group { records })
    }

    pub fn answers(&self) -> impl Iterator<Item = &Logged<'a>> {
        self.records.iter().flat_map(|record| &record.log)
    }

    fn results(&self, topic: Topic) -> impl Iterator<Item = TopicResult> {
        self.records
            .iter()
            .map(move |record| record.results[topic.index()])
    }

    pub fn means(&self) -> [Option<f64>; 3] {
        Topic::ALL.map(|topic| mean_to_show(self.results(topic)))
    }

    pub fn tally(&self, topic: Topic) -> Tally {
        self.results(topic).map(|result| result.tally).sum()
    }

    pub fn focus(&self) -> Option<Focus<'a>> {
        let mean_of = |topic| mean(self.results(topic).filter_map(|result| result.value()));
        let topic = lowest(Topic::ALL.map(mean_of))?;
        let mut skills = by_skill(self.answers());
        skills.retain(|&(its_topic, skill), tally| {
            its_topic == topic && !skill.is_empty() && tally.missed() > 0
        });
        let usual = self.tally(topic).share()?;
        let weakest_skill = skills.into_iter().min_by(|(_, one), (_, other)| {
            one.cautious_share(usual)
                .total_cmp(&other.cautious_share(usual))
        });
        Some(Focus {
            topic,
            skill: weakest_skill.map(|((_, skill), _)| skill),
        })
    }

    pub fn advice(&self, analysis: &Analysis<'_>) -> Option<String> {
        let words = analysis.words;
        let Focus { topic, skill } = self.focus()?;
        if self.answers().all(|logged| logged.correct) {
            return Some(words.get(Message::AdviceNothingMissed));
        }
        let opening = if let Some(skill) = skill {
            words.with(
                Message::AdviceSkill,
                &json!({ "topic": topic, "skill": words.skill(skill) }),
            )
        } else {
            words.with(Message::AdviceTopic, &json!({ "topic": topic }))
        };
        // By the verdicts that the page shows, so that the sentence and the list agree.
        let count = |verdict| {
            self.results(topic)
                .filter(|result| result.verdict() == verdict)
                .count()
        };
        let (of, weak) = (self.records.len(), count(Verdict::Weak));
        let unclear = count(Verdict::TooFew) + count(Verdict::Unsure);
        let message = match (count(Verdict::TooFew) == of, unclear) {
            (true, _) => Message::AdviceTooEarly,
            (false, 0) => Message::AdviceBelow,
            (false, _) => Message::AdviceBelowAndUnclear,
        };
        let fields = json!({ "opening": opening, "below": weak, "of": of, "unclear": unclear });
        let advice = words.with(message, &fields);
        if !self.stands_out(topic) {
            return Some(format!("{advice} {}", words.get(Message::AdviceClose)));
        }
        Some(advice)
    }

    fn stands_out(&self, topic: Topic) -> bool {
        let estimates = Topic::ALL.map(|topic| {
            let estimates = self.results(topic).filter_map(|result| result.estimate);
            estimates.collect()
        });
        let mut cards = Topic::ALL.map(|_| HashSet::new());
        for logged in self.answers() {
            cards[logged.facts.topic.index()].insert(logged.facts.wording.id);
        }
        is_lowest_of_class(topic.index(), &estimates, cards.map(|cards| cards.len()))
    }
}
