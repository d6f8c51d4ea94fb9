//! What an event means for the answer log. It runs in the event's own transaction.

use cyclovet_game::{Event, VoidReason};

use super::timeline::{Shown, Timeline};
use crate::clock::Stamp;
use crate::store::{Class, Db, Field, NewAnswer, StoredEvent, new_uid};
use crate::{Error, Mode, Result};

pub(crate) struct GameAnswer<'a> {
    pub learner: &'a str,
    pub option: u8,
    pub mode: Mode,
    pub event: &'a str,
    pub at: Stamp,
    pub millis: Option<u32>,
}

/// Returns the answer's id.
pub(crate) fn log_answer(
    db: Db<'_>,
    class: &Class,
    card: &Shown,
    answer: &GameAnswer<'_>,
) -> Result<String> {
    let uid = new_uid();
    db.add_answer(&NewAnswer {
        uid: &uid,
        learner: &db.find_learner(answer.learner)?.ok_or(Error::Gone)?,
        class: db.class(&class.uid)?.id,
        version: db.version_row(&card.draw.version)?.ok_or(Error::Gone)?,
        option: Some(answer.option),
        chosen: None,
        correct: card.counts_as_right(answer.option),
        mode: answer.mode,
        at: answer.at,
        millis: answer.millis,
        event: Some(answer.event),
        sitting: None,
    })?;
    if card.accepted == Some(answer.option) {
        db.edit_flag(&uid, Field::AnswerAccepted, true)?;
    }
    Ok(uid)
}

/// `before` is the game without the event. Returns the id of the answer that it added, if any.
pub(super) fn record(
    db: Db<'_>,
    class: &Class,
    before: &Timeline,
    stored: &StoredEvent,
    millis: Option<u32>,
) -> Result<Option<String>> {
    let Some(card) = before.shown.last() else {
        return Ok(None);
    };
    if let Some(rider) = before.rider_answer(stored) {
        // The card passed to somebody who had already answered along, because its rider left.
        for along in db
            .answers_at_event(&card.drawn)?
            .iter()
            .filter(|along| along.learner == rider.learner)
        {
            db.edit_flag(&along.uid, Field::AnswerVoided, true)?;
        }
        let mode = if before.game.confers() || before.game.turn().helped {
            Mode::Team
        } else {
            Mode::Turn
        };
        let answer = GameAnswer {
            learner: &rider.learner,
            option: rider.option,
            mode,
            event: &stored.uid,
            at: stored.at,
            millis,
        };
        return log_answer(db, class, card, &answer).map(Some);
    }
    match (&stored.event, &card.rider) {
        (Event::HelpMarked { helped }, Some(rider)) => {
            for answer in db.answers_at_event(&rider.event)? {
                db.edit_flag(&answer.uid, Field::AnswerHelped, *helped)?;
            }
        }
        (Event::AnswerAccepted, Some(rider)) => {
            for answer in card
                .answers(db)?
                .iter()
                .filter(|answer| answer.option == Some(rider.option))
            {
                db.edit_flag(&answer.uid, Field::AnswerAccepted, true)?;
            }
            db.edit(&card.draw.card, Field::CardNote, "disputed")?;
        }
        (Event::CardVoided { reason }, _) => {
            for answer in card.answers(db)? {
                db.edit_flag(&answer.uid, Field::AnswerVoided, true)?;
            }
            match reason {
                VoidReason::Disputed => db.edit(&card.draw.card, Field::CardNote, "disputed")?,
                VoidReason::Swapped => db.edit(&card.draw.card, Field::CardNote, "swapped")?,
                VoidReason::Undone => {}
            }
        }
        _ => {}
    }
    Ok(None)
}
