mod boards;
mod corrections;
mod endings;
mod lengths;
mod lesson_race;
mod lesson_rules;
mod lesson_table;
mod properties;
mod questions;
mod seats;
mod turns;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::Reply::{Right, Wrong};
use crate::*;

const STANDARD: &str = include_str!("../../../../decks/boards/standard.toml");
const SHORT: &str = include_str!("../../../../decks/boards/short.toml");
const BUSY_JUNCTION: u8 = 18;
const LAST_BUSY_TILE: u8 = 36;

#[derive(Clone, Copy)]
enum Reply {
    Right,
    Wrong,
}

fn board(text: &str) -> Board {
    toml::from_str(text).unwrap()
}

/// Three cards a pile, so that reshuffling comes soon.
fn deck() -> Deck {
    let mut cards = Vec::new();
    for topic in Topic::ALL {
        for level in Level::ALL {
            for number in 0..3 {
                let name = format!("{}-{}{number}", topic.id(), level.id());
                cards.push(DeckCard {
                    id: name.as_str().into(),
                    version: name.as_str().into(),
                    topic,
                    level,
                    options: 4,
                    key: number,
                    fixed_order: None,
                    family: None,
                });
            }
        }
    }
    cards.into_iter().collect()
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
        if table.game.phase() == GamePhase::Opening {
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

    fn alone_with(options: Options) -> Table {
        Table::new(Setup {
            options,
            ..setup(vec![people(&["ann"])])
        })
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
    fn put(&mut self, position: Position, supplies: u32) -> &mut Table {
        let race = &mut self.game.race;
        race.riders[race.turn.seat].position = position;
        race.riders[race.turn.seat].supplies = supplies;
        race.turn.from = position.back(0, &self.game.setup.board);
        race.phase = GamePhase::Roll;
        self
    }

    fn take_route(&mut self, route: Route) -> &mut Table {
        self.act(Action::ChooseRoute { route })
    }

    fn roll(&mut self, value: u8) -> &mut Table {
        if self.game.phase() == GamePhase::Route(RouteMoment::Start) {
            self.take_route(Route::Busy);
        }
        self.game.apply(&Event::Rolled { value }).unwrap();
        // A harmless action lets the engine take its automatic steps.
        let on = self.game.phones;
        self.act(Action::SwitchPhones { on: !on })
            .act(Action::SwitchPhones { on })
    }

    fn answer(&mut self, reply: Reply) -> &mut Table {
        let draw = self.game.turn().draw.as_ref().unwrap();
        let fits = |&option: &u8| match reply {
            Right => option == draw.key,
            Wrong => option != draw.key,
        };
        let choice = draw.order.iter().position(fits).unwrap();
        self.act(Action::Answer { choice })
    }

    fn play_turn(&mut self, roll: u8, reply: Reply) -> &mut Table {
        self.roll(roll).answer(reply).act(Action::Continue)
    }

    fn place_of(&self, seat: usize) -> String {
        let position = self.game.riders()[seat].position;
        position.place(self.game.board()).to_string()
    }

    fn supplies_of(&self, seat: usize) -> u32 {
        self.game.riders()[seat].supplies
    }

    fn seat_in_turn(&self) -> usize {
        self.game.turn().seat
    }

    fn answerer(&self) -> String {
        self.game.answerer().unwrap().to_string()
    }

    fn card(&self) -> String {
        self.game.turn().draw.as_ref().unwrap().card.to_string()
    }
}

/// A rider who has kept to Busy on the standard board.
fn busy(steps: u8) -> Position {
    let past_junction = steps > BUSY_JUNCTION;
    Position {
        first_leg: Some(Route::Busy),
        second_leg: if past_junction {
            Some(Route::Busy)
        } else {
            None
        },
        steps,
    }
}
