//! What a user can do, and the store. Internal to the app; it knows neither Tauri nor HTTP.
//!
//! The parts are listed from the bottom up. Each imports only from the groups above it in this
//! list, which a test checks. Only `app` knows them all, and hands each what it needs.

mod blend;
mod clock;
mod deck_name;
mod families;
mod messages;
mod mode;
mod palette;
mod progress;

mod error;

mod diagnostics;
mod files;

mod pc;
mod store;

mod builtin;
mod card_view;
mod charts;
mod people;
mod uploads;

mod centre;
mod changes;
mod pdf;

mod practical;
mod rounds;

mod dashboard;

mod editor;
mod games;
mod print;
mod register;

mod classroom;
mod imports;
mod keying;
mod safety;

mod exports;

mod app;

pub use app::{App, Config, Instructor, LessonDemo, Request, typescript};
pub use card_view::PictureFile;
pub use changes::Effect;
pub use classroom::{KeepAwake, PhoneListener, PhoneRequest, Phones};
pub use cyclovet_formats::deck::Choices;
pub use cyclovet_formats::{Cause, DateOrder, Language};
pub use cyclovet_game::{Level, Route, Topic};
pub use cyclovet_ids::{AnswerId, CardId, ClassId, PhoneToken, PictureId, ViewerId};
pub use dashboard::Filter;
pub use deck_name::DeckName;
pub use editor::CardChoice;
pub use error::{Error, Failure, Fault, Result};
pub use exports::{CsvStyle, DeckFormat, Download, ReviewFormat, Table, TableFormat, check_deck};
pub use files::write_atomically;
pub use games::{DemoPlan, SimulationPlan, simulate};
pub use imports::{ImportJob, ImportReport, ResultChoices};
pub use messages::{Message, Words};
pub use mode::Mode;
pub use pc::saved_language;
pub use safety::{Notice, OnDamage};
pub use uploads::InputFile;
