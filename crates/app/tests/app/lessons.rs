//! Whole lessons, played by a made-up class on a simulated clock.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use cyclovet_app::LessonDemo;
use cyclovet_game::Topic;

use crate::support::*;

/// Each is right nineteen times in twenty, and three times in ten in the topic of their name.
const LEARNERS: [(&str, Topic); 6] = [
    ("behaviour 1", Topic::Behaviour),
    ("behaviour 2", Topic::Behaviour),
    ("maintenance 1", Topic::Maintenance),
    ("maintenance 2", Topic::Maintenance),
    ("first-aid 1", Topic::FirstAid),
    ("first-aid 2", Topic::FirstAid),
];

/// Backups, since playing is slow.
static ON_PHONES: LazyLock<Vec<u8>> = LazyLock::new(|| played(true).backup());
static ON_PAPER: LazyLock<Vec<u8>> = LazyLock::new(|| played(false).backup());

fn played(phones: bool) -> Pc {
    let mut chances = "learner,card,chance".to_owned();
    for (name, weak) in LEARNERS {
        for card in shipped::lesson_cards() {
            let chance = if card.topic == weak { 0.3 } else { 0.95 };
            chances += &format!("\n{name},{},{chance}", card.id);
        }
    }
    let pc = Pc::new();
    let demo = LessonDemo {
        minutes: 45,
        phones,
        learners: 0,
        chances: Some(pc.input(chances.as_bytes())),
        seed: Some(1),
    };
    pc.instructor().demo_lesson(demo, &mut |_| Ok(())).unwrap();
    pc
}

fn both() -> [Pc; 2] {
    [Pc::with_database(&ON_PHONES), Pc::with_database(&ON_PAPER)]
}

#[test]
fn everybody_answers_about_60_cards_and_none_twice() {
    for pc in both() {
        let answers = pc.table("answers");
        let mut cards: HashMap<&str, HashSet<&str>> = HashMap::new();
        for row in &answers {
            let is_new = cards
                .entry(&row["learner"])
                .or_default()
                .insert(&row["card"]);
            assert!(is_new, "{row:?}");
        }
        let each = answers.len() / LEARNERS.len();
        assert!((58..=64).contains(&each), "{each}");
        assert!(cards.values().all(|own| own.len() == each));
        pc.call("check", json!({}));
    }
}

#[test]
fn cards_take_at_most_38_minutes_and_the_board_has_two_fifths_of_them() {
    for pc in both() {
        let board = 54 * pc.in_mode("turn").len();
        let in_all = board + 30 * pc.in_mode("stop").len() / LEARNERS.len();
        assert!((32 * 60..=38 * 60).contains(&in_all), "{in_all}");
        assert!(5 * board >= 2 * in_all, "{board} of {in_all}");
    }
}

#[test]
fn the_table_the_learners_page_and_the_instructors_page_name_the_weak_topic() {
    for pc in both() {
        let game = &pc.column("games", "game_id")[0];
        let page = pc.call("lesson_end", json!({ "game": game }));
        assert_eq!(page["slipsWaiting"], 0);
        let rows = pc.table("learners");
        for (name, weak) in LEARNERS {
            let row = rows.iter().find(|row| row["learner"] == name).unwrap();
            assert_eq!(row["weakest_topic"], weak.id());
            assert_eq!(row["weakest_clear"], "1");
            assert_tells(&page["needs"]["topics"][weak.index()]["clear"], name);
            let own = json!({ "filter": {}, "learner": pc.learner(name) });
            assert_tells(&pc.call("learner_page", own)["summary"], "Weakest topic:");
        }
        assert_tells(&page["advice"], "just as weak in another topic");
    }
}

#[test]
fn answers_at_stops_keep_their_mode_through_an_import_and_a_merge() {
    for pc in both() {
        let imported = Pc::new();
        imported.import(&results_job(), &pc.table_text("answers", false));
        assert_eq!(imported.in_mode("stop").len(), pc.in_mode("stop").len());

        let merged = Pc::new().merged_with(&pc.backup());
        assert_eq!(merged.table("answers"), pc.table("answers"));
        merged.call("check", json!({}));
    }
}

