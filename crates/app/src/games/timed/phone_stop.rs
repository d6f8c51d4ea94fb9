//! A pit stop on phones: a round in which each learner is dealt one card at a time.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cyclovet_game::{Key, Seat, StopStage, TeamAnswers};
use cyclovet_ids::RoundId;
use rand::Rng;

use crate::clock::Stamp;
use crate::error::{Fault, Result};
use crate::games::OpenGame;
use crate::mode::Mode;
use crate::people::Member;
use crate::rounds::{CardCache, Hand, HandCard, Pick, RoundView};
use crate::store::{Db, LearnerRowId, NewAnswer, Occasion, Round, RoundItem, new_id};

/// Nobody reads a card in less.
const LEAST_ANSWER_MS: i64 = 2000;

#[derive(Clone)]
pub(super) struct StopHands {
    round: Round,
    hands: HashMap<LearnerRowId, Arc<Hand>>,
    cache: Arc<CardCache>,
}

impl StopHands {
    pub fn load<'a>(
        db: Db<'_>,
        round: &RoundId,
        members: impl Iterator<Item = &'a Member>,
    ) -> Result<StopHands> {
        let mut stop = StopHands {
            round: db.round(round)?,
            hands: HashMap::new(),
            cache: Arc::default(),
        };
        for member in members {
            stop.reload_hand(db, member.row)?;
        }
        Ok(stop)
    }

    fn reload_hand(&mut self, db: Db<'_>, learner: LearnerRowId) -> Result<()> {
        let hand = Hand::load(db, &self.round, learner, Arc::make_mut(&mut self.cache))?;
        self.hands.insert(learner, Arc::new(hand));
        Ok(())
    }

    /// By three in four of those who answered at all.
    pub fn cards_got_through(&self) -> u32 {
        let mut counts: Vec<usize> = self.hands.values().map(|hand| hand.done()).collect();
        counts.retain(|&count| count > 0);
        counts.sort_unstable();
        counts.get(counts.len() / 4).copied().unwrap_or(0) as u32
    }

    /// By the phone's clock, which knows when it showed the card, and by this PC's, which a phone
    /// cannot set.
    fn is_rushed(&self, hand: &Hand, pick: Pick, at: Stamp) -> bool {
        let latest = hand.answers().map(|answer| answer.at).max();
        let since_dealt = at.millis - latest.unwrap_or(self.round.started_at);
        let times = [Some(since_dealt), pick.millis.map(i64::from)];
        let mut times = times.into_iter().flatten();
        times.any(|millis| (0..LEAST_ANSWER_MS).contains(&millis))
    }
}

impl OpenGame {
    fn hand(&self, member: &Member) -> Option<&Hand> {
        Some(self.lesson.stop.as_ref()?.hands.get(&member.row)?)
    }

