//! Marking past answers again after a wrong key was corrected.

use std::collections::HashMap;

use cyclovet_formats::Card;

use crate::Result;
use crate::store::{AnswerRow, Db, Field, StoredCard};

/// An answer whose option has no counterpart today keeps its mark.
pub(super) fn wrongly_marked(db: Db<'_>, current: &StoredCard) -> Result<Vec<AnswerRow>> {
    let versions: HashMap<i64, Card> = db
        .versions(Some(current.card_id))?
        .into_iter()
        .map(|one| (one.version, one.card))
        .collect();
    let key_now = |earlier: &Card| current.card.option_matching(earlier, earlier.key);
    if versions
        .values()
        .all(|earlier| earlier.option_count() == 0 || key_now(earlier) == Some(current.card.key))
    {
        return Ok(Vec::new());
    }
    let is_right_now = |answer: &AnswerRow| {
        Some(
            current
                .card
                .option_matching(versions.get(&answer.version)?, answer.option?)?
                == current.card.key,
        )
    };
    let mut answers = db.answers_to_card(current.card_id)?;
    answers.retain(|answer| is_right_now(answer) == Some(!answer.correct));
    Ok(answers)
}

pub(super) fn remark(db: Db<'_>, current: &StoredCard) -> Result<()> {
    wrongly_marked(db, current)?
        .iter()
        .try_for_each(|answer| db.edit_flag(&answer.uid, Field::AnswerMarked, !answer.correct))
}
