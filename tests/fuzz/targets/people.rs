//! Class lists and results, with their dates.
#![no_main]

use std::io::Cursor;

use cyclovet_formats::results::Results;
use cyclovet_formats::roster;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in roster::read(&mut Cursor::new(bytes), None)
        .map(|list| list.entries)
        .unwrap_or_default()
    {
        assert!(!entry.name.is_empty());
    }
    let mut source = Cursor::new(bytes);
    for row in Results::open(&mut source, None)
        .and_then(Results::rows)
        .into_iter()
        .flatten()
        .flatten()
        .flatten()
    {
        assert!(!row.card.is_empty());
    }
});
