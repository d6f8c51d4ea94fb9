use cyclovet_game::{Draw, Event, Game, Phase};

use crate::clock::Stamp;
use crate::store::{AnswerRow, Db, StoredEvent};
use crate::{Error, Mode, Result};

/// A card that people saw.
#[derive(Debug, Clone)]
pub(crate) struct Shown {
    pub draw: Draw,
    pub at: Stamp,
    /// The event that answers given along belong to.
    pub drawn: String,
    pub rider: Option<RiderAnswer>,
    /// The team that talked it over, if teams may.
    conferring: Vec<String>,
    pub voided: bool,
    /// The wrong option that the instructor let count as right.
    pub accepted: Option<u8>,
}

#[derive(Debug, Clone)]
pub(crate) struct RiderAnswer {
    pub event: String,
    pub learner: String,
    pub option: u8,
}

impl Shown {
    /// Everybody's, voided ones too.
    pub fn answers(&self, db: Db<'_>) -> Result<Vec<AnswerRow>> {
        let mut answers = db.answers_at_event(&self.drawn)?;
        if let Some(rider) = &self.rider {
            answers.extend(db.answers_at_event(&rider.event)?);
        }
        Ok(answers)
    }

    pub fn mode_along(&self, learner: &str) -> Mode {
        if self.conferring.iter().any(|member| member == learner) {
            Mode::Team
        } else {
            Mode::Class
        }
    }

    pub fn counts_as_right(&self, option: u8) -> bool {
        option == self.draw.key || Some(option) == self.accepted
    }
}

/// A game's state with what ties it to the stored events.
#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    pub game: Game,
    pub head: Option<String>,
    pub step: usize,
    /// Tells a new throw of the die from the same one seen again.
    pub rolls: u32,
    pub played_ms: i64,
    /// Card number n is at n - 1.
    pub shown: Vec<Shown>,
}

impl Timeline {
    pub fn replay(db: Db<'_>, uid: &str) -> Result<Timeline> {
        let differs = |_| Error::GameDiffers {
            game: uid.to_owned(),
        };
        let (setup, events) = db.history(uid)?;
        let game = Game::new(setup).map_err(Error::from).map_err(differs)?;
        let mut timeline = Timeline {
            game,
            head: None,
            step: 0,
            rolls: 0,
            played_ms: 0,
            shown: Vec::new(),
        };
        events
            .iter()
            .try_for_each(|stored| timeline.apply(stored))
            .map_err(differs)?;
        Ok(timeline)
    }

    pub fn apply(&mut self, stored: &StoredEvent) -> Result<()> {
        let rider = self.rider_answer(stored);
        self.game.apply(&stored.event)?;
        let is_new_card = self.game.cards_shown() as usize > self.shown.len();
        match (&stored.event, self.shown.last_mut()) {
            (Event::CardDrawn(draw), _) if is_new_card => {
                let (draw, drawn) = (draw.clone(), stored.uid.clone());
                let team = self.game.seats()[self.game.turn().seat].members();
                let conferring = if self.game.confers() {
                    team.to_vec()
                } else {
                    Vec::new()
                };
                self.shown.push(Shown {
                    conferring,
                    draw,
                    at: stored.at,
                    drawn,
                    rider: None,
                    voided: false,
                    accepted: None,
                });
            }
            (Event::Rolled { .. }, _) => self.rolls += 1,
            (Event::CardVoided { .. }, Some(card)) => card.voided = true,
            (Event::AnswerAccepted, Some(card)) => {
                card.accepted = card.rider.as_ref().map(|rider| rider.option)
            }
            (_, Some(card)) if rider.is_some() => card.rider = rider,
            _ => {}
        }
        (self.head, self.step, self.played_ms) =
            (Some(stored.uid.clone()), self.step + 1, stored.played_ms);
        Ok(())
    }

    /// The answer that this event, not yet applied, gives for the first time. A reveal only repeats one.
    pub fn rider_answer(&self, stored: &StoredEvent) -> Option<RiderAnswer> {
        match &stored.event {
            Event::AnswerSealed { learner, option }
            | Event::Answered {
                learner: Some(learner),
                option: Some(option),
                ..
            } if self.game.phase() == Phase::Question => Some(RiderAnswer {
                event: stored.uid.clone(),
                learner: learner.clone(),
                option: *option,
            }),
            _ => None,
        }
    }

    /// The card on screen, if it is a person's turn and they have drawn.
    pub fn current(&self) -> Option<&Shown> {
        let turn = self.game.turn();
        let is_on_screen = turn.draw.is_some() && self.game.phase() != Phase::Podium;
        self.shown
            .last()
            .filter(|_| is_on_screen && !self.game.seats()[turn.seat].is_computer())
    }
}
