//! The presenter's window as the back end knows it. `pin.rs` shows that it needs the PIN.

use crate::support::*;

fn present(pc: &Pc, game: &Value) {
    let screen = json!({ "name": "play", "game": game["id"] });
    let projection = json!({ "screen": screen, "page": 0, "muted": false });
    pc.call("present", json!({ "projection": projection }));
}

fn notes(pc: &Pc, game: &Value) -> Value {
    pc.call("presenter_notes", json!({ "lesson": game["lesson"] }))
}

#[test]
fn the_presenter_has_the_key_and_who_is_awaited_while_the_class_has_neither() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna", "Ben", "Zoe"]], json!({ "phones": true }));
    let [_anna, ben] = ["Anna", "Ben"].map(|name| Phone::join(&pc, &game, name));
    assert_eq!(notes(&pc, &game), Value::Null);
    let game = pc.play_to_card(&game);
    ben.answer(&pc);

    let notes = notes(&pc, &game);
    assert_eq!(
        notes["card"]["solution"]["right"],
        option_for(&game["card"], true)
    );
    assert_eq!(notes["waiting"], json!(["Anna"]));
    assert!(!pc.game(&game).to_string().contains("explanation"));
}

#[test]
fn at_a_stop_on_phones_it_lists_those_who_have_cards_left() {
    let pc = Pc::new();
    let game = pc.start_lesson(&SIX, true);
    let phones: Vec<Phone> = SIX[..2]
        .iter()
        .map(|name| Phone::join(&pc, &game, name))
        .collect();
    let game = pc.play_to_stage(&game, "on-phones");
    while !phones[0].stop_round(&pc)["card"].is_null() {
        phones[0].answer_stop(&pc, true);
        phones[1].view(&pc);
    }
    assert_eq!(notes(&pc, &game)["waiting"], json!([SIX[1]]));
}

#[test]
fn it_stays_unlocked_while_it_plays_and_locks_for_a_learner_and_on_closing() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], json!({}));
    pc.call("set_pin", json!({ "pin": "2468" }));
    pc.call("unlock", json!({ "pin": "2468" }));
    present(&pc, &game);
    pc.play_to_card(&game);
    assert_tells(&notes(&pc, &game), "explanation");
    let fields = json!({ "lesson": game["lesson"] });
    let of_the_class = pc.try_call_as(&"second screen".into(), "presenter_notes", fields.clone());
    assert_eq!(*of_the_class.unwrap_err().fault(), Fault::Locked);

    pc.call(
        "start_practice",
        json!({ "learner": member(&game, "Anna") }),
    );
    assert_eq!(pc.refusal("presenter_notes", fields.clone()), Fault::Locked);

    pc.call("unlock", json!({ "pin": "2468" }));
    pc.call_on_second_screen("stop_presenting", json!({}));
    assert_eq!(
        pc.call("projector", json!({}))["projection"]["screen"]["game"],
        game["id"]
    );
    pc.call("stop_presenting", json!({}));
    assert_eq!(pc.call("projector", json!({}))["projection"], Value::Null);
    assert_eq!(pc.refusal("presenter_notes", fields), Fault::Locked);
}

#[test]
fn no_page_with_results_can_be_put_on_the_classs_screen() {
    let projection = json!({ "screen": { "name": "dashboard" }, "page": 0, "muted": false });
    let refusal = Pc::new().refusal("present", json!({ "projection": projection }));
    assert_eq!(refusal.id(), "bad-request");
}
