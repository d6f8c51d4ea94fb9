//! Whom a card waits for. A phone whose screen has locked falls silent, and its learner is still there.

use cyclovet_ids::PhoneToken;

use super::Desk;
use super::lesson::{LiveLesson, Room};

/// A silent phone that has let this many cards pass in a row is taken to have left.
const CARDS_OF_PATIENCE: u32 = 2;

impl Room {
    pub fn has_answered_lately(&self, phone: &PhoneToken) -> bool {
        self.cards_missed.get(phone).copied().unwrap_or(0) < CARDS_OF_PATIENCE
    }
}

impl LiveLesson {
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
        let room = lesson.open_room();
        room.is_some_and(|room| room.has_answered_lately(phone))
            || self.shared.presence.is_there(phone)
    }
}
