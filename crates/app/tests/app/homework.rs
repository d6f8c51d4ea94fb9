//! Another tool's results meet the centre's cards and learners.

use crate::support::*;

const DECK: &str = "id,question,correct,wrong1,topic
                    gap,How far from parked cars do you ride?,1.5 m,15 m,behaviour
                    true-1,Which is true?,Rims wear,Rims last,maintenance
                    true-2,Which is true?,Call 112,Wait,first-aid";
const FORM: &str = "Timestamp,Name,2. HOW FAR from parked cars do you ride,Which is true?,Shoe size
                    2/3/2026 20:00,Ro Anna,\"1,5 m\",Wait,38
                    2/3/2026 21:00,Ben La,15 m,Call 112,44";
const MARKED: &str = "Timestamp,Name,What does a bell say?,What does a bell say? [Score]
                      2/3/2026 20:00,Anna Ro,Ring,1 / 1
                      2/3/2026 20:00,Speedy,Honk,0 / 1";

fn centre() -> Pc {
    let pc = Pc::new();
    pc.add_class("A1", &["Anna Ro"]);
    pc.import(&own_deck("Ours"), DECK);
    pc
}

fn import(pc: &Pc, text: &str, choices: Value) -> Value {
    let job = json!({ "type": "answers", "columns": null, "choices": choices });
    pc.import(&serde_json::from_value(job).unwrap(), text)
}

fn supervised() -> Value {
    json!({ "supervised": true, "class": "A1" })
}

fn stored(pc: &Pc, columns: &[&str]) -> Vec<String> {
    let rows = pc.table("answers");
    let mut lines: Vec<String> = rows
        .iter()
        .map(|row| {
            columns
                .iter()
                .map(|&column| row[column].as_str())
                .collect::<Vec<_>>()
                .join(" | ")
        })
        .collect();
    lines.sort();
    lines
}

#[test]
fn questions_are_matched_by_their_wording_and_options_and_marked_by_our_key() {
    let pc = centre();
    let report = import(&pc, FORM, supervised());
    assert_eq!(
        stored(&pc, &["learner", "class", "card", "chosen", "correct"]),
        [
            "Anna Ro | A1 | gap | 1.5 m | 1",
            "Anna Ro | A1 | true-2 | Wait | 0",
            "Ben La | A1 | gap | 15 m | 0",
            "Ben La | A1 | true-2 | Call 112 | 1",
        ]
    );
    assert_eq!(
        each(&report["homework"]["people"], "/found"),
        ["known", "new"]
    );
    assert_tells(&report["unused"], "Shoe size");
}

#[test]
fn nothing_is_stored_until_it_is_said_whether_the_work_was_supervised() {
    let pc = centre();
    assert_eq!(import(&pc, FORM, json!({}))["asks"]["supervised"], true);
    assert_eq!(pc.table("answers").len(), 0);
    assert_eq!(pc.column("learners", "learner"), ["Anna Ro"]);
}

#[test]
fn work_at_home_counts_in_no_figure_and_makes_no_lesson() {
    let pc = centre();
    import(&pc, FORM, json!({ "supervised": false, "class": "A1" }));
    assert_eq!(pc.column("answers", "mode"), ["practice"; 4]);
    assert_eq!(pc.column("learners", "answers"), ["0", "0"]);
    assert_eq!(pc.table("attendance").len(), 0);
}

#[test]
fn a_second_import_adds_only_the_new_rows_even_after_a_renaming_or_an_undo() {
    let pc = centre();
    pc.undo(&import(&pc, FORM, supervised()));
    assert_eq!(import(&pc, FORM, supervised())["added"], 4);
    pc.change_learner(&pc.learner("Ben La"), json!({ "rename": "Benjamin La" }));
    let grown = format!("{FORM}\n3/3/2026 9:00,Anna Ro,15 m,,38");
    let report = import(&pc, &grown, supervised());
    assert_eq!([&report["added"], &report["known"]], [1, 4]);
    assert_tells(&report["warnings"], "neither right nor wrong: 1");
    assert_eq!(
        pc.answers_of(["Anna Ro", "Benjamin La", "Ben La"]),
        [3, 2, 0]
    );
}

#[test]
fn what_can_be_read_two_ways_is_left_out_with_its_cause() {
    let pc = centre();
    for (text, cause) in [
        ("Name,Which is true?\nAnna Ro,1", "Several cards ask this"),
        (
            "Name,How far from parked cars do you ride?\nAnna Ro,B",
            "none of the card's options",
        ),
        (
            "Name,Do bells ring?\nAnna Ro,True",
            "does not show what is right",
        ),
        (
            "Name,Which bell?\nAnna Ro,Brass",
            "does not show what is right",
        ),
    ] {
        let choices = json!({ "supervised": true, "date": "2026-03-02", "topic": "behaviour" });
        let report = import(&pc, text, choices);
        assert_eq!(report["added"], 0, "{text}");
        assert_tells(&report["skipped"], cause);
    }
}

#[test]
fn our_key_outranks_the_files_mark_and_that_is_said() {
    let pc = centre();
    let text =
        "Timestamp,Name,Which is true?,Points - Which is true?\n2/3/2026,Anna Ro,Rims last,1";
    assert_tells(
        &import(&pc, text, supervised())["warnings"],
        "marks an answer otherwise",
    );
    assert_eq!(stored(&pc, &["card", "correct"]), ["true-1 | 0"]);
}

