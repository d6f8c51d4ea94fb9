use std::path::Path;

use cyclovet_stats::{CardFlag, Mark, card_statistics};

#[test]
fn facility_and_discrimination_match_moodle() {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples/moodle-statistics");
    if !folder.exists() {
        eprintln!("skipped: Moodle's statistics fixture is not beside the checkout");
        return;
    }
    let rows = |name: &str| {
        csv::Reader::from_path(folder.join(name))
            .unwrap()
            .into_records()
            .map(Result::unwrap)
    };
    let mut attempts: Vec<Vec<Mark>> = Vec::new();
    for row in rows("mdl_question_states.csv") {
        let (card, possible) = (row[3].parse().unwrap(), row[4].parse().unwrap());
        if card == 1 {
            attempts.push(Vec::new());
        }
        if possible > 0.0 {
            attempts.last_mut().unwrap().push(Mark {
                card,
                earned: row[5].parse().unwrap_or(0.0),
                possible,
            });
        }
    }
    let statistics = card_statistics(&attempts);
    let expected: Vec<_> = rows("expected.csv")
        .filter(|row| !row[1].is_empty())
        .collect();
    assert_eq!(expected.len(), 17);
    for row in expected {
        let ours = statistics[&row[0].parse().unwrap()];
        let share = |text: &str| {
            text.parse::<f64>()
                .ok()
                .map(|percent| format!("{:.5}", percent / 100.0))
        };
        assert_eq!(
            Some(format!("{:.5}", ours.facility)),
            share(&row[1]),
            "slot {}",
            &row[0]
        );
        assert_eq!(
            ours.discrimination.map(|r| format!("{r:.5}")),
            share(&row[4]),
            "slot {}",
            &row[0]
        );
    }
}

#[test]
fn cards_are_flagged_only_with_answers_enough() {
    let flags = |learners: usize| {
        let learner = |n: usize| {
            let strong = n.is_multiple_of(2);
            let right = [true, n == 0, !strong, strong, strong, strong];
            right
                .into_iter()
                .zip(0..)
                .map(|(right, card)| Mark {
                    card,
                    earned: right.into(),
                    possible: 1.0,
                })
                .collect()
        };
        card_statistics(&(0..learners).map(learner).collect::<Vec<_>>())
            .values()
            .map(|card| card.flag)
            .collect::<Vec<_>>()
    };
    assert_eq!(flags(19), [None; 6]);
    assert_eq!(
        flags(20),
        [
            Some(CardFlag::TooEasy),
            Some(CardFlag::TooHard),
            Some(CardFlag::CheckKey),
            None,
            None,
            None
        ]
    );
}
