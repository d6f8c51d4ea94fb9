//! The test has two forms, so that a second sitting measures more than memory.

use cyclovet_ids::ClassId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::changes::{Sitting, sittings};
use crate::deck_name::DeckName;
use crate::error::Result;
use crate::store::{CardVersion, Catalog, Db, Round, content_hash};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum TestForm {
    #[default]
    A,
    B,
}

impl TestForm {
    pub(crate) fn deck(self) -> DeckName {
        match self {
            TestForm::A => DeckName::Test,
            TestForm::B => DeckName::TestB,
        }
    }

    pub(crate) fn of_deck(deck: Option<&DeckName>) -> Option<TestForm> {
        let forms = [TestForm::A, TestForm::B];
        forms.into_iter().find(|form| Some(&form.deck()) == deck)
    }

    /// In the order of the printed sheet, which mixes the topics and is the same each time.
    pub(crate) fn cards(self, db: Db<'_>) -> Result<Vec<CardVersion>> {
        let mut cards = db.cards_in_use(&self.deck())?;
        cards.sort_by_cached_key(|version| content_hash([version.card.id.as_str().as_bytes()]));
        Ok(cards)
    }

    pub(crate) fn of_round(db: Db<'_>, round: &Round) -> Result<TestForm> {
        let Some(&first) = db.paper(round)?.first() else {
            return Ok(TestForm::A);
        };
        let entry = db.card_by_row(db.version_by_row(first)?.card_row)?;
        Ok(TestForm::of_deck(entry.deck.as_ref()).unwrap_or_default())
    }

    /// None for anything but a finished sitting of one of the forms.
    fn of_sitting(db: Db<'_>, catalog: &Catalog, sitting: &Sitting) -> Result<Option<TestForm>> {
        // An imported day may hold both forms, one after the other.
        let latest = sitting.answers.last();
        let facts = latest.and_then(|answer| catalog.get(&answer.version));
        let form = facts.and_then(|facts| TestForm::of_deck(facts.deck.as_ref()));
        match form {
            Some(form) if sitting.is_finished(db.cards_in_use(&form.deck())?.len()) => {
                Ok(Some(form))
            }
            _ => Ok(None),
        }
    }

    /// The other one than most of the class finished last.
    pub(crate) fn next_for(db: Db<'_>, class: &ClassId) -> Result<TestForm> {
        let catalog = db.catalog()?;
        let mut sat_last = Vec::new();
        let mut learners = db.learners(Some(db.class(class)?.row))?;
        learners.retain(|learner| !learner.archived);
        for learner in learners {
            for sitting in sittings(db, &learner)?.iter().rev() {
                if let Some(form) = TestForm::of_sitting(db, &catalog, sitting)? {
                    sat_last.push(form);
                    break;
                }
            }
        }
        let sat_a = sat_last.iter().filter(|&&form| form == TestForm::A).count();
        Ok(if sat_a * 2 > sat_last.len() {
            TestForm::B
        } else {
            TestForm::A
        })
    }
}
