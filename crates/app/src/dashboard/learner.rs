use std::collections::HashSet;

use chrono::NaiveDate;
use cyclovet_game::Topic;
use cyclovet_ids::{CardId, LearnerId, PictureId};
use cyclovet_stats::{Verdict, Weakest};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::analysis::can_be_studied;
use super::group::Group;
use super::hands_on::TaskResult;
use super::sittings::{SittingView, sitting_views};
use super::tally::by_skill;
use super::{Analysis, Tally, Tests, TopicResult};
use crate::charts::{self, Bar, Chart};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::mode::Mode;
use crate::people::{ClassRef, code, label};
use crate::store::{Class, Learner, Logged, Scope};

const WEAK_SKILLS: usize = 5;
/// In a smaller class, the mean would tell another learner's result.
const SMALLEST_COMPARED: usize = 3;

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
    pub picture: Option<PictureId>,
    picture_alt: String,
    times: usize,
    /// The learner's latest answer to this card was right.
    pub since_mended: bool,
    #[serde(skip)]
    pub card: CardId,
    /// Empty where the answer is given as its explanation.
    #[serde(skip)]
    pub explanation: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LearnerPage {
    pub name: String,
    pub class: ClassRef,
    pub comment: String,
    /// Says as much about the weakest topic as is known.
    pub summary: String,
    pub topics: [LearnerTopic; 3],
    pub chart: Chart,
    pub trend_chart: Option<Chart>,
    pub weak_skills: Vec<WeakSkill>,
    /// Those still missed first, then by the weakest topic, then the most recent.
    pub misses: Vec<Miss>,
    pub tests: Option<Tests>,
    pub tasks: Vec<TaskResult>,
    sittings: Vec<SittingView>,
    /// The first and the last with answers.
    #[serde(skip)]
    pub days: Option<(NaiveDate, NaiveDate)>,
}

fn sentence(result: &TopicResult, words: Words) -> String {
    let answers = result.tally.answers;
    let Some(estimate) = result.estimate_to_show() else {
        return words.with(Message::EstimateUnknown, &json!({ "answers": answers }));
    };
    let to_nearest_five = |share: f64| percent(share / 5.0) * 5;
    let low = to_nearest_five(estimate.low).min(95);
    let high = to_nearest_five(estimate.high).max(low + 5);
    words.with(
        Message::EstimateWords,
        &json!({ "low": low, "high": high, "answers": answers }),
    )
}

fn summary(weakest: Weakest, results: &[TopicResult; 3], words: Words) -> String {
    let in_all = |holds: fn(&TopicResult) -> bool| results.iter().all(holds);
    if in_all(|result| result.estimate.is_none()) {
        return words.get(Message::SummaryNone);
    }
    let (message, fields) = match weakest {
        Weakest::Clear { topic } => (
            Message::SummaryWeakest,
            json!({ "topic": Topic::ALL[topic] }),
        ),
        _ if in_all(|result| result.tally.missed() == 0) => (Message::SummaryAllRight, json!({})),
        Weakest::Leans { topic, more_cards } => (
            Message::SummaryLeans,
            json!({ "topic": Topic::ALL[topic], "cards": more_cards }),
        ),
        Weakest::Either { topics } => {
            let [one, other] = topics.map(|topic| {
                words.with(
                    Message::TopicInSentence,
                    &json!({ "topic": Topic::ALL[topic] }),
                )
            });
            (
                Message::SummaryEither,
                json!({ "one": one, "other": other }),
            )
        }
        Weakest::Level => (Message::SummaryLevel, json!({})),
        Weakest::TooFew { more_cards } => (Message::SummaryEarly, json!({ "cards": more_cards })),
    };
    let summary = words.with(message, &fields);
    if in_all(|result| result.verdict() == Verdict::Secure) {
        return format!("{} {summary}", words.get(Message::SummarySecure));
    }
    summary
}

