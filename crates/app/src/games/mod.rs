//! A board game in the store: the rules decide, and each event is written with what it means for
//! the answers. Who is watching, and when, is the classroom's business.

mod breaks;
mod debrief;
mod deck;
mod demo;
mod forecast;
mod lineup;
mod open_game;
mod record;
mod simulation;
mod start;
mod timed;
mod timeline;
mod undo;
mod view;

pub(crate) use breaks::Breaks;
pub(crate) use debrief::debrief;
use deck::assemble_deck;
pub use demo::DemoPlan;
pub(crate) use demo::{MadeUpClass, enrol_made_up, made_up_name, play_demo};
pub use forecast::Forecast;
pub(crate) use forecast::forecast;
pub use lineup::{Lineup, LineupChange, LineupView};
pub(crate) use open_game::{Move, OpenGame};
pub(crate) use record::{GameAnswer, log_answer};
pub(crate) use simulation::seeded;
pub use simulation::{SimulationPlan, simulate};
pub use start::{GameOptions, NewGame, NewGameForm};
pub(crate) use start::{check_class_size, create, new_game_form, within};
pub(crate) use timed::{LESSON_MINUTES, USUAL_LESSON_MINUTES, lesson_forecast};
pub use timed::{LessonForecast, OwnResult};
pub(crate) use timeline::{ShownCard, Timeline};
pub use view::BoardView;
