use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use crate::Topic;

/// Keeps every sum of two legs, a roll and a shortcut inside a byte.
const MAX_TILES: u8 = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    Busy,
    Relaxed,
}

impl Route {
    pub const ALL: [Route; 2] = [Route::Busy, Route::Relaxed];

    pub fn id(self) -> &'static str {
        match self {
            Route::Busy => "busy",
            Route::Relaxed => "relaxed",
        }
    }
}

/// Where a pawn stands, written `start`, `junction`, `finish`, `busy:N` or `relaxed:N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub enum Place {
    Start,
    Junction,
    Finish,
    On(Route, u8),
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Start => out.write_str("start"),
            Place::Junction => out.write_str("junction"),
            Place::Finish => out.write_str("finish"),
            Place::On(route, number) => write!(out, "{}:{number}", route.id()),
        }
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Letter {
    Hazard,
    Shortcut,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Tile {
    pub place: Place,
    pub topic: Topic,
    pub letter: Option<Letter>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the colours must name each of the three topics")]
    Colours,
    #[error("route {0} must have 2 to {MAX_TILES} tiles")]
    Length(&'static str),
    #[error(
        "the junction must be on both routes or on neither, before the last tile, and of one colour"
    )]
    Junction,
    #[error(
        "tile {1} of route {0} cannot carry a letter: it is off the route, the junction or lettered twice"
    )]
    Letter(&'static str, u8),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RouteFile {
    tiles: u8,
    junction: Option<u8>,
    hazards: Vec<u8>,
    shortcuts: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    id: String,
    colours: Vec<Topic>,
    busy: RouteFile,
    relaxed: RouteFile,
}

/// A board that passed its checks; deserialising is the only way to get one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BoardFile")]
pub struct Board(BoardFile);

impl TryFrom<BoardFile> for Board {
    type Error = BoardError;

    fn try_from(file: BoardFile) -> Result<Board, BoardError> {
        if !Topic::ALL.iter().all(|topic| file.colours.contains(topic)) {
            return Err(BoardError::Colours);
        }
        let board = Board(file);
        for route in Route::ALL {
            board.check_route(route)?;
        }
        let [busy, relaxed] =
            Route::ALL.map(|route| board.junction(route).map(|number| board.colour(number)));
        if busy == relaxed {
            Ok(board)
        } else {
            Err(BoardError::Junction)
        }
    }
}

impl Board {
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn length(&self, route: Route) -> u8 {
        self.route(route).tiles
    }

    pub fn junction(&self, route: Route) -> Option<u8> {
        self.route(route).junction
    }

    /// Every tile once, the shared junction included.
    pub fn tiles(&self) -> Vec<Tile> {
        let numbered = Route::ALL.into_iter().flat_map(|route| {
            (1..=self.length(route))
                .filter(move |&n| Some(n) != self.junction(route))
                .map(move |n| Place::On(route, n))
        });
        numbered
            .chain([Place::Junction])
            .filter_map(|place| self.tile(place))
            .collect()
    }

    pub fn tile(&self, place: Place) -> Option<Tile> {
        let (route, number) = match place {
            Place::Start | Place::Finish => return None,
            Place::Junction => (Route::Busy, self.junction(Route::Busy)?),
            Place::On(route, number) => (route, number),
        };
        let RouteFile {
            hazards, shortcuts, ..
        } = self.route(route);
        let hazard = hazards.contains(&number).then_some(Letter::Hazard);
        let letter = hazard.or(shortcuts.contains(&number).then_some(Letter::Shortcut));
        Some(Tile {
            place,
            topic: self.colour(number),
            letter,
        })
    }

    fn route(&self, route: Route) -> &RouteFile {
        match route {
            Route::Busy => &self.0.busy,
            Route::Relaxed => &self.0.relaxed,
        }
    }

    fn colour(&self, number: u8) -> Topic {
        self.0.colours[usize::from(number.saturating_sub(1)) % self.0.colours.len()]
    }

    fn check_route(&self, route: Route) -> Result<(), BoardError> {
        let RouteFile {
            tiles,
            junction,
            hazards,
            shortcuts,
        } = self.route(route);
        if !(2..=MAX_TILES).contains(tiles) {
            return Err(BoardError::Length(route.id()));
        }
        if junction.is_some_and(|number| !(1..*tiles).contains(&number)) {
            return Err(BoardError::Junction);
        }
        let mut taken: BTreeSet<u8> = junction.iter().copied().collect();
        match hazards
            .iter()
            .chain(shortcuts)
            .find(|&&n| !(1..=*tiles).contains(&n) || !taken.insert(n))
        {
            Some(&number) => Err(BoardError::Letter(route.id(), number)),
            None => Ok(()),
        }
    }
}
