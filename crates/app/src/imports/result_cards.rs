//! Finding the card that a row of results names. One that no deck holds is kept as the file
//! describes it.

use std::collections::HashMap;

use cyclovet_formats::results::ResultRow;
use cyclovet_formats::{Card, CardText};

use super::roll::OrSkipped;
use crate::builtin::skill_id;
use crate::error::Result;
use crate::store::{CardEntry, Db};

pub(super) struct ResultCards<'a> {
    db: Db<'a>,
    /// By the id as the file spells it.
    known: HashMap<String, CardEntry>,
}

impl<'a> ResultCards<'a> {
    pub fn new(db: Db<'a>) -> ResultCards<'a> {
        ResultCards {
            db,
            known: HashMap::new(),
        }
    }

    pub fn known(&self, id: &str) -> Option<&CardEntry> {
        self.known.get(id)
    }

    pub fn card_of(&mut self, row: &ResultRow) -> Result<OrSkipped<&CardEntry>> {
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
            return Ok(self.learn(&id, row)?.map(|()| &self.known[&id]));
        }
        Ok(Ok(&self.known[&row.card]))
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
            (None, Ok(card)) => {
                self.db
                    .set_original(&self.db.add_version(&card, None)?, None)?;
                self.db.card(&card.id)?
            }
            (None, Err(problem)) => return Ok(Err(problem)),
        };
        self.known.insert(id.to_owned(), entry);
        Ok(Ok(()))
    }
}

fn described_card(id: &str, row: &ResultRow) -> OrSkipped<Card> {
    let text = CardText {
        question: row.question.clone(),
        ..CardText::default()
    };
    Ok(Card {
        id: id.into(),
        topic: row.topic.clone()?,
        level: row.level.clone()?,
        skill: skill_id(&row.skill),
        key: 0,
        picture: None,
        el: Some(text),
        en: None,
    })
}
