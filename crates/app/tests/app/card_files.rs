//! A file brings cards that are here already.

use crate::support::*;

const LESSON: &str = "language,question,correct,wrong1,wrong2,topic
                      en,Which lever?,Left,Right,Both,maintenance
                      en,Which light?,White,Red,Blue,behaviour";
const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>"#;

fn import(pc: &Pc, name: &str, text: &str) -> Value {
    pc.import_file(name, &any_deck(), text.as_bytes())
}

fn counts(report: &Value) -> [u64; 3] {
    ["added", "updated", "known"].map(|outcome| report[outcome].as_u64().unwrap())
}

/// Imports the lesson, and gives its card on levers a picture, a source, another key and a review.
fn card_that_was_worked_on(pc: &Pc) -> String {
    import(pc, "Lesson.csv", LESSON);
    let mut ids = pc.cards_in("Lesson").into_iter();
    let id = ids.find(|id| pc.right_answer(id) == "Left").unwrap();
    let mut card = pc.card(&id);
    card["key"] = json!(1);
    card["en"]["source"] = json!("Manual");
    card["en"]["pictureAlt"] = json!("Two levers");
    pc.call(
        "save_card",
        json!({ "card": card, "deck": "Lesson", "picture": pc.upload(PICTURE) }),
    );
    pc.change_card(&id, json!({ "review": "Made-up trainer" }));
    id
}

#[test]
fn an_unchanged_file_leaves_the_editors_work_and_says_so() {
    let pc = Pc::new();
    let id = card_that_was_worked_on(&pc);
    let before = pc.card_detail(&id);
    let report = import(&pc, "Lesson.csv", LESSON);
    assert_eq!(counts(&report), [0, 0, 2]);
    assert_tells(
        &report["warnings"],
        "those changes are kept: “Which lever?”",
    );
    assert_eq!(pc.card_detail(&id), before);
}

#[test]
fn a_changed_file_brings_only_its_own_change() {
    let pc = Pc::new();
    let id = card_that_was_worked_on(&pc);
    let picture = pc.card_detail(&id)["picture"].clone();
    let changed = LESSON.replace("Both,maintenance", "Both,behaviour");
    assert_eq!(counts(&import(&pc, "Lesson.csv", &changed)), [0, 1, 1]);

    let detail = pc.card_detail(&id);
    assert_eq!(detail["card"]["topic"], "behaviour");
    assert_eq!(detail["card"]["en"]["source"], "Manual");
    assert_eq!(detail["picture"], picture);
    assert_eq!(pc.right_answer(&id), "Right");
}

#[test]
fn a_part_that_both_the_file_and_the_editor_changed_waits_for_a_choice() {
    let pc = Pc::new();
    let id = card_that_was_worked_on(&pc);
    let report = import(
        &pc,
        "Lesson.csv",
        &LESSON.replace("Left,Right,Both", "Both,Left,Right"),
    );
    assert_tells(&report["warnings"], "Both versions are kept");
    assert_eq!(pc.right_answer(&id), "Right");
    assert_eq!(
        pc.card_detail(&id)["rivals"][0]["clashes"][0]["rival"]["text"],
        "Both"
    );
}

#[test]
fn an_exported_deck_comes_back_unchanged_whatever_its_file_is_called() {
    let pc = Pc::new();
    card_that_was_worked_on(&pc);
    let before = pc.list_cards(None);
    for (deck, cards) in [("Lesson", 2), ("@builtin", 105)] {
        for format in ["csv", "xlsx", "gift", "deck"] {
            let report = pc.import_file("Cards (1)", &any_deck(), &pc.deck_file(deck, format));
            assert_eq!(counts(&report), [0, 0, cards], "{deck} as {format}");
            assert_eq!(pc.list_cards(None), before, "{deck} as {format}");
        }
    }
}

#[test]
fn numbered_lessons_are_decks_of_their_own() {
    let pc = Pc::new();
    for (name, question) in [
        ("Μάθημα 1.1.csv", "Which lever?"),
        ("Μάθημα 1.2.csv", "Which pedal?"),
    ] {
        let file = format!("id,question,correct,wrong1,topic\n1,{question},Left,Right,maintenance");
        assert_eq!(counts(&import(&pc, name, &file)), [1, 0, 0]);
    }
    assert_eq!(pc.own_decks(), ["Μάθημα 1.1: 1", "Μάθημα 1.2: 1"]);
}

#[test]
fn a_common_question_with_other_options_is_another_card() {
    let pc = Pc::new();
    for (name, options) in [("1.1.csv", "Left,Right"), ("1.2.csv", "Red,White")] {
        let file =
            format!("id,question,correct,wrong1,topic\n1,Which is true?,{options},behaviour");
        assert_eq!(counts(&import(&pc, name, &file)), [1, 0, 0]);
    }
    assert_eq!(pc.own_decks(), ["1.1: 1", "1.2: 1"]);
}

#[test]
fn a_file_that_changes_a_deck_of_another_name_says_so() {
    let pc = Pc::new();
    import(&pc, "Lesson.csv", LESSON);
    let unchanged = import(&pc, "Copy.csv", LESSON);
    assert!(!unchanged["warnings"].to_string().contains("Lesson"));
    let report = import(&pc, "Copy.csv", &LESSON.replace("behaviour", "maintenance"));
    assert_tells(&report["warnings"], "in the deck “Lesson” already");
}

#[test]
fn a_card_with_a_name_for_its_id_is_known_by_its_question_alone() {
    let pc = Pc::new();
    for (name, options) in [("Own.csv", "Left,Right"), ("Own (1).csv", "Left.,Right.")] {
        let file = format!("id,question,correct,wrong1,topic\nlever,Which?,{options},behaviour");
        import(&pc, name, &file);
    }
    assert_eq!(pc.own_decks(), ["Own: 1"]);
    assert_eq!(pc.right_answer("lever"), "Left.");
}

#[test]
fn a_file_that_has_outgrown_its_deck_says_that_it_doubles_some_cards() {
    let pc = Pc::new();
    import(&pc, "Lesson.csv", LESSON);
    let more = ["pedal", "bell", "lane"].map(|part| format!("\nen,Which {part}?,a,b,c,behaviour"));
    let report = import(&pc, "Lesson (1).csv", &(LESSON.to_owned() + &more.concat()));
    assert_tells(&report["warnings"], "in the deck “Lesson” too");
}

#[test]
fn a_topic_chosen_in_the_preview_is_for_that_card_alone_not_its_row_on_every_sheet() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for question in ["Which lever?", "Which pedal?"] {
        let rows = [
            ["question", "correct", "wrong1", "topic"],
            [question, "a", "b", "behaviour"],
        ];
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, rows)
            .unwrap();
    }
    let placement = json!([2, "Which pedal?", { "topic": "maintenance", "level": "A" }]);
    let job = json!({ "type": "cards", "choices": { "placements": [placement] } });

    let pc = Pc::new();
    let job = serde_json::from_value(job).unwrap();
    let report = pc.import_file("Two.xlsx", &job, &workbook.save_to_buffer().unwrap());
    assert_eq!(
        each(&report["sample"], "/placement/topic"),
        ["behaviour", "maintenance"]
    );
}

#[test]
fn a_card_whose_options_were_corrected_in_the_file_is_said_to_repeat_a_question() {
    let pc = Pc::new();
    import(&pc, "Lesson.csv", LESSON);
    let report = import(&pc, "Lesson.csv", &LESSON.replace("Blue", "Green"));
    assert_eq!(counts(&report), [1, 0, 1]);
    assert_tells(&report["warnings"], "retire the old one: “Which light?”");
}
