//! The one place where the state changes. Stored events are not trusted: one that does not fit is refused.

use crate::state::Checkpoint;
use crate::{
    Draw, Event, Game, HAZARD_PRICE, JUMP, Letter, Level, MAX_SEATS, OpeningRoll, Outcome, Phase,
    Place, Rider, Route, RouteMoment, RuleError, Seat, Turn, VoidReason,
};

type Applied = Result<(), RuleError>;

fn is_on_die(value: u8) -> bool {
    (1..=6).contains(&value)
}

impl Game {
    pub fn apply(&mut self, event: &Event) -> Applied {
        match (event, self.phase()) {
            (Event::OpeningRolled { rolls }, Phase::Opening) => return self.open(rolls),
            (Event::Continued, Phase::Opened) => self.begin_turn_from(self.starter, false),
            (Event::RouteChosen { route }, Phase::Route(moment)) => self.take_route(*route, moment),
            (Event::Rolled { value }, Phase::Roll) if is_on_die(*value) => self.roll(*value),
            (Event::TopicChosen { topic }, Phase::Topic) => {
                self.race.turn.pile = Some((*topic, Level::B));
                self.race.phase = Phase::Draw;
            }
            (Event::CardDrawn(draw), Phase::Draw) if draw.order.contains(&draw.key) => {
                self.show_card(draw)
            }
            (Event::AnswerSealed { learner, option }, Phase::Question) => {
                self.race.turn.sealed = Some((learner.clone(), *option));
                self.race.phase = Phase::Sealed;
            }
            (Event::PhonesSwitched { on }, _) => self.phones = *on,
            (
                Event::Answered {
                    learner,
                    option,
                    correct,
                },
                Phase::Question | Phase::Sealed,
            ) => {
                self.race.turn.sealed = None;
                self.answer(Outcome {
                    learner: learner.clone(),
                    option: *option,
                    correct: *correct,
                    accepted: false,
                });
            }
            (Event::HelpMarked { helped }, _) => self.mark_help(*helped),
            (Event::PaymentDecided { paid }, Phase::Pay) => self.fall_back(*paid),
            (Event::ShortcutDecided { taken: true }, Phase::Shortcut) => self.cut(),
            (Event::ShortcutDecided { taken: false }, Phase::Shortcut) => {
                self.race.phase = Phase::TurnOver
            }
            (Event::Continued, Phase::TurnOver)
                if self.race.arrivals.contains(&self.turn().seat) =>
            {
                self.race.phase = Phase::Podium;
            }
            (Event::Continued, Phase::TurnOver) => self.pass_turn(),
            (Event::PlayedOn, Phase::Podium) if self.can_play_on() => self.pass_turn(),
            (
                Event::CardVoided {
                    reason: VoidReason::Swapped,
                },
                Phase::Question | Phase::Sealed,
            ) => self.discard_card(),
            // A sealed answer has moved nothing yet.
            (
                Event::CardVoided {
                    reason: VoidReason::Undone,
                },
                Phase::Sealed,
            ) => self.discard_card(),
            (
                Event::CardVoided {
                    reason: VoidReason::Undone | VoidReason::Disputed,
                },
                _,
            ) => {
                self.rewind()?;
                self.discard_card();
            }
            (Event::AnswerAccepted, _) => {
                let outcome = self.rewind()?;
                self.answer(Outcome {
                    correct: true,
                    accepted: true,
                    ..outcome
                });
            }
            (Event::Joined { learner, seat }, phase) if phase != Phase::Podium => {
                return self.join(learner, *seat);
            }
            (Event::Left { learner }, phase) if phase != Phase::Podium => {
                return self.leave(learner);
            }
            (Event::TimeCalled, _) => self.time_called = true,
            (Event::Stopped, phase) if phase != Phase::Podium => self.stop(),
            _ => return Err(RuleError::OutOfTurn),
        }
        Ok(())
    }

    fn rider_mut(&mut self) -> &mut Rider {
        &mut self.race.riders[self.race.turn.seat]
    }

