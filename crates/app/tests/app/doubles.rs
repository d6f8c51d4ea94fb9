//! One person has one valid answer to one drawn card.

use crate::support::*;

/// A team of Anna and Ann, who both answer each of four cards.
fn two_entries_played_along(pc: &Pc) {
    let game = pc.start_game(&[&["Anna", "Ann"]], json!({}));
    for along in ["Ann", "Anna", "Ann", "Anna"] {
        pc.play_card(&game, &[&member(&game, along)]);
    }
}

#[test]
fn joining_two_entries_that_played_along_leaves_the_answers_that_moved_the_pawn() {
    let pc = Pc::new();
    two_entries_played_along(&pc);
    let joined = pc.join("Anna", "Ann");
    assert_tells(&joined, "one learner has one answer to a card: 4 (Anna)");
    assert_eq!(pc.column("answers", "mode"), ["turn"; 4]);
    pc.call("check", json!({}));

    pc.undo(&joined);
    assert_eq!(pc.answers_of(["Anna", "Ann"]), [4, 4]);
}

#[test]
fn joining_two_entries_that_sat_one_test_leaves_thirty_answers() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ann"]));
    for name in ["Anna", "Ann"] {
        pc.sit_test(&test, &pc.learner(name), 30);
    }
    assert_tells(&pc.join("Anna", "Ann"), "30 (Anna)");
    assert_eq!(pc.column("learners", "answers"), ["30"]);
    let page = json!({ "filter": {}, "learner": pc.learner("Anna") });
    assert_eq!(pc.call("learner_page", page)["sittings"][0]["setAside"], 30);
}

#[test]
fn a_slip_keyed_in_on_two_pcs_counts_once_and_alike_on_both() {
    let one = Pc::new();
    let game = one.start_game(&[&["Anna", "Zoe", "Nikos"]], json!({}));
    one.play_card(&game, &[]);
    one.play_card(&game, &[]);
    let other = Pc::restored(&one.backup());
    for (pc, marks) in [(&one, "12"), (&other, "13")] {
        pc.key_in(json!({ "slips": game["id"] }), &pc.learner("Nikos"), marks);
    }
    let ones = one.backup();

    assert_tells(&one.merge(&other.backup())["warnings"], "2 (Nikos)");
    assert_eq!(one.answers_of(["Nikos"]), [2]);
    assert_eq!(
        other.merged_with(&ones).table("answers"),
        one.table("answers")
    );
}

#[test]
fn the_store_itself_refuses_a_second_valid_answer() {
    let pc = Pc::new();
    two_entries_played_along(&pc);
    let refused = pc.database().execute("UPDATE answers SET person = 1", []);
    assert!(refused.unwrap_err().to_string().contains("UNIQUE"));
}

#[test]
fn voiding_a_sitting_lets_no_answer_that_was_set_aside_count_instead() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ann"]));
    for name in ["Anna", "Ann"] {
        pc.sit_test(&test, &pc.learner(name), 30);
    }
    pc.join("Anna", "Ann");
    pc.change_sitting("Anna", &test, json!("void"));
    assert_eq!(pc.answers_of(["Anna"]), [0]);
}

#[test]
fn a_conferred_answer_stays_the_teams_whoever_leaves() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna", "Nikos"]], json!({ "confer": true }));
    pc.play_card(&game, &[]);
    pc.act(
        &game,
        json!({ "type": "leave", "learner": member(&game, "Nikos") }),
    );
    for helped in [true, false] {
        let _ = pc.try_act(&game, json!({ "type": "mark-helped", "helped": helped }));
    }
    assert_eq!(pc.column("answers", "mode"), ["team"]);
}

/// The release of format 1 joined two entries of Anna's that had each sat the test, and merged a slip
/// of Nikos's that was keyed in twice.
fn released_doubles() -> [(&'static str, Pc); 3] {
    let file = fixture("format-1-doubles/cyclovet.db");
    [
        ("opened", Pc::with_database(&file)),
        ("restored", Pc::restored(&file)),
        ("merged", Pc::new().merged_with(&file)),
    ]
}

#[test]
fn released_doubles_count_as_they_did_with_a_warning_until_they_are_mended() {
    for (way, pc) in released_doubles() {
        assert_eq!(pc.answers_of(["Anna", "Nikos"]), [60, 4], "{way}");
        let warning = &pc.call("check", json!({}))["doubles"];
        assert_tells(
            warning,
            "counted some answers twice, and they still raise the figures: 32",
        );
        assert_eq!(
            pc.call("dashboard", json!({ "sample": false }))["doubles"],
            *warning
        );

        let mended = pc.call("mend_doubles", json!({}));
        assert_eq!(pc.answers_of(["Anna", "Nikos"]), [30, 2], "{way}");
        assert_eq!(pc.call("check", json!({}))["doubles"], Value::Null, "{way}");
        pc.undo(&mended);
        assert_eq!(pc.answers_of(["Anna", "Nikos"]), [60, 4], "{way}");
    }
}

#[test]
fn mending_reaches_other_pcs_and_no_old_backup_undoes_it() {
    let [(_, one), (_, other), _] = released_doubles();
    one.call("mend_doubles", json!({}));
    let other = other.merged_with(&one.backup());
    let one = one.merged_with(&fixture("format-1-doubles/cyclovet.db"));
    assert_eq!(one.answers_of(["Anna", "Nikos"]), [30, 2]);
    assert_eq!(other.table("answers"), one.table("answers"));
}

#[test]
fn a_sheet_keyed_in_on_two_pcs_is_not_doubled_by_importing_the_others_export() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ben"]));
    let other = Pc::restored(&pc.backup());
    for (keyer, name) in [(&pc, "Anna"), (&other, "Anna"), (&other, "Ben")] {
        keyer.key_in(
            json!({ "sheets": test["id"] }),
            &pc.learner(name),
            &"1".repeat(30),
        );
    }
    let report = pc.import(&results_job(), &other.table_text("answers", false));
    assert_eq!(pc.answers_of(["Anna", "Ben"]), [30, 30]);
    assert_tells(&report, "Anna has an answer here already");
}

#[test]
fn paper_that_came_in_an_export_is_not_doubled_by_keying_it_in() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna", "Ben"]], json!({}));
    pc.play_card(&game, &[]);
    assert_eq!(pc.answers_of(["Ben"]), [0]);
    let test = pc.start_test(&pc.call("classes", json!({}))["classes"][0]["id"]);
    let other = Pc::restored(&pc.backup());
    let ben = pc.learner("Ben");
    let papers = [
        (json!({ "slips": game["id"] }), 1),
        (json!({ "sheets": test["id"] }), 30),
    ];
    for (paper, cards) in &papers {
        other.key_in(paper.clone(), &ben, &"1".repeat(*cards));
    }
    pc.import(&results_job(), &other.table_text("answers", false));
    for (paper, cards) in papers {
        let keyed = pc.key_in(paper, &ben, &"1".repeat(cards));
        assert_eq!(keyed["leftOut"], json!(Vec::from_iter(1..=cards)));
    }
    assert_eq!(pc.answers_of(["Ben"]), [31]);
}
