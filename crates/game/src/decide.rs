//! Turns an action into events. All chance enters here.

use rand::{Rng, RngExt};

use crate::{
    Action, Deck, Event, Game, OpeningRoll, Phase, Route, RuleError, Seat, Topic, VoidReason,
};

/// Below this chance of a right answer, Relaxed is the faster route (see docs/rules.md).
const BUSY_PAYS_FROM: f64 = 0.45;

impl Game {
    /// Applies `action` and all that follows by itself (a draw, a computer rider's turn), and returns the events.
    /// A refused action changes nothing; an empty pile stops it half way, so play on a copy.
    pub fn play(
        &mut self,
        action: &Action,
        deck: &Deck,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, RuleError> {
        let mut next = Some(self.event_for(action, rng)?);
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
        let learner = self.answerer().map(str::to_owned);
        Ok(match action.clone() {
            Action::Roll if self.phase() == Phase::Opening => {
                let roll = |seat| OpeningRoll {
                    seat,
                    value: throw_die(rng),
                };
                Event::OpeningRolled {
                    rolls: self.contenders().into_iter().map(roll).collect(),
                }
            }
            Action::Roll => Event::Rolled {
                value: throw_die(rng),
            },
            Action::Continue => match (&self.turn().sealed, &self.turn().draw) {
                (Some((_, option)), Some(draw)) => Event::Answered {
                    learner,
                    option: Some(*option),
                    correct: *option == draw.key,
                },
                _ => Event::Continued,
            },
            Action::ChooseRoute { route } => Event::RouteChosen { route },
            Action::ChooseTopic { topic } => Event::TopicChosen { topic },
            Action::Answer { choice } => {
                let draw = self.turn().draw.as_ref().ok_or(RuleError::OutOfTurn)?;
                let option = draw.order[choice];
                match learner {
                    Some(learner) if self.phones => Event::AnswerSealed { learner, option },
                    _ => Event::Answered {
                        learner,
                        option: Some(option),
                        correct: option == draw.key,
                    },
                }
            }
            Action::TimeOut => Event::Answered {
                learner,
                option: None,
                correct: false,
            },
            Action::Pay { pay } => Event::PaymentDecided { paid: pay },
            Action::Cut { take } => Event::ShortcutDecided { taken: take },
            Action::MarkHelped { helped } => Event::HelpMarked { helped },
            Action::Undo => Event::CardVoided {
                reason: VoidReason::Undone,
            },
            Action::Swap => Event::CardVoided {
                reason: VoidReason::Swapped,
            },
            Action::VoidDisputed => Event::CardVoided {
                reason: VoidReason::Disputed,
            },
            Action::AcceptDisputed => Event::AnswerAccepted,
            Action::Join { learner, seat } => Event::Joined { learner, seat },
            Action::Leave { learner } => Event::Left { learner },
            Action::CallTime => Event::TimeCalled,
            Action::SwitchPhones { on } => Event::PhonesSwitched { on },
            Action::PlayOn => Event::PlayedOn,
            Action::Stop => Event::Stopped,
        })
    }

    fn automatic_event(&self, deck: &Deck, rng: &mut impl Rng) -> Result<Option<Event>, RuleError> {
        let seat = self.turn().seat;
        Ok(match (self.phase(), &self.seats()[seat]) {
            (Phase::Draw, _) => {
                let pile = self.turn().pile.ok_or(RuleError::OutOfTurn)?;
                Some(Event::CardDrawn(self.discards.draw(
                    deck,
                    pile,
                    &self.options().on_top,
                    rng,
                )?))
            }
            (Phase::Topic, _)
                if !(0..self.seats().len())
                    .any(|other| other != seat && self.has_people(other)) =>
            {
                Some(Event::TopicChosen {
                    topic: self.weakest_topic(rng),
                })
            }
            (phase, &Seat::Computer { accuracy, route }) => {
                computer_event(phase, accuracy, route, rng)
            }
            _ => None,
        })
    }

    /// The lowest share right in this game. An unasked topic counts as one half, and chance breaks ties.
    fn weakest_topic(&self, rng: &mut impl Rng) -> Topic {
        let rider = self.rider();
        let share = |topic: &Topic| match rider.asked[topic.index()] {
            0 => 0.5,
            asked => f64::from(rider.right[topic.index()]) / f64::from(asked),
        };
        let lowest = Topic::ALL.iter().map(share).fold(f64::INFINITY, f64::min);
        let tied: Vec<Topic> = Topic::ALL
            .into_iter()
            .filter(|topic| share(topic) == lowest)
            .collect();
        tied[rng.random_range(0..tied.len())]
    }
}

fn throw_die(rng: &mut impl Rng) -> u8 {
    rng.random_range(1..=6)
}

fn computer_event(
    phase: Phase,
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
        Phase::Route(_) => Some(Event::RouteChosen {
            route: route.unwrap_or(faster),
        }),
        Phase::Roll => Some(Event::Rolled {
            value: throw_die(rng),
        }),
        Phase::Question => Some(Event::Answered {
            learner: None,
            option: None,
            correct: rng.random::<f64>() < accuracy,
        }),
        Phase::Pay => Some(Event::PaymentDecided { paid: true }),
        Phase::Shortcut => Some(Event::ShortcutDecided { taken: true }),
        _ => None,
    }
}
