//! A card from its draw to its answer, and the instructor's corrections.

use cyclovet_ids::LearnerId;

use super::Applied;
use crate::state::{Checkpoint, SealedAnswer};
use crate::{Draw, Game, GamePhase, Level, Outcome, Rider, RuleError, Topic, VoidReason};

impl Game {
    pub(super) fn choose_last_card(&mut self, topic: Topic) {
        self.race.turn.pile = Some((topic, Level::B));
        self.race.phase = GamePhase::Draw;
    }

    pub(super) fn show_card(&mut self, draw: &Draw) {
        let is_shown = !self.seats()[self.turn().seat].is_computer();
        // A lesson has no card to spare for the computer, whose own nobody sees.
        if let Some(pile) = self.turn().pile
            && (is_shown || self.lesson().is_none())
        {
            self.discards.add(pile, draw);
        }
        if is_shown {
            self.cards_shown += 1;
        }
        self.race.turn.draw = Some(draw.clone());
        self.race.phase = GamePhase::Question;
    }

    pub(super) fn mark_help(&mut self, helped: bool) {
        self.race.turn.helped = helped;
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.race.turn.helped = helped;
        }
    }

    pub(super) fn seal(&mut self, learner: &LearnerId, option: u8) {
        self.race.turn.sealed = Some(SealedAnswer {
            learner: learner.clone(),
            option,
        });
        self.race.phase = GamePhase::Sealed;
    }

    pub(super) fn answer(&mut self, outcome: Outcome) {
        let correct = outcome.correct;
        if let Some(learner) = &outcome.learner {
            self.checkpoint = Some(Checkpoint {
                race: self.race.clone(),
                outcome: outcome.clone(),
            });
            self.rider_mut().next_member = self.member_after(learner);
            self.race.progress.turns_since_mark += 1;
        }
        if let Some((topic, _)) = self.turn().pile {
            let rider = self.rider_mut();
            rider.asked[topic.index()] += 1;
            if correct {
                rider.right[topic.index()] += 1;
            }
        }
        self.race.turn.outcome = Some(outcome);
        self.race.turns_played += 1;
        if correct {
            self.after_right_answer();
        } else {
            self.after_wrong_answer();
        }
    }

    fn member_after(&self, learner: &LearnerId) -> usize {
        let members = self.seats()[self.turn().seat].members();
        match members.iter().position(|member| member == learner) {
            Some(index) => index + 1,
            None => 0,
        }
    }

    pub(super) fn void_card(&mut self, reason: VoidReason) -> Applied {
        match (reason, self.phase()) {
            (VoidReason::Swapped, GamePhase::Question | GamePhase::Sealed) => {}
            (VoidReason::Swapped, _) => return Err(RuleError::OutOfTurn),
            // A sealed answer has moved nothing yet.
            (VoidReason::Undone, GamePhase::Sealed) => {}
            (VoidReason::Undone | VoidReason::Disputed, _) => {
                self.rewind()?;
            }
        }
        self.race.turn.draw = None;
        self.race.turn.helped = false;
        self.race.turn.sealed = None;
        self.race.phase = GamePhase::Draw;
        Ok(())
    }

    pub(super) fn accept_answer(&mut self) -> Applied {
        let outcome = self.rewind()?;
        self.answer(Outcome {
            correct: true,
            accepted: true,
            ..outcome
        });
        Ok(())
    }

    /// Back to the moment before the last answer. Latecomers since then keep their pawns, on Start.
    fn rewind(&mut self) -> Result<Outcome, RuleError> {
        let Checkpoint { race, outcome } = self.checkpoint.take().ok_or(RuleError::OutOfTurn)?;
        self.race = race;
        let seats = self.seats().len();
        self.race.riders.resize(seats, Rider::default());
        Ok(outcome)
    }
}
