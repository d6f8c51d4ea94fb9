//! Who and what another tool's results were matched to.

use cyclovet_formats::deck::Placement;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::deck_name::DeckName;
use crate::messages::{Message, Words};
use crate::people::LearnerRef;

#[derive(Debug, Default, Serialize, TS)]
pub struct HomeworkReport {
    pub people: Vec<PersonMatch>,
    pub questions: Vec<QuestionMatch>,
    /// Whom a name may be matched to instead: those who are not archived, each with their class.
    pub learners: Vec<LearnerRef>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Found {
    Known,
    New,
    /// All their answers are stored already, so they were not looked for.
    Stored,
    #[default]
    LeftOut,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct PersonMatch {
    /// As the file has it.
    pub name: String,
    pub found: Found,
    /// The learner's name and class here.
    pub learner: String,
    pub answers: usize,
    pub right: usize,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct QuestionMatch {
    /// What a choice of topic names it by.
    pub place: usize,
    pub wording: String,
    /// That holds its card.
    pub deck: Option<DeckName>,
    /// None while a question that no deck holds has no topic.
    pub placement: Option<Placement>,
    /// No deck holds it, and the file marks it.
    pub takes_topic: bool,
    /// How many answers the card's key marked, and how many the file did.
    pub by_key: usize,
    pub by_file: usize,
}

impl HomeworkReport {
    /// For the command line.
    pub fn lines(&self, words: Words) -> Vec<String> {
        let people = self.people.iter().map(|person| {
            let found = words.variant("found", person.found, &Value::Null);
            format!("{} → {found} {}", person.name, person.learner)
        });
        let questions = self.questions.iter().map(|question| {
            let counts = json!({ "byKey": question.by_key, "byFile": question.by_file });
            format!(
                "{} → {}",
                question.wording,
                words.with(Message::MarkedCounts, &counts)
            )
        });
        people.chain(questions).collect()
    }
}
