use std::collections::HashMap;

use super::*;

/// More supplies than this change the mean by less than the table's last digit.
const SUPPLY_CAP: u32 = 40;
/// Enough for every mean to settle.
const SWEEPS: usize = 1500;
/// The table in docs/rules.md has two decimals.
const TOLERANCE: f64 = 0.0051;
const CHANCES: [f64; 7] = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

/// A lone rider between two turns.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    supplies: u32,
}

/// Numbers the states in the order in which they are found.
#[derive(Default)]
struct States {
    found: Vec<State>,
    numbers: HashMap<State, usize>,
}

impl States {
    fn number(&mut self, state: State) -> usize {
        if let Some(&number) = self.numbers.get(&state) {
            return number;
        }
        let number = self.found.len();
        self.found.push(state);
        self.numbers.insert(state, number);
        number
    }
}

/// The numbers of the states that one roll leads to. `None` is the win.
struct Successors {
    wrong: Option<usize>,
    right: Option<usize>,
}

/// Keeps to `route`, always pays and always cuts. `None` is the win.
fn finish_turn(mut table: Table, route: Route, reply: Reply) -> Option<State> {
    while table.game.phase() != GamePhase::TurnOver {
        match table.game.phase() {
            GamePhase::Question => table.answer(reply),
            GamePhase::Route(_) => table.take_route(route),
            _ => table.act(table.game.moves()[0].clone()),
        };
    }
    if !table.game.winners().is_empty() {
        return None;
    }
    let rider = table.game.rider();
    Some(State {
        position: rider.position,
        supplies: rider.supplies.min(SUPPLY_CAP),
    })
}

/// For each state that can be reached on `route`, where the engine takes it with each roll.
fn transitions(route: Route) -> Vec<Vec<Successors>> {
    let fresh = Table::of(&[&["ann"]]);
    let mut states = States::default();
    states.number(State::default());
    let mut transitions = Vec::new();
    while let Some(&state) = states.found.get(transitions.len()) {
        let position = Position {
            first_leg: Some(route),
            ..state.position
        };
        let mut by_roll = Vec::new();
        for roll in DIE_FACES {
            let mut rolled = fresh.clone();
            rolled.put(position, state.supplies).roll(roll);
            let wrong = finish_turn(rolled.clone(), route, Wrong);
            let right = finish_turn(rolled, route, Right);
            by_roll.push(Successors {
                wrong: wrong.map(|next| states.number(next)),
                right: right.map(|next| states.number(next)),
            });
        }
        transitions.push(by_roll);
    }
    transitions
}

fn mean_turns(transitions: &[Vec<Successors>], chance: f64) -> f64 {
    let mut turns = vec![0.0; transitions.len()];
    for _ in 0..SWEEPS {
        for (state, by_roll) in transitions.iter().enumerate().rev() {
            let left = |next: Option<usize>| next.map_or(0.0, |next| turns[next]);
            let rest: f64 = by_roll
                .iter()
                .map(|next| (1.0 - chance) * left(next.wrong) + chance * left(next.right))
                .sum();
            turns[state] = 1.0 + rest / by_roll.len() as f64;
        }
    }
    turns[0]
}

/// `lengths` has the mean number of turns for each of `CHANCES`.
#[track_caller]
fn assert_lengths(route: Route, lengths: [f64; 7]) {
    let transitions = transitions(route);
    for (chance, expected) in CHANCES.into_iter().zip(lengths) {
        let mean = mean_turns(&transitions, chance);
        assert!(
            (mean - expected).abs() < TOLERANCE,
            "at {chance}: {mean}, not {expected}"
        );
    }
}

#[test]
fn the_engine_gives_the_exact_game_lengths_on_busy() {
    let lengths = [55.63, 30.57, 20.73, 15.67, 12.66, 10.68, 9.29];
    assert_lengths(Route::Busy, lengths);
}

#[test]
fn the_engine_gives_the_exact_game_lengths_on_relaxed() {
    let lengths = [49.44, 34.10, 25.92, 20.95, 17.69, 15.40, 13.70];
    assert_lengths(Route::Relaxed, lengths);
}
