//! Simulated classes, whose true gain is known. docs/estimate.md quotes what these print.

use cyclovet_stats::{Attempt, Progress, progress, test_gain};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const CLASSES: usize = 1000;
const SKILLS: usize = 21;
const CARDS_A_SKILL: usize = 15;
const LEARNERS: usize = 16;
const LATER_LESSONS: usize = 5;

/// With a standard deviation of `spread`.
fn bell(rng: &mut StdRng, spread: f64) -> f64 {
    spread * ((0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0)
}

/// A quarter of guesses are right.
fn chance(logits: f64) -> f64 {
    0.25 + 0.75 / (1.0 + (-logits).exp())
}

fn share(attempts: &[Attempt]) -> f64 {
    attempts.iter().filter(|one| one.correct).count() as f64 / attempts.len() as f64
}

struct Class {
    rng: StdRng,
    abilities: Vec<f64>,
    /// Of each skill's cards.
    eases: Vec<Vec<f64>>,
    /// For each skill and learner, the cards that they have not met.
    unmet: Vec<Vec<Vec<usize>>>,
}

impl Class {
    /// On paper, everybody meets the cards in the same order.
    fn new(seed: usize, on_paper: bool) -> Class {
        let mut rng = StdRng::seed_from_u64(seed as u64);
        let abilities = (0..LEARNERS).map(|_| bell(&mut rng, 0.8)).collect();
        let mut eases = Vec::new();
        let mut unmet = Vec::new();
        for _ in 0..SKILLS {
            eases.push((0..CARDS_A_SKILL).map(|_| bell(&mut rng, 1.0)).collect());
            let mut orders = vec![Vec::from_iter(0..CARDS_A_SKILL); LEARNERS];
            if !on_paper {
                orders.iter_mut().for_each(|order| order.shuffle(&mut rng));
            }
            unmet.push(orders);
        }
        Class {
            rng,
            abilities,
            eases,
            unmet,
        }
    }

    /// Each learner who has come gets so many new cards, while there are any.
    fn ask(&mut self, skill: usize, cards: usize, shift: f64) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for learner in 0..LEARNERS {
            if self.rng.random_bool(0.1) {
                continue;
            }
            for _ in 0..cards {
                if let Some(card) = self.unmet[skill][learner].pop() {
                    let logits = self.abilities[learner] + self.eases[skill][card] + shift;
                    attempts.push(Attempt {
                        learner: learner as i64,
                        card: card as i64,
                        correct: self.rng.random_bool(chance(logits)),
                    });
                }
            }
        }
        attempts
    }
}

struct Claims {
    ever: f64,
    /// How far the skill's share right seemed to rise, on average.
    apparent_rise: f64,
}

/// The skill that looks worst after one lesson is taught, which uses up four of its new cards, and is
/// looked at again after each later lesson. One skill truly starts `lag` below the others.
fn teach_the_worst(on_paper: bool, lag: f64, gain: f64) -> Claims {
    let mut claims = Claims {
        ever: 0.0,
        apparent_rise: 0.0,
    };
    for seed in 0..CLASSES {
        let mut class = Class::new(seed, on_paper);
        let start = |skill: usize| if skill == 0 { -lag } else { 0.0 };
        let mut firsts: Vec<(usize, Vec<Attempt>)> = (0..SKILLS)
            .map(|skill| (skill, class.ask(skill, 4, start(skill))))
            .collect();
        firsts.sort_by(|(_, one), (_, other)| share(other).total_cmp(&share(one)));
        let (worst, before) = firsts.pop().unwrap();
        let others: Vec<Attempt> = firsts.into_iter().flat_map(|(_, rest)| rest).collect();

        class.ask(worst, 4, 0.0);
        let mut after = Vec::new();
        let mut is_claimed = false;
        for _ in 0..LATER_LESSONS {
            after.extend(class.ask(worst, 1, start(worst) + gain));
            is_claimed |= progress(&before, &after, Some(share(&others))) == Progress::Clear;
        }
        claims.ever += f64::from(is_claimed) / CLASSES as f64;
        claims.apparent_rise += (share(&after) - share(&before)) / CLASSES as f64;
    }
    println!(
        "paper {on_paper}, lag {lag}, gain {gain}: seemed to rise {:.3}, claimed {:.3}",
        claims.apparent_rise, claims.ever
    );
    claims
}

