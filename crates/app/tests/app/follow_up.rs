//! What was taught is followed on cards that were new to each learner, and on no others.

use chrono::{Days, Local};

use crate::support::*;

const NAMES: [&str; 8] = [
    "Anna", "Ben", "Cleo", "Dion", "Eva", "Fotis", "Gina", "Haris",
];

fn cpr_cards() -> Vec<&'static str> {
    let cards = shipped::lesson_cards().filter(|card| card.skill == CPR);
    cards.map(|card| card.id.as_str()).collect()
}

/// Everybody answers these cards, `right` of the eight rightly.
fn import_results(pc: &Pc, days_ago: u64, cards: &[&str], right: usize) {
    let day = Local::now().date_naive() - Days::new(days_ago);
    let mut file = "learner,class,date,card,correct".to_owned();
    for card in cards {
        for (place, name) in NAMES.iter().enumerate() {
            file += &format!("\n{name},A1,{day},{card},{}", u8::from(place < right));
        }
    }
    pc.import(&results_job(), &file);
}

/// Two in eight knew the first four cards ten days ago. Five days ago, two of those cards and two
/// new ones were taught. Returns the cards that nobody has met.
fn taught_class() -> (Pc, Value, Vec<&'static str>) {
    let pc = Pc::new();
    let class = pc.add_class("A1", &NAMES);
    let mut cards = cpr_cards();
    import_results(&pc, 10, &cards[..4], 2);
    let taught = pc.teach_to_the_end(&pc.teach_skill(&class, CPR, 4, false));
    let earlier = "UPDATE rounds SET started_at = started_at - 5 * 86400000";
    pc.database().execute(earlier, []).unwrap();

    cards.drain(..4);
    cards.retain(|id| {
        taught
            .iter()
            .all(|card| shipped::card_shown(card).id.as_str() != *id)
    });
    (pc, class, cards)
}

fn follow_up(pc: &Pc, class: &Value) -> Value {
    pc.class_page(class)["followUps"][0].clone()
}

fn counts(follow_up: &Value) -> Vec<String> {
    let lessons = follow_up["lessons"].as_array().unwrap().iter();
    let count = |lesson: &Value| {
        let tally = &lesson["tally"];
        format!(
            "{} {}/{}",
            lesson["stage"].as_str().unwrap(),
            tally["right"],
            tally["answers"]
        )
    };
    lessons.map(count).collect()
}

#[test]
fn cards_that_were_answered_or_explained_before_show_no_gain() {
    let (pc, class, unmet) = taught_class();
    let mut met = cpr_cards();
    met.retain(|card| !unmet.contains(card));
    assert_eq!(met.len(), 6);
    import_results(&pc, 2, &met, 8);

    let followed = follow_up(&pc, &class);
    assert_eq!(counts(&followed), ["before 8/32"]);
    assert_tells(&followed["summary"], "Too early to tell");
}

#[test]
fn a_small_rise_is_no_gain_and_a_large_one_on_enough_new_cards_is() {
    let (pc, class, unmet) = taught_class();
    import_results(&pc, 3, &unmet[..3], 4);
    let followed = follow_up(&pc, &class);
    assert_eq!(followed["hasGained"], false);
    assert_tells(
        &followed["summary"],
        "No clear gain yet: 25% right of 32 answers before, and 50% of 24 since",
    );

    import_results(&pc, 1, &unmet[3..9], 8);
    let followed = follow_up(&pc, &class);
    assert_eq!(followed["name"], "CPR and defibrillator");
    assert_eq!(
        counts(&followed),
        ["before 8/32", "after 12/24", "after 48/48"]
    );
    assert_eq!(followed["hasGained"], true);
}

#[test]
fn the_teaching_rounds_own_answers_are_shown_and_prove_nothing() {
    let (pc, class, unmet) = taught_class();
    let round = pc.teach_skill(&class, CPR, 30, false);
    let cards = pc.teach_to_the_end(&round);
    let all_right: String = cards
        .iter()
        .map(|card| (option_for(card, true) + 1).to_string())
        .collect();
    for name in NAMES {
        pc.key_in(
            json!({ "sheets": round["id"] }),
            &pc.learner(name),
            &all_right,
        );
    }
    let followed = pc.class_page(&class)["followUps"].clone();
    assert_eq!(followed.as_array().unwrap().len(), 1);
    let new = NAMES.len() * unmet.len();
    assert_eq!(counts(&followed[0])[1..], [format!("taught {new}/{new}")]);
    assert_eq!(followed[0]["hasGained"], false);
}

#[test]
fn a_card_that_went_home_on_a_revision_sheet_is_no_longer_new() {
    let (pc, class, unmet) = taught_class();
    let sheets =
        json!({ "type": "revision-sheets", "filter": { "class": class }, "single_sided": false });
    pc.download(sheets.clone());
    pc.download(sheets);
    let rounds = "SELECT count(*) FROM rounds WHERE policy = 'sheet'";
    assert_eq!(pc.sql::<i64>(rounds), [1], "the same sheets are noted once");
    let earlier = "UPDATE rounds SET started_at = started_at - 4 * 86400000 WHERE policy = 'sheet'";
    pc.database().execute(earlier, []).unwrap();

    let on_sheets = pc.sql::<String>(
        "SELECT c.uid FROM round_items i JOIN rounds r ON r.id = i.round AND policy = 'sheet'
         JOIN card_versions v ON v.id = i.version JOIN cards c ON c.id = v.card",
    );
    let used_up = on_sheets
        .iter()
        .filter(|card| unmet.contains(&card.as_str()))
        .count();
    assert!(used_up > 40, "the sheets are on the weak skill");
    import_results(&pc, 1, &unmet, 8);
    let new = NAMES.len() * unmet.len() - used_up;
    assert_eq!(
        counts(&follow_up(&pc, &class))[1],
        format!("after {new}/{new}")
    );
}

#[test]
fn a_card_that_another_rider_answered_on_the_projector_is_no_longer_new() {
    let pc = Pc::new();
    let game = pc.start_game(&[&["Anna"], &["Ben"]], json!({}));
    pc.play_card(&game, &[]);
    let seen = pc.table("answers").remove(0);
    let subject = json!({ "type": "missed", "topic": null });
    let watcher = if seen["learner"] == "Anna" {
        "Ben"
    } else {
        "Anna"
    };
    pc.import(
        &results_job(),
        &format!(
            "learner,class,date,card,correct\n{},A1,{},{},0",
            seen["learner"],
            Local::now().to_rfc3339(),
            seen["card"]
        ),
    );
    pc.database()
        .execute("UPDATE answers SET at = at - 86400000", [])
        .unwrap();

    let round = pc.teach(&game["class"], subject, 1, false);
    pc.teach_to_the_end(&round);
    pc.key_in(json!({ "sheets": round["id"] }), &pc.learner(watcher), "1");
    assert_eq!(
        counts(&follow_up(&pc, &game["class"])),
        [format!("before {}/1", seen["correct"])]
    );
}

#[test]
fn whoever_has_not_answered_since_is_left_out_of_the_start_too() {
    let (pc, class, unmet) = taught_class();
    import_results(&pc, 1, &unmet[..5], 8);
    let haris = pc.call(
        "learner_page",
        json!({ "filter": {}, "learner": pc.learner("Haris") }),
    );
    pc.change_sitting(
        "Haris",
        &json!({ "id": haris["sittings"][0]["name"] }),
        json!("void"),
    );
    pc.change_learner(&pc.learner("Gina"), json!({ "archive": true }));
    assert_eq!(
        counts(&follow_up(&pc, &class)),
        ["before 8/28", "after 35/35"]
    );
}
