//! Whether the file itself says that an answer is right.

use std::collections::BTreeSet;

use super::slots::Slot;
use super::titles::{self, wording_key};
use super::{Cells, Title};
use crate::table::{Column, Layout, Row};
use crate::text::WordList;
use crate::words::{read_number, read_sign, read_truth};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Right,
    /// It counts as wrong.
    Part,
    Wrong,
}

impl From<bool> for Mark {
    fn from(is_right: bool) -> Mark {
        if is_right { Mark::Right } else { Mark::Wrong }
    }
}

/// Moodle writes a dash for no answer.
pub(super) fn cell(row: &Row, place: Option<usize>) -> &str {
    let cell = place.and_then(|place| row.cells.get(place));
    cell.map(String::as_str)
        .filter(|&cell| cell != "-")
        .unwrap_or("")
}

/// What a teacher writes among marks for a learner who was away.
pub(super) fn is_away(cell: &str) -> bool {
    static AWAY: WordList = WordList::new(&["απών", "απούσα", "απ", "absent"]);
    AWAY.has(cell)
}

/// `2 / 3`
fn read_fraction(cell: &str) -> Option<(f64, f64)> {
    let (score, full) = cell.split_once('/')?;
    read_number(score.trim()).zip(read_number(full.trim()))
}

/// How one question is marked.
pub(super) struct Marker {
    pub cells: Cells,
    mark: Option<usize>,
    full_mark: f64,
    /// Worked out from the totals.
    key: Option<String>,
}

impl Marker {
    /// One for each slot.
    pub fn all(slots: &[Slot], layout: &Layout, rows: &[Row]) -> Vec<Marker> {
        let is_question = |slot: &&Slot| title_kind(slot) != Title::Doubtful;
        // Among answers, a column of 1 and 0 is an answer too.
        let all_are_marks = slots
            .iter()
            .filter(is_question)
            .all(|slot| slot.answer.is_none() || marks_in_answers(slot, rows).is_some());
        let marker = |slot: &Slot| {
            let is_out_of = titles::full_mark(&slot.title).is_some();
            let cells = match marks_in_answers(slot, rows) {
                _ if slot.answer.is_none() || is_out_of => Cells::Marks,
                Some(cells) if all_are_marks && !is_said_to_be_answers(slot, layout) => cells,
                _ => Cells::Answers,
            };
            let mark = slot
                .mark
                .or(slot.answer.filter(|_| cells != Cells::Answers));
            let title = mark.and_then(|place| layout.titles.get(place));
            let stated = title.and_then(|title| titles::full_mark(title));
            let marks = rows.iter().filter_map(|row| read_number(cell(row, mark)));
            // Microsoft Forms does not say what a question is worth. If nobody scored, it may be nothing.
            let highest = marks.fold(0.0, f64::max);
            let is_unscored = cells == Cells::Answers
                && highest == 0.0
                && title.is_some_and(|title| titles::is_mark_of_named_question(title));
            Marker {
                cells,
                mark,
                full_mark: stated.unwrap_or(if is_unscored { 0.0 } else { highest.max(1.0) }),
                key: None,
            }
        };
        slots.iter().map(marker).collect()
    }

    pub fn mark(&self, slot: &Slot, row: &Row) -> Option<Mark> {
        let marked = cell(row, self.mark);
        let out_of_full = read_number(marked).map(|score| (score, self.full_mark));
        if let Some((score, full)) = read_fraction(marked).or(out_of_full) {
            // A question that is worth nothing was not marked.
            return (full > 0.0).then_some(match score {
                _ if score >= full => Mark::Right,
                _ if score > 0.0 => Mark::Part,
                _ => Mark::Wrong,
            });
        }
        if let Some(is_right) = read_truth(marked) {
            return Some(is_right.into());
        }
        let key = self.key.as_deref().unwrap_or(cell(row, slot.key));
        // Moodle lists several choices in the order of that attempt.
        let choices =
            |text: &str| -> BTreeSet<String> { text.split("; ").map(wording_key).collect() };
        let is_right = choices(cell(row, slot.answer)) == choices(key);
        (!key.is_empty() && slot.answer.is_some()).then(|| is_right.into())
    }
}

fn is_said_to_be_answers(slot: &Slot, layout: &Layout) -> bool {
    let column = slot.answer.and_then(|place| *layout.columns.get(place)?);
    column == Some(Column::Chosen) || titles::is_form(&layout.titles)
}

pub(super) fn title_kind(slot: &Slot) -> Title {
    let is_numbered = titles::is_number(&slot.title) || titles::is_response(&slot.title);
    let is_marked_beside = slot.answer.is_some() && slot.mark.or(slot.key).is_some();
    if slot.wording.is_some() {
        Title::Wording
    } else if is_numbered {
        Title::Number
    } else if is_marked_beside || slot.answer.is_none() || titles::asks(&slot.title) {
        Title::Wording
    } else {
        Title::Doubtful
    }
}

/// None if a cell is no mark, or the marks have a column of their own.
fn marks_in_answers(slot: &Slot, rows: &[Row]) -> Option<Cells> {
    if slot.mark.or(slot.key).or(slot.wording).is_some() {
        return None;
    }
    let mut given = rows
        .iter()
        .map(|row| cell(row, slot.answer))
        .filter(|given| !given.is_empty() && !is_away(given));
    let is_share =
        |given: &str| read_number(given).is_some_and(|share| (0.0..=1.0).contains(&share));
    let has_signs = given.clone().any(|given| read_sign(given).is_some());
    let kind = if has_signs {
        Cells::Marks
    } else {
        Cells::Either
    };
    given
        .all(|given| read_truth(given).is_some() || is_share(given))
        .then_some(kind)
}

/// Google's sheet gives only each learner's total. Whoever has full marks gave the right answers,
/// and those are believed if they also explain everybody else's total. Returns the total's place.
pub(super) fn take_keys_from_totals(
    markers: &mut [Marker],
    slots: &[Slot],
    layout: &Layout,
    rows: &[Row],
) -> Option<usize> {
    let total = layout
        .titles
        .iter()
        .position(|title| titles::is_total(title))?;
    let asked: Vec<usize> = (0..slots.len())
        .filter(|&place| title_kind(&slots[place]) != Title::Doubtful)
        .collect();
    let has_marks = |&place: &usize| slots[place].mark.or(slots[place].key).is_some();
    if asked.iter().any(has_marks) {
        return None;
    }
    let full = asked.len() as f64;
    let score = |row: &Row| read_fraction(cell(row, Some(total)));
    let best = rows.iter().find(|row| score(row) == Some((full, full)))?;
    let answer = |row, place: usize| cell(row, slots[place].answer);
    let is_explained = |row| {
        let right = asked
            .iter()
            .filter(|&&place| answer(row, place) == answer(best, place));
        score(row) == Some((right.count() as f64, full))
    };
    if !rows.iter().all(is_explained) {
        return None;
    }
    for place in asked {
        markers[place] = Marker {
            cells: Cells::Answers,
            mark: None,
            full_mark: 1.0,
            key: Some(answer(best, place).to_owned()),
        };
    }
    Some(total)
}
