//! One pit stop, on phones or on paper.

use std::collections::HashSet;

use crate::support::*;

/// The first stop has begun. The phones come team by team.
fn at_first_stop(pc: &Pc) -> (Value, Vec<Phone>) {
    let game = pc.start_lesson(&SIX, true);
    let join = |name: String| Phone::join(pc, &game, &name);
    let phones = names_by_team(&game).into_iter().map(join).collect();
    (pc.play_to_stage(&game, "on-phones"), phones)
}

fn names_by_team(game: &Value) -> Vec<String> {
    let teams = game["riders"].as_array().unwrap().iter();
    let names = teams.flat_map(|team| each(&team["members"], "/name"));
    names.collect()
}

fn teams(game: &Value) -> &Value {
    &game["timed"]["stop"]["teams"]
}

/// The app is closed, and starts again that much later.
fn after_break(pc: Pc, minutes: u32) -> Pc {
    let backdate = format!("UPDATE events SET at = at - {minutes} * 60000");
    pc.database().execute_batch(&backdate).unwrap();
    pc.restarted()
}

/// As it is stored, since the screen may hide it.
fn percent_of_first_team(pc: &Pc) -> u8 {
    pc.sql("SELECT body ->> '$.rides[0].percent' FROM events WHERE body ->> 'type' = 'stop-scored'")
        [0]
}

fn close(pc: &Pc, game: &Value) -> Value {
    pc.act(game, json!({ "type": "close-stop" }))
}

#[test]
fn all_get_as_many_cards_and_team_mates_never_the_same_at_once() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    let cards = game["timed"]["stop"]["cards"].as_u64().unwrap();
    for _ in 0..cards {
        assert_eq!(stage_of(&pc.game(&game)), "on-phones");
        for team in phones.chunks(3) {
            let question =
                |phone: &Phone| phone.stop_round(&pc)["card"]["face"]["en"]["question"].to_string();
            assert_eq!(team.iter().map(question).collect::<HashSet<_>>().len(), 3);
        }
        for phone in &phones {
            phone.answer_stop(&pc, true);
        }
    }
    eventually("the stop closes", || stage_of(&pc.game(&game)) == "ride");
    assert_eq!(teams(&pc.game(&game))[1]["answered"], 3 * cards);
}

#[test]
fn an_answer_in_under_two_seconds_by_either_clock_earns_nothing_and_is_no_evidence() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    let evidence = || -> usize {
        let counts = pc.column("learners", "answers").into_iter();
        counts.map(|count| count.parse::<usize>().unwrap()).sum()
    };
    let before = evidence();
    take_time_to_read();
    let told = phones[0].answer_stop_as_shown(&pc, &phones[0].stop_round(&pc), true, 1900);
    assert_eq!(told["feedback"]["isRushed"], true);

    assert_eq!(
        phones[3].answer_stop(&pc, true)["feedback"]["isRushed"],
        false
    );
    // This phone claims nine seconds. A slow disk may really take two, so it has several tries.
    let mut tries = (0..5).map(|_| phones[3].answer_stop(&pc, true));
    assert!(tries.any(|round| round["feedback"]["isRushed"] == true));
    assert_eq!(pc.in_mode("rushed").len(), 2);
    assert_eq!(evidence(), before + pc.in_mode("stop").len());
    phones[1].answer_stop(&pc, true);
    close(&pc, &game);
    // Every answer was right, so only the rushed one can have cost anything.
    assert!(percent_of_first_team(&pc) < 100);
}

#[test]
fn a_miss_shows_at_once_and_is_explained_in_the_wait() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    phones[1].answer_stop(&pc, true);
    let missed = phones[0].answer_stop(&pc, false);
    assert_eq!(missed["feedback"]["correct"], false);
    let mut round = missed.clone();
    while !round["card"].is_null() {
        round = phones[0].answer_stop(&pc, true);
    }
    let explained = round["result"]["remember"].as_array().unwrap();
    assert_eq!(explained.len(), 1);
    assert_eq!(
        explained[0]["solution"]["explanation"],
        missed["feedback"]["solution"]["explanation"]
    );
    assert_eq!(stage_of(&pc.game(&game)), "on-phones");
}

