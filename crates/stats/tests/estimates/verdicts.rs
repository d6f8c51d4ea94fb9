//! Each promise holds in a new centre, and in an old one that has learnt from these same learners.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use cyclovet_stats::{Calibration, Estimate, Evidence, Model, Response, Verdict};

use crate::world::{Series, World};
use crate::{DAY, PASS_MARK, mean, share};

const GROUP_SIZE: usize = 400;
/// The topic whose estimate is judged.
const JUDGED: usize = 0;
const OTHER_TOPICS: [usize; 2] = [1, 2];

/// Shared, since calibrating is slow and takes all the groups.
static STUDY: LazyLock<Study> = LazyLock::new(Study::run);

struct Learner {
    /// The share of the judged topic that they would get right.
    truth: f64,
    evidence: Evidence,
}

impl Learner {
    /// The other topics stand at 75%, which pulls against a weak or a strong topic.
    fn new(world: &mut World, truth: f64, mut responses: Vec<Response>) -> Learner {
        for topic in OTHER_TOPICS {
            responses.extend(world.answer(topic, 0.75, 20, Series::Both));
        }
        let evidence = Evidence::gather(responses);
        Learner { truth, evidence }
    }

    fn steady(world: &mut World, truth: f64, answers: usize, series: Series) -> Learner {
        let responses = world.answer(JUDGED, truth, answers, series);
        Learner::new(world, truth, responses)
    }

    /// At 40% three months ago, and at 90% now.
    fn improved(world: &mut World) -> Learner {
        let truth = 0.9;
        let mut responses = world.answer(JUDGED, 0.4, 30, Series::Both);
        for response in &mut responses {
            response.at = -90 * DAY;
        }
        responses.extend(world.answer(JUDGED, truth, 30, Series::Both));
        Learner::new(world, truth, responses)
    }

    fn estimate(&self, model: &Model) -> Estimate {
        model.estimate(&self.evidence, PASS_MARK)[JUDGED].unwrap()
    }
}

fn group(world: &mut World, truth: f64, answers: usize, series: Series) -> Vec<Learner> {
    (0..GROUP_SIZE)
        .map(|_| Learner::steady(world, truth, answers, series))
        .collect()
}

struct Study {
    poor: Vec<Learner>,
    good: Vec<Learner>,
    best: Vec<Learner>,
    /// Evenly spread from 35% to 95%.
    varied: Vec<Learner>,
    improved: Vec<Learner>,
    asked_a: Vec<Learner>,
    asked_b: Vec<Learner>,
    new_centre: Model,
    old_centre: Model,
}

impl Study {
    fn run() -> Study {
        let mut world = World::like_the_model();
        let mut varied = Vec::new();
        let mut improved = Vec::new();
        for index in 0..GROUP_SIZE {
            let truth = 0.35 + 0.6 * index as f64 / GROUP_SIZE as f64;
            varied.push(Learner::steady(&mut world, truth, 20, Series::Both));
            improved.push(Learner::improved(&mut world));
        }
        let poor = group(&mut world, 0.4, 30, Series::Both);
        let good = group(&mut world, 0.85, 12, Series::Both);
        let best = group(&mut world, 0.92, 30, Series::Both);
        let asked_a = group(&mut world, 0.65, 10, Series::A);
        let asked_b = group(&mut world, 0.65, 10, Series::B);
        let groups = [&poor, &good, &best, &varied, &improved, &asked_a, &asked_b];
        let everybody: Vec<Evidence> = groups
            .into_iter()
            .flatten()
            .map(|learner| learner.evidence.clone())
            .collect();
        Study {
            poor,
            good,
            best,
            varied,
            improved,
            asked_a,
            asked_b,
            new_centre: world.model(&Calibration::default()),
            old_centre: world.model(&Calibration::learn(&everybody)),
        }
    }
}

#[track_caller]
fn assert_in_both_centres(
    what: &str,
    allowed: RangeInclusive<f64>,
    measure: impl Fn(&Model) -> f64,
) {
    for (centre, model) in [("new", &STUDY.new_centre), ("old", &STUDY.old_centre)] {
        let figure = measure(model);
        println!("{centre} centre, {what}: {figure:.3}");
        assert!(
            allowed.contains(&figure),
            "{centre} centre, {what}: {figure} is not in {allowed:?}"
        );
    }
}

fn share_called(verdict: Verdict, group: &[Learner], model: &Model) -> f64 {
    share(group, |learner| learner.estimate(model).verdict == verdict)
}

fn mean_estimate(group: &[Learner], model: &Model) -> f64 {
    mean(group, |learner| learner.estimate(model).value)
}

#[test]
fn a_learner_at_40_percent_is_nearly_always_called_weak() {
    assert_in_both_centres("40% called weak", 0.9..=1.0, |model| {
        share_called(Verdict::Weak, &STUDY.poor, model)
    });
}

#[test]
fn a_learner_at_85_percent_is_hardly_ever_called_weak() {
    assert_in_both_centres("85% called weak", 0.0..=0.02, |model| {
        share_called(Verdict::Weak, &STUDY.good, model)
    });
}

#[test]
fn a_learner_at_92_percent_is_mostly_called_secure() {
    assert_in_both_centres("92% called secure", 0.85..=1.0, |model| {
        share_called(Verdict::Secure, &STUDY.best, model)
    });
}

#[test]
fn the_interval_mostly_holds_the_truth() {
    assert_in_both_centres("truth held", 0.85..=1.0, |model| {
        share(&STUDY.varied, |learner| {
            let Estimate { low, high, .. } = learner.estimate(model);
            (low..=high).contains(&learner.truth)
        })
    });
}

#[test]
fn twenty_answers_give_a_narrow_interval() {
    assert_in_both_centres("width", 0.0..=0.36, |model| {
        mean(&STUDY.varied, |learner| {
            let Estimate { low, high, .. } = learner.estimate(model);
            high - low
        })
    });
}

#[test]
fn the_estimate_follows_a_learner_who_has_improved() {
    assert_in_both_centres("improved", 0.78..=1.0, |model| {
        mean_estimate(&STUDY.improved, model)
    });
}

#[test]
fn equally_able_learners_get_like_estimates_from_either_series() {
    assert_in_both_centres("A less B", -0.06..=0.06, |model| {
        mean_estimate(&STUDY.asked_a, model) - mean_estimate(&STUDY.asked_b, model)
    });
}
