//! Phones that sleep, taps that come late, and a PC that must stay awake.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::support::*;

fn team_with_phones(pc: &Pc) -> Value {
    pc.play_to_card(&pc.start_game(&[&["Anna", "Nikos", "Zoe"]], json!({ "phones": true })))
}

fn waited_for(game: &Value) -> Vec<&Value> {
    let members = game["room"]["members"].as_array().unwrap().iter();
    let waited_for = members.filter(|member| member["isWaitedFor"] == true);
    waited_for.map(|one| &one["learner"]["name"]).collect()
}

fn wait_until_zoe_is_silent(pc: &Pc, game: &Value) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while pc.game(game)["room"]["members"][2]["phone"] != "offline" {
        assert!(Instant::now() < deadline, "the phone never fell silent");
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// To the next card that is not Zoe's, which its rider answers at the PC.
fn seal_next_card(pc: &Pc, game: &Value) -> Value {
    let mut game = pc.play_to_card(&pc.game(game));
    if game["turn"]["answerer"] == "Zoe" {
        game = pc.play_to_card(&pc.go_on(&game));
    }
    pc.go_on(&game)
}

#[test]
fn a_sleeping_phone_is_waited_for_until_it_has_let_two_cards_pass() {
    let pc = Pc::new();
    let game = team_with_phones(&pc);
    let zoe = Phone::join(&pc, &game, "Zoe");
    wait_until_zoe_is_silent(&pc, &game);

    for _ in 0..2 {
        let sealed = seal_next_card(&pc, &game);
        assert_eq!(sealed["phase"]["name"], "sealed");
        assert_eq!(waited_for(&sealed), ["Zoe"]);
        pc.go_on(&sealed);
    }
    assert_ne!(seal_next_card(&pc, &game)["phase"]["name"], "sealed");

    pc.play_to_card(&pc.game(&game));
    zoe.answer(&pc);
    pc.go_on(&pc.game(&game));
    wait_until_zoe_is_silent(&pc, &game);
    assert_eq!(seal_next_card(&pc, &game)["phase"]["name"], "sealed");
}

#[test]
fn a_tap_after_the_reveal_is_told_that_it_was_late_and_a_repeat_is_not() {
    let pc = Pc::new();
    let game = team_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");
    let zoe = Phone::join(&pc, &game, "Zoe");
    let card = nikos.view(&pc);
    assert_eq!(nikos.tap(&pc, &card)["late"], false);
    pc.play_to_card(&pc.go_on(&pc.go_on(&pc.game(&game))));

    assert_eq!(zoe.tap(&pc, &card)["late"], true);
    let pc = pc.restarted();
    assert_eq!(nikos.tap(&pc, &card)["late"], false);
    assert_eq!(pc.column("answers", "learner"), ["Nikos", "Anna"]);
}

#[test]
fn a_tap_after_a_test_has_finished_is_late() {
    let pc = Pc::new();
    let game = team_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");
    pc.call("move_to_test", json!({ "lesson": game["lesson"] }));
    let first = nikos.view(&pc);
    assert_eq!(nikos.tap(&pc, &first)["late"], false);
    let second = nikos.view(&pc);
    pc.call("finish_round", json!({ "round": pc.open_test()["id"] }));

    assert_eq!(nikos.tap(&pc, &first)["late"], false);
    assert_eq!(nikos.tap(&pc, &second)["late"], true);
}

#[test]
fn the_pc_is_kept_awake_while_a_game_is_on_screen() {
    let pc = Pc::new();
    let (sender, wishes) = mpsc::channel();
    let switch = Box::new(move |is_wanted| {
        let _ = sender.send(is_wanted);
    });
    pc.app.keep_awake_by(switch).unwrap();
    let next_wish = || wishes.recv_timeout(Duration::from_secs(60)).unwrap();

    let game = team_with_phones(&pc);
    assert!(next_wish());
    pc.go_home();
    assert!(!next_wish());
    pc.resume(&game);
    assert!(next_wish());
}
