//! A card whose options keep their order.

use crate::support::*;

const IN_ORDER: [&str; 4] = ["First", "Second", "Third", "Fourth"];

/// A card for each pile, with Moodle's shuffling off.
fn bank(options: [&str; 4]) -> String {
    let answer = |text| {
        let fraction = if text == "Third" { 100 } else { 0 };
        format!(r#"<answer fraction="{fraction}"><text>{text}</text></answer>"#)
    };
    let answers = options.map(answer).concat();
    let mut xml = String::new();
    for topic in ["behaviour", "maintenance", "first-aid"] {
        for level in ["A", "B"] {
            xml += &format!(
                r#"<question type="multichoice"><questiontext><text>{topic} {level}?</text></questiontext>
                <shuffleanswers>false</shuffleanswers>{answers}
                <tags><tag><text>{topic}</text></tag><tag><text>{level}</text></tag></tags></question>"#
            );
        }
    }
    format!("<quiz>{xml}</quiz>")
}

fn assert_played_in_order(pc: &Pc, order: [&str; 4]) {
    let mut options = pc.call("new_game_form", json!({}))["options"].clone();
    options["decks"] = json!(["Steps"]);
    let mut game = pc.start_game(&[&["Anna"]], options);
    for _ in 0..3 {
        game = pc.play_to_card(&game);
        assert_eq!(game["card"]["face"]["en"]["options"], json!(order));
        game = pc.play_card(&game, &[]);
    }
    pc.go_home();
}

#[test]
fn it_keeps_its_order_in_play_and_through_every_export() {
    let pc = Pc::new();
    pc.import(&own_deck("Steps"), &bank(IN_ORDER));
    assert_played_in_order(&pc, IN_ORDER);
    for format in ["csv", "xlsx", "gift", "deck"] {
        let file = pc.deck_file("Steps", format);
        assert_eq!(
            pc.import_file("file", &any_deck(), &file)["known"],
            6,
            "{format}"
        );
        let other = Pc::new();
        other.import_file("file", &own_deck("Steps"), &file);
        assert_played_in_order(&other, IN_ORDER);
        assert_eq!(other.right_answer(&other.cards_in("Steps")[0]), "Third");
    }
}

#[test]
fn a_file_that_only_reorders_it_changes_it() {
    let pc = Pc::new();
    pc.import(&own_deck("Steps"), &bank(IN_ORDER));
    let reordered = ["Third", "First", "Second", "Fourth"];
    assert_eq!(pc.import(&any_deck(), &bank(reordered))["updated"], 6);
    assert_played_in_order(&pc, reordered);
    assert_eq!(pc.right_answer(&pc.cards_in("Steps")[0]), "Third");
}

#[test]
fn no_built_in_card_is_taken_for_one() {
    for deck in shipped::DECKS.iter() {
        for card in &deck.cards {
            assert_eq!(card.fixed_order(), None, "{}", card.id);
        }
    }
}
