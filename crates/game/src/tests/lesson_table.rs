//! A timed lesson on a clock of its own, with teams of known ability.

use rand::RngExt;

use super::*;

pub const MINUTE: i64 = 60_000;

#[derive(Clone)]
pub struct Plan {
    pub minutes: u16,
    pub learners: usize,
    /// Each team's chance of a right answer. The last stands for any further teams.
    pub chances: Vec<f64>,
    pub phones: bool,
    pub joining_ms: i64,
    pub board_ms: i64,
    pub stop_ms: i64,
}

impl Plan {
    pub fn usual() -> Plan {
        Plan {
            minutes: 45,
            learners: 16,
            chances: vec![0.7],
            phones: true,
            joining_ms: 2 * MINUTE,
            board_ms: 54_000,
            stop_ms: 30_000,
        }
    }
}

pub struct Lesson {
    pub game: Game,
    pub now: i64,
    /// Every card that people saw at the board.
    pub drawn: Vec<Draw>,
    /// The seat that stood last when half the lesson had gone.
    pub last_at_half_time: Option<usize>,
    pub first_arrival_ms: Option<i64>,
    plan: Plan,
    deck: Deck,
    rng: StdRng,
}

fn held_back(cards: usize) -> Deck {
    let card = |number: usize| DeckCard {
        id: number.to_string().into(),
        version: number.to_string().into(),
        topic: Topic::ALL[number % 3],
        level: Level::ALL[usize::from(number % 5 > 2)],
        options: 4,
        key: 0,
        fixed_order: None,
        family: None,
    };
    (0..cards).map(card).collect()
}

impl Lesson {
    pub fn new(plan: Plan, seed: u64) -> Lesson {
        let teams = team_count(plan.learners);
        let members = |team| (team..plan.learners).step_by(teams);
        let mut seats: Vec<Seat> = (0..teams)
            .map(|team| Seat::People {
                members: members(team).map(|one| one.to_string().into()).collect(),
            })
            .collect();
        if teams == 1 {
            seats.push(Seat::Computer {
                accuracy: 0.7,
                route: None,
            });
        }
        let laps = Timetable::forecast(plan.minutes, Pace::STARTING, teams).laps;
        let deck = held_back(3 * teams * laps as usize);
        let mut setup = setup(seats);
        setup.options.lesson = Some(LessonRules {
            minutes: plan.minutes,
            pace: Pace::STARTING,
            board_cards: deck.cards().map(|card| card.id.clone()).collect(),
        });
        let mut lesson = Lesson {
            game: Game::new(setup).unwrap(),
            now: plan.joining_ms,
            drawn: Vec::new(),
            last_at_half_time: None,
            first_arrival_ms: None,
            deck,
            rng: StdRng::seed_from_u64(seed),
            plan,
        };
        let on = lesson.plan.phones;
        lesson.happen(Event::PhonesSwitched { on });
        lesson
    }

    pub fn played(plan: Plan, seed: u64) -> Lesson {
        let mut lesson = Lesson::new(plan, seed);
        lesson.play_until(|game| game.phase() == GamePhase::Podium);
        lesson
    }

    pub fn play_until(&mut self, is_there: impl Fn(&Game) -> bool) {
        while !is_there(&self.game) {
            assert_ne!(self.game.phase(), GamePhase::Podium);
            self.step();
            if self.now >= i64::from(self.plan.minutes) * MINUTE / 2 {
                let last = self.game.standings().last().unwrap().seat;
                self.last_at_half_time.get_or_insert(last);
            }
            if self.game.teams().any(|seat| self.game.finishes(seat) > 0) {
                self.first_arrival_ms.get_or_insert(self.now);
            }
        }
    }

    pub fn happen(&mut self, event: Event) {
        let played = self.game.play_event(event, &self.deck, &mut self.rng);
        played.unwrap();
    }

    pub fn act(&mut self, action: Action) {
        self.game.play(&action, &self.deck, &mut self.rng).unwrap();
    }

    fn is_right(&mut self, seat: usize) -> bool {
        let chances = &self.plan.chances;
        self.rng.random_bool(chances[seat.min(chances.len() - 1)])
    }

    fn answers(&mut self, count: impl Fn(&Game, usize) -> u32) -> Vec<TeamAnswers> {
        let mut teams = Vec::new();
        for seat in 0..self.game.seats().len() {
            let given = count(&self.game, seat);
            let right = (0..given).filter(|_| self.is_right(seat)).count() as u32;
            teams.push(TeamAnswers {
                right,
                wrong: given - right,
                rushed: 0,
            });
        }
        teams
    }

    fn step(&mut self) {
        let ms = self.now;
        match self.game.phase() {
            _ if self.game.awaits_backing() => {
                let mates = |game: &Game, seat| game.present(seat).skip(1).count() as u32;
                let others = self.answers(mates);
                self.happen(self.game.backing(&others));
            }
            GamePhase::Interval => self.happen(self.game.after_interval(ms, 0, u32::MAX)),
            GamePhase::PitStop(StopStage::Called) => {
                let round = Some("round".into());
                self.happen(Event::StopStarted { ms, round });
            }
            GamePhase::PitStop(StopStage::OnPhones) => self.answer_stop(),
            GamePhase::PitStop(StopStage::Marking) => {
                let answers = self.answers(Game::answers_possible);
                self.happen(self.game.stop_score(&answers));
            }
            GamePhase::Question => self.answer_card(),
            _ => self.act(self.game.moves().remove(0)),
        }
    }

    fn answer_stop(&mut self) {
        let (stop, _) = self.game.stop().unwrap();
        let needed = i64::from(stop.plan.cards) * self.plan.stop_ms;
        let taken = needed.min(stop.deadline_ms() - self.now);
        self.now += taken;
        let cards = (taken / self.plan.stop_ms) as u32;
        let ms = self.now;
        self.happen(Event::StopClosed { ms, cards });
    }

    fn answer_card(&mut self) {
        self.now += self.plan.board_ms;
        let draw = self.game.turn().draw.clone().unwrap();
        let is_right = self.is_right(self.game.turn().seat);
        let mut options = draw.order.iter();
        let choice = options.position(|&option| (option == draw.key) == is_right);
        self.drawn.push(draw);
        self.act(Action::Answer {
            choice: choice.unwrap(),
        });
    }
}
