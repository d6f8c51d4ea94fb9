//! Reports are read back with Poppler.
#![cfg(unix)]

use super::*;

const FORM_FEED: char = '\u{c}';

/// The text of each page of the PDF that the command writes.
fn pages(centre: &Centre, line: &str) -> Vec<String> {
    centre.ok(&format!("{line} --output r.pdf"));
    let output = Command::new("pdftotext")
        .arg(centre.path("r.pdf"))
        .arg("-")
        .output()
        .unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .split_terminator(FORM_FEED)
        .map(|page| page.replace('\n', " "))
        .collect()
}

#[track_caller]
fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "“{part}” in: {text}");
}

#[test]
fn a_learners_report_is_short_selectable_and_names_nobody_else() {
    let centre = Centre::with_demo();
    let report = pages(&centre, "--lang el report learner anna_a.");
    assert!(report.len() <= 2, "{} pages", report.len());
    let text = report.concat();
    assert_lacks(&text, "Nikos");
    assert_lacks(&text, "\u{fffd}");
    assert_contains(&text, "Anna A.");
    assert_contains(&text, "πιθανότατα");
    assert_contains(&text, "Μέσος όρος τάξης");
    assert_contains(&text, "υπογραφή");
    assert_contains(&text, "δεν πιστοποιεί");
}

#[test]
fn the_directors_page_stays_one_page_for_forty_long_names_and_many_lessons() {
    let long_name = "<b>Κωνσταντίνα-Αικατερίνη Παπαδημητρακοπούλου";
    let mut rows = String::new();
    for answer in 0..400 {
        let learner = answer % 40;
        let day = 1 + answer % 29;
        let card = 1 + answer % 7;
        rows += &format!("{long_name} {learner},A,{day}/3/2026,cpr-aed-0{card},0\n");
    }
    let centre = Centre::new();
    centre.import_answers(&rows);

    let report = pages(&centre, "report class A");
    assert_contains(&report[0], "First aid (40): <b>");
    assert_contains(&report[0], "more, in the table");
    assert_contains(&report[0], "signature");
    assert_contains(&report[1], "Every learner");
    assert_eq!(report[1..].concat().matches("<b>").count(), 40);
}

#[test]
fn no_answers_one_answer_and_all_right_give_sensible_reports() {
    let centre = Centre::new();
    centre.write("l.txt", "None");
    centre.ok("learners import l.txt --class Empty");
    let mut rows = "One,A,1/3/2026,cpr-aed-01,0\n".to_owned();
    for card in 1..=7 {
        rows += &format!("All,B,1/3/2026,cpr-aed-0{card},1\n");
    }
    centre.import_answers(&rows);

    for (line, phrase) in [
        ("report learner None", "No answers"),
        ("report learner One", "from 1 answer"),
        ("report class Empty", "No answers"),
        ("report class B", "No card has been missed"),
    ] {
        let text = pages(&centre, line).concat();
        assert_contains(&text, phrase);
        assert_lacks(&text, "NaN");
    }
}

#[test]
fn a_name_that_two_learners_share_is_refused() {
    let centre = Centre::new();
    centre.import_answers("One,A,1/3/2026,cpr-aed-01,0");
    centre.import_answers("One,B,1/3/2026,cpr-aed-01,0");
    centre.refuses("report learner One --output r.pdf", "fits more than one");
}

#[test]
fn the_cards_to_study_begin_with_the_weakest_topic() {
    let centre = Centre::new();
    centre.import_answers(
        "Zoe,A,1/3/2026,cpr-aed-01,0\n\
         Zoe,A,1/3/2026,cpr-aed-03,0\n\
         Zoe,A,2/3/2026,brakes-steering-01,1\n\
         Zoe,A,2/3/2026,brakes-steering-02,1\n\
         Zoe,A,2/3/2026,brakes-steering-03,0",
    );
    let text = pages(&centre, "report learner Zoe").concat();
    let cards = centre.rows("deck export");
    let place_in_report = |id: &str| {
        let card = cards
            .iter()
            .find(|card| card["id"] == id && card["language"] == "en")
            .unwrap();
        text.find(&card["question"][..30]).unwrap()
    };
    let first_aid = place_in_report("cpr-aed-01");
    let maintenance = place_in_report("brakes-steering-03");
    assert!(first_aid < maintenance, "{text}");
}

#[test]
fn a_deck_prints_four_cards_a_page() {
    assert_eq!(pages(&Centre::new(), "deck export --format pdf").len(), 27);
}
