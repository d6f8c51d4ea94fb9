//! Every change to something that two PCs may share is a record here, and is then shown in its column.

use super::Db;
use crate::Result;

macro_rules! fields {
    ($($field:ident $name:literal $sql:literal)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Field { $($field),* }

        /// Each field's stored name, and the statement that shows value ?2 for subject ?1.
        const FIELDS: &[(Field, &str, &str)] = &[$((Field::$field, $name, $sql)),*];
    };
}

fields! {
    ClassName "class.name" "UPDATE classes SET name = ?2 WHERE uid = ?1"
    LearnerName "learner.name" "UPDATE learners SET name = ?2 WHERE uid = ?1"
    LearnerClass "learner.class" "UPDATE learners SET class = coalesce((SELECT id FROM classes WHERE uid = ?2), class) WHERE uid = ?1"
    LearnerComment "learner.comment" "UPDATE learners SET comment = ?2 WHERE uid = ?1"
    LearnerArchived "learner.archived" "UPDATE learners SET archived = (?2 = '1') WHERE uid = ?1"
    LearnerErased "learner.erased" "UPDATE learners SET erased = 1 WHERE uid = ?1 AND ?2 = '1'"
    SamePerson "learner.same" ""
    CardDeck "card.deck" "UPDATE cards SET deck = ?2 WHERE uid = ?1"
    CardVersion "card.version" "UPDATE cards SET edited = (SELECT id FROM card_versions WHERE hash = ?2) WHERE uid = ?1"
    CardRetired "card.retired" "UPDATE cards SET retired = (?2 = '1') WHERE uid = ?1"
    CardReview "card.review" "UPDATE cards SET review = ?2 WHERE uid = ?1"
    CardNote "card.note" "UPDATE cards SET note = ?2 WHERE uid = ?1"
    AnswerVoided "answer.voided" "UPDATE answers SET voided = (?2 = '1') WHERE uid = ?1"
    AnswerAccepted "answer.accepted" "UPDATE answers SET marked = 1 WHERE uid = ?1 AND ?2 = '1'"
    AnswerMarked "answer.marked"
        "UPDATE answers SET marked = (?2 = '1') OR EXISTS (SELECT 1 FROM edits WHERE subject = ?1 AND field = 'answer.accepted')
         WHERE uid = ?1"
    AnswerHelped "answer.helped" "UPDATE answers SET counts_as = iif(?2 = '1', 4, 0) WHERE uid = ?1"
    AnswerLearner "answer.learner"
        "UPDATE answers SET person = coalesce((SELECT person FROM learners WHERE uid = ?2), person) WHERE uid = ?1"
}

impl Field {
    pub(super) fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }
}

impl Db<'_> {
    /// Counters start at 2, which leaves 1 for hearsay.
    pub fn edit(self, subject: &str, field: Field, value: &str) -> Result<()> {
        let name = field.name();
        self.run(
            "INSERT INTO edits VALUES (?1, ?2, 2, ?3) ON CONFLICT DO UPDATE SET counter = max(counter, 2) + 1, value = ?3",
            [subject, name, value],
        )?;
        self.show_edit(subject, name, value)
    }

    /// For what an export says of another PC's learner, whose name may be a code: in a merge, that PC's word wins.
    pub fn mark_as_hearsay(self, subject: &str) -> Result<()> {
        self.run("UPDATE edits SET counter = 1 WHERE subject = ?", [subject])
            .map(drop)
    }

    pub fn edit_flag(self, subject: &str, field: Field, on: bool) -> Result<()> {
        self.edit(subject, field, if on { "1" } else { "0" })
    }

    pub(super) fn show_edit(self, subject: &str, name: &str, value: &str) -> Result<()> {
        if let Some((_, _, sql)) = FIELDS
            .iter()
            .find(|(_, known, sql)| *known == name && !sql.is_empty())
        {
            self.run(sql, [subject, value])?;
        }
        Ok(())
    }
}
