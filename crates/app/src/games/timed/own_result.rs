//! What a learner's own phone shows at the end. It holds this lesson's answers and no others.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use cyclovet_game::GamePhase;
use serde::Serialize;
use ts_rs::TS;

use crate::card_view::{CardView, StudyCard};
use crate::dashboard::Tally;
use crate::error::Result;
use crate::games::OpenGame;
use crate::mode::Mode;
use crate::people::Member;
use crate::store::{Answer, Db, LearnerRowId};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct OwnResult {
    /// Of the answers that count as evidence.
    topics: [Tally; 3],
    /// In the order in which they were answered.
    misses: Vec<StudyCard>,
}

impl OwnResult {
    pub(crate) fn cards(&self) -> impl Iterator<Item = &CardView> {
        self.misses.iter().map(|miss| &miss.card)
    }
}

impl OpenGame {
    /// None before the podium of a timed lesson.
    pub fn own_result(&self, member: &Member) -> Option<OwnResult> {
        self.lesson.results.get(&member.row).cloned()
    }

    pub(super) fn own_results(&self, db: Db<'_>) -> Result<HashMap<LearnerRowId, OwnResult>> {
        let mut results: HashMap<LearnerRowId, OwnResult> = HashMap::new();
        if self.game().phase() != GamePhase::Podium {
            return Ok(results);
        }
        let mut versions = HashMap::new();
        for answer in self.answers_of_lesson(db)? {
            let version = match versions.entry(answer.version) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(db.with_key_of_today(db.version_by_row(answer.version)?)?)
                }
            };
            let result = results.entry(answer.learner).or_default();
            if Mode::EVIDENCE.contains(&answer.mode) {
                result.topics[version.card.topic.index()].add(answer.correct);
            }
            if !answer.correct {
                result.misses.push(StudyCard::new(version, 1, 1));
            }
        }
        Ok(results)
    }

    fn answers_of_lesson(&self, db: Db<'_>) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for card in &self.timeline.shown {
            answers.extend(card.answers(db)?);
        }
        for round in self.game().stops().iter().flat_map(|stop| &stop.round) {
            let round = db.round(round)?;
            let learners: HashSet<LearnerRowId> = self.members().map(|one| one.row).collect();
            for learner in learners {
                answers.extend(db.answers_in_round(&round, learner)?);
            }
        }
        answers.retain(Answer::counts);
        answers.sort_by_key(|answer| answer.at);
        Ok(answers)
    }
}
