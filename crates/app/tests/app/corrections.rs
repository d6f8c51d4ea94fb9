//! What the instructor changes reaches a game that is open, and outlasts an update.

use crate::support::*;

fn card(pc: &Pc, id: &str) -> Value {
    pc.call("card", json!({ "id": id }))["card"].clone()
}

fn save(pc: &Pc, card: Value) {
    pc.call(
        "save_card",
        json!({ "card": card, "deck": "", "picture": "keep" }),
    );
}

#[test]
fn an_update_of_the_built_in_cards_keeps_a_correction() {
    let pc = Pc::new();
    let mut corrected = card(&pc, "cpr-aed-01");
    corrected["en"]["question"] = json!("Corrected?");
    save(&pc, corrected);
    let as_an_older_release = "UPDATE settings SET value = '\"older\"' WHERE name = 'shipped';
                               UPDATE cards SET original = 1";
    pc.database().execute_batch(as_an_older_release).unwrap();

    let updated = pc.restarted();
    assert_eq!(card(&updated, "cpr-aed-01")["en"]["question"], "Corrected?");
    assert_eq!(card(&updated, "cpr-aed-02")["id"], "cpr-aed-02");
}

#[test]
fn an_open_game_draws_a_card_as_it_was_corrected_meanwhile() {
    let pc = Pc::new();
    let game = pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({})));
    let pile = &game["turn"]["pile"];
    let search = json!({ "text": "", "shelf": "in-use", "topic": pile[0], "level": pile[1] });
    for id in each(
        &pc.call("list_cards", json!({ "search": search }))["cards"],
        "/id",
    ) {
        let mut corrected = card(&pc, &id);
        corrected["en"]["question"] = json!("Corrected?");
        save(&pc, corrected);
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