#[test]
fn a_question_that_no_deck_holds_needs_a_topic_and_is_not_added_again_as_a_card() {
    let pc = centre();
    let report = import(&pc, MARKED, supervised());
    assert_eq!(report["skippedCount"], 2);
    assert_eq!(report["asks"]["topic"], true);
    let own = json!([[0, { "topic": "first-aid", "level": "B" }]]);
    import(
        &pc,
        MARKED,
        json!({ "supervised": true, "topic": "behaviour", "placements": own }),
    );
    assert_eq!(
        stored(&pc, &["topic", "level", "question", "chosen", "correct"]),
        [
            "first-aid | B | What does a bell say? | Honk | 0",
            "first-aid | B | What does a bell say? | Ring | 1"
        ]
    );
    pc.import(
        &own_deck("Bells"),
        "question,correct,wrong1,topic\nWhat does a bell say?,Ring,Honk,behaviour",
    );
    assert_eq!(import(&pc, MARKED, supervised())["added"], 0);
}

#[test]
fn a_nickname_is_given_to_a_learner_or_left_out() {
    let pc = centre();
    let people = json!([[0, null], [1, pc.learner("Anna Ro")]]);
    import(
        &pc,
        MARKED,
        json!({ "supervised": true, "topic": "behaviour", "people": people }),
    );
    assert_eq!(stored(&pc, &["learner", "chosen"]), ["Anna Ro | Honk"]);
    assert_eq!(pc.column("learners", "learner"), ["Anna Ro"]);
}

#[test]
fn a_dropped_file_is_recognised_by_its_content() {
    let pc = centre();
    let kinds = |bytes: &[u8]| pc.call("recognise_upload", pc.upload(bytes));
    assert_eq!(kinds(DECK.as_bytes()), json!(["cards"]));
    assert_eq!(kinds(FORM.as_bytes()), json!(["answers"]));
    assert_eq!(
        kinds(b"Name,Phone,Town\nAnna Ro,1,Volos"),
        json!(["learners"])
    );
    assert_eq!(kinds(b"<svg/>"), json!(["picture"]));
    assert_eq!(kinds(&pc.backup()), json!(["backup"]));
    assert_eq!(kinds(b"Anna Ro\nBen La"), json!([]));
}

fn on_a_day() -> Value {
    json!({ "supervised": true, "date": "2026-03-02", "topic": "behaviour" })
}

#[test]
fn cells_that_could_be_marks_are_read_by_the_cards_options() {
    let pc = centre();
    let cards = "id,question,correct,wrong1,topic\nbrakes,How many brakes?,2,1,maintenance\nlaw,Is it so?,Λάθος,Σωστό,behaviour";
    pc.import(&own_deck("More"), cards);
    let report = import(&pc, "Name,brakes,gap,law\nAnna Ro,1,1,False", on_a_day());
    assert_eq!(
        stored(&pc, &["card", "chosen", "correct"]),
        ["gap |  | 1", "law | Λάθος | 1"]
    );
    assert_tells(&report["skipped"], "could be marks or the card's options");
    assert_tells(&report["warnings"], "taken as the answers");
}

#[test]
fn two_quizzes_of_numbered_questions_stay_apart_and_a_corrected_mark_is_pointed_out() {
    let pc = centre();
    let job = json!({ "type": "answers", "columns": null, "choices": on_a_day() });
    let job = serde_json::from_value(job).unwrap();
    for name in ["Lights.csv", "Brakes.csv"] {
        pc.import_file(name, &job, b"Name,Q1\nAnna Ro,0");
    }
    let report = pc.import_file("Lights (1).csv", &job, b"Name,Q1\nAnna Ro,1");
    assert_tells(&report["warnings"], "here already with another mark");
    assert_eq!(
        stored(&pc, &["question", "correct"]),
        ["Brakes: Q1 | 0", "Lights: Q1 | 0"]
    );
}

#[test]
fn a_form_is_recognised_with_a_further_column_and_with_its_dates_read_the_other_way() {
    let pc = centre();
    import(
        &pc,
        "Timestamp,Name,Which is true?\n3/2/2026 9:00,Anna Ro,Wait",
        supervised(),
    );
    let again = "Timestamp,Email,Name,Which is true?\n3/2/2026 9:00,a@example.org,Anna Ro,Wait";
    let report = import(
        &pc,
        again,
        json!({ "supervised": true, "dateOrder": "month-first" }),
    );
    assert_eq!(report["added"], 0);
    assert_tells(&report["warnings"], "another mark or date");
}

#[test]
fn a_nickname_that_was_joined_to_a_learner_leads_to_them_next_time() {
    let pc = centre();
    import(&pc, MARKED, on_a_day());
    pc.join("Anna Ro", "Speedy");
    import(&pc, &MARKED.replace("2/3", "9/3"), on_a_day());
    assert_eq!(pc.answers_of(["Anna Ro", "Speedy"]), [4, 0]);
}

#[test]
fn a_file_with_no_dates_warns_under_another_date_and_keeps_namesakes_of_two_classes_apart() {
    let pc = centre();
    pc.add_class("B2", &["Anna Ro"]);
    let file = |class| format!("Name,Class,Which is true?\nAnna Ro,{class},Wait");
    for class in ["A1", "B2"] {
        assert_eq!(import(&pc, &file(class), on_a_day())["warnings"], json!([]));
    }
    assert_eq!(stored(&pc, &["class"]), ["A1", "B2"]);
    let report = import(
        &pc,
        &file("A1"),
        json!({ "supervised": true, "date": "2026-03-03" }),
    );
    assert_tells(&report["warnings"], "under the date 2/3/2026");
}
