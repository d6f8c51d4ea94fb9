//! What an event means for the answer log. It runs in the event's own transaction.

use cyclovet_game::{Event, GamePhase, VoidReason};
use cyclovet_ids::{AnswerId, EventId, LearnerId};

use super::timeline::{RiderAnswer, ShownCard, Timeline};
use crate::clock::Stamp;
use crate::error::{Result, Thing};
use crate::mode::Mode;
use crate::store::{CardNote, Class, Db, NewAnswer, Occasion, StoredEvent, new_id};

pub(crate) struct GameAnswer<'a> {
    pub learner: &'a LearnerId,
    pub option: u8,
    pub mode: Mode,
    pub event: &'a EventId,
    pub at: Stamp,
    pub millis: Option<u32>,
}

impl<'a> GameAnswer<'a> {
    /// By somebody whose card it is not.
    pub fn along(
        card: &'a ShownCard,
        learner: &'a LearnerId,
        option: u8,
        has_conferred: bool,
    ) -> GameAnswer<'a> {
        GameAnswer {
            learner,
            option,
            mode: if card.at_stop {
                Mode::Stop
            } else if has_conferred {
                Mode::Team
            } else {
                Mode::Class
            },
            event: &card.drawn,
            at: card.at,
            millis: None,
        }
    }
}

pub(crate) fn log_answer(
    db: Db<'_>,
    class: &Class,
    card: &ShownCard,
    answer: &GameAnswer<'_>,
) -> Result<AnswerId> {
    let id = new_id();
    let version = db.version_row(&card.draw.version)?;
    db.add_answer(&NewAnswer {
        id: &id,
        learner: &db.learner_even_if_erased(answer.learner)?,
        class: db.class(&class.id)?.row,
        version: version.ok_or_else(|| Thing::Card.is_gone())?,
        option: Some(answer.option),
        chosen: None,
        correct: card.key().marks_right(answer.option),
        mode: answer.mode,
        at: answer.at,
        millis: answer.millis,
        occasion: Occasion::Board {
            drawn: &card.drawn,
            event: answer.event,
            entry: answer.learner,
        },
    })?;
    if card.accepted == Some(answer.option) {
        db.unrecorded().accept_answer(&id)?;
    }
    Ok(id)
}

/// `before` is the game without the event. Returns the answer that it added, if any.
pub(super) fn record(
    db: Db<'_>,
    class: &Class,
    before: &Timeline,
    stored: &StoredEvent,
    millis: Option<u32>,
) -> Result<Option<AnswerId>> {
    if let Event::StopClosed { .. } | Event::Stopped = stored.event
        && let Some(round) = before.game.stop().and_then(|(stop, _)| stop.round.as_ref())
    {
        db.finish_round(&db.round(round)?)?;
    }
    let Some(card) = before.shown.last() else {
        return Ok(None);
    };
    let Some(rider) = before.rider_answer(stored) else {
        correct_answers(db, card, &stored.event, before.game.phase())?;
        return Ok(None);
    };
    void_answer_along(db, card, &rider)?;
    let had_help = card.was_conferred() || before.game.turn().helped;
    let answer = GameAnswer {
        learner: &rider.learner,
        option: rider.option,
        mode: if had_help { Mode::Team } else { Mode::Turn },
        event: &stored.id,
        at: stored.at,
        millis,
    };
    log_answer(db, class, card, &answer).map(Some)
}

/// A card passes to somebody who has answered along already if its rider leaves.
fn void_answer_along(db: Db<'_>, card: &ShownCard, rider: &RiderAnswer) -> Result<()> {
    let learner = db.learner_even_if_erased(&rider.learner)?;
    for along in db.answers_at_event(&card.drawn)? {
        if along.learner == learner.row {
            db.void_answer(&along.id)?;
        }
    }
    Ok(())
}

fn void_answers(db: Db<'_>, card: &ShownCard) -> Result<()> {
    let answers = card.answers(db)?;
    answers
        .iter()
        .try_for_each(|answer| db.void_answer(&answer.id))
}

fn correct_answers(db: Db<'_>, card: &ShownCard, event: &Event, phase: GamePhase) -> Result<()> {
    let note = |note| db.set_note(&card.draw.card, Some(note));
    match (event, &card.rider) {
        (Event::HelpMarked { helped }, Some(rider)) => {
            for answer in db.answers_at_event(&rider.event)? {
                db.set_helped(&answer.id, *helped || card.was_conferred())?;
            }
        }
        (Event::AnswerAccepted, Some(rider)) => {
            for answer in card.answers(db)? {
                if answer.option == Some(rider.option) {
                    db.accept_answer(&answer.id)?;
                }
            }
            note(CardNote::Disputed)?;
        }
        (Event::ChoiceUndone, _) if phase == GamePhase::Question => void_answers(db, card)?,
        (Event::CardVoided { reason }, _) => {
            void_answers(db, card)?;
            match reason {
                VoidReason::Disputed => note(CardNote::Disputed)?,
                VoidReason::Swapped => note(CardNote::Swapped)?,
                VoidReason::Undone => {}
            }
        }
        _ => {}
    }
    Ok(())
}
