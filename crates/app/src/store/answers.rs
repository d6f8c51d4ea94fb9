//! Adding answers, and finding the few that an edit is about.

use rusqlite::{Row, params};

use super::{Db, Learner};
use crate::clock::Stamp;
use crate::{Mode, Result};

/// In the uid of an imported answer, ends the id that its file gave. Exports show only that part.
pub(crate) const GIVEN_ID_END: char = '\u{1f}';

pub(crate) struct NewAnswer<'a> {
    pub uid: &'a str,
    pub learner: &'a Learner,
    pub class: i64,
    pub version: i64,
    pub option: Option<u8>,
    /// An imported choice that is none of the card's options.
    pub chosen: Option<&'a str>,
    pub correct: bool,
    pub mode: Mode,
    pub at: Stamp,
    pub millis: Option<u32>,
    /// The rider's answering event, or the draw that others answered along to.
    pub event: Option<&'a str>,
    pub sitting: Option<&'a str>,
}

#[derive(Debug, Clone)]
pub(crate) struct AnswerRow {
    pub uid: String,
    /// The uid of the entry that it was first logged to.
    pub learner: String,
    pub person: i64,
    pub version: i64,
    pub option: Option<u8>,
    pub correct: bool,
    pub mode: Mode,
    pub at: i64,
    pub voided: bool,
    /// The game's or the sitting's uid.
    pub occasion: Option<String>,
    pub chosen: Option<String>,
    pub millis: Option<u32>,
    /// Right or wrong before any re-marking.
    pub first_marked: bool,
}

const SELECT: &str = "SELECT a.uid, l.uid, a.person, a.version, a.option, a.marked, a.counts_as, a.at, a.voided,
                             coalesce(g.uid, a.sitting), a.chosen, a.millis, a.correct
                      FROM answers a JOIN learners l ON l.id = a.learner LEFT JOIN games g ON g.id = a.game";

fn read_answer(row: &Row<'_>) -> rusqlite::Result<AnswerRow> {
    Ok(AnswerRow {
        uid: row.get(0)?,
        learner: row.get(1)?,
        person: row.get(2)?,
        version: row.get(3)?,
        option: row.get(4)?,
        correct: row.get(5)?,
        mode: Mode::from_code(row.get(6)?),
        at: row.get(7)?,
        voided: row.get(8)?,
        occasion: row.get(9)?,
        chosen: row.get(10)?,
        millis: row.get(11)?,
        first_marked: row.get(12)?,
    })
}

impl Db<'_> {
    /// An erased learner may still sit in a paused game, but leaves no answers.
    pub fn add_answer(self, answer: &NewAnswer<'_>) -> Result<()> {
        let NewAnswer {
            uid,
            learner,
            class,
            version,
            option,
            chosen,
            correct,
            mode,
            at,
            millis,
            event,
            sitting,
        } = answer;
        if learner.erased {
            return Ok(());
        }
        self.run(
            "INSERT INTO answers (uid, learner, person, class, version, option, chosen, correct, marked, mode, counts_as,
                                  at, utc_offset, millis, sitting, event, game)
             VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?8, ?9, ?10, ?11, ?12,
                     (SELECT id FROM events WHERE uid = ?13), (SELECT game FROM events WHERE uid = ?13))",
            params![uid, learner.id, class, version, option, chosen, correct, *mode as u8, at.millis, at.offset_minutes, millis, sitting, event],
        )?;
        Ok(())
    }

    pub fn has_answer(self, uid: &str) -> Result<bool> {
        Ok(self.number("SELECT 1 FROM answers WHERE uid = ?", [uid])? == 1)
    }

    /// Voided ones too, like the next two.
    pub fn answers_at_event(self, event: &str) -> Result<Vec<AnswerRow>> {
        self.all(
            &format!("{SELECT} WHERE a.event = (SELECT id FROM events WHERE uid = ?)"),
            [event],
            read_answer,
        )
    }

    pub fn answers_in_sitting(self, sitting: &str, person: Option<i64>) -> Result<Vec<AnswerRow>> {
        self.all(
            &format!("{SELECT} WHERE a.sitting = ? AND a.person = coalesce(?, a.person)"),
            params![sitting, person],
            read_answer,
        )
    }

    pub fn answers_of(self, person: i64) -> Result<Vec<AnswerRow>> {
        self.all(
            &format!("{SELECT} WHERE a.person = ? ORDER BY a.at, a.id"),
            [person],
            read_answer,
        )
    }

    /// Those that a corrected key may re-mark: an answer that the instructor accepted stays right.
    pub fn answers_to_card(self, card_id: i64) -> Result<Vec<AnswerRow>> {
        let sql = format!(
            "{SELECT} WHERE a.version IN (SELECT id FROM card_versions WHERE card = ?) AND NOT a.voided
             AND NOT EXISTS (SELECT 1 FROM edits WHERE subject = a.uid AND field = 'answer.accepted')"
        );
        self.all(&sql, [card_id], read_answer)
    }

    /// Rises with every answer added.
    pub fn answers_ever(self) -> Result<i64> {
        self.number("SELECT max(id) FROM answers", [])
    }

    /// Rises whenever answers are voided, re-marked, moved or erased.
    pub fn edits_ever(self) -> Result<i64> {
        self.number(
            "SELECT sum(counter) FROM edits WHERE field LIKE 'answer.%' OR field IN ('learner.same', 'learner.erased')",
            [],
        )
    }

    /// How many answers were given in games.
    pub fn answers_in_games(self) -> Result<i64> {
        self.number("SELECT count(*) FROM answers WHERE event IS NOT NULL", [])
    }
}
