//! Practice and the test are one kind of round, and a request names its round and its learner.

use crate::support::*;

fn start_practice(pc: &Pc, learner: &Value) -> Value {
    pc.call("start_practice", json!({ "learner": learner }))
}

fn enter(pc: &Pc, round: &Value, learner: &Value) -> Value {
    pc.call(
        "enter_round",
        json!({ "round": round["id"], "learner": learner }),
    )
}

#[test]
fn with_two_practices_open_an_answer_goes_to_its_own_learner_and_card() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna", "Ben"]);
    let annas = start_practice(&pc, &pc.learner("Anna"));
    start_practice(&pc, &pc.learner("Ben"));

    pc.answer_round(&annas, &pc.learner("Anna"));
    assert_eq!(pc.column("answers", "learner"), ["Anna"]);
    assert_eq!(
        annas["card"]["face"]["en"]["question"],
        pc.column("answers", "question")[0]
    );
    assert_eq!(
        annas["card"]["face"]["en"]["options"][0],
        pc.column("answers", "chosen")[0]
    );
}

#[test]
fn nobody_can_answer_a_card_that_was_dealt_to_another() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna", "Ben"]);
    let annas = start_practice(&pc, &pc.learner("Anna"));
    let pick = json!({ "card": annas["cardNumber"], "choice": 0 });
    let as_ben = json!({ "round": annas["id"], "learner": pc.learner("Ben"), "pick": pick });
    assert_eq!(pc.refusal("answer_round", as_ben), Fault::OutOfTurn);
}

#[test]
fn a_practice_outlasts_a_restart() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    let at_second_card = pc.answer_round(&start_practice(&pc, &anna), &anna);
    assert_eq!(
        enter(&pc.restarted(), &at_second_card, &anna),
        at_second_card
    );
}

#[test]
fn an_answer_sent_twice_counts_once() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    let round = start_practice(&pc, &anna);
    assert_eq!(
        pc.answer_round(&round, &anna),
        pc.answer_round(&round, &anna)
    );
    assert_eq!(pc.table("answers").len(), 1);
}

#[test]
fn practice_marks_each_answer_and_ends_with_the_cards_missed() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    let mut round = start_practice(&pc, &anna);
    while !round["card"].is_null() {
        round = pc.answer_round(&round, &anna);
        let first_is_right = round["feedback"]["solution"]["right"] == 0;
        assert_eq!(round["feedback"]["correct"], first_is_right);
    }
    let marks = pc.column("answers", "correct");
    let right = marks.iter().filter(|mark| *mark == "1").count();
    assert_eq!(round["result"]["right"], right);
    assert_eq!(
        round["result"]["remember"].as_array().unwrap().len(),
        10 - right
    );
}

#[test]
fn a_test_tells_nothing_of_its_answers_even_at_its_end() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna"]));
    let anna = pc.learner("Anna");
    let mut round = enter(&pc, &test, &anna);
    while !round["card"].is_null() {
        round = pc.answer_round(&round, &anna);
        assert_eq!(round["feedback"], Value::Null);
        assert_eq!(round["result"], Value::Null);
    }
    assert_eq!(round["done"], 30);
}

#[test]
fn neighbours_begin_a_test_at_different_cards() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna", "Ben"]));
    let first_card = |name| enter(&pc, &test, &pc.learner(name))["card"].clone();
    assert_ne!(first_card("Anna"), first_card("Ben"));
}

#[test]
fn a_learner_added_during_a_test_can_take_it() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let test = pc.start_test_with_phones(&class);
    pc.call("add_learner", json!({ "name": "Ben", "class": class }));

    Phone::join(&pc, &test, "Ben").answer(&pc);
    let ben = &pc.open_test()["members"][1];
    assert_eq!(ben["learner"]["name"], "Ben");
    assert_eq!(ben["done"], 1);
}

#[test]
fn a_finished_test_takes_no_answer() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna"]));
    pc.call("finish_round", json!({ "round": test["id"] }));
    let pick = json!({ "card": 0, "choice": 0 });
    let late = json!({ "round": test["id"], "learner": pc.learner("Anna"), "pick": pick });
    assert_eq!(pc.refusal("answer_round", late), Fault::RoundOver);
}

#[test]
fn a_test_that_either_pc_finished_is_finished_after_a_merge() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna"]));
    let while_open = pc.backup();
    pc.call("finish_round", json!({ "round": test["id"] }));
    let finished = pc.backup();

    assert_eq!(pc.merged_with(&while_open).open_test(), Value::Null);
    assert_eq!(
        Pc::restored(&while_open).merged_with(&finished).open_test(),
        Value::Null
    );
}

#[test]
fn joining_two_entries_mid_test_leaves_the_card_on_screen_the_one_that_is_answered() {
    let pc = Pc::new();
    let test = pc.start_test(&pc.add_class("A1", &["Anna P", "Ana P"]));
    let anna = pc.learner("Anna P");
    let mut round = enter(&pc, &test, &anna);
    for _ in 0..3 {
        round = pc.answer_round(&round, &anna);
    }
    pc.change_learner(&anna, json!({ "absorb": pc.learner("Ana P") }));

    pc.answer_round(&round, &anna);
    let questions = pc.column("answers", "question");
    assert_eq!(questions.len(), 4);
    assert_eq!(round["card"]["face"]["en"]["question"], questions[3]);
}

#[test]
fn a_learner_who_is_archived_mid_test_goes_on_by_phone() {
    let pc = Pc::new();
    let test = pc.start_test_with_phones(&pc.add_class("A1", &["Anna"]));
    let anna = Phone::join(&pc, &test, "Anna");
    pc.change_learner(&pc.learner("Anna"), json!({ "archive": true }));
    assert_eq!(anna.answer(&pc)["round"]["done"], 1);
}

#[test]
fn a_class_whose_test_is_open_gets_no_second_one() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], json!({ "phones": true }));
    let test = pc.start_test(&game["class"]);
    assert_eq!(pc.start_test(&game["class"])["id"], test["id"]);
    let in_the_game = json!({ "lesson": game["lesson"] });
    assert_eq!(pc.refusal("move_to_test", in_the_game), Fault::TestOpen);
}

#[test]
fn tests_that_two_pcs_gave_in_one_lesson_are_finished_one_after_the_other() {
    let pc = Pc::new();
    let in_the_game = json!({ "lesson": pc.start_game(&[&["Anna"]], json!({}))["lesson"] });
    let other = Pc::restored(&pc.backup());
    pc.call("move_to_test", in_the_game.clone());
    other.call("move_to_test", in_the_game);

    let pc = pc.merged_with(&other.backup());
    for _ in 0..2 {
        let open = each(&pc.call("open_tests", json!({})), "/id");
        assert_eq!(open.len(), 1);
        pc.call("finish_round", json!({ "round": open[0] }));
    }
    assert_eq!(pc.open_test(), Value::Null);
}
