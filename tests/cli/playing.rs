use serde_json::Value;

use super::*;

#[test]
fn simulate_matches_the_exact_length_and_stores_nothing() {
    let centre = Centre::new();
    let totals: Value = serde_json::from_str(
        &centre.ok("simulate --players 1 --accuracy 0.7 --route relaxed --games 3000 --seed 1"),
    )
    .unwrap();
    assert!(
        (totals["mean_turns"].as_f64().unwrap() - 20.95).abs() < 0.4
            && totals["wins_by_seat"][0] == 3000,
        "{totals}"
    );
    assert!(
        centre
            .ok("simulate --players 2 --accuracy 0")
            .contains("\"unfinished\":1")
    );
    assert!(!centre.path("data").exists());
}

#[test]
fn a_seed_repeats_its_turns_and_each_starts_where_the_last_ended() {
    let (centre, line) = (
        Centre::new(),
        "simulate --players 3 --accuracy 0.6 --seed 9 --turns",
    );
    assert_eq!(centre.ok(line), centre.ok(line));
    let mut places = HashMap::new();
    for (turn, number) in centre
        .ok(line)
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .zip(1..)
    {
        assert_eq!(turn["turn"], number);
        assert_eq!(
            places
                .insert(turn["seat"].to_string(), turn["to"].clone())
                .unwrap_or("start".into()),
            turn["from"]
        );
    }
    assert!(places.values().any(|place| place == "finish"));
}

#[test]
fn demo_prints_what_it_stored_and_refuses_a_folder_with_learners() {
    let centre = Centre::new();
    let printed: Vec<String> = centre
        .ok("demo --learners 10 --games 1 --verbose")
        .lines()
        .map(str::to_owned)
        .collect();
    assert_eq!(
        (
            centre.column("export answers", "answer_id"),
            centre.rows("learners list").len()
        ),
        (printed, 10)
    );
    centre.refuses("demo", "already holds learners");
}

#[test]
fn every_reading_command_works_on_an_empty_folder_and_bad_usage_exits_2() {
    let centre = Centre::new();
    for line in
        ["answers", "topics", "learners", "cards", "games"].map(|table| format!("export {table}"))
    {
        assert_eq!(centre.ok(&line).lines().count(), 1);
    }
    assert_eq!(centre.rows("deck export").len(), 210);
    [
        "check",
        "backup b.db",
        "restore b.db",
        "merge b.db",
        "learners list",
    ]
    .iter()
    .for_each(|line| drop(centre.ok(line)));
    for line in [
        "simulate --players 9 --accuracy 1",
        "simulate --players 1 --accuracy 2",
        "export all",
        "export games --from 3",
    ] {
        assert_eq!(centre.run(line, "").0, 2, "{line}");
    }
    centre.write("file", "").refuses(
        "--lang el --data-dir file/data check",
        "δεν γίνεται εγγραφή",
    );
}
