//! Class lists and results as people save them.

use std::io::Cursor;

use cyclovet_formats::results::{ResultRow, Results};
use cyclovet_formats::{Cause, Moment, Problem, roster};

#[test]
fn every_class_list_gives_the_same_learners() {
    for text in [
        "Άννα Ρω\nΝίκος Λα",
        "Τμήμα Α1\n\n1. Άννα Ρω\n2 - Νίκος Λα\nΣύνολο: 2",
        "- Άννα Ρω\n- Νίκος Λα\nANNA ΡΩ",
        "Άννα Ρω, Νίκος Λα",
        "Άννα Ρω\nΝίκος, Λα",
        "1;Άννα;Ρω;anna@example.org\n2;Νίκος;Λα;",
        "Κατάσταση 2026\nΑ/Α;Επώνυμο μαθητή;Όνομα μαθητή\n1;Ρω;Άννα\n2;Λα;Νίκος\n3;;",
        "ΟΝΟΜΑΤΕΠΩΝΥΜΟ\nΆννα  Ρω\nΝίκος Λα;απών",
        "Α/Α;Επώνυμο μαθητή/τριας;Όνομα του συμμετέχοντα\n1;Ρω;Άννα\n2;Λα;Νίκος\n;;\n;Ο Διευθυντής;",
        "Α/Α;Υποψήφιος;Τμήμα\n1;Άννα Ρω;Πρωινό\n2;Νίκος Λα;Βραδινό",
        "Α/Α;Ονοματεπώνυμο;Α/Α;Ονοματεπώνυμο\n1;Άννα Ρω;2;Νίκος Λα",
        "Άννα Ρω <anna@example.org>\nΝίκος Λα",
        "Name\tSurname\nΆννα\tΡω\nΝίκος\tΛα",
    ] {
        let names: Vec<String> = roster::read(&mut Cursor::new(text), None)
            .unwrap()
            .entries
            .into_iter()
            .map(|entry| entry.name)
            .collect();
        assert_eq!(names, ["Άννα Ρω", "Νίκος Λα"], "{text}");
    }
}

#[test]
fn a_list_with_no_header_loses_nobody_in_silence() {
    let read = |text: &str| roster::read(&mut Cursor::new(text), None).unwrap();
    for text in [
        "Άννα Ρω, Νίκος Λα, Ζωή",
        "Άννα Ρω;Πρωινό\nΝίκος Λα;Πρωινό\nΖωή;Πρωινό",
        "ΙΕΚ Αθηνών\nΕκπαιδευτές 2026\n\nΆννα Ρω\nΝίκος Λα\nΖωή",
    ] {
        let names: Vec<String> = read(text)
            .entries
            .into_iter()
            .map(|entry| entry.name)
            .collect();
        assert_eq!(names, ["Άννα Ρω", "Νίκος Λα", "Ζωή"], "{text}");
    }
    assert_eq!(
        read("Άννα Ρω, Νίκος Λα\nΖωή Μι, Ηώ Νι").notes.warnings,
        [Cause::CellsLeftOut.with("Νίκος Λα").at(1)]
    );
    let cards = read("topic,question,correct\nbehaviour,When?,Always");
    assert_eq!(
        (cards.entries.len(), cards.notes.skipped[0].cause),
        (0, Cause::MissingColumn)
    );
}

fn first_result(text: &str) -> Result<Result<ResultRow, Problem>, Problem> {
    Results::open(&mut Cursor::new(text), None)?
        .rows()?
        .next()
        .unwrap()
}

#[test]
fn dates_are_read_day_first() {
    let at = |date: &str| {
        first_result(&format!("learner;answered_at;card;correct\nA;{date};c;1"))
            .map(|row| row.map(|row| row.at))
    };
    let local = Moment::Local("2026-03-04T14:30:00".parse().unwrap());
    for date in [
        "4/3/2026 2:30 μ.μ.",
        "04.03.26 14:30",
        "04.03.26 14.30",
        "4 Μαρ 2026, 2.30.00 μ.μ.",
        "2026-03-04 14:30:00",
        "Τετάρτη, 4 Μαρτίου 2026 14:30",
        "46085,6041666667",
    ] {
        assert_eq!(at(date), Ok(Ok(local)), "{date}");
    }
    assert_eq!(
        at("2026-03-04 14:30:00+0200"),
        Ok(Ok(Moment::Exact(
            "2026-03-04T14:30:00+02:00".parse().unwrap()
        )))
    );
    assert_eq!(
        at("31/2/2026"),
        Ok(Err(Cause::BadDate.with("31/2/2026").at(2)))
    );
    assert_eq!(
        at("3/25/2026"),
        Err(Cause::MonthFirst.with("3/25/2026").at(2))
    );
}

#[test]
fn the_result_column_outranks_the_chosen_answer_and_a_time_joins_its_date() {
    for time in ["10:05", "10.05", "10.05 π.μ."] {
        let header = "Όνομα;Ημερομηνία;Ώρα;Κάρτα;Απάντηση;Σωστό;Δευτερόλεπτα";
        let row = first_result(&format!("{header}\nΆννα;4/3/2026;{time};c;Ναι;λάθος;４,5"))
            .unwrap()
            .unwrap();
        let at = Moment::Local("2026-03-04T10:05:00".parse().unwrap());
        assert_eq!(
            (row.correct, row.millis, row.at),
            (false, Some(4500), at),
            "{time}"
        );
    }
}

#[test]
fn the_result_outranks_the_key_and_a_missing_column_is_named() {
    let row = first_result(
        "Όνομα;Χρονική σήμανση;Κάρτα;Σωστή απάντηση;Αποτέλεσμα\nΆννα;4/3/2026;c;Σωστό;0",
    );
    assert!(!row.unwrap().unwrap().correct);
    let missing = first_result("learner,class\nAnna,A1").unwrap_err();
    assert_eq!(
        missing,
        Cause::MissingColumn.with("ημερομηνία και ώρα / answered_at")
    );
}
