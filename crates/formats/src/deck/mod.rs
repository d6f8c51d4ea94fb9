//! Cards in and out. The format of a file is recognised by its content.

mod aiken;
mod aiken_line;
mod aiken_list;
mod aiken_options;
pub mod builtin;
pub mod bundle;
mod collect;
mod gift_in;
mod gift_out;
mod gift_question;
mod gift_text;
mod languages;
mod markdown;
mod moodle;
mod moodle_tree;
mod review_in;
mod review_out;
mod sheet_in;
mod sheet_key;
mod sheet_out;
mod sheet_report;
mod sheet_row;
mod sheet_style;
mod xml;

use std::collections::BTreeMap;

use collect::Collector;
use cyclovet_game::{Level, Topic};
use cyclovet_ids::CardId;
pub use gift_out::write_gift;
pub use review_in::Remark;
pub use review_out::{CardToReview, ReviewSheet};
use serde::{Deserialize, Serialize};
pub use sheet_in::COLUMNS;
pub use sheet_out::write_table;
use ts_rs::TS;

use crate::container::{Container, check_size};
use crate::table::{Column, Layout};
use crate::{Card, Notes, Problem, Source, limits, text, word};

/// Picture files by name.
pub type Pictures = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct Placement {
    pub topic: Topic,
    pub level: Level,
}

/// What the user adds to a file.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(default)]
pub struct Choices {
    /// Stand in where the file has none.
    pub topic: Option<Topic>,
    pub level: Option<Level>,
    /// Overrides what the columns of a table were taken to be.
    pub columns: Option<Vec<Option<Column>>>,
    /// Overrides the file, for the card with this line and question. Sheets repeat their lines.
    pub placements: Vec<(usize, String, Placement)>,
    /// Whose verdicts a review workbook holds.
    #[ts(optional)]
    pub reviewer: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reading {
    /// Each with the line where it starts. A card that the file does not name has an empty id.
    pub cards: Vec<(usize, Card)>,
    pub pictures: Pictures,
    /// The deck's name, where the file has one.
    pub name: Option<String>,
    /// The file holds every part of its cards, so an empty one is meant.
    pub is_whole: bool,
    /// Only for tables.
    pub layout: Option<Layout>,
    /// Only for a review workbook, which has one for each of its cards.
    pub remarks: Option<BTreeMap<CardId, Remark>>,
    pub notes: Notes,
}

impl Reading {
    /// Our own table lists the right option first, so it needs a column for that.
    pub fn gives_order(&self) -> bool {
        let has_order =
            |layout: &Layout| layout.has(Column::Option1) || layout.has(Column::CorrectPlace);
        self.layout.as_ref().is_none_or(has_order)
    }
}

pub fn read(source: &mut dyn Source, choices: &Choices) -> Result<Reading, Problem> {
    check_size(source, limits::DECK_FILE_BYTES)?;
    let mut cards = Collector::new(choices);
    match Container::of(source)? {
        Container::Text => read_text(source, &mut cards)?,
        Container::Docx => read_document(source, &mut cards)?,
        Container::Xlsx | Container::Xls | Container::Ods => sheet_in::read(source, &mut cards)?,
    }
    Ok(cards.finish())
}

fn read_text(source: &mut dyn Source, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let text = text::read_text(source)?;
    let start = text.trim_start();
    if bundle::recognises(start) {
        bundle::read(start, cards)
    } else if is_xml(start) {
        moodle::read(&text, cards)
    } else {
        read_questions(source, &text, &text, cards)
    }
}

fn read_document(source: &mut dyn Source, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let document = word::read(source)?;
    let plain = document.text(|passage| &passage.plain);
    let marked = document.text(|passage| &passage.marked);
    for warning in document.media_warnings() {
        cards.reading.notes.warn(warning);
    }
    read_questions(source, &plain, &marked, cards)
}

/// A table, GIFT or Aiken. `marked` is the text with Markdown's marks of stress.
fn read_questions(
    source: &mut dyn Source,
    plain: &str,
    marked: &str,
    cards: &mut Collector<'_>,
) -> Result<(), Problem> {
    let header = sheet_in::header(source);
    let aiken_signs = aiken::signs(marked);
    // Below lettered questions, a table with no options is only the list of their answers.
    let has_options = |layout: &Layout| layout.known_count() > 2;
    if header.is_some_and(|layout| has_options(&layout) || aiken_signs == 0) {
        return sheet_in::read(source, cards);
    }
    let gift_signs = gift_in::signs(plain);
    if aiken_signs > gift_signs {
        aiken::read(marked, cards)
    } else if gift_signs > 0 {
        gift_in::read(plain, cards)
    } else {
        sheet_in::read(source, cards)
    }
}

fn is_xml(start: &str) -> bool {
    ["<?xml", "<quiz", "<!--", "<!DOCTYPE"]
        .iter()
        .any(|opening| start.starts_with(opening))
}
