use calamine::{Data, Reader};

use super::*;

const ROWS: &str = "=1+1,A,2026-03-01T00:10:00+02:00,cpr-aed-01,1\n=1+1,A,2026-03-02T23:50:00+02:00,cpr-aed-01,0\n\
                    Νίκος,B,2026-03-03T00:10:00+02:00,cpr-aed-01,0\n";

#[test]
fn a_greek_file_is_what_greek_excel_expects() {
    let centre = Centre::new();
    centre
        .import_answers(ROWS)
        .ok("--lang el export topics --output t.csv");
    let text = String::from_utf8(centre.read("t.csv")).unwrap();
    assert!(
        text.starts_with("\u{feff}κωδικός εκπαιδευομένου;εκπαιδευόμενος;τάξη;θέμα;"),
        "{text}"
    );
    assert!(
        text.contains(";'=1+1;A;πρώτες βοήθειες;2;1;0,5000;0,")
            && text.contains(";A;συντήρηση;0;0;;;;;λίγες απαντήσεις\r\n"),
        "{text}"
    );
}

#[test]
fn a_workbook_has_real_dates_and_numbers_and_no_formula() {
    let centre = Centre::new();
    centre
        .import_answers(ROWS)
        .ok("export answers --class a --output a.xlsx");
    let sheet = calamine::open_workbook_auto(centre.path("a.xlsx"))
        .unwrap()
        .worksheet_range_at(0)
        .unwrap()
        .unwrap();
    let Data::DateTime(time) = &sheet[(1, 1)] else {
        panic!("not a date")
    };
    assert_eq!(
        time.as_datetime().unwrap().to_string(),
        "2026-03-01 00:10:00"
    );
    assert_eq!(
        (sheet.height(), &sheet[(1, 3)], &sheet[(1, 13)]),
        (3, &Data::String("=1+1".into()), &Data::Float(1.0))
    );
}

#[test]
#[cfg(unix)]
fn both_local_days_of_a_period_count() {
    let centre = Centre::new();
    assert_eq!(
        centre.import_answers(ROWS).column(
            "export answers --from 2026-03-01 --to 2026-03-02",
            "correct"
        ),
        ["1", "0"]
    );
    centre.refuses("export answers --class C", "no class “C”");
}

#[test]
fn card_figures_use_first_answers_and_codes_hide_names() {
    let centre = Centre::new();
    let card = &centre.import_answers(ROWS).rows("export cards")[0];
    assert_eq!(
        ["answers", "first_answers", "facility", "discrimination"].map(|name| &card[name][..]),
        ["3", "2", "0.5000", ""]
    );
    assert!(
        centre
            .column("export answers --codes", "learner")
            .iter()
            .all(|name| name.starts_with("L-"))
    );
}

#[test]
fn an_export_never_replaces_the_data_or_a_file_that_is_open() {
    let centre = Centre::with_demo();
    centre.refuses("export games --output data/cyclovet.db", "own data files");
    if cfg!(unix) {
        centre
            .write("open.csv", "kept")
            .write("~$open.csv", "")
            .refuses("export games --output open.csv", "open in Excel");
        assert_eq!(centre.read("open.csv"), b"kept");
    }
}
