//! Class lists, results and other tools' results, with their dates.
#![no_main]

use std::io::Cursor;

use cyclovet_formats::results::{Given, Results};
use cyclovet_formats::{homework, roster};

fn read_class_list(bytes: &[u8]) {
    let Ok(list) = roster::read(&mut Cursor::new(bytes), None) else {
        return;
    };
    for entry in list.entries {
        assert!(!entry.person.name.is_empty());
    }
}

fn read_results(bytes: &[u8]) {
    let mut source = Cursor::new(bytes);
    let Ok(mut results) = Results::open(&mut source, Given::default()) else {
        return;
    };
    let Ok(rows) = results.rows() else {
        return;
    };
    for row in rows {
        if let Ok(Ok(row)) = row {
            assert!(!row.card.is_empty());
        }
    }
}

fn read_homework(bytes: &[u8]) {
    let given = Given {
        date: "2026-03-02".parse().ok(),
        ..Given::default()
    };
    let Ok(Some(read)) = homework::read(&mut Cursor::new(bytes), given) else {
        return;
    };
    for response in read.questions.iter().flat_map(|one| &one.responses) {
        assert!(!read.people[response.person].name.is_empty());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_class_list(bytes);
    read_results(bytes);
    read_homework(bytes);
});
