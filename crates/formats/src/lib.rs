//! Bytes to rows and cards, and back. Internal to the app; docs/files.md describes the formats.
//!
//! Every import comes in through `text` and `table`, so that a fix there serves them all.

mod canonical;
mod card;
pub mod chances;
mod container;
pub mod deck;
pub mod homework;
mod kinship;
mod language;
pub mod limits;
mod mention;
mod order;
mod person;
pub mod picture;
mod problem;
pub mod results;
pub mod roster;
pub mod table;
pub mod text;
mod time;
mod tree;
mod word;
pub mod words;

pub use card::{Card, CardText};
pub use language::{Bilingual, Language};
pub use person::{Particulars, Person};
pub use problem::{Cause, Notes, Problem};
pub use time::{DateOrder, Moment};

/// An open file, or bytes in memory.
pub trait Source: std::io::Read + std::io::Seek {}
impl<T: std::io::Read + std::io::Seek> Source for T {}
