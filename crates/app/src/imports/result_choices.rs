use chrono::NaiveDate;
use cyclovet_formats::DateOrder;
use cyclovet_formats::deck::Placement;
use cyclovet_formats::results::ResultRow;
use cyclovet_game::{Level, Topic};
use cyclovet_ids::LearnerId;
use serde::Deserialize;
use ts_rs::TS;

/// What the user adds to a file of results.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ResultChoices {
    /// Stand in where neither the file nor a deck says.
    pub topic: Option<Topic>,
    pub level: Option<Level>,
    pub date: Option<NaiveDate>,
    pub date_order: DateOrder,
    /// The rest is for another tool's results, which are not stored until this is known.
    pub supervised: Option<bool>,
    /// For learners whose row names none.
    pub class: String,
    /// Overrides the topic and the level, for the question in this place of the preview.
    pub placements: Vec<(usize, Placement)>,
    /// Who the name in this place of the preview is. With None, their answers are left out.
    pub people: Vec<(usize, Option<LearnerId>)>,
}

impl ResultChoices {
    pub(super) fn fill_in(&self, row: &mut ResultRow) {
        if let (Err(_), Some(topic)) = (&row.topic, self.topic) {
            row.topic = Ok(topic);
        }
        if let (Err(_), Some(level)) = (&row.level, self.level) {
            row.level = Ok(level);
        }
    }

    pub(super) fn placement_of(&self, question: usize) -> Option<Placement> {
        let own = self.placements.iter().find(|(place, _)| *place == question);
        own.map(|&(_, placement)| placement)
            .or(self.topic.map(|topic| Placement {
                topic,
                level: self.level.unwrap_or(Level::A),
            }))
    }
}
