//! A page agrees with itself and with its filter.

#[cfg(unix)]
use cyclovet_formats::Card;

use crate::support::*;

fn class_filter(pc: &Pc, class: &str) -> Value {
    json!({ "class": pc.instructor().class_id(class).unwrap() })
}

#[test]
fn the_headline_counts_the_whole_class_and_only_those_whom_the_list_calls_weak() {
    let pc = Pc::new();
    let mut file = "learner,class,date,card,correct".to_owned();
    for learner in 0..30 {
        let (cards, right) = match learner {
            0 => (7, 0),
            1..6 => (7, 4),
            _ => (1, 1),
        };
        for card in 1..=cards {
            let correct = u8::from(card <= right);
            file += &format!("\nLearner {learner},A1,1/3/2026,cpr-aed-0{card},{correct}");
        }
    }
    pc.import(&results_job(), &file);

    let page = pc.call("class_page", json!({ "filter": class_filter(&pc, "A1") }));
    let verdicts = each(&page["rows"], "/topics/2/estimate/verdict");
    assert_eq!(
        verdicts.iter().filter(|verdict| *verdict == "weak").count(),
        1
    );
    assert_tells(&page["advice"], "1 of 30 is clearly below the pass mark");
    assert_tells(&page["advice"], "For 29 it is not yet clear");
}

#[test]
fn an_abandoned_test_is_not_the_latest_test() {
    let pc = Pc::new();
    let class = pc.add_class("A1", &["Anna"]);
    let anna = pc.learner("Anna");
    for cards in [30, 28, 1] {
        let test = pc.start_test(&class);
        pc.sit_test(&test, &anna, cards);
        pc.call("finish_round", json!({ "round": test["id"] }));
    }
    let of_anna = pc.call("learner_page", json!({ "filter": {}, "learner": anna }));
    let of_class = pc.call("class_page", json!({ "filter": { "class": class } }));
    for tests in [&of_anna["tests"], &of_class["tests"]] {
        assert_eq!(tests["latest"]["total"]["answers"], 30);
        assert_tells(
            &tests["notes"],
            "blank in the latest test, which count as not right: 2.",
        );
        assert_tells(&tests["notes"], "broken off, and are left out here: 1.");
    }
}

#[test]
fn a_files_name_holds_its_class_and_its_period() {
    let pc = Pc::new();
    let class = pc.add_class("A1/b", &["Anna"]);
    let filter = json!({ "class": class, "from": "2026-03-01", "to": "2026-03-31" });
    for mut download in [
        json!({ "type": "class-report" }),
        json!({ "type": "all-reports", "apart": false }),
        json!({ "type": "learner-report", "learner": pc.learner("Anna") }),
        json!({ "type": "table", "table": "answers", "format": "csv", "codes": false }),
    ] {
        download["filter"] = filter.clone();
        let download = serde_json::from_value(download).unwrap();
        let name = json!(pc.instructor().file_name(&download).unwrap());
        for part in ["A1_b", "2026-03-01", "2026-03-31"] {
            assert_tells(&name, part);
        }
    }
}

/// Its text, as Poppler reads it.
#[cfg(unix)]
fn class_report(pc: &Pc, class: &str) -> Value {
    let report = pc.download(json!({ "type": "class-report", "filter": class_filter(pc, class) }));
    std::fs::write(pc.path("report.pdf"), report).unwrap();
    let mut reader = std::process::Command::new("pdftotext");
    let text = reader.arg(pc.path("report.pdf")).arg("-").output().unwrap();
    json!(String::from_utf8(text.stdout).unwrap())
}

#[cfg(unix)]
#[test]
fn a_report_quotes_the_longest_explanation_of_a_picture_card_whole() {
    let explanation = |card: &Card| card.text(Language::En).explanation.clone();
    let illustrated = shipped::all_cards().filter(|card| card.picture.is_some());
    let longest = illustrated.max_by_key(|card| explanation(card).len());
    let card = longest.unwrap();
    let mut file = "learner,class,date,card,correct".to_owned();
    for name in ["Anna", "Ben", "Eleni"] {
        file += &format!("\n{name},A1,1/3/2026,{},0", card.id);
    }
    let pc = Pc::new();
    pc.import(&results_job(), &file);

    let report = class_report(&pc, "A1");
    let words: Vec<&str> = report.as_str().unwrap().split_whitespace().collect();
    assert_tells(&json!(words.join(" ")), &explanation(card));
}