    pub(super) fn present_members<'a>(
        &'a self,
        seat: &'a Seat,
    ) -> impl Iterator<Item = &'a Member> {
        let present = seat.members().iter();
        let present = present.filter(|learner| !self.game().is_away(learner));
        present.filter_map(|learner| self.member(learner))
    }

    /// Phones are answering a stop, and this learner has not had all their cards.
    fn is_owed_card(&self, member: &Member) -> bool {
        let Some((stop, StopStage::OnPhones)) = self.game().stop() else {
            return false;
        };
        let has_room = |hand: &Hand| hand.done() < stop.plan.cards as usize;
        let is_here = !self.game().is_away(&member.id) && !member.name.is_empty();
        is_here && self.hand(member).is_some_and(has_room)
    }

    /// The card that this learner has before them.
    pub fn stop_card_of(&self, member: &Member) -> Option<&HandCard> {
        let next = self.hand(member)?.next();
        next.filter(|_| self.is_owed_card(member))
    }

    pub fn has_begun_stop(&self, member: &Member) -> bool {
        self.hand(member).is_some_and(|hand| hand.done() > 0)
    }

    pub fn stop_as_seen_by(&self, member: &Member) -> Option<RoundView> {
        let (stop, _) = self.game().stop()?;
        let round = &self.lesson.stop.as_ref()?.round;
        let hand = self.hand(member)?;
        let total = stop.plan.cards as usize;
        Some(RoundView::with_total(
            round,
            member.name.clone(),
            hand,
            total,
        ))
    }

    /// One entry for each seat.
    pub(super) fn answers_at_stop(&self) -> Vec<TeamAnswers> {
        let mut teams = Vec::new();
        // Two entries that were joined are two members, with one hand.
        let mut counted = HashSet::new();
        for seat in self.game().seats() {
            let mut team = TeamAnswers::default();
            let members = self.present_members(seat);
            let members = members.filter(|one| counted.insert(one.row));
            let hands = members.filter_map(|one| self.hand(one));
            for answer in hands.flat_map(Hand::answers) {
                match (answer.is_rushed, answer.correct) {
                    (true, _) => team.rushed += 1,
                    (false, true) => team.right += 1,
                    (false, false) => team.wrong += 1,
                }
            }
            teams.push(team);
        }
        teams
    }

    /// Sees to it that everybody who is owed a card has one. Answers that came to a learner from a
    /// wrong name join their hand first.
    pub fn deal_stop(&mut self, db: Db<'_>, rng: &mut impl Rng) -> Result<()> {
        let members = self.members().filter(|member| self.is_owed_card(member));
        for member in members.cloned().collect::<Vec<Member>>() {
            self.adopt_answers(db, &member)?;
            self.deal_to(db, &member, rng)?;
        }
        Ok(())
    }

    fn adopt_answers(&mut self, db: Db<'_>, member: &Member) -> Result<()> {
        let stop = self.lesson.stop.as_mut().ok_or(Fault::OutOfTurn)?;
        let dealt = db.items(&stop.round, member.row)?;
        for answer in db.answers_in_round(&stop.round, member.row)? {
            let version = answer.version;
            if answer.counts() && dealt.iter().all(|item| item.version != version) {
                let order = None;
                db.add_item(&stop.round, member.row, &RoundItem { version, order })?;
            }
        }
        stop.reload_hand(db, member.row)
    }

    fn deal_to(&mut self, db: Db<'_>, member: &Member, rng: &mut impl Rng) -> Result<()> {
        if !self.is_owed_card(member) || self.stop_card_of(member).is_some() {
            return Ok(());
        }
        let seat = self.game().seat_of(&member.id).ok_or(Fault::OutOfTurn)?;
        let with_mates: HashSet<_> = self
            .present_members(&self.game().seats()[seat])
            .filter_map(|mate| Some(self.stop_card_of(mate)?.version.card_row))
            .collect();
        let Some(item) = self
            .dealer(db)?
            .card_for(db, member.row, &with_mates, rng)?
        else {
            return Ok(());
        };
        let stop = self.lesson.stop.as_mut().ok_or(Fault::OutOfTurn)?;
        db.add_item(&stop.round, member.row, &item)?;
        stop.reload_hand(db, member.row)
    }

    /// False for a repeat, or for one that comes too late.
    pub fn takes_stop_answer(&self, member: &Member, round: &RoundId, pick: Pick) -> bool {
        let is_its_round = |stop: &StopHands| stop.round.id == *round;
        let card = self.stop_card_of(member);
        self.lesson.stop.as_ref().is_some_and(is_its_round)
            && card.is_some_and(|card| card.number() == pick.card)
    }

    pub fn answer_at_stop(
        &mut self,
        db: Db<'_>,
        member: &Member,
        pick: Pick,
        at: Stamp,
        rng: &mut impl Rng,
    ) -> Result<()> {
        let stop = self.lesson.stop.as_ref().ok_or(Fault::OutOfTurn)?;
        let hand = self.hand(member).ok_or(Fault::OutOfTurn)?;
        let card = hand.card(pick.card).ok_or(Fault::OutOfTurn)?;
        let option = *card.order.get(pick.choice).ok_or(Fault::OutOfTurn)?;
        db.add_answer(&NewAnswer {
            id: &new_id(),
            learner: &db.learner(&member.id)?,
            class: stop.round.class.row,
            version: card.version.row,
            option: Some(option),
            chosen: None,
            correct: Key::new(card.version.card.key).marks_right(option),
            mode: if stop.is_rushed(hand, pick, at) {
                Mode::Rushed
            } else {
                Mode::Stop
            },
            at,
            millis: pick.millis,
            occasion: Occasion::Stop(&stop.round, &self.id),
        })?;
        if let Some(stop) = &mut self.lesson.stop {
            stop.reload_hand(db, member.row)?;
        }
        self.deal_to(db, member, rng)
    }
}
