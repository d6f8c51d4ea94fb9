//! Which cards a game, a practice round and a test get.

use std::collections::HashSet;

use cyclovet_game::{Level, Topic};

use crate::support::shipped::{self, DECKS, siblings};
use crate::support::*;

/// The printed cards and the bank.
fn with_further_cards(pc: &Pc, mut options: Value) -> Value {
    options["decks"] = pc.lesson_options(false)["decks"].clone();
    options
}

/// Swaps the first card of a game until its pile has given this many. Returns their ids.
fn draw_from_one_pile(pc: &Pc, game: &Value, count: usize) -> Vec<&'static str> {
    let mut game = pc.play_to_card(game);
    let mut ids = Vec::new();
    for _ in 0..count {
        ids.push(shipped::card_shown(&game["card"]).id.as_str());
        game = pc.act(&game, json!({ "type": "swap" }));
    }
    ids
}

#[track_caller]
fn assert_no_siblings(ids: &[&str]) {
    for id in ids {
        for sibling in siblings(shipped::card(id), Language::En) {
            assert!(!ids.contains(&sibling.id.as_str()), "{id}, {}", sibling.id);
        }
    }
}

fn is_of_bank(id: &str) -> bool {
    id.starts_with("bank-")
}

#[test]
fn the_plain_game_keeps_to_the_printed_cards() {
    let pc = Pc::new();
    let options = pc.call("new_game_form", json!({}))["options"].clone();
    let drawn = draw_from_one_pile(&pc, &pc.start_game(&[&["Anna"]], options), 30);
    assert!(!drawn.iter().any(|id| is_of_bank(id)), "{drawn:?}");
}

#[test]
fn a_game_with_further_cards_draws_on_the_bank_too_and_on_no_two_siblings() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"]], with_further_cards(&pc, json!({})));
    // Every pile has more families than this.
    let drawn = draw_from_one_pile(&pc, &game, 18);
    assert!(drawn.iter().any(|id| is_of_bank(id)), "{drawn:?}");
    assert_no_siblings(&drawn);
}

#[test]
fn a_game_with_further_cards_begins_with_the_cards_that_its_riders_have_not_seen() {
    let pc = Pc::new();
    let mut results = "learner,class,date,card,correct".to_owned();
    for card in &DECKS[1].cards {
        results += &format!("\nAnna,A1,1/3/2026,{},1", card.id);
    }
    pc.import(&results_job(), &results);
    let plan = json!({
        "className": "A1",
        "seats": [[{ "known": pc.learner("Anna") }]],
        "options": with_further_cards(&pc, json!({})),
    });
    let drawn = draw_from_one_pile(&pc, &pc.call("start_game", json!({ "plan": plan })), 8);
    assert!(!drawn.iter().any(|id| is_of_bank(id)), "{drawn:?}");
}

#[test]
fn practice_draws_unseen_cards_from_the_bank_too_and_no_two_siblings() {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    let mut round = pc.call("start_practice", json!({ "learner": anna }));
    for _ in 0..10 {
        round = pc.answer_round(&round, &anna);
    }
    let drawn: Vec<String> = pc.sql(
        "SELECT c.uid FROM round_items i JOIN card_versions v ON v.id = i.version
         JOIN cards c ON c.id = v.card",
    );
    assert_no_siblings(&drawn.iter().map(String::as_str).collect::<Vec<_>>());

    let mut results = "learner,class,date,card,correct".to_owned();
    for card in &DECKS[0].cards {
        results += &format!("\nBen,A1,1/3/2026,{},1", card.id);
    }
    pc.import(&results_job(), &results);
    pc.call("start_practice", json!({ "learner": pc.learner("Ben") }));
    let decks: Vec<String> = pc.sql(
        "SELECT DISTINCT c.deck FROM round_items i JOIN card_versions v ON v.id = i.version
         JOIN cards c ON c.id = v.card WHERE i.round = (SELECT max(id) FROM rounds)",
    );
    assert_eq!(decks, ["@bank"]);
}

#[test]
fn a_game_limited_to_reviewed_cards_draws_no_other_even_after_a_restart() {
    let pc = Pc::new();
    let options = with_further_cards(&pc, json!({ "reviewedOnly": true, "fillPiles": true }));
    let plan = json!({ "className": "A1", "seats": [[{ "new": "Anna" }]], "options": options });
    let refusal = pc.refusal("start_game", json!({ "plan": plan }));
    let (topic, level) = (Topic::Behaviour, Level::A);
    assert_eq!(refusal, Fault::NoneReviewed { topic, level });

    let mut piles = HashSet::new();
    let mut reviewed = Vec::new();
    for card in DECKS[1]
        .cards
        .iter()
        .filter(|card| piles.insert((card.topic, card.level)))
    {
        pc.change_card(card.id.as_str(), json!({ "review": "Made-up trainer" }));
        reviewed.push(card.id.as_str());
    }
    let game = pc.call("start_game", json!({ "plan": plan }));
    let pc = pc.restarted();
    let drawn = draw_from_one_pile(&pc, &pc.resume(&game), 4);
    assert!(drawn.iter().all(|id| reviewed.contains(id)), "{drawn:?}");

    pc.edit_card(drawn[0], "/en/source", "Changed since its review");
    let refused = pc.try_act(&game, json!({ "type": "swap" })).unwrap_err();
    assert!(matches!(refused.fault(), Fault::NoneReviewed { .. }));
}

/// Anna sits it, and it is finished. Returns its form.
fn sit(pc: &Pc, test: &Value, cards: usize) -> Value {
    pc.sit_test(test, &pc.learner("Anna"), cards);
    pc.call("finish_round", json!({ "round": test["id"] }));
    test["form"].clone()
}

#[test]
fn each_sitting_gets_the_other_form_unless_the_last_was_broken_off() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let forms = [30, 1, 24, 1].map(|cards| sit(&pc, &pc.start_test(&class), cards));
    assert_eq!(forms, ["A", "B", "B", "A"]);
    let cards = pc.column("answers", "card");
    let of_form_b = cards.iter().filter(|id| id.starts_with("test-b-"));
    assert_eq!(of_form_b.count(), 25);

    let other_class = pc.add_class("A2", &["Ben"]);
    assert_eq!(pc.start_test(&other_class)["form"], "A");
}

#[test]
fn the_instructor_can_pick_the_form_and_keying_names_it() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let round = pc.call("start_test", json!({ "class": class, "form": "B" }));
    let keying = pc.call("keying", json!({ "paper": { "sheets": round } }));
    assert_eq!(
        (&keying["form"], &keying["cards"]),
        (&json!("B"), &json!(30))
    );
}
