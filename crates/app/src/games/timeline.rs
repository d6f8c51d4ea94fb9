use std::sync::Arc;

use cyclovet_game::{Draw, Event, Game, GamePhase, Key, RuleError, StopStage};
use cyclovet_ids::{EventId, GameId, LearnerId};

use super::Breaks;
use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::store::{Answer, Db, StoredEvent};

/// A card that people saw.
#[derive(Debug, Clone)]
pub(crate) struct ShownCard {
    pub draw: Draw,
    pub at: Stamp,
    /// The event that answers given along belong to.
    pub drawn: EventId,
    pub rider: Option<RiderAnswer>,
    /// The team that talked it over, if teams may. Whoever leaves afterwards has still had their say.
    pub conferring: Vec<LearnerId>,
    /// It was on the projector at a pit stop on paper, and nobody's turn.
    pub at_stop: bool,
    pub voided: bool,
    /// The rider let its time run out.
    pub timed_out: bool,
    /// The wrong option that the instructor let count as right.
    pub accepted: Option<u8>,
}

#[derive(Debug, Clone)]
pub(crate) struct RiderAnswer {
    pub event: EventId,
    pub learner: LearnerId,
    pub option: u8,
}

impl ShownCard {
    /// Everybody's, voided ones too.
    pub fn answers(&self, db: Db<'_>) -> Result<Vec<Answer>> {
        let mut answers = db.answers_at_event(&self.drawn)?;
        if let Some(rider) = &self.rider {
            answers.extend(db.answers_at_event(&rider.event)?);
        }
        Ok(answers)
    }

    pub fn valid_answers(&self, db: Db<'_>) -> Result<Vec<Answer>> {
        let mut answers = self.answers(db)?;
        answers.retain(Answer::counts);
        Ok(answers)
    }

    pub fn was_conferred(&self) -> bool {
        !self.conferring.is_empty()
    }

    /// Before any dispute.
    pub fn key_as_drawn(&self) -> Key {
        Key::new(self.draw.key)
    }

    pub fn key(&self) -> Key {
        self.key_as_drawn().accepting(self.accepted)
    }
}

/// A game's state with what ties it to the stored events.
#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    pub game: Game,
    pub head: Option<EventId>,
    /// The number of events.
    pub step: usize,
    /// Tells a new throw of the die from the same one seen again.
    pub rolls: u32,
    pub played_ms: i64,
    /// Of the latest event.
    pub played_at: Option<i64>,
    pub breaks: Breaks,
    /// Card number n is at n - 1. Shared, because every move copies the timeline.
    pub shown: Vec<Arc<ShownCard>>,
}

impl Timeline {
    pub fn replay(db: Db<'_>, game: &GameId) -> Result<Timeline> {
        let differs = |error: RuleError| {
            Fault::GameDiffers {
                game: game.to_string(),
            }
            .because(error)
        };
        let (setup, events) = db.history(game)?;
        let mut timeline = Timeline {
            game: Game::new(setup).map_err(differs)?,
            head: None,
            step: 0,
            rolls: 0,
            played_ms: 0,
            played_at: None,
            breaks: Breaks::default(),
            shown: Vec::new(),
        };
        for stored in &events {
            timeline.apply(stored).map_err(differs)?;
        }
        Ok(timeline)
    }

    pub fn apply(&mut self, stored: &StoredEvent) -> std::result::Result<(), RuleError> {
        let rider = self.rider_answer(stored);
        let was_asking = self.game.phase() == GamePhase::Question;
        self.game.apply(&stored.event)?;
        let conferring = match stored.event {
            Event::Joined { .. } if was_asking => self.conferring(),
            _ => Vec::new(),
        };
        // A computer rider's card is drawn but not shown.
        let is_new_card = self.game.cards_shown() as usize > self.shown.len();
        match (&stored.event, self.shown.last_mut().map(Arc::make_mut)) {
            (Event::CardDrawn(draw) | Event::StopCardShown(draw), _) if is_new_card => {
                self.show(draw, stored)
            }
            (Event::Rolled { .. }, _) => self.rolls += 1,
            (Event::CardVoided { .. }, Some(card)) => card.voided = true,
            (Event::ChoiceUndone, Some(card)) if was_asking => card.voided = true,
            (Event::Joined { .. }, Some(card)) if !conferring.is_empty() => {
                card.conferring = conferring
            }
            (
                Event::Answered {
                    learner: Some(_),
                    option: None,
                    ..
                },
                Some(card),
            ) => card.timed_out = true,
            (Event::AnswerAccepted, Some(card)) => {
                card.accepted = card.rider.as_ref().map(|rider| rider.option)
            }
            (_, Some(card)) if rider.is_some() => card.rider = rider,
            _ => {}
        }
        self.head = Some(stored.id.clone());
        self.step += 1;
        self.note_break_before(stored);
        self.played_ms = stored.played_ms;
        self.played_at = Some(stored.at.millis);
        Ok(())
    }

    /// It is the time that passed since the event before, but was not played.
    fn note_break_before(&mut self, stored: &StoredEvent) {
        if let Some(since) = self.played_at {
            let passed = stored.at.millis.saturating_sub(since);
            let played = stored.played_ms.saturating_sub(self.played_ms);
            let unplayed = passed.saturating_sub(played);
            self.breaks.add(&self.game, self.played_ms, unplayed);
        }
    }

    fn conferring(&self) -> Vec<LearnerId> {
        if !self.game.confers() {
            return Vec::new();
        }
        self.game.seats()[self.game.turn().seat].members().to_vec()
    }

    fn show(&mut self, draw: &Draw, stored: &StoredEvent) {
        self.shown.push(Arc::new(ShownCard {
            draw: draw.clone(),
            at: stored.at,
            drawn: stored.id.clone(),
            rider: None,
            conferring: self.conferring(),
            at_stop: self.game.stop().is_some(),
            voided: false,
            timed_out: false,
            accepted: None,
        }));
    }

    /// The answer that this event, not yet applied, gives for the first time. A reveal only repeats
    /// one.
    pub fn rider_answer(&self, stored: &StoredEvent) -> Option<RiderAnswer> {
        if self.game.phase() != GamePhase::Question {
            return None;
        }
        match &stored.event {
            Event::AnswerSealed { learner, option }
            | Event::Answered {
                learner: Some(learner),
                option: Some(option),
                ..
            } => Some(RiderAnswer {
                event: stored.id.clone(),
                learner: learner.clone(),
                option: *option,
            }),
            _ => None,
        }
    }

    fn latest_card(&self) -> Option<&ShownCard> {
        self.shown.last().map(Arc::as_ref)
    }

    /// The card on screen, if a learner has drawn one, or a pit stop on paper shows one.
    pub fn current(&self) -> Option<&ShownCard> {
        if let Some((_, StopStage::OnPaper)) = self.game.stop() {
            return self.latest_card();
        }
        let turn = self.game.turn();
        let is_on_screen = turn.draw.is_some()
            && self.game.phase() != GamePhase::Podium
            && !self.game.seats()[turn.seat].is_computer();
        if is_on_screen {
            self.latest_card()
        } else {
            None
        }
    }
}
