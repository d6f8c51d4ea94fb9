//! Files from and for other programs.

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

#[cfg(unix)]
#[test]
fn printed_cards_keep_an_order_that_matters_and_show_its_letters() {
    let centre = Centre::new();
    centre.write(
        "d.txt",
        "Check?\nA. Brakes\nB. Tyres\nC. Paint\nD. A and B\nANSWER: D",
    );
    centre.ok("deck import d.txt --topic maintenance");
    let text = pdf::pages(&centre, "deck export --name d").concat();
    let words: Vec<&str> = text.split_whitespace().collect();
    assert_contains(
        &words.join(" "),
        "1) A. Brakes 2) B. Tyres 3) C. Paint 4) D. A and B",
    );
}
