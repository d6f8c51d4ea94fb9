//! Which phone gave which answer, so that those given under a wrong name can be told from the rest.

use cyclovet_ids::{EventId, LessonId, PhoneToken, RoundId};
use rusqlite::params;

use super::answers::{SELECT, read_answer};
use super::{Answer, Db, LearnerRowId, VersionRowId};
use crate::error::Result;

impl Db<'_> {
    /// For the answers after row `since`.
    pub fn note_phone_answers(
        self,
        lesson: &LessonId,
        phone: &PhoneToken,
        since: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO phone_answers
                   SELECT a.id, s.id, ? FROM lessons s, answers a WHERE s.uid = ? AND a.id > ?";
        self.run(sql, params![phone, lesson, since])
    }

    pub fn has_answer_to_draw(self, drawn: &EventId, learner: LearnerRowId) -> Result<bool> {
        let sql = "SELECT 1 FROM answers
                   WHERE asked = (SELECT id FROM events WHERE uid = ?) AND person = ?
                     AND voided = 0 AND tolerated = 0";
        self.exists(sql, params![drawn, learner])
    }

    pub fn has_answer_in_round(
        self,
        round: &RoundId,
        learner: LearnerRowId,
        version: VersionRowId,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM answers
                   WHERE round = (SELECT id FROM rounds WHERE uid = ?) AND person = ?
                     AND version = ? AND NOT voided";
        self.exists(sql, params![round, learner, version])
    }

    /// Without the voided ones.
    pub fn answers_of_phone(self, phone: &PhoneToken) -> Result<Vec<Answer>> {
        let sql = format!(
            "{SELECT} WHERE a.id IN (SELECT answer FROM phone_answers WHERE phone = ?)
                        AND a.voided != 1"
        );
        self.all(&sql, [phone], read_answer)
    }

    /// Those that gave answers, then gave up their name, and have taken no other.
    pub fn nameless_phones(self, lesson: &LessonId) -> Result<Vec<PhoneToken>> {
        let sql = "SELECT DISTINCT phone FROM phone_answers
                   WHERE lesson = (SELECT id FROM lessons WHERE uid = ?)
                     AND phone NOT IN (SELECT phone FROM lesson_members WHERE phone IS NOT NULL)";
        self.values(sql, [lesson])
    }

    /// Its answers stay where they are, whatever name it takes next.
    pub fn forget_phone_answers(self, phone: &PhoneToken) -> Result<()> {
        self.run("DELETE FROM phone_answers WHERE phone = ?", [phone])
    }
}
