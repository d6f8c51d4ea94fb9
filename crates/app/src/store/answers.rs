//! Adding answers, correcting them, and finding the few that a correction is about.

use cyclovet_ids::{AnswerId, EventId, GameId, LearnerId, RoundId};
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Row, named_params, params};

use super::columns::unknown;
use super::edits::{Field, flag};
use super::imported_rows::ImportedRow;
use super::{CardRowId, ClassRowId, Db, Learner, LearnerRowId, Round, VersionRowId};
use crate::clock::Stamp;
use crate::error::Result;
use crate::mode::Mode;

/// In the id of an imported answer, ends the id that its file gave. Exports show only that part.
pub(crate) const GIVEN_ID_END: char = '\u{1f}';

/// Where an answer was given.
#[derive(Clone, Copy)]
pub(crate) enum Occasion<'a> {
    Board {
        drawn: &'a EventId,
        /// The rider's answering event, or for one who answered along, the draw again.
        event: &'a EventId,
        /// Of a joined learner's entries, the one that is seated. It keeps the answer if they are parted.
        entry: &'a LearnerId,
    },
    Round(&'a Round),
    Stop(&'a Round, &'a GameId),
    Imported,
}

#[derive(Clone, Copy)]
pub(crate) struct NewAnswer<'a> {
    pub id: &'a AnswerId,
    pub learner: &'a Learner,
    pub class: ClassRowId,
    pub version: VersionRowId,
    pub option: Option<u8>,
    /// An imported choice that is none of the card's options.
    pub chosen: Option<&'a str>,
    pub correct: bool,
    pub mode: Mode,
    pub at: Stamp,
    pub millis: Option<u32>,
    pub occasion: Occasion<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Validity {
    Counts,
    Voided,
    /// The learner has another answer to the same drawn card.
    SetAside,
    ImportUndone,
}

