#![cfg(unix)]

use super::pdf::{assert_lacks, pages};
use super::*;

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
fn the_directors_page_stays_one_page_for_eighty_long_names_and_many_lessons() {
    let long_name = "<b>Κωνσταντίνα-Αικατερίνη Παπαδημητρακοπούλου";
    let mut rows = String::new();
    for answer in 0..800 {
        let learner = answer % 80;
        let day = 1 + answer % 29;
        let card = 1 + answer % 7;
        rows += &format!("{long_name} {learner},A,{day}/3/2026,cpr-aed-0{card},0\n");
    }
    let centre = Centre::new();
    centre.import_answers(&rows);

    let report = pages(&centre, "report class A");
    assert_contains(&report[0], "First aid (80): <b>");
    assert_contains(&report[0], "more, in the table");
    assert_contains(&report[0], "signature");
    assert_contains(&report[1], "Every learner");
    assert_eq!(report[1..].concat().matches("<b>").count(), 80);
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

/// Two namesakes whose comments make long reports, and Ben, whose report is short.
fn class_with_long_and_short_reports() -> Centre {
    let centre = Centre::new();
    centre.write(
        "a.csv",
        "learner_id,learner,class,answered_at,card,correct
         ,Ben,A,1/3/2026,cpr-aed-01,1
         00000000-0000-4000-8000-000000000001,Maria,A,1/3/2026,cpr-aed-01,0
         00000000-0000-4000-8000-000000000002,Maria,A,1/3/2026,cpr-aed-01,0",
    );
    centre.ok("answers import a.csv");
    let comment = format!("{}\n", "WWWW ".repeat(10)).repeat(15);
    let sql = format!("UPDATE learners SET comment = '{comment}' WHERE name = 'Maria'");
    centre.execute_sql("data/cyclovet.db", &sql);
    centre
}

#[test]
fn every_page_names_its_learner_and_each_report_begins_on_a_new_sheet() {
    let all = pages(&class_with_long_and_short_reports(), "report all A");
    let whose = |page: &String| {
        ["Ben", "Maria (2)", "Maria"]
            .into_iter()
            .find(|name| page.contains(name))
    };
    let names: Vec<_> = all.iter().map(whose).collect();
    assert_eq!(names[..2], [Some("Ben"), None], "{all:?}");
    assert_eq!(
        names[2..],
        ["Maria", "Maria", "Maria (2)", "Maria (2)"].map(Some)
    );
}

#[test]
fn codes_replace_the_names_in_every_report() {
    let centre = class_with_long_and_short_reports();
    let codes = centre.column("export learners --codes", "learner");
    for line in ["report class A", "report all A", "report learner Ben"] {
        let text = pages(&centre, &format!("{line} --codes")).concat();
        assert!(codes.iter().any(|code| text.contains(code)), "{text}");
        for name in ["Ben", "Maria", "WWWW"] {
            assert_lacks(&text, name);
            assert!(!centre.holds("r.pdf", name), "{line}");
        }
    }
}

#[test]
fn a_name_that_the_font_cannot_draw_brings_a_warning() {
    let centre = Centre::new();
    centre.import_answers(
        "王芳,A,1/3/2026,cpr-aed-01,0\nZoe🚲,A,1/3/2026,cpr-aed-01,0\nΖωή,B,1/3/2026,cpr-aed-01,0",
    );
    let warning = centre.warnings("report class A --output r.pdf");
    assert_contains(&warning, "王芳");
    assert_contains(&warning, "Zoe🚲");
    assert_eq!(centre.warnings("report class B --output r.pdf"), "");
}

#[test]
fn a_quoted_card_comes_with_its_picture() {
    let centre = Centre::new();
    centre.write(
        "lever.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><text y="30">DRAWN</text></svg>"#,
    );
    centre.write("d.csv", "id,question,correct,wrong1,topic,image,image_alt\nlever,Which?,a,b,maintenance,lever.svg,A lever");
    centre.ok("deck import d.csv");
    centre.import_answers("Zoe,A,1/3/2026,lever,0");
    for line in ["report learner Zoe", "report class A"] {
        assert_contains(&pages(&centre, line).concat(), "DRAWN");
    }
}

#[test]
fn a_deck_prints_four_cards_a_page() {
    assert_eq!(pages(&Centre::new(), "deck export --format pdf").len(), 27);
}

#[test]
fn too_few_answers_get_no_percentage_and_no_weakest_topic() {
    let centre = Centre::new();
    centre.import_answers(
        "Zoe,A,1/3/2026,cpr-aed-01,0\n\
         Zoe,A,1/3/2026,cpr-aed-03,0\n\
         Zoe,A,2/3/2026,cpr-aed-04,1\n\
         Zoe,A,2/3/2026,brakes-steering-01,1",
    );
    assert_eq!(
        centre.column("export learners", "weakest_topic"),
        ["first-aid"]
    );
    assert_eq!(centre.column("export learners", "weakest_clear"), ["0"]);
    for line in ["report learner Zoe", "report class A"] {
        let text = pages(&centre, line).concat();
        assert_contains(&text, "too few answers");
        assert_lacks(&text, "Weakest topic:");
        // Only the charts' scales, the pass mark and the interval's name have one.
        let numbers = text.split('%').rev().skip(1);
        for before in numbers {
            let number = before.rsplit(|one: char| !one.is_ascii_digit()).next();
            let is_fixed = ["0", "25", "50", "70", "75", "90", "100"].contains(&number.unwrap());
            assert!(is_fixed, "{line}: {before}");
        }
    }
}
