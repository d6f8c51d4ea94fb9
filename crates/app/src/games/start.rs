//! New game.

use std::ops::RangeInclusive;

use cyclovet_formats::{limits, text};
use cyclovet_game::{MAX_SEATS, Options, Seat, Setup};
use cyclovet_ids::{ClassId, GameId, LearnerId};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LESSON_MINUTES, Lineup, LineupView, USUAL_LESSON_MINUTES, assemble_deck, timed};
use crate::builtin::BoardId;
use crate::clock::Stamp;
use crate::dashboard;
use crate::deck_name::DeckName;
use crate::error::{Fault, Result};
use crate::people::{Classes, Who, classes};
use crate::store::{Class, Db, DeckSize, Setting};

const COMPUTER_ACCURACY: f64 = 0.7;
const MAX_LEARNERS: usize = 500;
const LIMIT_MINUTES: RangeInclusive<u16> = 1..=600;
const ANSWER_SECONDS: RangeInclusive<u16> = 5..=600;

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
    /// With none, the printed cards, and in a timed lesson the bank too.
    pub decks: Vec<DeckName>,
    /// Lets the built-in cards stand in for an empty pile.
    pub fill_piles: bool,
    /// Puts the cards that this class missed, then those it has not seen, on top.
    pub revise: bool,
    /// Leaves out the cards that no trainer has approved as they stand.
    pub reviewed_only: bool,
    /// Makes it a timed lesson, which deals its own teams. Of the other options, it takes only the
    /// phones and which cards to use.
    pub lesson_minutes: Option<u32>,
}

impl GameOptions {
    pub(super) fn deck_names(&self) -> Vec<DeckName> {
        if !self.decks.is_empty() {
            self.decks.clone()
        } else if self.lesson_minutes.is_some() {
            DeckName::FOR_LESSONS.to_vec()
        } else {
            vec![DeckName::Game]
        }
    }
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NewGame {
    /// With none, the class is the one called `class_name`, made if need be.
    pub class: Option<ClassId>,
    pub class_name: String,
    /// The members of each pawn, in seat order.
    pub seats: Vec<Vec<Who>>,
    pub options: GameOptions,
}

#[derive(Debug, Serialize, TS)]
pub struct NewGameForm {
    classes: Classes,
    decks: Vec<DeckSize>,
    options: GameOptions,
    /// Those that a timed lesson starts from.
    lesson: GameOptions,
    lineup: LineupView,
}

pub(crate) fn new_game_form(db: Db<'_>, phones: bool) -> Result<NewGameForm> {
    let mut decks = db.decks()?;
    decks.retain(|deck| !deck.name.is_test() && (deck.is_built_in || deck.cards > 0));
    let options = GameOptions {
        phones,
        decks: vec![DeckName::Game],
        ..GameOptions::default()
    };
    let lesson = GameOptions {
        phones: true,
        decks: DeckName::FOR_LESSONS.to_vec(),
        lesson_minutes: Some(USUAL_LESSON_MINUTES),
        ..GameOptions::default()
    };
    Ok(NewGameForm {
        lesson,
        classes: classes(db)?,
        decks,
        options,
        lineup: Lineup::default().view(),
    })
}

/// With a lesson of its own.
pub(crate) fn create(db: Db<'_>, plan: &NewGame, at: Stamp, rng: &mut impl Rng) -> Result<GameId> {
    if plan.seats.is_empty() {
        return Err(Fault::NoRiders.into());
    }
    let options = &plan.options;
    let class = match &plan.class {
        Some(class) => db.class(class)?,
        None => db.class_named(&text::within(
            text::one_line(&plan.class_name),
            limits::NAME_CHARS,
        )?)?,
    };
    check_piles(db, options)?;
    let teams = resolve_teams(db, plan, &class)?;
    let setup = match within(options.lesson_minutes, LESSON_MINUTES)? {
        Some(minutes) => timed::set_up(db, options, minutes, teams.concat(), rng)?,
        None => set_up(db, options, &class, teams)?,
    };
    db.set_class_archived(&class, false)?;
    db.set_setting(Setting::LastClass, &class.id)?;
    db.add_game(&class, &setup, &options.deck_names(), at)
}

fn set_up(
    db: Db<'_>,
    options: &GameOptions,
    class: &Class,
    teams: Vec<Vec<LearnerId>>,
) -> Result<Setup> {
    if teams.len().saturating_add(options.computers) > MAX_SEATS {
        return Err(Fault::TooManyRiders.into());
    }
    let seats = seats(teams, options.computers);
    let mut rules = Options {
        confer: options.confer,
        limit_minutes: within(options.limit_minutes, LIMIT_MINUTES)?,
        answer_seconds: within(options.answer_seconds, ANSWER_SECONDS)?,
        on_top: Vec::new(),
        reviewed_only: options.reviewed_only,
        lesson: None,
    };
    if options.revise {
        rules.on_top = dashboard::missed_then_unseen(db, class)?;
    } else if options.deck_names().contains(&DeckName::Bank) {
        rules.on_top = dashboard::least_seen(db, seats.iter().flat_map(Seat::members))?;
    }
    Ok(Setup {
        board: options.board.board(),
        seats,
        options: rules,
    })
}

fn check_piles(db: Db<'_>, options: &GameOptions) -> Result<()> {
    let assembled = assemble_deck(db, &options.deck_names(), options.reviewed_only)?;
    if let Some(&(topic, level)) = assembled.unreviewed.first() {
        return Err(Fault::NoneReviewed { topic, level }.into());
    }
    match assembled.filled.first() {
        Some(&(topic, level)) if !options.fill_piles => {
            Err(Fault::EmptyPile { topic, level }.into())
        }
        _ => Ok(()),
    }
}

/// For a class in a room. A made-up one that only plays games may be larger.
pub(crate) fn check_class_size(learners: usize) -> Result<()> {
    if learners > MAX_LEARNERS {
        let most = MAX_LEARNERS as u64;
        return Err(Fault::OutOfRange { least: 1, most }.into());
    }
    Ok(())
}

fn resolve_teams(db: Db<'_>, plan: &NewGame, class: &Class) -> Result<Vec<Vec<LearnerId>>> {
    let mut teams = Vec::new();
    for team in &plan.seats {
        let mut members = Vec::new();
        for who in team {
            members.push(who.resolve(db, class)?.id);
        }
        teams.push(members);
    }
    Ok(teams)
}

pub(super) fn seats(teams: Vec<Vec<LearnerId>>, computers: usize) -> Vec<Seat> {
    let computer = Seat::Computer {
        accuracy: COMPUTER_ACCURACY,
        route: None,
    };
    let people = teams.into_iter().map(|members| Seat::People { members });
    people.chain(vec![computer; computers]).collect()
}

pub(crate) fn within(value: Option<u32>, range: RangeInclusive<u16>) -> Result<Option<u16>> {
    match value.map(u16::try_from) {
        None => Ok(None),
        Some(Ok(value)) if range.contains(&value) => Ok(Some(value)),
        Some(_) => Err(Fault::OutOfRange {
            least: (*range.start()).into(),
            most: (*range.end()).into(),
        }
        .into()),
    }
}
