use super::*;

#[test]
fn an_erased_learner_leaves_no_trace_and_no_backup_brings_them_back() {
    let (centre, other) = (Centre::with_demo(), Centre::new());
    let comment = "UPDATE learners SET comment = 'Rides with NIKOS.' WHERE name = 'Anna A.'";
    centre
        .database("data/cyclovet.db")
        .execute_batch(comment)
        .unwrap();
    centre.ok("backup old.db");
    other
        .write("old.db", centre.read("old.db"))
        .ok("restore old.db");
    centre.ok("learners export Nikos_K. --output nikos.zip");
    assert!(
        any_file_holds(&centre.path("nikos.zip"), "\"name\": \"Nikos K.\"")
            && !any_file_holds(&centre.path("nikos.zip"), "Anna A.")
    );

    // Held open, as the window would hold it, so that the write-ahead log stays.
    let window = centre.database("data/cyclovet.db");
    window
        .execute_batch("SELECT count(*) FROM answers")
        .unwrap();
    centre.ok("learners erase Nikos_K. --backups");
    for line in ["check", "restore old.db", "merge old.db"] {
        centre.ok(line);
        assert!(
            !["Nikos", "NIKOS", "nikos"]
                .iter()
                .any(|name| any_file_holds(&centre.path("data"), name)),
            "after {line}"
        );
    }
    assert_eq!(
        (
            centre.rows("learners list").len(),
            centre.rows("export games").len()
        ),
        (2, 2)
    );

    centre.ok("backup new.db");
    other
        .write("new.db", centre.read("new.db"))
        .ok("merge new.db");
    assert!(!any_file_holds(&other.path("data/cyclovet.db"), "Nikos"));
    assert_eq!(other.ok("export answers"), centre.ok("export answers"));
}

#[test]
fn the_pin_guards_the_command_line_and_outlasts_a_restore() {
    let mut centre = Centre::with_demo();
    centre.ok("backup b.db");
    let (_, code, _) = centre.run("pin set", "2468\n");
    for line in [
        "export answers",
        "learners list",
        "deck export",
        "backup c.db",
        "restore b.db",
        "check",
        "pin set",
        "learners erase Anna_A.",
    ] {
        centre.refuses(line, "CYCLOVET_PIN");
    }
    assert!(
        !any_file_holds(&centre.path("data/pin.json"), code.trim())
            && any_file_holds(&centre.path("data/pin.json"), "$argon2id$")
    );
    centre.pin = "2468";
    centre.ok("restore b.db");
    assert_eq!(centre.run("pin recover", &format!("{code}1357\n")).0, 0);
    (0..3).for_each(|_| centre.refuses("learners list", "is wrong"));
    assert!(any_file_holds(
        &centre.path("data/pin.json"),
        "\"wrong-tries\": 3"
    ));
}

#[test]
fn an_erasure_that_was_cut_short_is_finished_at_the_next_start() {
    let centre = Centre::with_demo();
    centre.ok("learners erase Nikos_K.");
    assert!(any_file_holds(&centre.path("data/backups"), "Nikos"));
    centre
        .write("data/pc.json", r#"{"erasing": true}"#)
        .ok("check");
    assert!(!any_file_holds(&centre.path("data"), "Nikos"));
}

#[test]
fn erasing_reaches_a_second_folder_that_was_used_earlier() {
    let centre = Centre::new();
    std::fs::create_dir(centre.path("stick")).unwrap();
    centre.import_answers("Zebedee,A1,2026-03-01,cpr-aed-01,1");
    for command in [
        "backup-folder stick",
        "backup-folder --off",
        "backup-folder stick",
    ] {
        centre.ok(command);
    }
    assert!(any_file_holds(&centre.path("stick"), "Zebedee"));
    centre.ok("learners erase Zebedee --backups");
    assert!(!any_file_holds(&centre.path("stick"), "Zebedee"));
}
