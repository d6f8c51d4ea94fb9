//! What is learnt from the whole centre is cached, so that one class's page reads only that class.

use cyclovet_stats::{Calibration, Evidence};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::mode::Mode;
use crate::store::{Db, Logged, Scope, Setting, Store};

/// Up to this many answers, learning afresh is quick enough to do whenever anything has changed.
const SMALL_CENTRE: i64 = 30_000;

#[derive(Serialize, Deserialize)]
struct Cache {
    answers: i64,
    edits: i64,
    calibration: Calibration,
}

impl Cache {
    fn is_exact(&self, db: Db<'_>) -> Result<bool> {
        Ok(self.answers == db.answers_ever()? && self.edits == db.edits_ever()?)
    }

    /// A large centre's cache serves until its answers have grown by a twentieth.
    fn is_close(&self, db: Db<'_>) -> Result<bool> {
        let answers = db.answers_ever()?;
        Ok(answers > SMALL_CENTRE && answers.abs_diff(self.answers) < answers.unsigned_abs() / 20)
    }
}

/// A reader that finds the cache stale learns afresh, and stores nothing.
pub(super) fn calibration(db: Db<'_>) -> Result<Calibration> {
    if let Some(cache) = db.setting::<Cache>(Setting::Calibration)?
        && (cache.is_close(db)? || cache.is_exact(db)?)
    {
        return Ok(cache.calibration);
    }
    Ok(learn(db)?.calibration)
}

/// For after a lesson, an import or a merge. If it fails, readers are only slower.
pub(crate) fn recalibrate(store: &Store) -> Result<()> {
    let cache = store.read(learn)?;
    store.write(|db| db.set_setting(Setting::Calibration, &cache))
}

fn learn(db: Db<'_>) -> Result<Cache> {
    let catalog = db.catalog()?;
    let scope = Scope::all_time(&Mode::EVIDENCE);
    let mut learners = Vec::new();
    for learner in db.learners(None)? {
        let log = db.log_of(learner.row, &scope, &catalog)?;
        if !log.is_empty() {
            learners.push(Evidence::gather(log.iter().map(Logged::response)));
        }
    }
    Ok(Cache {
        answers: db.answers_ever()?,
        edits: db.edits_ever()?,
        calibration: Calibration::learn(&learners),
    })
}
