//! Keying in answer slips and test sheets: one row of option numbers for each learner.

use std::cmp::Reverse;

use cyclovet_ids::{GameId, LearnerId, RoundId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card_view::{paper_order, place_of};
use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::games::{self, GameAnswer, OpenGame, ShownCard};
use crate::people::{ClassRef, LearnerRef};
use crate::rounds::{self, RoundAnswer};
use crate::store::{Answer, CardVersion, Db, Learner, Round};

const NO_ANSWER: char = '-';
const RECENT_GAMES: usize = 20;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    Slips(GameId),
    Sheets(RoundId),
}

#[derive(Debug, Serialize, TS)]
pub struct KeyedRow {
    learner: LearnerRef,
    /// What is stored, as it would be typed; empty if nothing is.
    marks: String,
}

#[derive(Debug, Serialize, TS)]
pub struct KeyingView {
    cards: usize,
    rows: Vec<KeyedRow>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentGame {
    id: GameId,
    class: ClassRef,
    played_at: i64,
    turns: u32,
}

/// The numbered cards on a paper.
enum Form {
    Slips(Box<OpenGame>),
    Sheets(Round, Vec<CardVersion>),
}

/// One numbered card on one learner's paper.
struct Slot {
    order: Vec<u8>,
    stored: Option<Answer>,
    /// A voided card counts for nobody, and a rider's own answer was taken at the board.
    is_closed: bool,
}

impl Form {
    fn read(db: Db<'_>, paper: &Paper) -> Result<Form> {
        match paper {
            Paper::Slips(game) => Ok(Form::Slips(Box::new(OpenGame::load(db, game)?))),
            Paper::Sheets(round) => {
                let round = db.round(round)?;
                if round.finished {
                    return Err(Fault::RoundOver.into());
                }
                let cards = rounds::paper(db, &round)?;
                Ok(Form::Sheets(round, cards))
            }
        }
    }

    fn cards(&self) -> usize {
        match self {
            Form::Slips(open) => open.timeline.shown.len(),
            Form::Sheets(_, cards) => cards.len(),
        }
    }

    fn learners(&self, db: Db<'_>) -> Result<Vec<LearnerRef>> {
        Ok(match self {
            Form::Slips(open) => open.members_by_name().into_iter().map(Into::into).collect(),
            Form::Sheets(round, _) => rounds::members(db, round)?.iter().map(Into::into).collect(),
        })
    }

    fn slots(&self, db: Db<'_>, learner: &Learner) -> Result<Vec<Slot>> {
        match self {
            Form::Slips(open) => {
                let cards = open.timeline.shown.iter();
                cards
                    .map(|card| slot_on_slip(db, open, card, learner))
                    .collect()
            }
            Form::Sheets(round, cards) => {
                let answers = db.answers_in_round(round, learner.row)?;
                let slot = |version: &CardVersion| Slot {
                    order: paper_order(&version.card),
                    stored: answers
                        .iter()
                        .find(|one| one.version == version.row)
                        .cloned(),
                    is_closed: false,
                };
                Ok(cards.iter().map(slot).collect())
            }
        }
    }

    /// It is dated by its card or its round, however late it is keyed in.
    fn log(&self, db: Db<'_>, learner: &Learner, number: usize, option: u8) -> Result<()> {
        match self {
            Form::Slips(open) => {
                let card = &open.timeline.shown[number];
                let answer = GameAnswer::along(card, &learner.id, option);
                games::log_answer(db, &open.class, card, &answer)?;
                Ok(())
            }
            Form::Sheets(round, cards) => {
                let answer = RoundAnswer {
                    learner,
                    card: &cards[number],
                    option,
                    at: Stamp::local(round.started_at),
                    millis: None,
                };
                rounds::log_answer(db, round, &answer)
            }
        }
    }
}

fn slot_on_slip(db: Db<'_>, open: &OpenGame, card: &ShownCard, learner: &Learner) -> Result<Slot> {
    let rider = card
        .rider
        .as_ref()
        .and_then(|rider| open.member(&rider.learner));
    let mut answers = card.valid_answers(db)?.into_iter();
    Ok(Slot {
        order: card.draw.order.clone(),
        stored: answers.find(|answer| answer.learner == learner.row),
        is_closed: card.voided || rider.is_some_and(|rider| rider.row == learner.row),
    })
}

impl Slot {
    fn stored_option(&self) -> Option<u8> {
        self.stored.as_ref()?.option
    }

