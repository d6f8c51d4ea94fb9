//! Somebody rode under another's name, and has been given the answers.

use crate::support::*;

/// It is over, and the first seat's rider has won it. Zoe is in the class, but had no seat.
fn finished_game(pc: &Pc, seats: &[&[&str]]) -> Value {
    pc.add_class("A1", &["Zoe"]);
    let game = pc.start_game(seats, json!({}));
    for _ in seats {
        pc.play_card(&game, &[]);
    }
    pc.act(&game, json!({ "type": "call-time" }));
    pc.play(&game, 12);
    game
}

fn give_to_zoe(pc: &Pc, game: &Value) -> Value {
    pc.change_sitting("Anna", game, json!({ "reassign": pc.learner("Zoe") }))
}

fn lessons(pc: &Pc, name: &str) -> usize {
    let data = pc.personal_data(&pc.learner(name));
    data["attendance"].as_array().unwrap().len()
}

fn slip_rows(pc: &Pc, game: &Value) -> Vec<String> {
    let view = pc.call("keying", json!({ "paper": { "slips": game["id"] } }));
    each(&view["rows"], "/learner/name")
}

fn key_in_whole_slip(pc: &Pc, game: &Value, name: &str) {
    let paper = json!({ "slips": game["id"] });
    let cards = pc.call("keying", json!({ "paper": paper }))["cards"].as_u64();
    let marks = "1".repeat(cards.unwrap() as usize);
    assert!(!pc.key_in(paper, &pc.learner(name), &marks)["change"].is_null());
}

#[test]
fn whoever_really_rode_is_the_winner_and_was_the_one_present() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"]]);
    let given = give_to_zoe(&pc, &game);
    assert_eq!(pc.column("games", "winner"), ["Zoe"]);
    assert_eq!(
        pc.call("home", json!({}))["past"][0]["riders"],
        json!([["Zoe"]])
    );
    assert_eq!([lessons(&pc, "Anna"), lessons(&pc, "Zoe")], [0, 1]);
    pc.undo(&given);
    assert_eq!(pc.column("games", "winner"), ["Anna"]);
    assert_eq!([lessons(&pc, "Anna"), lessons(&pc, "Zoe")], [1, 0]);
}

#[test]
fn voiding_their_answers_leaves_them_present() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"]]);
    give_to_zoe(&pc, &game);
    pc.change_sitting("Zoe", &game, json!("void"));
    assert_eq!([lessons(&pc, "Anna"), lessons(&pc, "Zoe")], [0, 1]);
}

#[test]
fn erasing_them_gives_neither_the_win_nor_the_lesson_back_to_the_absent_learner() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"]]);
    let earlier = pc.backup();
    give_to_zoe(&pc, &game);
    pc.call(
        "erase",
        json!({ "learner": pc.learner("Zoe"), "backups": false }),
    );

    let merged = Pc::restored(&earlier).merged_with(&pc.backup());
    for pc in [pc, merged] {
        assert_eq!(pc.column("games", "winner"), ["Former learner"]);
        assert_eq!(lessons(&pc, "Anna"), 0);
    }
}

#[test]
fn keying_in_a_slip_after_a_swap_changes_neither_the_riders_nor_the_rows() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"], &["Ben"]]);
    pc.change_sitting("Anna", &game, json!({ "swap": pc.learner("Ben") }));
    key_in_whole_slip(&pc, &game, "Anna");
    let riders = &pc.call("home", json!({}))["past"][0]["riders"];
    assert_eq!(*riders, json!([["Ben"], ["Anna"]]));
    assert_eq!(slip_rows(&pc, &game), ["Anna", "Ben"]);
}

#[test]
fn a_slip_that_was_keyed_in_for_them_keeps_its_row_once_the_seat_is_given_back() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"], &["Ben"]]);
    let given = give_to_zoe(&pc, &game);
    key_in_whole_slip(&pc, &game, "Zoe");
    pc.undo(&given);
    assert_eq!(slip_rows(&pc, &game), ["Anna", "Ben", "Zoe"]);
}

#[test]
fn a_merge_says_whose_answers_pass_to_whom() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"]]);
    let other = Pc::restored(&pc.backup());
    give_to_zoe(&other, &game);
    let backup = other.backup();
    assert_tells(&pc.merge(&backup)["warnings"], "pass from Anna to Zoe");
    assert_eq!(pc.merge(&backup)["warnings"], json!([]));
}

#[test]
fn a_merge_counts_an_answer_that_came_earlier_in_an_export_as_neither_added_nor_lost() {
    let pc = Pc::new();
    let game = finished_game(&pc, &[&["Anna"], &["Ben"]]);
    let other = Pc::new();
    other.import(&results_job(), &pc.table_text("answers", false));
    other.play_card(&other.start_game(&[&["Petros"]], json!({})), &[]);
    let [annas] = pc.answers_of(["Anna"]);
    give_to_zoe(&pc, &game);

    let report = other.merge(&pc.backup());
    assert_eq!(report["added"]["answers"], 0);
    let passed =
        format!("Answers that pass from Anna to Zoe, after a correction on the other PC: {annas}.");
    assert_eq!(report["warnings"], json!([passed]));
}
