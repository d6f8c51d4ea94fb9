use crate::support::*;

/// What anybody at the PC may do. Adding to this list is a decision: docs/data-safety.md names them
/// for users.
const OPEN: &str = "
    home rows_done wait classes class_members suggest meaning_of new_game_form line_up forecast game
    debrief open_tests phone_check qr_code set_language set_muted unlock lock recover_pin start_game
    resume act add_latecomer answer_at_pc hold_timer pause leave start_practice enter_round
    answer_round start_phone_check choose_phone_host switch_phones set_door free_phone
    class_called answers_by_phone place_answers next_test_form lesson_forecast
    teaching resume_teaching teach_on end_teaching projector stop_presenting tiles";

fn with_pin(pc: Pc) -> Pc {
    pc.call("set_pin", json!({ "pin": "2468" }));
    pc
}

/// Enough for any guarded request to be understood; the ids need not exist.
fn fields_for(request: &str) -> Value {
    let change = match request {
        "change_sitting" => json!("void"),
        "change_card" => json!("reset"),
        "change_deck" => json!("remove"),
        "change_class" => json!("delete"),
        "change_task" => json!({ "retire": ["", true] }),
        "change_register" => json!({ "type": "remove" }),
        "undo_change" => json!(""),
        _ => json!({ "archive": true }),
    };
    let subject = json!({ "type": "topic", "topic": "first-aid" });
    let day = "2026-03-01";
    let mark = match request {
        "give_mark" => {
            json!({ "task": "", "grade": "not-yet", "day": day, "assessor": "", "note": "" })
        }
        _ => json!(""),
    };
    let plan = json!({ "class": "", "subject": subject, "cards": 1, "phones": false });
    let projection = json!({ "page": 0, "muted": false });
    json!({
        "subject": subject, "cards": 1, "day": day, "mark": mark, "plan": plan, "projection": projection,
        "sample": false, "filter": {}, "learner": "", "sitting": "", "change": change, "class": "",
        "name": "", "backups": false, "paper": { "slips": "" }, "marks": "", "id": "", "deck": "",
        "search": { "text": "", "shelf": "in-use" }, "picture": "keep", "size": 0, "upload": "",
        "card": { "id": "", "topic": "behaviour", "level": "A", "skill": "", "key": 0 },
        "base64": "", "keep": false, "job": { "type": "answers" }, "pass_percent": 70,
        "logo": "keep", "source": { "own": "" }, "pin": "1357", "lesson": "", "round": "",
        "game": "",
    })
}

#[test]
fn every_request_needs_the_pin_unless_it_is_meant_to_be_open() {
    let pc = with_pin(Pc::new());
    let mut guarded = request_names();
    for open in OPEN.split_whitespace() {
        let place = guarded.iter().position(|name| name == open);
        guarded.remove(place.unwrap_or_else(|| panic!("there is no request {open}")));
    }
    assert!(guarded.len() > 30);
    for name in guarded {
        assert_eq!(
            pc.refusal(&name, fields_for(&name)),
            Fault::Locked,
            "{name}"
        );
    }
}

#[test]
fn the_pin_unlocks_only_the_screen_that_gave_it() {
    let pc = with_pin(Pc::new());
    pc.call_on_second_screen("unlock", json!({ "pin": "2468" }));
    pc.call_on_second_screen("backups", json!({}));
    assert_eq!(pc.refusal("backups", json!({})), Fault::Locked);
}

#[test]
fn progress_stays_unlocked_on_one_screen_while_another_plays_with_phones() {
    let pc = with_pin(Pc::new());
    pc.call_on_second_screen("unlock", json!({ "pin": "2468" }));

    let game = pc.play_to_card(&pc.start_game(&[&["Anna"]], json!({ "phones": true })));
    Phone::join(&pc, &game, "Anna").answer(&pc);
    pc.game(&game);
    pc.go_home();

    let filter = json!({ "class": game["class"] });
    let page = pc.call_on_second_screen("class_page", json!({ "filter": filter }));
    assert_eq!(each(&page["rows"], "/learner/name"), ["Anna"]);
}

#[test]
fn a_pin_given_on_a_screen_that_then_plays_does_not_stay_given() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], json!({}));
    let test = pc.start_test(&game["class"]);
    let pc = with_pin(pc);
    let fields = json!({
        "game": game["id"], "step": 0, "action": game["moves"][0], "class": game["class"],
        "round": test["id"], "learner": member(&game, "Anna"),
        "plan": {
            "class": game["class"], "subject": { "type": "topic", "topic": "first-aid" },
            "cards": 1, "phones": false,
        },
    });
    for name in [
        "resume",
        "act",
        "leave",
        "start_practice",
        "start_test",
        "start_teaching",
        "enter_round",
    ] {
        pc.call("unlock", json!({ "pin": "2468" }));
        pc.call(name, fields.clone());
        assert_eq!(pc.refusal("backups", json!({})), Fault::Locked, "{name}");
    }
}

#[test]
fn a_new_pin_locks_the_other_screens() {
    let pc = with_pin(Pc::new());
    pc.call("unlock", json!({ "pin": "2468" }));
    pc.call_on_second_screen("unlock", json!({ "pin": "2468" }));
    pc.call_on_second_screen("set_pin", json!({ "pin": "1357" }));
    assert_eq!(pc.refusal("backups", json!({})), Fault::Locked);
}

#[test]
fn going_through_missed_cards_locks_the_screen_that_shows_them() {
    let pc = with_pin(Pc::new());
    let game = pc.start_game(&[&["Anna"]], json!({}));
    pc.act(&game, json!({ "type": "stop" }));
    pc.call("unlock", json!({ "pin": "2468" }));
    pc.call("debrief", json!({ "game": game["id"] }));
    assert_eq!(pc.refusal("backups", json!({})), Fault::Locked);
}

#[test]
fn a_recovery_code_may_be_typed_in_greek_look_alikes() {
    const LATIN: &str = "AEHKMNPTXY";
    const GREEK: &str = "ΑΕΗΚΜΝΡΤΧΥ";
    let in_greek = |symbol| match LATIN.find(symbol) {
        Some(place) => GREEK.chars().nth(place).unwrap(),
        None => symbol,
    };
    let pc = Pc::new();
    let mut code = pc.call("set_pin", json!({ "pin": "2468" }));
    // Each code is new, so it takes a few to meet every letter.
    for _ in 0..3 {
        let typed: String = code.as_str().unwrap().chars().map(in_greek).collect();
        code = pc.call("recover_pin", json!({ "code": typed, "pin": "1357" }));
    }
    assert!(pc.try_call("backups", json!({})).is_ok());
}
