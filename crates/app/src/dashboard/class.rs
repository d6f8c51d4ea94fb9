use chrono::NaiveDate;
use cyclovet_game::Topic;
use cyclovet_stats::cautious_share_missed;
use serde::Serialize;
use ts_rs::TS;

use super::group::{Group, Record};
use super::revision::{MISSED_CARDS, Missed, most_missed};
use super::{Analysis, Tally, Tests, TopicResult};
use crate::charts::{self, Bar, Chart, TrendPoint};
use crate::error::Result;
use crate::people::LearnerRef;

#[derive(Debug, Serialize, TS)]
pub struct SkillCell {
    tally: Tally,
    /// How strongly to colour it, from 0 to 1.
    heat: f64,
}

#[derive(Debug, Serialize, TS)]
pub struct ClassRow {
    pub learner: LearnerRef,
    pub topics: [TopicResult; 3],
    /// One for each of the page's skills.
    skills: Vec<SkillCell>,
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
    /// Each day of lessons with the number present.
    #[serde(skip)]
    pub lessons: Vec<(NaiveDate, usize)>,
}

impl Analysis<'_> {
    pub fn class_page(&self) -> Result<ClassPage> {
        let class = self.chosen_class()?;
        let pass_mark = self.centre.pass_mark();
        let group = Group::read(self, class)?;
        let skills = self.skills(group.answers().map(|logged| logged.facts));
        let present = group.presence(self, class)?;

        let mut rows = Vec::new();
        for record in &group.records {
            let days = present
                .iter()
                .filter(|(_, learner)| *learner == record.learner.row);
            rows.push(class_row(record, &skills, days.count()));
        }
        let mut missed = Vec::new();
        for card in most_missed(&group).iter().take(MISSED_CARDS) {
            missed.push(self.missed_card(card)?);
        }
        let means = group.means();
        let bars = Topic::ALL.map(|topic| Bar {
            value: means[topic.index()],
            answers: group.tally(topic).answers,
            range: None,
            class: None,
        });
        let logs: Vec<_> = group.records.iter().map(|record| &record.log[..]).collect();
        let trend = self.trend(&logs);
        let days: Vec<NaiveDate> = present.iter().map(|(day, _)| *day).collect();
        let lessons = days
            .chunk_by(NaiveDate::eq)
            .map(|same| (same[0], same.len()));
        Ok(ClassPage {
            advice: group.advice(self),
            pass_percent: self.centre.pass_percent,
            chart: charts::topics(&bars, pass_mark, self.words)?,
            trend_chart: charts::trend(&trend, pass_mark, self.words)?,
            skills: skills
                .iter()
                .map(|&(topic, skill)| (topic, self.words.skill(skill)))
                .collect(),
            rows,
            missed,
            tests: Tests::of_group(self, &group)?,
            trend,
            lessons: lessons.collect(),
        })
    }

    fn missed_card(&self, missed: &Missed<'_>) -> Result<MissedCard> {
        let card = self.db.card_by_row(missed.facts.card)?.current.card;
        Ok(MissedCard {
            topic: card.topic,
            question: card.text(self.words.0).question.clone(),
            answer: card.answer_in_words(self.words.0),
            tally: missed.tally,
        })
    }
}

/// `skills` is sorted.
fn class_row(record: &Record<'_>, skills: &[(Topic, &str)], days_present: usize) -> ClassRow {
    let mut tallies = vec![Tally::default(); skills.len()];
    for logged in &record.log {
        if let Ok(place) = skills.binary_search(&(logged.facts.topic, &logged.facts.skill)) {
            tallies[place].add(logged.correct);
        }
    }
    let cell = |tally: Tally| SkillCell {
        tally,
        heat: cautious_share_missed(tally.right, tally.answers),
    };
    ClassRow {
        learner: LearnerRef {
            id: record.learner.id.clone(),
            name: record.label.clone(),
        },
        topics: record.results,
        skills: tallies.into_iter().map(cell).collect(),
        days_present,
    }
}
