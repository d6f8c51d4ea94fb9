//! The one place where the state changes. Stored events are not trusted: one that does not fit is
//! refused.

mod cards;
mod choices;
mod lesson;
mod riding;
mod seats;

use self::choices::settles_choice;
use crate::{DIE_FACES, Event, Game, GamePhase, Outcome, Rider, RuleError};

type Applied = Result<(), RuleError>;

impl Game {
    pub fn apply(&mut self, event: &Event) -> Applied {
        let before = self.is_a_persons_choice(event).then(|| self.race.clone());
        self.change(event)?;
        if before.is_some() || settles_choice(event) {
            self.before_choice = before;
        }
        Ok(())
    }

    fn change(&mut self, event: &Event) -> Applied {
        let phase = self.phase();
        let over = phase == GamePhase::Podium;
        match (event, phase) {
            (Event::OpeningRolled { rolls }, GamePhase::Opening) => self.open(rolls)?,
            (Event::Continued, GamePhase::Opened) if self.lesson().is_some() => {
                self.race.phase = GamePhase::Interval
            }
            (Event::Continued, GamePhase::Opened) => self.begin_first_turn(),
            (Event::RouteChosen { route }, GamePhase::Route(moment)) => {
                self.take_route(*route, moment)
            }
            (Event::Rolled { value }, GamePhase::Roll) if DIE_FACES.contains(value) => {
                self.roll(*value)
            }
            (Event::TopicChosen { topic }, GamePhase::Topic) => self.choose_last_card(*topic),
            (Event::CardDrawn(draw), GamePhase::Draw) if draw.order.contains(&draw.key) => {
                self.show_card(draw)
            }
            (Event::AnswerSealed { learner, option }, GamePhase::Question) => {
                self.seal(learner, *option)
            }
            (Event::PhonesSwitched { on }, _) => self.phones = *on,
            (
                Event::Answered {
                    learner,
                    option,
                    correct,
                },
                GamePhase::Question | GamePhase::Sealed,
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
            (Event::PaymentDecided { paid }, GamePhase::Pay) => self.fall_back(*paid),
            (Event::ShortcutDecided { taken: true }, GamePhase::Shortcut) => self.cut(),
            (Event::ShortcutDecided { taken: false }, GamePhase::Shortcut) => {
                self.race.phase = GamePhase::TurnOver
            }
            (Event::Continued, GamePhase::TurnOver) => self.end_turn(),
            (Event::PlayedOn, GamePhase::Podium) if self.can_play_on() => self.pass_turn(),
            (Event::CardVoided { reason }, _) => self.void_card(*reason)?,
            (Event::AnswerAccepted, _) => self.accept_answer()?,
            (Event::Joined { learner, seat }, _) if !over => self.join(learner, *seat)?,
            (Event::Left { learner }, _) if !over => self.leave(learner)?,
            (Event::ChoiceUndone, _) => self.undo_choice()?,
            (Event::TimeCalled { absent_last }, _) => {
                self.time_called = true;
                self.absent_last = *absent_last;
            }
            (Event::Stopped, _) if !over => self.end_early(),
            _ => self.change_lesson(event)?,
        }
        Ok(())
    }

    fn rider_mut(&mut self) -> &mut Rider {
        &mut self.race.riders[self.race.turn.seat]
    }

    fn end_early(&mut self) {
        // A tile is not earned until its card is answered rightly.
        let unearned = self.phase() == GamePhase::Pay || self.turn().outcome.is_none();
        if unearned {
            self.rider_mut().position = self.turn().from;
        }
        self.stopped = true;
        self.checkpoint = None;
        self.race.phase = GamePhase::Podium;
    }
}
