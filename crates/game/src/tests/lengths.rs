use std::collections::HashMap;

use super::*;

/// More supplies than this change the mean by less than the table's last digit.
const SUPPLY_CAP: u32 = 40;

type Successors = Vec<[Option<usize>; 2]>;

/// For each (position, supplies) that a lone rider can reach: where the engine takes them for each roll,
/// when wrong and when right. `None` is the win.
fn transitions(route: Route) -> Vec<Successors> {
    let fresh = Table::of(&[&["ann"]]);
    let mut states = vec![(Position::default(), 0)];
    let mut index = HashMap::from([(states[0], 0)]);
    let mut all = Vec::new();
    while let Some(&(position, supplies)) = states.get(all.len()) {
        let mut after = |roll, right| {
            let mut table = fresh.clone();
            table
                .place(
                    Position {
                        first_leg: Some(route),
                        ..position
                    },
                    supplies,
                )
                .roll(roll);
            while table.game.phase() != Phase::TurnOver {
                match table.game.phase() {
                    Phase::Question => table.answer(right),
                    Phase::Route(_) => table.act(Action::ChooseRoute { route }),
                    _ => table.act(table.game.moves()[0].clone()),
                };
            }
            let state = (
                table.game.rider().position,
                table.game.rider().supplies.min(SUPPLY_CAP),
            );
            table.game.winners().is_empty().then(|| {
                *index.entry(state).or_insert_with(|| {
                    states.push(state);
                    states.len() - 1
                })
            })
        };
        all.push(
            (1..=6)
                .map(|roll| [after(roll, false), after(roll, true)])
                .collect(),
        );
    }
    all
}

fn mean_turns(transitions: &[Successors], chance: f64) -> f64 {
    let mut turns = vec![0.0; transitions.len()];
    for _ in 0..1500 {
        for (state, rolls) in transitions.iter().enumerate().rev() {
            let of = |next: Option<usize>| next.map_or(0.0, |next| turns[next]);
            let rest: f64 = rolls
                .iter()
                .map(|&[wrong, right]| (1.0 - chance) * of(wrong) + chance * of(right))
                .sum();
            turns[state] = 1.0 + rest / 6.0;
        }
    }
    turns[0]
}

#[test]
fn the_engine_gives_the_exact_game_lengths() {
    for (route, lengths) in [
        (
            Route::Busy,
            [55.63, 30.57, 20.73, 15.67, 12.66, 10.68, 9.29],
        ),
        (
            Route::Relaxed,
            [49.44, 34.10, 25.92, 20.95, 17.69, 15.40, 13.70],
        ),
    ] {
        let transitions = transitions(route);
        for (chance, expected) in [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0].into_iter().zip(lengths) {
            let mean = mean_turns(&transitions, chance);
            assert!(
                (mean - expected).abs() < 0.0051,
                "{route:?} at {chance}: {mean}, not {expected}"
            );
        }
    }
}
