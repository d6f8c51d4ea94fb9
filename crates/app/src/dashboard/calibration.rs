//! What is learnt from the whole centre is cached, so that one class's page reads only that class.

use std::sync::Arc;

use cyclovet_stats::{Calibration, Evidence};
use serde::{Deserialize, Serialize};

use crate::store::{Db, Logged, Scope, Setting, Store};
use crate::{Mode, Result};

/// Up to this many answers, learning afresh is quick enough to do whenever anything has changed.
const SMALL_CENTRE: i64 = 30_000;

#[derive(Serialize, Deserialize)]
struct Cache {
    answers: i64,
    edits: i64,
    calibration: Calibration,
}

/// A large centre's cache serves until its answers have grown by a twentieth.
pub(super) fn calibration(store: &Store) -> Result<Calibration> {
    let usable = store.read(|db| {
        let Some(cache) = db.setting::<Cache>(Setting::Calibration)? else {
            return Ok(None);
        };
        let answers = db.answers_ever()?;
        let is_close =
            answers > SMALL_CENTRE && answers.abs_diff(cache.answers) < answers.unsigned_abs() / 20;
        Ok(
            (is_close || (cache.answers, cache.edits) == (answers, db.edits_ever()?))
                .then_some(cache.calibration),
        )
    })?;
    usable.map_or_else(|| recalibrate(store), Ok)
}

pub(crate) fn recalibrate(store: &Store) -> Result<Calibration> {
    let cache = store.read(learn)?;
    // On a full disk the figures must still show.
    let _ = store.write(|db| db.set_setting(Setting::Calibration, &cache));
    Ok(cache.calibration)
}

/// For after a game. If it fails or the app closes first, the older cache serves or the next reader learns afresh.
pub(crate) fn recalibrate_later(store: &Arc<Store>) {
    if store
        .read(|db| db.answers_ever())
        .is_ok_and(|answers| answers > SMALL_CENTRE)
    {
        let store = store.clone();
        std::thread::spawn(move || recalibrate(&store));
    }
}

fn learn(db: Db<'_>) -> Result<Cache> {
    let (catalog, scope) = (db.catalog()?, Scope::all_time(&Mode::EVIDENCE));
    let mut learners = Vec::new();
    for learner in db.learners(None)? {
        let log = db.log_of(learner.id, &scope, &catalog)?;
        learners
            .extend((!log.is_empty()).then(|| Evidence::gather(log.iter().map(Logged::response))));
    }
    Ok(Cache {
        answers: db.answers_ever()?,
        edits: db.edits_ever()?,
        calibration: Calibration::learn(&learners),
    })
}
