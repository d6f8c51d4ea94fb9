//! The card editor. An edit adds a version, so past answers keep the card as it was seen.

mod list;
mod remark;

use cyclovet_formats::Card;
use cyclovet_formats::text::fold;
use cyclovet_ids::{CardId, PictureId, VersionId};
pub(crate) use list::list_cards;
pub use list::{CardList, CardSearch};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::builtin::skill_id;
use crate::clock;
use crate::deck_name::DeckName;
use crate::error::{Error, Result};
use crate::messages::Words;
use crate::people::checked_name;
use crate::store::{CardEntry, CardNote, CardVersion, Db, new_id};
use crate::uploads::{NamedPicture, PictureEdit};

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Review {
    by: String,
    day: chrono::NaiveDate,
    /// A merge may bring a review and an edit that never saw each other.
    version: VersionId,
}

impl Review {
    fn of(entry: &CardEntry) -> Option<Review> {
        let review: Review = serde_json::from_str(&entry.review).ok()?;
        (review.version == entry.current.id).then_some(review)
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardDetail {
    card: Card,
    deck: Option<DeckName>,
    is_built_in: bool,
    picture: Option<PictureId>,
    corrected: bool,
    retired: bool,
    review: Option<Review>,
    note: Option<CardNote>,
    /// Past answers that the present key would mark otherwise.
    remarkable: usize,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CardChange {
    Retire(bool),
    /// Back to what the app ships.
    Reset,
    /// By the trainer of this name, today.
    Review(String),
    /// Takes it off the list of disputed cards.
    Settle,
    Remark,
}

/// The centre's deck of this name, as it is spelt already if it exists.
pub(crate) fn own_deck(db: Db<'_>, name: &str) -> Result<DeckName> {
    // Names that begin with `@` are kept for built-in decks.
    let name = checked_name(name)?;
    let name = checked_name(name.trim_start_matches(['@', ' ']))?;
    let mut decks = db.decks()?.into_iter().map(|deck| deck.name);
    let known = decks.find(|deck| fold(deck.as_str()) == fold(&name));
    Ok(known.unwrap_or(DeckName::Own(name)))
}

fn is_built_in(entry: &CardEntry) -> bool {
    entry.deck.as_ref().is_some_and(DeckName::is_built_in)
}

pub(crate) fn detail(db: Db<'_>, words: Words, card: &CardId) -> Result<CardDetail> {
    let entry = db.card(card)?;
    Ok(CardDetail {
        review: Review::of(&entry),
        remarkable: remark::wrongly_marked(db, &entry.current)?.len(),
        is_built_in: is_built_in(&entry),
        corrected: entry.corrected && is_built_in(&entry),
        deck: entry.deck,
        retired: entry.retired,
        note: entry.note,
        picture: entry.current.picture,
        card: Card {
            skill: words.skill(&entry.current.card.skill),
            ..entry.current.card
        },
    })
}

/// A card with an empty id is new. A built-in card stays in its deck.
pub(crate) fn save_card(
    db: Db<'_>,
    card: Card,
    deck: &str,
    picture: PictureEdit,
) -> Result<CardId> {
    let before = if card.id.is_empty() {
        None
    } else {
        Some(db.card(&card.id)?)
    };
    let old = before.as_ref().map(|before| &before.current);
    let picture = picture.apply(db, old.and_then(picture_of))?;
    let mut card = Card {
        picture: picture.as_ref().map(|picture| picture.file_name.clone()),
        skill: skill_id(&card.skill),
        ..card
    }
    .checked()?;
    card.id = match old {
        Some(old) => old.card.id.clone(),
        None => new_card_id(),
    };
    let version = db.add_version(&card, picture.map(|picture| picture.id).as_ref())?;
    if old.is_none_or(|old| old.id != version.id) {
        db.edit_card(&version, before.as_ref())?;
    }
    let stays = match before.and_then(|before| before.deck) {
        Some(DeckName::Own(name)) => name == deck,
        Some(DeckName::Game | DeckName::Test) => true,
        None => false,
    };
    if !stays {
        db.set_deck(&card.id, &own_deck(db, deck)?)?;
    }
    Ok(card.id)
}

fn picture_of(version: &CardVersion) -> Option<NamedPicture> {
    Some(NamedPicture {
        file_name: version.card.picture.clone()?,
        id: version.picture.clone()?,
    })
}

/// Short enough to type into a table of results.
fn new_card_id() -> CardId {
    let id: String = new_id();
    let random_end = id.rsplit('-').next().unwrap_or(&id);
    format!("c-{random_end}").into()
}

pub(crate) fn change_card(db: Db<'_>, card: &CardId, change: &CardChange) -> Result<()> {
    let entry = db.card(card)?;
    match change {
        CardChange::Retire(retired) => db.set_retired(card, *retired),
        CardChange::Reset if is_built_in(&entry) => db.reset_card(card),
        CardChange::Reset => Ok(()),
        CardChange::Review(name) => {
            let review = Review {
                by: checked_name(name)?,
                day: clock::today(),
                version: entry.current.id,
            };
            db.set_note(card, None)?;
            db.set_review(card, &serde_json::to_string(&review).map_err(Error::bug)?)
        }
        CardChange::Settle => db.set_note(card, None),
        CardChange::Remark => remark::remark(db, &entry.current),
    }
}
