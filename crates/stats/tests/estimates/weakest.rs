//! What is said about a learner's weakest topic, in a new centre.

use cyclovet_stats::{
    Calibration, Candidate, Estimate, Evidence, Model, TOPICS, Weakest, is_lowest_of_class,
};

use crate::world::{Series, TOPIC_CARDS, World};
use crate::{PASS_MARK, share};

const LEARNERS: usize = 3000;
const CARDS_IN_A_TOPIC: [usize; 7] = [5, 8, 12, 15, 18, 20, 35];

struct Judged {
    truly_weakest: usize,
    estimates: [Option<Estimate>; TOPICS],
    said: Weakest,
}

impl Judged {
    fn is_clear(&self) -> bool {
        matches!(self.said, Weakest::Clear { .. })
    }
}

struct Centre {
    world: World,
    model: Model,
}

impl Centre {
    fn new() -> Centre {
        let world = World::with_guessing();
        let model = world.model(&Calibration::default());
        Centre { world, model }
    }

    fn judge(&mut self, truths: [f64; TOPICS], cards: [usize; TOPICS]) -> Judged {
        let answer = |topic| {
            self.world
                .answer(topic, truths[topic], cards[topic], Series::Both)
        };
        let evidence = Evidence::gather((0..TOPICS).flat_map(answer));
        let estimates = self.model.estimate(&evidence, PASS_MARK);
        Judged {
            truly_weakest: cyclovet_stats::lowest(truths.map(Some)).unwrap(),
            said: self.model.weakest(&evidence, &estimates),
            estimates,
        }
    }

    /// 70 to 90% right, and `gap` less in one topic.
    fn learner(&mut self, weak: usize, gap: f64, cards: usize) -> Judged {
        let mut truths = [self.world.between(0.7, 0.9); TOPICS];
        truths[weak] -= gap;
        self.judge(truths, [cards; TOPICS])
    }

    fn learners(&mut self, gap: f64, cards: usize) -> Vec<Judged> {
        let learner = |number| self.learner(number % TOPICS, gap, cards);
        (0..LEARNERS).map(learner).collect()
    }
}

/// The share of them that were called clear, and the share of those calls that were right.
fn calls(mut judged: Vec<Judged>) -> (f64, Option<f64>) {
    let clear = share(&judged, Judged::is_clear);
    judged.retain(Judged::is_clear);
    let is_right = |one: &Judged| {
        let topic = one.truly_weakest;
        one.said == Weakest::Clear { topic }
    };
    (clear, (clear > 0.0).then(|| share(&judged, is_right)))
}

#[test]
fn a_clear_call_is_right_19_times_in_20_at_any_number_of_answers() {
    let mut centre = Centre::new();
    for cards in CARDS_IN_A_TOPIC {
        let (clear, right) = calls(centre.learners(0.25, cards));
        println!("{cards} a topic, 25 points less in one: clear {clear:.3}, right {right:.3?}");
        assert!(right.is_none_or(|right| right >= 0.95), "{cards} cards");
        assert!(cards < 20 || clear > 0.4, "{cards} cards");
    }
}

/// Here the two lowest topics are often nearly equal, and fewer calls are right than the 19 in 20
/// that are aimed at.
#[test]
fn it_is_mostly_right_where_each_topic_is_anywhere_in_a_range() {
    for (low, high, least_right) in [(0.4, 0.95, 0.9), (0.5, 0.9, 0.8)] {
        let mut centre = Centre::new();
        for cards in CARDS_IN_A_TOPIC {
            let mut judged = Vec::new();
            for _ in 0..LEARNERS {
                let truths = [(); TOPICS].map(|()| centre.world.between(low, high));
                judged.push(centre.judge(truths, [cards; TOPICS]));
            }
            let (clear, right) = calls(judged);
            println!("{cards} a topic, {low} to {high}: clear {clear:.3}, right {right:.3?}");
            assert!(
                right.is_none_or(|right| right >= least_right),
                "{cards} cards"
            );
        }
    }
}

#[test]
fn a_learner_with_level_topics_is_seldom_given_a_weakest_one() {
    let mut centre = Centre::new();
    for cards in CARDS_IN_A_TOPIC {
        let (clear, _) = calls(centre.learners(0.0, cards));
        println!("{cards} a topic, level: clear {clear:.3}");
        assert!(clear <= 0.1, "{cards} cards");
    }
}

#[test]
fn nothing_is_named_while_a_topic_has_hardly_been_asked() {
    let said = Centre::new().judge([0.3, 0.99, 0.9], [35, 35, 4]).said;
    assert_eq!(said, Weakest::TooFew { more_cards: 20 });
}

#[test]
fn a_class_is_said_to_have_a_weakest_topic_mostly_when_it_has_one() {
    const CLASSES: usize = 100;
    let mut centre = Centre::new();
    let mut share_named = |gap: f64| {
        let mut named = 0;
        for _ in 0..CLASSES {
            let class: Vec<Judged> = (0..16).map(|_| centre.learner(0, gap, 20)).collect();
            let of_topic = |topic| {
                class
                    .iter()
                    .filter_map(|one| one.estimates[topic])
                    .collect()
            };
            let estimates = std::array::from_fn(of_topic);
            let is_named = |&topic: &usize| is_lowest_of_class(topic, &estimates, [35; TOPICS]);
            named += (0..TOPICS).filter(is_named).count();
        }
        named as f64 / CLASSES as f64
    };
    let (level, uneven) = (share_named(0.0), share_named(0.25));
    println!("classes with a topic named: level {level:.2}, 25 points less in one {uneven:.2}");
    assert!(level <= 0.05 && uneven >= 0.9);
}

#[test]
fn a_stop_asks_about_the_topics_in_doubt_once_each_has_had_five_cards() {
    let Centre { mut world, model } = Centre::new();
    let candidates = [0, 1, 2].map(|topic| Candidate {
        card: world.card(topic * TOPIC_CARDS),
        last_seen: None,
        is_given_away: false,
        skill_met: 0,
    });
    for (cards_of_best, expected) in [(4, [0, 0]), (20, [1, 2])] {
        let mut answers = world.answer(0, 0.99, cards_of_best, Series::Both);
        for topic in [1, 2] {
            answers.extend(world.answer(topic, 0.4, 20, Series::Both));
        }
        let topic = model.stop_card(&Evidence::gather(answers), &candidates);
        assert!(expected.contains(&topic.unwrap()), "{topic:?}");
    }
}
