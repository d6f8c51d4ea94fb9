use cyclovet_formats::{limits, text};
use cyclovet_ids::{LearnerId, MarkId};
use serde_json::json;

use super::{ALL_DAYS, Marks, Tasks};
use crate::changes::{Correction, Deed, Effect, checked_day};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::people::label;
use crate::store::{Db, Mark, NewMark};

/// It must fit into a cell of a report.
const MARK_NOTE_CHARS: usize = 200;

fn says_the_same(earlier: &Mark, mark: &NewMark) -> bool {
    earlier.grade == mark.grade
        && earlier.day == mark.day
        && earlier.assessor == mark.assessor
        && (earlier.note == mark.note || mark.note.is_empty())
}

/// The earlier marks are kept. A key that is pressed twice adds one mark.
pub(crate) fn give_mark(
    db: Db<'_>,
    words: Words,
    learner: &LearnerId,
    typed: NewMark,
) -> Result<Effect> {
    let learner = db.learner(learner)?;
    let mark = NewMark {
        day: checked_day(typed.day)?,
        assessor: text::line_within(&typed.assessor, limits::NAME_CHARS)?,
        note: text::line_within(&typed.note, MARK_NOTE_CHARS)?,
        ..typed
    };
    let deed = Deed::Marked {
        name: label(db, &learner)?,
        task: Tasks::read(db)?.get(&mark.task)?.text(words).name.clone(),
        grade: mark.grade,
    };
    let earlier = Marks::read(db, learner.row, &ALL_DAYS)?;
    let same_day = earlier.at(&mark.task).find(|one| one.day == mark.day);
    let learners = std::slice::from_ref(&learner.id);
    let mut effect = Correction { deed, learners }.make(db, words, |db| {
        if same_day.is_some_and(|earlier| says_the_same(earlier, &mark)) {
            return Ok(());
        }
        db.add_mark(&learner, &mark)
    })?;
    if let Some(later) = earlier.latest(&mark.task).filter(|one| one.day > mark.day) {
        let date = json!({ "date": words.date(later.day) });
        effect
            .details
            .push(words.with(Message::MarkLaterCounts, &date));
    }
    Ok(effect)
}

pub(crate) fn withdraw_mark(db: Db<'_>, words: Words, mark: &MarkId) -> Result<Effect> {
    let mark = db.mark(mark)?;
    let learner = db.learner_by_row(mark.learner)?;
    let deed = Deed::MarkWithdrawn {
        name: label(db, &learner)?,
        task: Tasks::read(db)?.name(&mark.task, words),
    };
    let learners = std::slice::from_ref(&learner.id);
    Correction { deed, learners }.make(db, words, |db| db.withdraw_mark(&mark.id))
}
