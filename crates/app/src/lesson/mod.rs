//! Playing a game: the screen asks, the rules decide, the store commits, and only then does the state change.

mod debrief;
mod demo;
mod record;
mod session;
mod simulation;
mod start;
mod timeline;
mod view;

use cyclovet_game::{Action, Phase};
pub use demo::DemoPlan;
pub(crate) use demo::play_sample;
pub(crate) use record::{GameAnswer, log_answer};
pub(crate) use session::{Input, Session};
pub use simulation::{SimulationPlan, simulate};
pub use start::{Forecast, GameOptions, NewGame, NewGameForm};
pub(crate) use timeline::{Shown, Timeline};
pub use view::GameView;

use crate::classroom::Classroom;
use crate::people::Who;
use crate::phones::Activity;
use crate::{App, Error, Result};

impl App {
    /// Opens the game if it is not open, which locks the dashboard.
    pub(crate) fn game(&self, game: String) -> Result<GameView> {
        self.pin.lock();
        let mut classroom = self.enter_classroom()?;
        self.reveal_if_all_answered(&mut classroom, &game);
        self.game_view(&mut classroom, &game)
    }

    /// `step` names the state that the action was made for; one made for another is ignored.
    pub(crate) fn act(
        &self,
        game: String,
        step: usize,
        action: Action,
        millis: Option<u32>,
    ) -> Result<GameView> {
        self.pin.lock();
        let mut classroom = self.enter_classroom()?;
        if classroom.session(&self.store, &game)?.step() == step {
            self.perform(&mut classroom, &game, Input::now(action, millis))?;
        }
        self.game_view(&mut classroom, &game)
    }

    pub(crate) fn add_latecomer(
        &self,
        game: String,
        who: Who,
        seat: Option<usize>,
    ) -> Result<GameView> {
        let mut classroom = self.enter_classroom()?;
        classroom
            .session(&self.store, &game)?
            .join(&self.store, &who, seat)?;
        self.announce();
        self.game_view(&mut classroom, &game)
    }

    /// For somebody without a phone.
    pub(crate) fn answer_at_pc(
        &self,
        game: String,
        learner: String,
        card: u32,
        choice: usize,
    ) -> Result<GameView> {
        let mut classroom = self.enter_classroom()?;
        let (session, room) = classroom.game_and_room(&self.store, &game)?;
        room.into_iter()
            .for_each(|room| room.at_pc.extend([learner.clone()]));
        if session.game().cards_shown() != card || !session.awaits(&learner) {
            return Err(Error::TooLate);
        }
        self.answer_card(&mut classroom, &game, &learner, (card, choice), None)?;
        self.game_view(&mut classroom, &game)
    }

    pub(crate) fn perform(
        &self,
        classroom: &mut Classroom,
        game: &str,
        input: Input,
    ) -> Result<()> {
        classroom
            .session(&self.store, game)?
            .act(&self.store, &input, &mut rand::rng())?;
        self.reveal_if_all_answered(classroom, game);
        self.announce();
        Ok(())
    }

    /// The rider's answer moves the pawn; anybody else's is only logged. A repeat or a late one is ignored.
    pub(crate) fn answer_card(
        &self,
        classroom: &mut Classroom,
        game: &str,
        learner: &str,
        (card, choice): (u32, usize),
        millis: Option<u32>,
    ) -> Result<()> {
        let session = classroom.session(&self.store, game)?;
        if session.game().cards_shown() != card || !session.awaits(learner) {
            return Ok(());
        }
        if session.game().answerer() == Some(learner) {
            return self.perform(
                classroom,
                game,
                Input::now(Action::Answer { choice }, millis),
            );
        }
        session.answer_along(
            &self.store,
            learner,
            choice,
            crate::clock::Stamp::now(),
            millis,
        )?;
        self.changes.bump();
        self.reveal_if_all_answered(classroom, game);
        Ok(())
    }

    /// If the reveal cannot be stored, the instructor's own try will say why.
    fn reveal_if_all_answered(&self, classroom: &mut Classroom, game: &str) {
        let Ok((session, room)) = classroom.game_and_room(&self.store, game) else {
            return;
        };
        let all_answered =
            room.is_some_and(|room| !room.waited_for().any(|learner| session.awaits(learner)));
        let is_due = session.game().phase() == Phase::Sealed && all_answered;
        if is_due
            && session
                .act(
                    &self.store,
                    &Input::now(Action::Continue, None),
                    &mut rand::rng(),
                )
                .is_ok()
        {
            self.announce();
        }
    }

    fn game_view(&self, classroom: &mut Classroom, game: &str) -> Result<GameView> {
        let has_phones = classroom.session(&self.store, game)?.game().has_phones();
        self.set_room(
            classroom,
            has_phones.then(|| Activity::Game(game.to_owned())),
        )?;
        let (session, room) = classroom.game_and_room(&self.store, game)?;
        let room = room.map(|room| self.room_view(room));
        self.store.read(|db| GameView::new(db, session, room))
    }
}