#[test]
fn a_repeat_and_an_answer_after_the_close_are_not_stored() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    let first = phones[0].stop_round(&pc);
    take_time_to_read();
    phones[0].answer_stop_as_shown(&pc, &first, true, 9000);
    let second = phones[0].answer_stop_as_shown(&pc, &first, false, 9000);
    close(&pc, &game);
    phones[0].answer_stop_as_shown(&pc, &second, true, 9000);
    assert_eq!(pc.in_mode("stop").len() + pc.in_mode("rushed").len(), 1);
}

#[test]
fn the_screen_gives_no_share_for_a_team_in_which_under_three_answered() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    take_time_to_read();
    for phone in &phones[..4] {
        phone.answer_stop(&pc, true);
    }
    let ridden = close(&pc, &game);
    let [full, short] = [0, 1].map(|seat| &teams(&ridden)[seat]["ride"]);
    assert_eq!(full["percent"], 100);
    assert_eq!(short["percent"], Value::Null);
    assert_ne!(short["trail"], json!([]));
}

#[test]
fn after_a_restart_each_phone_has_its_card_and_the_stop_its_time() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    phones[0].answer_stop(&pc, false);
    let rounds = |pc: &Pc| -> Vec<Value> { phones.iter().map(|one| one.stop_round(pc)).collect() };
    let before = rounds(&pc);
    let pc = pc.restarted();
    let resumed = pc.resume(&game);
    assert_eq!(rounds(&pc), before);
    let left = |game: &Value| game["stopTimeLeft"]["millis"].as_u64().unwrap();
    assert!(left(&resumed) > 60_000);
    assert_eq!(pc.call("open_tests", json!({})), json!([]));
}

#[test]
fn a_stop_closes_by_itself_when_its_time_is_up() {
    let pc = Pc::new();
    let (game, _) = at_first_stop(&pc);
    pc.database()
        .execute_batch("UPDATE events SET played_ms = played_ms + 20 * 60000")
        .unwrap();
    let pc = pc.restarted();
    pc.resume(&game);
    eventually("the stop closes", || stage_of(&pc.game(&game)) == "ride");
}

#[test]
fn a_break_brings_the_bell_nearer_but_takes_nothing_from_the_stop_under_way() {
    let pc = Pc::new();
    let (game, _) = at_first_stop(&pc);
    let minutes = |countdown: &Value| countdown["millis"].as_u64().unwrap() / 60_000;
    let pc = after_break(pc, 25);
    let resumed = pc.resume(&game);
    assert!(minutes(&resumed["timeLeft"]) < 20);
    assert!(minutes(&resumed["stopTimeLeft"]) >= 5);

    close(&pc, &game);
    let pc = pc.restarted();
    assert!(minutes(&pc.resume(&game)["timeLeft"]) < 20);
    let cards = |game: &Value| game["timed"]["stop"]["cards"].as_u64().unwrap();
    assert!(cards(&pc.play_to_stage(&game, "called")) < cards(&game));
    let longest_timed = "SELECT max(body ->> 'ms') FROM events";
    assert!(pc.sql::<i64>(longest_timed)[0] < 10 * 60_000);
}

#[test]
fn a_lesson_that_is_resumed_on_another_day_has_the_time_that_it_had_left() {
    let pc = Pc::new();
    let (game, _) = at_first_stop(&pc);
    let resumed = after_break(pc, 24 * 60).resume(&game);
    assert!(resumed["timeLeft"]["millis"].as_u64().unwrap() > 40 * 60_000);
}

