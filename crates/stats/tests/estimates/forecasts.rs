//! Twelve answers in a topic forecast the result on all its cards.

use std::sync::LazyLock;

use cyclovet_stats::{Calibration, Estimate, Evidence, Response, TOPICS};

use crate::world::{Series, TOPIC_CARDS, World, chance};
use crate::{PASS_MARK, mean, share};

const LEARNERS: usize = 170;
const SEEN_CARDS: usize = 12;

static FORECASTS: LazyLock<Vec<Forecast>> = LazyLock::new(forecast_class);

/// One learner in one topic.
struct Forecast {
    estimate: Estimate,
    share_of_seen: f64,
    truth: f64,
}

/// One learner's answers to every card, by topic.
fn answer_everything(world: &mut World) -> Vec<Vec<Response>> {
    let general_ability = 0.6 + 0.8 * world.normal();
    let mut topics = Vec::new();
    for topic in 0..TOPICS {
        let ability = general_ability + 0.35 * world.normal();
        topics.push(world.answer(topic, chance(ability, 0.0), TOPIC_CARDS, Series::Both));
    }
    topics
}

fn seen_evidence(topics: &[Vec<Response>]) -> Evidence {
    let seen = topics.iter().flat_map(|responses| &responses[..SEEN_CARDS]);
    Evidence::gather(seen.copied())
}

fn share_right(responses: &[Response]) -> f64 {
    share(responses, |response| response.correct)
}

fn forecast_class() -> Vec<Forecast> {
    let mut world = World::like_a_real_class();
    let learners: Vec<_> = (0..LEARNERS)
        .map(|_| answer_everything(&mut world))
        .collect();
    let seen: Vec<Evidence> = learners
        .iter()
        .map(|topics| seen_evidence(topics))
        .collect();
    let model = world.model(&Calibration::learn(&seen));
    let mut forecasts = Vec::new();
    for (topics, evidence) in learners.iter().zip(&seen) {
        let estimates = model.estimate(evidence, PASS_MARK);
        for (responses, estimate) in topics.iter().zip(estimates) {
            forecasts.push(Forecast {
                estimate: estimate.unwrap(),
                share_of_seen: share_right(&responses[..SEEN_CARDS]),
                truth: share_right(responses),
            });
        }
    }
    forecasts
}

fn root_mean_square_error(guess: impl Fn(&Forecast) -> f64) -> f64 {
    let square = |forecast: &Forecast| (guess(forecast) - forecast.truth).powi(2);
    mean(FORECASTS.as_slice(), square).sqrt()
}

#[test]
fn twelve_answers_forecast_the_whole_topic_better_than_their_share() {
    let ours = root_mean_square_error(|forecast| forecast.estimate.value);
    let plain = root_mean_square_error(|forecast| forecast.share_of_seen);
    println!("error {ours:.3} against the share's {plain:.3}");
    assert!(ours <= 0.9 * plain, "error {ours} against {plain}");
}

#[test]
fn the_interval_mostly_holds_the_result_on_the_whole_topic() {
    let held = share(FORECASTS.as_slice(), |forecast| {
        let Estimate { low, high, .. } = forecast.estimate;
        (low..=high).contains(&forecast.truth)
    });
    println!("result on the whole topic held {held:.3}");
    assert!(held >= 0.85, "held {held}");
}
