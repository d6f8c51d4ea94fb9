//! Whom a name means when Enter is pressed.

use crate::support::*;

fn meaning(pc: &Pc, class: &Value, text: &str, taken: &[&Value]) -> Value {
    let typed = json!({ "text": text, "class": class, "taken": taken, "knownOnly": false });
    pc.call("meaning_of", json!({ "typed": typed }))
}

#[test]
fn a_classmates_name_means_them_whatever_its_case_accents_and_order() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Μαρία Δήμου"]);
    let who = &meaning(&pc, &class, "ΔΗΜΟΥ ΜΑΡΙΑ", &[])["picked"]["who"];
    assert_eq!(*who, json!({ "known": pc.learner("Μαρία Δήμου") }));
}

#[test]
fn a_name_that_only_another_class_has_means_a_new_learner() {
    let pc = Pc::new();
    pc.add_class("A1", &["Maria"]);
    let other = pc.add_class("B2", &[]);
    assert_eq!(
        meaning(&pc, &other, "Maria", &[])["picked"]["who"],
        json!({ "new": "Maria" })
    );
}

#[test]
fn part_of_a_classmates_name_is_asked_about() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Maria Sample"]);
    let asked = meaning(&pc, &class, "maria", &[]);
    assert_eq!(asked["doubt"], "perhaps");
    assert_eq!(
        each(&asked["suggestions"], "/learner/name"),
        ["Maria Sample"]
    );
}

#[test]
fn a_name_that_two_classmates_have_is_asked_about_until_one_of_them_is_in() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Maria", "Maria"]);
    let asked = meaning(&pc, &class, "Maria", &[]);
    assert_eq!(asked["doubt"], "which");

    let first = &asked["suggestions"][0]["learner"];
    let taken = json!({ "who": { "known": first["id"] }, "name": first["name"] });
    assert_eq!(
        meaning(&pc, &class, "Maria", &[&taken])["picked"]["name"],
        "Maria (2)"
    );
}

#[test]
fn a_name_typed_twice_is_asked_about() {
    let pc = Pc::new();
    let first = &meaning(&pc, &Value::Null, "Νίκος", &[])["picked"];
    assert_eq!(
        meaning(&pc, &Value::Null, "νικος", &[first])["doubt"],
        "taken"
    );
}

#[test]
fn where_only_a_known_learner_will_do_a_lone_suggestion_is_meant_and_none_is_unknown() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Maria Sample"]);
    let meaning = |text: &str| {
        let typed = json!({ "text": text, "class": class, "taken": [], "knownOnly": true });
        pc.call("meaning_of", json!({ "typed": typed }))
    };
    assert_eq!(meaning("mar")["picked"]["name"], "Maria Sample");
    assert_eq!(meaning("Zoe")["doubt"], "unknown");
}
