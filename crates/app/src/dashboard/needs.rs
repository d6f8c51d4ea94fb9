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

/// By name. Each learner is `clear` or `leaning` in one topic, or else `level` or `too_few`.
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
            let list = match analysis.weakest(&record.log, &record.results) {
                Weakest::Clear { topic } => &mut needs.topics[topic].clear,
                Weakest::Leans { topic, .. } => &mut needs.topics[topic].leaning,
                Weakest::Level => &mut needs.level,
                Weakest::TooFew { .. } => &mut needs.too_few,
            };
            list.push(record.label.clone());
            for topic in Topic::ALL {
                if record.results[topic.index()].verdict() == Verdict::Weak {
                    needs.topics[topic.index()].below.push(record.label.clone());
                }
            }
        }
        needs
    }
}
