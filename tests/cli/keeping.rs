use super::*;

#[test]
fn every_format_version_opens_and_exports_its_tables() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let fresh = Centre::new();
    fresh.ok("check");
    let newest: u32 = fresh
        .database("data/cyclovet.db")
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap();
    for version in 1..=newest {
        let fixture =
            |name: &str| std::fs::read(fixtures.join(format!("format-{version}/{name}"))).unwrap();
        let (opened, merged) = (Centre::new(), Centre::new());
        std::fs::create_dir(opened.path("data")).unwrap();
        opened.write("data/cyclovet.db", fixture("cyclovet.db"));
        merged
            .write("old.db", fixture("cyclovet.db"))
            .ok("merge old.db");
        assert_eq!(merged.read("old.db"), fixture("cyclovet.db"));
        for (centre, table) in [&opened, &merged].into_iter().flat_map(|centre| {
            ["answers", "games", "learners", "cards"].map(|table| (centre, table))
        }) {
            let expected: Vec<Row> =
                csv::Reader::from_reader(&fixture(&format!("{table}.csv"))[..])
                    .deserialize()
                    .map(Result::unwrap)
                    .collect();
            assert_eq!(
                centre.rows(&format!("export {table}")),
                expected,
                "{table} of format {version}"
            );
        }
        opened.ok("check");
    }
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let centre = Centre::with_demo();
    centre.ok("backup b.db");
    centre
        .database("b.db")
        .pragma_update(None, "user_version", 99)
        .unwrap();
    centre.refuses("merge b.db", "newer version");
    centre
        .write("data/cyclovet.db", centre.read("b.db"))
        .refuses("export games", "newer version");
    assert_eq!(centre.read("data/cyclovet.db"), centre.read("b.db"));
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
        centre.database("b.db").execute_batch(tampering).unwrap();
        ["restore b.db", "merge b.db"]
            .iter()
            .for_each(|line| centre.refuses(line, cause));
    }
    centre
        .write("cut.db", &centre.read("b.db")[..50_000])
        .refuses("restore cut.db", "damaged");
    assert_eq!(centre.ok("export answers"), before);
    centre
        .database("data/cyclovet.db")
        .execute_batch("DELETE FROM answers WHERE id = 3")
        .unwrap();
    centre.refuses("check", "does not replay");
}

#[test]
fn a_script_never_goes_on_with_damaged_data_and_a_restore_sets_it_aside() {
    let centre = Centre::with_demo();
    let before = centre.ok("export answers");
    let (_, _, advice) = centre
        .write("data/cyclovet.db", "ruined ".repeat(900))
        .run("export answers", "");
    centre.ok(&format!(
        "restore {}",
        advice.trim().rsplit(' ').next().unwrap()
    ));
    assert!(
        centre.ok("export answers") == before
            && any_file_holds(&centre.path("data/backups"), "ruined ruined")
    );
}

#[test]
fn a_backup_can_be_looked_into_while_the_data_is_damaged_and_nothing_changes() {
    let (centre, ruined) = (Centre::with_demo(), "ruined ".repeat(900));
    centre.ok("backup copy.db");
    let holds = centre.ok("restore copy.db --dry-run");
    // An erasure that was cut short must wait for the real data.
    let settings = r#"{"erasing":true}"#;
    centre
        .write("data/cyclovet.db", &ruined)
        .write("data/pc.json", settings);
    assert_eq!(centre.ok("restore copy.db --dry-run"), holds);
    assert_eq!(
        (centre.read("data/cyclovet.db"), centre.read("data/pc.json")),
        (ruined.into(), settings.into())
    );
    centre.refuses("merge copy.db --dry-run", "is damaged");
}

#[test]
fn backups_are_copied_to_a_second_folder_and_erased_there_too() {
    let centre = Centre::new();
    std::fs::create_dir(centre.path("stick")).unwrap();
    centre
        .import_answers("Ευλαμπία,A,1/3/2026,cpr-aed-01,1")
        .ok("backup-folder stick");
    assert!(any_file_holds(&centre.path("stick"), "Ευλαμπία"));
    centre.ok("learners erase Ευλαμπία --backups");
    assert!(!any_file_holds(&centre.path("stick"), "Ευλαμπία"));
}

#[test]
fn work_on_emptied_data_does_not_thin_away_the_last_good_backup() {
    let centre = Centre::with_demo();
    std::fs::remove_file(centre.path("data/cyclovet.db")).unwrap();
    centre
        .import_answers("Zoe,A,1/3/2026,cpr-aed-01,1")
        .ok("backup-folder .");
    assert!(any_file_holds(&centre.path("data/backups"), "Anna A."));
}

#[test]
fn a_file_cut_to_nothing_is_damage_and_no_export_replaces_a_backup() {
    let centre = Centre::with_demo();
    let backup = std::fs::read_dir(centre.path("data/backups"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .file_name();
    let backup = format!("data/backups/{}", backup.display());
    centre.refuses(
        &format!("export answers --output {backup}"),
        "own data files",
    );
    centre
        .write("data/cyclovet.db", "")
        .refuses("restore typo.db", "no such file");
    centre.refuses("check", "is damaged");
    centre.ok(&format!("restore {backup}"));
    assert_eq!(centre.rows("learners list").len(), 3);
}
