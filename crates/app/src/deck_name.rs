use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Spelt `@builtin`, `@test` or by its own name, on the command line, in JSON and in the database.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(from = "String", into = "String")]
#[ts(type = "string")]
pub enum DeckName {
    /// The built-in cards that games draw.
    Game,
    /// The built-in cards that only the test asks.
    Test,
    Own(String),
}

impl DeckName {
    pub fn as_str(&self) -> &str {
        match self {
            DeckName::Game => "@builtin",
            DeckName::Test => "@test",
            DeckName::Own(name) => name,
        }
    }

    pub(crate) fn own_name(&self) -> Option<&str> {
        match self {
            DeckName::Own(name) => Some(name),
            DeckName::Game | DeckName::Test => None,
        }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.own_name().is_none()
    }
}

impl From<String> for DeckName {
    fn from(name: String) -> DeckName {
        let built_in = [DeckName::Game, DeckName::Test];
        let found = built_in.into_iter().find(|deck| deck.as_str() == name);
        found.unwrap_or(DeckName::Own(name))
    }
}

impl From<DeckName> for String {
    fn from(deck: DeckName) -> String {
        deck.as_str().to_owned()
    }
}
