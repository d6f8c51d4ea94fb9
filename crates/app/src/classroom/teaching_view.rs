//! A teaching round as the projector and the phones show it. Both get the solution only at the reveal.

use cyclovet_ids::{ClassId, LessonId, RoundId};
use serde::Serialize;
use ts_rs::TS;

use super::lesson::{LiveLesson, LiveRound};
use super::screen_view::RoomView;
use super::state::State;
use crate::card_view::{CardView, Solution, StudyCard};
use crate::error::{Result, Thing};
use crate::messages::Words;
use crate::rounds::{HandAnswer, HandCard};
use crate::store::{Db, LearnerRowId, Round, Step};

/// With fewer answers, the counts would tell who chose what.
const FEWEST_IN_SPREAD: usize = 3;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TeachingView {
    id: RoundId,
    lesson: LessonId,
    revision: u64,
    class: ClassId,
    title: String,
    step: Step,
    cards: usize,
    /// From 1, as on the slips. 0 while the class gathers.
    card_number: usize,
    card: Option<CardView>,
    solution: Option<Solution>,
    answered: usize,
    /// How many chose each option.
    spread: Option<Vec<usize>>,
    /// None unless phones are on.
    room: Option<RoomView>,
    pub is_finished: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PhoneTeaching {
    id: RoundId,
    /// From 1, of `cards`.
    place: usize,
    cards: usize,
    pub card: Option<CardView>,
    /// What an answer must quote.
    card_number: u32,
    mine: Option<usize>,
    solution: Option<Solution>,
    correct: Option<bool>,
}

impl LiveRound {
    /// None in a test.
    pub(super) fn card_on_screen(&self) -> Option<&StudyCard> {
        let place = self.stored.step.cards_shown().checked_sub(1)?;
        self.teaching.as_ref()?.cards.get(place)
    }

    fn own_card_on_screen(&self, learner: LearnerRowId) -> Option<&HandCard> {
        let place = self.stored.step.cards_shown().checked_sub(1)?;
        self.hands.get(&learner)?.cards.get(place)
    }

    pub(super) fn answer_on_screen(&self, learner: LearnerRowId) -> Option<HandAnswer> {
        self.own_card_on_screen(learner)?.answer
    }

    fn revealed(&self) -> Option<Solution> {
        let card = self
            .card_on_screen()
            .filter(|_| !self.stored.step.is_asking())?;
        Some(card.solution.clone())
    }
}

impl TeachingView {
    fn of_round(round: &Round, title: String, cards: usize, revision: u64) -> Result<TeachingView> {
        Ok(TeachingView {
            id: round.id.clone(),
            lesson: round.lesson.clone().ok_or_else(|| Thing::Round.is_gone())?,
            revision,
            class: round.class.id.clone(),
            title,
            step: round.step,
            cards,
            card_number: round.step.cards_shown(),
            card: None,
            solution: None,
            answered: 0,
            spread: None,
            room: None,
            is_finished: round.finished,
        })
    }

    pub(super) fn of_finished(
        db: Db<'_>,
        state: &State,
        round: &Round,
        words: Words,
    ) -> Result<TeachingView> {
        let title = db.subject(round)?.name(words);
        TeachingView::of_round(round, title, db.paper(round)?.len(), state.revision)
    }

    pub(super) fn of_open(
        state: &State,
        lesson: &LiveLesson,
        words: Words,
    ) -> Result<TeachingView> {
        let live = lesson
            .round
            .as_ref()
            .ok_or_else(|| Thing::Round.is_gone())?;
        let teaching = live
            .teaching
            .as_ref()
            .ok_or_else(|| Thing::Round.is_gone())?;
        let title = teaching.subject.name(words);
        let mut view = TeachingView::of_round(&live.stored, title, live.cards, lesson.revision)?;
        view.room = RoomView::new(state, lesson, words);
        view.card = live.card_on_screen().map(|shown| shown.card.clone());
        view.solution = live.revealed();

        let mut spread = Vec::new();
        for card in live
            .hands
            .keys()
            .filter_map(|&learner| live.own_card_on_screen(learner))
        {
            spread.resize(card.order.len(), 0);
            if let Some(count) = card.answer.and_then(|answer| spread.get_mut(answer.choice)) {
                *count += 1;
                view.answered += 1;
            }
        }
        if view.solution.is_some() && view.answered >= FEWEST_IN_SPREAD {
            view.spread = Some(spread);
        }
        Ok(view)
    }
}

impl PhoneTeaching {
    pub(super) fn new(live: &LiveRound, learner: LearnerRowId) -> PhoneTeaching {
        let answer = live.answer_on_screen(learner);
        let solution = live.revealed();
        PhoneTeaching {
            id: live.stored.id.clone(),
            place: live.stored.step.cards_shown(),
            cards: live.cards,
            card: live.card_on_screen().map(|shown| shown.card.clone()),
            card_number: live.own_card_on_screen(learner).map_or(0, HandCard::number),
            mine: answer.map(|answer| answer.choice),
            correct: answer
                .filter(|_| solution.is_some())
                .map(|answer| answer.correct),
            solution,
        }
    }
}
