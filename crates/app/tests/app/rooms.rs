//! A lesson owns its room: phones join once, and stay until it ends.

use crate::support::*;

/// A team at its first card, which is Anna's.
fn game_with_phones(pc: &Pc) -> Value {
    pc.play_to_card(&pc.start_game(&[&["Anna", "Nikos", "Zoe"]], json!({ "phones": true })))
}

fn move_to_test(pc: &Pc, game: &Value) -> Value {
    pc.call("move_to_test", json!({ "lesson": game["lesson"] }));
    pc.open_test()
}

fn finish(pc: &Pc, test: &Value) {
    pc.call("finish_round", json!({ "round": test["id"] }));
}

#[test]
fn a_phone_follows_the_lesson_from_the_board_to_a_round_and_back() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    let test = move_to_test(&pc, &game);
    assert_eq!(Phone::code_of(&test), Phone::code_of(&game));
    assert_eq!(nikos.answer(&pc)["round"]["done"], 1);

    finish(&pc, &test);
    pc.resume(&game);
    assert_eq!(nikos.view(&pc)["game"]["card"], game["card"]);
    nikos.answer(&pc);
    assert_eq!(pc.column("answers", "mode"), ["test", "class"]);
    assert_eq!(pc.column("answers", "learner"), ["Nikos", "Nikos"]);
}

#[test]
fn an_answer_meant_for_one_phase_never_lands_in_the_next() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");
    let board_card = nikos.view(&pc);

    let test = move_to_test(&pc, &game);
    let test_card = nikos.answer_as_shown(&pc, &board_card);
    finish(&pc, &test);
    pc.resume(&game);
    nikos.answer_as_shown(&pc, &test_card);

    assert_eq!(pc.table("answers").len(), 0);
}

#[test]
fn the_board_takes_no_move_while_its_lesson_is_in_a_round() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    move_to_test(&pc, &game);
    let refused = pc.try_act(&game, game["moves"][0].clone()).unwrap_err();
    assert_eq!(*refused.fault(), Fault::OutOfTurn);
}

#[test]
fn a_phone_waits_through_a_visit_to_home_and_then_goes_on() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    pc.go_home();
    assert_eq!(
        nikos.view(&pc),
        json!({ "type": "waiting", "name": "Nikos", "lull": "paused" })
    );
    assert!(pc.is_listening());

    pc.resume(&game);
    assert_eq!(nikos.view(&pc)["game"]["mayAnswer"], true);
}

#[test]
fn after_a_restart_a_phone_is_known_before_any_screen_opens_the_game() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    let pc = pc.restarted();
    assert!(pc.is_listening());
    assert_eq!(nikos.view(&pc)["lull"], "paused");
    assert_eq!(Phone::code_of(&pc.resume(&game)), Phone::code_of(&game));
    assert_eq!(nikos.answer(&pc)["game"]["mine"], 0);
}

#[test]
fn after_a_restart_a_lesson_is_still_in_its_round() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");
    move_to_test(&pc, &game);
    let before = nikos.answer(&pc);

    assert_eq!(nikos.view(&pc.restarted()), before);
}

#[test]
fn opening_another_paused_game_costs_the_first_one_no_phone() {
    let pc = Pc::new();
    let other = pc.start_game(&[&["Eleni"]], json!({ "phones": true }));
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    pc.resume(&other);
    assert_eq!(nikos.view(&pc)["lull"], "paused");
    pc.resume(&game);
    assert_eq!(nikos.view(&pc)["game"]["card"], game["card"]);
}

#[test]
fn a_second_screen_that_goes_home_pauses_nothing() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    pc.call_on_second_screen("resume", json!({ "game": game["id"] }));
    pc.call_on_second_screen("leave", json!({}));
    assert_eq!(nikos.view(&pc)["type"], "game");

    pc.call_on_second_screen("pause", json!({ "game": game["id"] }));
    assert_eq!(nikos.view(&pc)["lull"], "paused");
}

#[test]
fn a_rider_cannot_move_by_phone_while_the_game_is_paused() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], json!({ "phones": true }));
    let anna = Phone::join(&pc, &game, "Anna");
    let step = anna.view(&pc)["game"]["step"].clone();
    let choose_route = json!({ "type": "move", "token": anna.token, "step": step, "choice": 0 });

    pc.go_home();
    pc.phone_call(choose_route.clone()).unwrap();
    assert_eq!(pc.resume(&game)["step"], step);
    pc.phone_call(choose_route).unwrap();
    assert_eq!(pc.game(&game)["phase"]["name"], "roll");
}

#[test]
fn a_test_goes_on_while_the_screen_is_at_home() {
    let pc = Pc::new();
    let test = pc.start_test_with_phones(&pc.add_class("A1", &["Anna"]));
    let anna = Phone::join(&pc, &test, "Anna");
    pc.go_home();
    assert_eq!(anna.answer(&pc)["round"]["done"], 1);
}

#[test]
fn a_phone_that_is_mid_way_is_told_that_the_test_is_over() {
    let pc = Pc::new();
    let test = pc.start_test_with_phones(&pc.add_class("A1", &["Anna"]));
    let anna = Phone::join(&pc, &test, "Anna");
    let second_card = anna.answer(&pc);

    finish(&pc, &test);
    let told = anna.answer_as_shown(&pc, &second_card);
    assert_eq!(
        told,
        json!({ "type": "ended", "name": "Anna", "ending": "test", "result": null })
    );
    assert_eq!(pc.table("answers").len(), 1);
}

