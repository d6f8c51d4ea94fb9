//! What a timed lesson adds to the printed rules.

use super::lesson_table::{Lesson, MINUTE, Plan};
use super::*;

const TEN_CARDS: StopPlan = StopPlan {
    cards: 10,
    card_ms: 30_000,
    worth: 20,
};

/// All pawns stand on the first tile of the busy route.
fn marking_ten_cards(learners: usize) -> Lesson {
    let plan = Plan {
        learners,
        ..Plan::usual()
    };
    let mut lesson = Lesson::new(plan, 1);
    lesson.play_until(|game| game.phase() == GamePhase::PitStop(StopStage::Marking));
    lesson.game.race.progress.stops[0].plan = TEN_CARDS;
    for rider in &mut lesson.game.race.riders {
        rider.position = busy(1);
    }
    lesson
}

fn answers(right: u32, wrong: u32, rushed: u32) -> TeamAnswers {
    TeamAnswers {
        right,
        wrong,
        rushed,
    }
}

/// Each seat's percentage and tiles.
fn rides(lesson: &Lesson, answers: &[TeamAnswers]) -> Vec<(u8, u8)> {
    let Event::StopScored { rides } = lesson.game.stop_score(answers) else {
        panic!("not a score");
    };
    let pairs = rides.iter().map(|ride| (ride.percent, ride.tiles));
    pairs.collect()
}

#[test]
fn teams_have_at_least_three_members_unless_there_is_only_one() {
    for learners in 1..=200 {
        let teams = team_count(learners);
        assert_eq!(teams == 1, learners < 6, "{learners}");
        assert!(teams == 1 || learners / teams >= 3, "{learners}");
    }
}

#[test]
fn a_class_of_any_size_is_forecast_about_60_cards_each() {
    for learners in 1..=200 {
        let teams = team_count(learners);
        let timetable = Timetable::forecast(45, Pace::STARTING, teams);
        let cards = timetable.laps * teams as u32 + timetable.stop_cards;
        assert!((58..=64).contains(&cards), "{learners}: {cards}");
    }
}

#[test]
fn a_team_rides_by_its_share_right_whatever_its_size() {
    // The teams have four, three and three members.
    let lesson = marking_ten_cards(10);
    let given = [answers(20, 20, 0), answers(15, 15, 0), answers(30, 0, 0)];
    assert_eq!(rides(&lesson, &given), [(50, 10), (50, 10), (100, 20)]);
}

#[test]
fn a_card_not_reached_counts_as_the_average_and_a_rushed_one_as_nothing() {
    let lesson = marking_ten_cards(9);
    let given = [answers(16, 4, 0), answers(0, 0, 0), answers(12, 3, 15)];
    assert_eq!(rides(&lesson, &given), [(80, 16), (80, 16), (40, 8)]);
}

#[test]
fn a_stop_that_nobody_answered_moves_nobody() {
    let lesson = marking_ten_cards(6);
    assert_eq!(rides(&lesson, &[]), [(0, 0), (0, 0)]);
}

#[test]
fn a_team_that_has_shrunk_to_one_is_filled_up_with_the_average() {
    let mut lesson = marking_ten_cards(6);
    for learner in ["0", "2"] {
        let learner = learner.into();
        lesson.act(Action::Leave { learner });
    }
    let given = [answers(0, 10, 0), answers(24, 6, 0)];
    assert_eq!(rides(&lesson, &given), [(40, 8), (80, 16)]);
}

#[test]
fn a_stop_gives_more_tiles_on_the_longer_route_and_never_reaches_finish() {
    let mut lesson = marking_ten_cards(6);
    let riders = &mut lesson.game.race.riders;
    riders[0].position = busy(LAST_BUSY_TILE - 1);
    riders[1].position.first_leg = Some(Route::Relaxed);
    let all_right = [answers(30, 0, 0); 2];
    assert_eq!(rides(&lesson, &all_right), [(100, 20), (100, 30)]);

    lesson.happen(lesson.game.stop_score(&all_right));
    let riders = lesson.game.riders();
    assert_eq!(riders[0].position, busy(LAST_BUSY_TILE));
    assert_eq!(riders[1].position.steps, 31);
    assert_eq!(riders[1].position.second_leg, Some(Route::Relaxed));
}

