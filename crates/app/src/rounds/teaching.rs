//! The rounds that follow from a diagnosis: teaching a subject, and revision sheets.

use std::collections::HashSet;

use super::{HandCard, open_as_phase};
use crate::error::Result;
use crate::store::{CardVersion, Class, Db, Learner, Policy, Round, RoundItem, Subject};

/// As a lesson of its own, with everybody's cards dealt.
pub(crate) fn add_teaching(
    db: Db<'_>,
    class: &Class,
    subject: &Subject,
    cards: &[CardVersion],
    started_at: i64,
) -> Result<Round> {
    let round = db.add_round(class, Policy::Teach, started_at)?;
    db.set_subject(&round, subject)?;
    let rows: Vec<_> = cards.iter().map(|card| card.row).collect();
    db.set_paper(&round, &rows)?;
    open_as_phase(db, round, None)
}

/// Only the card on the screen takes answers, and only until its reveal.
pub(super) fn is_asking(db: Db<'_>, round: &Round, card: &HandCard) -> Result<bool> {
    Ok(round.step.is_asking() && db.cards_taught(round)?.last() == Some(&card.version.row))
}

/// A card that went home with its answer is no longer new to that learner. Printing the same sheets
/// again adds nothing.
pub(crate) fn note_sheets<'a>(
    db: Db<'_>,
    class: &Class,
    sheets: impl Iterator<Item = (&'a Learner, &'a [CardVersion])>,
    now: i64,
) -> Result<()> {
    let mut earlier = db.rounds(Policy::Sheet)?;
    earlier.retain(|round| round.class.row == class.row);
    let mut items = Vec::new();
    for (learner, cards) in sheets {
        // They may have been erased while the sheets were being laid out.
        if db.learner_by_row(learner.row)?.erased {
            continue;
        }
        let mut noted = HashSet::new();
        for round in &earlier {
            noted.extend(
                db.items(round, learner.row)?
                    .iter()
                    .map(|item| item.version),
            );
        }
        let fresh = cards.iter().filter(|card| !noted.contains(&card.row));
        items.extend(fresh.map(|card| (learner.row, card.row)));
    }
    if items.is_empty() {
        return Ok(());
    }

    let round = db.add_round(class, Policy::Sheet, now)?;
    for (learner, version) in items {
        db.add_item(
            &round,
            learner,
            &RoundItem {
                version,
                order: None,
            },
        )?;
    }
    db.finish_round(&round)
}
