use super::*;

fn newest_format() -> u32 {
    let centre = Centre::new();
    centre.ok("check");
    let database = centre.database("data/cyclovet.db");
    database
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

fn fixture(format: u32, name: &str) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read(fixtures.join(format!("format-{format}/{name}"))).unwrap()
}

/// The `cards` table counts by id, and quotes each card as it stands.
fn word_as_today(rows: &mut [Row], centre: &Centre) {
    let mut today = centre.rows("deck export");
    today.extend(centre.rows("deck export --name @test"));
    today.retain(|card| card["language"] == "en");
    for row in rows {
        if let Some(card) = today.iter().find(|card| card["id"] == row["card"]) {
            row.insert("question".to_owned(), card["question"].clone());
        }
    }
}

#[track_caller]
fn assert_exports_the_tables_of(format: u32, centre: &Centre) {
    let mut tables = vec!["answers", "games", "learners", "cards"];
    if format >= 4 {
        tables.extend(["practical", "attendance"]);
    }
    for table in tables {
        let mut expected = read_rows(&fixture(format, &format!("{table}.csv")));
        if table == "cards" {
            word_as_today(&mut expected, centre);
        }
        let mut exported = centre.rows(&format!("export {table}"));
        for row in &mut exported {
            // The first formats had no such column.
            if format < 4 {
                row.remove("weakest_clear");
            }
        }
        // The other days depend on the time zone.
        for rows in [&mut exported, &mut expected] {
            rows.retain(|row| row.get("corrected").is_none_or(|by_hand| by_hand == "1"));
        }
        assert_eq!(exported, expected, "{table} of format {format}");
    }
}

#[test]
fn every_format_version_opens_and_exports_its_tables() {
    for format in 1..=newest_format() {
        let centre = Centre::new();
        std::fs::create_dir(centre.path("data")).unwrap();
        centre.write("data/cyclovet.db", fixture(format, "cyclovet.db"));
        assert_exports_the_tables_of(format, &centre);
        centre.ok("check");
    }
}

#[test]
fn every_format_version_merges_and_is_left_untouched() {
    for format in 1..=newest_format() {
        let backup = fixture(format, "cyclovet.db");
        let centre = Centre::new();
        centre.write("old.db", &backup);
        centre.ok("merge old.db");
        assert_eq!(centre.read("old.db"), backup);
        assert_exports_the_tables_of(format, &centre);
    }
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let centre = Centre::with_demo();
    centre.ok("backup b.db");
    centre.execute_sql("b.db", "PRAGMA user_version = 99");
    centre.refuses("merge b.db", "newer version");
    centre.write("data/cyclovet.db", centre.read("b.db"));
    centre.refuses("export games", "newer version");
    assert_eq!(centre.read("data/cyclovet.db"), centre.read("b.db"));
}

#[test]
fn an_answer_of_an_unknown_mode_is_refused_and_never_counted() {
    let centre = Centre::with_demo();
    let before = centre.ok("export answers");
    let from_the_future = "UPDATE answers SET mode = 9, counts_as = 9 WHERE id = 3";
    centre.ok("backup b.db");
    centre.execute_sql("b.db", from_the_future);
    centre.refuses("merge b.db", "newer version");
    centre.refuses("restore b.db", "newer version");
    assert_eq!(centre.ok("export answers"), before);

    centre.execute_sql("data/cyclovet.db", from_the_future);
    for line in [
        "export answers",
        "export topics",
        "export learners",
        "export cards",
        "check",
    ] {
        centre.refuses(line, "answers.mode is 9");
    }
}

#[test]
fn an_event_of_an_unknown_format_is_refused_and_never_replayed() {
    let centre = Centre::with_demo();
    let from_the_future = "UPDATE events SET format = 9 WHERE id = 3";
    centre.ok("backup b.db");
    centre.execute_sql("b.db", from_the_future);
    centre.refuses("merge b.db", "newer version");
    centre.refuses("restore b.db", "newer version");

    centre.execute_sql("data/cyclovet.db", from_the_future);
    centre.refuses("check", "events.format is 9");
}

