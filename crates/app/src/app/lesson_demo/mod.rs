//! A made-up class plays one timed lesson through the requests of the screen and of the phones.

mod learners;

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use cyclovet_game::{Action, GamePhase, Pace, StopStage};
use cyclovet_ids::{AnswerId, GameId, LearnerId, PhoneToken, RoundId, ViewerId};
use learners::MadeUpLearner;
use rand::RngExt;
use rand::rngs::StdRng;
use tokio::runtime::{Builder, Runtime};

use super::{App, Instructor};
use crate::classroom::PhoneRequest;
use crate::clock::Stamp;
use crate::dashboard;
use crate::error::{Error, Fault, Result, Thing};
use crate::games::{self, GameOptions, LESSON_MINUTES, NewGame, OpenGame, seeded};
use crate::keying::{self, Paper};
use crate::messages::Message;
use crate::people::Who;
use crate::uploads::InputFile;

const JOINING_MS: u32 = 120_000;
const BOARD_MS: u32 = Pace::STARTING.board_ms;
const STOP_MS: u32 = Pace::STARTING.stop_ms;

pub struct LessonDemo {
    pub minutes: u32,
    pub phones: bool,
    /// Unless `chances` names them.
    pub learners: usize,
    pub chances: Option<InputFile>,
    pub seed: Option<u64>,
}

struct Pupil {
    id: LearnerId,
    token: PhoneToken,
    learner: MadeUpLearner,
}

struct Rehearsal<'a> {
    app: &'a App,
    viewer: ViewerId,
    game: GameId,
    pupils: &'a [Pupil],
    rng: StdRng,
    runtime: Runtime,
    /// What each learner wrote down, by the card's number.
    slips: HashMap<(&'a LearnerId, usize), usize>,
    answers_told: i64,
    on_answer: &'a mut dyn FnMut(&AnswerId) -> Result<()>,
}

impl Instructor<'_> {
    /// `on_answer` gets each answer's id once it is safely stored.
    pub fn demo_lesson(
        &self,
        mut demo: LessonDemo,
        on_answer: &mut dyn FnMut(&AnswerId) -> Result<()>,
    ) -> Result<()> {
        let words = self.words();
        let mut rng = seeded(demo.seed);
        let learners = match &mut demo.chances {
            Some(input) => MadeUpLearner::read_all(input)?,
            None => (0..demo.learners)
                .map(|number| MadeUpLearner::invent(number, words, &mut rng))
                .collect(),
        };
        let mut plan = NewGame {
            class: None,
            class_name: words.get(Message::SampleClassName),
            seats: Vec::new(),
            options: GameOptions {
                phones: demo.phones,
                lesson_minutes: Some(demo.minutes),
                ..GameOptions::default()
            },
        };
        // Or a refusal would leave the learners behind, and the folder no longer empty.
        games::within(plan.options.lesson_minutes, LESSON_MINUTES)?;
        games::check_class_size(learners.len())?;
        let names = learners.iter().map(|learner| learner.name.clone());
        let ids = games::enrol_made_up(&self.store, names, words)?;
        plan.seats = vec![ids.iter().cloned().map(Who::Known).collect()];
        let mut pupils = Vec::new();
        for (id, learner) in ids.into_iter().zip(learners) {
            let token = format!("{:032x}", rand::random::<u128>()).into();
            pupils.push(Pupil { id, token, learner });
        }

        let viewer = ViewerId::from("made-up class");
        let screen = viewer.clone();
        let start = Stamp::local(Stamp::now().millis - i64::from(demo.minutes) * 60_000);
        let seed = rng.random();
        let answers_told = self.store.read(|db| db.answers_ever())?;
        self.classroom.hear(&viewer);
        let game = self.classroom.change(move |desk| {
            desk.simulate(start, seed);
            desk.start_game(&screen, &plan)
        })?;
        let rehearsal = Rehearsal {
            app: self,
            viewer,
            game,
            pupils: &pupils,
            rng,
            runtime: Builder::new_current_thread().build().map_err(Error::bug)?,
            slips: HashMap::new(),
            answers_told,
            on_answer,
        };
        rehearsal.play()?;
        dashboard::recalibrate(&self.store)
    }
}

