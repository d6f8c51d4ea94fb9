//! Seeded lessons. `-- --nocapture` prints the figures that docs/lesson.md quotes.

use std::collections::HashSet;

use super::lesson_table::{Lesson, MINUTE, Plan};

const LESSONS: u64 = 1000;

fn lessons(plan: &Plan, count: u64) -> Vec<Lesson> {
    let played = (0..count).map(|seed| Lesson::played(plan.clone(), seed));
    played.collect()
}

fn share(lessons: &[Lesson], counts: impl Fn(&Lesson) -> bool) -> f64 {
    lessons.iter().filter(|lesson| counts(lesson)).count() as f64 / lessons.len() as f64
}

fn board_share(lesson: &Lesson) -> f64 {
    let spent = lesson.game.spent();
    spent.board.ms as f64 / (spent.board.ms + spent.stop_cards.ms) as f64
}

#[test]
fn play_lasts_32_to_38_minutes_with_three_stops_and_no_card_twice_for_4_to_30_learners() {
    for learners in 4..=30 {
        for chance in [0.5, 0.85] {
            let plan = Plan {
                learners,
                chances: vec![chance],
                ..Plan::usual()
            };
            for lesson in lessons(&plan, 5) {
                let play = lesson.now - plan.joining_ms;
                assert!(
                    (32 * MINUTE..=38 * MINUTE).contains(&play),
                    "{learners}: {play}"
                );
                assert!(board_share(&lesson) >= 0.4, "{learners} learners");
                assert_eq!(lesson.game.stops().len(), 3, "{learners} learners");
                let cards: HashSet<_> = lesson.drawn.iter().map(|draw| &draw.card).collect();
                assert_eq!(cards.len(), lesson.drawn.len());
            }
        }
    }
}

#[test]
fn a_slow_class_a_quick_one_and_a_late_start_all_end_shortly_before_the_bell() {
    for minutes in [20, 45, 90] {
        for (joining_ms, board_ms, stop_ms) in [
            (2 * MINUTE, 80_000, 45_000),
            (2 * MINUTE, 35_000, 20_000),
            (2 * MINUTE, 35_000, 45_000),
            (2 * MINUTE, 80_000, 20_000),
            (10 * MINUTE, 54_000, 30_000),
        ] {
            let plan = Plan {
                minutes,
                joining_ms,
                board_ms,
                stop_ms,
                ..Plan::usual()
            };
            let lesson = Lesson::played(plan, 1);
            let left = i64::from(minutes) * MINUTE - lesson.now;
            let case = format!("{minutes} min, {board_ms} and {stop_ms} ms: {left} ms left");
            println!("{case}, board {:.2}", board_share(&lesson));
            assert!((MINUTE..=8 * MINUTE).contains(&left), "{case}");
            assert!(board_share(&lesson) >= 0.4, "{case}");
        }
    }
}

#[test]
fn a_team_mostly_reaches_finish_and_seldom_before_the_last_stop() {
    for phones in [true, false] {
        for learners in [4, 7, 16, 22, 30] {
            for chance in [0.5, 0.7, 0.85] {
                let plan = Plan {
                    learners,
                    phones,
                    chances: vec![chance],
                    ..Plan::usual()
                };
                let played = lessons(&plan, 300);
                let arrived = share(&played, |lesson| lesson.first_arrival_ms.is_some());
                let early = share(&played, |lesson| {
                    let last_stop = lesson.game.stops().last().unwrap().started_ms;
                    lesson.first_arrival_ms.is_some_and(|ms| ms <= last_stop)
                });
                let case = format!("phones {phones}, {learners} learners at {chance}");
                println!("{case}: arrived {arrived:.2}, before the last stop {early:.2}");
                assert!(arrived > 0.5, "{case}: {arrived}");
                assert!(
                    learners < 9 || chance > 0.8 || early < 0.1,
                    "{case}: {early}"
                );
            }
        }
    }
}

#[test]
fn the_better_team_usually_wins_and_the_last_at_half_time_still_can() {
    for phones in [true, false] {
        for chances in [
            vec![0.7],
            vec![0.75, 0.65],
            vec![0.8, 0.7, 0.6],
            vec![0.8, 0.6],
        ] {
            let plan = Plan {
                phones,
                chances,
                ..Plan::usual()
            };
            let played = lessons(&plan, LESSONS);
            let winner = |lesson: &Lesson| lesson.game.winners()[0];
            let first = share(&played, |lesson| winner(lesson) == 0);
            let comeback = share(&played, |one| one.last_at_half_time == Some(winner(one)));
            let case = format!("phones {phones}, teams at {:?}", plan.chances);
            println!("{case}: the first wins {first:.2}, the last at half time {comeback:.2}");
            assert!(plan.chances.len() == 1 || first > 0.5, "{case}: {first}");
            assert!(comeback > 0.05, "{case}: {comeback}");
        }
    }
}
