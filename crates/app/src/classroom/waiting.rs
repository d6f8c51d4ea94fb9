//! Whom a card waits for. A phone whose screen has locked falls silent, and its learner is still there.

use std::collections::HashSet;

use cyclovet_ids::{LearnerId, PhoneToken};

use super::Desk;
use super::lesson::{LiveLesson, Room};

/// A silent phone that has let this many cards pass in a row is taken to have left.
const CARDS_OF_PATIENCE: u32 = 2;

impl Room {
    fn waits_for(&self, phone: &PhoneToken, is_there: bool) -> bool {
        is_there || self.cards_missed.get(phone).copied().unwrap_or(0) < CARDS_OF_PATIENCE
    }
}

impl LiveLesson {
    /// Who has yet to answer the board's card, at the PC or on a phone that has not left.
    pub(super) fn waited_for(&self, is_there: impl Fn(&PhoneToken) -> bool) -> HashSet<&LearnerId> {
        let (Some(room), Some(board)) = (self.open_room(), self.current_board()) else {
            return HashSet::new();
        };
        self.phones()
            .filter(|(phone, _)| room.waits_for(phone, is_there(phone)))
            .map(|(_, member)| &member.id)
            .chain(&room.at_pc)
            .filter(|learner| board.open.awaits(learner))
            .collect()
    }

    /// The phones whose learners have yet to answer the board's card.
    pub(super) fn phones_to_answer(&self) -> Vec<PhoneToken> {
        let Some(board) = self.current_board().filter(|_| self.has_phones_on()) else {
            return Vec::new();
        };
        let phones = self.phones();
        let awaited = phones.filter(|(_, member)| board.open.awaits(&member.id));
        awaited.map(|(phone, _)| phone.clone()).collect()
    }

    pub(super) fn note_card_missed(&mut self, phones: Vec<PhoneToken>) {
        if let Some(room) = &mut self.room {
            for phone in phones {
                *room.cards_missed.entry(phone).or_default() += 1;
            }
        }
    }

    pub(super) fn note_phone_in_use(&mut self, phone: &PhoneToken) {
        if let Some(room) = &mut self.room {
            room.cards_missed.remove(phone);
        }
    }
}

impl Desk {
    pub(super) fn waits_for(&self, lesson: &LiveLesson, phone: &PhoneToken) -> bool {
        let is_there = self.shared.presence.is_there(phone);
        let room = lesson.open_room();
        room.map_or(is_there, |room| room.waits_for(phone, is_there))
    }
}
