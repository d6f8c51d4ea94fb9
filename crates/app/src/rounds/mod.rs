//! Cards with no board. Every round is the same rows; its policy deals the cards.

mod hand;
mod policy;
mod teaching;
mod test_form;
mod view;

use std::collections::HashSet;

use cyclovet_formats::text::fold;
use cyclovet_game::Key;
use cyclovet_ids::{ClassId, LearnerId, LessonId, RoundId};
pub(crate) use hand::{CardCache, Hand, HandAnswer, HandCard};
pub(crate) use policy::deal;
use serde::Deserialize;
pub(crate) use teaching::{add_teaching, note_sheets};
pub use test_form::TestForm;
use ts_rs::TS;
pub use view::RoundView;

use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::people::{Member, class_members, name_members};
use crate::store::{CardVersion, Db, Learner, NewAnswer, Occasion, Policy, Round, new_id};

/// A learner's pick on one of their cards.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
pub struct Pick {
    /// The number that the view gave the card.
    pub card: u32,
    /// The option's place as shown, so it says nothing about which is right.
    pub choice: usize,
    /// How long the card was on screen.
    pub millis: Option<u32>,
}

pub(crate) fn start_practice(db: Db<'_>, learner: &LearnerId) -> Result<RoundId> {
    let learner = db.learner(learner)?;
    let round = db.add_round(&learner.class, Policy::Practice, Stamp::now().millis)?;
    deal(db, &round, &learner)?;
    Ok(round.id)
}

pub(crate) fn open_test(db: Db<'_>, class: &ClassId) -> Result<Option<Round>> {
    let mut open = db.open_rounds(Policy::Test)?.into_iter();
    Ok(open.find(|round| round.class.id == *class))
}

/// With its paper, but in no lesson yet and with nobody's cards dealt. With no `form`, it is the
/// class's next.
pub(crate) fn add_test(
    db: Db<'_>,
    class: &ClassId,
    form: Option<TestForm>,
    started_at: i64,
) -> Result<Round> {
    // A second one would split a learner's answers, and show them as a first and a latest test.
    if open_test(db, class)?.is_some() {
        return Err(Fault::TestOpen.into());
    }
    let round = db.add_round(&db.class(class)?, Policy::Test, started_at)?;
    let form = match form {
        Some(form) => form,
        None => TestForm::next_for(db, class)?,
    };
    let cards: Vec<_> = form.cards(db)?.iter().map(|card| card.row).collect();
    db.set_paper(&round, &cards)?;
    Ok(round)
}

pub(crate) fn paper(db: Db<'_>, round: &Round) -> Result<Vec<CardVersion>> {
    let rows = db.paper(round)?;
    let card = |row| db.with_key_of_today(db.version_by_row(row)?);
    rows.into_iter().map(card).collect()
}

/// Who may answer a lesson's round, by name: the lesson's members and the rest of the class.
pub(crate) fn members(db: Db<'_>, round: &Round) -> Result<Vec<Member>> {
    let mut entries = Vec::new();
    let mut on_phones = HashSet::new();
    if let Some(lesson) = &round.lesson {
        entries = db.members_of_lesson(lesson)?;
        if let Some(room) = db.room(lesson)? {
            for (_, entry) in &room.phones {
                on_phones.insert(db.learner_even_if_erased(entry)?.row);
            }
        }
    }
    let classmates = class_members(db, &round.class.id)?;
    entries.extend(classmates.into_iter().map(|classmate| classmate.id));
    let mut seen = HashSet::new();
    let mut active = Vec::new();
    for entry in entries {
        let learner = db.learner_even_if_erased(&entry)?;
        // Being archived takes nobody's test away from under their hands.
        let takes_part = !learner.archived || on_phones.contains(&learner.row);
        if !learner.erased && takes_part && seen.insert(learner.row) {
            active.push(entry);
        }
    }
    let mut members = name_members(db, &active)?;
    members.sort_by_cached_key(|member| fold(&member.name));
    Ok(members)
}

/// As the next phase of `lesson`, or as a lesson of its own, with everybody's cards dealt.
pub(crate) fn open_as_phase(
    db: Db<'_>,
    mut round: Round,
    lesson: Option<&LessonId>,
) -> Result<Round> {
    round.lesson = Some(db.add_round_phase(&round, lesson)?);
    for member in members(db, &round)? {
        admit(db, &round, &member.id)?;
    }
    Ok(round)
}

/// Lets a learner take part, with cards waiting for them.
pub(crate) fn admit(db: Db<'_>, round: &Round, entry: &LearnerId) -> Result<()> {
    // The slips of a teaching round are keyed in afterwards.
    if round.finished && round.policy != Policy::Teach {
        return Err(Fault::RoundOver.into());
    }
    if let Some(lesson) = &round.lesson {
        db.add_member(lesson, entry)?;
    }
    deal(db, round, &db.learner(entry)?)
}

/// A second answer to one card is ignored.
pub(crate) fn answer(db: Db<'_>, round: &Round, learner: &LearnerId, pick: Pick) -> Result<()> {
    if round.finished {
        return Err(Fault::RoundOver.into());
    }
    let learner = db.learner(learner)?;
    let hand = Hand::load(db, round, learner.row, &mut CardCache::default())?;
    let card = hand.card(pick.card).ok_or(Fault::OutOfTurn)?;
    let option = *card.order.get(pick.choice).ok_or(Fault::OutOfTurn)?;
    if card.answer.is_some() {
        return Ok(());
    }
    if round.policy == Policy::Teach && !teaching::is_asking(db, round, card)? {
        return Err(Fault::TooLate.into());
    }
    let answer = RoundAnswer {
        learner: &learner,
        card: &card.version,
        option,
        at: Stamp::now(),
        millis: pick.millis,
    };
    log_answer(db, round, &answer)?;
    deal(db, round, &learner)
}

pub(crate) struct RoundAnswer<'a> {
    pub learner: &'a Learner,
    pub card: &'a CardVersion,
    pub option: u8,
    pub at: Stamp,
    pub millis: Option<u32>,
}

pub(crate) fn log_answer(db: Db<'_>, round: &Round, answer: &RoundAnswer<'_>) -> Result<()> {
    db.add_answer(&NewAnswer {
        id: &new_id(),
        learner: answer.learner,
        class: round.class.row,
        version: answer.card.row,
        option: Some(answer.option),
        chosen: None,
        correct: Key::new(answer.card.card.key).marks_right(answer.option),
        mode: round.policy.mode(),
        at: answer.at,
        millis: answer.millis,
        occasion: Occasion::Round(round),
    })
}

pub(crate) fn view(db: Db<'_>, round: &RoundId, learner: &LearnerId) -> Result<RoundView> {
    let round = db.round(round)?;
    let row = db.learner(learner)?.row;
    let hand = Hand::load(db, &round, row, &mut CardCache::default())?;
    let name = name_members(db, [learner])?.remove(0).name;
    Ok(RoundView::new(&round, name, &hand))
}