    fn stored_mark(&self) -> Option<char> {
        let place = place_of(&self.order, self.stored_option()?)?;
        char::from_digit(place as u32 + 1, 10)
    }
}

/// One option id, or none, for each slot. The length must be exact: a lost mark would shift all
/// that follow.
fn read_marks(typed: &str, slots: &[Slot]) -> Result<Vec<Option<u8>>> {
    let marks: Vec<char> = typed
        .chars()
        .filter(|mark| !mark.is_whitespace() && *mark != ',')
        .collect();
    if marks.is_empty() {
        return Ok(vec![None; slots.len()]);
    }
    if marks.len() != slots.len() {
        return Err(Fault::KeysLength {
            typed: marks.len(),
            cards: slots.len(),
        }
        .into());
    }
    let mut options = Vec::new();
    for ((mark, slot), card) in marks.into_iter().zip(slots).zip(1..) {
        if matches!(mark, NO_ANSWER | '0' | '.') {
            options.push(None);
            continue;
        }
        let option = mark
            .to_digit(10)
            .and_then(|number| slot.order.get(number as usize - 1));
        let typed = mark.to_string();
        options.push(Some(*option.ok_or(Fault::BadKeyed { card, typed })?));
    }
    Ok(options)
}

pub(crate) fn recent_games(db: Db<'_>) -> Result<Vec<RecentGame>> {
    let mut games = db.games(None)?;
    games.retain(|game| game.summary.turns > 0);
    games.sort_by_key(|game| Reverse(game.last_played_at));
    let recent = games.into_iter().take(RECENT_GAMES).map(|game| RecentGame {
        id: game.id,
        class: game.class.into(),
        played_at: game.last_played_at,
        turns: game.summary.turns,
    });
    Ok(recent.collect())
}

pub(crate) fn view(db: Db<'_>, paper: &Paper) -> Result<KeyingView> {
    let form = Form::read(db, paper)?;
    let mut rows = Vec::new();
    for learner in form.learners(db)? {
        let slots = form.slots(db, &db.learner(&learner.id)?)?;
        let is_keyed = slots
            .iter()
            .any(|slot| !slot.is_closed && slot.stored_mark().is_some());
        let marks = slots
            .iter()
            .map(|slot| slot.stored_mark().unwrap_or(NO_ANSWER));
        let marks = if is_keyed {
            marks.collect()
        } else {
            String::new()
        };
        rows.push(KeyedRow { learner, marks });
    }
    Ok(KeyingView {
        cards: form.cards(),
        rows,
    })
}

/// Keying a row again replaces what differs.
pub(crate) fn key_in(db: Db<'_>, paper: &Paper, entry: &LearnerId, marks: &str) -> Result<()> {
    let form = Form::read(db, paper)?;
    if let Form::Sheets(round, _) = &form {
        rounds::admit(db, round, entry)?;
    }
    let learner = db.learner(entry)?;
    let slots = form.slots(db, &learner)?;
    for (number, option) in read_marks(marks, &slots)?.into_iter().enumerate() {
        let slot = &slots[number];
        if slot.is_closed || slot.stored_option() == option {
            continue;
        }
        if let Some(replaced) = &slot.stored {
            db.void_answer(&replaced.id)?;
        }
        if let Some(option) = option {
            form.log(db, &learner, number, option)?;
        }
    }
    Ok(())
}
