//! A made-up class that plays real games, stored as the window stores them.

use std::collections::HashMap;

use cyclovet_game::{Action, Draw, GamePhase, Level, MAX_SEATS, Route, Topic};
use cyclovet_ids::{AnswerId, LearnerId};
use rand::RngExt;
use rand::rngs::StdRng;

use super::simulation::seeded;
use super::{GameOptions, Move, NewGame, OpenGame, create};
use crate::builtin::BoardId;
use crate::card_view::place_of;
use crate::clock::{DAY_MILLIS, Stamp};
use crate::dashboard;
use crate::deck_name::DeckName;
use crate::error::{During, Fault, Result, Work};
use crate::messages::{Message, Words};
use crate::people::Who;
use crate::store::{Store, new_id};

/// The games are spread over at most this many days up to today, a week apart if they fit.
const TERM_DAYS: i64 = 84;
/// How much easier than usual each topic is for the whole class, in logits.
const TOPIC_EASE: [f64; 3] = [0.9, 0.5, -0.1];
/// What a term of lessons adds, and a series B card takes away, in logits.
const TERM_GAIN: f64 = 0.9;
const SAMPLE_TEAMS: usize = 4;

#[derive(Debug, Clone)]
pub struct DemoPlan {
    pub learners: usize,
    pub games: u32,
    pub seed: Option<u64>,
}

pub(crate) struct MadeUpClass<'a> {
    store: &'a Store,
    name: String,
    pub rng: StdRng,
    /// Those who come to the next game.
    pub learners: Vec<LearnerId>,
    /// Each learner's ability in each topic, in logits.
    abilities: HashMap<LearnerId, [f64; 3]>,
    /// Everybody answers every card, as with phones.
    pub answers_along: bool,
    /// Runs from 0 to 1 over the term, and the learners improve with it.
    pub progress: f64,
    /// What teaching has added to each topic, in logits.
    pub taught: [f64; 3],
}

/// Gets each answer's id once it is safely stored.
type OnAnswer<'a> = &'a mut dyn FnMut(&AnswerId) -> Result<()>;

pub(crate) fn play_demo(
    store: &Store,
    plan: &DemoPlan,
    words: Words,
    on_answer: OnAnswer<'_>,
) -> Result<()> {
    MadeUpClass::enrol(store, plan, words)?.play_term(plan.games, on_answer)
}

pub(crate) fn made_up_name(words: Words, number: usize) -> String {
    let given = words.get(Message::SampleGivenNames);
    let given: Vec<&str> = given.split(' ').collect();
    let initials: Vec<char> = words.get(Message::SampleInitials).chars().collect();
    let repeat = number / given.len();
    let place = number % given.len();
    let name = format!(
        "{} {}.",
        given[place],
        initials[(repeat + place * 5) % initials.len()]
    );
    if repeat < initials.len() {
        name
    } else {
        format!("{name} {}", repeat / initials.len() + 1)
    }
}

/// Into an empty data folder, as the sample class.
pub(crate) fn enrol_made_up(
    store: &Store,
    names: impl Iterator<Item = String>,
    words: Words,
) -> Result<Vec<LearnerId>> {
    store.write(|db| {
        if db.has_learners()? {
            return Err(Fault::HasLearners.into());
        }
        let class = db.class_named(&words.get(Message::SampleClassName))?;
        let add = |name: String| Ok(db.add_learner(&new_id(), &name, &class)?.id);
        names.map(add).collect()
    })
}

impl<'a> MadeUpClass<'a> {
    fn enrol(store: &'a Store, plan: &DemoPlan, words: Words) -> Result<MadeUpClass<'a>> {
        let name = words.get(Message::SampleClassName);
        let names = (0..plan.learners).map(|number| made_up_name(words, number));
        let learners = enrol_made_up(store, names, words)?;
        Ok(MadeUpClass::new(store, name, learners, plan.seed))
    }

    pub fn new(
        store: &'a Store,
        name: String,
        learners: Vec<LearnerId>,
        seed: Option<u64>,
    ) -> MadeUpClass<'a> {
        let mut rng = seeded(seed);
        let mut abilities = HashMap::new();
        for learner in &learners {
            let general = rng.random_range(-0.6..1.0);
            let by_topic = TOPIC_EASE.map(|ease| general + ease + rng.random_range(-0.6..0.6));
            abilities.insert(learner.clone(), by_topic);
        }
        MadeUpClass {
            store,
            name,
            rng,
            learners,
            abilities,
            answers_along: false,
            progress: 0.0,
            taught: [0.0; 3],
        }
    }

