use cyclovet_app::Error;

use super::*;

/// What anybody at the PC may do. Adding to this list is a decision: docs/data-safety.md names them for users.
const OPEN: &str = "home set_language set_muted rows_done wait leave classes class_members suggest new_game_form forecast deal \
    start_game game act add_latecomer answer_at_pc debrief check_phones choose_phone_host set_door free_phone start_practice \
    answer_practice next_practice_card test switch_test_phones take_test answer_test unlock lock recover_pin";

#[test]
fn every_request_needs_the_pin_unless_it_is_meant_to_be_open() {
    let pc = Pc::new();
    pc.call("set_pin", json!({ "pin": "2468" }));
    pc.call("lock", json!({}));
    let types = cyclovet_app::typescript();
    let union = types
        .split_once("export type Request =")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let names: Vec<&str> = union
        .split("{ \"type\": \"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(names.len() > 60 && OPEN.split_whitespace().all(|open| names.contains(&open)));
    // Enough for any guarded request to be understood; the ids need not exist.
    let fields = |change: Value| {
        json!({
            "sample": false, "filter": {}, "learner": "", "sitting": "", "change": change, "class": "", "name": "", "backups": false,
            "paper": "test", "keys": "", "search": { "text": "", "shelf": "in-use" }, "id": "", "deck": "", "picture": "keep", "size": 0,
            "card": { "id": "", "topic": "behaviour", "level": "A", "skill": "", "key": 0 }, "upload": "", "base64": "", "keep": false,
            "job": { "type": "answers" }, "pass_percent": 70, "logo": "keep", "source": { "own": "" }, "pin": "1357",
        })
    };
    for name in names
        .into_iter()
        .filter(|name| !OPEN.split_whitespace().any(|open| open == *name))
    {
        let replies = [json!("void"), json!("reset"), json!({ "archive": true })]
            .map(|change| pc.try_call(name, fields(change)));
        let understood: Vec<_> = replies
            .iter()
            .filter(|reply| !matches!(reply, Err(Error::BadRequest { .. })))
            .collect();
        assert!(
            !understood.is_empty() && understood.iter().all(|reply| **reply == Err(Error::Locked)),
            "{name}: {replies:?}"
        );
    }
}

#[test]
fn a_pin_given_during_a_game_or_a_test_does_not_stay_given() {
    let pc = Pc::new();
    let game = pc.call(
        "start_game",
        json!({ "plan": { "className": "", "seats": [[{ "new": "Anna" }]], "options": {} } }),
    );
    pc.call("start_test", json!({ "class": game["class"] }));
    pc.call("set_pin", json!({ "pin": "2468" }));
    for name in ["act", "leave", "test"] {
        pc.call("unlock", json!({ "pin": "2468" }));
        pc.call(
            name,
            json!({ "game": game["id"], "step": 0, "action": game["moves"][0] }),
        );
        assert_eq!(
            pc.try_call("backups", json!({})),
            Err(Error::Locked),
            "{name}"
        );
    }
}
