//! What one learner sees of a round, at the PC or on their phone.

use cyclovet_ids::RoundId;
use serde::Serialize;
use ts_rs::TS;

use super::hand::{Hand, HandCard};
use crate::card_view::{CardView, Solution, StudyCard};
use crate::store::Round;

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    card: CardView,
    choice: usize,
    correct: bool,
    is_rushed: bool,
    solution: Solution,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct RoundResult {
    right: usize,
    /// The cards missed.
    remember: Vec<StudyCard>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    id: RoundId,
    name: String,
    done: usize,
    total: usize,
    /// None when the learner has answered them all, or the round is finished.
    card: Option<CardView>,
    /// What an answer to the card must quote.
    card_number: u32,
    /// On the latest answer. Never in a test.
    feedback: Option<Feedback>,
    /// After the last card. Never in a test.
    result: Option<RoundResult>,
}

impl RoundView {
    pub(crate) fn new(round: &Round, name: String, hand: &Hand) -> RoundView {
        RoundView::with_total(round, name, hand, hand.cards.len())
    }

    /// For a hand that is dealt one card at a time.
    pub(crate) fn with_total(round: &Round, name: String, hand: &Hand, total: usize) -> RoundView {
        let mut view = RoundView {
            id: round.id.clone(),
            name,
            done: hand.done(),
            total,
            card: None,
            card_number: 0,
            feedback: None,
            result: None,
        };
        if let Some(card) = hand.next()
            && !round.finished
            && view.done < total
        {
            view.card = Some(CardView::new(&card.version, &card.order));
            view.card_number = card.number();
        }
        if round.policy.shows_solutions() {
            view.feedback = hand.latest.and_then(|place| feedback(&hand.cards[place]));
            if view.card.is_none() {
                view.result = Some(result(hand));
            }
        }
        view
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = &CardView> {
        let answered = self.feedback.iter().map(|feedback| &feedback.card);
        let missed = self.result.iter().flat_map(|result| &result.remember);
        let shown = self.card.iter().chain(answered);
        shown.chain(missed.map(|missed| &missed.card))
    }
}

fn feedback(card: &HandCard) -> Option<Feedback> {
    let answer = card.answer?;
    Some(Feedback {
        card: CardView::new(&card.version, &card.order),
        choice: answer.choice,
        correct: answer.correct,
        is_rushed: answer.is_rushed,
        solution: Solution::new(&card.version.card, &card.order),
    })
}

fn result(hand: &Hand) -> RoundResult {
    let mut result = RoundResult {
        right: 0,
        remember: Vec::new(),
    };
    for card in &hand.cards {
        match card.answer {
            Some(answer) if answer.correct => result.right += usize::from(!answer.is_rushed),
            Some(_) => result.remember.push(StudyCard::new(&card.version, 1, 1)),
            None => {}
        }
    }
    result
}
