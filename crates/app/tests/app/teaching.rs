//! A teaching round: its cards, its pace, its phones and its slips.

use crate::support::*;

fn skills_of(cards: &[Value]) -> Vec<&str> {
    let skill = |card| shipped::card_shown(card).skill.as_str();
    cards.iter().map(skill).collect()
}

fn advised(pc: &Pc, class: &Value) -> Value {
    let menu = pc.call("teaching_menu", json!({ "filter": { "class": class } }));
    menu["subjects"][menu["advised"].as_u64().unwrap() as usize].clone()
}

/// Anna and Ben missed two cards on heat and cold, and Anna one on CPR.
fn weak_on_heat() -> (Pc, Value) {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna", "Ben", "Zoe"]);
    let mut file = "learner,class,date,card,correct\nAnna,A1,1/3/2026,cpr-aed-01,0".to_owned();
    for name in ["Anna", "Ben"] {
        for (card, correct) in [
            ("heat-cold-bites-01", 0),
            ("heat-cold-bites-02", 0),
            ("cpr-aed-02", 1),
        ] {
            file += &format!("\n{name},A1,1/3/2026,{card},{correct}");
        }
    }
    pc.import(&results_job(), &file);
    (pc, class)
}

fn ids_of(cards: &[Value]) -> Vec<&str> {
    let id = |card| shipped::card_shown(card).id.as_str();
    cards.iter().map(id).collect()
}

#[test]
fn the_advice_leads_to_a_round_on_its_skill_with_the_missed_cards_first() {
    let (pc, class) = weak_on_heat();
    assert_tells(
        &pc.class_page(&class)["advice"],
        "Heat, cold, burns and bites",
    );
    let advised = advised(&pc, &class);
    assert_eq!(advised["name"], "Heat, cold, burns and bites");

    let cards = pc.teach_to_the_end(&pc.teach(&class, advised["subject"].clone(), 8, false));
    assert_eq!(skills_of(&cards), ["heat-cold-bites"; 8]);
    assert_eq!(
        ids_of(&cards)[..2],
        ["heat-cold-bites-01", "heat-cold-bites-02"]
    );
}

#[test]
fn a_round_on_the_missed_cards_has_only_those() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach(&class, json!({ "type": "missed", "topic": null }), 8, false);
    assert_eq!(
        ids_of(&pc.teach_to_the_end(&round)),
        ["heat-cold-bites-01", "heat-cold-bites-02", "cpr-aed-01"]
    );
}

#[test]
fn a_skill_found_weak_by_the_test_alone_is_taught_without_the_tests_cards() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let test = pc.start_test(&class);
    pc.key_in(
        json!({ "sheets": test["id"] }),
        &pc.learner("Anna"),
        &"1".repeat(30),
    );
    let subject = advised(&pc, &class)["subject"].clone();
    // `skills_of` knows no test card.
    let cards = pc.teach_to_the_end(&pc.teach(&class, subject.clone(), 30, false));
    assert!(cards.len() >= 8);
    assert!(
        skills_of(&cards)
            .iter()
            .all(|skill| subject["skill"] == *skill)
    );

    for subject in [
        json!({ "type": "deck", "deck": "@test" }),
        json!({ "type": "missed" }),
    ] {
        let plan = json!({ "class": class, "subject": subject, "cards": 8, "phones": false });
        assert_eq!(
            pc.refusal("start_teaching", json!({ "plan": plan })),
            Fault::NothingToTeach
        );
    }
}

#[test]
fn an_own_deck_and_its_skill_can_be_taught() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let deck =
        "topic,level,skill,question,correct,wrong1\nbehaviour,A,Trams,Rails?,Square on,Along";
    pc.import(&own_deck("Town"), deck);
    let menu = pc.call("teaching_menu", json!({ "filter": { "class": class } }));
    for name in ["Town", "Trams"] {
        let mut offered = menu["subjects"].as_array().unwrap().iter();
        let subject = &offered.find(|one| one["name"] == name).unwrap()["subject"];
        let cards = pc.teach_to_the_end(&pc.teach(&class, subject.clone(), 8, false));
        assert_eq!(each(&json!(cards), "/face/en/question"), ["Rails?"]);
    }
}

fn answer(pc: &Pc, phone: &Phone, seen: &Value) -> Value {
    let seen = &seen["teaching"];
    let answer = json!({
        "type": "answer", "token": phone.token, "round": seen["id"], "card": seen["cardNumber"],
        "choice": option_for(&seen["card"], true),
    });
    pc.phone_call(answer).unwrap()["reply"].clone()
}

