use super::*;
use crate::Level::{A, B};
use crate::Route::{Busy, Relaxed};
use crate::Topic::{Behaviour, FirstAid, Maintenance};

/// Plays one turn, taking `choices` in order wherever the game asks for something other than an answer.
fn worked(
    from: Position,
    supplies: u32,
    roll: u8,
    right: bool,
    choices: &[Action],
) -> (String, Topic, Level, String, u32) {
    let mut table = Table::of(&[&["ann"], &["bob"]]);
    let mut choices = choices.iter().cloned();
    table.place(from, supplies).roll(roll);
    while table.game.phase() != Phase::TurnOver {
        match table.game.phase() {
            Phase::Question => table.answer(right),
            _ => table.act(choices.next().expect("an unexpected choice")),
        };
    }
    assert_eq!(choices.next(), None, "a choice was never offered");
    let record = table.game.turn_record().unwrap();
    (
        record.landed.to_string(),
        record.topic,
        record.level,
        record.to.to_string(),
        record.supplies,
    )
}

#[test]
fn the_worked_turns_of_the_rules() {
    let route = |route| Action::ChooseRoute { route };
    let (pay, cut) = (|pay| Action::Pay { pay }, |take| Action::Cut { take });
    let relaxed_29_by_busy = Position {
        second_leg: Some(Relaxed),
        ..busy(20)
    };
    let relaxed_22 = Position {
        first_leg: Some(Relaxed),
        second_leg: None,
        steps: 22,
    };
    let colour = Action::ChooseTopic { topic: FirstAid };
    for (turn, (landed, topic, level, to, supplies)) in [
        (
            worked(busy(0), 0, 2, true, &[]),
            ("busy:2", Maintenance, A, "busy:2", 1),
        ),
        (
            worked(busy(0), 0, 3, false, &[]),
            ("busy:3", FirstAid, A, "start", 0),
        ),
        (
            worked(busy(8), 2, 5, false, &[]),
            ("busy:13", Behaviour, B, "busy:3", 1),
        ),
        (
            worked(busy(8), 7, 5, false, &[pay(true)]),
            ("busy:13", Behaviour, B, "busy:8", 0),
        ),
        (
            worked(busy(8), 2, 1, true, &[cut(true)]),
            ("busy:9", FirstAid, A, "busy:14", 3),
        ),
        (
            worked(busy(16), 3, 4, true, &[route(Relaxed)]),
            ("relaxed:29", Maintenance, A, "relaxed:29", 4),
        ),
        (
            worked(relaxed_29_by_busy, 4, 1, false, &[]),
            ("relaxed:30", FirstAid, A, "busy:15", 3),
        ),
        (
            worked(relaxed_22, 0, 2, true, &[cut(true), route(Busy)]),
            ("relaxed:24", FirstAid, A, "busy:20", 1),
        ),
        (
            worked(busy(34), 5, 4, false, &[colour]),
            ("finish", FirstAid, B, "busy:34", 4),
        ),
        // Declining, and landing on the junction, which asks for no route.
        (
            worked(busy(8), 6, 5, false, &[pay(false)]),
            ("busy:13", Behaviour, B, "busy:3", 5),
        ),
        (
            worked(busy(8), 2, 1, true, &[cut(false)]),
            ("busy:9", FirstAid, A, "busy:9", 3),
        ),
        (
            worked(busy(16), 0, 2, true, &[]),
            ("junction", FirstAid, A, "junction", 1),
        ),
        (
            worked(busy(18), 1, 1, false, &[route(Relaxed)]),
            ("relaxed:28", Behaviour, A, "junction", 0),
        ),
    ] {
        assert_eq!(turn, (landed.into(), topic, level, to.into(), supplies));
    }
}

#[test]
fn those_tied_for_the_highest_opening_roll_roll_again() {
    let mut game = Game::new(setup(vec![people(&["a"]), people(&["b"]), people(&["c"])])).unwrap();
    let rolled = |rolls: &[(usize, u8)]| Event::OpeningRolled {
        rolls: rolls
            .iter()
            .map(|&(seat, value)| OpeningRoll { seat, value })
            .collect(),
    };
    game.apply(&rolled(&[(0, 5), (1, 2), (2, 5)])).unwrap();
    assert_eq!(
        game.apply(&rolled(&[(0, 1), (1, 6), (2, 2)])),
        Err(RuleError::OutOfTurn)
    );
    game.apply(&rolled(&[(0, 1), (2, 2)])).unwrap();
    let mut table = Table { game };
    assert_eq!(table.act(Action::Continue).game.turn().seat, 2);
    assert_eq!(table.turn(2, true).game.turn().seat, 0);
}

#[test]
fn a_rider_back_on_start_picks_a_route_again() {
    let mut table = Table::of(&[&["ann"]]);
    assert_eq!(
        table.turn(2, true).turn(1, false).game.phase(),
        Phase::Route(RouteMoment::Start)
    );
}

#[test]
fn a_shortcut_stops_on_the_last_tile() {
    let mut table = Table::new(Setup {
        board: board(SHORT),
        ..setup(vec![people(&["ann"])])
    });
    table
        .place(busy(13), 0)
        .roll(1)
        .answer(true)
        .act(Action::Cut { take: true });
    assert_eq!(table.at(0), ("busy:17".into(), 1));
}

#[test]
fn with_no_human_opponent_the_last_card_is_of_the_weakest_topic() {
    let mut table = Table::of(&[&["ann"]]);
    table
        .turn(1, true)
        .turn(2, true)
        .turn(5, false)
        .place(busy(36), 0)
        .roll(1);
    assert_eq!(table.game.turn().pile, Some((Maintenance, B)));
    assert_eq!(
        table.answer(true).act(Action::Continue).game.status(),
        Status::Finished
    );
}

#[test]
fn no_card_repeats_until_its_pile_is_used_up_and_chosen_cards_come_first() {
    let options = Options {
        on_top: vec![vec!["behaviour-A2".into()]],
        ..Options::default()
    };
    let mut table = Table::new(Setup {
        options,
        ..setup(vec![people(&["ann"])])
    });
    let mut draw = || {
        let card = table.roll(1).game.turn().draw.clone().unwrap().card;
        table.answer(false).act(Action::Continue);
        card
    };
    for _ in 0..3 {
        let mut cards = [draw(), draw(), draw()];
        assert_eq!(cards[0], "behaviour-A2");
        cards.sort();
        assert_eq!(cards, ["behaviour-A0", "behaviour-A1", "behaviour-A2"]);
    }
}

#[test]
fn a_set_up_needs_one_to_eight_seats_with_nobody_twice() {
    let computers = |count| {
        vec![
            Seat::Computer {
                accuracy: 0.5,
                route: None
            };
            count
        ]
    };
    assert_eq!(Game::new(setup(computers(0))), Err(RuleError::NoRiders));
    assert_eq!(
        Game::new(setup(computers(9))),
        Err(RuleError::TooManyRiders)
    );
    assert_eq!(
        Game::new(setup(vec![people(&["a"]), people(&["a"])])),
        Err(RuleError::SeatedTwice)
    );
}
