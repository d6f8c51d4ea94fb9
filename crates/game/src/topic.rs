use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The lowest roll that draws a card of series B.
const HARD_FROM_ROLL: u8 = 5;

/// A card's colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Behaviour,
    Maintenance,
    FirstAid,
}

impl Topic {
    pub const ALL: [Topic; 3] = [Topic::Behaviour, Topic::Maintenance, Topic::FirstAid];

    pub fn id(self) -> &'static str {
        match self {
            Topic::Behaviour => "behaviour",
            Topic::Maintenance => "maintenance",
            Topic::FirstAid => "first-aid",
        }
    }

    pub fn from_id(id: &str) -> Option<Topic> {
        Topic::ALL.into_iter().find(|topic| topic.id() == id)
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

/// A card's series: A is medium, B is hard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub enum Level {
    A,
    B,
}

impl Level {
    pub const ALL: [Level; 2] = [Level::A, Level::B];

    pub fn id(self) -> &'static str {
        match self {
            Level::A => "A",
            Level::B => "B",
        }
    }

    pub(crate) fn for_roll(roll: u8) -> Level {
        if roll >= HARD_FROM_ROLL {
            Level::B
        } else {
            Level::A
        }
    }
}
