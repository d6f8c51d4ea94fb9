//! The presenter's window leads, and the class's screen shows only what it is told to.

use cyclovet_formats::Language;
use cyclovet_ids::{GameId, RoundId, ViewerId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Desk;
use super::board::release_timer;
use super::changes::Concerned;
use super::presence::GONE_AFTER;
use super::state::State;
use crate::messages::Words;

/// All that can be put on the class's screen. None of it holds anybody's results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Projected {
    Play {
        game: GameId,
    },
    Debrief {
        game: GameId,
    },
    Teach {
        round: RoundId,
    },
    Test {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        round: Option<RoundId>,
    },
}

/// The dialogs that are meant for the class too.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Overlay {
    Phones,
    Rules,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Projection {
    /// With none, the class sees the app's title.
    screen: Option<Projected>,
    overlay: Option<Overlay>,
    /// The step of a debrief, or the number of the card that is being explained at a pit stop.
    page: u32,
    muted: bool,
}

#[derive(Clone)]
pub(super) struct Presenter {
    pub viewer: ViewerId,
    projection: Projection,
}

#[derive(Debug, Serialize, TS)]
pub struct ProjectorView {
    revision: u64,
    language: Language,
    /// None while no presenter's window is open.
    projection: Option<Projection>,
}

impl ProjectorView {
    pub(super) fn new(state: &State, words: Words) -> ProjectorView {
        ProjectorView {
            revision: state.revision,
            language: words.0,
            projection: state
                .presenter
                .as_ref()
                .map(|presenter| presenter.projection.clone()),
        }
    }
}

impl Desk {
    pub fn present(&mut self, viewer: &ViewerId, projection: Projection) {
        let viewer = viewer.clone();
        self.state.presenter = Some(Presenter { viewer, projection });
        self.publish_state();
    }

    /// The class's screen goes on alone.
    pub fn stop_presenting(&mut self, viewer: &ViewerId) {
        if self
            .state
            .presenter
            .take_if(|one| one.viewer == *viewer)
            .is_some()
        {
            self.publish_state();
            // Leaving would also take the podium off the class's screen.
            for lesson in self.lessons() {
                self.adjust(&lesson.id, |lesson| {
                    lesson.screens.remove(viewer);
                    release_timer(lesson, viewer);
                    Concerned::WhoeverSeesIt
                });
            }
        }
    }

    pub(super) fn forget_silent_presenter(&mut self) {
        let screens = &self.shared.screens;
        let is_silent = |one: &mut Presenter| !screens.was_heard_within(&one.viewer, GONE_AFTER);
        if self.state.presenter.take_if(is_silent).is_some() {
            self.publish_state();
        }
    }
}
