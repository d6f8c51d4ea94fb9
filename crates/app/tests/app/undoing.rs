//! A correction shows what it will do, names both people, and can be undone.

use crate::support::*;

/// Anna has answered five cards of a test, and Ben three. Zoe has none.
fn test_of_anna_and_ben(pc: &Pc) -> Value {
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ben", "Zoe"]));
    pc.sit_test(&test, &pc.learner("Anna"), 5);
    pc.sit_test(&test, &pc.learner("Ben"), 3);
    test
}

fn records(pc: &Pc) -> Vec<String> {
    let mut seen = ["answers", "games", "learners"]
        .map(|table| pc.table_text(table, false))
        .to_vec();
    seen.push(pc.call("classes", json!({}))["classes"].to_string());
    seen.push(pc.list_cards(None).to_string());
    seen
}

/// One of each kind that is asked about first, with the words that it must hold.
fn corrections(pc: &Pc, test: &Value) -> Vec<(&'static str, Value, &'static str)> {
    let [anna, ben, zoe] = ["Anna", "Ben", "Zoe"].map(|name| pc.learner(name));
    let evening = pc.add_class("Evening", &[]);
    pc.edit_card("cpr-aed-01", "/en/source", "Our own");
    let sitting = |change| json!({ "learner": anna, "sitting": test["id"], "change": change });
    let learner = |change| json!({ "learner": anna, "change": change });
    vec![
        (
            "change_sitting",
            sitting(json!("void")),
            "Anna, answers that count: 5 → 0",
        ),
        (
            "change_sitting",
            sitting(json!({ "reassign": zoe })),
            "answers of Anna to Zoe",
        ),
        (
            "change_sitting",
            sitting(json!({ "swap": ben })),
            "answers of Anna and Ben",
        ),
        (
            "change_learner",
            learner(json!({ "absorb": ben })),
            "the entry Ben to Anna",
        ),
        (
            "change_learner",
            learner(json!({ "move": evening })),
            "from “A1” to “Evening”",
        ),
        (
            "change_learner",
            learner(json!({ "rename": "Anne" })),
            "Anna to Anne",
        ),
        (
            "change_card",
            json!({ "id": "cpr-aed-01", "change": "reset" }),
            "go: Source (English)",
        ),
    ]
}

#[test]
fn a_preview_changes_nothing_and_says_what_the_correction_then_does_and_undo_takes_it_back() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    for (request, mut fields, words) in corrections(&pc, &test) {
        let before = records(&pc);
        let listed = pc.recent_changes();
        fields["preview"] = json!(true);
        let preview = pc.call(request, fields.clone());
        assert_tells(&preview, words);
        assert_eq!(
            (&before, &listed),
            (&records(&pc), &pc.recent_changes()),
            "{words}"
        );

        fields["preview"] = json!(false);
        let done = pc.call(request, fields);
        assert_eq!(done["details"], preview["details"]);
        assert_eq!(pc.recent_changes()[0], preview["text"]);
        assert_ne!(records(&pc), before, "{words}");

        pc.undo(&done);
        assert_eq!(records(&pc), before, "{words}");
        pc.call("check", json!({}));
    }
}

#[test]
fn an_undo_reaches_a_pc_that_had_merged_the_correction() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    let other = Pc::new();
    for (request, fields, words) in corrections(&pc, &test) {
        let done = pc.call(request, fields);
        other.merge(&pc.backup());
        pc.undo(&done);
        let before = records(&pc);
        pc.merge(&other.backup());
        other.merge(&pc.backup());
        assert_eq!(records(&pc), before, "{words}");
        assert_eq!(records(&other), before, "{words}");
    }
}

#[test]
fn two_who_swapped_names_get_each_others_answers() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    pc.change_sitting("Anna", &test, json!({ "swap": pc.learner("Ben") }));
    assert_eq!(pc.answers_of(["Anna", "Ben"]), [3, 5]);
}

#[test]
fn giving_answers_to_somebody_who_has_their_own_there_warns_and_fuses_nothing_for_good() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    let given = pc.change_sitting("Anna", &test, json!({ "reassign": pc.learner("Ben") }));
    assert_tells(&given, "Ben answered there too");
    pc.undo(&given);
    assert_eq!(pc.answers_of(["Anna", "Ben"]), [5, 3]);
}