#[cfg(unix)]
#[test]
fn lessons_and_attendance_stay_with_the_class_of_the_time() {
    let mut file = "learner,class,date,card,correct".to_owned();
    for (class, names, days) in [
        ("Morning", "Anna Ben Eleni Zoe", 1..=3),
        ("Evening", "Nikos Nick Petros", 4..=5),
    ] {
        for (name, day) in names
            .split(' ')
            .flat_map(|name| days.clone().map(move |day| (name, day)))
        {
            if (name, day) != ("Zoe", 2) {
                file += &format!("\n{name},{class},{day}/3/2026,cpr-aed-0{day},1");
            }
        }
    }
    let pc = Pc::new();
    pc.import(&results_job(), &file);
    assert_tells(
        &class_report(&pc, "Morning"),
        "4 learners, 3 lessons, attendance 92%",
    );

    let morning = &class_filter(&pc, "Morning")["class"];
    pc.change_learner(&pc.learner("Nikos"), json!({ "move": morning }));
    pc.join("Anna", "Nick");
    assert_tells(
        &class_report(&pc, "Morning"),
        "5 learners, 3 lessons, attendance 92%",
    );
    assert_tells(
        &class_report(&pc, "Evening"),
        "1 learner, 2 lessons, attendance 100%. The attendance includes 2 learners who",
    );
    let page = pc.call("class_page", json!({ "filter": { "class": morning } }));
    assert_eq!(page["trendChart"]["table"].as_array().unwrap().len(), 1 + 3);
}

#[cfg(unix)]
#[test]
fn a_join_that_keeps_the_newer_entry_keeps_the_older_ones_absences() {
    // Such an id says that the learner was entered in 2025.
    let id = |number| format!("01980000-0000-7000-8000-00000000000{number}");
    let mut file = "learner_id,learner,class,date,card,correct".to_owned();
    for (number, name, day) in [(1, "Anna", 1), (2, "Ben", 1), (2, "Ben", 2)] {
        file += &format!("\n{},{name},A1,{day}/3/2026,cpr-aed-01,1", id(number));
    }
    let pc = Pc::new();
    pc.import(&results_job(), &file);
    pc.add_class("A1", &["Ana"]);
    pc.join("Ana", "Anna");
    assert_tells(&class_report(&pc, "A1"), "2 lessons, attendance 75%");
}

/// Zoe has answered 20 cards of each topic, and got this many right.
fn summary_after(right: [usize; 3]) -> String {
    let mut results = "learner,class,date,card,correct".to_owned();
    for (topic, right) in cyclovet_game::Topic::ALL.into_iter().zip(right) {
        let cards = shipped::lesson_cards();
        let cards =
            cards.filter(|card| (card.topic, card.level) == (topic, cyclovet_game::Level::A));
        for (place, card) in cards.take(20).enumerate() {
            results += &format!("\nZoe,A1,1/3/2026,{},{}", card.id, u8::from(place < right));
        }
    }
    let pc = Pc::new();
    pc.import(&results_job(), &results);
    let zoe = json!({ "filter": {}, "learner": pc.learner("Zoe") });
    pc.call("learner_page", zoe)["summary"].to_string()
}

#[test]
fn a_summary_says_no_more_of_the_weakest_topic_than_the_answers_show() {
    for (right, words) in [
        ([17, 8, 17], "Weakest topic: maintenance."),
        ([15, 12, 15], "lean towards maintenance as the weakest"),
        (
            [19, 8, 8],
            "or first aid as the weakest|or maintenance as the weakest",
        ),
        ([14, 14, 14], "about level"),
    ] {
        let summary = summary_after(right);
        let fits = words.split('|').any(|part| summary.contains(part));
        assert!(fits, "{right:?}: {summary}");
    }
}
