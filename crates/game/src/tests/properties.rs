use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

fn any_setup() -> impl Strategy<Value = Setup> {
    (
        prop::collection::vec(0..4usize, 1..=8),
        any::<bool>(),
        any::<bool>(),
    )
        .prop_map(|(sizes, short, confer)| {
            let seat = |(seat, size): (usize, usize)| match size {
                0 if seat > 0 => Seat::Computer {
                    accuracy: 0.7,
                    route: None,
                },
                _ => Seat::People {
                    members: (0..size.max(1))
                        .map(|member| format!("{seat}-{member}"))
                        .collect(),
                },
            };
            Setup {
                board: board(if short { SHORT } else { STANDARD }),
                seats: sizes.into_iter().enumerate().map(seat).collect(),
                options: Options {
                    confer,
                    answer_seconds: Some(30),
                    ..Options::default()
                },
            }
        })
}

/// Mostly a good move, sometimes the instructor's hand, sometimes an action that may be out of turn.
fn any_action(game: &Game, rng: &mut StdRng) -> Action {
    let learner = format!("{}-{}", rng.random_range(0..9), rng.random_range(0..3));
    let controls: Vec<Action> = game
        .controls()
        .into_iter()
        .filter(|action| !matches!(action, Action::Stop | Action::CallTime))
        .collect();
    let right = game
        .turn()
        .draw
        .as_ref()
        .and_then(|draw| draw.order.iter().position(|&option| option == draw.key));
    match rng.random_range(0..1000) {
        0 => Action::Stop,
        1 => Action::CallTime,
        2..20 => Action::Join {
            learner,
            seat: rng.random_bool(0.5).then(|| rng.random_range(0..9)),
        },
        20..50 => Action::Leave { learner },
        50..120 => controls.choose(rng).cloned().unwrap_or(Action::Undo),
        120..700 => Action::Answer {
            choice: right.unwrap_or(9),
        },
        _ => game.moves().choose(rng).cloned().unwrap_or(Action::PlayOn),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn every_state_has_a_move_or_a_result_and_replays_from_its_events(setup in any_setup(), seed: u64) {
        let (deck, mut rng) = (deck(), StdRng::seed_from_u64(seed));
        let mut game = Game::new(setup.clone()).unwrap();
        let stored_setup = serde_json::to_string(&setup).unwrap();
        let mut replayed = Game::new(serde_json::from_str(&stored_setup).unwrap()).unwrap();
        for _ in 0..1000 {
            // A refused action leaves no events, so the comparison also shows that it changed nothing.
            let action = any_action(&game, &mut rng);
            let listed = game.moves().contains(&action) || game.controls().contains(&action);
            let events = game.play(&action, &deck, &mut rng);
            prop_assert!(events.is_ok() || !listed, "{action:?} was offered but refused");
            for event in events.unwrap_or_default() {
                replayed.apply(&serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap()).unwrap();
            }
            prop_assert_eq!(&game, &replayed);
            prop_assert!(!game.moves().is_empty() || !game.winners().is_empty() || game.stopped);
            prop_assert!(game.phase() != Phase::Question || game.answerer().is_some());
        }
    }
}
