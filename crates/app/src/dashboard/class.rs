use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use cyclovet_formats::Card;
use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::revision::{Missed, most_missed};
use super::trend::{days_of, mean};
use super::{Filter, Study, Tally, Tests, TopicResult, TrendPoint, weakest};
use crate::builtin::GAME_DECK;
use crate::card_view::StudyCard;
use crate::charts::{self, Bar, Chart};
use crate::clock::Stamp;
use crate::people::{Person, labels};
use crate::store::{Learner, Logged};
use crate::{Error, Instructor, Result};

const MISSED_CARDS: usize = 8;
const UNMISSED_CARDS: usize = 4;

#[derive(Debug, Serialize, TS)]
pub struct ClassRow {
    pub person: Person,
    pub topics: [TopicResult; 3],
    /// One for each of the page's skills.
    skills: Vec<Tally>,
    #[serde(skip)]
    pub days_present: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct MissedCard {
    pub topic: Topic,
    pub question: String,
    pub answer: String,
    pub tally: Tally,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassPage {
    /// What to teach next, in one sentence. None without answers.
    pub advice: Option<String>,
    pub pass_percent: u8,
    pub chart: Chart,
    pub trend_chart: Option<Chart>,
    /// Each with its topic and its name.
    skills: Vec<(Topic, String)>,
    pub rows: Vec<ClassRow>,
    pub missed: Vec<MissedCard>,
    pub tests: Option<Tests>,
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) trend: Vec<TrendPoint>,
    /// Each lesson with the number present.
    #[serde(skip)]
    pub lessons: Vec<(NaiveDate, usize)>,
}

/// The active learners of one class, with their answers and results.
pub(super) struct Group<'s> {
    pub learners: Vec<Learner>,
    names: Vec<String>,
    pub logs: Vec<Vec<Logged<'s>>>,
    results: Vec<[TopicResult; 3]>,
}

impl<'s> Group<'s> {
    pub fn read(study: &'s Study<'_>, class: i64) -> Result<Group<'s>> {
        let all = study.db.learners(Some(class))?;
        let (names, learners): (Vec<_>, Vec<_>) = labels(&all)
            .into_iter()
            .zip(all)
            .filter(|(_, learner)| !learner.archived)
            .unzip();
        let logs = learners
            .iter()
            .map(|learner| study.log(learner))
            .collect::<Result<Vec<_>>>()?;
        Ok(Group {
            results: logs.iter().map(|log| study.results(log)).collect(),
            learners,
            names,
            logs,
        })
    }

    pub fn means(&self) -> [Option<f64>; 3] {
        [0, 1, 2].map(|topic| {
            mean(
                self.results
                    .iter()
                    .filter_map(|results| results[topic].value()),
            )
        })
    }

    fn tally(&self, topic: Topic) -> Tally {
        self.results
            .iter()
            .fold(Tally::default(), |tally, results| {
                tally.plus(results[topic.index()].tally)
            })
    }

    /// The weakest topic, and in it the weakest skill that somebody missed.
    fn focus(&self) -> Option<(Topic, Option<&'s str>)> {
        let topic = weakest(self.means())?;
        let mut skills: BTreeMap<&str, Tally> = BTreeMap::new();
        for logged in self
            .logs
            .iter()
            .flatten()
            .filter(|logged| logged.facts.topic == topic && !logged.facts.skill.is_empty())
        {
            skills
                .entry(&logged.facts.skill)
                .or_default()
                .add(logged.correct);
        }
        let usual = self.tally(topic).share()?;
        let missed = skills
            .into_iter()
            .filter(|(_, tally)| tally.right < tally.answers);
        Some((
            topic,
            missed
                .min_by(|a, b| {
                    a.1.cautious_share(usual)
                        .total_cmp(&b.1.cautious_share(usual))
                })
                .map(|(skill, _)| skill),
        ))
    }

    fn advice(&self, study: &Study<'_>) -> Option<String> {
        let (topic, skill) = self.focus()?;
        let estimates = self
            .results
            .iter()
            .filter_map(|results| results[topic.index()].estimate);
        let judged: Vec<f64> = estimates
            .filter(|estimate| estimate.verdict != Verdict::TooFew)
            .map(|estimate| estimate.value)
            .collect();
        let below = judged
            .iter()
            .filter(|&&value| value < study.centre.pass_mark())
            .count();
        let words = study.words;
        let nothing_missed = self.logs.iter().flatten().all(|logged| logged.correct);
        let opening = match skill {
            _ if nothing_missed => words.get("advice-nothing-missed"),
            Some(skill) => words.with(
                "advice-skill",
                &json!({ "topic": topic, "skill": words.skill(skill) }),
            ),
            None => words.with("advice-topic", &json!({ "topic": topic })),
        };
        let id = if judged.is_empty() {
            "advice-too-early"
        } else {
            "advice-below"
        };
        Some(words.with(
            id,
            &json!({ "opening": opening, "below": below, "of": judged.len() }),
        ))
    }

    /// A learner was present if ticked for a game that day, or if they gave an answer that counts.
    fn presence(&self, study: &Study<'_>, class: i64) -> Result<BTreeSet<(NaiveDate, i64)>> {
        let mut present: BTreeSet<(NaiveDate, i64)> =
            study.db.attendance(class)?.into_iter().collect();
        present.retain(|&(day, person)| {
            study.scope.period.contains(&Stamp::start_of(day).millis)
                && self.learners.iter().any(|learner| learner.id == person)
        });
        for (learner, log) in self.learners.iter().zip(&self.logs) {
            let supervised: Vec<_> = log
                .iter()
                .filter(|logged| logged.mode != crate::Mode::Practice)
                .copied()
                .collect();
            present.extend(
                days_of(&supervised)
                    .into_iter()
                    .map(|day| (day, learner.id)),
            );
        }
        Ok(present)
    }
}

