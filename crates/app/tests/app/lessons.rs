use cyclovet_app::Error;

use super::*;

/// A conferring team of Anna and Nikos, with Zoe away, after Anna's answer to the first card.
fn after_one_card(pc: &Pc) -> Value {
    let team = ["Anna", "Nikos", "Zoe"].map(|name| json!({ "new": name }));
    let mut view = pc.call(
        "start_game",
        json!({ "plan": { "className": "", "seats": [team], "options": { "confer": true } } }),
    );
    let leave = json!({ "type": "leave", "learner": view["riders"][0]["members"][2]["id"] });
    for action in [None, None, Some(leave), None] {
        let action = action.unwrap_or_else(|| view["moves"][0].clone());
        view = pc.call(
            "act",
            json!({ "game": view["id"], "step": view["step"], "action": action }),
        );
    }
    view
}

#[test]
fn a_team_mates_slip_is_a_team_answer_and_an_absentee_is_not_marked_present() {
    let pc = Pc::new();
    let view = after_one_card(&pc);
    let nikos = &view["riders"][0]["members"][1]["id"];
    let late = pc.try_call(
        "answer_at_pc",
        json!({ "game": view["id"], "learner": nikos, "card": 1, "choice": 0 }),
    );
    assert_eq!(late, Err(Error::TooLate));
    pc.call(
        "key_in",
        json!({ "paper": { "slips": view["id"] }, "learner": nikos, "keys": "2" }),
    );
    assert_eq!(
        pc.database()
            .query_row("SELECT group_concat(mode) FROM answers", [], |row| row
                .get(0)),
        Ok("4,4".to_owned())
    );
    assert_eq!(
        pc.database()
            .query_row("SELECT count(*) FROM attendance", [], |row| row.get(0)),
        Ok(2)
    );
}

#[test]
fn a_sheet_keyed_in_later_is_dated_by_its_test() {
    let pc = Pc::new();
    let view = after_one_card(&pc);
    pc.call("start_test", json!({ "class": view["class"] }));
    pc.database()
        .execute("UPDATE settings SET value = json_set(value, '$.started_at', 1000) WHERE name = 'open-test'", [])
        .unwrap();
    pc.call(
        "key_in",
        json!({ "paper": "test", "learner": view["riders"][0]["members"][0]["id"], "keys": "1".repeat(30) }),
    );
    assert_eq!(
        pc.database()
            .query_row("SELECT count(*) FROM answers WHERE at = 1000", [], |row| {
                row.get(0)
            }),
        Ok(30)
    );
}

#[test]
fn an_update_of_the_built_in_cards_keeps_a_correction() {
    let pc = Pc::new();
    let mut card = pc.call("card", json!({ "id": "cpr-aed-01" }))["card"].clone();
    card["en"]["question"] = json!("Corrected?");
    pc.call(
        "save_card",
        json!({ "card": card, "deck": "", "picture": "keep" }),
    );
    pc.database()
        .execute_batch("UPDATE settings SET value = '\"older\"' WHERE name = 'shipped'; UPDATE cards SET original = 1")
        .unwrap();
    let updated = Pc::open(pc.folder);
    let card = |id: &str| updated.call("card", json!({ "id": id }))["card"].clone();
    assert_eq!(
        (
            &card("cpr-aed-01")["en"]["question"],
            &card("cpr-aed-02")["id"]
        ),
        (&json!("Corrected?"), &json!("cpr-aed-02"))
    );
}

#[test]
fn a_slip_with_the_accepted_option_is_accepted_like_the_riders_answer() {
    let pc = Pc::new();
    let mut view = after_one_card(&pc);
    let act = |view: &Value, action: Value| {
        pc.call(
            "act",
            json!({ "game": view["id"], "step": view["step"], "action": action }),
        )
    };
    while view["result"]["correct"] == true {
        view = act(
            &act(&view, json!({ "type": "undo" })),
            json!({ "type": "answer", "choice": 0 }),
        );
    }
    view = act(&view, json!({ "type": "accept-disputed" }));
    let (nikos, keys) = (
        &view["riders"][0]["members"][1]["id"],
        "1".repeat(view["cardNumber"].as_u64().unwrap() as usize),
    );
    pc.call(
        "key_in",
        json!({ "paper": { "slips": view["id"] }, "learner": nikos, "keys": keys }),
    );
    let accepted = "SELECT count(*) FROM edits WHERE field = 'answer.accepted'";
    assert_eq!(
        pc.database().query_row(accepted, [], |row| row.get(0)),
        Ok(2)
    );
}

#[test]
fn a_skill_found_weak_by_the_test_alone_has_cards_to_go_through() {
    let pc = Pc::new();
    let view = after_one_card(&pc);
    pc.call("start_test", json!({ "class": view["class"] }));
    pc.call(
        "key_in",
        json!({ "paper": "test", "learner": view["riders"][0]["members"][0]["id"], "keys": "1".repeat(30) }),
    );
    let cards = pc.call(
        "cards_to_teach",
        json!({ "filter": { "class": view["class"] } }),
    );
    assert_eq!(cards.as_array().map(Vec::len), Some(4));
}