impl FromSql for Validity {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Validity> {
        match value.as_i64()? {
            0 => Ok(Validity::Counts),
            1 => Ok(Validity::Voided),
            2 => Ok(Validity::SetAside),
            3 => Ok(Validity::ImportUndone),
            other => Err(unknown("answers.voided", other)),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Answer {
    pub id: AnswerId,
    /// Whom it counts for today.
    pub learner: LearnerRowId,
    pub version: VersionRowId,
    pub option: Option<u8>,
    pub correct: bool,
    pub mode: Mode,
    pub at: i64,
    pub validity: Validity,
    pub game: Option<GameId>,
    pub round: Option<RoundId>,
    pub chosen: Option<String>,
    pub millis: Option<u32>,
    /// Right or wrong before any re-marking.
    pub first_marked: bool,
    /// Of its game or its round.
    pub class: ClassRowId,
}

impl Answer {
    pub fn counts(&self) -> bool {
        self.validity == Validity::Counts
    }

    /// It counts, or would if it were parted from another.
    pub fn stands(&self) -> bool {
        matches!(self.validity, Validity::Counts | Validity::SetAside)
    }
}

pub(super) const SELECT: &str = "
    SELECT a.uid, a.person, a.version, a.option, a.marked, a.counts_as, a.at, a.voided,
           g.uid, r.uid, a.chosen, a.millis, a.correct, coalesce(r.class, a.class)
    FROM answers a LEFT JOIN games g ON g.id = a.game LEFT JOIN rounds r ON r.id = a.round";

pub(super) fn read_answer(row: &Row<'_>) -> rusqlite::Result<Answer> {
    Ok(Answer {
        id: row.get(0)?,
        learner: row.get(1)?,
        version: row.get(2)?,
        option: row.get(3)?,
        correct: row.get(4)?,
        mode: row.get(5)?,
        at: row.get(6)?,
        validity: row.get(7)?,
        game: row.get(8)?,
        round: row.get(9)?,
        chosen: row.get(10)?,
        millis: row.get(11)?,
        first_marked: row.get(12)?,
        class: row.get(13)?,
    })
}

impl Db<'_> {
    /// An erased learner may still sit in a paused game, but leaves no answers.
    pub fn add_answer(self, answer: &NewAnswer<'_>) -> Result<()> {
        if answer.learner.erased {
            return Ok(());
        }
        let (drawn, event, entry, round) = match answer.occasion {
            Occasion::Board {
                drawn,
                event,
                entry,
            } => (Some(drawn), Some(event), Some(entry), None),
            Occasion::Round(round) | Occasion::Stop(round, _) => {
                (None, None, None, Some(round.row))
            }
            Occasion::Imported => return self.insert_imported(&ImportedRow::of(answer)).map(drop),
        };
        let game = match answer.occasion {
            Occasion::Stop(_, game) => Some(game),
            _ => None,
        };
        let sql = "
            INSERT INTO answers (uid, learner, person, class, version, option, chosen, correct,
                                 marked, mode, counts_as, at, utc_offset, millis, round, event, game,
                                 drawn, voided)
            VALUES (:id, coalesce((SELECT id FROM learners WHERE uid = :entry), :learner), :learner,
                    :class, :version, :option, :chosen, :correct,
                    :correct, :mode, :mode, :at, :offset, :millis, :round,
                    (SELECT id FROM events WHERE uid = :event),
                    coalesce((SELECT game FROM events WHERE uid = :event),
                             (SELECT id FROM games WHERE uid = :game)),
                    (SELECT id FROM events WHERE uid = :drawn),
                    iif(EXISTS (SELECT 1 FROM answers
                        WHERE asked = coalesce((SELECT id FROM events WHERE uid = :drawn), -:round)
                          AND person = :learner AND version = :version
                          AND voided = 0 AND tolerated = 0), 2, 0))";
        let values = named_params! {
            ":id": answer.id,
            ":learner": answer.learner.row,
            ":entry": entry,
            ":class": answer.class,
            ":version": answer.version,
            ":option": answer.option,
            ":chosen": answer.chosen,
            ":correct": answer.correct,
            ":mode": answer.mode,
            ":at": answer.at.millis,
            ":offset": answer.at.offset_minutes,
            ":millis": answer.millis,
            ":round": round,
            ":event": event,
            ":game": game,
            ":drawn": drawn,
        };
        self.run(sql, values)?;
        self.note_step(answer.id.as_str(), Field::AnswerWithdrawn, flag(true), "")?;
        self.settle_answers()
    }

    /// For good, with its card. No undo of a correction brings it back.
    pub fn void_answer(self, answer: &AnswerId) -> Result<()> {
        self.edit_flag(answer.as_str(), Field::AnswerVoided, true)?;
        self.settle_answers()
    }

    /// Voids it as a correction. Call it within `record`.
    pub fn withdraw_answer(self, answer: &AnswerId) -> Result<()> {
        self.edit_flag(answer.as_str(), Field::AnswerWithdrawn, true)
    }

    /// It stays right whatever becomes of the card's key.
    pub fn accept_answer(self, answer: &AnswerId) -> Result<()> {
        self.edit_flag(answer.as_str(), Field::AnswerAccepted, true)
    }

    pub fn remark_answer(self, answer: &AnswerId, correct: bool) -> Result<()> {
        self.edit_flag(answer.as_str(), Field::AnswerMarked, correct)
    }

    pub fn set_helped(self, answer: &AnswerId, helped: bool) -> Result<()> {
        self.edit_flag(answer.as_str(), Field::AnswerHelped, helped)
    }

    /// Call it within `record`.
    pub fn reassign_answer(self, answer: &AnswerId, learner: &LearnerId) -> Result<()> {
        let subject = answer.as_str();
        if self.edited(subject, Field::AnswerTolerated)? == flag(true) {
            self.edit_flag(subject, Field::AnswerTolerated, false)?;
        }
        self.edit(subject, Field::AnswerLearner, learner.as_str())
    }

    /// Voided ones too.
    pub fn answers_at_event(self, event: &EventId) -> Result<Vec<Answer>> {
        let sql = format!("{SELECT} WHERE a.event = (SELECT id FROM events WHERE uid = ?)");
        self.all(&sql, [event], read_answer)
    }

    /// Oldest first, voided ones too.
    pub fn answers_in_round(self, round: &Round, learner: LearnerRowId) -> Result<Vec<Answer>> {
        let sql = format!("{SELECT} WHERE a.round = ? AND a.person = ? ORDER BY a.id");
        self.all(&sql, params![round.row, learner], read_answer)
    }

    /// Oldest first, voided ones too.
    pub fn answers_of(self, learner: LearnerRowId) -> Result<Vec<Answer>> {
        let sql = format!("{SELECT} WHERE a.person = ? ORDER BY a.at, a.id");
        self.all(&sql, [learner], read_answer)
    }

    /// Those that a corrected key may re-mark: an answer that the instructor accepted stays right.
    pub fn answers_to_card(self, card: CardRowId) -> Result<Vec<Answer>> {
        let sql = format!(
            "{SELECT}
             WHERE a.version IN (SELECT id FROM card_versions WHERE card = ?)
               AND NOT EXISTS (SELECT 1 FROM edits WHERE subject = a.uid AND field = ?)"
        );
        self.all(
            &sql,
            params![card, Field::AnswerAccepted.name()],
            read_answer,
        )
    }

    pub fn has_sat_test(self, learner: LearnerRowId) -> Result<bool> {
        let sql = "SELECT 1 FROM answers WHERE person = ? AND counts_as = ?";
        self.exists(sql, params![learner, Mode::Test])
    }

    pub fn count_answers_of(self, learner: LearnerRowId) -> Result<i64> {
        let sql = "SELECT count(*) FROM answers WHERE person = ? AND NOT voided";
        self.number(sql, [learner])
    }

    /// Rises with every answer added.
    pub fn answers_ever(self) -> Result<i64> {
        self.number("SELECT max(id) FROM answers", [])
    }

    /// Those added since `answers_ever` gave this number.
    pub fn answer_ids_since(self, ever: i64) -> Result<Vec<AnswerId>> {
        self.values("SELECT uid FROM answers WHERE id > ? ORDER BY id", [ever])
    }

    /// Rises whenever answers are voided, re-marked, moved or erased.
    pub fn edits_ever(self) -> Result<i64> {
        let sql = "SELECT sum(counter) FROM edits
                   WHERE field LIKE 'answer.%' 
                      OR field IN ('learner.same', 'learner.erased', 'import.undone')";
        self.number(sql, [])
    }

    /// How many answers were given in games.
    pub fn answers_in_games(self) -> Result<i64> {
        self.number("SELECT count(*) FROM answers WHERE event IS NOT NULL", [])
    }
}