#[test]
fn an_undo_that_would_overwrite_a_later_change_is_refused_until_that_is_undone() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    let first = pc.change_sitting("Anna", &test, json!({ "reassign": pc.learner("Zoe") }));
    let second = pc.change_sitting("Zoe", &test, json!({ "reassign": pc.learner("Ben") }));
    let too_soon = pc.refusal("undo_change", json!({ "change": first["change"] }));
    assert_eq!(too_soon, Fault::ChangedSince);

    pc.undo(&second);
    pc.undo(&first);
    assert_eq!(pc.answers_of(["Anna", "Ben", "Zoe"]), [5, 3, 0]);
}

#[test]
fn an_undo_is_refused_even_if_the_later_change_went_back_to_the_same_value() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    let first = pc.change_learner(&anna, json!({ "rename": "Anne" }));
    pc.change_learner(&anna, json!({ "rename": "Anna" }));
    let too_soon = pc.refusal("undo_change", json!({ "change": first["change"] }));
    assert_eq!(too_soon, Fault::ChangedSince);
}

const PAPER_RESULTS: &str = "learner,class,date,card,correct
                             Eleni,Evening,1/3/2026,cpr-aed-01,1
                             Anna,A1,1/3/2026,cpr-aed-02,0";

#[test]
fn each_kind_of_import_is_undone_whole_and_can_be_made_again() {
    let pc = Pc::new();
    test_of_anna_and_ben(&pc);
    let class_list = serde_json::from_value(json!({ "type": "learners" })).unwrap();
    for (job, file) in [
        (results_job(), PAPER_RESULTS),
        (class_list, "name,class\nPetros,Noon\nMaria,A1"),
        (
            own_deck("Own"),
            "question,correct,wrong1,topic\nWhy?,a,b,behaviour",
        ),
    ] {
        let before = records(&pc);
        let report = pc.import(&job, file);
        assert!(pc.recent_changes()[0].ends_with(": file.csv"));
        let imported = records(&pc);
        assert_ne!(imported, before, "{file}");

        pc.undo(&report);
        assert_eq!(records(&pc), before, "{file}");
        assert_eq!(pc.import(&job, file)["added"], report["added"], "{file}");
        assert_eq!(pc.answers_of(["Eleni"]), [1], "{file}");
        pc.call("check", json!({}));
    }
}

#[test]
fn undoing_a_class_list_keeps_a_learner_who_has_answered_since() {
    let pc = Pc::new();
    let class_list = serde_json::from_value(json!({ "type": "learners", "class": "A1" })).unwrap();
    let report = pc.import(&class_list, "Anna\nBen");
    let anna = pc.learner("Anna");
    pc.answer_round(
        &pc.call("start_practice", json!({ "learner": anna })),
        &anna,
    );
    pc.undo(&report);
    assert_eq!(pc.column("learners", "learner"), ["Anna"]);
}

#[test]
fn undoing_an_import_takes_nothing_from_a_pc_that_made_the_same_import() {
    let [one, other] = [Pc::new(), Pc::new()];
    other.import(&results_job(), PAPER_RESULTS);
    one.undo(&one.import(&results_job(), PAPER_RESULTS));
    let others = other.backup();
    assert_eq!(
        other
            .merged_with(&one.backup())
            .answers_of(["Anna", "Eleni"]),
        [1, 1]
    );
    assert_eq!(
        one.merged_with(&others).answers_of(["Anna", "Eleni"]),
        [1, 1]
    );
}

#[test]
fn the_list_outlasts_a_restart_and_a_change_is_undone_only_once() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    let voided = pc.change_sitting("Anna", &test, json!("void"));
    let pc = pc.restarted();
    pc.undo_latest();
    pc.change_sitting("Anna", &test, json!("void"));
    assert!(
        pc.try_call("undo_change", json!({ "change": voided["change"] }))
            .is_err()
    );
    assert_eq!(pc.answers_of(["Anna"]), [0]);
}

#[test]
fn erasing_is_final_and_takes_the_changes_that_name_the_learner_off_the_list() {
    let pc = Pc::new();
    let test = test_of_anna_and_ben(&pc);
    pc.change_sitting("Ben", &test, json!("void"));
    pc.change_sitting("Anna", &test, json!({ "reassign": pc.learner("Zoe") }));
    pc.call(
        "erase",
        json!({ "learner": pc.learner("Zoe"), "backups": false }),
    );
    let listed = pc.recent_changes();
    assert!(
        matches!(&listed[..], [only] if only.contains("Ben")),
        "{listed:?}"
    );
}
