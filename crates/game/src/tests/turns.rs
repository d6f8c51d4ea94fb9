use super::*;
use crate::Level::{A, B};
use crate::Route::{Busy, Relaxed};
use crate::Topic::{Behaviour, FirstAid, Maintenance};

/// The second seat is there to choose the colour of the last card.
fn about_to_roll(position: Position, supplies: u32) -> Table {
    let mut table = Table::of(&[&["ann"], &["bob"]]);
    table.put(position, supplies);
    table
}

fn finished_turn(table: &Table) -> TurnRecord<'_> {
    let record = table.game.turn_record();
    record.expect("the turn waits for another choice")
}

#[test]
fn a_right_answer_keeps_the_tile_and_earns_a_supply() {
    let mut table = about_to_roll(busy(0), 0);
    table.roll(2).answer(Right);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:2");
    assert_eq!(turn.topic, Maintenance);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "busy:2");
    assert_eq!(turn.supplies, 1);
}

#[test]
fn a_wrong_answer_loses_the_tile_but_no_supply_below_zero() {
    let mut table = about_to_roll(busy(0), 0);
    table.roll(3).answer(Wrong);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:3");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "start");
    assert_eq!(turn.supplies, 0);
}

#[test]
fn a_wrong_answer_on_a_hazard_costs_five_more_tiles() {
    let mut table = about_to_roll(busy(8), 2);
    table.roll(5).answer(Wrong);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:13");
    assert_eq!(turn.topic, Behaviour);
    assert_eq!(turn.level, B);
    assert_eq!(turn.to.to_string(), "busy:3");
    assert_eq!(turn.supplies, 1);
}

#[test]
fn six_supplies_cancel_a_hazard() {
    let mut table = about_to_roll(busy(8), 7);
    table.roll(5).answer(Wrong).act(Action::Pay { pay: true });
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:13");
    assert_eq!(turn.topic, Behaviour);
    assert_eq!(turn.level, B);
    assert_eq!(turn.to.to_string(), "busy:8");
    assert_eq!(turn.supplies, 0);
}

#[test]
fn paying_for_a_hazard_may_be_declined() {
    let mut table = about_to_roll(busy(8), 6);
    table.roll(5).answer(Wrong).act(Action::Pay { pay: false });
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:13");
    assert_eq!(turn.topic, Behaviour);
    assert_eq!(turn.level, B);
    assert_eq!(turn.to.to_string(), "busy:3");
    assert_eq!(turn.supplies, 5);
}

#[test]
fn a_right_answer_on_a_shortcut_wins_five_more_tiles() {
    let mut table = about_to_roll(busy(8), 2);
    table.roll(1).answer(Right).act(Action::Cut { take: true });
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:9");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "busy:14");
    assert_eq!(turn.supplies, 3);
}

#[test]
fn a_shortcut_may_be_declined() {
    let mut table = about_to_roll(busy(8), 2);
    table.roll(1).answer(Right).act(Action::Cut { take: false });
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "busy:9");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "busy:9");
    assert_eq!(turn.supplies, 3);
}

#[test]
fn a_roll_past_the_junction_asks_for_a_route() {
    let mut table = about_to_roll(busy(16), 3);
    table.roll(4).take_route(Relaxed).answer(Right);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "relaxed:29");
    assert_eq!(turn.topic, Maintenance);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "relaxed:29");
    assert_eq!(turn.supplies, 4);
}

#[test]
fn landing_on_the_junction_asks_for_no_route() {
    let mut table = about_to_roll(busy(16), 0);
    table.roll(2).answer(Right);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "junction");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "junction");
    assert_eq!(turn.supplies, 1);
}

#[test]
fn leaving_the_junction_asks_for_a_route() {
    let mut table = about_to_roll(busy(BUSY_JUNCTION), 1);
    table.roll(1).take_route(Relaxed).answer(Wrong);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "relaxed:28");
    assert_eq!(turn.topic, Behaviour);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "junction");
    assert_eq!(turn.supplies, 0);
}

#[test]
fn falling_back_over_the_junction_retraces_the_first_leg() {
    let relaxed_29_by_busy = Position {
        second_leg: Some(Relaxed),
        ..busy(20)
    };
    let mut table = about_to_roll(relaxed_29_by_busy, 4);
    table.roll(1).answer(Wrong);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "relaxed:30");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "busy:15");
    assert_eq!(turn.supplies, 3);
}

#[test]
fn a_shortcut_past_the_junction_asks_for_a_route() {
    let relaxed_22 = Position {
        first_leg: Some(Relaxed),
        second_leg: None,
        steps: 22,
    };
    let mut table = about_to_roll(relaxed_22, 0);
    table.roll(2).answer(Right);
    table.act(Action::Cut { take: true }).take_route(Busy);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "relaxed:24");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, A);
    assert_eq!(turn.to.to_string(), "busy:20");
    assert_eq!(turn.supplies, 1);
}

#[test]
fn missing_the_last_card_sends_the_rider_back_from_finish() {
    let mut table = about_to_roll(busy(34), 5);
    table.roll(4).act(Action::ChooseTopic { topic: FirstAid });
    table.answer(Wrong);
    let turn = finished_turn(&table);
    assert_eq!(turn.landed.to_string(), "finish");
    assert_eq!(turn.topic, FirstAid);
    assert_eq!(turn.level, B);
    assert_eq!(turn.to.to_string(), "busy:34");
    assert_eq!(turn.supplies, 4);
}

#[test]
fn a_rider_back_on_start_picks_a_route_again() {
    let mut table = Table::of(&[&["ann"]]);
    table.play_turn(2, Right).play_turn(1, Wrong);
    assert_eq!(table.game.phase(), GamePhase::Route(RouteMoment::Start));
}

#[test]
fn a_shortcut_stops_on_the_last_tile() {
    let mut table = Table::new(Setup {
        board: board(SHORT),
        ..setup(vec![people(&["ann"])])
    });
    table.put(busy(13), 0).roll(1).answer(Right);
    table.act(Action::Cut { take: true });
    assert_eq!(table.place_of(0), "busy:17");
    assert_eq!(table.supplies_of(0), 1);
}