impl Rehearsal<'_> {
    fn play(mut self) -> Result<()> {
        self.join_phones()?;
        self.let_pass(JOINING_MS)?;
        loop {
            let open = self.open()?;
            match open.game().phase() {
                GamePhase::Podium => break,
                GamePhase::Question => self.answer_at_board(&open)?,
                GamePhase::PitStop(StopStage::OnPhones) => self.answer_on_phones(&open)?,
                GamePhase::PitStop(StopStage::OnPaper) => {
                    self.let_pass(STOP_MS)?;
                    self.write_on_slips(&open);
                    self.act(Action::Continue)?;
                }
                GamePhase::PitStop(StopStage::Marking) => self.add_up(&open)?,
                GamePhase::Topic => {
                    let mut moves = open.game().moves();
                    let chosen = self.rng.random_range(0..moves.len());
                    self.act(moves.swap_remove(chosen))?;
                }
                _ => {
                    let first = open.game().moves().into_iter().next();
                    self.act(first.ok_or(Fault::OutOfTurn)?)?;
                }
            }
        }
        self.key_in_slips()?;
        let Rehearsal { app, viewer, .. } = self;
        app.classroom.change(move |desk| {
            desk.leave(&viewer);
            Ok(())
        })
    }

    fn open(&self) -> Result<OpenGame> {
        let shown = self.app.classroom.open_game(&self.game);
        Ok(shown.ok_or_else(|| Thing::Game.is_gone())?.0)
    }

    fn let_pass(&self, millis: u32) -> Result<()> {
        self.app.classroom.hear(&self.viewer);
        self.app.classroom.change(move |desk| {
            desk.let_pass(Duration::from_millis(millis.into()));
            Ok(())
        })
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let step = self.open()?.timeline.step;
        let game = self.game.clone();
        self.app.classroom.hear(&self.viewer);
        self.app
            .act(&self.viewer, game, step, action, Some(BOARD_MS))?;
        self.tell_of_answers()
    }

    fn call(&mut self, request: PhoneRequest) -> Result<()> {
        self.app.classroom.hear(&self.viewer);
        let call = self.app.phones().call(Ipv4Addr::LOCALHOST.into(), request);
        self.runtime.block_on(call)?;
        self.tell_of_answers()
    }

    fn tell_of_answers(&mut self) -> Result<()> {
        let told = self.answers_told;
        let store = &self.app.store;
        let (new, ever) = store.read(|db| Ok((db.answer_ids_since(told)?, db.answers_ever()?)))?;
        self.answers_told = ever;
        new.iter().try_for_each(&mut self.on_answer)
    }

    fn join_phones(&mut self) -> Result<()> {
        let Some((_, Some(code))) = self.app.classroom.open_game(&self.game) else {
            return Ok(());
        };
        for pupil in self.pupils {
            self.call(PhoneRequest::Join {
                code: code.clone(),
                learner: pupil.id.clone(),
                token: pupil.token.clone(),
            })?;
        }
        Ok(())
    }

    fn tap(
        &mut self,
        pupil: &Pupil,
        round: Option<RoundId>,
        card: u32,
        choice: usize,
    ) -> Result<()> {
        let millis = if round.is_some() { STOP_MS } else { BOARD_MS };
        self.call(PhoneRequest::Answer {
            token: pupil.token.clone(),
            round,
            card,
            choice,
            millis: Some(millis),
        })
    }

    /// Everybody's choice on the card that the projector shows.
    fn write_on_slips(&mut self, open: &OpenGame) {
        let Some(shown) = open.timeline.current() else {
            return;
        };
        let draw = &shown.draw;
        for pupil in self.pupils {
            let learner = &pupil.learner;
            let choice = learner.choose(&draw.card, &draw.order, draw.key, &mut self.rng);
            let number = open.timeline.shown.len();
            self.slips.insert((&pupil.id, number), choice);
        }
    }

    /// The rider answers last, so that the reveal waits for nobody.
    fn answer_at_board(&mut self, open: &OpenGame) -> Result<()> {
        self.let_pass(BOARD_MS)?;
        self.write_on_slips(open);
        let game = open.game();
        let mut pupils: Vec<&Pupil> = self.pupils.iter().collect();
        pupils.sort_by_key(|pupil| game.answerer() == Some(&pupil.id));
        for pupil in pupils {
            let written = (&pupil.id, open.timeline.shown.len());
            let choice = self.slips[&written];
            if game.has_phones() {
                self.slips.remove(&written);
                self.tap(pupil, None, game.cards_shown(), choice)?;
            } else if game.answerer() == Some(&pupil.id) {
                self.act(Action::Answer { choice })?;
            }
        }
        Ok(())
    }

    /// One card each.
    fn answer_on_phones(&mut self, open: &OpenGame) -> Result<()> {
        self.let_pass(STOP_MS)?;
        let round = open.game().stop().and_then(|(stop, _)| stop.round.clone());
        for pupil in self.pupils {
            let member = open.member(&pupil.id);
            if let Some(dealt) = member.and_then(|member| open.stop_card_of(member)) {
                let card = &dealt.version.card;
                let learner = &pupil.learner;
                let choice = learner.choose(&card.id, &dealt.order, card.key, &mut self.rng);
                self.tap(pupil, round.clone(), dealt.number(), choice)?;
            }
        }
        Ok(())
    }

    fn add_up(&mut self, open: &OpenGame) -> Result<()> {
        let (stop, _) = open.game().stop().ok_or(Fault::OutOfTurn)?;
        let cards = open.timeline.shown.iter().enumerate().rev();
        let mut right = vec![0; open.game().seats().len()];
        for (place, card) in cards.take(stop.paper_cards as usize) {
            for pupil in self.pupils {
                let option = card.draw.order[self.slips[&(&pupil.id, place + 1)]];
                let seat = open.game().seat_of(&pupil.id).ok_or(Fault::OutOfTurn)?;
                right[seat] += u32::from(card.key().marks_right(option));
            }
        }
        self.act(Action::ScoreStop { right })
    }

    fn key_in_slips(&mut self) -> Result<()> {
        if self.slips.is_empty() {
            return Ok(());
        }
        let cards = self.open()?.timeline.shown.len();
        let paper = Paper::Slips(self.game.clone());
        for pupil in self.pupils {
            let mark = |number| (self.slips[&(&pupil.id, number)] + 1).to_string();
            let marks: String = (1..=cards).map(mark).collect();
            let store = &self.app.store;
            store.write(|db| keying::key_in(db, &paper, &pupil.id, &marks))?;
            self.tell_of_answers()?;
        }
        Ok(())
    }
}
