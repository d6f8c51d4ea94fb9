//! Files from and for other programs.

use std::io::Cursor;

use calamine::Reader;

use super::*;

const ECLASS: &str = "Επώνυμο;Όνομα;Πού μπαίνει το φως (id: 4);Βαθμός (Μέγιστο: 1)\nΡω;Άννα;Πίσω;1";

#[test]
fn flags_stand_in_for_what_the_results_lack_and_the_refusals_name_them() {
    let centre = Centre::new();
    centre.write("r.csv", ECLASS);
    centre.refuses("answers import r.csv", "--date");
    centre.refuses("answers import r.csv --date 2026-03-02", "--topic");
    let import = "answers import r.csv --date 2026-03-02 --topic behaviour --level B";
    assert_contains(
        &centre.ok(&format!("{import} --dry-run")),
        "Άννα Ρω → new learner",
    );
    assert_contains(&centre.warnings(import), "--unsupervised");
    assert_contains(&centre.ok(import), "Added: 0.");
    let rows = centre.rows("export answers");
    let stored = ["answered_at", "mode", "topic", "level", "correct"]
        .map(|column| column_of(&rows, column).concat());
    assert_eq!(
        stored,
        [
            "2026-03-02T00:00:00+02:00",
            "imported",
            "behaviour",
            "B",
            "1"
        ]
    );
}

#[test]
fn homework_is_kept_as_practice() {
    let centre = Centre::new();
    centre.write("r.csv", ECLASS);
    centre.ok("answers import r.csv --date 2026-03-02 --topic behaviour --unsupervised");
    assert_eq!(centre.column("export answers", "mode"), ["practice"]);
}

#[test]
fn the_same_flags_serve_results_of_the_paper_game_but_never_overrule_them() {
    let centre = Centre::new();
    centre.write("r.csv", "learner,card,correct,topic,referee\nAnna,p1,1,,Ben\nAnna,p2,0,first-aid,\nAnna,cpr-aed-01,1,,");
    let warnings =
        centre.warnings("answers import r.csv --date 2/3/2026 --topic behaviour --level A");
    assert_contains(&warnings, "Columns that were not used: “referee”");
    assert_eq!(
        centre.column("export answers", "topic"),
        ["behaviour", "first-aid", "first-aid"]
    );
}

#[test]
fn a_gift_export_says_how_many_cards_lose_their_picture() {
    let centre = Centre::new();
    let cards = centre.rows("deck export");
    let pictured = cards
        .iter()
        .filter(|row| row["language"] == "en" && !row["image"].is_empty());
    let warning = centre.warnings("deck export --format gift");
    assert_contains(
        &warning,
        &format!("Cards that lose theirs: {}.", pictured.count()),
    );
    assert_eq!(centre.warnings("deck export --format deck"), "");
}

#[test]
fn a_deck_in_excel_holds_text_even_where_it_looks_like_a_number() {
    let centre = Centre::new();
    centre.write("d.csv", "question,correct,wrong1\nRatio?,30:2,5-6");
    centre.ok("deck import d.csv --topic first-aid");
    centre.ok("deck export --name d --output d.xlsx");
    let mut workbook = calamine::Xlsx::new(Cursor::new(centre.read("d.xlsx"))).unwrap();
    let styles = workbook.worksheet_style("Sheet1").unwrap();
    let format = styles.get((1, 6)).unwrap().number_format.as_ref().unwrap();
    assert_eq!(format.format_code, "@");
}
