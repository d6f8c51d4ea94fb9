//! The end of a term: its pack, its tables and the one workbook.
#![cfg(unix)]

use calamine::Reader;

use super::pdf::{assert_lacks, pages};
use super::*;

const CLASS: &str = "Sample_class_(made_up)";
const EARLIER: &str = "Earlier_class_(made_up)";

fn sum(rows: &[&Row], column: &str) -> f64 {
    rows.iter()
        .map(|row| row[column].parse::<f64>().unwrap())
        .sum()
}

/// Worked out from `export tests`, as a funder might check it.
fn gain_sentence(tests: &[Row]) -> String {
    let lasts: Vec<&Row> = tests
        .iter()
        .filter(|row| row["compared_as"] == "last")
        .collect();
    let has_last = |row: &Row| {
        lasts
            .iter()
            .any(|last| last["learner_id"] == row["learner_id"])
    };
    let firsts: Vec<&Row> = tests
        .iter()
        .filter(|row| row["compared_as"] == "first" && has_last(row))
        .collect();
    let [first, last] =
        [&firsts, &lasts].map(|rows| (100.0 * sum(rows, "right") / sum(rows, "out_of")).round());
    format!(
        "{} learners went from {first}% right to {last}%. That is a gain: +{} points",
        lasts.len(),
        last - first
    )
}

#[test]
fn the_pack_leads_with_the_gain_that_the_table_and_the_class_report_give() {
    let centre = Centre::new();
    centre.ok("demo --term");
    let names = centre.column(&format!("export learners --class {CLASS}"), "learner");
    let tests = centre.rows(&format!("export tests --class {CLASS}"));
    let gain = gain_sentence(&tests);

    let pack = pages(&centre, &format!("report term {CLASS} --compare {EARLIER}"));
    let funders = &pack[0];
    let order = [
        &gain,
        "probably between",
        "attendance",
        "Hands-on skills",
        "signature",
    ];
    let places = order.map(|part| {
        funders
            .find(part)
            .unwrap_or_else(|| panic!("no “{part}” in: {funders}"))
    });
    assert!(places.is_sorted(), "{funders}");
    assert_contains(funders, "Earlier class (made up)");
    for name in centre.column("export learners", "learner") {
        assert_lacks(funders, &name);
    }
    assert_lacks(funders, "Made-up assessor");
    assert_eq!(pack[1].trim(), "", "no names on its back");

    for row in &tests {
        assert_contains(&pack[2], &row["learner"]);
        assert_contains(&pack[2], &format!("{}/30", row["right"]));
    }
    let records: Vec<&String> = pack[4..].iter().step_by(2).collect();
    assert_eq!(records.len(), names.len());
    for (record, name) in records.into_iter().zip(&names) {
        assert_eq!(
            names
                .iter()
                .filter(|other| record.contains(*other))
                .collect::<Vec<_>>(),
            [name]
        );
        for part in [
            "gives no qualification",
            "Lessons attended",
            "Group ride",
            "signature",
        ] {
            assert_contains(record, part);
        }
    }

    let report = pages(&centre, &format!("report class {CLASS}")).concat();
    assert_contains(&report, &gain);
    assert_eq!(
        report.matches(" points").count(),
        1,
        "one figure for gain: {report}"
    );
    assert_contains(&report, "Hands-on skills");
    let coded = pages(&centre, &format!("report term {CLASS} --codes")).concat();
    assert_lacks(&coded, &names[0]);
    assert_lacks(&coded, "Made-up assessor");
    assert_lacks(&coded, "Group ride");
}

#[test]
fn the_workbook_has_a_sheet_for_each_table_with_its_rows() {
    let centre = Centre::new();
    centre.ok("demo --term");
    centre.ok(&format!("workbook --class {CLASS} --output all.xlsx"));
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(centre.path("all.xlsx")).unwrap();
    let tables = [
        "learners",
        "topics",
        "tests",
        "practical",
        "attendance",
        "cards",
        "games",
        "answers",
    ];
    let sheets = workbook.worksheets();
    assert_eq!(sheets.len(), tables.len());
    for ((name, sheet), table) in sheets.iter().zip(tables) {
        let rows = centre.rows(&format!("export {table} --class {CLASS}"));
        assert!(!rows.is_empty(), "{table}");
        assert_eq!(sheet.height(), rows.len() + 1, "{name}");
        let title = sheet[(0, 0)].to_string();
        assert_eq!(sheet[(1, 0)].to_string(), rows[0][&title], "{name}");
    }
}

