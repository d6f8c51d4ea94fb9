//! An error keeps its cause, and says what was being done.

use std::error::Error;

use crate::support::*;

#[test]
fn a_failed_read_says_so_and_keeps_the_librarys_error() {
    let pc = Pc::new();
    pc.database()
        .execute_batch("ALTER TABLE classes RENAME TO lost")
        .unwrap();
    let error = pc.try_call("classes", json!({})).unwrap_err();

    let text = pc.app.report("classes", &error).text;
    assert!(text.starts_with("The data could not be read."), "{text}");
    assert!(error.source().unwrap().is::<rusqlite::Error>());
}

#[test]
fn a_failed_move_says_that_the_game_stays_and_is_logged_without_names() {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({})));
    let no_more_answers =
        "CREATE UNIQUE INDEX one_only ON events ((1)) WHERE body LIKE '%card-drawn%'
                           OR body LIKE '%answered%'";
    pc.database().execute_batch(no_more_answers).unwrap();
    let error = pc.try_act(&game, game["moves"][0].clone()).unwrap_err();

    let text = pc.app.report("act", &error).text;
    assert!(
        text.starts_with("The answer or move was not saved"),
        "{text}"
    );
    assert_eq!(pc.game(&game)["step"], game["step"]);
    let log = std::fs::read_to_string(pc.path("diagnostics.log")).unwrap();
    let (_time, entry) = log.split_once(' ').unwrap();
    assert_eq!(entry, "act storage [Saving, Playing] sqlite:2067\n");
}

#[test]
fn what_is_gone_is_named() {
    let pc = Pc::new();
    let text = |name, fields| {
        pc.app
            .report(name, &pc.try_call(name, fields).unwrap_err())
            .text
    };
    assert!(text("game", json!({ "game": "none" })).starts_with("That game was"));
    assert!(text("card", json!({ "id": "none" })).starts_with("That card was"));
}

#[test]
fn a_refusal_is_not_logged() {
    let pc = Pc::new();
    let error = pc
        .try_call("add_class", json!({ "name": " " }))
        .unwrap_err();
    assert_eq!(pc.app.report("add_class", &error).text, "Type a name.");
    assert!(!pc.path("diagnostics.log").exists());
}
