//! What answers say about learners and cards. Internal to the app; docs/estimate.md gives the
//! method.

mod calibration;
mod cards;
mod evidence;
mod grid;
mod model;
mod practice;
mod shares;

pub use calibration::Calibration;
pub use cards::{CardFlag, CardStatistic, Mark, Separation, card_statistics};
pub use evidence::{Evidence, ModelCard, Response};
pub use model::{Estimate, MIN_CARDS, Model, Verdict};
pub use practice::{PracticeCard, pick_round};
pub use shares::{cautious_facility, cautious_share_missed, cautious_skill_share};

pub const TOPICS: usize = 3;
const DAY_SECONDS: i64 = 86_400;
