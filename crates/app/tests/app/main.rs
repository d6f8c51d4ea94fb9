//! The app as its shells use it: by requests, on a data folder of its own.

mod card_standard;
mod clocks;
mod corrections;
mod errors;
mod format_1;
mod generated;
mod keying;
mod layers;
mod learner_tables;
mod lineup;
mod merging;
mod messages;
mod pin;
mod reading;
mod rooms;
mod rounds;
mod support;
mod typed_names;
