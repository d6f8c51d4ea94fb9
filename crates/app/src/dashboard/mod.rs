//! What the answers say about a class, a learner and a card.

mod analysis;
mod attendance;
mod calibration;
mod cards;
mod class;
mod follow_up;
mod group;
mod hands_on;
mod learner;
mod needs;
mod revision;
mod revision_sheet;
mod sittings;
mod tally;
mod teaching_plan;
mod term;
mod test_history;
mod test_scores;
mod test_sittings;
mod trend;

pub(crate) use analysis::{Analysis, TopicResult, lowest, model};
pub(crate) use attendance::{Attendance, days_seen};
pub(crate) use calibration::recalibrate;
pub use cards::CardsPage;
pub(crate) use cards::{card_figures, cards_page};
use chrono::NaiveDate;
pub use class::{ClassPage, ClassRow};
use cyclovet_ids::ClassId;
pub(crate) use hands_on::{TaskCount, TaskResult};
pub use learner::LearnerPage;
pub use needs::Needs;
pub(crate) use revision::{least_seen, missed_then_unseen};
pub(crate) use revision_sheet::RevisionSheet;
use serde::{Deserialize, Serialize};
pub(crate) use tally::Tally;
pub(crate) use teaching_plan::cards_to_teach;
pub use teaching_plan::{TeachingForecast, TeachingMenu};
pub(crate) use term::{Term, TermLearner};
pub(crate) use test_history::TestHistory;
pub(crate) use test_scores::{GainInPoints, Tests, signed};
pub(crate) use test_sittings::{TestKind, TestSitting};
use ts_rs::TS;

use crate::changes::old_doubles;
use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::messages::Words;
use crate::mode::Mode;
use crate::people::{Classes, classes};
use crate::store::{Db, Scope};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct Filter {
    pub class: Option<ClassId>,
    /// Local days; both count.
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    /// With none: every mode in a list of answers, and in figures those that are evidence.
    pub modes: Option<Vec<Mode>>,
    /// Reads the made-up class instead of the centre's data.
    pub sample: bool,
}

impl Filter {
    pub(crate) fn scope(&self, usual_modes: &[Mode]) -> Result<Scope> {
        if let Some(from) = self.from
            && let Some(to) = self.to
            && from > to
        {
            return Err(Fault::BadPeriod.into());
        }
        let start = self
            .from
            .map_or(i64::MIN, |day| Stamp::start_of(day).millis);
        let end = self.to.map_or(i64::MAX, trend::end_of);
        let modes = self.modes.as_deref().unwrap_or(usual_modes).to_vec();
        Ok(Scope {
            period: start..end,
            modes,
        })
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DashboardStart {
    classes: Classes,
    has_answers: bool,
    has_learners: bool,
    offer_pin: bool,
    /// A warning that answers count twice.
    doubles: Option<String>,
    /// Those that figures count unless a filter names others.
    usual_modes: Vec<Mode>,
}

/// A PIN is worth offering only once there are answers to guard.
pub(crate) fn start(db: Db<'_>, words: Words, may_offer_pin: bool) -> Result<DashboardStart> {
    let has_answers = db.answers_ever()? > 0;
    Ok(DashboardStart {
        classes: classes(db)?,
        has_answers,
        has_learners: db.has_learners()?,
        offer_pin: has_answers && may_offer_pin,
        doubles: old_doubles(db, words)?,
        usual_modes: Mode::EVIDENCE.to_vec(),
    })
}
