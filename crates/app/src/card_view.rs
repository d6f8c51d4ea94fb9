//! A card as screens get it: the question apart from the solution, so that a view can hold one without the other.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cyclovet_formats::picture::PictureKind;
use cyclovet_formats::{Bilingual, Card};
use cyclovet_game::{Level, Topic};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::store::{Db, StoredCard, content_hash};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Face {
    question: String,
    /// In the order shown, without their ids.
    options: Vec<String>,
    picture_alt: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CardView {
    topic: Topic,
    level: Level,
    /// A `data:` address. Screens show it in an `<img>`, where no script runs.
    picture: Option<String>,
    face: Bilingual<Face>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Solution {
    /// The place of the right option among those shown.
    right: usize,
    explanation: Bilingual<String>,
    source: Bilingual<String>,
}

/// A card to go through together.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StudyCard {
    pub card: CardView,
    pub solution: Solution,
    pub missed: usize,
    pub asked: usize,
}

pub(crate) fn picture_address(bytes: &[u8]) -> String {
    format!(
        "data:{};base64,{}",
        PictureKind::of(bytes).media_type(),
        BASE64_STANDARD.encode(bytes)
    )
}

/// An order that looks random and is the same on every PC and on paper.
pub(crate) fn fixed_order(card: &Card) -> Vec<u8> {
    let mut order: Vec<u8> = (0..card.option_count()).collect();
    order.sort_by_cached_key(|&option| content_hash([card.id.as_bytes(), &[option]]));
    order
}

pub(crate) fn place_of(order: &[u8], option: u8) -> Option<usize> {
    order.iter().position(|&shown| shown == option)
}

impl CardView {
    pub(crate) fn new(db: Db<'_>, stored: &StoredCard, order: &[u8]) -> Result<CardView> {
        let card = &stored.card;
        let face = Bilingual::new(|language| {
            let text = card.text(language);
            let options = order
                .iter()
                .map(|&option| text.option(option).to_owned())
                .collect();
            Face {
                question: text.question.clone(),
                options,
                picture_alt: text.picture_alt.clone(),
            }
        });
        let picture = db
            .picture(stored.picture.as_deref())?
            .as_deref()
            .map(picture_address);
        Ok(CardView {
            topic: card.topic,
            level: card.level,
            picture,
            face,
        })
    }
}

impl Solution {
    pub(crate) fn new(card: &Card, order: &[u8]) -> Solution {
        Solution {
            right: place_of(order, card.key).unwrap_or(0),
            explanation: Bilingual::new(|language| card.text(language).explanation.clone()),
            source: Bilingual::new(|language| card.text(language).source.clone()),
        }
    }
}

impl StudyCard {
    pub(crate) fn new(
        db: Db<'_>,
        stored: &StoredCard,
        missed: usize,
        asked: usize,
    ) -> Result<StudyCard> {
        let order = fixed_order(&stored.card);
        Ok(StudyCard {
            card: CardView::new(db, stored, &order)?,
            solution: Solution::new(&stored.card, &order),
            missed,
            asked,
        })
    }
}
