//! What the answers say about a class, a learner and a card.

mod calibration;
mod cards;
mod class;
mod learner;
mod revision;
mod sittings;
mod study;
mod trend;

use std::sync::Arc;

pub(crate) use calibration::{recalibrate, recalibrate_later};
pub use cards::CardsPage;
pub(crate) use cards::card_figures;
use chrono::NaiveDate;
pub use class::{ClassPage, ClassRow};
pub use learner::{LearnerPage, Miss};
pub(crate) use revision::missed_then_unseen;
use serde::Deserialize;
pub use sittings::SittingChange;
pub(crate) use sittings::Tests;
pub(crate) use study::{Study, Tally, TopicResult, weakest};
pub(crate) use trend::TrendPoint;
use ts_rs::TS;

use crate::clock::Stamp;
use crate::people::{Classes, classes};
use crate::store::{Scope, Store};
use crate::{Error, Instructor, Mode, Result, builtin, lesson};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default)]
pub struct Filter {
    /// The class's id.
    pub class: Option<String>,
    /// Local days; both count.
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    /// With none: every mode in a list of answers, and in figures those that are evidence about one person.
    pub modes: Option<Vec<Mode>>,
    /// Reads the made-up class instead of the centre's data.
    pub sample: bool,
}

impl Filter {
    pub(crate) fn scope(&self, usual_modes: &[Mode]) -> Result<Scope> {
        if self.from.zip(self.to).is_some_and(|(from, to)| from > to) {
            return Err(Error::BadPeriod);
        }
        let start = self
            .from
            .map_or(i64::MIN, |day| Stamp::start_of(day).millis);
        let end = self
            .to
            .and_then(|day| day.succ_opt())
            .map_or(i64::MAX, |day| Stamp::start_of(day).millis);
        Ok(Scope {
            period: start..end,
            modes: self.modes.clone().unwrap_or_else(|| usual_modes.to_vec()),
        })
    }
}

#[derive(Debug, serde::Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DashboardStart {
    classes: Classes,
    has_answers: bool,
    offer_pin: bool,
}

impl Instructor<'_> {
    pub(crate) fn dashboard(&self, sample: bool) -> Result<DashboardStart> {
        self.store_for(sample)?.read(|db| {
            let has_answers = db.answers_ever()? > 0;
            Ok(DashboardStart {
                classes: classes(db)?,
                has_answers,
                offer_pin: has_answers && !sample && self.should_offer_pin(),
            })
        })
    }

    /// The sample class is played afresh, in memory, the first time that it is asked for.
    pub(crate) fn store_for(&self, sample: bool) -> Result<Arc<Store>> {
        if !sample {
            return Ok(self.store.clone());
        }
        let mut kept = self.sample.lock();
        if let Some(store) = &*kept {
            return Ok(store.clone());
        }
        let store = Store::in_memory()?;
        builtin::install(&store)?;
        lesson::play_sample(&store, self.words())?;
        Ok(kept.insert(Arc::new(store)).clone())
    }
}
