//! A review workbook that comes back: cards in our own columns, each with a verdict and a note.

use std::collections::{BTreeMap, HashSet};

use cyclovet_ids::{CardId, VersionId};

use super::collect::{Collector, Draft};
use super::sheet_row::draft;
use super::sheet_style::KeyStyle;
use crate::table::{Column, Layout, Row};
use crate::{Cause, Problem, limits, text, words};

/// What the reviewer says of one card.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Remark {
    pub approves: Option<bool>,
    pub note: String,
    /// The version that was sent to them.
    pub sent: VersionId,
}

impl Remark {
    fn of(layout: &Layout, row: &Row) -> Result<Remark, Problem> {
        let approves = match layout.cell(row, Column::Verdict) {
            "" => None,
            word => Some(words::read_approval(word).ok_or(Cause::UnknownVerdict.with(word))?),
        };
        let note = layout.cell(row, Column::ReviewNote).to_owned();
        Ok(Remark {
            approves,
            note: text::within(note, limits::NOTE_CHARS)?,
            sent: layout.cell(row, Column::CardVersion).into(),
        })
    }

    /// For the rows of one card. An objection on either outweighs an approval.
    fn add(&mut self, other: Remark) {
        self.approves = self.approves.into_iter().chain(other.approves).min();
        if !self.note.contains(&other.note) {
            self.note = text::clean(&format!("{}\n{}", self.note, other.note));
        }
        if self.sent.is_empty() {
            self.sent = other.sent;
        }
    }
}

/// Any table of cards may have a column called "verdict", so that alone is not enough.
pub(super) fn recognises(layout: &Layout, rows: &[Row]) -> bool {
    let has_verdict = |row| words::read_approval(layout.cell(row, Column::Verdict)).is_some();
    layout.has(Column::ReviewNote)
        || layout.has(Column::CardVersion)
        || (layout.has(Column::Id) && layout.has(Column::Language) && rows.iter().any(has_verdict))
}

fn read_row(layout: &Layout, row: &Row, style: KeyStyle) -> Result<(Draft, Remark), Problem> {
    layout.filled(row, Column::Id)?;
    Ok((draft(layout, row, style)?, Remark::of(layout, row)?))
}

/// A card with one faulty row is left out whole, or it would be approved without that correction.
pub(super) fn read(
    layout: &Layout,
    rows: &[Row],
    style: KeyStyle,
    cards: &mut Collector<'_>,
) -> Result<(), Problem> {
    layout.require(&[
        Column::Id,
        Column::Language,
        Column::Verdict,
        Column::Explanation,
    ])?;
    let mut remarks: BTreeMap<CardId, Remark> = BTreeMap::new();
    let mut faulty = HashSet::new();
    for row in rows {
        let id = CardId::from(text::one_line(layout.cell(row, Column::Id)));
        let draft = read_row(layout, row, style).map(|(draft, remark)| {
            remarks.entry(id.clone()).or_default().add(remark);
            draft
        });
        let skipped_before = cards.reading.notes.skipped_count;
        // A verdict that spans both rows of its card is faulty in both, and is told of once.
        if draft.is_ok() || !faulty.contains(&id) || id.is_empty() {
            cards.add(row.line, draft)?;
        }
        if cards.reading.notes.skipped_count > skipped_before {
            faulty.insert(id);
        }
    }
    let reading = &mut cards.reading;
    reading.cards.retain(|(_, card)| !faulty.contains(&card.id));
    reading.remarks = Some(remarks);
    Ok(())
}