    fn open(&mut self, rolls: &[OpeningRoll]) -> Applied {
        if !rolls.iter().map(|roll| roll.seat).eq(self.contenders())
            || !rolls.iter().all(|r| is_on_die(r.value))
        {
            return Err(RuleError::OutOfTurn);
        }
        self.opening.push(rolls.to_vec());
        if let [starter] = self.contenders()[..] {
            self.starter = starter;
            self.race.turn.seat = starter;
            self.race.phase = Phase::Opened;
        }
        Ok(())
    }

    fn pass_turn(&mut self) {
        self.begin_turn_from(self.turn().seat + 1, true);
    }

    /// Gives the turn to the first seat from `first` on that is still racing.
    fn begin_turn_from(&mut self, first: usize, may_end_round: bool) {
        let seats = self.seats().len();
        for seat in (first..first + seats).map(|seat| seat % seats) {
            if may_end_round && seat == self.starter {
                if self.time_called {
                    self.race.out_of_time = true;
                    break;
                }
                self.race.round += 1;
            }
            if self.is_racing(seat) {
                let Rider {
                    position, supplies, ..
                } = self.race.riders[seat];
                self.race.turn = Turn {
                    seat,
                    from: position,
                    supplies_before: supplies,
                    ..Turn::default()
                };
                self.race.phase = if position.steps == 0 {
                    Phase::Route(RouteMoment::Start)
                } else {
                    Phase::Roll
                };
                return;
            }
        }
        self.race.phase = Phase::Podium;
    }

    fn take_route(&mut self, route: Route, moment: RouteMoment) {
        let position = &mut self.rider_mut().position;
        match moment {
            RouteMoment::Start => position.first_leg = Some(route),
            RouteMoment::Roll | RouteMoment::Shortcut => position.second_leg = Some(route),
        }
        match moment {
            RouteMoment::Start => self.race.phase = Phase::Roll,
            RouteMoment::Roll => self.ride(),
            RouteMoment::Shortcut => self.cut(),
        }
    }

    fn roll(&mut self, value: u8) {
        if self.has_people(self.turn().seat) {
            self.checkpoint = None;
        }
        self.race.turn.roll = Some(value);
        self.ride();
    }

    fn ride(&mut self) {
        let (position, roll) = (self.rider().position, self.turn().roll.unwrap_or(0));
        if position.needs_second_leg(roll, self.board()) {
            self.race.phase = Phase::Route(RouteMoment::Roll);
            return;
        }
        let landed = position.forward(roll, self.board());
        let tile = self.board().tile(landed.place(self.board()));
        self.rider_mut().position = landed;
        self.race.turn.landed = Some(landed);
        self.race.turn.letter = tile.and_then(|tile| tile.letter);
        self.race.turn.pile = tile.map(|tile| (tile.topic, Level::for_roll(roll)));
        self.race.phase = if tile.is_some() {
            Phase::Draw
        } else {
            Phase::Topic
        };
    }

    fn show_card(&mut self, draw: &Draw) {
        if let Some(pile) = self.turn().pile {
            self.discards.add(pile, draw);
        }
        if !self.seats()[self.turn().seat].is_computer() {
            self.cards_shown += 1;
        }
        self.race.turn.draw = Some(draw.clone());
        self.race.phase = Phase::Question;
    }

    fn discard_card(&mut self) {
        self.race.turn.draw = None;
        self.race.turn.helped = false;
        self.race.turn.sealed = None;
        self.race.phase = Phase::Draw;
    }

