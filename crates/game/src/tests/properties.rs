use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;

const ACTIONS_PER_GAME: usize = 1000;
/// No card has this many options.
const NO_SUCH_CHOICE: usize = 9;

fn seeded_config() -> ProptestConfig {
    ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(7),
        ..ProptestConfig::default()
    }
}

/// Size 0 is a computer, except on the first seat, so that somebody always plays.
fn seat_of_size(seat: usize, size: usize) -> Seat {
    if size == 0 && seat > 0 {
        return Seat::Computer {
            accuracy: 0.7,
            route: None,
        };
    }
    let members = (0..size.max(1))
        .map(|member| format!("{seat}-{member}").into())
        .collect();
    Seat::People { members }
}

fn timed_setup(sizes: &[usize], short: bool, confer: bool) -> Setup {
    Setup {
        board: board(if short { SHORT } else { STANDARD }),
        seats: sizes
            .iter()
            .enumerate()
            .map(|(seat, &size)| seat_of_size(seat, size))
            .collect(),
        options: Options {
            confer,
            answer_seconds: Some(30),
            ..Options::default()
        },
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let sizes = prop::collection::vec(0..4usize, 1..=MAX_SEATS);
    (sizes, any::<bool>(), any::<bool>())
        .prop_map(|(sizes, short, confer)| timed_setup(&sizes, short, confer))
}

fn right_choice(game: &Game) -> Option<usize> {
    let draw = game.turn().draw.as_ref()?;
    draw.order.iter().position(|&option| option == draw.key)
}

/// Mostly a good move, sometimes the instructor's hand, sometimes an action that may be out of
/// turn.
fn any_action(game: &Game, rng: &mut StdRng) -> Action {
    let name = format!("{}-{}", rng.random_range(0..9), rng.random_range(0..3));
    let learner = name.into();
    let controls: Vec<Action> = game
        .controls()
        .into_iter()
        .filter(|action| !matches!(action, Action::Stop | Action::CallTime))
        .collect();
    match rng.random_range(0..1000) {
        0 => Action::Stop,
        1 => Action::CallTime,
        2..20 => {
            let seat = if rng.random_bool(0.5) {
                Some(rng.random_range(0..9))
            } else {
                None
            };
            Action::Join { learner, seat }
        }
        20..50 => Action::Leave { learner },
        50..120 => controls.choose(rng).cloned().unwrap_or(Action::Undo),
        120..700 => Action::Answer {
            choice: right_choice(game).unwrap_or(NO_SUCH_CHOICE),
        },
        _ => game.moves().choose(rng).cloned().unwrap_or(Action::PlayOn),
    }
}

/// One action, and what came of it.
struct Attempt {
    action: Action,
    offered: bool,
    events: Result<Vec<Event>, RuleError>,
}

struct RandomTable {
    game: Game,
    deck: Deck,
    rng: StdRng,
}

impl RandomTable {
    fn new(setup: Setup, seed: u64) -> RandomTable {
        RandomTable {
            game: Game::new(setup).unwrap(),
            deck: deck(),
            rng: StdRng::seed_from_u64(seed),
        }
    }

    fn try_any_action(&mut self) -> Attempt {
        let action = any_action(&self.game, &mut self.rng);
        let offered = self.game.moves().contains(&action) || self.game.controls().contains(&action);
        let events = self.game.play(&action, &self.deck, &mut self.rng);
        Attempt {
            action,
            offered,
            events,
        }
    }
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded_config())]

    #[test]
    fn an_action_on_offer_is_never_refused(setup in any_setup(), seed: u64) {
        let mut table = RandomTable::new(setup, seed);
        for _ in 0..ACTIONS_PER_GAME {
            let Attempt { action, offered, events } = table.try_any_action();
            if offered {
                prop_assert!(events.is_ok(), "{action:?} was refused: {events:?}");
            }
        }
    }

    #[test]
    fn a_game_replays_from_its_stored_events(setup in any_setup(), seed: u64) {
        let mut replayed = Game::new(through_json(&setup)).unwrap();
        let mut table = RandomTable::new(setup, seed);
        for _ in 0..ACTIONS_PER_GAME {
            // A refused action leaves no events, so this also shows that it changed nothing.
            for event in table.try_any_action().events.unwrap_or_default() {
                replayed.apply(&through_json(&event)).unwrap();
            }
            prop_assert_eq!(&table.game, &replayed);
        }
    }

    #[test]
    fn a_game_has_a_move_until_it_is_won_or_stopped(setup in any_setup(), seed: u64) {
        let mut table = RandomTable::new(setup, seed);
        for _ in 0..ACTIONS_PER_GAME {
            table.try_any_action();
            let game = &table.game;
            if game.winners().is_empty() && !game.stopped {
                prop_assert!(!game.moves().is_empty(), "stuck in {:?}", game.phase());
            }
        }
    }

    #[test]
    fn every_question_has_somebody_to_answer_it(setup in any_setup(), seed: u64) {
        let mut table = RandomTable::new(setup, seed);
        for _ in 0..ACTIONS_PER_GAME {
            table.try_any_action();
            if table.game.phase() == GamePhase::Question {
                prop_assert!(table.game.answerer().is_some());
            }
        }
    }
}
