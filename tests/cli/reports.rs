//! Reports are read back with Poppler.
#![cfg(unix)]

use super::*;

fn pages(centre: &Centre, line: &str) -> Vec<String> {
    centre.ok(&format!("{line} --output r.pdf"));
    let text = Command::new("pdftotext")
        .arg(centre.path("r.pdf"))
        .arg("-")
        .output()
        .unwrap()
        .stdout;
    String::from_utf8(text)
        .unwrap()
        .split_terminator('\u{c}')
        .map(|page| page.replace('\n', " "))
        .collect()
}

#[test]
fn a_learners_report_is_short_selectable_and_names_nobody_else() {
    let centre = Centre::with_demo();
    let report = pages(&centre, "--lang el report learner anna_a.");
    let text = report.concat();
    assert!(report.len() <= 2 && !text.contains("Nikos") && !text.contains('\u{fffd}'));
    for part in [
        "Anna A.",
        "πιθανότατα",
        "Μέσος όρος τάξης",
        "υπογραφή",
        "δεν πιστοποιεί",
    ] {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn the_directors_page_stays_one_page_for_forty_long_names_and_many_lessons() {
    let centre = Centre::new();
    let row = |n: usize| {
        format!(
            "<b>Κωνσταντίνα-Αικατερίνη Παπαδημητρακοπούλου {},A,{}/3/2026,cpr-aed-0{},0\n",
            n % 40,
            1 + n % 29,
            1 + n % 7
        )
    };
    let report = pages(
        centre.import_answers(&(0..400).map(row).collect::<String>()),
        "report class A",
    );
    assert!(
        report[0].contains("First aid (40): <b>")
            && report[0].contains("more, in the table")
            && report[0].contains("signature")
            && report[1].contains("Every learner"),
        "{report:?}"
    );
    assert_eq!(report[1..].concat().matches("<b>").count(), 40);
}

#[test]
fn no_answers_one_answer_and_all_right_give_sensible_reports() {
    let centre = Centre::new();
    centre
        .write("l.txt", "None")
        .ok("learners import l.txt --class Empty");
    centre.import_answers(
        &(1..=7).fold("One,A,1/3/2026,cpr-aed-01,0\n".to_owned(), |rows, n| {
            rows + &format!("All,B,1/3/2026,cpr-aed-0{n},1\n")
        }),
    );
    for (line, says) in [
        ("learner None", "No answers"),
        ("learner One", "from 1 answer"),
        ("class Empty", "No answers"),
        ("class B", "No card has been missed"),
    ] {
        let text = pages(&centre, &format!("report {line}")).concat();
        assert!(
            text.contains(says) && !text.contains("NaN"),
            "{line}: {text}"
        );
    }
    centre
        .import_answers("One,B,1/3/2026,cpr-aed-01,0")
        .refuses("report learner One --output r.pdf", "fits more than one");
}

#[test]
fn the_cards_to_study_begin_with_the_weakest_topic() {
    let centre = Centre::new();
    let rows = "Zoe,A,1/3/2026,cpr-aed-01,0\nZoe,A,1/3/2026,cpr-aed-03,0\nZoe,A,2/3/2026,brakes-steering-01,1\n\
                Zoe,A,2/3/2026,brakes-steering-02,1\nZoe,A,2/3/2026,brakes-steering-03,0";
    let text = pages(centre.import_answers(rows), "report learner Zoe").concat();
    let place = |id: &str| {
        let cards = centre.rows("deck export");
        let card = cards
            .iter()
            .find(|card| card["id"] == id && card["language"] == "en")
            .unwrap();
        text.find(&card["question"][..30]).unwrap()
    };
    assert!(place("cpr-aed-01") < place("brakes-steering-03"));
}

#[test]
fn a_deck_prints_four_cards_a_page() {
    assert_eq!(pages(&Centre::new(), "deck export --format pdf").len(), 27);
}