#[test]
fn a_phone_learns_nothing_before_the_reveal_and_cannot_answer_after_it() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 2, true);
    let [anna, ben] = ["Anna", "Ben"].map(|name| Phone::join(&pc, &round, name));
    assert_eq!(anna.view(&pc)["teaching"]["card"], Value::Null);

    pc.teach_on(&round);
    let asked = ben.view(&pc);
    let answered = answer(&pc, &anna, &anna.view(&pc));
    for seen in [&answered["teaching"], &pc.teaching(&round)] {
        assert_eq!(seen["solution"], Value::Null);
        assert_eq!(seen["correct"], Value::Null);
        assert_eq!(seen["spread"], Value::Null);
    }

    let revealed = pc.teach_on(&round);
    assert_tells(&revealed["solution"], "explanation");
    assert_eq!(
        revealed["spread"],
        Value::Null,
        "one answer is one learner's result"
    );
    assert_eq!(anna.view(&pc)["teaching"]["correct"], true);
    assert_eq!(answer(&pc, &ben, &asked)["teaching"]["mine"], Value::Null);
    pc.teach_on(&round);
    answer(&pc, &ben, &asked);
    assert_eq!(pc.in_mode("teach"), ["Anna"]);

    pc.teach_to_the_end(&round);
    assert_eq!(anna.view(&pc)["ending"], "teaching");
}

#[test]
fn the_pc_cannot_answer_a_card_that_is_not_being_asked() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 2, false);
    let member = json!({ "round": round["id"], "learner": pc.learner("Anna") });
    let mut fields = member.clone();
    fields["pick"] = json!({ "card": pc.call("enter_round", member)["cardNumber"], "choice": 0 });
    assert_eq!(pc.refusal("answer_round", fields), Fault::TooLate);
}

#[test]
fn a_step_that_is_sent_twice_moves_the_round_once() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 2, false);
    for _ in 0..2 {
        pc.call("teach_on", json!({ "round": round["id"], "step": 0 }));
    }
    assert_eq!(pc.teaching(&round)["step"], 1);
}

#[test]
fn slips_are_keyed_in_afterwards_for_the_cards_that_were_shown() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 8, true);
    let anna = Phone::join(&pc, &round, "Anna");
    let first = pc.teach_on(&round)["card"].clone();
    answer(&pc, &anna, &anna.view(&pc));
    pc.teach_on(&round);
    let second = pc.teach_on(&round)["card"].clone();
    pc.call("end_teaching", json!({ "round": round["id"] }));

    let paper = pc.call("recent_slips", json!({}))[0]["paper"].clone();
    assert_eq!(pc.call("keying", json!({ "paper": paper }))["cards"], 2);
    let marks = format!(
        "{}{}",
        option_for(&first, false) + 1,
        option_for(&second, true) + 1
    );
    assert_eq!(
        pc.key_in(paper.clone(), &pc.learner("Anna"), &marks)["leftOut"],
        json!([1])
    );
    pc.key_in(paper, &pc.learner("Zoe"), &marks);

    let mut answers = pc.table("answers");
    answers.retain(|row| row["mode"] == "teach");
    let mut results: Vec<_> = answers
        .iter()
        .map(|row| format!("{} {}", row["learner"], row["correct"]))
        .collect();
    results.sort();
    assert_eq!(results, ["Anna 1", "Anna 1", "Zoe 0", "Zoe 1"]);
    pc.undo_latest();
    assert_eq!(pc.answers_of(["Zoe"]), [0]);
}

#[test]
fn a_round_waits_through_a_restart_and_shows_no_names_meanwhile() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 3, true);
    let anna = Phone::join(&pc, &round, "Anna");
    let card = pc.teach_on(&round)["card"].clone();

    let pc = pc.restarted();
    assert_eq!(anna.view(&pc)["lull"], "paused");
    let door = pc.phone_call(json!({ "type": "names", "code": Phone::code_of(&round) }));
    assert_eq!(door.unwrap()["reply"]["type"], "waiting");
    assert_eq!(pc.call("home", json!({}))["teaching"], round["id"]);
    pc.call("resume_teaching", json!({ "round": round["id"] }));
    assert_eq!(anna.view(&pc)["teaching"]["card"], card);

    pc.teach_skill(&class, CPR, 3, false);
    assert_eq!(pc.teaching(&round)["isFinished"], true);
}

#[test]
fn a_round_reaches_another_pc_by_a_merge_and_its_answers_by_an_import() {
    let (pc, class) = weak_on_heat();
    let round = pc.teach_skill(&class, CPR, 2, false);
    let other = Pc::restored(&pc.backup());
    pc.teach_to_the_end(&round);
    pc.key_in(json!({ "sheets": round["id"] }), &pc.learner("Zoe"), "12");

    other.merge(&pc.backup());
    assert_eq!(
        other.class_page(&class)["followUps"],
        pc.class_page(&class)["followUps"]
    );
    assert_eq!(other.teaching(&round)["cardNumber"], 2);
    other.call("check", json!({}));

    let third = Pc::new();
    third.import(&results_job(), &pc.table_text("answers", false));
    assert_eq!(third.in_mode("teach"), ["Zoe", "Zoe"]);
}

#[test]
fn whoever_followed_a_round_on_a_phone_was_present_even_with_no_answer() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna", "Ben"]);
    let round = pc.teach_skill(&class, CPR, 1, true);
    Phone::join(&pc, &round, "Anna");
    pc.teach_to_the_end(&round);
    assert_eq!(pc.column("attendance", "attendance"), ["present", "absent"]);
}
