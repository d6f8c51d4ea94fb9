use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How an answer was given. The numbers are stored, so a new mode takes a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Turn = 0,
    Class = 1,
    Test = 2,
    Imported = 3,
    Team = 4,
    Practice = 5,
    Stop = 6,
    /// At a pit stop, and too soon to have read the card.
    Rushed = 7,
    /// In a teaching round, before the reveal.
    Teach = 8,
}

impl Mode {
    pub const ALL: [Mode; 9] = [
        Mode::Turn,
        Mode::Class,
        Mode::Test,
        Mode::Imported,
        Mode::Team,
        Mode::Practice,
        Mode::Stop,
        Mode::Rushed,
        Mode::Teach,
    ];
    /// Supervised and unaided, so evidence about one learner.
    pub(crate) const EVIDENCE: [Mode; 6] = [
        Mode::Turn,
        Mode::Class,
        Mode::Test,
        Mode::Imported,
        Mode::Stop,
        Mode::Teach,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Mode::Turn => "turn",
            Mode::Class => "class",
            Mode::Test => "test",
            Mode::Imported => "imported",
            Mode::Team => "team",
            Mode::Practice => "practice",
            Mode::Stop => "stop",
            Mode::Rushed => "rushed",
            Mode::Teach => "teach",
        }
    }

    pub fn from_id(id: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| mode.id() == id)
    }
}
