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
        "the junction must be on both routes or on neither, before the last tile, \
         and of one colour"
    )]
    Junction,
    #[error(
        "tile {1} of route {0} cannot carry a letter: it is off the route, \
         the junction or lettered twice"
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
        if board.junction_colour(Route::Busy) != board.junction_colour(Route::Relaxed) {
            return Err(BoardError::Junction);
        }
        Ok(board)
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
        let mut places = Vec::new();
        for route in Route::ALL {
            for number in 1..=self.length(route) {
                if Some(number) != self.junction(route) {
                    places.push(Place::On(route, number));
                }
            }
        }
        places.push(Place::Junction);
        places
            .into_iter()
            .filter_map(|place| self.tile(place))
            .collect()
    }

    pub fn tile(&self, place: Place) -> Option<Tile> {
        let (route, number) = self.numbered(place)?;
        Some(Tile {
            place,
            topic: self.colour(number),
            letter: self.letter(route, number),
        })
    }

    /// The route and the number of a tile. The junction counts as Busy's.
    fn numbered(&self, place: Place) -> Option<(Route, u8)> {
        match place {
            Place::Start | Place::Finish => None,
            Place::Junction => Some((Route::Busy, self.junction(Route::Busy)?)),
            Place::On(route, number) => Some((route, number)),
        }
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

    fn junction_colour(&self, route: Route) -> Option<Topic> {
        self.junction(route).map(|number| self.colour(number))
    }

    fn letter(&self, route: Route, number: u8) -> Option<Letter> {
        if self.route(route).hazards.contains(&number) {
            Some(Letter::Hazard)
        } else if self.route(route).shortcuts.contains(&number) {
            Some(Letter::Shortcut)
        } else {
            None
        }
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
        for &number in hazards.iter().chain(shortcuts) {
            if !(1..=*tiles).contains(&number) || !taken.insert(number) {
                return Err(BoardError::Letter(route.id(), number));
            }
        }
        Ok(())
    }
}