#[test]
fn a_lesson_stays_sound_when_one_of_its_learners_is_erased() {
    for pc in both() {
        let [(erased, _), (kept, _), ..] = LEARNERS;
        let [_, before] = pc.answers_of([erased, kept]);
        let learner = pc.learner(erased);
        pc.call("erase", json!({ "learner": learner, "backups": false }));
        assert_eq!(pc.answers_of([erased, kept]), [0, before]);
        pc.call("check", json!({}));
    }
}

#[test]
fn the_next_lesson_deals_cards_that_the_learner_has_not_seen() {
    let pc = Pc::with_database(&ON_PHONES);
    let (name, _) = LEARNERS[0];
    let mut seen = pc.table("answers");
    seen.retain(|row| row["learner"] == name);
    let options = pc.lesson_options(true);
    let seat = LEARNERS.map(|(name, _)| json!({ "known": pc.learner(name) }));
    let class = &pc.call("classes", json!({}))["current"];
    let plan = json!({ "class": class, "className": "", "seats": [seat], "options": options });
    let game = pc.call("start_game", json!({ "plan": plan }));
    let phone = Phone::join(&pc, &game, name);
    pc.play_to_stage(&game, "on-phones");
    for _ in 0..10 {
        let question = &phone.stop_round(&pc)["card"]["face"]["en"]["question"];
        assert!(seen.iter().all(|row| *question != row["question"]));
        phone.answer_stop(&pc, true);
    }
}

#[test]
fn the_forecast_follows_the_centres_own_times_for_phones_and_for_paper_apart() {
    let cards = |pc: &Pc, phones: bool| {
        let options = pc.lesson_options(phones);
        let forecast = pc.call(
            "lesson_forecast",
            json!({ "learners": 16, "options": options }),
        );
        forecast["cards"].as_u64().unwrap()
    };
    let at_first = cards(&Pc::new(), true);
    let slow = Pc::with_database(&ON_PHONES);
    let twice_as_long = "UPDATE events SET body = json_set(body, '$.ms', 2 * (body ->> 'ms'))
                         WHERE body ->> 'ms' IS NOT NULL";
    slow.database().execute_batch(twice_as_long).unwrap();
    assert!(cards(&slow, true) < at_first * 2 / 3);
    assert_eq!(cards(&slow, false), at_first);
}

#[test]
fn a_class_too_small_for_two_teams_rides_against_the_computer() {
    let pc = Pc::new();
    let game = pc.start_lesson(&SIX[..5], false);
    let riders = game["riders"].as_array().unwrap().iter();
    let sizes = riders.map(|rider| rider["members"].as_array().unwrap().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [5, 0]);
    assert_eq!(stage_of(&pc.play_to_stage(&game, "podium")), "podium");
}

#[test]
fn a_small_deck_and_a_large_class_still_get_a_stop_and_no_card_twice() {
    let pc = Pc::new();
    let mut deck = "question,correct,wrong1,topic".to_owned();
    for (number, topic) in Topic::ALL.iter().cycle().take(24).enumerate() {
        deck += &format!("\nQuestion {number}?,a{number},b{number},{}", topic.id());
    }
    pc.import(&own_deck("Own"), &deck);
    let names: Vec<String> = (1..=30).map(|number| format!("Learner {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let options = json!({ "lessonMinutes": 45, "decks": ["Own"], "fillPiles": true });
    let game = pc.start_game(&[&names], options);
    pc.play_to_stage(&game, "on-paper");
    pc.play_to_stage(&game, "podium");
    let shown: Vec<String> =
        pc.sql("SELECT body ->> 'card' FROM events WHERE body ->> 'card' > ''");
    assert!(shown.len() >= 20, "{shown:?}");
    assert_eq!(shown.iter().collect::<HashSet<_>>().len(), shown.len());
}
