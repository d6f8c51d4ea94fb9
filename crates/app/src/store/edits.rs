//! Every change to something that two PCs may share is a record here, and is then shown in its
//! column. An empty value stands for a field that was never edited.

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
    ClassRemoved = "class.removed",
    ClassArchived = "class.archived",
    DayHeld = "day.held",
    DayTitle = "day.title",
    Presence = "attendance.presence",
    MarkWithdrawn = "mark.withdrawn",
    TaskText = "task.text",
    TaskRetired = "task.retired",
    LearnerName = "learner.name",
    LearnerClass = "learner.class",
    LearnerMoves = "learner.moves",
    LearnerParticulars = "learner.particulars",
    LearnerComment = "learner.comment",
    LearnerArchived = "learner.archived",
    LearnerRemoved = "learner.removed",
    LearnerErased = "learner.erased",
    SameLearner = "learner.same",
    DeckRenamed = "deck.renamed",
    CardDeck = "card.deck",
    CardVersion = "card.version",
    CardImported = "card.imported",
    CardRetired = "card.retired",
    CardReview = "card.review",
    CardNote = "card.note",
    VersionRival = "version.rival",
    ImportUndone = "import.undone",
    AnswerVoided = "answer.voided",
    AnswerWithdrawn = "answer.withdrawn",
    AnswerTolerated = "answer.tolerated",
    AnswerAccepted = "answer.accepted",
    AnswerMarked = "answer.marked",
    AnswerHelped = "answer.helped",
    AnswerLearner = "answer.learner",
}

impl Field {
    /// A flag that was never set is off, but an answer that was never marked again keeps its mark.
    pub fn reads_alike(self, one: &str, other: &str) -> bool {
        let is_off = |value: &str| value.is_empty() || value == flag(false);
        match self {
            Field::AnswerMarked => one == other,
            // Another PC may have joined the same two, and kept the other one.
            Field::SameLearner => is_off(one) == is_off(other),
            _ => one == other || (is_off(one) && is_off(other)),
        }
    }
}

pub(super) fn flag(on: bool) -> &'static str {
    if on { "1" } else { "0" }
}

impl Db<'_> {
    /// Counters start at 2, which leaves 1 for hearsay.
    pub(super) fn edit(self, subject: &str, field: Field, value: &str) -> Result<()> {
        if self.1.is_some() {
            self.note_step(subject, field, &self.edited(subject, field)?, value)?;
        }
        let sql = "INSERT INTO edits VALUES (?1, ?2, 2, ?3)
                   ON CONFLICT DO UPDATE SET counter = max(counter, 2) + 1, value = ?3";
        self.run(sql, [subject, field.name(), value])?;
        self.show_edit(subject, field, value)
    }

    pub(super) fn edit_flag(self, subject: &str, field: Field, on: bool) -> Result<()> {
        self.edit(subject, field, flag(on))
    }

    pub(super) fn edited(self, subject: &str, field: Field) -> Result<String> {
        let sql = "SELECT value FROM edits WHERE subject = ? AND field = ?";
        Ok(self
            .value(sql, [subject, field.name()])?
            .unwrap_or_default())
    }

    /// An answer that may now meet another is set aside, until `settle_answers` has looked at it.
    pub(super) fn show_edit(self, subject: &str, field: Field, value: &str) -> Result<()> {
        let sql = match field {
            // `regroup_learners` shows it.
            Field::SameLearner => return Ok(()),
            // These have no column.
            Field::LearnerMoves
            | Field::LearnerParticulars
            | Field::DeckRenamed
            | Field::CardImported
            | Field::VersionRival
            | Field::TaskText
            | Field::TaskRetired => {
                return Ok(());
            }
            Field::ImportUndone => return self.show_import(subject, value == flag(true)),
            Field::AnswerVoided | Field::AnswerWithdrawn => {
                let sql = "
                    UPDATE answers SET voided = CASE
                        WHEN EXISTS (SELECT 1 FROM edits WHERE subject = ?1 AND value = '1'
                                     AND field IN ('answer.voided', 'answer.withdrawn')) THEN 1
                        WHEN voided = 1 THEN 2 ELSE voided END
                    WHERE uid = ?1";
                return self.run(sql, [subject]);
            }
            Field::AnswerHelped => {
                let mode = if value == flag(true) { Mode::Team } else { Mode::Turn };
                let sql = "UPDATE answers SET counts_as = ?2 WHERE uid = ?1";
                return self.run(sql, params![subject, mode]);
            }
            Field::ClassName => "UPDATE classes SET name = ?2 WHERE uid = ?1",
            Field::ClassRemoved => "UPDATE classes SET removed = (?2 = '1') WHERE uid = ?1",
            Field::ClassArchived => "UPDATE classes SET archived = (?2 = '1') WHERE uid = ?1",
            Field::DayHeld => "UPDATE class_days SET held = ?2 WHERE uid = ?1",
            Field::DayTitle => "UPDATE class_days SET title = ?2 WHERE uid = ?1",
            Field::Presence => "UPDATE attendance_corrections SET presence = ?2 WHERE uid = ?1",
            Field::MarkWithdrawn => "UPDATE marks SET withdrawn = (?2 = '1') WHERE uid = ?1",
            Field::LearnerRemoved => "UPDATE learners SET removed = (?2 = '1') WHERE uid = ?1",
            Field::LearnerName => "UPDATE learners SET name = ?2 WHERE uid = ?1",
            Field::LearnerClass => {
                "UPDATE learners SET class = coalesce((SELECT id FROM classes WHERE uid = ?2), class)
                 WHERE uid = ?1"
            }
            Field::LearnerComment => "UPDATE learners SET comment = ?2 WHERE uid = ?1",
            Field::LearnerArchived => "UPDATE learners SET archived = (?2 = '1') WHERE uid = ?1",
            Field::LearnerErased => "UPDATE learners SET erased = 1 WHERE uid = ?1 AND ?2 = '1'",
            Field::CardDeck => "UPDATE cards SET deck = nullif(?2, '') WHERE uid = ?1",
            Field::CardVersion => {
                "UPDATE cards SET edited = (SELECT id FROM card_versions WHERE hash = ?2)
                 WHERE uid = ?1"
            }
            Field::CardRetired => "UPDATE cards SET retired = (?2 = '1') WHERE uid = ?1",
            Field::CardReview => "UPDATE cards SET review = ?2 WHERE uid = ?1",
            Field::CardNote => "UPDATE cards SET note = ?2 WHERE uid = ?1",
            Field::AnswerTolerated => {
                "UPDATE answers SET tolerated = (?2 = '1'), voided = iif(voided = 0, 2, voided)
                 WHERE uid = ?1 AND tolerated != (?2 = '1')"
            }
            Field::AnswerAccepted => "UPDATE answers SET marked = 1 WHERE uid = ?1 AND ?2 = '1'",
            Field::AnswerMarked => {
                "UPDATE answers SET marked = iif(?2 = '', correct, ?2 = '1')
                     OR EXISTS (SELECT 1 FROM edits WHERE subject = ?1 AND field = 'answer.accepted')
                 WHERE uid = ?1"
            }
            Field::AnswerLearner => {
                "UPDATE answers SET person = l.person, voided = iif(voided = 0, 2, voided)
                 FROM learners l
                 WHERE answers.uid = ?1 AND answers.person != l.person
                   AND l.id = coalesce((SELECT id FROM learners WHERE uid = ?2), answers.learner)"
            }
        };
        self.run(sql, [subject, value])
    }
}
