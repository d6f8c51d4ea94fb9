//! Answers that were given on paper.

use crate::support::*;

/// A conferring team of Anna and Nikos, with Zoe away, after Anna's answer to the first card.
fn after_one_card(pc: &Pc) -> Value {
    let game = pc.start_game(&[&["Anna", "Nikos", "Zoe"]], json!({ "confer": true }));
    pc.play_to_card(&game);
    pc.act(
        &game,
        json!({ "type": "leave", "learner": member(&game, "Zoe") }),
    );
    pc.act(&game, json!({ "type": "answer", "choice": 0 }))
}

#[test]
fn the_slip_of_a_conferring_team_mate_is_a_team_answer() {
    let pc = Pc::new();
    let game = after_one_card(&pc);
    pc.key_in(json!({ "slips": game["id"] }), &member(&game, "Nikos"), "2");
    assert_eq!(pc.column("answers", "mode"), ["team", "team"]);
}

#[test]
fn somebody_who_is_ticked_off_before_answering_is_not_marked_present() {
    let pc = Pc::new();
    after_one_card(&pc);
    let present = "SELECT name FROM attendance JOIN learners l ON l.id = learner ORDER BY name";
    assert_eq!(pc.sql::<String>(present), ["Anna", "Nikos"]);
}

#[test]
fn an_answer_at_the_pc_after_the_reveal_is_too_late() {
    let pc = Pc::new();
    let game = after_one_card(&pc);
    let nikos = member(&game, "Nikos");
    let late = json!({ "game": game["id"], "learner": nikos, "card": 1, "choice": 0 });
    assert_eq!(pc.refusal("answer_at_pc", late), Fault::TooLate);
}

#[test]
fn a_sheet_keyed_in_later_is_dated_by_its_test() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna"]));
    pc.database()
        .execute_batch("UPDATE rounds SET started_at = 1000")
        .unwrap();
    pc.key_in(
        json!({ "sheets": test["id"] }),
        &pc.learner("Anna"),
        &"1".repeat(30),
    );
    assert_eq!(pc.sql::<i64>("SELECT at FROM answers"), [1000; 30]);
}

#[test]
fn a_slip_with_the_accepted_option_is_accepted_like_the_riders_answer() {
    let pc = Pc::new();
    let mut game = after_one_card(&pc);
    while game["result"]["correct"] == true {
        pc.act(&game, json!({ "type": "undo" }));
        game = pc.act(&game, json!({ "type": "answer", "choice": 0 }));
    }
    pc.act(&game, json!({ "type": "accept-disputed" }));
    let marks = "1".repeat(game["cardNumber"].as_u64().unwrap() as usize);
    pc.key_in(
        json!({ "slips": game["id"] }),
        &member(&game, "Nikos"),
        &marks,
    );

    assert_eq!(pc.column("answers", "correct"), ["1", "1"]);
    let accepted = "SELECT count(*) FROM edits WHERE field = 'answer.accepted'";
    assert_eq!(pc.sql::<i64>(accepted), [2]);
    pc.call("check", json!({}));
}

/// Nikos answers the first of two cards by phone. Returns the game's slips, and Nikos.
fn nikos_answered_one_of_two_by_phone(pc: &Pc) -> (Value, Value) {
    let seats: [&[&str]; 1] = [&["Anna", "Zoe", "Nikos"]];
    let game = pc.play_to_card(&pc.start_game(&seats, json!({ "phones": true })));
    Phone::join(pc, &game, "Nikos").answer(pc);
    pc.act(&game, json!({ "type": "switch-phones", "on": false }));
    pc.play_card(&game, &[]);
    pc.play_card(&game, &[]);
    (json!({ "slips": game["id"] }), member(&game, "Nikos"))
}

#[test]
fn emptying_a_row_takes_away_only_what_was_keyed_in() {
    let pc = Pc::new();
    let (slips, nikos) = nikos_answered_one_of_two_by_phone(&pc);
    pc.key_in(slips.clone(), &nikos, "-2");
    assert_eq!(pc.answers_of(["Nikos"]), [2]);

    let emptied = pc.key_in(slips, &nikos, "");
    assert_eq!(emptied["replaced"], 1);
    assert_eq!(pc.answers_of(["Nikos"]), [1]);
    pc.undo(&emptied);
    assert_eq!(pc.answers_of(["Nikos"]), [2]);
}

#[test]
fn a_digit_that_is_not_taken_is_named() {
    let pc = Pc::new();
    let (slips, nikos) = nikos_answered_one_of_two_by_phone(&pc);
    let keyed = pc.key_in(slips, &nikos, "32");
    assert_eq!(keyed["leftOut"], json!([1]));
    assert_eq!(keyed["marks"], "12");
}
