use std::path::Path;

use csv::StringRecord;
use cyclovet_stats::{CardFlag, Mark, Separation, card_statistics};

fn rows(file: &Path) -> Vec<StringRecord> {
    let reader = csv::Reader::from_path(file).unwrap();
    reader.into_records().map(Result::unwrap).collect()
}

/// The marks of each attempt at Moodle's quiz, in which a slot is a card.
fn moodle_attempts(folder: &Path) -> Vec<Vec<Mark>> {
    let mut attempts: Vec<Vec<Mark>> = Vec::new();
    for row in rows(&folder.join("mdl_question_states.csv")) {
        let mark = Mark {
            card: row[3].parse().unwrap(),
            possible: row[4].parse().unwrap(),
            earned: row[5].parse().unwrap_or(0.0),
        };
        if mark.card == 1 {
            attempts.push(Vec::new());
        }
        if mark.possible > 0.0 {
            attempts.last_mut().unwrap().push(mark);
        }
    }
    attempts
}

struct MoodleResult {
    slot: i64,
    facility: f64,
    discrimination: Option<f64>,
}

fn moodle_results(folder: &Path) -> Vec<MoodleResult> {
    rows(&folder.join("expected.csv"))
        .iter()
        .filter(|row| !row[1].is_empty())
        .map(|row| MoodleResult {
            slot: row[0].parse().unwrap(),
            facility: from_percent(&row[1]).unwrap(),
            discrimination: from_percent(&row[4]),
        })
        .collect()
}

fn from_percent(text: &str) -> Option<f64> {
    let percent: f64 = text.parse().ok()?;
    Some(percent / 100.0)
}

fn five_decimals(value: f64) -> String {
    format!("{value:.5}")
}

#[test]
fn facility_and_discrimination_match_moodle() {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples/moodle-statistics");
    if !folder.exists() {
        eprintln!("skipped: Moodle's statistics fixture is not beside the checkout");
        return;
    }
    let statistics = card_statistics(&moodle_attempts(&folder));
    let results = moodle_results(&folder);
    assert_eq!(results.len(), 17);
    for moodle in results {
        let slot = moodle.slot;
        let ours = statistics[&slot];
        assert_eq!(
            five_decimals(ours.facility),
            five_decimals(moodle.facility),
            "facility of slot {slot}"
        );
        assert_eq!(
            ours.discrimination.map(five_decimals),
            moodle.discrimination.map(five_decimals),
            "discrimination of slot {slot}"
        );
    }
}

const RIGHT_FOR_ALL: i64 = 0;
const RIGHT_FOR_ONE: i64 = 1;
const RIGHT_FOR_THE_WEAK: i64 = 2;
const RIGHT_FOR_THE_STRONG: [i64; 3] = [3, 4, 5];

fn mark(card: i64, right: bool) -> Mark {
    Mark {
        card,
        earned: if right { 1.0 } else { 0.0 },
        possible: 1.0,
    }
}

/// Every other learner is strong.
fn marks_of(learner: usize) -> Vec<Mark> {
    let strong = learner.is_multiple_of(2);
    let mut marks = vec![
        mark(RIGHT_FOR_ALL, true),
        mark(RIGHT_FOR_ONE, learner == 0),
        mark(RIGHT_FOR_THE_WEAK, !strong),
    ];
    for card in RIGHT_FOR_THE_STRONG {
        marks.push(mark(card, strong));
    }
    marks
}

fn flag(card: i64, learners: usize) -> Option<CardFlag> {
    let marks: Vec<Vec<Mark>> = (0..learners).map(marks_of).collect();
    card_statistics(&marks)[&card].flag
}

#[test]
fn nineteen_answers_flag_nothing() {
    for Mark { card, .. } in marks_of(0) {
        assert_eq!(flag(card, 19), None, "card {card}");
    }
}

#[test]
fn a_card_that_all_get_right_is_too_easy() {
    assert_eq!(flag(RIGHT_FOR_ALL, 20), Some(CardFlag::TooEasy));
}

#[test]
fn a_card_that_one_in_twenty_gets_right_is_too_hard() {
    assert_eq!(flag(RIGHT_FOR_ONE, 20), Some(CardFlag::TooHard));
}

#[test]
fn a_card_that_only_the_weak_get_right_has_a_suspect_key() {
    assert_eq!(flag(RIGHT_FOR_THE_WEAK, 20), Some(CardFlag::CheckKey));
}

#[test]
fn a_card_that_only_the_strong_get_right_is_not_flagged() {
    for card in RIGHT_FOR_THE_STRONG {
        assert_eq!(flag(card, 20), None, "card {card}");
    }
}

#[test]
fn a_card_separates_well_from_two_tenths_and_backwards_from_minus_one_tenth() {
    assert_eq!(Separation::of(0.2), Separation::Well);
    assert_eq!(Separation::of(0.19), Separation::Little);
    assert_eq!(Separation::of(-0.09), Separation::Little);
    assert_eq!(Separation::of(-0.1), Separation::Backwards);
}
