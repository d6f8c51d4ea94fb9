//! The instructor's one page after a timed lesson.

use cyclovet_ids::GameId;
use serde::Serialize;
use ts_rs::TS;

use super::Instructor;
use crate::dashboard::{Analysis, Filter, Needs};
use crate::error::Result;
use crate::keying;
use crate::people::ClassRef;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonEnd {
    class: ClassRef,
    /// Like `needs`, it rests on all the class's answers, as their reports do.
    advice: Option<String>,
    needs: Needs,
    /// Those whose slip has not been keyed in.
    slips_waiting: usize,
}

impl Instructor<'_> {
    pub(super) fn lesson_end(&self, game: &GameId) -> Result<LessonEnd> {
        self.store.read(|db| {
            let class = db.game(game)?.class;
            let filter = Filter {
                class: Some(class.id.clone()),
                ..Filter::default()
            };
            let page = Analysis::new(db, self.words(), &filter)?.class_page()?;
            Ok(LessonEnd {
                class: class.into(),
                advice: page.advice,
                needs: page.needs,
                slips_waiting: keying::slips_waiting(db, game)?,
            })
        })
    }
}
