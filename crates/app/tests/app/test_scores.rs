//! Whose tests a class's gain is made of.

use std::ops::Range;

use crate::support::*;

/// Each learner with their right answers of 30.
fn sit(pc: &Pc, class: &str, day: &str, deck: &str, scores: &[(&str, usize)]) {
    let mut file = "learner,class,date,mode,card,correct".to_owned();
    for (name, right) in scores {
        for (place, card) in pc.cards_in(deck).iter().enumerate() {
            file += &format!(
                "\n{name},{class},{day}/2026,test,{card},{}",
                u8::from(place < *right)
            );
        }
    }
    pc.import(&results_job(), &file);
}

fn tests_of(pc: &Pc, class: &str) -> Value {
    pc.class_page(&json!(pc.instructor().class_id(class).unwrap()))["tests"].clone()
}

fn term_of_three(pc: &Pc) {
    sit(
        pc,
        "A1",
        "1/3",
        "@test",
        &[("Anna", 12), ("Ben", 15), ("Cleo", 9), ("Dion", 3)],
    );
    sit(
        pc,
        "A1",
        "26/4",
        "@test-b",
        &[("Anna", 24), ("Ben", 27), ("Cleo", 21)],
    );
}

const GAIN: &str = "3 learners went from 40% right to 80%. That is a gain: +40 points";

#[test]
fn whoever_sat_one_test_is_in_neither_side_of_the_gain() {
    let pc = Pc::new();
    term_of_three(&pc);
    let tests = tests_of(&pc, "A1");
    assert_tells(&tests["summary"], GAIN);
    assert_eq!(
        tests["first"]["total"],
        json!({ "answers": 90, "right": 36 })
    );
}

#[test]
fn a_class_keeps_its_gain_when_its_learners_are_archived_or_move_on() {
    let pc = Pc::new();
    term_of_three(&pc);
    let next = pc.add_class("B2", &[]);
    pc.change_learner(&pc.learner("Anna"), json!({ "archive": true }));
    pc.change_learner(&pc.learner("Ben"), json!({ "move": next }));
    sit(&pc, "B2", "1/9", "@test", &[("Ben", 5)]);
    sit(&pc, "B2", "1/10", "@test-b", &[("Ben", 6)]);
    assert_tells(&tests_of(&pc, "A1")["summary"], GAIN);
    assert_eq!(tests_of(&pc, "B2")["first"]["total"]["right"], 5);
}

#[test]
fn a_small_rise_is_no_clear_gain_and_the_same_form_twice_is_pointed_out() {
    let pc = Pc::new();
    sit(
        &pc,
        "A1",
        "1/3",
        "@test",
        &[("Anna", 12), ("Ben", 15), ("Cleo", 9)],
    );
    sit(
        &pc,
        "A1",
        "26/4",
        "@test",
        &[("Anna", 18), ("Ben", 13), ("Cleo", 11)],
    );
    let tests = tests_of(&pc, "A1");
    assert_tells(
        &tests["summary"],
        "no clear gain: the change in points is +7, and probably between −26 and +40",
    );
    assert_tells(
        &tests["notes"],
        "same form twice, so that memory may have helped: 3.",
    );
}

#[test]
fn a_test_of_other_cards_is_not_compared_with_a_form() {
    let pc = Pc::new();
    let mut file = "learner,class,date,mode,card,correct".to_owned();
    for card in 1..=7 {
        file += &format!("\nAnna,A1,1/3/2026,test,cpr-aed-0{card},0");
    }
    pc.import(&results_job(), &file);
    sit(&pc, "A1", "26/4", "@test", &[("Anna", 24)]);
    assert_eq!(tests_of(&pc, "A1")["latest"], Value::Null);
    assert_eq!(pc.column("tests", "form"), ["other", "A"]);
}

#[test]
fn the_next_class_does_not_report_the_gain_again() {
    let pc = Pc::new();
    term_of_three(&pc);
    let next = pc.add_class("B2", &[]);
    for name in ["Anna", "Ben", "Cleo"] {
        pc.change_learner(&pc.learner(name), json!({ "move": next }));
    }
    assert_eq!(tests_of(&pc, "B2"), Value::Null);
    let annas = pc.call(
        "learner_page",
        json!({ "filter": {}, "learner": pc.learner("Anna") }),
    );
    assert_eq!(annas["tests"]["latest"]["total"]["right"], 24);

    pc.change_learner(&pc.learner("Dion"), json!({ "move": next }));
    sit(&pc, "B2", "1/9", "@test-b", &[("Anna", 25), ("Dion", 9)]);
    let of_dion_alone = json!({ "answers": 30, "right": 3 });
    assert_eq!(tests_of(&pc, "B2")["first"]["total"], of_dion_alone);
}

/// Three learners get the first four of these cards on CPR right.
fn sit_own_paper(pc: &Pc, day: &str, places: Range<usize>) {
    let on_cpr: Vec<_> = shipped::lesson_cards()
        .filter(|card| card.skill == CPR)
        .collect();
    let mut file = "learner,class,date,mode,card,correct".to_owned();
    for name in ["Anna", "Ben", "Cleo"] {
        for (place, card) in on_cpr[places.clone()].iter().enumerate() {
            file += &format!(
                "\n{name},A1,{day}/2026,test,{},{}",
                card.id,
                u8::from(place < 4)
            );
        }
    }
    pc.import(&results_job(), &file);
}

#[test]
fn imported_tests_give_a_gain_only_on_the_same_cards() {
    for (second_paper, summary) in [
        (0..10, "from 40% right to 40%"),
        (0..8, "did not have the same cards"),
        (10..15, "did not have the same cards"),
    ] {
        let pc = Pc::new();
        sit_own_paper(&pc, "1/3", 0..10);
        sit_own_paper(&pc, "26/4", second_paper);
        sit(&pc, "A1", "27/4", "@test", &[("Latecomer", 20)]);
        assert_tells(&tests_of(&pc, "A1")["summary"], summary);
    }
}

#[test]
fn two_forms_that_were_imported_for_one_day_are_two_sittings() {
    let pc = Pc::new();
    sit(&pc, "A1", "1/3", "@test", &[("Anna", 12)]);
    sit(&pc, "A1", "1/3", "@test-b", &[("Anna", 24)]);
    assert_eq!(pc.column("tests", "right"), ["12", "24"]);
    assert_eq!(pc.column("tests", "out_of"), ["30", "30"]);
}

#[test]
fn after_an_imported_day_with_both_forms_the_earlier_one_comes_next() {
    for (decks, next) in [(["@test", "@test-b"], "A"), (["@test-b", "@test"], "B")] {
        let pc = Pc::new();
        for deck in decks {
            sit(&pc, "A1", "1/3", deck, &[("Anna", 12)]);
        }
        let class = pc.instructor().class_id("A1").unwrap();
        assert_eq!(pc.call("next_test_form", json!({ "class": class })), next);
    }
}
