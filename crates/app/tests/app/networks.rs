//! The PC moves to another network in the middle of a lesson.

use std::time::{Duration, Instant};

use crate::support::*;

const SCHOOL: &str = "127.0.0.1";
const HOTSPOT: &str = "127.0.0.2";
const THIRD: &str = "127.0.0.3";

/// At Anna's card, which Nikos has answered on his phone. Zoe has no phone.
fn lesson(pc: &Pc) -> Value {
    let game = pc.start_game(&[&["Anna", "Nikos", "Zoe"]], json!({ "phones": true }));
    let game = pc.play_to_card(&game);
    Phone::join(pc, &game, "Anna");
    Phone::join(pc, &game, "Nikos").answer(pc);
    game
}

fn host_of(game: &Value) -> String {
    let address = game["room"]["reach"]["address"].as_str().unwrap();
    address.split(['/', ':']).nth(3).unwrap().to_owned()
}

fn look_again(pc: &Pc, game: &Value) -> Value {
    pc.call("choose_phone_host", json!({ "host": null }));
    pc.game(game)
}

fn free_names(pc: &Pc, game: &Value) -> Vec<Value> {
    let door = pc.phone_call(json!({ "type": "names", "code": Phone::code_of(game) }));
    let mut names = door.unwrap()["reply"]["names"].as_array().unwrap().clone();
    names.retain(|name| name["isTaken"] == false);
    let name = |offered: &Value| offered["learner"]["name"].clone();
    names.iter().map(name).collect()
}

#[test]
fn a_new_address_is_noticed_unasked_and_everybody_takes_their_name_again() {
    let pc = Pc::new();
    let mut game = lesson(&pc);
    assert_eq!(free_names(&pc, &game), ["Zoe"]);

    pc.move_to(&[HOTSPOT]);
    let deadline = Instant::now() + Duration::from_secs(60);
    while host_of(&game) != HOTSPOT {
        assert!(Instant::now() < deadline, "the change was never noticed");
        std::thread::sleep(Duration::from_millis(100));
        game = pc.game(&game);
    }
    assert_eq!(game["room"]["leftBehind"], 2);
    assert_eq!(game["room"]["joined"], 0);
    assert_eq!(free_names(&pc, &game), ["Anna", "Nikos", "Zoe"]);

    let nikos = Phone::join(&pc, &game, "Nikos");
    assert_eq!(nikos.view(&pc)["game"]["mine"], 0);
    assert_eq!(free_names(&pc, &game), ["Anna", "Zoe"]);
    assert_eq!(pc.game(&game)["room"]["wrongNames"], json!([]));
    assert_eq!(pc.column("answers", "learner"), ["Nikos"]);
}

#[test]
fn a_closed_door_lets_back_only_those_who_were_in() {
    let pc = Pc::new();
    let game = lesson(&pc);
    pc.call(
        "set_door",
        json!({ "lesson": game["lesson"], "open": false }),
    );
    pc.move_to(&[HOTSPOT]);
    let game = look_again(&pc, &game);
    assert_eq!(free_names(&pc, &game), ["Anna", "Nikos"]);

    let as_zoe = json!({
        "type": "join", "code": Phone::code_of(&game), "learner": pc.learner("Zoe"),
        "token": "a".repeat(32),
    });
    let refused = pc.phone_call(as_zoe).unwrap_err();
    assert_eq!(*refused.fault(), Fault::DoorClosed);
    assert_eq!(Phone::join(&pc, &game, "Anna").view(&pc)["name"], "Anna");
}

#[test]
fn an_address_that_changed_while_the_app_was_closed_frees_the_names_too() {
    let pc = Pc::new();
    let game = lesson(&pc);
    let pc = pc.restarted();
    assert_eq!(free_names(&pc, &pc.resume(&game)), ["Zoe"]);

    pc.go_home();
    pc.move_to(&[HOTSPOT]);
    let pc = pc.restarted();
    assert_eq!(free_names(&pc, &pc.resume(&game)), ["Anna", "Nikos", "Zoe"]);
}

#[test]
fn a_network_that_drops_and_comes_back_costs_no_phone() {
    let pc = Pc::new();
    let game = lesson(&pc);
    for hosts in [&[][..], &[HOTSPOT], &[SCHOOL]] {
        pc.move_to(hosts);
        look_again(&pc, &game);
    }
    assert_eq!(pc.game(&game)["room"]["joined"], 2);
}

#[test]
fn a_wrong_tap_after_the_move_takes_none_of_the_owners_earlier_answers() {
    let pc = Pc::new();
    let game = lesson(&pc);
    pc.move_to(&[HOTSPOT]);
    let game = look_again(&pc, &game);
    let zoe = Phone::join(&pc, &game, "Nikos");
    let not_me = json!({ "type": "not-me", "token": zoe.token });
    assert_eq!(
        *pc.phone_call(not_me).unwrap_err().fault(),
        Fault::UnknownPhone
    );
    zoe.take_name(&pc, &game, "Zoe");
    assert_eq!(pc.column("answers", "learner"), ["Nikos"]);
}

#[test]
fn an_address_that_phones_use_stays_when_a_likelier_one_appears() {
    let pc = Pc::new();
    let game = lesson(&pc);
    pc.move_to(&[HOTSPOT, SCHOOL]);
    assert_eq!(host_of(&look_again(&pc, &game)), SCHOOL);
}

#[test]
fn the_instructors_choice_holds_until_the_pc_joins_a_new_network() {
    let pc = Pc::new();
    pc.move_to(&[SCHOOL, THIRD]);
    let game = pc.start_game(&[&["Anna"]], json!({ "phones": true }));
    pc.call("choose_phone_host", json!({ "host": THIRD }));
    assert_eq!(host_of(&look_again(&pc, &game)), THIRD);

    pc.move_to(&[HOTSPOT, THIRD]);
    assert_eq!(host_of(&look_again(&pc, &game)), HOTSPOT);
}
