mod cards;
mod correcting;
mod course;
mod lesson;
mod pc;
mod phone;
mod play;
pub mod shipped;
mod workbook;

use std::path::Path;
use std::time::{Duration, Instant};

pub use cards::{any_deck, own_deck};
pub use correcting::results_job;
pub use course::CPR;
pub use cyclovet_app::{Fault, ImportJob, Language};
pub use lesson::{SIX, option_for, stage_of, take_time_to_read};
pub use pc::Pc;
pub use phone::Phone;
pub use play::member;
pub use serde_json::{Value, json};
pub use workbook::Workbook;

/// For what the app does by itself, in its own time.
pub fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "never: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// The text under this key of each item of a list.
pub fn each(list: &Value, key: &str) -> Vec<String> {
    let items = list.as_array().unwrap().iter();
    items
        .map(|item| item.pointer(key).unwrap().as_str().unwrap().to_owned())
        .collect()
}

#[track_caller]
pub fn assert_tells(told: &Value, part: &str) {
    assert!(told.to_string().contains(part), "no “{part}” in: {told}");
}

pub fn fixture(path: &str) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    std::fs::read(fixtures.join(path)).unwrap()
}

/// The name of every request that the screens can make.
pub fn request_names() -> Vec<String> {
    let [(_, types), _] = cyclovet_app::typescript();
    let (_, union) = types.split_once("export type Request =").unwrap();
    let variants = union
        .lines()
        .next()
        .unwrap()
        .split("{ \"type\": \"")
        .skip(1);
    variants
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}
