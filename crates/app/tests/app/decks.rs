//! The centre's own decks.

use crate::support::*;

fn add_deck(pc: &Pc, name: &str, cards: usize) {
    let mut file = "question,correct,wrong1,topic".to_owned();
    for number in 0..cards {
        file += &format!("\n{name} {number}?,a,b,behaviour");
    }
    pc.import(&own_deck(name), &file);
}

fn change(deck: &str, change: Value) -> Value {
    json!({ "deck": deck, "change": change })
}

#[test]
fn a_deck_is_renamed_but_never_into_another() {
    let pc = Pc::new();
    add_deck(&pc, "One", 2);
    add_deck(&pc, "Two", 1);
    let taken = pc.refusal("change_deck", change("One", json!({ "rename": "two" })));
    assert_eq!(taken, Fault::DeckExists { name: "two".into() });

    let renamed = pc.call("change_deck", change("One", json!({ "rename": "Brakes" })));
    assert_eq!(pc.own_decks(), ["Brakes: 2", "Two: 1"]);
    pc.undo(&renamed);
    assert_eq!(pc.own_decks(), ["One: 2", "Two: 1"]);
}

#[test]
fn a_paused_game_follows_its_deck_to_the_new_name() {
    let pc = Pc::new();
    let mut file = "question,correct,wrong1,topic,level".to_owned();
    for topic in ["behaviour", "maintenance", "first-aid"] {
        file += &format!("\nOwn {topic} A?,a,b,{topic},A\nOwn {topic} B?,a,b,{topic},B");
    }
    pc.import(&own_deck("Own"), &file);
    let game = pc.start_game(&[&["Anna"]], json!({ "decks": ["Own"] }));
    pc.call("change_deck", change("Own", json!({ "rename": "Brakes" })));

    let pc = pc.restarted();
    pc.resume(&game);
    assert_tells(
        &pc.play_to_card(&game)["card"]["face"]["en"]["question"],
        "Own",
    );
}

#[test]
fn a_removed_deck_leaves_its_answers_and_can_come_back() {
    let pc = Pc::new();
    add_deck(&pc, "Own", 2);
    let card = pc.cards_in("Own").remove(0);
    pc.import(
        &results_job(),
        &format!("learner,date,card,correct\nAnna,1/3/2026,{card},1"),
    );

    let removed = pc.call("change_deck", change("Own", json!("remove")));
    assert!(pc.own_decks().is_empty());
    assert_eq!(pc.column("learners", "answers"), ["1"]);
    pc.undo(&removed);
    assert_eq!(pc.own_decks(), ["Own: 2"]);
}

#[test]
fn a_built_in_deck_cannot_be_removed() {
    let refused = Pc::new().refusal("change_deck", change("@builtin", json!("remove")));
    assert!(matches!(refused, Fault::NoSuchDeck { .. }));
}

#[test]
fn the_list_goes_on_past_two_hundred_cards() {
    let pc = Pc::new();
    add_deck(&pc, "Own", 250);
    let search = json!({ "text": "", "shelf": "in-use", "deck": "Own", "most": 400 });
    let listed = pc.call("list_cards", json!({ "search": search }));
    assert_eq!(listed["cards"].as_array().unwrap().len(), 250);
}
