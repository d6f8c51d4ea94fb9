//! What the instructor changes reaches a game that is open, and outlasts an update.

use crate::support::*;

#[test]
fn an_update_of_the_built_in_cards_keeps_a_correction() {
    let pc = Pc::new();
    pc.edit_card("cpr-aed-01", "/en/question", "Corrected?");
    let as_an_older_release = "UPDATE settings SET value = '\"older\"' WHERE name = 'shipped';
                               UPDATE cards SET original = 1";
    pc.database().execute_batch(as_an_older_release).unwrap();

    let updated = pc.restarted();
    assert_eq!(updated.card("cpr-aed-01")["en"]["question"], "Corrected?");
    assert_eq!(updated.card("cpr-aed-02")["id"], "cpr-aed-02");
}

#[test]
fn an_open_game_draws_a_card_as_it_was_corrected_meanwhile() {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({})));
    let card = &game["card"];
    let search =
        json!({ "text": "", "shelf": "in-use", "topic": card["topic"], "level": card["level"] });
    for id in each(
        &pc.call("list_cards", json!({ "search": search }))["cards"],
        "/id",
    ) {
        pc.edit_card(&id, "/en/question", "Corrected?");
    }
    assert_eq!(pc.game(&game)["card"], game["card"]);
    let next = pc.act(&game, json!({ "type": "swap" }));
    assert_eq!(next["card"]["face"]["en"]["question"], "Corrected?");
}

#[test]
fn a_rider_who_had_answered_along_under_a_joined_entry_has_one_answer() {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&["Anna", "Ann"]], json!({})));
    let second_entry = member(&game, "Ann");
    let along = json!({ "game": game["id"], "learner": second_entry, "card": 1, "choice": 0 });
    pc.call("answer_at_pc", along);
    pc.change_learner(&member(&game, "Anna"), json!({ "absorb": second_entry }));

    pc.act(&game, json!({ "type": "answer", "choice": 1 }));
    assert_eq!(pc.column("answers", "mode"), ["turn"]);
}

/// Of the card with this question: its id, and the option that has this text.
fn test_card(pc: &Pc, question: &Value, option: &Value) -> (String, usize) {
    let mut cards = pc
        .cards_in("@test")
        .into_iter()
        .map(|id| (pc.card(&id), id));
    let (card, id) = cards
        .find(|(card, _)| card["en"]["question"] == *question)
        .unwrap();
    let mut options = card["en"]["options"].as_array().unwrap().iter();
    (id, options.position(|text| text == option).unwrap())
}

#[test]
fn an_open_test_marks_with_the_key_as_it_was_corrected_meanwhile() {
    for is_right_now in [true, false] {
        let pc = Pc::new();
        let test = pc.start_test(&pc.add_class("A1", &["Anna"]));
        let anna = pc.learner("Anna");
        let round = pc.call(
            "enter_round",
            json!({ "round": test["id"], "learner": anna }),
        );
        let face = &round["card"]["face"]["en"];
        let (id, picked) = test_card(&pc, &face["question"], &face["options"][0]);
        let key = if is_right_now {
            picked
        } else {
            (picked + 1) % 4
        };
        pc.edit_card(&id, "/key", key);

        pc.answer_round(&round, &anna);
        let expected = if is_right_now { "1" } else { "0" };
        assert_eq!(pc.column("answers", "correct"), [expected]);
        pc.call("check", json!({}));
    }
}

#[test]
fn a_sheet_is_marked_with_the_corrected_key_and_read_as_it_was_printed() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ben"]));
    let key_in = |name| {
        let marks = format!("1{}", "-".repeat(29));
        pc.key_in(json!({ "sheets": test["id"] }), &pc.learner(name), &marks)
    };
    key_in("Anna");
    let annas = pc.table("answers").remove(0);
    let (id, picked) = test_card(&pc, &json!(annas["question"]), &json!(annas["chosen"]));
    let was_right = annas["correct"] == "1";
    pc.edit_card(&id, "/key", (picked + usize::from(was_right)) % 4);

    key_in("Ben");
    let answers = pc.table("answers");
    let bens = answers.iter().find(|row| row["learner"] == "Ben").unwrap();
    assert_eq!(bens["chosen"], annas["chosen"]);
    assert_ne!(bens["correct"], annas["correct"]);
}
