mod boards;
mod lengths;
mod lesson;
mod properties;
mod turns;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::*;

const STANDARD: &str = include_str!("../../../../decks/boards/standard.toml");
const SHORT: &str = include_str!("../../../../decks/boards/short.toml");

fn board(text: &str) -> Board {
    toml::from_str(text).unwrap()
}

/// Three cards a pile, so that reshuffling comes soon.
fn deck() -> Deck {
    let piles = Topic::ALL
        .into_iter()
        .flat_map(|topic| Level::ALL.map(|level| (topic, level)));
    piles
        .flat_map(|(topic, level)| {
            (0..3).map(move |n| {
                let id = format!("{}-{}{n}", topic.id(), level.id());
                DeckCard {
                    version: id.clone(),
                    id,
                    topic,
                    level,
                    options: 4,
                    key: n,
                }
            })
        })
        .collect()
}

fn people(members: &[&str]) -> Seat {
    Seat::People {
        members: members.iter().map(|&member| member.into()).collect(),
    }
}

fn setup(seats: Vec<Seat>) -> Setup {
    Setup {
        board: board(STANDARD),
        seats,
        options: Options::default(),
    }
}

/// A game with a loaded die.
#[derive(Clone)]
struct Table {
    game: Game,
}

impl Table {
    /// Seat 0 wins the opening roll.
    fn new(setup: Setup) -> Table {
        let mut table = Table {
            game: Game::new(setup).unwrap(),
        };
        if table.game.phase() == Phase::Opening {
            let roll = |seat| OpeningRoll {
                seat,
                value: if seat == 0 { 6 } else { 1 },
            };
            let rolls = (0..table.game.seats().len()).map(roll).collect();
            table.game.apply(&Event::OpeningRolled { rolls }).unwrap();
            table.act(Action::Continue);
        }
        table
    }

    fn of(seats: &[&[&str]]) -> Table {
        Table::new(setup(seats.iter().map(|members| people(members)).collect()))
    }

    fn try_act(&mut self, action: Action) -> Result<Vec<Event>, RuleError> {
        thread_local!(static DECK: Deck = deck());
        DECK.with(|deck| self.game.play(&action, deck, &mut StdRng::seed_from_u64(1)))
    }

    fn act(&mut self, action: Action) -> &mut Table {
        self.try_act(action).unwrap();
        self
    }

    /// Puts the rider in turn somewhere, about to roll.
    fn place(&mut self, position: Position, supplies: u32) -> &mut Table {
        let race = &mut self.game.race;
        race.riders[race.turn.seat].position = position;
        race.riders[race.turn.seat].supplies = supplies;
        race.turn.from = position.back(0, &self.game.setup.board);
        race.phase = Phase::Roll;
        self
    }

    fn roll(&mut self, value: u8) -> &mut Table {
        if self.game.phase() == Phase::Route(RouteMoment::Start) {
            self.act(Action::ChooseRoute { route: Route::Busy });
        }
        self.game.apply(&Event::Rolled { value }).unwrap();
        // A harmless action lets the engine take its automatic steps.
        let on = self.game.phones;
        self.act(Action::SwitchPhones { on: !on })
            .act(Action::SwitchPhones { on })
    }

    fn answer(&mut self, right: bool) -> &mut Table {
        let draw = self.game.turn().draw.as_ref().unwrap();
        let choice = draw
            .order
            .iter()
            .position(|&option| (option == draw.key) == right)
            .unwrap();
        self.act(Action::Answer { choice })
    }

    fn turn(&mut self, value: u8, right: bool) -> &mut Table {
        self.roll(value).answer(right).act(Action::Continue)
    }

    fn at(&self, seat: usize) -> (String, u32) {
        let rider = &self.game.riders()[seat];
        (
            rider.position.place(self.game.board()).to_string(),
            rider.supplies,
        )
    }
}

fn busy(steps: u8) -> Position {
    Position {
        first_leg: Some(Route::Busy),
        second_leg: (steps > 18).then_some(Route::Busy),
        steps,
    }
}
