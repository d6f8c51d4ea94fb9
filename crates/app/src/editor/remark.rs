//! Marking past answers again after a wrong key was corrected.

use std::collections::HashMap;

use cyclovet_formats::Card;
use cyclovet_game::Key;

use crate::error::Result;
use crate::store::{Answer, CardVersion, Db, VersionRowId};

/// An answer whose option has no counterpart today keeps its mark.
pub(super) fn wrongly_marked(db: Db<'_>, current: &CardVersion) -> Result<Vec<Answer>> {
    let versions = db.versions(Some(current.card_row))?.into_iter();
    let versions: HashMap<VersionRowId, Card> = versions.map(|one| (one.row, one.card)).collect();
    let is_right_now = |earlier: &Card, option: u8| {
        let option_now = current.card.option_matching(earlier, option)?;
        Some(Key::new(current.card.key).marks_right(option_now))
    };
    let kept_its_key = |earlier: &Card| {
        earlier.option_count() == 0 || is_right_now(earlier, earlier.key) == Some(true)
    };
    if versions.values().all(kept_its_key) {
        return Ok(Vec::new());
    }
    let mark_now = |answer: &Answer| is_right_now(versions.get(&answer.version)?, answer.option?);
    let mut answers = db.answers_to_card(current.card_row)?;
    answers.retain(|answer| mark_now(answer) == Some(!answer.correct));
    Ok(answers)
}

pub(super) fn remark(db: Db<'_>, current: &CardVersion) -> Result<()> {
    for answer in wrongly_marked(db, current)? {
        db.remark_answer(&answer.id, !answer.correct)?;
    }
    Ok(())
}
