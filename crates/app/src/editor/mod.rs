//! The card editor. An edit adds a version, so past answers keep the card as it was seen.

mod list;
mod remark;

use cyclovet_formats::Card;
use cyclovet_formats::text::fold;
pub use list::{CardList, CardSearch};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card_view::picture_address;
use crate::imports::{PictureChange, skill_id};
use crate::people::checked_name;
use crate::store::{CardEntry, Db, Field, new_uid};
use crate::{Instructor, Result, Words, clock};

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Review {
    by: String,
    day: chrono::NaiveDate,
    /// A merge may bring a review and an edit that never saw each other.
    version: String,
}

impl Review {
    fn of(entry: &CardEntry) -> Option<Review> {
        serde_json::from_str(&entry.review)
            .ok()
            .filter(|review: &Review| review.version == entry.current.hash)
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardDetail {
    card: Card,
    deck: String,
    picture: Option<String>,
    corrected: bool,
    retired: bool,
    review: Option<Review>,
    /// `disputed`, `swapped` or empty.
    note: String,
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
pub(crate) fn own_deck(db: Db<'_>, name: &str) -> Result<String> {
    let name = checked_name(name.trim().trim_start_matches(['@', ' ']))?;
    Ok(db
        .decks()?
        .into_iter()
        .map(|(deck, _)| deck)
        .find(|deck| fold(deck) == fold(&name))
        .unwrap_or(name))
}

fn detail(db: Db<'_>, id: &str, words: Words) -> Result<CardDetail> {
    let entry = db.card(id)?;
    Ok(CardDetail {
        picture: db
            .picture(entry.current.picture.as_deref())?
            .as_deref()
            .map(picture_address),
        review: Review::of(&entry),
        remarkable: remark::wrongly_marked(db, &entry.current)?.len(),
        corrected: entry.corrected && is_built_in(&entry),
        deck: entry.deck.unwrap_or_default(),
        retired: entry.retired,
        note: entry.note,
        card: Card {
            skill: words.skill(&entry.current.card.skill),
            ..entry.current.card
        },
    })
}

fn is_built_in(entry: &CardEntry) -> bool {
    entry
        .deck
        .as_deref()
        .is_some_and(|deck| deck.starts_with('@'))
}

impl Instructor<'_> {
    pub(crate) fn card(&self, id: String) -> Result<CardDetail> {
        self.store.read(|db| detail(db, &id, self.words()))
    }

    /// A card with an empty id is new. A built-in card stays in its deck.
    pub(crate) fn save_card(
        &self,
        card: Box<Card>,
        deck: String,
        picture: PictureChange,
    ) -> Result<CardDetail> {
        self.edit_cards(|db| {
            let before = (!card.id.is_empty())
                .then(|| db.card(&card.id))
                .transpose()?;
            let old = before.as_ref().map(|before| &before.current);
            let old_picture = old.and_then(|old| old.card.picture.clone().zip(old.picture.clone()));
            let (file, hash) = self.change_picture(db, old_picture, &picture)?.unzip();
            let id = old.map_or_else(
                || format!("c-{}", &new_uid()[24..]),
                |old| old.card.id.clone(),
            );
            let card = Card {
                picture: file,
                skill: skill_id(&card.skill),
                ..*card
            }
            .checked()?;
            let stored = db.add_version(
                &Card {
                    id: id.clone(),
                    ..card
                },
                hash.as_deref(),
            )?;
            if old.is_none_or(|old| old.hash != stored.hash) {
                db.edit_card(&stored, before.as_ref())?;
            }
            if !before
                .as_ref()
                .is_some_and(|before| is_built_in(before) || before.deck.as_ref() == Some(&deck))
            {
                db.edit(&id, Field::CardDeck, &own_deck(db, &deck)?)?;
            }
            Ok(id)
        })
    }

    pub(crate) fn change_card(&self, id: String, change: CardChange) -> Result<CardDetail> {
        self.edit_cards(|db| {
            let entry = db.card(&id)?;
            match &change {
                CardChange::Retire(retired) => db.edit_flag(&id, Field::CardRetired, *retired),
                CardChange::Reset if is_built_in(&entry) => db.edit(&id, Field::CardVersion, ""),
                CardChange::Reset => Ok(()),
                CardChange::Review(name) => {
                    let review = Review {
                        by: checked_name(name)?,
                        day: clock::today(),
                        version: entry.current.hash,
                    };
                    db.edit(&id, Field::CardNote, "")?;
                    db.edit(&id, Field::CardReview, &serde_json::to_string(&review)?)
                }
                CardChange::Settle => db.edit(&id, Field::CardNote, ""),
                CardChange::Remark => remark::remark(db, &entry.current),
            }?;
            Ok(id)
        })
    }

    /// `edit` returns the card's id.
    fn edit_cards(&self, edit: impl FnOnce(Db<'_>) -> Result<String>) -> Result<CardDetail> {
        let id = self.store.write(edit)?;
        self.classroom.lock().refresh();
        self.card(id)
    }
}
