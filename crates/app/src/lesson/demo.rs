//! A made-up class that plays real games, by the path that the window uses.

use std::collections::HashMap;

use cyclovet_game::{Action, Draw, MAX_SEATS, Phase, Route};
use rand::RngExt;
use rand::rngs::StdRng;

use super::simulation::seeded;
use super::start::{GameOptions, NewGame, create};
use super::{Input, Session};
use crate::builtin::BoardId;
use crate::clock::{DAY_MILLIS, Stamp};
use crate::people::Who;
use crate::store::{Store, new_uid};
use crate::{Error, Instructor, Result, Words, dashboard};

/// The games are spread over at most this many days up to today, a week apart if they fit.
const TERM_DAYS: i64 = 84;

#[derive(Debug, Clone)]
pub struct DemoPlan {
    pub learners: usize,
    pub games: u32,
    pub seed: Option<u64>,
}

struct Class<'a> {
    store: &'a Store,
    rng: StdRng,
    /// Each learner's ability in each topic, in logits.
    abilities: HashMap<String, [f64; 3]>,
    learners: Vec<String>,
    /// Everybody answers every card, as with phones.
    answer_along: bool,
}

impl Instructor<'_> {
    /// `on_answer` gets each answer's id once it is safely stored.
    pub fn demo(
        &self,
        plan: &DemoPlan,
        on_answer: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        play(&self.store, plan, self.words(), false, on_answer)
    }
}

pub(crate) fn play_sample(store: &Store, words: Words) -> Result<()> {
    play(
        store,
        &DemoPlan {
            learners: 12,
            games: 4,
            seed: Some(3),
        },
        words,
        true,
        &mut |_| Ok(()),
    )
}

fn play(
    store: &Store,
    plan: &DemoPlan,
    words: Words,
    answer_along: bool,
    on_answer: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let class_name = words.get("sample-class-name");
    let learners = store.write(|db| {
        if db.has_learners()? {
            return Err(Error::HasLearners);
        }
        let class = db.class_named(&class_name)?;
        (0..plan.learners)
            .map(|number| {
                Ok(db
                    .add_learner(&new_uid(), &made_up_name(words, number), &class)?
                    .uid)
            })
            .collect()
    })?;
    let mut class = Class {
        store,
        rng: seeded(plan.seed),
        abilities: HashMap::new(),
        learners,
        answer_along,
    };
    for learner in &class.learners {
        let general = class.rng.random_range(-0.6..1.0);
        let abilities =
            [0.9, 0.5, -0.1].map(|topic| general + topic + class.rng.random_range(-0.6..0.6));
        class.abilities.insert(learner.clone(), abilities);
    }
    let gap = (TERM_DAYS * DAY_MILLIS / i64::from(plan.games.max(1))).min(7 * DAY_MILLIS);
    let last_start = Stamp::now().millis - DAY_MILLIS / 4;
    for game in 0..plan.games {
        let start = last_start - gap * i64::from(plan.games - 1 - game);
        class.play_game(
            &class_name,
            start,
            f64::from(game) / f64::from(plan.games),
            on_answer,
        )?;
    }
    dashboard::recalibrate(store).map(drop)
}

fn made_up_name(words: Words, number: usize) -> String {
    let (given, initials) = (
        words.get("sample-given-names"),
        words.get("sample-initials"),
    );
    let (given, initials): (Vec<&str>, Vec<char>) =
        (given.split(' ').collect(), initials.chars().collect());
    let (round, place) = (number / given.len(), number % given.len());
    let name = format!(
        "{} {}.",
        given[place],
        initials[(round + place * 5) % initials.len()]
    );
    if round < initials.len() {
        name
    } else {
        format!("{name} {}", round / initials.len() + 1)
    }
}

impl Class<'_> {
    /// `progress` runs from 0 to 1 over the term, and the learners improve with it.
    fn play_game(
        &mut self,
        class_name: &str,
        start: i64,
        progress: f64,
        on_answer: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let pawns = self
            .learners
            .len()
            .min(if self.answer_along { 4 } else { MAX_SEATS });
        // Another member leads each team each time, so that in a large class everybody's turn comes.
        let shift = self.rng.random_range(0..self.learners.len().max(1));
        self.learners.rotate_left(shift);
        let team = |pawn| {
            self.learners
                .iter()
                .skip(pawn)
                .step_by(pawns)
                .cloned()
                .map(Who::Known)
                .collect()
        };
        let board = if self.answer_along {
            BoardId::Short
        } else {
            BoardId::Standard
        };
        let options = GameOptions {
            board,
            ..GameOptions::default()
        };
        let plan = NewGame {
            class: None,
            class_name: class_name.to_owned(),
            seats: (0..pawns).map(team).collect(),
            options,
        };
        let mut session = self
            .store
            .write(|db| Session::load(db, &create(db, &plan, Stamp::local(start))?, None))?;
        let mut now = start;
        while let moves @ [_, ..] = &session.game().moves()[..] {
            let millis = self.rng.random_range(4_000..20_000);
            now += i64::from(millis);
            let (at, game) = (Stamp::local(now), session.game().clone());
            let action = match (
                game.phase(),
                game.answerer().zip(game.turn().draw.as_ref()),
                game.turn().pile,
            ) {
                (Phase::Question, Some((rider, draw)), Some((topic, level))) => {
                    let ease = 0.9 * (progress - f64::from(level as u8));
                    for learner in self
                        .learners
                        .clone()
                        .iter()
                        .filter(|learner| self.answer_along && *learner != rider)
                        .collect::<Vec<_>>()
                    {
                        let choice = self.choose(learner, draw, topic.index(), ease);
                        session.answer_along(self.store, learner, choice, at, Some(millis))?;
                    }
                    Action::Answer {
                        choice: self.choose(rider, draw, topic.index(), ease),
                    }
                }
                (Phase::Route(_), ..) => Action::ChooseRoute {
                    route: Route::ALL[self.rng.random_range(0..2)],
                },
                _ => moves[0].clone(),
            };
            if let Some(answer) = session.act(
                self.store,
                &Input {
                    action,
                    at,
                    millis: Some(millis),
                },
                &mut self.rng,
            )? {
                on_answer(&answer)?;
            }
        }
        Ok(())
    }

    /// Wrong answers favour the first wrong option, as a shared misconception would.
    fn choose(&mut self, learner: &str, draw: &Draw, topic: usize, ease: f64) -> usize {
        let ability = self
            .abilities
            .get(learner)
            .map_or(0.0, |abilities| abilities[topic]);
        let knows = self.rng.random_bool(1.0 / (1.0 + (-ability - ease).exp()));
        let options = draw.order.len() as u8;
        let offset = if self.rng.random_bool(0.4) {
            1
        } else {
            self.rng.random_range(1..options)
        };
        crate::card_view::place_of(
            &draw.order,
            if knows {
                draw.key
            } else {
                (draw.key + offset) % options
            },
        )
        .unwrap_or(0)
    }
}
