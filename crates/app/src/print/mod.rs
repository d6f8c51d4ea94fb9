//! The documents: reports, and paper for lessons away from the PC.

mod board;
mod cards;
mod class_report;
mod funder_page;
mod hands_on;
mod learner_report;
mod quoted_card;
mod report_parts;
mod review;
mod revision_sheet;
mod sheets;
mod term_record;
mod term_table;

pub(crate) use board::board;
pub(crate) use cards::cards;
pub(crate) use class_report::class_report;
pub(crate) use funder_page::funder_page;
pub(crate) use hands_on::blank_grid;
pub(crate) use learner_report::learner_report;
pub(crate) use review::review;
pub(crate) use revision_sheet::revision_sheet;
pub(crate) use sheets::{slips, test_sheet};
pub(crate) use term_record::term_record;
pub(crate) use term_table::term_table;

use cyclovet_formats::Card;
use cyclovet_ids::PictureId;

use crate::card_view::paper_order;
use crate::charts::NO_FIGURE;
use crate::error::Result;
use crate::messages::Words;
use crate::pdf::Picture;
use crate::store::Db;

/// Cut at a word's end where there is one.
fn shortened(text: &str, characters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(characters) else {
        return text.to_owned();
    };
    let start = &text[..end];
    match start.rsplit_once(' ') {
        Some((whole_words, _)) => format!("{whole_words}…"),
        None => format!("{start}…"),
    }
}

fn stored_picture(db: Db<'_>, id: Option<&PictureId>) -> Result<Option<Picture>> {
    let bytes = db.picture(id)?;
    Ok(bytes.as_deref().and_then(Picture::read))
}

/// In the order, and with the numbers, that they have on all paper.
fn numbered_options(card: &Card, words: Words) -> Vec<String> {
    let text = card.text(words.0);
    text.shown_options(&paper_order(card))
        .into_iter()
        .zip(1..)
        .map(|(option, number)| format!("{number})  {option}"))
        .collect()
}