#[test]
fn a_backup_that_was_tampered_with_changes_nothing() {
    let centre = Centre::with_demo();
    let before = centre.ok("export answers");
    for (tampering, cause) in [
        (
            "CREATE TRIGGER t AFTER INSERT ON answers BEGIN DELETE FROM answers; END",
            "not a data file",
        ),
        ("DELETE FROM answers WHERE id = 3", "does not replay"),
        (
            "UPDATE answers SET correct = 1 - correct WHERE id = 3",
            "does not replay",
        ),
        ("UPDATE events SET parent = id", "damaged"),
        (
            "UPDATE card_versions SET content = json_set(content, '$.key', 9)",
            "damaged",
        ),
    ] {
        centre.ok("backup b.db");
        centre.execute_sql("b.db", tampering);
        centre.refuses("restore b.db", cause);
        centre.refuses("merge b.db", cause);
    }
    centre.write("cut.db", &centre.read("b.db")[..50_000]);
    centre.refuses("restore cut.db", "damaged");
    assert_eq!(centre.ok("export answers"), before);
}

#[test]
fn check_finds_a_game_that_has_lost_an_answer() {
    let centre = Centre::with_demo();
    centre.execute_sql("data/cyclovet.db", "DELETE FROM answers WHERE id = 3");
    centre.refuses("check", "does not replay");
}

fn ruined_database() -> String {
    "ruined ".repeat(900)
}

#[test]
fn a_script_never_goes_on_with_damaged_data_and_a_restore_sets_it_aside() {
    let centre = Centre::with_demo();
    let before = centre.ok("export answers");
    centre.write("data/cyclovet.db", ruined_database());
    let advice = centre.exits_with("export answers", REFUSED).stderr;
    let advised_backup = advice.trim().rsplit(' ').next().unwrap();

    centre.ok(&format!("restore {advised_backup}"));
    assert_eq!(centre.ok("export answers"), before);
    assert!(centre.holds("data/backups", "ruined ruined"));
}

#[test]
fn a_backup_can_be_looked_into_while_the_data_is_damaged_and_nothing_changes() {
    let centre = Centre::with_demo();
    centre.ok("backup copy.db");
    let contents = centre.ok("restore copy.db --dry-run");
    let ruined = ruined_database();
    // An erasure that was cut short must wait for the real data.
    let settings = r#"{"erasing":true}"#;
    centre.write("data/cyclovet.db", &ruined);
    centre.write("data/pc.json", settings);

    assert_eq!(centre.ok("restore copy.db --dry-run"), contents);
    assert_eq!(centre.read("data/cyclovet.db"), ruined.as_bytes());
    assert_eq!(centre.read("data/pc.json"), settings.as_bytes());
    // What a merge would do depends on the data.
    centre.refuses("merge copy.db --dry-run", "is damaged");
}

#[test]
fn backups_are_copied_to_a_second_folder_and_erased_there_too() {
    let centre = Centre::new();
    std::fs::create_dir(centre.path("stick")).unwrap();
    centre.import_answers("Ευλαμπία,A,1/3/2026,cpr-aed-01,1");
    centre.ok("backup-folder stick");
    assert!(centre.holds("stick", "Ευλαμπία"));
    centre.ok("learners erase Ευλαμπία --backups");
    assert!(!centre.holds("stick", "Ευλαμπία"));
}

#[test]
fn work_on_emptied_data_does_not_thin_away_the_last_good_backup() {
    let centre = Centre::with_demo();
    std::fs::remove_file(centre.path("data/cyclovet.db")).unwrap();
    centre.import_answers("Zoe,A,1/3/2026,cpr-aed-01,1");
    centre.ok("backup-folder .");
    assert!(centre.holds("data/backups", "Anna A."));
}

#[test]
fn a_file_cut_to_nothing_is_damage_until_a_restore_succeeds() {
    let centre = Centre::with_demo();
    let backup = centre.automatic_backup();
    centre.write("data/cyclovet.db", "");
    centre.refuses("restore typo.db", "no such file");
    centre.refuses("check", "is damaged");
    centre.ok(&format!("restore {backup}"));
    assert_eq!(centre.rows("learners list").len(), 3);
}

#[test]
fn check_warns_of_released_doubles_and_mends_them_on_request() {
    let centre = Centre::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::copy(
        fixtures.join("format-1-doubles/cyclovet.db"),
        centre.path("old.db"),
    )
    .unwrap();
    assert_contains(
        &centre.warnings("merge old.db"),
        "counted some answers twice",
    );
    assert_contains(&centre.warnings("check"), "check --mend");
    let doubled = centre.rows("export answers").len();

    centre.ok("check --mend");
    assert_eq!(centre.rows("export answers").len(), doubled - 32);
    assert_eq!(centre.warnings("check"), "");
}
