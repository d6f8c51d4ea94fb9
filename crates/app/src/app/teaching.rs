//! The requests of a teaching round, and of the presenter's window.

use cyclovet_ids::{RoundId, ViewerId};

use super::App;
use crate::classroom::{Desk, NewTeaching, Projection, TeachingView};
use crate::error::Result;

impl App {
    pub(super) fn start_teaching(&self, viewer: &ViewerId, plan: NewTeaching) -> Result<RoundId> {
        self.play(viewer, move |desk, viewer| {
            desk.start_teaching(viewer, &plan)
        })
    }

    pub(super) fn teach(
        &self,
        viewer: &ViewerId,
        round: RoundId,
        change: impl FnOnce(&mut Desk, &ViewerId, &RoundId) -> Result<()> + Send + 'static,
    ) -> Result<TeachingView> {
        let taught = round.clone();
        self.play(viewer, move |desk, viewer| change(desk, viewer, &taught))?;
        let view = self.classroom.teaching(self.words(), &round)?;
        if view.is_finished {
            self.tidy_up_later();
        }
        Ok(view)
    }

    pub(super) fn present(&self, viewer: &ViewerId, projection: Projection) -> Result<()> {
        let viewer = viewer.clone();
        self.classroom.change(move |desk| {
            desk.present(&viewer, projection);
            Ok(())
        })
    }

    /// Its window has closed, so the next one of that name must give the PIN again.
    pub fn stop_presenting(&self, viewer: &ViewerId) -> Result<()> {
        self.pin.lock(viewer);
        let viewer = viewer.clone();
        self.classroom.change(move |desk| {
            desk.stop_presenting(&viewer);
            Ok(())
        })
    }
}
