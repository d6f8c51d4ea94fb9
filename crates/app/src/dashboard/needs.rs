//! Who needs help with what.

use cyclovet_game::Topic;
use cyclovet_stats::{Verdict, Weakest};
use serde::Serialize;
use ts_rs::TS;

use super::Analysis;
use super::group::Group;

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TopicNeeds {
    /// It is clearly their weakest.
    pub clear: Vec<String>,
    pub leaning: Vec<String>,
    /// They are below the pass mark in it, whichever is their weakest.
    pub below: Vec<String>,
}

/// By name. Each learner is `clear` in one topic, `leaning` in one or two, or else `level` or `too_few`.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Needs {
    pub topics: [TopicNeeds; 3],
    level: Vec<String>,
    too_few: Vec<String>,
}

impl Needs {
    pub(super) fn of(analysis: &Analysis<'_>, group: &Group<'_>) -> Needs {
        let mut needs = Needs::default();
        for record in &group.records {
            let name = record.label.clone();
            match analysis.weakest(&record.log, &record.results) {
                Weakest::Clear { topic } => needs.topics[topic].clear.push(name),
                Weakest::Leans { topic, .. } => needs.topics[topic].leaning.push(name),
                Weakest::Either { topics } => {
                    for topic in topics {
                        needs.topics[topic].leaning.push(name.clone());
                    }
                }
                Weakest::Level => needs.level.push(name),
                Weakest::TooFew { .. } => needs.too_few.push(name),
            }
            for topic in Topic::ALL {
                if record.results[topic.index()].verdict() == Verdict::Weak {
                    needs.topics[topic.index()].below.push(record.label.clone());
                }
            }
        }
        needs
    }
}
