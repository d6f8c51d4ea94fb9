use cyclovet_game::Topic;
use cyclovet_ids::PictureId;
use cyclovet_stats::cautious_share_missed;
use serde::Serialize;
use ts_rs::TS;

use super::attendance::Attendance;
use super::follow_up::FollowUp;
use super::group::{Group, Record};
use super::needs::Needs;
use super::revision::{MISSED_CARDS, Missed, most_missed};
use super::tally::{Skill, by_skill};
use super::{Analysis, Tally, Tests, TopicResult};
use crate::charts::{self, Bar, Chart};
use crate::error::Result;
use crate::people::LearnerRef;
use crate::store::CardVersion;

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
    /// The lessons that they came to, and those that they could have.
    #[serde(skip)]
    pub attendance: (usize, usize),
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MissedCard {
    pub topic: Topic,
    pub question: String,
    pub answer: String,
    pub picture: Option<PictureId>,
    picture_alt: String,
    pub tally: Tally,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassPage {
    /// What to teach next, in one sentence. None without answers.
    pub advice: Option<String>,
    pub needs: Needs,
    pub pass_percent: u8,
    pub chart: Chart,
    pub trend_chart: Option<Chart>,
    /// Each with its topic and its name.
    skills: Vec<(Topic, String)>,
    pub rows: Vec<ClassRow>,
    pub missed: Vec<MissedCard>,
    pub tests: Option<Tests>,
    follow_ups: Vec<FollowUp>,
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) attendance: Attendance,
    /// How many count in the attendance, but are not in the class now: they left, or only stood in.
    #[serde(skip)]
    pub(crate) former_members: usize,
}

impl Analysis<'_> {
    pub fn class_page(&self) -> Result<ClassPage> {
        let class = self.chosen_class()?;
        let pass_mark = self.centre.pass_mark();
        let group = Group::read(self, class)?;
        let skills = self.skills(group.answers().map(|logged| logged.facts));
        let attendance = Attendance::read(self.db, class, &self.scope)?;

        let mut rows = Vec::new();
        let mut former_members = attendance.learners();
        for record in &group.records {
            former_members.remove(&record.learner.row);
            rows.push(class_row(record, &skills, &attendance));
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
        let trend = self.class_trend(&group, &attendance);
        Ok(ClassPage {
            advice: group.advice(self),
            needs: Needs::of(self, &group),
            pass_percent: self.centre.pass_percent,
            chart: charts::topics(&bars, pass_mark, self.words)?,
            trend_chart: charts::trend(&trend, pass_mark, self.words)?,
            skills: skills
                .iter()
                .map(|&(topic, skill)| (topic, self.words.skill(skill)))
                .collect(),
            rows,
            missed,
            tests: Tests::of_class(self, class)?,
            follow_ups: self.follow_ups(class)?,
            attendance,
            former_members: former_members.len(),
        })
    }

    fn missed_card(&self, missed: &Missed<'_>) -> Result<MissedCard> {
        let CardVersion { card, picture, .. } =
            self.db.version_by_row(missed.facts.wording.corrected)?;
        Ok(MissedCard {
            topic: card.topic,
            question: card.text(self.words.0).question.clone(),
            answer: card.answer_in_words(self.words.0),
            picture,
            picture_alt: card.text(self.words.0).picture_alt.clone(),
            tally: missed.tally,
        })
    }
}

fn class_row(record: &Record<'_>, skills: &[Skill<'_>], attendance: &Attendance) -> ClassRow {
    let own = by_skill(&record.log);
    let tallies = skills
        .iter()
        .map(|skill| own.get(skill).copied().unwrap_or_default());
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
        skills: tallies.map(cell).collect(),
        attendance: attendance.of_learner(record.learner.row),
    }
}