#[test]
fn answers_under_a_wrong_name_move_with_the_phone_and_both_can_go_on() {
    let pc = Pc::new();
    let game = pc.start_lesson(&SIX, true);
    let phone = Phone::join(&pc, &game, "Ben");
    pc.play_to_stage(&game, "on-phones");
    take_time_to_read();
    phone.answer_stop(&pc, true);
    let _ = pc.phone_call(json!({ "type": "not-me", "token": phone.token }));
    phone.take_name(&pc, &game, "Anna");
    assert_eq!(pc.in_mode("stop"), ["Anna"]);

    let ben = Phone::join(&pc, &game, "Ben");
    assert_eq!(phone.answer_stop(&pc, true)["done"], 2);
    assert_eq!(ben.answer_stop(&pc, true)["done"], 1);
    pc.call("check", json!({}));
}

#[test]
fn a_latecomer_gets_cards_at_the_stop_under_way() {
    let pc = Pc::new();
    let (game, _) = at_first_stop(&pc);
    let late = json!({ "game": game["id"], "who": { "new": "Late" } });
    pc.call("add_latecomer", late);
    let phone = Phone::join(&pc, &game, "Late");
    assert_eq!(phone.answer_stop(&pc, true)["done"], 1);
}

#[test]
fn each_phone_ends_with_its_own_result_and_no_name_can_be_taken_then() {
    let pc = Pc::new();
    let game = pc.start_lesson(&SIX, true);
    let phones = ["Anna", "Ben"].map(|name| Phone::join(&pc, &game, name));
    pc.play_to_stage(&game, "on-phones");
    take_time_to_read();
    phones[0].answer_stop(&pc, false);
    phones[1].answer_stop(&pc, true);
    close(&pc, &game);
    let podium = &pc.act(&game, json!({ "type": "stop" }))["podium"];
    assert_eq!(podium.get("mostRight"), Some(&Value::Null));

    let answers = pc.table("answers");
    for (name, phone) in ["Anna", "Ben"].iter().zip(&phones) {
        let own = answers.iter().filter(|row| row["learner"] == *name);
        let missed = own.filter(|row| row["correct"] == "0");
        let questions: Vec<String> = missed.map(|row| row["question"].clone()).collect();
        let view = phone.view(&pc);
        let result = &view.pointer("/game/result").unwrap_or(&view["result"]);
        assert_eq!(each(&result["misses"], "/card/face/en/question"), questions);
    }
    let code = Phone::code_of(&game);
    let token = "0".repeat(32);
    let join =
        json!({ "type": "join", "code": code, "learner": pc.learner("Zoe"), "token": token });
    assert!(pc.phone_call(join).is_err());
}

#[test]
fn a_stop_on_paper_reveals_nothing_until_its_end() {
    let pc = Pc::new();
    let mut game = pc.play_to_stage(&pc.start_lesson(&SIX, false), "on-paper");
    let mut right_options = Vec::new();
    while stage_of(&game) == "on-paper" {
        assert!(!game.to_string().contains("explanation"));
        right_options.push(json!([game["cardNumber"], option_for(&game["card"], true)]));
        game = pc.go_on(&game);
    }
    let key = game["timed"]["stop"]["key"].as_array().unwrap().iter();
    let told = key.map(|entry| json!([entry[0], entry[1]["solution"]["right"]]));
    assert_eq!(told.collect::<Vec<_>>(), right_options);
}

#[test]
fn a_team_on_paper_rides_by_one_number_which_must_be_possible() {
    let pc = Pc::new();
    let game = pc.play_to_stage(&pc.start_lesson(&SIX, false), "marking");
    let all = teams(&game)[0]["possible"].as_i64().unwrap();
    let score = |right: Value| pc.try_act(&game, json!({ "type": "score-stop", "right": right }));
    let too_many = score(json!([all + 1, 0])).unwrap_err();
    assert!(matches!(too_many.fault(), Fault::OutOfRange { most, .. } if *most as i64 == all));
    assert!(score(json!([all])).is_err());

    let ridden = score(json!([all, all / 3])).unwrap();
    let percents = [0, 1].map(|seat| teams(&ridden)[seat]["ride"]["percent"].clone());
    assert_eq!(percents, [100, 33]);
}

