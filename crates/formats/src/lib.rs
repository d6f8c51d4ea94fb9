//! Bytes to rows and cards, and back. Internal to the app; docs/files.md describes the formats.
//!
//! Every import comes in through `text` and `table`, so that a fix there serves them all.

mod canonical;
mod card;
pub mod chances;
pub mod deck;
mod kinship;
mod language;
pub mod limits;
pub mod picture;
mod problem;
pub mod results;
pub mod roster;
pub mod table;
pub mod text;
mod time;
pub mod words;

pub use card::{Card, CardText};
pub use language::{Bilingual, Language};
pub use problem::{Cause, Notes, Problem};
pub use time::Moment;

/// An open file, or bytes in memory.
pub trait Source: std::io::Read + std::io::Seek {}
impl<T: std::io::Read + std::io::Seek> Source for T {}
