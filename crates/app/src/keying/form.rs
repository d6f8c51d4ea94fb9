//! The numbered cards on a slip or a test sheet, and what is stored for each.

use std::collections::HashSet;

use cyclovet_formats::text::fold;
use cyclovet_game::Key;
use cyclovet_ids::LearnerId;

use super::Paper;
use crate::card_view::{paper_order, place_of};
use crate::changes::StandIns;
use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::games::{self, GameAnswer, OpenGame, ShownCard};
use crate::mode::Mode;
use crate::people::{Member, name_members};
use crate::rounds::{self, RoundAnswer};
use crate::store::{Answer, CardVersion, Db, Learner, PaperWay, Policy, Round};

pub(super) enum Form {
    Slips(Box<Slips>),
    Sheets(Round, Vec<CardVersion>),
}

pub(super) struct Slips {
    open: OpenGame,
    /// Each entry that is seated, with the learner who rode under it.
    riders: Vec<(LearnerId, Learner)>,
}

/// One numbered card on one learner's paper.
pub(super) struct Slot {
    pub order: Vec<u8>,
    /// The answer that counts, and any that are set aside beside it.
    pub stored: Vec<Answer>,
    /// The card was voided, or answered at the board, at the PC or by phone. Paper changes neither.
    pub is_closed: bool,
}

impl Slot {
    /// An answer that was keyed in bears the time of its card or its round, `dated`. Any other came later.
    fn new(order: Vec<u8>, mut stored: Vec<Answer>, dated: i64) -> Slot {
        stored.retain(Answer::stands);
        let was_given_live = |answer: &Answer| answer.at != dated || answer.millis.is_some();
        Slot {
            is_closed: stored
                .iter()
                .any(|answer| answer.counts() && was_given_live(answer)),
            order,
            stored,
        }
    }

    pub fn stored_option(&self) -> Option<u8> {
        self.stored.iter().find(|answer| answer.counts())?.option
    }

    pub fn stored_mark(&self) -> Option<char> {
        let place = place_of(&self.order, self.stored_option()?)?;
        char::from_digit(place as u32 + 1, 10)
    }
}

impl Form {
    pub fn read(db: Db<'_>, paper: &Paper) -> Result<Form> {
        match paper {
            Paper::Slips(game) => Ok(Form::Slips(Box::new(Slips::new(
                db,
                OpenGame::load(db, game)?,
            )?))),
            Paper::Sheets(round) => {
                let round = db.round(round)?;
                let mut cards = rounds::paper(db, &round)?;
                match round.policy {
                    Policy::Teach => cards.truncate(round.step.cards_shown()),
                    _ if round.finished => return Err(Fault::RoundOver.into()),
                    _ => {}
                }
                Ok(Form::Sheets(round, cards))
            }
        }
    }

    pub fn cards(&self) -> usize {
        match self {
            Form::Slips(slips) => slips.open.timeline.shown.len(),
            Form::Sheets(_, cards) => cards.len(),
        }
    }

    /// What kind of sitting it is, and when it began.
    pub fn occasion(&self) -> (Mode, i64) {
        match self {
            Form::Slips(slips) => {
                let first = slips.open.timeline.shown.first();
                (Mode::Turn, first.map_or(0, |card| card.at.millis))
            }
            Form::Sheets(round, _) => (round.policy.mode(), round.started_at),
        }
    }

    /// By name.
    pub fn learners(&self, db: Db<'_>) -> Result<Vec<Member>> {
        match self {
            Form::Slips(slips) => slips.learners(db),
            Form::Sheets(round, _) => rounds::members(db, round),
        }
    }

    pub fn slots(&self, db: Db<'_>, learner: &Learner) -> Result<Vec<Slot>> {
        match self {
            Form::Slips(slips) => {
                let cards = slips.open.timeline.shown.iter();
                cards.map(|card| slot_on_slip(db, card, learner)).collect()
            }
            Form::Sheets(round, cards) => {
                let answers = db.answers_in_round(round, learner.row)?;
                let slot = |version: &CardVersion| {
                    let stored = answers.iter().filter(|one| one.version == version.row);
                    Slot::new(
                        paper_order(&version.card),
                        stored.cloned().collect(),
                        round.started_at,
                    )
                };
                Ok(cards.iter().map(slot).collect())
            }
        }
    }