#[test]
fn team_mates_add_up_to_two_tiles_and_the_class_stands_in_for_one_or_none() {
    let mut lesson = Lesson::new(Plan::usual(), 1);
    lesson.play_until(Game::awaits_backing);
    let seat = lesson.game.turn().seat;
    for (mates, tiles) in [
        (answers(4, 0, 0), 2),
        (answers(2, 2, 0), 1),
        (answers(0, 4, 0), 0),
        (answers(0, 1, 0), 2),
        (answers(0, 0, 0), 2),
    ] {
        let mut others = [answers(5, 0, 0); 3];
        others[seat] = mates;
        assert_eq!(lesson.game.backing(&others), Event::Backed { tiles });
    }
}

#[test]
fn an_undo_takes_back_what_the_team_mates_added() {
    let mut lesson = Lesson::new(Plan::usual(), 1);
    lesson.play_until(Game::awaits_backing);
    let seat = lesson.game.turn().seat;
    let before = lesson.game.riders()[seat].position.steps;
    lesson.happen(Event::Backed { tiles: 2 });
    assert_eq!(lesson.game.riders()[seat].position.steps, before + 2);
    lesson.act(Action::Undo);
    assert_eq!(lesson.game.riders()[seat].position.steps, before);
}

#[test]
fn team_mates_add_nothing_on_paper_or_in_the_plain_game() {
    let plan = Plan {
        phones: false,
        chances: vec![1.0],
        ..Plan::usual()
    };
    let mut on_paper = Lesson::new(plan, 1);
    on_paper.play_until(|game| game.phase() == GamePhase::TurnOver);
    assert!(!on_paper.game.awaits_backing());

    let mut plain = Table::of(&[&["ann", "ben", "zoe"]]);
    plain.act(Action::SwitchPhones { on: true });
    plain.roll(1).answer(Right).act(Action::Continue);
    assert_eq!(plain.game.phase(), GamePhase::TurnOver);
    assert!(!plain.game.awaits_backing());
}

#[test]
fn a_latecomer_joins_the_smallest_team() {
    let mut lesson = marking_ten_cards(7);
    let learner: cyclovet_ids::LearnerId = "late".into();
    lesson.act(Action::Join {
        learner: learner.clone(),
        seat: None,
    });
    assert_eq!(lesson.game.seat_of(&learner), Some(1));
}

#[test]
fn the_most_arrivals_win_and_then_the_earlier_one() {
    let mut lesson = Lesson::played(Plan::usual(), 1);
    for (arrivals, order) in [
        (vec![2, 0], [2, 0, 1]),
        (vec![2, 0, 0, 1], [0, 2, 1]),
        (vec![2, 0, 0, 2], [2, 0, 1]),
    ] {
        lesson.game.race.arrivals = arrivals;
        let standings = lesson.game.standings().into_iter();
        assert_eq!(standings.map(|one| one.seat).collect::<Vec<_>>(), order);
    }
}

#[test]
fn calling_time_ends_a_lesson_after_its_lap() {
    let mut lesson = Lesson::new(Plan::usual(), 1);
    lesson.play_until(|game| game.phase() == GamePhase::Question);
    lesson.act(Action::CallTime);
    lesson.play_until(|game| game.phase() == GamePhase::Podium);
    assert_eq!((lesson.drawn.len(), lesson.game.stops().len()), (3, 0));
}

fn spent_at(board_ms: i64, stop_ms: i64) -> Spent {
    let plan = Plan {
        joining_ms: MINUTE,
        board_ms,
        stop_ms,
        ..Plan::usual()
    };
    Lesson::played(plan, 1).game.spent()
}

#[test]
fn forecasts_move_to_the_times_of_the_centre_but_not_to_those_of_a_trial() {
    let quick = Pace::learnt_from([spent_at(40_000, 20_000); 2].into_iter());
    assert!((40_000..41_000).contains(&quick.board_ms), "{quick:?}");
    assert!((20_000..21_000).contains(&quick.stop_ms), "{quick:?}");
    let clicked_through = Pace::learnt_from([spent_at(2000, 1000)].into_iter());
    assert_eq!(clicked_through, Pace::STARTING);
}