    fn play_term(&mut self, games: u32, on_answer: OnAnswer<'_>) -> Result<()> {
        let gap = (TERM_DAYS * DAY_MILLIS / i64::from(games.max(1))).min(7 * DAY_MILLIS);
        let last_start = Stamp::now().millis - DAY_MILLIS / 4;
        for game in 0..games {
            self.progress = f64::from(game) / f64::from(games);
            self.play_game(last_start - gap * i64::from(games - 1 - game), on_answer)?;
        }
        dashboard::recalibrate(self.store)
    }

    fn plan_game(&mut self) -> NewGame {
        let (most_pawns, board, decks) = if self.answers_along {
            (SAMPLE_TEAMS, BoardId::Short, DeckName::FOR_LESSONS.to_vec())
        } else {
            (MAX_SEATS, BoardId::Standard, Vec::new())
        };
        let pawns = self.learners.len().min(most_pawns);
        // Another member leads each team each time, so that in a large class everybody's turn comes.
        let shift = self.rng.random_range(0..self.learners.len().max(1));
        self.learners.rotate_left(shift);
        let team = |pawn| {
            let members = self.learners.iter().skip(pawn).step_by(pawns);
            members.cloned().map(Who::Known).collect()
        };
        NewGame {
            class: None,
            class_name: self.name.clone(),
            seats: (0..pawns).map(team).collect(),
            options: GameOptions {
                board,
                decks,
                ..GameOptions::default()
            },
        }
    }

    /// An error ends the demo, so the game needs no copy to fall back on.
    pub fn play_game(&mut self, start: i64, on_answer: OnAnswer<'_>) -> Result<()> {
        let store = self.store;
        let plan = self.plan_game();
        let mut open = store.write(|db| {
            OpenGame::load(db, &create(db, &plan, Stamp::local(start), &mut self.rng)?)
        })?;
        let deck = store.read(|db| open.deck(db))?;
        let mut played_ms = 0;
        while let Some(obvious) = open.game().moves().into_iter().next() {
            let millis = self.rng.random_range(4_000..20_000);
            played_ms += i64::from(millis);
            let at = Stamp::local(start + played_ms);
            let action = match open.game().phase() {
                GamePhase::Question => self.answer_card(&mut open, at, millis)?,
                GamePhase::Route(_) => Action::ChooseRoute {
                    route: Route::ALL[self.rng.random_range(0..2)],
                },
                _ => obvious,
            };
            let next = Move {
                action,
                at,
                played_ms,
                millis: Some(millis),
            };
            let answer = store.write(|db| open.play(db, &deck, &next, &mut self.rng));
            if let Some(answer) = answer.during(Work::Playing)? {
                on_answer(&answer)?;
            }
        }
        Ok(())
    }

    /// Stores the answers given along, and returns the rider's.
    fn answer_card(&mut self, open: &mut OpenGame, at: Stamp, millis: u32) -> Result<Action> {
        let rider = open.game().answerer().cloned().ok_or(Fault::OutOfTurn)?;
        let turn = open.game().turn().clone();
        let (draw, pile) = turn.draw.zip(turn.pile).ok_or(Fault::OutOfTurn)?;
        if self.answers_along {
            for learner in self.learners.clone() {
                if learner != rider {
                    let choice = self.choose(&learner, &draw, pile);
                    self.store
                        .write(|db| open.answer_along(db, &learner, choice, at, Some(millis)))?;
                }
            }
        }
        let choice = self.choose(&rider, &draw, pile);
        Ok(Action::Answer { choice })
    }

    /// The place of their option among those shown.
    fn choose(&mut self, learner: &LearnerId, draw: &Draw, pile: (Topic, Level)) -> usize {
        let option = self.option_of(learner, pile, draw.key, draw.order.len() as u8);
        place_of(&draw.order, option).unwrap_or(0)
    }

    /// Wrong answers favour the first wrong option, as a shared misconception would.
    pub fn option_of(
        &mut self,
        learner: &LearnerId,
        (topic, level): (Topic, Level),
        key: u8,
        options: u8,
    ) -> u8 {
        let difficulty = match level {
            Level::A => 0.0,
            Level::B => 1.0,
        };
        let ease = TERM_GAIN * (self.progress - difficulty) + self.taught[topic.index()];
        let ability = self.abilities[learner][topic.index()];
        let knows = self.rng.random_bool(1.0 / (1.0 + (-ability - ease).exp()));
        let offset = if self.rng.random_bool(0.4) {
            1
        } else {
            self.rng.random_range(1..options)
        };
        if knows { key } else { (key + offset) % options }
    }
}
