//! Keying in answer slips and test sheets: one row of option numbers for each learner.

mod form;

use std::cmp::Reverse;

use cyclovet_ids::{ChangeId, GameId, LearnerId, RoundId};
use form::{Form, Slot};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::changes::{Correction, Deed};
use crate::clock::day_of;
use crate::error::{Fault, Result};
use crate::games::Timeline;
use crate::messages::{Message, Words};
use crate::people::{ClassRef, LearnerRef, label};
use crate::rounds::{self, TestForm};
use crate::store::{Db, Policy};

const NO_ANSWER: char = '-';
const RECENT_SLIPS: usize = 20;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    Slips(GameId),
    /// Of a test, or the slips of a teaching round.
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
    /// What a test sheet must say at its top.
    form: Option<TestForm>,
    rows: Vec<KeyedRow>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentSlips {
    paper: Paper,
    class: ClassRef,
    played_at: i64,
    about: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Keyed {
    /// What the row holds now.
    marks: String,
    /// The numbers of the cards whose digit was not taken.
    left_out: Vec<usize>,
    /// How many answers that were keyed in earlier it replaced or took away.
    replaced: usize,
    change: Option<ChangeId>,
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

/// The games and teaching rounds that slips may have been filled in for, the latest first.
pub(crate) fn recent_slips(db: Db<'_>, words: Words) -> Result<Vec<RecentSlips>> {
    let mut recent = Vec::new();
    for game in db.games(None)? {
        if game.summary.turns > 0 {
            recent.push(RecentSlips {
                paper: Paper::Slips(game.id),
                class: game.class.into(),
                played_at: game.last_played_at,
                about: words.with(
                    Message::TurnsPlayed,
                    &json!({ "count": game.summary.turns }),
                ),
            });
        }
    }
    for round in db.rounds(Policy::Teach)? {
        if round.step.cards_shown() > 0 {
            recent.push(RecentSlips {
                about: db.subject(&round)?.name(words),
                paper: Paper::Sheets(round.id),
                class: round.class.into(),
                played_at: round.started_at,
            });
        }
    }
    recent.sort_by_key(|slips| Reverse(slips.played_at));
    recent.truncate(RECENT_SLIPS);
    Ok(recent)
}

/// What is stored, as it would be typed. Empty if nothing was keyed in.
fn stored_marks(slots: &[Slot]) -> String {
    if slots
        .iter()
        .all(|slot| slot.is_closed || slot.stored_mark().is_none())
    {
        return String::new();
    }
    slots
        .iter()
        .map(|slot| slot.stored_mark().unwrap_or(NO_ANSWER))
        .collect()
}

pub(crate) fn view(db: Db<'_>, paper: &Paper) -> Result<KeyingView> {
    let form = Form::read(db, paper)?;
    let mut rows = Vec::new();
    for member in form.learners(db)? {
        rows.push(KeyedRow {
            marks: stored_marks(&form.slots(db, &db.learner(&member.id)?)?),
            learner: (&member).into(),
        });
    }
    Ok(KeyingView {
        cards: form.cards(),
        form: match &form {
            Form::Sheets(round, _) if round.policy == Policy::Test => {
                Some(TestForm::of_round(db, round)?)
            }
            _ => None,
        },
        rows,
    })
}

/// How many of those who were at a lesson's stops on paper have nothing keyed in.
pub(crate) fn slips_waiting(db: Db<'_>, game: &GameId) -> Result<usize> {
    let timeline = Timeline::replay(db, game)?;
    if !timeline.shown.iter().any(|card| card.at_stop) {
        return Ok(0);
    }
    let rows = view(db, &Paper::Slips(game.clone()))?.rows;
    let is_waiting =
        |row: &&KeyedRow| row.marks.is_empty() && !timeline.game.is_away(&row.learner.id);
    Ok(rows.iter().filter(is_waiting).count())
}

/// Keying a row again replaces what differs from what was keyed before.
pub(crate) fn key_in(db: Db<'_>, paper: &Paper, entry: &LearnerId, marks: &str) -> Result<Keyed> {
    let form = Form::read(db, paper)?;
    if let Form::Sheets(round, _) = &form {
        rounds::admit(db, round, entry)?;
    }
    let learner = db.learner(entry)?;
    let slots = form.slots(db, &learner)?;
    let options = read_marks(marks, &slots)?;
    let (mode, began) = form.occasion();
    let correction = Correction {
        deed: Deed::Keyed {
            name: label(db, &learner)?,
            mode,
            day: day_of(began),
        },
        learners: std::slice::from_ref(&learner.id),
    };
    let mut left_out = Vec::new();
    let mut replaced = 0;
    let ((), change) = correction.record(db, "", |db| {
        for (number, (slot, option)) in slots.iter().zip(options).enumerate() {
            if slot.stored_option() == option {
                continue;
            }
            if slot.is_closed || (option.is_some() && form.was_imported(db, &learner, number)?) {
                left_out.extend(option.map(|_| number + 1));
                continue;
            }
            replaced += usize::from(slot.stored_option().is_some());
            for answer in &slot.stored {
                db.withdraw_answer(&answer.id)?;
            }
            if let Some(option) = option {
                form.log(db, &learner, number, option)?;
            }
        }
        Ok(())
    })?;
    Ok(Keyed {
        marks: stored_marks(&form.slots(db, &learner)?),
        left_out,
        replaced,
        change,
    })
}
