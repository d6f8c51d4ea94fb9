use cyclovet_stats::{Card, PracticeCard, Response, pick_round};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const DAY: i64 = 86_400;

fn response(id: i64, correct: bool, day: i64) -> Response {
    Response {
        card: Card {
            id,
            topic: 0,
            hard: false,
        },
        correct,
        at: day * DAY,
    }
}

#[test]
fn due_cards_come_first_at_growing_intervals_then_unseen_cards_of_the_weakest_skill() {
    let cards = [(1, "strong"), (2, "strong"), (3, "weak"), (4, "weak")]
        .map(|(id, skill)| PracticeCard { id, skill });
    let mut history = vec![response(1, true, 0), response(3, false, 0)];
    assert_eq!(pick_round(&cards, &history, 0, 4), [3, 4, 2, 1]);
    let mut day = 0;
    for wait in [1, 4, 14] {
        history.push(response(3, true, day));
        day += wait;
        assert_eq!(pick_round(&cards, &history, day * DAY - 1, 1), [4]);
        assert_eq!(pick_round(&cards, &history, day * DAY, 1), [3]);
    }
}

/// Daily rounds of ten until nine tenths of the learner's gaps are closed. The learner does not know 70% of
/// the cards in five skills and 15% in the rest, guesses one in four, and learns from 60% of the explanations.
fn rounds_to_cover_gaps(scheduled: bool, rng: &mut StdRng) -> i64 {
    let skills: Vec<String> = (0..18).map(|skill| skill.to_string()).collect();
    let mut cards: Vec<_> = (0..105)
        .map(|id| PracticeCard {
            id,
            skill: &skills[id as usize % 18],
        })
        .collect();
    let mut gaps: Vec<i64> = (0..105)
        .filter(|id| rng.random_bool(if id % 18 < 5 { 0.7 } else { 0.15 }))
        .collect();
    let (goal, mut history, mut day) = (gaps.len() / 10, Vec::new(), 0);
    while gaps.len() > goal {
        cards.shuffle(rng);
        let random = cards[..10].iter().map(|card| card.id).collect();
        for id in if scheduled {
            pick_round(&cards, &history, day * DAY, 10)
        } else {
            random
        } {
            history.push(response(
                id,
                !gaps.contains(&id) || rng.random_bool(0.25),
                day,
            ));
            gaps.retain(|&gap| gap != id || !rng.random_bool(0.6));
        }
        day += 1;
    }
    day
}

#[test]
fn scheduled_rounds_cover_gaps_sooner_than_random_cards() {
    let mut rng = StdRng::seed_from_u64(5);
    let [scheduled, random] = [true, false].map(|scheduled| {
        (0..200)
            .map(|_| rounds_to_cover_gaps(scheduled, &mut rng))
            .sum::<i64>() as f64
            / 200.0
    });
    println!("rounds: {scheduled:.1} scheduled, {random:.1} random");
    assert!(scheduled < 0.75 * random);
}