impl Study<'_> {
    pub fn class_page(&self) -> Result<ClassPage> {
        let class = self.class.as_ref().ok_or(Error::Gone)?.id;
        let group = Group::read(self, class)?;
        let skills = self.skills(group.logs.iter().flatten().map(|logged| logged.facts));
        let (present, means, trend) = (
            group.presence(self, class)?,
            group.means(),
            self.trend(&group.logs),
        );
        let row = |place: usize| {
            let (learner, mut tallies) =
                (&group.learners[place], vec![Tally::default(); skills.len()]);
            for logged in &group.logs[place] {
                if let Ok(skill) = skills.binary_search(&(logged.facts.topic, &logged.facts.skill))
                {
                    tallies[skill].add(logged.correct);
                }
            }
            ClassRow {
                person: Person {
                    id: learner.uid.clone(),
                    name: group.names[place].clone(),
                },
                topics: group.results[place],
                skills: tallies,
                days_present: present
                    .iter()
                    .filter(|(_, person)| *person == learner.id)
                    .count(),
            }
        };
        let describe = |missed: Missed<'_>| {
            let card = self.db.card_by_row(missed.facts.card.id)?.current.card;
            let text = card.text(self.words.0);
            Ok(MissedCard {
                topic: card.topic,
                question: text.question.clone(),
                answer: card.answer_in_words(self.words.0),
                tally: missed.tally,
            })
        };
        let bars = Topic::ALL.map(|topic| Bar {
            value: means[topic.index()],
            answers: group.tally(topic).answers,
            range: None,
            class: None,
        });
        let days: Vec<NaiveDate> = present.iter().map(|(day, _)| *day).collect();
        Ok(ClassPage {
            advice: group.advice(self),
            pass_percent: self.centre.pass_percent,
            chart: charts::topics(&bars, self.centre.pass_mark(), self.words)?,
            trend_chart: charts::trend(&trend, self.centre.pass_mark(), self.words)?,
            rows: (0..group.learners.len()).map(row).collect(),
            skills: skills
                .iter()
                .map(|&(topic, skill)| (topic, self.words.skill(skill)))
                .collect(),
            missed: most_missed(&group.logs)
                .into_iter()
                .take(MISSED_CARDS)
                .map(describe)
                .collect::<Result<_>>()?,
            tests: Tests::of_group(self, &group)?,
            trend,
            lessons: days
                .chunk_by(|a, b| a == b)
                .map(|same| (same[0], same.len()))
                .collect(),
        })
    }
}

impl Instructor<'_> {
    pub(crate) fn class_page(&self, filter: Filter) -> Result<ClassPage> {
        self.study(&filter, |study| study.class_page())
    }

    /// The missed cards of the topic to teach next, those of its weakest skill first.
    pub(crate) fn cards_to_teach(&self, filter: Filter) -> Result<Vec<StudyCard>> {
        self.study(&filter, |study| {
            let group = Group::read(study, study.class.as_ref().ok_or(Error::Gone)?.id)?;
            let Some((topic, skill)) = group.focus() else {
                return Ok(Vec::new());
            };
            let mut missed = most_missed(&group.logs);
            missed.retain(|missed| missed.facts.topic == topic);
            missed.sort_by_key(|missed| Some(missed.facts.skill.as_str()) != skill);
            let show = |Missed { facts, tally }| {
                StudyCard::new(
                    study.db,
                    &study.db.card_by_row(facts.card.id)?.current,
                    tally.answers - tally.right,
                    tally.answers,
                )
            };
            let mut cards = Vec::new();
            // Test cards and imported results may point to a skill in which no card that can be shown was missed.
            if missed
                .first()
                .is_none_or(|first| skill.is_some_and(|skill| first.facts.skill != skill))
                && group.tally(topic).share() < Some(1.0)
            {
                let teaches = |card: &Card| {
                    card.topic == topic && skill.is_none_or(|skill| card.skill == skill)
                };
                let mut deck = study.db.cards(Some(GAME_DECK))?;
                deck.retain(|entry| !entry.retired && teaches(&entry.current.card));
                cards.extend(
                    deck.iter()
                        .take(UNMISSED_CARDS)
                        .map(|entry| StudyCard::new(study.db, &entry.current, 0, 0)),
                );
            }
            cards
                .into_iter()
                .chain(missed.into_iter().map(show))
                .take(MISSED_CARDS)
                .collect()
        })
    }
}
