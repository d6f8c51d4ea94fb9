//! Setting a timed lesson up: its teams, its pace and the cards held back for the board.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use cyclovet_game::{
    Deck, DeckCard, LessonRules, Level, Options, Pace, Setup, Timetable, Topic, team_count,
};
use cyclovet_ids::{CardId, LearnerId};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::Serialize;
use ts_rs::TS;

use crate::builtin::BoardId;
use crate::dashboard;
use crate::error::Result;
use crate::games::start::{seats, within};
use crate::games::{GameOptions, Timeline, assemble_deck};
use crate::store::Db;

pub(crate) const LESSON_MINUTES: RangeInclusive<u16> = 10..=180;
pub(crate) const USUAL_LESSON_MINUTES: u32 = 45;
const LESSONS_THAT_SET_THE_PACE: u32 = 10;
/// The board holds back this many times the cards that it is forecast to draw. The class may be
/// quick, and the die does not share them out evenly.
const SPARE_FACTOR: usize = 3;
/// In fifths: of all the cards, the most that the board holds back; and of those, series B.
const MOST_HELD_BACK: usize = 2;
const SERIES_B: usize = 2;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonForecast {
    teams: usize,
    stops: u32,
    /// For each learner, at the board and at the stops.
    cards: u32,
    /// With fewer, the lesson ends early.
    has_cards_enough: bool,
}

pub(crate) fn lesson_forecast(
    db: Db<'_>,
    learners: usize,
    options: &GameOptions,
) -> Result<Option<LessonForecast>> {
    let Ok(Some(minutes)) = within(options.lesson_minutes, LESSON_MINUTES) else {
        return Ok(None);
    };
    let teams = team_count(learners);
    let timetable = Timetable::forecast(minutes, pace_of_centre(db, options.phones)?, teams);
    let board_cards = timetable.laps as usize * teams;
    let assembled = assemble_deck(db, &options.deck_names(), options.reviewed_only)?;
    let in_all = assembled.cards.len();
    let held_back = count_held_back(board_cards, teams, in_all);
    Ok(Some(LessonForecast {
        teams,
        stops: timetable.stops,
        cards: board_cards as u32 + timetable.stop_cards,
        has_cards_enough: held_back >= board_cards
            && in_all - held_back >= timetable.stop_cards as usize,
    }))
}

pub(in crate::games) fn set_up(
    db: Db<'_>,
    options: &GameOptions,
    minutes: u16,
    mut learners: Vec<LearnerId>,
    rng: &mut impl Rng,
) -> Result<Setup> {
    let pace = pace_of_centre(db, options.phones)?;
    let count = team_count(learners.len());
    let deck = assemble_deck(db, &options.deck_names(), options.reviewed_only)?.deck;
    let drawn = Timetable::forecast(minutes, pace, count).laps as usize * count;
    let familiarity = Familiarity::of(db, learners.iter())?;
    let rules = LessonRules {
        minutes,
        pace,
        board_cards: hold_back(&deck, drawn, count, &familiarity, rng),
    };
    learners.shuffle(rng);
    let team = |first| {
        learners
            .iter()
            .skip(first)
            .step_by(count)
            .cloned()
            .collect()
    };
    Ok(Setup {
        board: BoardId::Standard.board(),
        seats: seats((0..count).map(team).collect(), usize::from(count == 1)),
        options: Options {
            reviewed_only: options.reviewed_only,
            lesson: Some(rules),
            ..Options::default()
        },
    })
}

/// Phones and paper each have their own.
fn pace_of_centre(db: Db<'_>, phones: bool) -> Result<Pace> {
    let mut lessons = Vec::new();
    for game in db.past_timed_lessons(LESSONS_THAT_SET_THE_PACE)? {
        let game = Timeline::replay(db, &game)?.game;
        if game.has_phones() == phones {
            lessons.push(game.spent());
        }
    }
    Ok(Pace::learnt_from(lessons.into_iter().rev()))
}

/// Ranks cards by how many of a class have answered them.
pub(super) struct Familiarity(HashMap<CardId, usize>);

impl Familiarity {
    pub fn of<'a>(db: Db<'_>, learners: impl Iterator<Item = &'a LearnerId>) -> Result<Self> {
        let mut ranks = HashMap::new();
        for (rank, group) in dashboard::least_seen(db, learners)?.into_iter().enumerate() {
            ranks.extend(group.into_iter().map(|card| (card, rank)));
        }
        Ok(Familiarity(ranks))
    }

    pub fn rank(&self, card: &CardId) -> usize {
        self.0.get(card).copied().unwrap_or(usize::MAX)
    }
}

/// Even a small deck gives two laps, since a stop needs one on either side.
fn count_held_back(drawn: usize, teams: usize, in_all: usize) -> usize {
    let most = (in_all * MOST_HELD_BACK / 5).max(2 * teams).min(in_all);
    (drawn * SPARE_FACTOR).min(most)
}

fn hold_back(
    deck: &Deck,
    drawn: usize,
    teams: usize,
    familiarity: &Familiarity,
    rng: &mut impl Rng,
) -> Vec<CardId> {
    let mut cards: Vec<&DeckCard> = deck.cards().collect();
    cards.shuffle(rng);
    let mut families = HashSet::new();
    cards.sort_by_cached_key(|card| {
        let is_sibling = card.family.is_some_and(|family| !families.insert(family));
        (familiarity.rank(&card.id), is_sibling)
    });
    let in_topic = count_held_back(drawn, teams, cards.len()).div_ceil(Topic::ALL.len());
    let hard = (in_topic * SERIES_B / 5).max(1);
    let mut held: Vec<CardId> = Vec::new();
    for topic in Topic::ALL {
        for (level, count) in [(Level::A, in_topic.saturating_sub(hard)), (Level::B, hard)] {
            let is_in_pile = |card: &&&DeckCard| (card.topic, card.level) == (topic, level);
            let pile = cards.iter().filter(is_in_pile);
            held.extend(pile.take(count.max(1)).map(|card| card.id.clone()));
        }
    }
    // A deck may lack a series, or most of a topic.
    for card in cards {
        if held.len() < in_topic * Topic::ALL.len() && !held.contains(&card.id) {
            held.push(card.id.clone());
        }
    }
    held
}
