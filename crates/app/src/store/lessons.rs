//! Lessons, their phases and their members. A lesson takes its id from its first phase, so that
//! PCs which make one for the same game or round agree on it.

use cyclovet_ids::{ClassId, GameId, LearnerId, LessonId, RoundId};
use rusqlite::{Row, params};

use super::{Db, LearnerRowId, Round};
use crate::error::{Result, Thing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum LessonPhase {
    Board(GameId),
    Round(RoundId),
}

fn read_phase(row: &Row<'_>) -> rusqlite::Result<LessonPhase> {
    Ok(match row.get(0)? {
        Some(game) => LessonPhase::Board(game),
        None => LessonPhase::Round(row.get(1)?),
    })
}

impl Db<'_> {
    /// In the order in which they began.
    pub fn phases(self, lesson: &LessonId) -> Result<Vec<LessonPhase>> {
        let sql = "SELECT g.uid, r.uid FROM phases p JOIN lessons s ON s.id = p.lesson
                   LEFT JOIN games g ON g.id = p.game LEFT JOIN rounds r ON r.id = p.round
                   WHERE s.uid = ? ORDER BY p.position, g.uid, r.uid";
        self.all(sql, [lesson], read_phase)
    }

    pub fn class_of_lesson(self, lesson: &LessonId) -> Result<ClassId> {
        let sql = "SELECT c.uid FROM lessons s JOIN classes c ON c.id = s.class WHERE s.uid = ?";
        self.value(sql, [lesson])?
            .ok_or_else(|| Thing::Lesson.is_gone())
    }

    pub fn lesson_of_game(self, game: &GameId) -> Result<LessonId> {
        let sql = "SELECT s.uid FROM games g JOIN phases p ON p.game = g.id
                   JOIN lessons s ON s.id = p.lesson WHERE g.uid = ?";
        self.value(sql, [game])?
            .ok_or_else(|| Thing::Game.is_gone())
    }

    /// Those with a room, or with a round that takes answers.
    pub fn open_lessons(self) -> Result<Vec<LessonId>> {
        let sql = "SELECT uid FROM lessons WHERE id IN
                   (SELECT lesson FROM rooms UNION
                    SELECT lesson FROM rounds r JOIN phases ON round = r.id WHERE NOT r.finished)";
        self.values(sql, [])
    }

    /// Gives a game a lesson if it has none, and makes everybody who is seated a member.
    pub fn enrol_game(self, game: &GameId) -> Result<()> {
        let statements = [
            "INSERT INTO main.lessons (uid, class, started_at)
             SELECT uid, class, started_at FROM main.games g
             WHERE uid = ? AND NOT EXISTS (SELECT 1 FROM main.phases WHERE game = g.id)
             ON CONFLICT DO NOTHING",
            "INSERT OR IGNORE INTO main.phases (lesson, position, game)
             SELECT s.id, 0, g.id FROM main.games g JOIN main.lessons s USING (uid) WHERE uid = ?",
            "INSERT OR IGNORE INTO main.lesson_members (lesson, learner)
             SELECT p.lesson, l.id FROM main.games g JOIN main.phases p ON p.game = g.id
             JOIN json_tree(g.summary, '$.seats') seated JOIN main.learners l ON l.uid = seated.atom
             WHERE g.uid = ? AND NOT l.erased",
        ];
        for sql in statements {
            self.run(sql, [game])?;
        }
        Ok(())
    }

    /// Makes the round the last phase of `lesson`, or else the first of a new one.
    pub fn add_round_phase(self, round: &Round, lesson: Option<&LessonId>) -> Result<LessonId> {
        let lesson = match lesson {
            Some(lesson) => lesson.clone(),
            None => {
                let sql = "INSERT INTO lessons (uid, class, started_at) VALUES (?, ?, ?)";
                self.run(sql, params![round.id, round.class.row, round.started_at])?;
                LessonId::from(round.id.as_str())
            }
        };
        let sql = "INSERT INTO phases (lesson, position, round)
                   SELECT id, (SELECT count(*) FROM phases WHERE lesson = s.id), ?
                   FROM lessons s WHERE uid = ?";
        self.run(sql, params![round.row, lesson])?;
        Ok(lesson)
    }

    pub fn add_member(self, lesson: &LessonId, learner: &LearnerId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO lesson_members (lesson, learner)
                   SELECT s.id, l.id FROM lessons s, learners l
                   WHERE s.uid = ? AND l.uid = ? AND NOT l.erased";
        self.run(sql, params![lesson, learner])
    }

    pub fn members_of_lesson(self, lesson: &LessonId) -> Result<Vec<LearnerId>> {
        let sql = "SELECT l.uid FROM lessons s JOIN lesson_members m ON m.lesson = s.id
                   JOIN learners l ON l.id = m.learner WHERE s.uid = ? ORDER BY l.uid";
        self.values(sql, [lesson])
    }

    /// Oldest first, each with the time at which it started.
    pub fn lessons_of_learner(self, learner: LearnerRowId) -> Result<Vec<(LessonId, i64)>> {
        let sql = "SELECT uid, started_at FROM lessons WHERE id IN
                   (SELECT lesson FROM lesson_members m JOIN learners l ON l.id = m.learner
                    WHERE l.person = ?)
                   ORDER BY started_at, uid";
        self.all(sql, [learner], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
