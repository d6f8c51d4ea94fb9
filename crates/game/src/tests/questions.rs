use super::*;

const CHOSEN: &str = "behaviour-A2";

fn with_a_chosen_card() -> Table {
    Table::alone_with(Options {
        on_top: vec![vec![CHOSEN.into()]],
        ..Options::default()
    })
}

/// Misses the first tile's card three times, which uses up its pile.
fn draw_whole_pile(table: &mut Table) -> Vec<String> {
    let mut cards = Vec::new();
    for _ in 0..3 {
        table.roll(1);
        cards.push(table.card());
        table.answer(Wrong).act(Action::Continue);
    }
    cards
}

#[test]
fn no_card_repeats_until_its_pile_is_used_up() {
    let mut table = with_a_chosen_card();
    for shuffle in 0..3 {
        let mut cards = draw_whole_pile(&mut table);
        cards.sort();
        let pile = ["behaviour-A0", "behaviour-A1", "behaviour-A2"];
        assert_eq!(cards, pile, "shuffle {shuffle}");
    }
}

#[test]
fn a_chosen_card_comes_first_after_every_shuffle() {
    let mut table = with_a_chosen_card();
    for shuffle in 0..3 {
        let cards = draw_whole_pile(&mut table);
        assert_eq!(cards[0], CHOSEN, "shuffle {shuffle}");
    }
}

#[test]
fn time_cannot_run_out_without_a_timer() {
    let mut table = Table::of(&[&["ann"]]);
    table.roll(1);
    assert_eq!(table.try_act(Action::TimeOut), Err(RuleError::OutOfTurn));
}

#[test]
fn running_out_of_time_loses_the_tile() {
    let mut table = Table::alone_with(Options {
        answer_seconds: Some(30),
        ..Options::default()
    });
    table.roll(1).act(Action::TimeOut);
    assert_eq!(table.place_of(0), "start");
}

fn answered_rightly_with_phones() -> Table {
    let mut table = Table::of(&[&["ann"]]);
    table.act(Action::SwitchPhones { on: true });
    table.roll(2).answer(Right);
    table
}

#[test]
fn with_phones_an_answer_is_sealed_and_earns_nothing_yet() {
    let table = answered_rightly_with_phones();
    assert_eq!(table.game.phase(), GamePhase::Sealed);
    assert_eq!(table.game.turn().outcome, None);
    assert_eq!(table.supplies_of(0), 0);
}

#[test]
fn a_sealed_answer_counts_at_the_reveal() {
    let mut table = answered_rightly_with_phones();
    table.act(Action::Continue);
    assert_eq!(table.place_of(0), "busy:2");
    assert_eq!(table.supplies_of(0), 1);
}
