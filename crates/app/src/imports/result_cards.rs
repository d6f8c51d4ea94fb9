//! Finding the card that a row of results names. One that no deck holds is kept as the file
//! describes it.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use cyclovet_formats::deck::Placement;
use cyclovet_formats::results::ResultRow;
use cyclovet_formats::{Card, CardText};
use foldhash::HashMap;

use super::roll::OrSkipped;
use crate::builtin::skill_id;
use crate::error::Result;
use crate::store::{CardEntry, CardRowId, CardVersion, Db};

pub(super) struct ResultCards<'a> {
    db: Db<'a>,
    /// By the id as the file spells it.
    known: HashMap<String, CardEntry>,
    /// By the card and the question, for wordings other than today's.
    other_wordings: HashMap<(CardRowId, String), CardVersion>,
}

impl<'a> ResultCards<'a> {
    pub fn new(db: Db<'a>) -> ResultCards<'a> {
        ResultCards {
            db,
            known: HashMap::default(),
            other_wordings: HashMap::default(),
        }
    }

    pub fn known(&self, id: &str) -> Option<&CardEntry> {
        self.known.get(id)
    }

    /// An export of ours quotes the question as it was asked, and the answer stays with that wording.
    pub fn version_asked(&mut self, row: &ResultRow) -> Result<OrSkipped<&CardVersion>> {
        let id = match self.card_of(row)? {
            Ok(id) => id,
            Err(problem) => return Ok(Err(problem)),
        };
        let entry = &self.known[id.as_ref()];
        let is_quoted = row.mode.is_some() && !row.question.is_empty() && entry.deck.is_some();
        if !is_quoted || asks(&entry.current, row) {
            return Ok(Ok(&entry.current));
        }
        let key = (entry.current.card_row, row.question.clone());
        Ok(Ok(match self.other_wordings.entry(key) {
            Entry::Occupied(found) => found.into_mut(),
            Entry::Vacant(room) => room.insert(other_wording(self.db, &entry.current, row)?),
        }))
    }

    /// Returns what the card is known by.
    fn card_of<'r>(&mut self, row: &'r ResultRow) -> Result<OrSkipped<Cow<'r, str>>> {
        if let Err(problem) = self.learn(&row.card, row)? {
            return Ok(Err(problem));
        }
        // Paper cards may be numbered from 1 in each colour, so a second topic under one id is
        // another card.
        let entry = &self.known[&row.card];
        if let Ok(topic) = row.topic
            && entry.deck.is_none()
            && topic != entry.current.card.topic
        {
            let id = format!("{}/{}", topic.id(), row.card);
            return Ok(self.learn(&id, row)?.map(|()| id.into()));
        }
        Ok(Ok(row.card.as_str().into()))
    }

    fn learn(&mut self, id: &str, row: &ResultRow) -> Result<OrSkipped<()>> {
        if self.known.contains_key(id) {
            return Ok(Ok(()));
        }
        let mut found = self.db.find_card(&id.into())?;
        if found.is_none() {
            found = self.db.find_card(&id.to_lowercase().into())?;
        }
        let entry = match (found, described_card(id, row)) {
            (Some(entry), _) => entry,
            (None, Ok(card)) => add_described(self.db, &card)?,
            (None, Err(problem)) => return Ok(Err(problem)),
        };
        self.known.insert(id.to_owned(), entry);
        Ok(Ok(()))
    }
}

fn asks(version: &CardVersion, row: &ResultRow) -> bool {
    let mut texts = version.card.texts();
    texts.any(|(_, text)| text.question == row.question)
}

/// One that this PC never had is kept with its question alone.
fn other_wording(db: Db<'_>, today: &CardVersion, row: &ResultRow) -> Result<CardVersion> {
    let versions = db.versions(Some(today.card_row))?.into_iter();
    let asking = versions.filter(|version| asks(version, row));
    if let Some(known) = asking.max_by_key(|version| (version.card.option_count(), version.row)) {
        return Ok(known);
    }
    let card = Card {
        key: 0,
        picture: None,
        el: Some(question_alone(&row.question)),
        en: None,
        ..today.card.clone()
    };
    db.add_version(&card, None)
}

fn question_alone(question: &str) -> CardText {
    CardText {
        question: question.to_owned(),
        ..CardText::default()
    }
}

fn described_card(id: &str, row: &ResultRow) -> OrSkipped<Card> {
    let placement = Placement {
        topic: row.topic.clone()?,
        level: row.level.clone()?,
    };
    Ok(Card {
        skill: skill_id(&row.skill),
        ..card_of_results(id, placement, &row.question)
    })
}

/// Results give none of its options, so it is never played.
pub(super) fn card_of_results(id: &str, placement: Placement, question: &str) -> Card {
    Card {
        id: id.into(),
        topic: placement.topic,
        level: placement.level,
        skill: String::new(),
        key: 0,
        picture: None,
        el: Some(question_alone(question)),
        en: None,
        keeps_order: false,
    }
}

pub(super) fn add_described(db: Db<'_>, card: &Card) -> Result<CardEntry> {
    db.set_original(&db.add_version(card, None)?, None)?;
    db.card(&card.id)
}
