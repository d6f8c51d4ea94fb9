//! Storing the answers of one import, whatever its file looked like.

use cyclovet_formats::{Cause, Moment, Problem};
use cyclovet_ids::{AnswerId, ChangeId};

use super::roll::OrSkipped;
use super::{Importer, Outcome};
use crate::changes::Deed;
use crate::clock::{DAY_MILLIS, Stamp};
use crate::dashboard;
use crate::error::Result;
use crate::store::{Db, GIVEN_ID_END, Imported, NewAnswer, derived_id};

pub(super) struct AnswerLog {
    now: i64,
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
        let mut log = AnswerLog {
            now: Stamp::now().millis,
            has_added: false,
            again: Vec::new(),
        };
        let change = self.store_all(Deed::ImportedAnswers, file, |db| {
            let since = db.answers_ever()?;
            work(db, &mut log)?;
            if !log.has_added {
                return Ok(());
            }
            db.add_import(since, &log.again)
        })?;
        if self.keep && log.has_added {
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

    /// `stored` is what the answer's id holds so far.
    pub fn add(&mut self, db: Db<'_>, answer: NewAnswer<'_>, stored: Imported) -> Result<Outcome> {
        let outcome = if stored == Imported::Never {
            db.add_answer(&answer)?;
            Outcome::Added
        } else {
            add_again(db, answer, &mut self.again)?
        };
        self.has_added |= outcome == Outcome::Added;
        Ok(outcome)
    }
}

/// For a row whose import was undone. A stored answer never changes, so a row that was corrected
/// meanwhile gets an id that follows from the first.
fn add_again(db: Db<'_>, answer: NewAnswer<'_>, again: &mut Vec<AnswerId>) -> Result<Outcome> {
    let mut id = answer.id.clone();
    loop {
        let answer = NewAnswer { id: &id, ..answer };
        match db.imported(&id)? {
            Imported::Already => return Ok(Outcome::Known),
            Imported::Never => {
                db.add_answer(&answer)?;
                return Ok(Outcome::Added);
            }
            Imported::Undone if db.bring_back_if_alike(&answer)? => {
                again.push(id);
                return Ok(Outcome::Added);
            }
            Imported::Undone => {}
        }
        let shown = id.as_str().split(GIVEN_ID_END).next().unwrap_or_default();
        let next: String = derived_id(&["again", id.as_str()]);
        id = format!("{shown}{GIVEN_ID_END}{next}").into();
    }
}

pub(super) fn stamp(moment: Moment) -> Stamp {
    match moment {
        Moment::Exact(time) => time.into(),
        Moment::Local(time) => Stamp::of_local_time(time),
    }
}
