//! New game.

use cyclovet_formats::{limits, text};
use cyclovet_game::{Action, Deck, Level, MAX_SEATS, Options, Seat, Setup, Topic};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::simulation::{MINUTES_A_TURN, typical_turns};
use super::{GameView, Input};
use crate::builtin::{self, BoardId, GAME_DECK, TEST_DECK};
use crate::clock::Stamp;
use crate::people::{Classes, Who, classes};
use crate::store::{Db, Setting};
use crate::{App, Error, Result, dashboard};

const COMPUTER_ACCURACY: f64 = 0.7;
const MAX_LEARNERS: usize = 500;
/// Leaves ten minutes of a 45-minute lesson for the last round and the debrief.
const LESSON_PLAY_MINUTES: u16 = 35;

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct GameOptions {
    pub board: BoardId,
    /// With none, each learner has a pawn.
    pub teams: Option<usize>,
    pub computers: usize,
    pub confer: bool,
    pub limit_minutes: Option<u32>,
    pub answer_seconds: Option<u32>,
    pub phones: bool,
    /// With none, the built-in deck.
    pub decks: Vec<String>,
    /// Lets the built-in cards stand in for an empty pile.
    pub fill_piles: bool,
    /// Puts the cards that this class missed, then those it has not seen, on top.
    pub revise: bool,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NewGame {
    /// A class's id. With none, the class is the one called `class_name`, made if need be.
    pub class: Option<String>,
    pub class_name: String,
    /// The learners of each pawn, in seat order.
    pub seats: Vec<Vec<Who>>,
    pub options: GameOptions,
}

#[derive(Debug, Serialize, TS)]
pub struct NewGameForm {
    classes: Classes,
    /// Each deck's name with its number of cards.
    decks: Vec<(String, u32)>,
    options: GameOptions,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    turns: u32,
    minutes: u32,
    fits_lesson: bool,
    empty_piles: Vec<(Topic, Level)>,
    /// These options, changed to fit a 45-minute lesson.
    lesson: GameOptions,
}

/// The cards in use of these decks, with built-in cards in any pile that would be empty, and those piles.
pub(super) fn assemble_deck(db: Db<'_>, decks: &[String]) -> Result<(Deck, Vec<(Topic, Level)>)> {
    let mut cards = Vec::new();
    for deck in decks
        .iter()
        .filter(|deck| *deck != TEST_DECK)
        .collect::<std::collections::BTreeSet<_>>()
    {
        cards.extend(
            db.cards(Some(deck))?
                .into_iter()
                .filter(|entry| !entry.retired),
        );
    }
    let pile_of =
        |entry: &crate::store::CardEntry| (entry.current.card.topic, entry.current.card.level);
    let piles = Topic::ALL
        .into_iter()
        .flat_map(|topic| Level::ALL.map(|level| (topic, level)));
    let empty: Vec<(Topic, Level)> = piles
        .filter(|&pile| !cards.iter().any(|entry| pile_of(entry) == pile))
        .collect();
    for &pile in &empty {
        let mut spare = db.cards(Some(GAME_DECK))?;
        spare.retain(|entry| pile_of(entry) == pile);
        // Rather a retired card than a game that cannot go on.
        let any_in_use = spare.iter().any(|entry| !entry.retired);
        cards.extend(
            spare
                .into_iter()
                .filter(|entry| !entry.retired || !any_in_use),
        );
    }
    Ok((
        cards
            .iter()
            .map(|entry| builtin::deck_card(&entry.current.card, &entry.current.hash))
            .collect(),
        empty,
    ))
}

impl GameOptions {
    fn deck_names(&self) -> Vec<String> {
        if self.decks.is_empty() {
            vec![GAME_DECK.to_owned()]
        } else {
            self.decks.clone()
        }
    }
}

fn bounded(value: Option<u32>, least: u16, most: u16) -> Result<Option<u16>> {
    let fitting = |value| {
        u16::try_from(value)
            .ok()
            .filter(|value| (least..=most).contains(value))
    };
    value
        .map(|value| {
            fitting(value).ok_or(Error::OutOfRange {
                least: least.into(),
                most: most.into(),
            })
        })
        .transpose()
}

/// Returns the game's id.
pub(super) fn create(
    db: Db<'_>,
    NewGame {
        class,
        class_name,
        seats,
        options,
    }: &NewGame,
    at: Stamp,
) -> Result<String> {
    if seats.is_empty() {
        return Err(Error::NoRiders);
    }
    if seats.len().saturating_add(options.computers) > MAX_SEATS {
        return Err(Error::TooManyRiders);
    }
    let named = || {
        db.class_named(&text::within(
            text::one_line(class_name),
            limits::NAME_CHARS,
        )?)
    };
    let class = class.as_deref().map_or_else(named, |uid| db.class(uid))?;
    let decks = options.deck_names();
    if let (Some(&(topic, level)), false) =
        (assemble_deck(db, &decks)?.1.first(), options.fill_piles)
    {
        return Err(Error::EmptyPile { topic, level });
    }
    let seat = |members: &Vec<Who>| {
        Ok(Seat::People {
            members: members
                .iter()
                .map(|who| Ok(who.resolve(db, &class)?.uid))
                .collect::<Result<_>>()?,
        })
    };
    let mut seats: Vec<Seat> = seats.iter().map(seat).collect::<Result<_>>()?;
    seats.extend(vec![
        Seat::Computer {
            accuracy: COMPUTER_ACCURACY,
            route: None
        };
        options.computers
    ]);
    let rules = Options {
        confer: options.confer,
        limit_minutes: bounded(options.limit_minutes, 1, 600)?,
        answer_seconds: bounded(options.answer_seconds, 5, 600)?,
        on_top: if options.revise {
            dashboard::missed_then_unseen(db, &class)?
        } else {
            Vec::new()
        },
    };
    db.set_setting(Setting::LastClass, &class.uid)?;
    db.add_game(
        &class,
        &Setup {
            board: options.board.board(),
            seats,
            options: rules,
        },
        &decks,
        at,
    )
}

impl App {
    pub(crate) fn new_game_form(&self) -> Result<NewGameForm> {
        self.store.read(|db| {
            let decks = db
                .decks()?
                .into_iter()
                .filter(|(name, cards)| name != TEST_DECK && (*cards > 0 || name == GAME_DECK));
            let options = GameOptions {
                phones: self.config.phones.is_some(),
                decks: vec![GAME_DECK.into()],
                ..GameOptions::default()
            };
            Ok(NewGameForm {
                classes: classes(db)?,
                decks: decks.collect(),
                options,
            })
        })
    }

    pub(crate) fn forecast(&self, learners: usize, options: GameOptions) -> Result<Forecast> {
        let people = options
            .teams
            .map_or(learners, |teams| teams.min(learners))
            .clamp(1, MAX_SEATS);
        let turns = typical_turns(
            options.board,
            people,
            options.computers.min(MAX_SEATS - people),
        )?;
        let minutes = ((f64::from(turns) * MINUTES_A_TURN).ceil() as u32)
            .min(options.limit_minutes.unwrap_or(u32::MAX));
        let lesson = GameOptions {
            board: BoardId::Short,
            teams: (learners > 4).then_some(if learners > 9 { 4 } else { 3 }),
            limit_minutes: Some(LESSON_PLAY_MINUTES.into()),
            ..options.clone()
        };
        let empty_piles = self
            .store
            .read(|db| assemble_deck(db, &options.deck_names()))?
            .1;
        Ok(Forecast {
            turns,
            minutes,
            fits_lesson: minutes <= LESSON_PLAY_MINUTES.into(),
            empty_piles,
            lesson,
        })
    }

    /// The team of each of `learners` people, by chance and as even as can be.
    pub(crate) fn deal(&self, learners: usize, teams: usize) -> Result<Vec<usize>> {
        let mut dealt: Vec<usize> = (0..learners.min(MAX_LEARNERS))
            .map(|learner| learner % teams.clamp(1, MAX_SEATS))
            .collect();
        dealt.shuffle(&mut rand::rng());
        Ok(dealt)
    }

    pub(crate) fn start_game(&self, plan: NewGame) -> Result<GameView> {
        if plan.seats.iter().map(Vec::len).sum::<usize>() > MAX_LEARNERS {
            return Err(Error::OutOfRange {
                least: 1,
                most: MAX_LEARNERS as u64,
            });
        }
        let game = self.store.write(|db| create(db, &plan, Stamp::now()))?;
        if plan.options.phones {
            self.perform(
                &mut *self.enter_classroom()?,
                &game,
                Input::now(Action::SwitchPhones { on: true }, None),
            )?;
        }
        self.game(game)
    }
}
