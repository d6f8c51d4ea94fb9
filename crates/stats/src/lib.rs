//! What answers say about learners and cards. Internal to the app; docs/estimate.md gives the
//! method.

mod calibration;
mod cards;
mod evidence;
mod gain;
mod grid;
mod model;
mod practice;
mod shares;
mod stop_card;
mod weakest;

pub use calibration::Calibration;
pub use cards::{CardFlag, CardStatistic, Mark, Separation, card_statistics};
pub use evidence::{Evidence, ModelCard, Response};
pub use gain::{Attempt, FEWEST_FOR_GAIN, Gain, Progress, progress, test_gain};
pub use model::{Estimate, MIN_CARDS, Model, Verdict};
pub use practice::{PracticeCard, pick_round};
pub use shares::{cautious_facility, cautious_share_missed, cautious_skill_share};
pub use stop_card::Candidate;
pub use weakest::{Weakest, is_lowest_of_class, lowest};

pub const TOPICS: usize = 3;
const DAY_SECONDS: i64 = 86_400;
