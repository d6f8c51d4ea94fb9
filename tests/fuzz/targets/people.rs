//! Class lists and results, with their dates.
#![no_main]

use std::io::Cursor;

use cyclovet_formats::results::Results;
use cyclovet_formats::roster;

fn read_class_list(bytes: &[u8]) {
    let Ok(list) = roster::read(&mut Cursor::new(bytes), None) else {
        return;
    };
    for entry in list.entries {
        assert!(!entry.name.is_empty());
    }
}

fn read_results(bytes: &[u8]) {
    let mut source = Cursor::new(bytes);
    let Ok(rows) = Results::open(&mut source, None).and_then(Results::rows) else {
        return;
    };
    for row in rows {
        if let Ok(Ok(row)) = row {
            assert!(!row.card.is_empty());
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_class_list(bytes);
    read_results(bytes);
});
