//! Corrections. Each can be tried first, says what it does, and can be undone from one list.

mod classes;
mod deed;
mod doubles;
mod effect;
mod learners;
mod sittings;
mod stand_ins;

use chrono::{Datelike, NaiveDate};
pub use classes::ClassChange;
pub(crate) use classes::change_class;
use cyclovet_ids::{ChangeId, LearnerId};
pub(crate) use deed::Deed;
pub(crate) use doubles::{mend_doubles, old_doubles, set_aside_line};
pub use effect::Effect;
use effect::{Before, changed_totals};
pub use learners::LearnerChange;
pub(crate) use learners::change_learner;
use serde::Serialize;
use serde_json::json;
pub use sittings::SittingChange;
pub(crate) use sittings::{Sitting, change_sitting, sittings};
pub(crate) use stand_ins::StandIns;
use ts_rs::TS;

use crate::clock;
use crate::error::{Fault, Result};
use crate::messages::{Message, Words};
use crate::store::{Db, NewChange};

#[derive(Debug, Serialize, TS)]
pub struct RecentChange {
    id: ChangeId,
    at: i64,
    text: String,
    undone: bool,
}

pub(crate) struct Correction<'a> {
    pub deed: Deed,
    /// Those whom the deed names.
    pub learners: &'a [LearnerId],
}

impl Correction<'_> {
    /// For one that names nobody.
    pub fn of(deed: Deed) -> Correction<'static> {
        Correction {
            deed,
            learners: &[],
        }
    }

    /// Does `work`, so that it can be undone.
    pub fn record<T>(
        &self,
        db: Db<'_>,
        file: &str,
        work: impl FnOnce(Db<'_>) -> Result<T>,
    ) -> Result<(T, Option<ChangeId>)> {
        let change = NewChange {
            deed: json!(self.deed),
            learners: self.learners,
            file,
        };
        db.record(&change, work)
    }

    /// Also says what it did.
    pub fn make(
        &self,
        db: Db<'_>,
        words: Words,
        work: impl FnOnce(Db<'_>) -> Result<()>,
    ) -> Result<Effect> {
        let before = Before::read(db, self.learners)?;
        let ((), change) = self.record(db, "", work)?;
        Ok(Effect {
            text: deed::worded(&json!(self.deed), "", words),
            details: before.differences(db, words)?,
            change,
        })
    }
}

/// For a day on which something is said to have happened.
pub(crate) fn checked_day(day: NaiveDate) -> Result<NaiveDate> {
    // An earlier year was mistyped.
    if day.year() < 2000 || day > clock::today() {
        return Err(Fault::BadDay.into());
    }
    Ok(day)
}

/// Newest first.
pub(crate) fn recent(db: Db<'_>, words: Words) -> Result<Vec<RecentChange>> {
    let changes = db.changes()?.into_iter().map(|change| RecentChange {
        text: deed::worded(&change.deed, &change.file, words),
        id: change.id,
        at: change.at,
        undone: change.undone,
    });
    Ok(changes.collect())
}

pub(crate) fn undo(db: Db<'_>, words: Words, change: &ChangeId) -> Result<Effect> {
    let change = db.change(change)?;
    let before = Before::read(db, &change.learners)?;
    let totals = db.contents()?;
    db.undo(&change)?;
    let mut details = before.differences(db, words)?;
    if change.learners.is_empty() {
        details.extend(changed_totals(totals, db.contents()?, words));
    }
    let deed = deed::worded(&change.deed, &change.file, words);
    Ok(Effect {
        text: words.with(Message::Undoing, &json!({ "change": deed })),
        details,
        change: None,
    })
}