fn sit_both_forms(centre: &Centre, class: &str, names: &[&str]) {
    let mut rows = "learner,class,date,mode,card,correct\n".to_owned();
    for (deck, day, right) in [("@test", 1, 11), ("@test-b", 29, 23)] {
        let mut cards = centre.column(&format!("deck export --name {deck}"), "id");
        cards.dedup();
        for name in names {
            for (place, card) in cards.iter().enumerate() {
                rows += &format!(
                    "{name},{class},{day}/3/2026,test,{card},{}\n",
                    u8::from(place < right)
                );
            }
        }
    }
    centre.write("tests.csv", rows);
    centre.ok("answers import tests.csv");
}

#[test]
fn a_tiny_class_gives_the_funder_no_scores_and_its_long_names_stay_whole() {
    let centre = Centre::new();
    let surname = "Χατζηπαπακωνσταντινακοπούλου-Τριανταφυλλοπούλου";
    sit_both_forms(&centre, "A", &[&format!("{surname} Αικατερίνη"), "Ben"]);
    let pack = pages(&centre, "report term A");
    assert_contains(&pack[0], "too few to give a gain");
    assert_lacks(&pack[0], "37%");
    let class_report = pages(&centre, "report class A");
    for page in [&pack[2], &class_report[1]] {
        for part in surname.split('-') {
            assert_contains(page, part);
        }
    }
}

#[test]
fn a_class_that_sat_the_released_test_is_not_set_beside_one_that_sat_the_forms() {
    let centre = Centre::new();
    sit_both_forms(&centre, "New", &["Anna", "Ben", "Cleo"]);
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/cyclovet.db");
    centre.write("old.db", std::fs::read(fixture).unwrap());
    centre.ok("merge old.db");
    sit_both_forms(&centre, "Old", &["Dion", "Eva", "Fotis"]);
    // They were asked the cards of form A as the first release worded them, on both days.
    centre.execute_sql(
        "data/cyclovet.db",
        "WITH old AS (SELECT v.id, row_number() OVER (ORDER BY v.id) % 30 AS place
                      FROM card_versions v JOIN cards c ON c.id = v.card
                      WHERE c.deck = '@test' AND v.id != c.original)
         UPDATE answers SET option = NULL, version = (SELECT id FROM old WHERE place = answers.id % 30)
         WHERE class = (SELECT id FROM classes WHERE name = 'Old')",
    );
    assert_eq!(
        centre.column("export tests --class Old", "form"),
        ["earlier"; 6]
    );

    let funders = &pages(&centre, "report term New --compare Old")[0];
    assert_contains(funders, "cannot be set beside these");
    assert_eq!(funders.matches('→').count(), 1, "{funders}");
}

#[test]
fn a_class_with_nothing_on_record_gets_a_pack_that_says_so() {
    let centre = Centre::new();
    centre.write("l.txt", "Anna");
    centre.ok("learners import l.txt --class A");
    let pack = pages(&centre, "report term A").concat();
    for part in [
        "No gain can be given",
        "No lesson is on record",
        "No test was finished",
    ] {
        assert_contains(&pack, part);
    }
    centre.exits_with("report class A --compare A --output r.pdf", 2);
}

#[test]
fn the_funder_is_told_of_those_who_left_and_the_instructor_of_a_day_that_few_came_to() {
    let centre = Centre::new();
    centre.import_answers(
        "Anna,A,1/3/2026,cpr-aed-01,1\nBen,A,1/3/2026,cpr-aed-01,1\nCleo,A,1/3/2026,cpr-aed-01,1\n\
         Dion,A,1/3/2026,cpr-aed-01,1\nAnna,A,8/3/2026,cpr-aed-02,1",
    );
    assert_contains(
        &centre.warnings("report term A --output r.pdf"),
        "Under a third of the class was there on 8/3/2026",
    );

    centre.execute_sql(
        "data/cyclovet.db",
        "UPDATE learners SET archived = (name != 'Anna')",
    );
    let funders = &pages(&centre, "report term A")[0];
    assert_contains(funders, "attendance 100%");
    assert_contains(
        funders,
        "only some lessons: 3. Counted for all, attendance would be 63%",
    );
}