#[test]
fn a_slip_holds_the_cards_of_the_board_and_of_the_stop_and_is_awaited_until_keyed() {
    let pc = Pc::new();
    let game = pc.play_to_stage(&pc.start_lesson(&SIX, false), "marking");
    pc.act(&game, json!({ "type": "stop" }));
    let waiting = || pc.call("lesson_end", json!({ "game": game["id"] }))["slipsWaiting"].clone();
    assert_eq!(waiting(), 6);

    let slips = json!({ "slips": game["id"] });
    let cards = pc.call("keying", json!({ "paper": slips }))["cards"].clone();
    let cards = cards.as_u64().unwrap() as usize;
    pc.key_in(slips, &pc.learner("Anna"), &"1".repeat(cards));
    assert_eq!(pc.answers_of(["Anna"]), [cards]);
    assert_eq!(pc.in_mode("stop").len(), game["timed"]["stop"]["cards"]);
    assert_eq!(waiting(), 5);
    pc.call("check", json!({}));
}

#[test]
fn a_mistyped_total_can_be_typed_again() {
    let pc = Pc::new();
    let game = pc.play_to_stage(&pc.start_lesson(&SIX, false), "marking");
    let all = &teams(&game)[0]["possible"];
    let mistyped = pc.act(&game, json!({ "type": "score-stop", "right": [all, all] }));
    let again = pc.act(&game, mistyped["undo"]["action"].clone());
    assert_eq!(stage_of(&again), "marking");
    assert_eq!(again["riders"], game["riders"]);
    assert_eq!(again["timed"], game["timed"]);
    pc.call("check", json!({}));
}

#[test]
fn one_who_is_left_alone_in_a_team_calls_out_no_total_and_rides_by_the_average() {
    let pc = Pc::new();
    let game = pc.play_to_stage(&pc.start_lesson(&SIX, false), "marking");
    for name in &names_by_team(&game)[..2] {
        pc.act(
            &game,
            json!({ "type": "leave", "learner": pc.learner(name) }),
        );
    }
    assert_eq!(teams(&pc.game(&game))[0]["possible"], 0);
    let all = &teams(&game)[1]["possible"];
    pc.act(&game, json!({ "type": "score-stop", "right": [0, all] }));
    assert_eq!(percent_of_first_team(&pc), 100);
}

#[test]
fn the_only_phone_of_a_team_does_not_show_in_its_ride() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    take_time_to_read();
    for (place, is_right) in [(0, false), (3, true), (4, true)] {
        phones[place].answer_stop(&pc, is_right);
    }
    close(&pc, &game);
    assert_eq!(percent_of_first_team(&pc), 100);
}

#[test]
fn after_a_sitting_is_given_away_at_a_stop_both_learners_have_a_card() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    let names = names_by_team(&game);
    phones[0].answer_stop(&pc, true);
    phones[0].answer_stop(&pc, true);
    pc.change_sitting(
        &names[0],
        &game,
        json!({ "reassign": pc.learner(&names[3]) }),
    );
    for (place, done) in [(0, 1), (3, 3)] {
        assert_eq!(phones[place].answer_stop(&pc, true)["done"], done);
    }
}

#[test]
fn the_answers_of_two_entries_that_are_joined_at_a_stop_count_once_for_the_team() {
    let pc = Pc::new();
    let (game, phones) = at_first_stop(&pc);
    let names = names_by_team(&game);
    phones[0].answer_stop(&pc, true);
    phones[0].answer_stop(&pc, true);
    pc.join(&names[0], &names[1]);
    assert_eq!(teams(&pc.game(&game))[0]["answered"], 2);
}
