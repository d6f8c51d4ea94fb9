use super::*;

#[test]
fn our_own_exports_come_back_in_either_language_and_only_once() {
    let source = Centre::with_demo();
    for (language, file) in [("el", "a.csv"), ("en", "a.xlsx")] {
        source.ok(&format!("--lang {language} export answers --output {file}"));
        let (copy, import) = (Centre::new(), format!("answers import {file}"));
        copy.write(file, source.read(file)).ok(&import);
        assert!(
            copy.ok(&import).starts_with("Added: 0.")
                && source.ok(&import).starts_with("Added: 0.")
        );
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
                copy.column("export answers", column),
                source.column("export answers", column),
                "{column}"
            );
        }
    }
}

#[test]
fn a_bad_row_is_named_and_a_file_that_fails_half_way_leaves_nothing() {
    let (centre, header) = (
        Centre::new(),
        "learner,answered_at,card,correct\nAnna,1/3/2026,cpr-aed-01,1\n",
    );
    centre
        .write("late.csv", format!("{header}Zoe,3/25/2026,cpr-aed-01,1"))
        .refuses("answers import late.csv", "late.csv: Line 3: “3/25/2026”");
    assert_eq!(centre.rows("learners list"), []);
    let (code, _, err) = centre
        .write("r.csv", format!("{header}Zoe,1/3/2026,paper-7,1"))
        .run("--lang el answers import r.csv", "");
    assert!(
        code == 0 && err.contains("r.csv: παραλείφθηκε: Γραμμή 3: Η κάρτα «paper-7»"),
        "{err}"
    );
    assert_eq!(centre.column("learners list", "learner"), ["Anna"]);
    centre
        .write("empty.csv", "")
        .refuses("learners import empty.csv", "nothing in it could be used");
}

#[test]
fn a_class_list_adds_nobody_twice() {
    let centre = Centre::new();
    centre
        .write("a.txt", "Μαρία Παππά\nΝίκος Ρήγας")
        .ok("learners import a.txt --class Α1");
    centre
        .write("b.txt", "ΠΑΠΠΑ ΜΑΡΙΑ\nΖΩΗ ΛΥΡΑ")
        .ok("learners import b.txt --class A1");
    assert_eq!(
        centre.column("learners list", "learner"),
        ["ΖΩΗ ΛΥΡΑ", "Μαρία Παππά", "Νίκος Ρήγας"]
    );
}

#[test]
fn a_deck_file_carries_cards_and_pictures_to_another_pc() {
    let (centre, other) = (Centre::new(), Centre::new());
    centre.write(
        "sign.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>"#,
    );
    centre.write(
        "d.csv",
        "question,correct,wrong1,image\nWhich sign?,a,b,sign.svg\nWhich sign?,c,d,lost.png",
    );
    centre.refuses("deck import d.csv", "names no topic");
    let (_, _, warnings) = centre.run(
        "deck import d.csv --name Signs --topic behaviour --level B",
        "",
    );
    assert!(
        warnings.contains("Line 3: The picture “lost.png” was not found"),
        "{warnings}"
    );
    assert_eq!(
        centre.ok("deck check d.csv --topic behaviour --level B"),
        centre.ok("deck export --name signs")
    );
    let carried = centre.ok("deck export --name Signs --format deck");
    other
        .write("d.cyclodeck", &carried)
        .ok("deck import d.cyclodeck");
    assert!(
        other.ok("deck export --name Signs --format deck") == carried
            && carried.contains("\"sign.svg\": \"")
    );
}

#[test]
fn a_huge_file_is_refused_by_its_size() {
    let centre = Centre::new();
    std::fs::File::create(centre.path("huge.csv"))
        .unwrap()
        .set_len(101 << 20)
        .unwrap();
    centre.refuses("deck import huge.csv", "limit of 100 MB");
    centre.refuses("learners import huge.csv", "limit of 10 MB");
}

#[test]
fn results_that_contradict_themselves_or_the_calendar_are_named() {
    let (centre, soon) = (
        Centre::new(),
        chrono::Local::now().date_naive() + chrono::Days::new(30),
    );
    let rows = format!(
        "7,Anna,2026-03-01,1,1,maintenance,A\n7,Anna,2026-03-01,1,0,first-aid,B\n8,Anna,2026-03-01,2,1,maintenance,A\n\
         7,Anna,2162-03-01,1,1,maintenance,A\n7,Anna,{soon},1,1,maintenance,A\n7,Anna,2026-03-01,cpr-aed-01,1,behaviour,A"
    );
    centre.write(
        "a.csv",
        format!("learner_id,learner,answered_at,card,correct,topic,level\n{rows}"),
    );
    let (code, _, err) = centre.run("answers import a.csv", "");
    for cause in [
        "4: Two learners with different ids",
        "5: The date 2162-03-01",
        "6: The date",
        "7: The card “cpr-aed-01”",
    ] {
        assert!(code == 0 && err.contains(cause), "{cause}: {err}");
    }
    assert_eq!(
        centre.column("export answers", "card"),
        ["1", "first-aid/1", "cpr-aed-01", "1"]
    );
    centre.refuses(
        "answers import none.csv --lang el",
        "δεν υπάρχει τέτοιο αρχείο",
    );
}
