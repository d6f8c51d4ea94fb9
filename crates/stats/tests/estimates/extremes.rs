//! Records that no ordinary learner leaves.

use cyclovet_stats::{Calibration, Estimate, Evidence, ModelCard, Response, TOPICS, Verdict};

use crate::world::World;
use crate::{DAY, PASS_MARK};

/// The estimates after a right answer to each of `cards`, given by their place in the deck.
fn after_right_answers(cards: &[usize]) -> [Option<Estimate>; TOPICS] {
    let world = World::like_the_model();
    let responses = cards.iter().map(|&index| Response {
        card: world.card(index),
        correct: true,
        at: 0,
    });
    let model = world.model(&Calibration::default());
    model.estimate(&Evidence::gather(responses), PASS_MARK)
}

const ONE_CARD_TWENTY_TIMES: [usize; 20] = [0; 20];

#[test]
fn a_topic_with_no_answers_has_no_estimate() {
    let estimates = after_right_answers(&ONE_CARD_TWENTY_TIMES);
    assert_eq!(estimates[1], None);
    assert_eq!(estimates[2], None);
}

#[test]
fn one_card_right_twenty_times_is_too_few_for_a_verdict() {
    let repeated = after_right_answers(&ONE_CARD_TWENTY_TIMES)[0].unwrap();
    assert_eq!(repeated.verdict, Verdict::TooFew);
}

#[test]
fn one_card_right_twenty_times_counts_for_less_than_two_cards() {
    let repeated = after_right_answers(&ONE_CARD_TWENTY_TIMES)[0].unwrap();
    let two_cards = after_right_answers(&[0, 1])[0].unwrap();
    assert!(
        repeated.value < two_cards.value,
        "{repeated:?} against {two_cards:?}"
    );
}

/// A thousand cards a topic, all right or all wrong. The first of each is over a century old.
fn extreme_record(correct_by_topic: [bool; TOPICS]) -> Evidence {
    let mut responses = Vec::new();
    for index in 0..1000 * TOPICS {
        let card = ModelCard {
            id: index as i64,
            topic: index % TOPICS,
            hard: false,
        };
        responses.push(Response {
            card,
            correct: correct_by_topic[card.topic],
            at: if index < TOPICS { -40_000 * DAY } else { 0 },
        });
    }
    Evidence::gather(responses)
}

#[test]
fn extreme_records_give_finite_figures_in_order() {
    let learners = [
        extreme_record([true; TOPICS]),
        extreme_record([false; TOPICS]),
        extreme_record([true, false, true]),
    ];
    let model = World::like_the_model().model(&Calibration::learn(&learners));
    for learner in &learners {
        for estimate in model.estimate(learner, PASS_MARK).into_iter().flatten() {
            assert!(0.0 <= estimate.low, "{estimate:?}");
            assert!(estimate.low <= estimate.value, "{estimate:?}");
            assert!(estimate.value <= estimate.high, "{estimate:?}");
        }
    }
}