impl Analysis<'_> {
    pub fn class_means(&self, class: &Class) -> Result<[Option<f64>; 3]> {
        let group = Group::read(self, class)?;
        let with_answers = group.records.iter().filter(|record| !record.log.is_empty());
        Ok(if with_answers.count() < SMALLEST_COMPARED {
            [None; 3]
        } else {
            group.means()
        })
    }

    pub fn learner_page(&self, learner: &LearnerId) -> Result<LearnerPage> {
        let learner = self.db.learner(learner)?;
        let name = if self.codes {
            code(&learner)
        } else {
            label(self.db, &learner)?
        };
        self.page_beside_class(&learner, name, self.class_means(&learner.class)?)
    }

    pub fn page_beside_class(
        &self,
        learner: &Learner,
        name: String,
        class_means: [Option<f64>; 3],
    ) -> Result<LearnerPage> {
        let pass_mark = self.centre.pass_mark();
        let log = self.log(learner)?;
        let results = self.results(&log);
        let bars = Topic::ALL.map(|topic| {
            let result = results[topic.index()];
            let estimate = result.estimate_to_show();
            Bar {
                value: estimate.map(|estimate| estimate.value),
                answers: result.tally.answers,
                range: estimate.map(|estimate| (estimate.low, estimate.high)),
                class: class_means[topic.index()],
            }
        });
        let trend = self.learner_trend(&log);
        let days = trend.first().zip(trend.last());
        Ok(LearnerPage {
            name,
            class: learner.class.clone().into(),
            comment: if self.codes {
                String::new()
            } else {
                learner.comment.clone()
            },
            summary: summary(self.weakest(&log, &results), &results, self.words),
            topics: self.learner_topics(learner, &results)?,
            chart: charts::topics(&bars, pass_mark, self.words)?,
            trend_chart: charts::trend(&trend, pass_mark, self.words)?,
            weak_skills: self.weak_skills(&log),
            misses: self.misses(&log, &results)?,
            tests: Tests::of_learner(self, learner)?,
            tasks: self.task_results(&self.marks(learner)?)?,
            sittings: sitting_views(self, learner)?,
            days: days.map(|(first, last)| (first.day, last.day)),
        })
    }

    fn learner_topics(
        &self,
        learner: &Learner,
        results: &[TopicResult; 3],
    ) -> Result<[LearnerTopic; 3]> {
        let mut topics = Topic::ALL.map(|topic| LearnerTopic {
            topic,
            verdict: results[topic.index()].verdict(),
            sentence: sentence(&results[topic.index()], self.words),
            first_sight: Tally::default(),
            repeats: Tally::default(),
            practice: Tally::default(),
        });
        let mut seen = HashSet::new();
        for logged in self
            .db
            .log_of(learner.row, &Scope::all_time(&Mode::ALL), &self.catalog)?
        {
            let topic = &mut topics[logged.facts.topic.index()];
            let is_first = seen.insert(logged.facts.wording.id);
            let counts = self.scope.holds(logged.mode, logged.at);
            if counts && is_first {
                topic.first_sight.add(logged.correct);
            } else if counts {
                topic.repeats.add(logged.correct);
            } else if logged.mode == Mode::Practice && self.scope.period.contains(&logged.at) {
                topic.practice.add(logged.correct);
            }
        }
        Ok(topics)
    }

    fn weak_skills(&self, log: &[Logged<'_>]) -> Vec<WeakSkill> {
        let pass_mark = self.centre.pass_mark();
        let mut weak = Vec::new();
        for ((topic, skill), tally) in by_skill(log) {
            if !skill.is_empty() && tally.share() < Some(pass_mark) {
                let name = self.words.skill(skill);
                weak.push(WeakSkill { topic, name, tally });
            }
        }
        let share = |skill: &WeakSkill| skill.tally.cautious_share(pass_mark);
        weak.sort_by(|one, other| share(one).total_cmp(&share(other)));
        weak.truncate(WEAK_SKILLS);
        weak
    }

    pub(super) fn misses(
        &self,
        log: &[Logged<'_>],
        results: &[TopicResult; 3],
    ) -> Result<Vec<Miss>> {
        let mut listed = HashSet::new();
        let mut misses = Vec::new();
        for logged in log.iter().rev() {
            if !logged.correct
                && can_be_studied(logged.facts)
                && listed.insert(logged.facts.wording.id)
            {
                misses.push(self.miss(logged, log)?);
            }
        }
        misses.sort_by_key(|miss| {
            let strength = results[miss.topic.index()].value().map(percent);
            (miss.since_mended, strength)
        });
        Ok(misses)
    }

    /// What was chosen comes from the version seen; what is right, from that wording as corrected since.
    fn miss(&self, wrong: &Logged<'_>, log: &[Logged<'_>]) -> Result<Miss> {
        let language = self.words.0;
        let seen = self.db.version_by_row(wrong.facts.version)?.card;
        let now = self.db.version_by_row(wrong.facts.wording.corrected)?;
        let mut on_this_card = log
            .iter()
            .filter(|logged| logged.facts.wording.id == wrong.facts.wording.id);
        let chosen = wrong
            .option
            .map(|option| seen.text(language).option(option));
        let answer = now.card.answer_in_words(language);
        let explanation = &now.card.text(language).explanation;
        Ok(Miss {
            topic: wrong.facts.topic,
            question: now.card.text(language).question.clone(),
            chosen: chosen.unwrap_or_default().to_owned(),
            picture_alt: now.card.text(language).picture_alt.clone(),
            picture: now.picture.clone(),
            card: seen.id.clone(),
            explanation: if answer == *explanation {
                String::new()
            } else {
                explanation.clone()
            },
            answer,
            times: on_this_card
                .clone()
                .filter(|logged| !logged.correct)
                .count(),
            since_mended: on_this_card
                .next_back()
                .is_some_and(|latest| latest.correct),
        })
    }
}
