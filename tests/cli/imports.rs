use super::*;

#[track_caller]
fn assert_adds_nothing(centre: &Centre, import: &str) {
    let summary = centre.ok(import);
    assert!(summary.starts_with("Added: 0."), "{summary}");
}

#[test]
fn our_own_exports_come_back_in_either_language_and_only_once() {
    let source = Centre::with_demo();
    for (language, file) in [("el", "a.csv"), ("en", "a.xlsx")] {
        source.ok(&format!("--lang {language} export answers --output {file}"));
        let import = format!("answers import {file}");
        let copy = Centre::new();
        copy.write(file, source.read(file));
        copy.ok(&import);
        assert_adds_nothing(&copy, &import);
        assert_adds_nothing(&source, &import);

        let copied = copy.rows("export answers");
        let original = source.rows("export answers");
        for column in [
            "answer_id",
            "learner_id",
            "class",
            "card",
            "chosen",
            "correct",
            "seconds",
        ] {
            assert_eq!(
                column_of(&copied, column),
                column_of(&original, column),
                "{column} from {file}"
            );
        }
    }
}

const GOOD_START: &str = "learner,answered_at,card,correct\nAnna,1/3/2026,cpr-aed-01,1\n";

#[test]
fn a_file_that_fails_half_way_names_the_row_and_leaves_nothing() {
    let centre = Centre::new();
    centre.write(
        "late.csv",
        format!("{GOOD_START}Zoe,3/25/2026,cpr-aed-01,1"),
    );
    centre.refuses("answers import late.csv", "late.csv: Line 3: “3/25/2026”");
    assert_eq!(centre.rows("learners list"), []);
}

#[test]
fn a_row_with_an_unknown_card_is_named_and_left_out() {
    let centre = Centre::new();
    centre.write("r.csv", format!("{GOOD_START}Zoe,1/3/2026,paper-7,1"));
    let warnings = centre.warnings("--lang el answers import r.csv");
    assert_contains(
        &warnings,
        "r.csv: παραλείφθηκε: Γραμμή 3: Η κάρτα «paper-7»",
    );
    assert_eq!(centre.column("learners list", "learner"), ["Anna"]);
}

#[test]
fn an_empty_file_is_refused() {
    let centre = Centre::new();
    centre.write("empty.csv", "");
    centre.refuses("learners import empty.csv", "nothing in it could be used");
}

#[test]
fn a_missing_file_is_refused_in_the_chosen_language() {
    Centre::new().refuses(
        "answers import none.csv --lang el",
        "δεν υπάρχει τέτοιο αρχείο",
    );
}

#[test]
fn a_class_list_adds_nobody_twice() {
    let centre = Centre::new();
    centre.write("a.txt", "Μαρία Παππά\nΝίκος Ρήγας");
    centre.ok("learners import a.txt --class Α1");
    centre.write("b.txt", "ΠΑΠΠΑ ΜΑΡΙΑ\nΖΩΗ ΛΥΡΑ");
    centre.ok("learners import b.txt --class A1");
    assert_eq!(
        centre.column("learners list", "learner"),
        ["ΖΩΗ ΛΥΡΑ", "Μαρία Παππά", "Νίκος Ρήγας"]
    );
}

const IMPORT_SIGNS: &str = "deck import d.csv --name Signs --topic behaviour --level B";

/// `d.csv` holds two cards without a topic. Only the first one's picture is there.
fn centre_with_signs_file() -> Centre {
    let centre = Centre::new();
    centre.write(
        "sign.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>"#,
    );
    centre.write(
        "d.csv",
        "question,correct,wrong1,image\nWhich sign?,a,b,sign.svg\nWhich sign?,c,d,lost.png",
    );
    centre
}

#[test]
fn cards_without_a_topic_are_refused() {
    centre_with_signs_file().refuses("deck import d.csv", "names no topic");
}

#[test]
fn a_missing_picture_is_named() {
    let warnings = centre_with_signs_file().run(IMPORT_SIGNS).stderr;
    assert_contains(&warnings, "Line 3: The picture “lost.png” was not found");
}

#[test]
fn checking_a_file_prints_the_cards_that_importing_it_stores() {
    let centre = centre_with_signs_file();
    centre.run(IMPORT_SIGNS);
    assert_eq!(
        centre.ok("deck check d.csv --topic behaviour --level B"),
        centre.ok("deck export --name signs")
    );
}

#[test]
fn a_deck_file_carries_cards_and_pictures_to_another_pc() {
    let export = "deck export --name Signs --format deck";
    let centre = centre_with_signs_file();
    centre.run(IMPORT_SIGNS);
    let carried = centre.ok(export);
    assert_contains(&carried, "\"sign.svg\": \"");

    let other = Centre::new();
    other.write("d.cyclodeck", &carried);
    other.ok("deck import d.cyclodeck");
    assert_eq!(other.ok(export), carried);
}

#[test]
fn a_huge_file_is_refused_by_its_size() {
    const MEGABYTE: u64 = 1 << 20;
    let centre = Centre::new();
    let file = std::fs::File::create(centre.path("huge.csv")).unwrap();
    file.set_len(101 * MEGABYTE).unwrap();
    drop(file);
    centre.refuses("deck import huge.csv", "limit of 100 MB");
    centre.refuses("learners import huge.csv", "limit of 10 MB");
}

#[test]
fn results_that_contradict_themselves_or_the_calendar_are_named() {
    let soon = chrono::Local::now().date_naive() + chrono::Days::new(30);
    let file = format!(
        "learner_id,learner,answered_at,card,correct,topic,level\n\
         7,Anna,2026-03-01,1,1,maintenance,A\n\
         7,Anna,2026-03-01,1,0,first-aid,B\n\
         8,Anna,2026-03-01,2,1,maintenance,A\n\
         7,Anna,2162-03-01,1,1,maintenance,A\n\
         7,Anna,{soon},1,1,maintenance,A\n\
         7,Anna,2026-03-01,cpr-aed-01,1,behaviour,A"
    );
    let centre = Centre::new();
    centre.write("a.csv", file);
    let warnings = centre.warnings("answers import a.csv");
    assert_contains(&warnings, "4: “Anna” is added beside a namesake");
    assert_contains(&warnings, "5: The date 2162-03-01");
    assert_contains(&warnings, "6: The date");
    assert_contains(&warnings, "7: The card “cpr-aed-01”");
    assert_eq!(
        centre.column("export answers", "card"),
        ["1", "first-aid/1", "2", "cpr-aed-01", "1"]
    );
}
