//! Whatever is stored about a learner is merged, erased and exported. The tables are found from the
//! schema and the data, so a new one fails here until it is dealt with.

use std::collections::BTreeMap;

use crate::support::*;

const NAME: &str = "Eulampia";

/// What an erasure leaves of a table's rows about the learner.
#[derive(PartialEq)]
enum Left {
    Nothing,
    /// The bare id, which keeps them erased and their games readable.
    TheId,
}

/// Each table, the part of `data.json` that tells of it, and what an erasure leaves.
const TABLES: [(&str, &str, Left); 10] = [
    ("answers", "answers", Left::Nothing),
    ("attendance", "attendance", Left::Nothing),
    (
        "attendance_corrections",
        "attendance_corrections",
        Left::Nothing,
    ),
    ("edits", "comment", Left::TheId),
    ("events", "answers", Left::TheId),
    ("games", "games", Left::TheId),
    ("learners", "name", Left::TheId),
    ("lesson_members", "lessons", Left::Nothing),
    ("marks", "marks", Left::Nothing),
    ("round_items", "rounds", Left::Nothing),
];

/// The list of recent changes stays at its PC, and holds nothing that the records lack.
const OF_THIS_PC: [&str; 2] = ["change_steps", "changes"];

/// She plays by phone, takes a test in the same lesson, practises, is marked, joins a ride, gets a
/// comment and is archived.
fn pc_with_everything() -> (Pc, Value) {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&[NAME, "Nikos"]], json!({ "phones": true })));
    let learner = member(&game, NAME);
    let phone = Phone::join(&pc, &game, NAME);
    phone.answer(&pc);
    pc.call("move_to_test", json!({ "lesson": game["lesson"] }));
    phone.answer(&pc);
    pc.answer_round(
        &pc.call("start_practice", json!({ "learner": learner })),
        &learner,
    );
    pc.mark(NAME, "gears", "not-yet", 1, "Rides well uphill");
    let ride =
        json!({ "type": "add", "title": "Ride", "present": [learner, member(&game, "Nikos")] });
    pc.change_register(&game["class"], "2026-03-02", ride);
    pc.change_learner(&learner, json!({ "comment": "Rides well" }));
    pc.change_learner(&learner, json!({ "archive": true }));
    (pc, learner)
}

fn all_tables(pc: &Pc) -> Vec<String> {
    pc.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
}

fn columns_pointing_at_learners(pc: &Pc, table: &str) -> Vec<String> {
    pc.sql(&format!(
        "SELECT \"from\" FROM pragma_foreign_key_list('{table}') WHERE \"table\" = 'learners'"
    ))
}

/// For each table that has any, the number of rows that hold this text in any column, or that point
/// at the learner whose id it is.
fn rows_about(pc: &Pc, text: &str) -> BTreeMap<String, i64> {
    let mut counts = BTreeMap::new();
    for table in all_tables(pc) {
        let mut conditions = Vec::new();
        for column in pc.sql::<String>(&format!("SELECT name FROM pragma_table_info('{table}')")) {
            conditions.push(format!("instr(CAST(\"{column}\" AS TEXT), '{text}')"));
        }
        for column in columns_pointing_at_learners(pc, &table) {
            conditions.push(format!(
                "\"{column}\" = (SELECT id FROM learners WHERE uid = '{text}')"
            ));
        }
        let count = pc.sql(&format!(
            "SELECT count(*) FROM {table} WHERE {}",
            conditions.join(" OR ")
        ));
        if count[0] > 0 {
            counts.insert(table, count[0]);
        }
    }
    counts
}

#[test]
fn every_table_that_refers_to_a_learner_is_merged_exported_and_erased() {
    let (origin, learner) = pc_with_everything();
    let id = learner.as_str().unwrap();
    let mut stored = rows_about(&origin, id);

    for table in all_tables(&origin) {
        let can_refer = !columns_pointing_at_learners(&origin, &table).is_empty();
        assert!(
            !can_refer || stored.contains_key(&table),
            "this test must fill {table}"
        );
    }

    for table in OF_THIS_PC {
        stored.remove(table).unwrap();
    }
    let known = TABLES.map(|(table, ..)| table);
    assert_eq!(stored.keys().collect::<Vec<_>>(), known);

    let merged = Pc::new().merged_with(&origin.backup());
    assert_eq!(rows_about(&merged, id), stored);

    let data = merged.personal_data(&learner);
    assert_eq!(data, origin.personal_data(&learner));
    for (table, part, _) in &TABLES {
        let has_text = data[part].as_str().is_some_and(|text| !text.is_empty());
        let has_items = data[part].as_array().is_some_and(|items| !items.is_empty());
        assert!(has_text || has_items, "{table} is not exported");
    }

    origin.call("erase", json!({ "learner": learner, "backups": false }));
    let merged = merged.merged_with(&origin.backup());
    for (way, pc) in [("here", &origin), ("by a merge", &merged)] {
        let left = rows_about(pc, id);
        for (table, _, expected) in &TABLES {
            let is_left = left.contains_key(*table);
            assert_eq!(is_left, *expected == Left::TheId, "{table}, erased {way}");
        }
        for table in OF_THIS_PC {
            assert!(!left.contains_key(table), "{table}, erased {way}");
        }
        assert_eq!(left["edits"], 1, "only the erasure itself, {way}");
        let about_records = "SELECT count(*) FROM edits WHERE field = 'attendance.presence'";
        assert_eq!(pc.sql::<i64>(about_records), [1], "only Nikos's, {way}");
        assert_eq!(rows_about(pc, NAME), BTreeMap::new(), "{way}");
        assert_eq!(rows_about(pc, "Rides well"), BTreeMap::new(), "{way}");
    }
}
