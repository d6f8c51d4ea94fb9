//! Results as people save them.

use std::io::Cursor;

use cyclovet_formats::results::{Given, ResultRow, Results};
use cyclovet_formats::{Cause, Moment, Problem};

/// The outer error ends the import; the inner one skips the row.
fn first_result(text: &str) -> Result<Result<ResultRow, Problem>, Problem> {
    Results::open(&mut Cursor::new(text), Given::default())?
        .rows()?
        .next()
        .unwrap()
}

fn result_dated(date: &str) -> Result<Result<ResultRow, Problem>, Problem> {
    first_result(&format!("learner;answered_at;card;correct\nA;{date};c;1"))
}

/// A wrong answer «Ναι» that took four and a half seconds.
fn result_timed(time: &str) -> ResultRow {
    let header = "Όνομα;Ημερομηνία;Ώρα;Κάρτα;Απάντηση;Σωστό;Δευτερόλεπτα";
    let text = format!("{header}\nΆννα;4/3/2026;{time};c;Ναι;λάθος;４,5");
    first_result(&text).unwrap().unwrap()
}

const TIMES: [&str; 3] = ["10:05", "10.05", "10.05 π.μ."];

#[test]
fn dates_are_read_day_first() {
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
        let at = result_dated(date).map(|row| row.map(|row| row.at));
        assert_eq!(at, Ok(Ok(local)), "{date}");
    }
}

#[test]
fn a_date_with_an_offset_is_an_exact_moment() {
    let row = result_dated("2026-03-04 14:30:00+0200").unwrap().unwrap();
    let exact = Moment::Exact("2026-03-04T14:30:00+02:00".parse().unwrap());
    assert_eq!(row.at, exact);
}

#[test]
fn an_impossible_date_skips_its_row() {
    let row = result_dated("31/2/2026").unwrap();
    assert_eq!(row, Err(Cause::BadDate.with("31/2/2026").at(2)));
}

#[test]
fn a_month_first_date_ends_the_import() {
    let problem = result_dated("3/25/2026").unwrap_err();
    assert_eq!(problem, Cause::MonthFirst.with("3/25/2026").at(2));
}

#[test]
fn a_time_in_its_own_column_joins_its_date() {
    let at = Moment::Local("2026-03-04T10:05:00".parse().unwrap());
    for time in TIMES {
        assert_eq!(result_timed(time).at, at, "{time}");
    }
}

#[test]
fn seconds_may_have_wide_digits_and_a_decimal_comma() {
    for time in TIMES {
        assert_eq!(result_timed(time).millis, Some(4500), "{time}");
    }
}

#[test]
fn the_result_outranks_the_chosen_answer() {
    for time in TIMES {
        assert!(!result_timed(time).correct, "{time}");
    }
}

#[test]
fn the_result_outranks_the_key() {
    let row = first_result(
        "Όνομα;Χρονική σήμανση;Κάρτα;Σωστή απάντηση;Αποτέλεσμα\nΆννα;4/3/2026;c;Σωστό;0",
    );
    assert!(!row.unwrap().unwrap().correct);
}

#[test]
fn a_missing_column_is_named_in_both_languages() {
    let missing = first_result("learner,class\nAnna,A1").unwrap_err();
    assert_eq!(
        missing,
        Cause::MissingColumn.with("ημερομηνία και ώρα / answered_at")
    );
}

#[test]
fn the_class_is_that_of_a_class_list_and_a_team_is_none() {
    let row = |titles, cells| {
        let text = format!("Όνομα;Ημερομηνία;Κάρτα;Σωστό;{titles}\nΆννα;4/3/2026;c;1;{cells}");
        first_result(&text).unwrap().unwrap()
    };
    let both = row("Τάξη;Τμήμα", "Α;Α1");
    assert_eq!([both.person.class, both.first_class], ["Α1", "Α"]);
    assert_eq!(row("Ομάδα", "Κόκκινοι").person.class, "");
}
