use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A built-in deck is spelt with `@` before it, on the command line, in JSON and in the database.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(from = "String", into = "String")]
#[ts(type = "string")]
pub enum DeckName {
    /// The cards of the printed game.
    Game,
    /// The further cards for lessons and practice.
    Bank,
    /// The two forms of the test, which nothing else asks.
    Test,
    TestB,
    Own(String),
}

impl DeckName {
    pub(crate) const BUILT_IN: [DeckName; 4] = [
        DeckName::Game,
        DeckName::Bank,
        DeckName::Test,
        DeckName::TestB,
    ];

    pub(crate) const FOR_LESSONS: [DeckName; 2] = [DeckName::Game, DeckName::Bank];

    pub fn as_str(&self) -> &str {
        match self {
            DeckName::Game => "@builtin",
            DeckName::Bank => "@bank",
            DeckName::Test => "@test",
            DeckName::TestB => "@test-b",
            DeckName::Own(name) => name,
        }
    }

    pub(crate) fn own_name(&self) -> Option<&str> {
        match self {
            DeckName::Own(name) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.own_name().is_none()
    }

    pub(crate) fn is_test(&self) -> bool {
        matches!(self, DeckName::Test | DeckName::TestB)
    }
}

impl From<String> for DeckName {
    fn from(name: String) -> DeckName {
        let found = DeckName::BUILT_IN
            .into_iter()
            .find(|deck| deck.as_str() == name);
        found.unwrap_or(DeckName::Own(name))
    }
}

impl From<DeckName> for String {
    fn from(deck: DeckName) -> String {
        deck.as_str().to_owned()
    }
}
