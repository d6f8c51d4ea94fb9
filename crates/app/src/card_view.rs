//! A card as screens get it: the question apart from the solution, so that a view can hold one
//! without the other.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cyclovet_formats::picture::PictureKind;
use cyclovet_formats::{Bilingual, Card};
use cyclovet_game::{Level, Topic};
use cyclovet_ids::PictureId;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Result, Thing};
use crate::store::{CardVersion, Db, content_hash};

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
    /// Screens fetch it once by this id, and show it in an `<img>`, where no script runs.
    pub picture: Option<PictureId>,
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

pub struct PictureFile {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl PictureFile {
    pub(crate) fn read(db: Db<'_>, picture: &PictureId) -> Result<PictureFile> {
        let bytes = db.picture(Some(picture))?;
        let bytes = bytes.ok_or_else(|| Thing::Picture.is_gone())?;
        Ok(PictureFile {
            media_type: PictureKind::of(&bytes).media_type(),
            bytes,
        })
    }
}

/// For a picture that is not in the store.
pub(crate) fn data_address(bytes: &[u8]) -> String {
    let media_type = PictureKind::of(bytes).media_type();
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// An order that looks random and is the same on every PC and on paper, unless the card has its own.
pub(crate) fn paper_order(card: &Card) -> Vec<u8> {
    if let Some(fixed) = card.fixed_order() {
        return fixed;
    }
    let mut order: Vec<u8> = (0..card.option_count()).collect();
    order.sort_by_cached_key(|&option| content_hash([card.id.as_str().as_bytes(), &[option]]));
    order
}

pub(crate) fn place_of(order: &[u8], option: u8) -> Option<usize> {
    order.iter().position(|&shown| shown == option)
}

impl CardView {
    pub(crate) fn new(version: &CardVersion, order: &[u8]) -> CardView {
        let card = &version.card;
        let face = Bilingual::new(|language| {
            let text = card.text(language);
            Face {
                question: text.question.clone(),
                options: text.shown_options(order),
                picture_alt: text.picture_alt.clone(),
            }
        });
        CardView {
            topic: card.topic,
            level: card.level,
            picture: version.picture.clone(),
            face,
        }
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
    pub(crate) fn new(version: &CardVersion, missed: usize, asked: usize) -> StudyCard {
        StudyCard {
            missed,
            asked,
            ..StudyCard::as_shown(version, &paper_order(&version.card))
        }
    }

    pub(crate) fn as_shown(version: &CardVersion, order: &[u8]) -> StudyCard {
        StudyCard {
            card: CardView::new(version, order),
            solution: Solution::new(&version.card, order),
            missed: 0,
            asked: 0,
        }
    }
}
