//! Every change to something that two PCs may share is a record here, and is then shown in its
//! column.

use rusqlite::params;

use super::Db;
use crate::error::Result;
use crate::mode::Mode;

macro_rules! fields {
    ($($field:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Field { $($field),* }

        impl Field {
            /// As it is stored.
            pub fn name(self) -> &'static str {
                match self { $(Field::$field => $name),* }
            }

            pub fn from_name(name: &str) -> Option<Field> {
                match name { $($name => Some(Field::$field),)* _ => None }
            }
        }
    };
}

fields! {
    ClassName = "class.name",
    LearnerName = "learner.name",
    LearnerClass = "learner.class",
    LearnerComment = "learner.comment",
    LearnerArchived = "learner.archived",
    LearnerErased = "learner.erased",
    SameLearner = "learner.same",
    CardDeck = "card.deck",
    CardVersion = "card.version",
    CardRetired = "card.retired",
    CardReview = "card.review",
    CardNote = "card.note",
    AnswerVoided = "answer.voided",
    AnswerAccepted = "answer.accepted",
    AnswerMarked = "answer.marked",
    AnswerHelped = "answer.helped",
    AnswerLearner = "answer.learner",
}

pub(super) fn flag(on: bool) -> &'static str {
    if on { "1" } else { "0" }
}

impl Db<'_> {
    /// Counters start at 2, which leaves 1 for hearsay.
    pub(super) fn edit(self, subject: &str, field: Field, value: &str) -> Result<()> {
        let sql = "INSERT INTO edits VALUES (?1, ?2, 2, ?3)
                   ON CONFLICT DO UPDATE SET counter = max(counter, 2) + 1, value = ?3";
        self.run(sql, [subject, field.name(), value])?;
        self.show_edit(subject, field, value)
    }

    pub(super) fn edit_flag(self, subject: &str, field: Field, on: bool) -> Result<()> {
        self.edit(subject, field, flag(on))
    }

    pub(super) fn show_edit(self, subject: &str, field: Field, value: &str) -> Result<()> {
        let sql = match field {
            // `regroup_learners` shows it.
            Field::SameLearner => return Ok(()),
            Field::AnswerHelped => {
                let mode = if value == flag(true) { Mode::Team } else { Mode::Turn };
                let sql = "UPDATE answers SET counts_as = ?2 WHERE uid = ?1";
                return self.run(sql, params![subject, mode]);
            }
            Field::ClassName => "UPDATE classes SET name = ?2 WHERE uid = ?1",
            Field::LearnerName => "UPDATE learners SET name = ?2 WHERE uid = ?1",
            Field::LearnerClass => {
                "UPDATE learners SET class = coalesce((SELECT id FROM classes WHERE uid = ?2), class)
                 WHERE uid = ?1"
            }
            Field::LearnerComment => "UPDATE learners SET comment = ?2 WHERE uid = ?1",
            Field::LearnerArchived => "UPDATE learners SET archived = (?2 = '1') WHERE uid = ?1",
            Field::LearnerErased => "UPDATE learners SET erased = 1 WHERE uid = ?1 AND ?2 = '1'",
            Field::CardDeck => "UPDATE cards SET deck = ?2 WHERE uid = ?1",
            Field::CardVersion => {
                "UPDATE cards SET edited = (SELECT id FROM card_versions WHERE hash = ?2)
                 WHERE uid = ?1"
            }
            Field::CardRetired => "UPDATE cards SET retired = (?2 = '1') WHERE uid = ?1",
            Field::CardReview => "UPDATE cards SET review = ?2 WHERE uid = ?1",
            Field::CardNote => "UPDATE cards SET note = ?2 WHERE uid = ?1",
            Field::AnswerVoided => "UPDATE answers SET voided = (?2 = '1') WHERE uid = ?1",
            Field::AnswerAccepted => "UPDATE answers SET marked = 1 WHERE uid = ?1 AND ?2 = '1'",
            Field::AnswerMarked => {
                "UPDATE answers SET marked = (?2 = '1')
                     OR EXISTS (SELECT 1 FROM edits WHERE subject = ?1 AND field = 'answer.accepted')
                 WHERE uid = ?1"
            }
            Field::AnswerLearner => {
                "UPDATE answers
                 SET person = coalesce((SELECT person FROM learners WHERE uid = ?2), person)
                 WHERE uid = ?1"
            }
        };
        self.run(sql, [subject, value])
    }
}
