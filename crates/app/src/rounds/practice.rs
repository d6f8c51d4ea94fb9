use cyclovet_stats::{PracticeCard, pick_round};
use rand::seq::SliceRandom;

use super::{RoundView, Sitting};
use crate::builtin::TEST_DECK;
use crate::card_view::{CardView, Solution, StudyCard};
use crate::clock::Stamp;
use crate::store::{Db, Learner, Scope, StoredCard, new_uid};
use crate::{App, Error, Mode, Result};

const ROUND: usize = 10;

/// Each answer is stored as it is given; a round that is cut short simply ends there.
pub(crate) struct Practice {
    uid: String,
    learner: Learner,
    /// Each with the order of its options.
    cards: Vec<(StoredCard, Vec<u8>)>,
    choices: Vec<usize>,
    /// The card on screen, which is answered if there is a choice for it.
    at: usize,
}

impl Practice {
    fn view(&self, db: Db<'_>) -> Result<RoundView> {
        let mut view = RoundView {
            name: self.learner.name.clone(),
            done: self.at,
            total: self.cards.len(),
            ..RoundView::default()
        };
        if let Some((stored, order)) = self.cards.get(self.at) {
            (view.card, view.card_number) =
                (Some(CardView::new(db, stored, order)?), self.at as u32);
            view.feedback = self
                .choices
                .get(self.at)
                .map(|&choice| (choice, Solution::new(&stored.card, order)));
        } else {
            let missed = self
                .cards
                .iter()
                .zip(&self.choices)
                .filter(|((stored, order), choice)| order[**choice] != stored.card.key);
            view.remember = Some(
                missed
                    .map(|((stored, _), _)| StudyCard::new(db, stored, 1, 1))
                    .collect::<Result<_>>()?,
            );
        }
        Ok(view)
    }
}

impl App {
    pub(crate) fn start_practice(&self, learner: String) -> Result<RoundView> {
        self.pin.lock();
        let practice = self.store.read(|db| {
            let (learner, catalog) = (db.learner(&learner)?, db.catalog()?);
            let mut entries = db.cards(None)?;
            entries.retain(|entry| !entry.retired && entry.deck.as_deref() != Some(TEST_DECK));
            entries.shuffle(&mut rand::rng());
            let pool: Vec<_> = entries
                .iter()
                .map(|entry| PracticeCard {
                    id: entry.current.card_id,
                    skill: &entry.current.card.skill,
                })
                .collect();
            let history: Vec<_> = db
                .log_of(learner.id, &Scope::all_time(&Mode::ALL), &catalog)?
                .iter()
                .map(|logged| logged.response())
                .collect();
            let mut picked = pick_round(&pool, &history, Stamp::now().millis / 1000, ROUND);
            // Anybody can pick any name, so the order must not tell which cards this learner missed before.
            picked.shuffle(&mut rand::rng());
            let deal = |card_id| {
                let stored = db.card_by_row(card_id)?.current;
                let mut order: Vec<u8> = (0..stored.card.option_count()).collect();
                order.shuffle(&mut rand::rng());
                Ok((stored, order))
            };
            let cards = picked.into_iter().map(deal).collect::<Result<_>>()?;
            Ok(Practice {
                uid: new_uid(),
                learner,
                cards,
                choices: Vec::new(),
                at: 0,
            })
        })?;
        self.classroom.lock().practice = Some(practice);
        self.in_practice(|_| Ok(()))
    }

    pub(crate) fn answer_practice(
        &self,
        card: usize,
        choice: usize,
        millis: Option<u32>,
    ) -> Result<RoundView> {
        self.in_practice(|practice| {
            let is_open = practice.at == card && practice.choices.len() == card;
            let Some((stored, order)) = practice.cards.get(card).filter(|_| is_open) else {
                return Ok(());
            };
            let option = *order.get(choice).ok_or(Error::OutOfTurn)?;
            let log = |db: Db<'_>| {
                let learner = &db.learner(&practice.learner.uid)?;
                Sitting {
                    uid: &practice.uid,
                    mode: Mode::Practice,
                    learner,
                    at: Stamp::now(),
                }
                .log(db, stored, option, millis)
            };
            self.store.write(log).map_err(Error::in_play)?;
            practice.choices.push(choice);
            Ok(())
        })
    }

    pub(crate) fn next_practice_card(&self) -> Result<RoundView> {
        self.in_practice(|practice| {
            practice.at = practice.choices.len();
            Ok(())
        })
    }

    fn in_practice(&self, step: impl FnOnce(&mut Practice) -> Result<()>) -> Result<RoundView> {
        let mut classroom = self.classroom.lock();
        let practice = classroom.practice.as_mut().ok_or(Error::Gone)?;
        step(practice)?;
        self.store.read(|db| practice.view(db))
    }
}