    fn mark_help(&mut self, helped: bool) {
        self.race.turn.helped = helped;
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.race.turn.helped = helped;
        }
    }

    fn answer(&mut self, outcome: Outcome) {
        let (seat, correct) = (self.turn().seat, outcome.correct);
        if let Some(learner) = &outcome.learner {
            self.checkpoint = Some(Checkpoint {
                race: self.race.clone(),
                outcome: outcome.clone(),
            });
            let place_in_team = self.seats()[seat]
                .members()
                .iter()
                .position(|member| member == learner);
            self.rider_mut().next_member = place_in_team.map_or(0, |place| place + 1);
        }
        if let Some((topic, _)) = self.turn().pile {
            self.rider_mut().asked[topic.index()] += 1;
            self.rider_mut().right[topic.index()] += u32::from(correct);
        }
        self.race.turn.outcome = Some(outcome);
        self.race.turns_played += 1;
        match (correct, self.turn().letter) {
            (true, letter) => {
                self.rider_mut().supplies += 1;
                if self.rider().position.place(self.board()) == Place::Finish {
                    self.race.arrivals.push(seat);
                }
                self.race.phase = if letter == Some(Letter::Shortcut) {
                    Phase::Shortcut
                } else {
                    Phase::TurnOver
                };
            }
            (false, Some(Letter::Hazard)) if self.rider().supplies >= HAZARD_PRICE => {
                self.race.phase = Phase::Pay
            }
            (false, _) => self.fall_back(false),
        }
    }

    fn fall_back(&mut self, paid: bool) {
        let extra = if self.turn().letter == Some(Letter::Hazard) && !paid {
            JUMP
        } else {
            0
        };
        let position = self.turn().from.back(extra, self.board());
        let rider = self.rider_mut();
        rider.position = position;
        rider.supplies = rider
            .supplies
            .saturating_sub(if paid { HAZARD_PRICE + 1 } else { 1 });
        self.race.turn.paid = paid;
        self.race.phase = Phase::TurnOver;
    }

    fn cut(&mut self) {
        let position = self.rider().position;
        if position.needs_second_leg(JUMP, self.board()) {
            self.race.phase = Phase::Route(RouteMoment::Shortcut);
            return;
        }
        self.rider_mut().position = position.cut_forward(JUMP, self.board());
        self.race.turn.cut = true;
        self.race.phase = Phase::TurnOver;
    }

    /// Back to the moment before the last answer. Latecomers since then keep their pawns, on Start.
    fn rewind(&mut self) -> Result<Outcome, RuleError> {
        let Checkpoint { race, outcome } = self.checkpoint.take().ok_or(RuleError::OutOfTurn)?;
        self.race = race;
        self.race
            .riders
            .resize(self.setup.seats.len(), Rider::default());
        Ok(outcome)
    }

    fn join(&mut self, learner: &str, seat: Option<usize>) -> Applied {
        if self.seat_of(learner).is_some() {
            return if self.away.remove(learner) {
                Ok(())
            } else {
                Err(RuleError::SeatedTwice)
            };
        }
        match seat.map(|seat| self.setup.seats.get_mut(seat)) {
            Some(Some(Seat::People { members })) => members.push(learner.to_owned()),
            Some(_) => return Err(RuleError::OutOfTurn),
            None if self.race.riders.len() == MAX_SEATS => return Err(RuleError::TooManyRiders),
            None => {
                self.setup.seats.push(Seat::People {
                    members: vec![learner.to_owned()],
                });
                self.race.riders.push(Rider::default());
            }
        }
        Ok(())
    }

    fn leave(&mut self, learner: &str) -> Applied {
        if self.seat_of(learner).is_none() || !self.away.insert(learner.to_owned()) {
            return Err(RuleError::OutOfTurn);
        }
        if !self.people_are_racing() {
            self.away.remove(learner);
            return Err(RuleError::LastRider);
        }
        let under_way = !matches!(self.phase(), Phase::Opening | Phase::Opened);
        if under_way && self.turn().outcome.is_none() && !self.is_racing(self.turn().seat) {
            self.rider_mut().position = self.turn().from;
            self.pass_turn();
        }
        Ok(())
    }

    fn stop(&mut self) {
        // A tile is not earned until its card is answered rightly.
        let unearned = self.phase() == Phase::Pay || self.turn().outcome.is_none();
        if unearned {
            self.rider_mut().position = self.turn().from;
        }
        self.stopped = true;
        self.checkpoint = None;
        self.race.phase = Phase::Podium;
    }
}
