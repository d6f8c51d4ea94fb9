//! What a write says of itself, so that only those concerned are woken.

use crate::store::LearnerRowId;

/// Who must look again after a change to a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Concerned {
    Screens,
    /// The screens, and this learner's phone.
    Learner(LearnerRowId),
    Everybody,
    /// The screens, and each phone whose view now differs. Finding those makes every view twice,
    /// so it is for rare changes.
    WhoeverSeesIt,
}

/// What a write outside the classroom changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Changed {
    /// Nothing that a lesson shows or draws.
    Nothing,
    /// The cards to be drawn. Those drawn or dealt already keep their version.
    Cards,
    /// Learners, classes or answers.
    Records,
    Everything,
}
