//! Turns an action into events. All chance enters here.

use rand::{Rng, RngExt};

use crate::{
    Action, DIE_FACES, Deck, Draw, Event, Game, GamePhase, Key, OpeningRoll, Rider, Route,
    RuleError, Seat, Topic, VoidReason,
};

/// Below this chance of a right answer, Relaxed is the faster route (see docs/rules.md).
const BUSY_PAYS_FROM: f64 = 0.45;
/// The share right that stands in for a topic with no card asked yet.
const UNASKED_SHARE: f64 = 0.5;

impl Game {
    /// Applies `action` and all that follows by itself (a draw, a computer's turn), and returns
    /// the events. A refused action changes nothing; an empty pile stops it half way, so play on
    /// a copy.
    pub fn play(
        &mut self,
        action: &Action,
        deck: &Deck,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, RuleError> {
        let event = self.event_for(action, rng)?;
        self.play_event(event, deck, rng)
    }

    /// Like `play`, for an event of a timed lesson.
    pub fn play_event(
        &mut self,
        event: Event,
        deck: &Deck,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, RuleError> {
        let mut next = Some(event);
        let mut events = Vec::new();
        while let Some(event) = next {
            self.apply(&event)?;
            events.push(event);
            next = self.automatic_event(deck, rng)?;
        }
        Ok(events)
    }

    fn event_for(&self, action: &Action, rng: &mut impl Rng) -> Result<Event, RuleError> {
        let always_open = matches!(action, Action::Join { .. } | Action::Leave { .. });
        if !always_open && !self.moves().contains(action) && !self.controls().contains(action) {
            return Err(RuleError::OutOfTurn);
        }
        Ok(match action.clone() {
            Action::Roll if self.phase() == GamePhase::Opening => self.opening_event(rng),
            Action::Roll => Event::Rolled {
                value: throw_die(rng),
            },
            Action::Continue => match (&self.turn().sealed, &self.turn().draw) {
                (Some(sealed), Some(draw)) => self.marked_answer(draw, sealed.option),
                _ => Event::Continued,
            },
            Action::ChooseRoute { route } => Event::RouteChosen { route },
            Action::ChooseTopic { topic } => Event::TopicChosen { topic },
            Action::Answer { choice } => self.answer_event(choice)?,
            Action::TimeOut => Event::Answered {
                learner: self.answerer().cloned(),
                option: None,
                correct: false,
            },
            Action::Pay { pay } => Event::PaymentDecided { paid: pay },
            Action::Cut { take } => Event::ShortcutDecided { taken: take },
            Action::MarkHelped { helped } => Event::HelpMarked { helped },
            Action::Undo => Event::CardVoided {
                reason: VoidReason::Undone,
            },
            Action::ChooseAgain => Event::ChoiceUndone,
            Action::Swap => Event::CardVoided {
                reason: VoidReason::Swapped,
            },
            Action::VoidDisputed => Event::CardVoided {
                reason: VoidReason::Disputed,
            },
            Action::AcceptDisputed => Event::AnswerAccepted,
            Action::Join { learner, seat } => Event::Joined { learner, seat },
            Action::Leave { learner } => Event::Left { learner },
            Action::CallTime => Event::TimeCalled { absent_last: true },
            Action::SwitchPhones { on } => Event::PhonesSwitched { on },
            Action::PlayOn => Event::PlayedOn,
            Action::Stop => Event::Stopped,
            // They need the time or the answers, so they come through `play_event`.
            Action::CloseStop | Action::ScoreStop { .. } => return Err(RuleError::OutOfTurn),
        })
    }

    fn opening_event(&self, rng: &mut impl Rng) -> Event {
        let mut rolls = Vec::new();
        for seat in self.contenders() {
            let value = throw_die(rng);
            rolls.push(OpeningRoll { seat, value });
        }
        Event::OpeningRolled { rolls }
    }

    fn answer_event(&self, choice: usize) -> Result<Event, RuleError> {
        let draw = self.turn().draw.as_ref().ok_or(RuleError::OutOfTurn)?;
        let option = draw.order[choice];
        if self.phones
            && let Some(learner) = self.answerer().cloned()
        {
            return Ok(Event::AnswerSealed { learner, option });
        }
        Ok(self.marked_answer(draw, option))
    }

    fn marked_answer(&self, draw: &Draw, option: u8) -> Event {
        Event::Answered {
            learner: self.answerer().cloned(),
            option: Some(option),
            correct: Key::new(draw.key).marks_right(option),
        }
    }

    fn automatic_event(&self, deck: &Deck, rng: &mut impl Rng) -> Result<Option<Event>, RuleError> {
        let phase = self.phase();
        if phase == GamePhase::Draw {
            let pile = self.turn().pile.ok_or(RuleError::OutOfTurn)?;
            let on_top = &self.options().on_top;
            let draw = match self.lesson() {
                Some(_) => self.discards.draw_unmet(deck, pile, rng)?,
                None => self.discards.draw(deck, pile, on_top, rng)?,
            };
            return Ok(Some(Event::CardDrawn(draw)));
        }
        if phase == GamePhase::Topic && !self.has_human_opponent() {
            let topic = self.weakest_topic(rng);
            return Ok(Some(Event::TopicChosen { topic }));
        }
        match self.seats()[self.turn().seat] {
            Seat::Computer { accuracy, route } => Ok(computer_event(phase, accuracy, route, rng)),
            Seat::People { .. } => Ok(None),
        }
    }

    pub(crate) fn has_human_opponent(&self) -> bool {
        (0..self.seats().len()).any(|seat| seat != self.turn().seat && self.has_people(seat))
    }

    /// The lowest share right in this game. Chance breaks ties.
    fn weakest_topic(&self, rng: &mut impl Rng) -> Topic {
        let rider = self.rider();
        let shares = Topic::ALL.map(|topic| share_right(rider, topic));
        let lowest = shares.into_iter().fold(f64::INFINITY, f64::min);
        let tied: Vec<Topic> = Topic::ALL
            .into_iter()
            .filter(|topic| shares[topic.index()] == lowest)
            .collect();
        tied[rng.random_range(0..tied.len())]
    }
}

fn share_right(rider: &Rider, topic: Topic) -> f64 {
    match rider.asked[topic.index()] {
        0 => UNASKED_SHARE,
        asked => f64::from(rider.right[topic.index()]) / f64::from(asked),
    }
}

fn throw_die(rng: &mut impl Rng) -> u8 {
    rng.random_range(DIE_FACES)
}

fn computer_event(
    phase: GamePhase,
    accuracy: f64,
    route: Option<Route>,
    rng: &mut impl Rng,
) -> Option<Event> {
    let faster = if accuracy >= BUSY_PAYS_FROM {
        Route::Busy
    } else {
        Route::Relaxed
    };
    match phase {
        GamePhase::Route(_) => Some(Event::RouteChosen {
            route: route.unwrap_or(faster),
        }),
        GamePhase::Roll => Some(Event::Rolled {
            value: throw_die(rng),
        }),
        GamePhase::Question => Some(Event::Answered {
            learner: None,
            option: None,
            correct: rng.random::<f64>() < accuracy,
        }),
        GamePhase::Pay => Some(Event::PaymentDecided { paid: true }),
        GamePhase::Shortcut => Some(Event::ShortcutDecided { taken: true }),
        _ => None,
    }
}