#[test]
fn the_room_stays_at_the_podium_and_closes_once_each_phone_is_told_of_the_end() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let [nikos, zoe] = ["Nikos", "Zoe"].map(|name| Phone::join(&pc, &game, name));
    pc.act(&game, json!({ "type": "stop" }));
    assert_eq!(nikos.view(&pc)["game"]["over"], true);

    pc.go_home();
    assert_eq!(nikos.view(&pc)["ending"], "game");
    std::thread::sleep(std::time::Duration::from_secs(6));
    assert!(pc.is_listening(), "Zoe has not been told");

    assert_eq!(zoe.view(&pc)["ending"], "game");
    eventually("the port closes", || !pc.is_listening());
    assert_eq!(*zoe.try_view(&pc).unwrap_err().fault(), Fault::UnknownPhone);
    assert!(!pc.restarted().is_listening());
}

#[test]
fn phones_that_are_switched_off_and_on_keep_their_names() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");

    pc.act(&game, json!({ "type": "switch-phones", "on": false }));
    assert_eq!(nikos.view(&pc)["lull"], "switched-off");
    pc.act(&game, json!({ "type": "switch-phones", "on": true }));
    assert_eq!(nikos.view(&pc)["game"]["mayAnswer"], true);
}

#[test]
fn a_plain_game_opens_no_port() {
    let pc = Pc::new();
    pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({})));
    assert!(!pc.is_listening());
}

#[test]
fn the_check_before_a_lesson_leaves_a_paused_games_phones_alone() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let nikos = Phone::join(&pc, &game, "Nikos");
    pc.go_home();

    pc.call("start_phone_check", json!({}));
    let code = Phone::code_of(&json!({ "room": pc.call("phone_check", json!({})) }));
    pc.phone_call(json!({ "type": "names", "code": code }))
        .unwrap();
    eventually("the screen sees the phone", || {
        pc.call("phone_check", json!({}))["wasReached"] == true
    });
    assert_eq!(nikos.view(&pc)["lull"], "paused");
}

#[test]
fn a_restore_that_takes_the_lesson_away_tells_its_phones() {
    let pc = Pc::new();
    pc.add_class("Earlier", &["Eleni"]);
    let earlier = pc.backup();
    let nikos = Phone::join(&pc, &game_with_phones(&pc), "Nikos");
    pc.restore(&earlier);
    assert_eq!(nikos.view(&pc)["ending"], "lesson");
}

#[test]
fn a_game_that_came_in_a_merge_gets_a_room_of_its_own_with_every_name_free() {
    let origin = Pc::new();
    let game = game_with_phones(&origin);
    Phone::join(&origin, &game, "Nikos");

    let pc = Pc::new().merged_with(&origin.backup());
    assert!(!pc.is_listening());
    let nikos = Phone::join(&pc, &pc.resume(&game), "Nikos");
    assert_eq!(nikos.view(&pc)["game"]["card"], game["card"]);
}

fn at_the_door(pc: &Pc, shown: &Value) -> Value {
    let names = json!({ "type": "names", "code": Phone::code_of(shown) });
    pc.phone_call(names).unwrap()["reply"].clone()
}

#[test]
fn a_phone_that_has_taken_no_name_yet_is_told_of_the_end_too() {
    let pc = Pc::new();
    let test = pc.start_test_with_phones(&pc.add_class("A1", &["Anna"]));
    finish(&pc, &test);
    assert_eq!(at_the_door(&pc, &test)["ending"], "test");
}

#[test]
fn a_paused_game_shows_its_names_to_nobody() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    pc.go_home();
    assert_eq!(
        at_the_door(&pc, &game),
        json!({ "type": "waiting", "name": "", "lull": "paused" })
    );
}

#[test]
fn a_classmate_who_joined_for_the_test_waits_until_they_get_a_seat() {
    let pc = Pc::new();
    pc.add_class("A1", &["Eleni"]);
    let game = game_with_phones(&pc);
    let test = move_to_test(&pc, &game);
    let eleni = Phone::join(&pc, &test, "Eleni");
    finish(&pc, &test);

    let listed = each(&pc.resume(&game)["room"]["members"], "/learner/name");
    assert_eq!(listed, ["Anna", "Eleni", "Nikos", "Zoe"]);
    assert_eq!(eleni.view(&pc)["lull"], "not-in-game");
    let who = json!({ "known": pc.learner("Eleni") });
    pc.call(
        "add_latecomer",
        json!({ "game": game["id"], "who": who, "seat": 0 }),
    );
    assert_eq!(eleni.view(&pc)["type"], "game");
}

#[test]
fn a_screen_that_opened_the_game_during_its_test_does_not_count_as_showing_it() {
    let pc = Pc::new();
    let game = game_with_phones(&pc);
    let test = move_to_test(&pc, &game);
    pc.call_on_second_screen("resume", json!({ "game": game["id"] }));
    finish(&pc, &test);
    assert_eq!(pc.game(&game)["isPaused"], true);
}
