use super::*;

fn computers(count: usize) -> Vec<Seat> {
    let computer = Seat::Computer {
        accuracy: 0.5,
        route: None,
    };
    vec![computer; count]
}

fn join(learner: &str, seat: Option<usize>) -> Action {
    let learner = learner.into();
    Action::Join { learner, seat }
}

fn leave(learner: &str) -> Action {
    let learner = learner.into();
    Action::Leave { learner }
}

#[test]
fn a_game_needs_a_seat() {
    assert_eq!(Game::new(setup(Vec::new())), Err(RuleError::NoRiders));
}

#[test]
fn a_ninth_seat_is_refused() {
    let seats = computers(9);
    assert_eq!(Game::new(setup(seats)), Err(RuleError::TooManyRiders));
}

#[test]
fn nobody_has_two_seats() {
    let seats = vec![people(&["ann"]), people(&["ann"])];
    assert_eq!(Game::new(setup(seats)), Err(RuleError::SeatedTwice));
}

/// Takes pairs of a seat and its roll.
fn opening_roll(rolls: &[(usize, u8)]) -> Event {
    let rolls = rolls
        .iter()
        .map(|&(seat, value)| OpeningRoll { seat, value })
        .collect();
    Event::OpeningRolled { rolls }
}

fn seats_0_and_2_tied_in_the_opening_roll() -> Game {
    let seats = vec![people(&["ann"]), people(&["bob"]), people(&["cat"])];
    let mut game = Game::new(setup(seats)).unwrap();
    let tie = opening_roll(&[(0, 5), (1, 2), (2, 5)]);
    game.apply(&tie).unwrap();
    game
}

#[test]
fn only_those_tied_for_the_highest_opening_roll_roll_again() {
    let mut game = seats_0_and_2_tied_in_the_opening_roll();
    let by_everybody = opening_roll(&[(0, 1), (1, 6), (2, 2)]);
    assert_eq!(game.apply(&by_everybody), Err(RuleError::OutOfTurn));
    let by_the_tied = opening_roll(&[(0, 1), (2, 2)]);
    assert_eq!(game.apply(&by_the_tied), Ok(()));
}

#[test]
fn the_lap_begins_with_the_winner_of_the_opening_roll() {
    let mut game = seats_0_and_2_tied_in_the_opening_roll();
    game.apply(&opening_roll(&[(0, 1), (2, 2)])).unwrap();
    let mut table = Table { game };
    table.act(Action::Continue);
    assert_eq!(table.seat_in_turn(), 2);
    table.play_turn(2, Right);
    assert_eq!(table.seat_in_turn(), 0);
}

#[test]
fn members_answer_in_turn_and_those_who_left_are_skipped() {
    let mut table = Table::of(&[&["ann", "bob", "cat"]]);
    table.act(leave("bob")).act(join("dan", Some(0)));
    let mut answerers = Vec::new();
    for _ in 0..4 {
        answerers.push(table.answerer());
        table.play_turn(1, Wrong);
    }
    assert_eq!(answerers, ["ann", "cat", "dan", "ann"]);
}

fn ann_left_in_mid_turn() -> Table {
    let mut table = Table::of(&[&["ann"], &["bob"]]);
    table.roll(2).act(leave("ann"));
    table
}

#[test]
fn a_seat_that_empties_in_mid_turn_loses_its_move_and_its_turn() {
    let table = ann_left_in_mid_turn();
    assert_eq!(table.place_of(0), "start");
    assert_eq!(table.seat_in_turn(), 1);
}

#[test]
fn the_last_learner_cannot_leave() {
    let mut table = ann_left_in_mid_turn();
    assert_eq!(table.try_act(leave("bob")), Err(RuleError::LastRider));
    assert!(!table.game.is_away(&"bob".into()));
}

#[test]
fn an_empty_seat_is_skipped_until_its_member_returns() {
    let mut table = ann_left_in_mid_turn();
    table.play_turn(2, Right);
    assert_eq!(table.seat_in_turn(), 1);
    table.act(join("ann", None)).play_turn(4, Right);
    assert_eq!(table.seat_in_turn(), 0);
}
