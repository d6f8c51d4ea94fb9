//! The answers that move a team's pawn, counted so that no learner's own show in its ride.

use cyclovet_game::{Event, TeamAnswers};

use crate::error::{Fault, Result};
use crate::games::OpenGame;

impl OpenGame {
    pub(super) fn score_slips(&self, right: &[u32]) -> Result<Event> {
        let game = self.game();
        let mut answers = Vec::new();
        for seat in 0..game.seats().len() {
            let possible = self.answers_to_count(seat);
            let right = *right.get(seat).ok_or(Fault::OutOfTurn)?;
            let wrong = possible.checked_sub(right).ok_or(Fault::OutOfRange {
                least: 0,
                most: possible.into(),
            })?;
            answers.push(TeamAnswers {
                right,
                wrong,
                rushed: 0,
            });
        }
        Ok(self.stop_score(answers))
    }

    pub(super) fn stop_score(&self, mut answers: Vec<TeamAnswers>) -> Event {
        for (seat, team) in answers.iter_mut().enumerate() {
            if self.answers_alone(seat) {
                *team = TeamAnswers::default();
            }
        }
        self.game().stop_score(&answers)
    }

    /// How many of the seat's members take part in the stop.
    pub(super) fn count_answering(&self, seat: usize) -> usize {
        let is_on_paper = self.lesson.stop.is_none();
        let present = self.present_members(&self.game().seats()[seat]);
        let answering = present.filter(|member| is_on_paper || self.has_begun_stop(member));
        answering.count()
    }

    /// Its ride would tell one learner's score, and there are others whose average can stand in.
    fn answers_alone(&self, seat: usize) -> bool {
        let mut seats = 0..self.game().seats().len();
        self.count_answering(seat) == 1 && seats.any(|other| self.count_answering(other) > 1)
    }

    /// Nobody is asked to call out a total that is theirs alone.
    pub(super) fn answers_to_count(&self, seat: usize) -> u32 {
        if self.lesson.stop.is_none() && self.answers_alone(seat) {
            return 0;
        }
        self.game().answers_possible(seat)
    }

    /// Each seat's answers to the card of this turn, without the rider's.
    pub(super) fn answers_along(&self) -> Vec<TeamAnswers> {
        let game = self.game();
        let mut teams = vec![TeamAnswers::default(); game.seats().len()];
        for (seat, team) in game.seats().iter().zip(&mut teams) {
            let others = seat.members().iter();
            let others = others.filter(|&member| game.answerer() != Some(member));
            for choice in others.filter_map(|member| self.choice_of(member)) {
                if choice.correct {
                    team.right += 1;
                } else {
                    team.wrong += 1;
                }
            }
        }
        teams
    }
}
