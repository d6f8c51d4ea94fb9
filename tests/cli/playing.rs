use serde_json::Value;

use super::*;

#[test]
fn simulate_matches_the_exact_length_and_stores_nothing() {
    const EXACT_MEAN_TURNS: f64 = 20.95;
    let centre = Centre::new();
    let line = "simulate --players 1 --accuracy 0.7 --route relaxed --games 3000 --seed 1";
    let totals: Value = serde_json::from_str(&centre.ok(line)).unwrap();
    let mean_turns = totals["mean_turns"].as_f64().unwrap();
    assert!((mean_turns - EXACT_MEAN_TURNS).abs() < 0.4, "{totals}");
    assert_eq!(totals["wins_by_seat"][0], 3000, "{totals}");
    assert!(!centre.path("data").exists());
}

#[test]
fn simulate_gives_up_a_game_that_nobody_can_finish_and_stores_nothing() {
    let centre = Centre::new();
    let totals = centre.ok("simulate --players 2 --accuracy 0");
    assert_contains(&totals, "\"unfinished\":1");
    assert!(!centre.path("data").exists());
}

const SEEDED_TURNS: &str = "simulate --players 3 --accuracy 0.6 --seed 9 --turns";

#[test]
fn a_seed_repeats_its_turns() {
    let centre = Centre::new();
    assert_eq!(centre.ok(SEEDED_TURNS), centre.ok(SEEDED_TURNS));
}

#[test]
fn each_turn_starts_where_the_riders_last_ended_until_one_finishes() {
    let turns = Centre::new().ok(SEEDED_TURNS);
    let mut places: HashMap<String, Value> = HashMap::new();
    for (line, number) in turns.lines().zip(1_u64..) {
        let turn: Value = serde_json::from_str(line).unwrap();
        let seat = turn["seat"].to_string();
        let place = places.entry(seat).or_insert(Value::from("start"));
        assert_eq!(turn["turn"], number);
        assert_eq!(turn["from"], *place, "turn {number}");
        *place = turn["to"].clone();
    }
    let has_finished = places.values().any(|place| place == "finish");
    assert!(has_finished, "{places:?}");
}

#[test]
fn demo_prints_what_it_stored() {
    let centre = Centre::new();
    let output = centre.ok("demo --learners 10 --games 1 --verbose");
    let printed: Vec<&str> = output.lines().collect();
    assert_eq!(centre.column("export answers", "answer_id"), printed);
    assert_eq!(centre.rows("learners list").len(), 10);
}

#[test]
fn demo_refuses_a_folder_with_learners() {
    Centre::with_demo().refuses("demo", "already holds learners");
}

#[test]
fn every_reading_command_works_on_an_empty_folder() {
    let centre = Centre::new();
    for table in ["answers", "topics", "learners", "cards", "games"] {
        let text = centre.ok(&format!("export {table}"));
        assert_eq!(text.lines().count(), 1, "{table} has only its headings");
    }
    assert_eq!(centre.rows("deck export").len(), 210);
    centre.ok("check");
    centre.ok("backup b.db");
    centre.ok("restore b.db");
    centre.ok("merge b.db");
    centre.ok("learners list");
}

#[test]
fn bad_usage_exits_2() {
    let centre = Centre::new();
    centre.exits_with("simulate --players 9 --accuracy 1", BAD_USAGE);
    centre.exits_with("simulate --players 1 --accuracy 2", BAD_USAGE);
    centre.exits_with("export all", BAD_USAGE);
    centre.exits_with("export games --from 3", BAD_USAGE);
}

#[test]
fn a_data_folder_that_cannot_be_made_is_refused() {
    let centre = Centre::new();
    centre.write("file", "");
    centre.refuses(
        "--lang el --data-dir file/data check",
        "δεν γίνεται εγγραφή",
    );
}