#[test]
fn the_worst_skill_rises_by_chance_and_is_seldom_said_to_have_gained() {
    for on_paper in [false, true] {
        let level = teach_the_worst(on_paper, 0.0, 0.0);
        assert!(level.apparent_rise > 0.05);
        assert!(level.ever <= 0.05);
        assert!(teach_the_worst(on_paper, 2.0, 0.0).ever <= 0.05);
    }
}

#[test]
fn a_weak_skill_that_is_truly_mended_is_mostly_said_to_have_gained() {
    for on_paper in [false, true] {
        teach_the_worst(on_paper, 2.0, 2.0);
        assert!(teach_the_worst(on_paper, 2.0, 3.5).ever >= 0.8);
    }
}

fn run_of(cards: std::ops::Range<i64>, learners: i64, correct: bool) -> Vec<Attempt> {
    let of_card = |card| {
        (0..learners).map(move |learner| Attempt {
            learner,
            card,
            correct,
        })
    };
    cards.flat_map(of_card).collect()
}

#[test]
fn nothing_is_judged_from_two_cards_however_many_answered_them() {
    let [wrong, right] = [run_of(0..5, 30, false), run_of(5..10, 30, true)];
    assert_eq!(progress(&wrong, &right, None), Progress::Clear);
    assert_eq!(progress(&right, &wrong, None), Progress::NoRise);
    assert_eq!(progress(&wrong, &right[..60], None), Progress::TooEarly);
    assert_eq!(progress(&wrong[..60], &right, None), Progress::NoStart);
}

/// Two forms of 30 cards, drawn afresh for each class. Returns the share of ranges that hold the
/// true gain, and of those that lie above zero.
fn sit_two_forms(learners: usize, gain: f64) -> [f64; 2] {
    let mut rng = StdRng::seed_from_u64(7);
    let mean_chance = |rng: &mut StdRng, shift: f64, spread: f64| {
        (0..100_000)
            .map(|_| chance(shift + bell(rng, spread)))
            .sum::<f64>()
            / 1e5
    };
    // Ability, the card and, in the last test, the learner's own gain all vary.
    let truth =
        mean_chance(&mut rng, gain, 1.73_f64.sqrt()) - mean_chance(&mut rng, 0.0, 1.64_f64.sqrt());

    let mut held = 0.0;
    let mut above_zero = 0.0;
    for _ in 0..CLASSES {
        let eases: Vec<f64> = (0..60).map(|_| bell(&mut rng, 1.0)).collect();
        let mut papers = Vec::new();
        for learner in 0..learners as i64 {
            let first = bell(&mut rng, 0.8);
            let last = first + gain + bell(&mut rng, 0.3);
            papers.push([(0..30, first), (30..60, last)].map(|(cards, ability)| {
                let attempt = |card: usize| Attempt {
                    learner,
                    card: card as i64,
                    correct: rng.random_bool(chance(ability + eases[card])),
                };
                cards.map(attempt).collect::<Vec<_>>()
            }));
        }
        let pairs: Vec<_> = papers.iter().map(|[one, two]| [&one[..], two]).collect();
        let found = test_gain(&pairs).unwrap();
        held += f64::from((found.low..=found.high).contains(&truth)) / CLASSES as f64;
        above_zero += f64::from(found.low > 0.0) / CLASSES as f64;
    }
    println!("{learners} learners, gain {truth:.3}: held {held:.3}, above zero {above_zero:.3}");
    [held, above_zero]
}

#[test]
fn the_range_of_the_gain_between_two_forms_holds_the_truth() {
    for learners in [4, 12, 30] {
        let [held, above_zero] = sit_two_forms(learners, 0.0);
        assert!(held >= 0.935);
        assert!(above_zero <= 0.04);
        assert!(sit_two_forms(learners, 1.5)[0] >= 0.935);
    }
    assert!(sit_two_forms(12, 1.5)[1] >= 0.9);
}

#[test]
fn on_one_paper_the_range_is_the_paired_t_interval() {
    let paper = |right: i64| [run_of(0..right, 1, true), run_of(right..10, 1, false)].concat();
    let papers = [(2, 3), (4, 7), (5, 10)].map(|(first, last)| [paper(first), paper(last)]);
    let pairs: Vec<_> = papers.iter().map(|[one, two]| [&one[..], two]).collect();
    let gain = test_gain(&pairs).unwrap();
    // Gains of 0.1, 0.3 and 0.5: 0.3 ± 4.303 × 0.2 / √3.
    assert!((gain.low + 0.1968).abs() < 1e-3, "{gain:?}");
    assert!((gain.high - 0.7968).abs() < 1e-3, "{gain:?}");
    assert_eq!(test_gain(&pairs[..2]), None);
}
