//! What the release of format 1 stored in the middle of a term. `shown.json` is what it showed.

use std::collections::HashMap;

use crate::support::*;

fn mid_term(name: &str) -> Vec<u8> {
    fixture(&format!("format-1-mid-term/{name}"))
}

fn shown() -> Value {
    serde_json::from_slice(&mid_term("shown.json")).unwrap()
}

fn opened() -> Pc {
    Pc::with_database(&mid_term("cyclovet.db"))
}

fn restored() -> Pc {
    Pc::restored(&mid_term("cyclovet.db"))
}

/// Each way in which the data can come to a PC.
fn ways_in() -> [(&'static str, Pc); 4] {
    let backup = mid_term("cyclovet.db");
    [
        ("opened", opened()),
        ("restored", restored()),
        ("merged", Pc::new().merged_with(&backup)),
        (
            "opened and merged with itself",
            opened().merged_with(&backup),
        ),
    ]
}

/// For `weakest_clear`, which format 1 did not export.
fn without_last_column(table: &str) -> String {
    let rows = table.lines().map(|row| row.rsplit_once(',').unwrap().0);
    rows.flat_map(|row| [row, "\r\n"]).collect()
}

#[test]
fn its_tables_are_as_they_were_with_every_correction() {
    for (way, pc) in ways_in() {
        for table in ["answers", "games", "learners"] {
            let expected = String::from_utf8(mid_term(&format!("{table}.csv"))).unwrap();
            let exported = pc.table_text(table, false);
            let exported = match table {
                "learners" => without_last_column(&exported),
                _ => exported,
            };
            assert_eq!(
                exported.trim_start_matches('\u{feff}'),
                expected,
                "{table}, {way}"
            );
        }
        pc.call("check", json!({}));
    }
}

#[test]
fn its_cards_are_counted_as_they_were_and_quoted_as_they_stand() {
    for (way, pc) in ways_in() {
        let table = mid_term("cards.csv");
        let rows = csv::Reader::from_reader(&table[..]).into_deserialize();
        let mut expected: Vec<HashMap<String, String>> = rows.map(Result::unwrap).collect();
        for row in &mut expected {
            let today = pc.card(&row["card"]);
            if let Some(question) = today["en"]["question"].as_str() {
                row.insert("question".to_owned(), question.to_owned());
            }
        }
        assert_eq!(pc.table("cards"), expected, "{way}");
    }
}

#[test]
fn its_paused_game_goes_on_from_the_same_card() {
    let game = &shown()["game"];
    for (way, pc) in ways_in() {
        assert_eq!(
            pc.call("home", json!({}))["waiting"][0]["id"],
            game["id"],
            "{way}"
        );
        let resumed = pc.resume(game);
        assert_eq!(
            resumed["card"]["face"]["en"]["question"], game["question"],
            "{way}"
        );
        assert_eq!(
            resumed["card"]["face"]["en"]["options"], game["options"],
            "{way}"
        );
        assert_eq!(resumed["answered"], 2, "{way}");

        pc.play(game, 8);
        assert!(pc.game(game)["cardNumber"].as_u64() > Some(1), "{way}");
        pc.call("check", json!({}));
    }
}

#[test]
fn its_open_test_goes_on_where_each_learner_was() {
    let before = &shown()["test"];
    for (way, pc) in ways_in() {
        assert_eq!(
            pc.call("open_tests", json!({})).as_array().unwrap().len(),
            1,
            "{way}"
        );
        let test = pc.open_test();
        let keying = pc.call("keying", json!({ "paper": { "sheets": test["id"] } }));
        let names = each(&test["members"], "/learner/name");
        assert_eq!(names.len(), 5, "{way}");
        for (place, name) in names.iter().enumerate() {
            assert_eq!(
                test["members"][place]["done"], before["done"][name],
                "{name}, {way}"
            );
            // Nikos answered by phone, which paper cannot change.
            let keyed = before["keyed"][name].as_str().unwrap();
            let keyed = if name.starts_with("Nikos") { "" } else { keyed };
            assert_eq!(keying["rows"][place]["marks"], keyed, "{name}, {way}");
        }

        let nikos = &before["learner"];
        let round = pc.call(
            "enter_round",
            json!({ "round": test["id"], "learner": nikos }),
        );
        assert_eq!(
            round["card"]["face"]["en"]["question"], before["nextQuestion"],
            "{way}"
        );
        assert_eq!(
            round["card"]["face"]["en"]["options"], before["nextOptions"],
            "{way}"
        );
        assert_eq!(pc.answer_round(&round, nikos)["done"], 5, "{way}");
    }
}

#[test]
fn its_reviews_and_its_corrected_key_hold() {
    let shown = shown();
    for (way, pc) in ways_in() {
        for id in shown["reviewed"].as_array().unwrap() {
            let review = &pc.call("card", json!({ "id": id }))["review"];
            assert_eq!(review["by"], "Made-up trainer", "{id}, {way}");
        }
        let corrected = pc.call("card", json!({ "id": shown["corrected"] }));
        assert_eq!(corrected["card"]["key"], 1, "{way}");
        assert_eq!(corrected["corrected"], true, "{way}");
    }
}

#[test]
fn saving_a_card_unchanged_keeps_its_review() {
    let pc = opened();
    let card = &pc.call("card", json!({ "id": "own-1" }))["card"];
    let saved = pc.call(
        "save_card",
        json!({ "card": card, "deck": "Own", "picture": "keep" }),
    );
    assert_eq!(saved["review"]["by"], "Made-up trainer");
}

#[test]
fn its_phones_come_back_without_scanning() {
    let shown = shown();
    let phone = |token: &Value| Phone {
        token: token.as_str().unwrap().into(),
    };
    for pc in [opened(), restored()] {
        let in_test = phone(&shown["test"]["token"]).view(&pc);
        let question = &in_test["round"]["card"]["face"]["en"]["question"];
        assert_eq!(*question, shown["test"]["nextQuestion"]);
        assert_eq!(Phone::code_of(&pc.open_test()), shown["test"]["code"]);

        assert_eq!(
            Phone::code_of(&pc.resume(&shown["game"])),
            shown["game"]["code"]
        );
        let revealed = phone(&shown["game"]["awaitedToken"]).answer(&pc);
        assert!(revealed["game"]["solution"].is_object());
    }
}

#[test]
fn each_test_and_practice_is_still_a_sitting_of_its_own() {
    for (way, pc) in ways_in() {
        let anna = pc.learner("Anna A.");
        let page = pc.call("learner_page", json!({ "filter": {}, "learner": anna }));
        let mut kinds = each(&page["sittings"], "/kind");
        kinds.sort();
        assert_eq!(kinds, ["practice", "test", "turn", "turn"], "{way}");
    }
}

#[test]
fn it_is_backed_up_in_its_own_format_before_it_is_upgraded() {
    let pc = opened();
    let backup = &pc.call("backups", json!({}))["backups"][0];
    assert_eq!(backup["reason"], "before-upgrade");
    let path = pc.path("backups").join(backup["name"].as_str().unwrap());
    let copy = rusqlite::Connection::open(path).unwrap();
    assert_eq!(
        copy.pragma_query_value(None, "user_version", |row| row.get(0)),
        Ok(1)
    );
}

#[test]
fn the_upgraded_tables_take_a_new_mode_as_they_are() {
    let pc = opened();
    let to_new_mode = "UPDATE answers SET mode = 6, counts_as = 6 WHERE id = 1";
    assert_eq!(pc.database().execute(to_new_mode, []), Ok(1));
}

/// Format 1 merged a test's answers, but not the setting that kept it open.
#[test]
fn its_open_test_stays_open_after_merging_a_pc_that_only_had_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.db");
    std::fs::write(&path, mid_term("cyclovet.db")).unwrap();
    let database = rusqlite::Connection::open(&path).unwrap();
    database
        .execute("DELETE FROM settings WHERE name = 'open-test'", [])
        .unwrap();
    database.close().unwrap();
    let other = Pc::with_database(&std::fs::read(path).unwrap());

    let pc = opened();
    let test = pc.open_test()["id"].clone();
    assert!(test.is_string());
    let other = other.merged_with(&pc.backup());
    assert_eq!(pc.merged_with(&other.backup()).open_test()["id"], test);
}
