//! A file brings a card that is here already. Only what the file itself changed is taken.

use cyclovet_formats::Cause;
use cyclovet_formats::deck::Reading;
use cyclovet_formats::table::Column;

use super::Outcome;
use crate::blend::{Blend, Content, Line, Part};
use crate::error::Result;
use crate::store::{CardEntry, Db};

/// The parts that the file speaks for. One that it has no place for is not thereby removed.
pub(super) fn parts_given(given: &Content, reading: &Reading) -> Vec<Part> {
    let has_column = |column| {
        reading.is_whole
            || reading
                .layout
                .as_ref()
                .is_some_and(|layout| layout.has(column))
    };
    let may_be_empty = |part| match part {
        Part::Skill => has_column(Column::Skill),
        Part::Order => has_column(Column::CorrectPlace),
        // A picture that is named, but was not found, is not removed either.
        Part::Picture => has_column(Column::Image) && given.card.picture.is_none(),
        Part::Explanation(_) => has_column(Column::Explanation),
        Part::Source(_) => has_column(Column::Source),
        Part::PictureAlt(_) => has_column(Column::ImageAlt),
        _ => false,
    };
    let has_language = |part: Part| {
        part.language()
            .is_none_or(|language| given.card.own_text(language).is_some())
    };
    let mut parts = Part::all();
    parts
        .retain(|&part| has_language(part) && (may_be_empty(part) || !given.part(part).is_empty()));
    parts
}

fn differences(version: &Content, given: &Content, parts: &[Part]) -> usize {
    let differing = version.differences(given).into_iter();
    differing.filter(|part| parts.contains(part)).count()
}

/// Also returns what the instructor must be told.
pub(super) fn update(
    db: Db<'_>,
    before: &CardEntry,
    given: &Content,
    reading: &Reading,
) -> Result<(Outcome, Option<Cause>)> {
    let parts = &parts_given(given, reading);
    let current = before.current.content();
    let mut history = db.card_history(before.current.card_row)?;
    history.push(before.current.clone());
    let imported = db.last_imported(&current.card.id)?;
    let last_import = history
        .iter()
        .rposition(|version| Some(&version.id) == imported.as_ref());
    // The file is the one last imported, or an export since: whichever it is closest to.
    let since = history[last_import.unwrap_or(0)..]
        .iter()
        .map(|version| version.content());
    let base = since.min_by_key(|version| differences(version, given, parts));
    let base = base.unwrap_or_else(|| current.clone());

    if given.card.is_out_of_step_with(&base.card) {
        return Ok((Outcome::Known, Some(Cause::OutOfStep)));
    }
    let from_file = base.with_parts_of(given, parts);
    let line = |now| Line {
        before: Some(&base),
        now,
    };
    let mut blend = Blend::of(line(&current), line(&from_file));
    // With no import on record, what clashes may itself have come from an older file.
    if last_import.is_none() {
        blend = blend.reversed();
    }
    let warning = if !blend.clashes.is_empty() {
        Some(Cause::EditsClash)
    } else if blend.kept.card.texts().count() < current.card.texts().count() {
        Some(Cause::LanguageDropped)
    } else if differences(&blend.kept, given, parts) > 0 {
        Some(Cause::EditKept)
    } else {
        None
    };
    // Elsewhere the order of options is no difference.
    let is_reordered =
        reading.gives_order() && given.card.fixed_order().is_some() && !base.is_listed_like(given);
    if is_reordered {
        blend.kept = blend.kept.in_order_of(&given.as_listed());
    }
    let keeps_its_order = !is_reordered || blend.kept.is_listed_like(&current);
    if blend.clashes.is_empty() && blend.kept.differences(&current).is_empty() && keeps_its_order {
        return Ok((Outcome::Known, warning));
    }
    db.note_imported(&db.add_content(given)?, Some(before))?;
    db.edit_card(&db.add_blend(&blend)?, Some(before))?;
    Ok((Outcome::Updated, warning))
}
