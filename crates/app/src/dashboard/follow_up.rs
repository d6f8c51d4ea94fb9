//! What was taught, followed from lesson to lesson on cards that were new to each learner.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use cyclovet_stats::{Attempt, Progress, progress};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::{Analysis, Tally};
use crate::clock::day_of;
use crate::error::Result;
use crate::messages::{Message, percent};
use crate::mode::Mode;
use crate::store::{CardRowId, Class, Facts, LearnerRowId, Logged, Policy, Round, Scope, Subject};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Before,
    /// In a teaching round, where one card's explanation helps with the next. It is only shown.
    Taught,
    After,
}

#[derive(Debug, Serialize, TS)]
pub struct FollowedLesson {
    stage: Stage,
    /// None for all that came before, which is taken together.
    day: Option<NaiveDate>,
    tally: Tally,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FollowUp {
    name: String,
    taught_on: NaiveDate,
    summary: String,
    has_gained: bool,
    lessons: Vec<FollowedLesson>,
}

/// A learner's answer to a card that they had not met before.
struct FirstSight<'a> {
    learner: LearnerRowId,
    logged: Logged<'a>,
}

/// A card is met by answering it in any mode, on the projector, or on a revision sheet.
fn first_sights<'a>(analysis: &'a Analysis<'_>, class: &Class) -> Result<Vec<FirstSight<'a>>> {
    let mut met_by: HashMap<(LearnerRowId, CardRowId), i64> = HashMap::new();
    for sighting in analysis.db.sightings(class)? {
        if let Some(facts) = analysis.catalog.get(&sighting.version) {
            let time = met_by
                .entry((sighting.learner, facts.card))
                .or_insert(i64::MAX);
            *time = sighting.until.min(*time);
        }
    }

    let everything = Scope::all_time(&Mode::ALL);
    let mut sights = Vec::new();
    for learner in analysis.db.learners(Some(class.row))? {
        let learner = learner.row;
        let mut answered = HashSet::new();
        for logged in analysis
            .db
            .log_of(learner, &everything, &analysis.catalog)?
        {
            let card = logged.facts.card;
            let was_met = met_by
                .get(&(learner, card))
                .is_some_and(|&time| time < logged.at);
            let is_new = answered.insert(card) && !was_met;
            // A card that has been rewritten since was another question, and often an easier one.
            let counts = analysis.scope.holds(logged.mode, logged.at)
                && Mode::EVIDENCE.contains(&logged.mode)
                && !logged.facts.wording.is_outdated;
            if is_new && counts {
                sights.push(FirstSight { learner, logged });
            }
        }
    }
    Ok(sights)
}

/// Whether a card belongs to what was taught. Missed cards are not new, so their skills stand for
/// them.
fn belongs(subject: &Subject, taught: &[&Facts], facts: &Facts) -> bool {
    match subject {
        Subject::Topic { topic } => facts.topic == *topic,
        Subject::Skill { topic, skill } => facts.topic == *topic && facts.skill == *skill,
        // By its cards, since the deck may have been renamed.
        Subject::Deck { .. } => {
            facts.deck.is_some() && taught.iter().any(|card| card.deck == facts.deck)
        }
        Subject::Missed { .. } => taught
            .iter()
            .any(|card| card.topic == facts.topic && card.skill == facts.skill),
    }
}

fn tally_of(attempts: &[Attempt]) -> Tally {
    let mut tally = Tally::default();
    for attempt in attempts {
        tally.add(attempt.correct);
    }
    tally
}

impl Analysis<'_> {
    /// The latest first. What was taught twice is followed from the first time.
    pub(super) fn follow_ups(&self, class: &Class) -> Result<Vec<FollowUp>> {
        let mut rounds = self.db.rounds(Policy::Teach)?;
        rounds.retain(|round| {
            round.class.row == class.row
                && round.step.cards_shown() > 0
                && round.started_at < self.scope.period.end
        });
        if rounds.is_empty() {
            return Ok(Vec::new());
        }

        let sights = first_sights(self, class)?;
        let mut followed = Vec::new();
        let mut follow_ups = Vec::new();
        for round in &rounds {
            let subject = self.db.subject(round)?;
            // The missed cards are other ones each time.
            if !followed.contains(&subject) || matches!(subject, Subject::Missed { .. }) {
                follow_ups.push(self.follow_up(round, &subject, &sights)?);
                followed.push(subject);
            }
        }
        follow_ups.reverse();
        Ok(follow_ups)
    }

    fn follow_up(
        &self,
        round: &Round,
        subject: &Subject,
        sights: &[FirstSight<'_>],
    ) -> Result<FollowUp> {
        let versions = self.db.cards_taught(round)?;
        let taught: Vec<&Facts> = versions
            .iter()
            .filter_map(|row| self.catalog.get(row))
            .collect();

        let mut lessons: BTreeMap<(Option<NaiveDate>, Stage), Tally> = BTreeMap::new();
        let mut before = Vec::new();
        let mut after = Vec::new();
        let mut others_before = Tally::default();
        for FirstSight { learner, logged } in sights {
            let is_earlier = logged.at < round.started_at;
            if !belongs(subject, &taught, logged.facts) {
                if is_earlier {
                    others_before.add(logged.correct);
                }
                continue;
            }
            let attempt = Attempt {
                learner: learner.0,
                card: logged.facts.card.0,
                correct: logged.correct,
            };
            let lesson = if is_earlier {
                before.push(attempt);
                continue;
            } else if logged.mode == Mode::Teach {
                (Some(day_of(logged.at)), Stage::Taught)
            } else {
                after.push(attempt);
                (Some(day_of(logged.at)), Stage::After)
            };
            lessons.entry(lesson).or_default().add(logged.correct);
        }

        // Whoever has dropped out since would drag only the start down.
        let usual = others_before.share();
        if progress(&before, &after, usual) > Progress::TooEarly {
            let stayed: HashSet<i64> = after.iter().map(|attempt| attempt.learner).collect();
            before.retain(|attempt| stayed.contains(&attempt.learner));
        }
        if !before.is_empty() {
            lessons.insert((None, Stage::Before), tally_of(&before));
        }

        let progress = progress(&before, &after, usual);
        let lessons = lessons.into_iter();
        Ok(FollowUp {
            name: subject.name(self.words),
            taught_on: day_of(round.started_at),
            summary: self.summary(progress, tally_of(&before), tally_of(&after)),
            has_gained: progress == Progress::Clear,
            lessons: lessons
                .map(|((day, stage), tally)| FollowedLesson { stage, day, tally })
                .collect(),
        })
    }

    fn summary(&self, progress: Progress, before: Tally, after: Tally) -> String {
        let message = match progress {
            Progress::NoStart => Message::FollowNoStart,
            Progress::TooEarly => Message::FollowTooEarly,
            Progress::NoRise => Message::FollowNoRise,
            Progress::Unclear => Message::FollowUnclear,
            Progress::Clear => Message::FollowClear,
        };
        let fields = json!({
            "before": before.share().map(percent),
            "after": after.share().map(percent),
            "earlier": before.answers,
            "answers": after.answers,
        });
        self.words.with(message, &fields)
    }
}
