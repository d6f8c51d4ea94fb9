use calamine::{Data, Reader};

use super::*;

/// The first learner's name would be a formula in a spreadsheet.
const ANSWERS: &str = "=1+1,A,2026-03-01T00:10:00+02:00,cpr-aed-01,1\n\
                       =1+1,A,2026-03-02T23:50:00+02:00,cpr-aed-01,0\n\
                       Νίκος,B,2026-03-03T00:10:00+02:00,cpr-aed-01,0\n";

fn centre_with_answers() -> Centre {
    let centre = Centre::new();
    centre.import_answers(ANSWERS);
    centre
}

#[test]
fn a_greek_file_is_what_greek_excel_expects() {
    let centre = centre_with_answers();
    centre.ok("--lang el export topics --output t.csv");
    let text = String::from_utf8(centre.read("t.csv")).unwrap();
    let start = "\u{feff}κωδικός εκπαιδευομένου;εκπαιδευόμενος;τάξη;θέμα;";
    assert!(text.starts_with(start), "{text}");
    assert_contains(&text, ";'=1+1;A;πρώτες βοήθειες;2;1;0,5000;0,");
    assert_contains(&text, ";A;συντήρηση;0;0;;;;;λίγες απαντήσεις\r\n");
}

#[test]
fn a_workbook_has_real_dates_and_numbers_and_no_formula() {
    const TIME_CELL: (usize, usize) = (1, 1);
    const LEARNER_CELL: (usize, usize) = (1, 3);
    const CORRECT_CELL: (usize, usize) = (1, 13);
    let centre = centre_with_answers();
    centre.ok("export answers --class a --output a.xlsx");
    let mut workbook = calamine::open_workbook_auto(centre.path("a.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();

    let Data::DateTime(time) = &sheet[TIME_CELL] else {
        panic!("not a date")
    };
    let time = time.as_datetime().unwrap();
    assert_eq!(time.to_string(), "2026-03-01 00:10:00");
    assert_eq!(sheet.height(), 3);
    assert_eq!(sheet[LEARNER_CELL], Data::String("=1+1".into()));
    assert_eq!(sheet[CORRECT_CELL], Data::Float(1.0));
}

#[test]
#[cfg(unix)]
fn both_local_days_of_a_period_count() {
    let line = "export answers --from 2026-03-01 --to 2026-03-02";
    assert_eq!(centre_with_answers().column(line, "correct"), ["1", "0"]);
}

#[test]
fn an_unknown_class_is_refused() {
    centre_with_answers().refuses("export answers --class C", "no class “C”");
}

#[test]
fn card_figures_use_first_answers() {
    let cards = centre_with_answers().rows("export cards");
    let card = &cards[0];
    assert_eq!(card["answers"], "3");
    assert_eq!(card["first_answers"], "2");
    assert_eq!(card["facility"], "0.5000");
    assert_eq!(card["discrimination"], "");
}

#[test]
fn codes_hide_names() {
    let learners = centre_with_answers().column("export answers --codes", "learner");
    assert!(!learners.is_empty());
    for learner in learners {
        assert!(learner.starts_with("L-"), "{learner}");
    }
}

#[test]
fn an_export_never_replaces_the_data_or_a_backup() {
    let centre = Centre::with_demo();
    let backup = centre.automatic_backup();
    centre.refuses("export games --output data/cyclovet.db", "own data files");
    centre.refuses(
        &format!("export answers --output {backup}"),
        "own data files",
    );
}

#[test]
#[cfg(unix)]
fn an_export_never_replaces_a_file_that_is_open() {
    let centre = Centre::new();
    centre.write("open.csv", "kept");
    centre.write("~$open.csv", "");
    centre.refuses("export games --output open.csv", "open in Excel");
    assert_eq!(centre.read("open.csv"), b"kept");
}
