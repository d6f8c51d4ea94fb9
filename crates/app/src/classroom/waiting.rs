//! Whom a card or a stop waits for. A phone whose screen has locked falls silent, and its learner is still there.

use cyclovet_ids::{LearnerId, PhoneToken};

use super::Desk;
use super::lesson::{Board, LiveLesson, Room};
use crate::games::OpenGame;
use crate::people::Member;

/// A silent phone that has let this many cards pass in a row is taken to have left.
const CARDS_OF_PATIENCE: u32 = 2;

impl Room {
    fn has_patience_with(&self, phone: &PhoneToken) -> bool {
        self.cards_missed.get(phone).copied().unwrap_or(0) < CARDS_OF_PATIENCE
    }
}

/// At a stop, a phone that has begun is waited for even if it seems to have left: its screen may have
/// gone dark on a slow reader.
fn is_waited_for(open: &OpenGame, member: &Member, has_left: bool) -> bool {
    if open.stop_card_of(member).is_some() {
        return !has_left || open.has_begun_stop(member);
    }
    !has_left && open.awaits(&member.id)
}

impl LiveLesson {
    /// Who has yet to answer the board's card or their cards at a stop, at the PC or on a phone. A
    /// learner may come twice.
    pub(super) fn waited_for(
        &self,
        is_there: impl Fn(&PhoneToken) -> bool,
    ) -> impl Iterator<Item = &LearnerId> {
        let playing = self.open_room().zip(self.current_board());
        let waited_for = playing.map(|(room, Board { open, .. })| {
            let on_phones = self.phones().filter(move |(phone, member)| {
                let has_left = !room.has_patience_with(phone) && !is_there(phone);
                is_waited_for(open, member, has_left)
            });
            let at_pc = room.at_pc.iter().filter(|learner| open.awaits(learner));
            on_phones.map(|(_, member)| &member.id).chain(at_pc)
        });
        waited_for.into_iter().flatten()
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
    pub(super) fn waits_for_anybody(&self, lesson: &LiveLesson) -> bool {
        let is_there = |phone: &PhoneToken| self.shared.presence.is_there(phone);
        lesson.waited_for(is_there).next().is_some()
    }
}
