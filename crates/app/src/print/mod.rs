//! The documents: reports, and paper for lessons away from the PC.

mod board;
mod cards;
mod class_report;
mod learner_report;
mod report_parts;
mod sheets;

pub(crate) use board::board;
pub(crate) use cards::cards;
pub(crate) use class_report::class_report;
pub(crate) use learner_report::learner_report;
pub(crate) use sheets::{slips, test_sheet};

/// Cut at a word's end where there is one.
fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!(
            "{}…",
            text[..end]
                .rsplit_once(' ')
                .map_or(&text[..end], |(words, _)| words)
        ),
        None => text.to_owned(),
    }
}
