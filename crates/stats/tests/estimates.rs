//! Simulated learners of known ability. `-- --nocapture` prints the figures that docs/estimate.md quotes.

use cyclovet_stats::{Calibration, Card, Estimate, Evidence, Model, Response, Verdict};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const DAY: i64 = 86_400;
const EACH: usize = 400;

struct World {
    rng: StdRng,
    cards: Vec<(Card, f64)>,
}

fn normal(rng: &mut StdRng) -> f64 {
    (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0
}

fn chance(ability: f64, difficulty: f64) -> f64 {
    1.0 / (1.0 + (difficulty - ability).exp())
}

impl World {
    fn new(series_gap: f64, card_spread: f64) -> World {
        let mut rng = StdRng::seed_from_u64(4);
        let card = |id: i64| {
            let card = Card {
                id,
                topic: id as usize / 35,
                hard: id % 35 >= 25,
            };
            (
                card,
                series_gap * f64::from(card.hard) + card_spread * normal(&mut rng),
            )
        };
        World {
            cards: (0..105).map(card).collect(),
            rng,
        }
    }

    fn ability_for(&self, topic: usize, share: f64) -> f64 {
        let cards = &self.cards[topic * 35..][..35];
        let (mut low, mut high) = (-9.0, 9.0);
        for _ in 0..30 {
            let middle = f64::midpoint(low, high);
            let expected = cards.iter().map(|card| chance(middle, card.1)).sum::<f64>() / 35.0;
            if expected < share {
                low = middle
            } else {
                high = middle
            }
        }
        low
    }

    fn answer(
        &mut self,
        topic: usize,
        share: f64,
        count: usize,
        hard: Option<bool>,
        at: i64,
    ) -> Vec<Response> {
        let ability = self.ability_for(topic, share);
        let mut cards = self.cards[topic * 35..][..35].to_vec();
        cards.retain(|card| hard.is_none_or(|hard| hard == card.0.hard));
        cards.shuffle(&mut self.rng);
        let respond = |&(card, difficulty): &(Card, f64)| Response {
            card,
            correct: self.rng.random_bool(chance(ability, difficulty)),
            at,
        };
        cards.iter().take(count).map(respond).collect()
    }

    /// The other two topics stand at 75%, which pulls against a weak or a strong topic.
    fn learner(&mut self, mut first_topic: Vec<Response>) -> Evidence {
        first_topic.extend(
            [1, 2]
                .into_iter()
                .flat_map(|topic| self.answer(topic, 0.75, 20, None, 0)),
        );
        Evidence::gather(first_topic)
    }

    fn group(&mut self, share: f64, count: usize, hard: Option<bool>) -> Vec<Evidence> {
        let learner = |_| {
            let answers = self.answer(0, share, count, hard, 0);
            self.learner(answers)
        };
        (0..EACH).map(learner).collect()
    }

    fn model(&self, calibration: &Calibration) -> Model {
        Model::new(
            calibration,
            &self.cards.iter().map(|card| card.0).collect::<Vec<_>>(),
        )
    }
}

fn mean<T>(items: &[T], of: impl Fn(&T) -> f64) -> f64 {
    items.iter().map(of).sum::<f64>() / items.len() as f64
}

#[test]
fn known_abilities_get_the_promised_verdicts_in_a_new_and_in_an_old_centre() {
    let mut world = World::new(0.9, 0.4);
    let truths: Vec<f64> = (0..EACH)
        .map(|n| 0.35 + 0.6 * n as f64 / EACH as f64)
        .collect();
    let (mut anywhere, mut improved) = (Vec::new(), Vec::new());
    for &truth in &truths {
        let answers = world.answer(0, truth, 20, None, 0);
        anywhere.push(world.learner(answers));
        let answers = [
            world.answer(0, 0.4, 30, None, -90 * DAY),
            world.answer(0, 0.9, 30, None, 0),
        ]
        .concat();
        improved.push(world.learner(answers));
    }
    let groups = [
        world.group(0.4, 30, None),
        world.group(0.85, 12, None),
        world.group(0.92, 30, None),
        anywhere,
        improved,
        world.group(0.65, 10, Some(false)),
        world.group(0.65, 10, Some(true)),
    ];
    for (centre, calibration) in [
        ("new", Calibration::default()),
        ("old", Calibration::learn(&groups.concat())),
    ] {
        let model = world.model(&calibration);
        let [poor, good, best, anywhere, improved, easy, hard]: [Vec<Estimate>; 7] =
            groups.each_ref().map(|group| {
                group
                    .iter()
                    .map(|one| model.estimate(one, 0.7)[0].unwrap())
                    .collect()
            });
        let called =
            |group: &[Estimate], verdict| mean(group, |one| f64::from(one.verdict == verdict));
        let paired: Vec<_> = anywhere.iter().zip(&truths).collect();
        for (what, figure, allowed) in [
            ("40% called weak", called(&poor, Verdict::Weak), 0.9..=1.0),
            ("85% called weak", called(&good, Verdict::Weak), 0.0..=0.02),
            (
                "92% called secure",
                called(&best, Verdict::Secure),
                0.85..=1.0,
            ),
            (
                "truth held",
                mean(&paired, |(one, truth)| {
                    f64::from((one.low..=one.high).contains(truth))
                }),
                0.85..=1.0,
            ),
            (
                "width",
                mean(&anywhere, |one| one.high - one.low),
                0.0..=0.36,
            ),
            ("improved", mean(&improved, |one| one.value), 0.78..=1.0),
            (
                "A less B",
                mean(&easy, |one| one.value) - mean(&hard, |one| one.value),
                -0.06..=0.06,
            ),
        ] {
            println!("{centre} centre, {what}: {figure:.3}");
            assert!(
                allowed.contains(&figure),
                "{centre} centre, {what}: {figure}"
            );
        }
    }
}

#[test]
fn one_card_right_twenty_times_is_one_card() {
    let world = World::new(0.9, 0.4);
    let model = world.model(&Calibration::default());
    let right = |card: usize, times| {
        vec![
            Response {
                card: world.cards[card].0,
                correct: true,
                at: 0
            };
            times
        ]
    };
    let estimate = |responses: Vec<Response>| model.estimate(&Evidence::gather(responses), 0.7);
    let [Some(repeated), None, None] = estimate(right(0, 20)) else {
        panic!("one topic was answered")
    };
    assert_eq!(repeated.verdict, Verdict::TooFew);
    assert!(
        repeated.value
            < estimate([right(0, 1), right(1, 1)].concat())[0]
                .unwrap()
                .value
    );
}

/// Like a real class: the series says nothing, cards differ widely, and the truth is the result on all 35.
#[test]
fn twelve_answers_forecast_the_whole_topic_better_than_their_share() {
    let mut world = World::new(0.0, 0.9);
    let learner = |_| {
        let general = 0.6 + 0.8 * normal(&mut world.rng);
        [0, 1, 2].map(|topic| {
            let share = chance(general + 0.35 * normal(&mut world.rng), 0.0);
            world.answer(topic, share, 35, None, 0)
        })
    };
    let learners: Vec<[Vec<Response>; 3]> = (0..170).map(learner).collect();
    let seen = |all: &[Vec<Response>; 3]| {
        Evidence::gather(all.iter().flat_map(|topic| topic[..12].to_vec()))
    };
    let model = world.model(&Calibration::learn(
        &learners.iter().map(seen).collect::<Vec<_>>(),
    ));
    let share = |responses: &[Response]| mean(responses, |response| f64::from(response.correct));
    let rows: Vec<(Estimate, f64, f64)> = learners
        .iter()
        .flat_map(|all| model.estimate(&seen(all), 0.7).into_iter().zip(all))
        .map(|(estimate, all)| (estimate.unwrap(), share(&all[..12]), share(all)))
        .collect();
    let ours = mean(&rows, |(estimate, _, truth)| {
        (estimate.value - truth).powi(2)
    })
    .sqrt();
    let plain = mean(&rows, |(_, share, truth)| (share - truth).powi(2)).sqrt();
    let held = mean(&rows, |(estimate, _, truth)| {
        f64::from((estimate.low..=estimate.high).contains(truth))
    });
    println!("error {ours:.3} against the share's {plain:.3}; truth held {held:.3}");
    assert!(ours <= 0.9 * plain && held >= 0.85);
}

#[test]
fn extreme_records_give_finite_figures() {
    let world = World::new(0.9, 0.4);
    let everything = |correct: [bool; 3]| {
        let respond = |id: i64| {
            let card = Card {
                id,
                topic: id as usize % 3,
                hard: false,
            };
            Response {
                card,
                correct: correct[card.topic],
                at: if id < 3 { -40_000 * DAY } else { 0 },
            }
        };
        Evidence::gather((0..3000).map(respond))
    };
    let learners = [
        everything([true; 3]),
        everything([false; 3]),
        everything([true, false, true]),
    ];
    let model = world.model(&Calibration::learn(&learners));
    for estimate in learners
        .iter()
        .flat_map(|learner| model.estimate(learner, 0.7))
        .flatten()
    {
        assert!(
            0.0 <= estimate.low
                && estimate.low <= estimate.value
                && estimate.value <= estimate.high,
            "{estimate:?}"
        );
    }
}
