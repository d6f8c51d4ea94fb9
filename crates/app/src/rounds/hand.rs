//! One learner's cards in a round, with their answers.

use std::collections::HashMap;
use std::sync::Arc;

use crate::card_view::{paper_order, place_of};
use crate::error::Result;
use crate::mode::Mode;
use crate::store::{CardVersion, Db, LearnerRowId, Round, VersionRowId};

#[derive(Debug, Clone, Copy)]
pub(crate) struct HandAnswer {
    pub choice: usize,
    pub correct: bool,
    pub is_rushed: bool,
    pub at: i64,
}

#[derive(Debug)]
pub(crate) struct HandCard {
    pub version: Arc<CardVersion>,
    pub order: Vec<u8>,
    pub answer: Option<HandAnswer>,
}

impl HandCard {
    /// What an answer quotes. Unlike its place in the hand, it holds when two entries are joined.
    pub fn number(&self) -> u32 {
        self.version.row.0 as u32
    }
}

#[derive(Debug, Default)]
pub(crate) struct Hand {
    /// In the order dealt.
    pub cards: Vec<HandCard>,
    /// The place of the card that was answered last.
    pub latest: Option<usize>,
}

/// Lets the hands of a class share their cards.
#[derive(Clone, Default)]
pub(crate) struct CardCache(HashMap<VersionRowId, (Arc<CardVersion>, Vec<u8>)>);

impl CardCache {
    /// With the order of its options on paper.
    fn get(&mut self, db: Db<'_>, row: VersionRowId) -> Result<(Arc<CardVersion>, Vec<u8>)> {
        if let Some(known) = self.0.get(&row) {
            return Ok(known.clone());
        }
        let version = Arc::new(db.with_key_of_today(db.version_by_row(row)?)?);
        let order = paper_order(&version.card);
        self.0.insert(row, (version.clone(), order.clone()));
        Ok((version, order))
    }
}

impl Hand {
    pub fn load(
        db: Db<'_>,
        round: &Round,
        learner: LearnerRowId,
        cache: &mut CardCache,
    ) -> Result<Hand> {
        let mut hand = Hand::default();
        for item in db.items(round, learner)? {
            let (version, on_paper) = cache.get(db, item.version)?;
            hand.cards.push(HandCard {
                version,
                order: item.order.unwrap_or(on_paper),
                answer: None,
            });
        }
        let answers = db.answers_in_round(round, learner)?;
        for answer in answers.iter().filter(|answer| answer.counts()) {
            let is_its_card = |card: &HandCard| card.version.row == answer.version;
            let Some(place) = hand.cards.iter().position(is_its_card) else {
                continue;
            };
            let card = &mut hand.cards[place];
            let choice = answer
                .option
                .and_then(|option| place_of(&card.order, option));
            card.answer = Some(HandAnswer {
                choice: choice.unwrap_or(0),
                correct: answer.correct,
                is_rushed: answer.mode == Mode::Rushed,
                at: answer.at,
            });
            hand.latest = Some(place);
        }
        Ok(hand)
    }

    pub fn answers(&self) -> impl Iterator<Item = HandAnswer> {
        self.cards.iter().filter_map(|card| card.answer)
    }

    pub fn done(&self) -> usize {
        self.answers().count()
    }

    /// The card to answer now.
    pub fn next(&self) -> Option<&HandCard> {
        self.cards.iter().find(|card| card.answer.is_none())
    }

    pub fn card(&self, number: u32) -> Option<&HandCard> {
        self.cards.iter().find(|card| card.number() == number)
    }
}
