use std::collections::{BTreeMap, HashSet};

use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde::{Serialize, Serializer};
use serde_json::json;
use ts_rs::TS;

use super::class::Group;
use super::sittings::{Sitting, sittings};
use super::{Filter, Study, Tally, Tests, TopicResult, weakest};
use crate::card_view::picture_address;
use crate::charts::{self, Bar, Chart};
use crate::messages::percent;
use crate::people::ClassRef;
use crate::store::{Learner, Logged, Scope, StoredCard};
use crate::{Instructor, Mode, Result, Words};

const WEAK_SKILLS: usize = 5;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LearnerTopic {
    pub topic: Topic,
    pub verdict: Verdict,
    /// The estimate in plain words.
    pub sentence: String,
    pub first_sight: Tally,
    /// Cards that the learner had answered before, in any mode.
    pub repeats: Tally,
    pub practice: Tally,
}

#[derive(Debug, Serialize, TS)]
pub struct WeakSkill {
    pub topic: Topic,
    pub name: String,
    pub tally: Tally,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Miss {
    pub topic: Topic,
    pub question: String,
    pub chosen: String,
    pub answer: String,
    /// Screens get it as a `data:` address.
    #[serde(serialize_with = "as_address")]
    #[ts(as = "Option<String>")]
    pub picture: Option<Vec<u8>>,
    picture_alt: String,
    times: usize,
    /// The learner's latest answer to this card was right.
    pub since_mended: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LearnerPage {
    pub name: String,
    pub class: ClassRef,
    pub comment: String,
    /// Names the weakest topic.
    pub summary: String,
    pub topics: [LearnerTopic; 3],
    pub chart: Chart,
    pub trend_chart: Option<Chart>,
    pub weak_skills: Vec<WeakSkill>,
    /// Those still missed first, then by the weakest topic, then the most recent.
    pub misses: Vec<Miss>,
    pub tests: Option<Tests>,
    sittings: Vec<Sitting>,
    #[serde(skip)]
    pub days: Option<(chrono::NaiveDate, chrono::NaiveDate)>,
}

fn as_address<S: Serializer>(
    picture: &Option<Vec<u8>>,
    out: S,
) -> std::result::Result<S::Ok, S::Error> {
    picture.as_deref().map(picture_address).serialize(out)
}

fn sentence(result: &TopicResult, words: Words) -> String {
    let Some(estimate) = result.estimate else {
        return words.get("estimate-none");
    };
    let to_five = |share: f64| percent(share / 5.0) * 5;
    let (low, high) = (to_five(estimate.low).min(95), to_five(estimate.high));
    words.with(
        "estimate-words",
        &json!({ "low": low, "high": high.max(low + 5), "answers": result.tally.answers }),
    )
}

fn summary(results: &[TopicResult; 3], words: Words) -> String {
    let Some(topic) = weakest(results.map(|result| result.value())) else {
        return words.get("summary-none");
    };
    let verdict = |result: &TopicResult| result.estimate.map(|estimate| estimate.verdict);
    let id = match verdict(&results[topic.index()]) {
        _ if results
            .iter()
            .all(|result| verdict(result) == Some(Verdict::Secure)) =>
        {
            "summary-secure"
        }
        _ if results
            .iter()
            .all(|result| result.tally.right == result.tally.answers) =>
        {
            "summary-all-right"
        }
        Some(Verdict::TooFew) => "summary-early",
        _ => "summary-weakest",
    };
    words.with(id, &json!({ "topic": topic }))
}

impl Study<'_> {
    /// The mean estimates of the learner's class, unless it is so small that they would tell another's result.
    pub fn class_means(&self, class: i64) -> Result<[Option<f64>; 3]> {
        let group = Group::read(self, class)?;
        Ok(
            if group.logs.iter().filter(|log| !log.is_empty()).count() < 3 {
                [None; 3]
            } else {
                group.means()
            },
        )
    }

    pub fn learner_page(
        &self,
        learner: &Learner,
        class_means: [Option<f64>; 3],
    ) -> Result<LearnerPage> {
        let (log, pass_mark) = (self.log(learner)?, self.centre.pass_mark());
        let results = self.results(&log);
        let mut topics = Topic::ALL.map(|topic| LearnerTopic {
            topic,
            verdict: results[topic.index()]
                .estimate
                .map_or(Verdict::TooFew, |estimate| estimate.verdict),
            sentence: sentence(&results[topic.index()], self.words),
            first_sight: Tally::default(),
            repeats: Tally::default(),
            practice: Tally::default(),
        });
        let mut seen = HashSet::new();
        for logged in self
            .db
            .log_of(learner.id, &Scope::all_time(&Mode::ALL), &self.catalog)?
        {
            let (topic, is_first) = (
                &mut topics[logged.facts.topic.index()],
                seen.insert(logged.facts.card.id),
            );
            if self.scope.holds(logged.mode, logged.at) {
                if is_first {
                    &mut topic.first_sight
                } else {
                    &mut topic.repeats
                }
                .add(logged.correct);
            } else if logged.mode == Mode::Practice && self.scope.period.contains(&logged.at) {
                topic.practice.add(logged.correct);
            }
        }
        let bars = [0, 1, 2].map(|topic| Bar {
            value: results[topic].value(),
            answers: results[topic].tally.answers,
            range: results[topic]
                .estimate
                .map(|estimate| (estimate.low, estimate.high)),
            class: class_means[topic],
        });
        let trend = self.trend(std::slice::from_ref(&log));
        Ok(LearnerPage {
            name: learner.name.clone(),
            class: learner.class.clone().into(),
            comment: learner.comment.clone(),
            summary: summary(&results, self.words),
            topics,
            chart: charts::topics(&bars, pass_mark, self.words)?,
            trend_chart: charts::trend(&trend, pass_mark, self.words)?,
            weak_skills: self.weak_skills(&log),
            misses: self.misses(&log, &results)?,
            tests: Tests::of_learner(self, learner)?,
            sittings: sittings(self, learner)?,
            days: trend
                .first()
                .zip(trend.last())
                .map(|(first, last)| (first.day, last.day)),
        })
    }

    fn weak_skills(&self, log: &[Logged<'_>]) -> Vec<WeakSkill> {
        let (pass_mark, mut skills) = (
            self.centre.pass_mark(),
            BTreeMap::<(Topic, &str), Tally>::new(),
        );
        for logged in log.iter().filter(|logged| !logged.facts.skill.is_empty()) {
            skills
                .entry((logged.facts.topic, &logged.facts.skill))
                .or_default()
                .add(logged.correct);
        }
        let mut weak: Vec<_> = skills
            .into_iter()
            .filter(|(_, tally)| tally.share() < Some(pass_mark))
            .collect();
        weak.sort_by(|a, b| {
            a.1.cautious_share(pass_mark)
                .total_cmp(&b.1.cautious_share(pass_mark))
        });
        weak.into_iter()
            .take(WEAK_SKILLS)
            .map(|((topic, skill), tally)| WeakSkill {
                topic,
                name: self.words.skill(skill),
                tally,
            })
            .collect()
    }

    fn misses(&self, log: &[Logged<'_>], results: &[TopicResult; 3]) -> Result<Vec<Miss>> {
        let (mut listed, mut misses) = (HashSet::new(), Vec::new());
        for wrong in log
            .iter()
            .rev()
            .filter(|logged| !logged.correct && logged.facts.can_be_studied())
        {
            if !listed.insert(wrong.facts.card.id) {
                continue;
            }
            let same: Vec<_> = log
                .iter()
                .filter(|logged| logged.facts.card.id == wrong.facts.card.id)
                .collect();
            // What was chosen comes from the version seen; what is right, from the card as corrected since.
            let seen = self.db.version_by_row(wrong.facts.version)?.card;
            let StoredCard {
                card: now, picture, ..
            } = self.db.card_by_row(wrong.facts.card.id)?.current;
            misses.push(Miss {
                topic: wrong.facts.topic,
                question: now.text(self.words.0).question.clone(),
                chosen: wrong
                    .option
                    .map_or("", |option| seen.text(self.words.0).option(option))
                    .to_owned(),
                answer: now.answer_in_words(self.words.0),
                picture: self.db.picture(picture.as_deref())?,
                picture_alt: now.text(self.words.0).picture_alt.clone(),
                times: same.iter().filter(|logged| !logged.correct).count(),
                since_mended: same.last().is_some_and(|latest| latest.correct),
            });
        }
        misses.sort_by_key(|miss| {
            (
                miss.since_mended,
                results[miss.topic.index()].value().map(percent),
            )
        });
        Ok(misses)
    }
}

impl Instructor<'_> {
    pub(crate) fn learner_page(&self, filter: Filter, learner: String) -> Result<LearnerPage> {
        self.study(&filter, |study| {
            let learner = study.db.learner(&learner)?;
            study.learner_page(&learner, study.class_means(learner.class.id)?)
        })
    }
}
