//! Taking back a choice that was made by a slip of the hand.

use super::Applied;
use crate::{Event, Game, Rider, RuleError, VoidReason};

/// After these, the latest choice stands.
pub(super) fn settles_choice(event: &Event) -> bool {
    match event {
        Event::CardVoided { reason } => *reason != VoidReason::Swapped,
        Event::Answered { .. }
        | Event::AnswerSealed { .. }
        | Event::AnswerAccepted
        | Event::Continued
        | Event::Left { .. }
        | Event::Stopped => true,
        _ => false,
    }
}

impl Game {
    pub(super) fn is_a_persons_choice(&self, event: &Event) -> bool {
        match event {
            Event::TopicChosen { .. } => {
                self.has_human_opponent() && self.has_people(self.turn().seat)
            }
            Event::RouteChosen { .. }
            | Event::PaymentDecided { .. }
            | Event::ShortcutDecided { .. } => self.has_people(self.turn().seat),
            // The totals of a stop on paper are typed.
            Event::StopScored { .. } => self.stop().is_some_and(|(stop, _)| stop.paper_cards > 0),
            _ => false,
        }
    }

    /// The die is not thrown again, and latecomers since then keep their pawns.
    pub(super) fn undo_choice(&mut self) -> Applied {
        let mut race = self.before_choice.take().ok_or(RuleError::OutOfTurn)?;
        race.turn.roll = self.turn().roll;
        race.turn.helped = self.turn().helped && race.turn.outcome.is_some();
        race.riders.resize(self.seats().len(), Rider::default());
        self.race = race;
        Ok(())
    }
}
