use super::*;

const SHORT_LESSON: &str = "demo --lesson 12 --seed 3";

/// Everybody is always right, but Ben.
fn chances(centre: &Centre) -> String {
    let mut cards = centre.column("deck export", "id");
    cards.extend(centre.column("deck export --name @bank", "id"));
    cards.dedup();
    let mut file = "learner,card,chance\n".to_owned();
    for (name, chance) in [("Anna", "1"), ("Ben", "0"), ("Zoe", "1.0")] {
        for card in &cards {
            file += &format!("{name},{card},{chance}\n");
        }
    }
    file
}

fn answers(centre: &Centre) -> Vec<[String; 4]> {
    let rows = centre.rows("export answers").into_iter();
    rows.map(|row| ["learner", "mode", "card", "correct"].map(|column| row[column].clone()))
        .collect()
}

#[test]
fn a_seed_repeats_a_lesson_and_verbose_prints_every_answer() {
    for flags in ["--learners 7", "--learners 7 --without-phones"] {
        let [first, second] = [Centre::new(), Centre::new()];
        let printed = first.ok(&format!("{SHORT_LESSON} {flags} --verbose"));
        second.ok(&format!("{SHORT_LESSON} {flags}"));
        let [mut one, mut other] = [&first, &second].map(answers);
        one.sort();
        other.sort();
        assert_eq!(one, other);
        assert_eq!(printed.lines().count(), one.len());
        assert_ne!(first.rows("export answers --mode stop").len(), 0);
        assert_eq!(first.rows("export answers --mode rushed").len(), 0);
    }
}

#[test]
fn a_file_of_chances_names_the_learners_however_a_spreadsheet_saves_it() {
    let centre = Centre::new();
    let saved = chances(&centre).replace(',', ";").replace("1.0", "1,0");
    centre.write(
        "c.csv",
        format!("Made up\r\n\r\n{}", saved.replace(";1\n", ";100%\n")),
    );
    centre.ok(&format!("{SHORT_LESSON} --chances c.csv"));
    assert_eq!(
        centre.column("export learners", "learner"),
        ["Anna", "Ben", "Zoe"]
    );
    assert_eq!(
        centre.column("export learners", "share"),
        ["1.0000", "0.0000", "1.0000"]
    );
    assert_eq!(centre.column("export learners", "weakest_clear"), ["0"; 3]);
}

#[test]
fn a_bad_file_of_chances_or_a_bad_length_is_refused_and_leaves_no_learner() {
    let centre = Centre::new();
    let good = chances(&centre);
    let first_row = good.lines().nth(1).unwrap();
    let (learner_and_card, _) = first_row.rsplit_once(',').unwrap();
    let with_first_row = |row: &str| good.replacen(first_row, row, 1);
    for (file, cause) in [
        (
            with_first_row(&format!("{learner_and_card},75")),
            "2: “75” is not a chance",
        ),
        (
            with_first_row(&format!("{learner_and_card},NaN")),
            "not a chance",
        ),
        (
            with_first_row(&format!("{first_row}\n{learner_and_card},0")),
            "another chance",
        ),
        (with_first_row(""), "There is no row for “Anna, "),
        (good.replacen("chance", "odds", 1), "chance"),
    ] {
        centre.write("c.csv", file);
        let line = format!("{SHORT_LESSON} --chances c.csv");
        centre.refuses(&line, cause);
        centre.refuses(&line, "c.csv");
    }
    assert_ne!(centre.run("demo --lesson 5").exit_code, 0);
    centre.exits_with("demo --without-phones", BAD_USAGE);
    assert_eq!(centre.rows("learners list").len(), 0);
}
