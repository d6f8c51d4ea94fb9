//! What happened, as it is stored. Events record outcomes, so a replay needs neither dice nor deck.
//! Stored games must stay readable: add variants and defaulted fields, and rename nothing.

use cyclovet_ids::{CardId, LearnerId, RoundId, VersionId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Ride, Route, StopPlan, Topic};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OpeningRoll {
    pub seat: usize,
    pub value: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub card: CardId,
    pub version: VersionId,
    /// Option ids in the order shown.
    pub order: Vec<u8>,
    pub key: u8,
    /// The pile was used up and shuffled again for this draw.
    pub reshuffled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VoidReason {
    Undone,
    Swapped,
    Disputed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    OpeningRolled {
        rolls: Vec<OpeningRoll>,
    },
    RouteChosen {
        route: Route,
    },
    Rolled {
        value: u8,
    },
    TopicChosen {
        topic: Topic,
    },
    CardDrawn(Draw),
    /// `option` is empty when time ran out or a computer answered.
    Answered {
        learner: Option<LearnerId>,
        option: Option<u8>,
        correct: bool,
    },
    /// With phones on, comes before `Answered`, which is then the reveal.
    AnswerSealed {
        learner: LearnerId,
        option: u8,
    },
    PhonesSwitched {
        on: bool,
    },
    HelpMarked {
        helped: bool,
    },
    PaymentDecided {
        paid: bool,
    },
    ShortcutDecided {
        taken: bool,
    },
    /// It voids a card that the choice led to.
    ChoiceUndone,
    Continued,
    CardVoided {
        reason: VoidReason,
    },
    AnswerAccepted,
    /// With no seat, the learner gets a new pawn, or their old place if they had left.
    Joined {
        learner: LearnerId,
        seat: Option<usize>,
    },
    Left {
        learner: LearnerId,
    },
    TimeCalled {
        /// Off in games of formats 1 and 2, whose winners stay as they were announced.
        #[serde(default)]
        absent_last: bool,
    },
    PlayedOn,
    Stopped,

    // The rest are of a timed lesson. `ms` is the time since it began.
    LapBegan {
        ms: i64,
        /// As far as can be told.
        is_last: bool,
    },
    /// The rider's team-mates were right too.
    Backed {
        tiles: u8,
    },
    StopCalled {
        ms: i64,
        plan: StopPlan,
    },
    /// With no round, it is on paper.
    StopStarted {
        ms: i64,
        round: Option<RoundId>,
    },
    StopCardShown(Draw),
    StopClosed {
        ms: i64,
        /// How many most learners got through.
        cards: u32,
    },
    /// One ride for each seat.
    StopScored {
        rides: Vec<Ride>,
    },
    BellRang {
        ms: i64,
    },
}
