//! A card's deadline is the app's, not a screen's.

use std::thread::sleep;
use std::time::Duration;

use crate::support::*;

fn timed_card(pc: &Pc, seconds: u32) -> Value {
    pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({ "answerSeconds": seconds })))
}

fn is_running(countdown: &Value) -> bool {
    countdown["since"].is_number()
}

#[test]
fn a_reload_and_a_second_screen_find_the_same_deadline() {
    let pc = Pc::new();
    let game = timed_card(&pc, 60);
    assert!(is_running(&game["answerTimeLeft"]));
    sleep(Duration::from_millis(50));

    let on_second_screen = pc.call_on_second_screen("resume", json!({ "game": game["id"] }));
    assert_eq!(pc.resume(&game)["answerTimeLeft"], game["answerTimeLeft"]);
    assert_eq!(on_second_screen["answerTimeLeft"], game["answerTimeLeft"]);
}

#[test]
fn time_runs_out_by_itself_and_logs_no_answer() {
    let pc = Pc::new();
    let game = timed_card(&pc, 5);
    let timed_out = "SELECT count(*) FROM events WHERE body ->> 'type' = 'answered'";
    eventually("the card times out", || {
        pc.stay();
        pc.sql::<i64>(timed_out) == [1]
    });
    assert_eq!(pc.game(&game)["result"]["correct"], false);
    assert_eq!(pc.table("answers").len(), 0);
}

#[test]
fn a_screen_cannot_call_time() {
    let pc = Pc::new();
    let refused = pc.try_act(&timed_card(&pc, 60), json!({ "type": "time-out" }));
    assert_eq!(*refused.unwrap_err().fault(), Fault::OutOfTurn);
}

#[test]
fn the_timer_stands_still_behind_a_dialog_and_goes_on_from_there() {
    let pc = Pc::new();
    let game = timed_card(&pc, 60);
    let hold = |held: bool| {
        pc.call("hold_timer", json!({ "game": game["id"], "held": held }));
        pc.game(&game)["answerTimeLeft"].clone()
    };
    let held = hold(true);
    assert!(!is_running(&held));
    sleep(Duration::from_millis(50));

    let released = hold(false);
    assert!(is_running(&released));
    assert_eq!(released["millis"], held["millis"]);
}

#[test]
fn an_answer_given_in_time_counts_though_the_disk_is_busy_past_the_deadline() {
    let pc = Pc::new();
    let options = json!({ "phones": true, "answerSeconds": 5 });
    let game = pc.play_to_card(&pc.start_game(&[&["Anna", "Nikos"]], options));
    let phones = ["Nikos", "Anna"].map(|name| Phone::join(&pc, &game, name));
    let import = pc.database();
    import.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::scope(|scope| {
        for phone in &phones {
            scope.spawn(|| phone.answer(&pc));
        }
        for _ in 0..9 {
            sleep(Duration::from_secs(1));
            pc.stay();
        }
        import.execute_batch("ROLLBACK").unwrap();
    });
    assert_eq!(pc.table("answers").len(), 2);
    assert_eq!(pc.game(&game)["result"]["chosen"], 0);
}

#[test]
fn paused_time_does_not_count_against_the_limit() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], json!({ "limitMinutes": 10 }));
    assert!(is_running(&game["timeLeft"]));
    pc.go_home();
    assert!(!is_running(&pc.game(&game)["timeLeft"]));
}

#[test]
fn a_card_keeps_its_time_through_a_pause() {
    let pc = Pc::new();
    let game = timed_card(&pc, 60);
    sleep(Duration::from_millis(50));
    pc.go_home();
    let left = pc.game(&game)["answerTimeLeft"]["millis"].clone();
    assert!(left.as_u64() < game["answerTimeLeft"]["millis"].as_u64());
    assert_eq!(pc.resume(&game)["answerTimeLeft"]["millis"], left);
}

#[test]
fn the_clocks_stop_when_the_only_screen_falls_silent_and_go_on_when_it_is_back() {
    let pc = Pc::new();
    let game = timed_card(&pc, 600);
    let time_left = || {
        pc.call_on_second_screen("game", json!({ "game": game["id"] }))["answerTimeLeft"].clone()
    };
    eventually("the timer stops", || !is_running(&time_left()));
    eventually("the timer goes on", || {
        pc.stay();
        is_running(&time_left())
    });
}

#[test]
fn a_screen_that_was_closed_behind_a_dialog_holds_the_timer_no_longer() {
    let pc = Pc::new();
    let game = timed_card(&pc, 600);
    pc.call_on_second_screen("resume", json!({ "game": game["id"] }));
    pc.call_on_second_screen("hold_timer", json!({ "game": game["id"], "held": true }));
    assert!(!is_running(&pc.game(&game)["answerTimeLeft"]));
    eventually("the timer goes on", || {
        is_running(&pc.game(&game)["answerTimeLeft"])
    });
}
