//! Storing the answers of one import, whatever its file looked like.

use cyclovet_formats::{Cause, Moment, Problem};
use cyclovet_ids::{AnswerId, ChangeId};

use super::roll::OrSkipped;
use super::{Importer, Outcome};
use crate::changes::Deed;
use crate::clock::{DAY_MILLIS, Stamp};
use crate::dashboard;
use crate::error::Result;
use crate::store::{AnswerInlet, Db, GIVEN_ID_END, Imported, NewAnswer, derived_id};

pub(super) struct AnswerLog {
    now: i64,
    inlet: AnswerInlet,
    has_added: bool,
    /// The answers of an undone import that this one brings again.
    again: Vec<AnswerId>,
}

impl Importer<'_> {
    pub(super) fn store_answers(
        &self,
        file: &str,
        work: impl FnOnce(Db<'_>, &mut AnswerLog) -> Result<()>,
    ) -> Result<Option<ChangeId>> {
        let mut has_added = false;
        let change = self.store_all(Deed::ImportedAnswers, file, |db| {
            let since = db.answers_ever()?;
            let mut log = AnswerLog {
                now: Stamp::now().millis,
                inlet: AnswerInlet::new(since),
                has_added: false,
                again: Vec::new(),
            };
            work(db, &mut log)?;
            log.inlet.finish(db)?;
            has_added = log.has_added;
            if !has_added {
                return Ok(());
            }
            db.add_import(since, &log.again)
        })?;
        if self.keep && has_added {
            let _ = dashboard::recalibrate(self.store);
        }
        Ok(change)
    }
}

impl AnswerLog {
    /// Older answers fade beside the latest, so one mistyped year would wipe out an estimate.
    pub fn check_time(&self, at: Stamp) -> OrSkipped<()> {
        if at.millis > self.now + 366 * DAY_MILLIS {
            return Err(Cause::FarFuture.with(at.time().date_naive()));
        }
        Ok(())
    }

    pub fn doubt_time(&self, at: Stamp) -> Option<Problem> {
        (at.millis > self.now + DAY_MILLIS).then(|| Cause::Future.with(at.time().date_naive()))
    }

    pub fn imported(&mut self, db: Db<'_>, id: &AnswerId) -> Result<Imported> {
        self.inlet.imported(db, id)
    }

    pub fn add(&mut self, db: Db<'_>, answer: NewAnswer<'_>) -> Result<Outcome> {
        let outcome = if self.inlet.add(db, &answer)? {
            Outcome::Added
        } else {
            self.add_again(db, answer)?
        };
        self.has_added |= outcome == Outcome::Added;
        Ok(outcome)
    }

    /// For a row whose id is taken. A stored answer never changes, so a row that was corrected after its
    /// import was undone gets an id that follows from the first.
    fn add_again(&mut self, db: Db<'_>, answer: NewAnswer<'_>) -> Result<Outcome> {
        let mut id = answer.id.clone();
        loop {
            let answer = NewAnswer { id: &id, ..answer };
            match self.imported(db, &id)? {
                Imported::Already => return Ok(Outcome::Known),
                Imported::Never => {
                    self.inlet.add(db, &answer)?;
                    return Ok(Outcome::Added);
                }
                Imported::Undone if db.bring_back_if_alike(&answer)? => {
                    self.again.push(id);
                    return Ok(Outcome::Added);
                }
                Imported::Undone => {}
            }
            let shown = id.as_str().split(GIVEN_ID_END).next().unwrap_or_default();
            let next: String = derived_id(&["again", id.as_str()]);
            id = format!("{shown}{GIVEN_ID_END}{next}").into();
        }
    }
}

pub(super) fn stamp(moment: Moment) -> Stamp {
    match moment {
        Moment::Exact(time) => time.into(),
        Moment::Local(time) => Stamp::of_local_time(time),
    }
}