    /// Whether another PC keyed that card in for the learner, and its export was imported here.
    pub fn was_imported(&self, db: Db<'_>, learner: &Learner, number: usize) -> Result<bool> {
        let (version, at) = match self {
            Form::Slips(slips) => {
                let card = &slips.open.timeline.shown[number];
                (db.version(&card.draw.version)?.row, card.at.millis)
            }
            Form::Sheets(round, cards) => (cards[number].row, round.started_at),
        };
        db.has_paper_answer(learner, version, at, PaperWay::Imported)
    }

    /// It is dated by its card or its round, however late it is keyed in.
    pub fn log(&self, db: Db<'_>, learner: &Learner, number: usize, option: u8) -> Result<()> {
        match self {
            Form::Slips(slips) => {
                slips.log(db, learner, &slips.open.timeline.shown[number], option)
            }
            Form::Sheets(round, cards) => {
                let answer = RoundAnswer {
                    learner,
                    card: &cards[number],
                    option,
                    at: Stamp::local(round.started_at),
                    millis: None,
                };
                rounds::log_answer(db, round, &answer)
            }
        }
    }
}

fn slot_on_slip(db: Db<'_>, card: &ShownCard, learner: &Learner) -> Result<Slot> {
    let mut answers = card.answers(db)?;
    answers.retain(|answer| answer.learner == learner.row);
    let mut slot = Slot::new(card.draw.order.clone(), answers, card.at.millis);
    slot.is_closed |= card.voided;
    Ok(slot)
}

impl Slips {
    fn new(db: Db<'_>, open: OpenGame) -> Result<Slips> {
        let stand_ins = StandIns::read(db)?;
        let mut riders = Vec::new();
        for member in open.members() {
            let rider = stand_ins.rider(db, &open.id, &member.id)?;
            riders.extend(rider.map(|rider| (member.id.clone(), rider)));
        }
        Ok(Slips { open, riders })
    }

    fn learners(&self, db: Db<'_>) -> Result<Vec<Member>> {
        let mut rows: Vec<_> = self.riders.iter().map(|(_, rider)| rider.row).collect();
        // Somebody may hold answers here with no seat, and must be able to have them corrected.
        for card in &self.open.timeline.shown {
            let counted = card.answers(db)?.into_iter().filter(Answer::counts);
            rows.extend(counted.map(|answer| answer.learner));
        }
        let mut seen = HashSet::new();
        rows.retain(|&row| seen.insert(row));
        let mut listed = Vec::new();
        for row in rows {
            let learner = db.learner_by_row(row)?;
            if !learner.erased {
                listed.push(learner.id);
            }
        }
        let mut members = name_members(db, &listed)?;
        members.sort_by_cached_key(|member| fold(&member.name));
        Ok(members)
    }

    fn log(&self, db: Db<'_>, learner: &Learner, card: &ShownCard, option: u8) -> Result<()> {
        let mut riders = self.riders.iter();
        let has_conferred = riders
            .any(|(entry, rider)| rider.row == learner.row && card.conferring.contains(entry));
        // Of a joined learner's entries, the seated one keeps the slip if they are parted.
        let mut seated = db.entries_of(learner.row)?;
        seated.retain(|entry| self.riders.iter().any(|(seat, _)| seat == entry));
        let entry = match &seated[..] {
            [only] => only,
            _ => &learner.id,
        };
        let answer = GameAnswer::along(card, entry, option, has_conferred);
        let id = games::log_answer(db, &self.open.class, card, &answer)?;
        let key = db
            .with_key_of_today(db.version(&card.draw.version)?)?
            .card
            .key;
        if key != card.draw.key {
            db.unrecorded()
                .remark_answer(&id, Key::new(key).marks_right(option))?;
        }
        Ok(())
    }
}
