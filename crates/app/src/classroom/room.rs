//! The changes that a room takes, from switching phones on to telling them that the lesson is over.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use cyclovet_game::{Action, Status};
use cyclovet_ids::{LearnerId, LessonId, PhoneToken, ViewerId};

use super::Desk;
use super::changes::Concerned;
use super::lesson::{Door, LiveLesson};
use super::state::PhoneCheck;
use super::wrong_names::{GivenAs, move_answers};
use crate::error::{Fault, Result};
use crate::rounds;

/// How long an ended lesson waits to tell a phone that is asleep or out of reach.
const FAREWELL: Duration = Duration::from_secs(10 * 60);
/// Phones that have taken no name yet are not known, but ask again within this time.
const SHORTEST_FAREWELL: Duration = Duration::from_secs(4);

impl Desk {
    pub fn switch_phones(&mut self, id: &LessonId, on: bool) -> Result<()> {
        let lesson = self.lesson(id)?;
        let game = lesson.board.as_ref().map(|board| board.open.game());
        if game.is_some_and(|game| game.status() == Status::Playing && game.has_phones() != on) {
            self.play(id, None, |_, _| Ok(Action::SwitchPhones { on }))?;
        } else {
            self.commit(id, |db, lesson| {
                db.switch_phones(id, on)?;
                lesson.reload_room(db)?;
                Ok(Concerned::Everybody)
            })?;
        }
        self.look_at_networks();
        Ok(())
    }

    pub fn set_door(&mut self, id: &LessonId, open: bool) -> Result<()> {
        self.commit(id, |db, lesson| {
            lesson.open_room().ok_or(Fault::Closed)?;
            db.set_door(id, open)?;
            lesson.reload_room(db)?;
            Ok(Concerned::Screens)
        })
    }

    /// A repeat changes nothing, so that a join whose reply got lost can be sent again.
    pub(super) fn join(
        &mut self,
        id: &LessonId,
        learner: &LearnerId,
        token: &PhoneToken,
    ) -> Result<()> {
        let lesson = self.lesson(id)?;
        let mut doors = lesson.doors().into_iter();
        let wanted = doors.find(|(member, _)| member.id == *learner);
        let (member, door) = wanted.ok_or(Fault::UnknownPhone)?;
        if lesson.phone(token).is_some_and(|own| own.id == *learner) {
            return Ok(());
        }
        if door == Door::NameTaken || self.state.lesson_of_phone(token).is_some() {
            return Err(Fault::NameTaken.into());
        }
        if door == Door::Closed || lesson.shows_results() {
            return Err(Fault::DoorClosed.into());
        }
        let former = lesson.phones().filter(|(_, other)| other.id == *learner);
        let left_behind: Vec<&PhoneToken> = former.map(|(phone, _)| phone).collect();
        let address = self.shown_address().map(|address| address.socket);
        let mut dice = self.dice();
        self.commit(id, |db, lesson| {
            lesson.open_room().ok_or(Fault::Closed)?;
            for phone in &left_behind {
                // Nothing shows that it is the same phone, so "This is not me" must not move these.
                db.forget_phone_answers(phone)?;
                db.remove_phone(phone)?;
            }
            db.add_phone(id, learner, token, address)?;
            lesson.note_phone_in_use(token);
            if let Some(round) = &mut lesson.round {
                rounds::admit(db, &round.stored, learner)?;
                round.reload_hand(db, member.row)?;
            }
            if let Some(room) = &mut lesson.room {
                let phones = Arc::make_mut(&mut room.phones);
                phones.retain(|phone, _| !left_behind.contains(&phone));
                phones.insert(token.clone(), member.clone());
                room.joined_at = Arc::new(db.phone_addresses(id)?);
            }
            let Some(given) = GivenAs::of_phone(db, token)? else {
                return Ok(Concerned::Learner(member.row));
            };
            if given.learner != member.row {
                move_answers(db, token, Some(learner))?;
                if let Some(room) = &mut lesson.room {
                    room.renamed.push((given, member.row));
                }
            }
            lesson.reload_and_deal(db, &mut dice)?;
            Ok(Concerned::WhoeverSeesIt)
        })
    }

    pub(super) fn note_silent_phones(&mut self) {
        for lesson in self.lessons() {
            let Some(room) = lesson.open_room() else {
                continue;
            };
            let is_silent = |token: &&PhoneToken| !self.shared.presence.is_there(token);
            let silent: HashSet<PhoneToken> = lesson.tokens().filter(is_silent).cloned().collect();
            if silent != room.silent {
                self.adjust(&lesson.id, |lesson| {
                    if let Some(room) = &mut lesson.room {
                        room.silent = silent;
                    }
                    Concerned::Screens
                });
            }
        }
    }

    /// The room leaves the store when its lesson ends, and memory once every phone has been told.
    pub(super) fn close_room_if_over(&mut self, lesson: &LiveLesson) {
        let Some(room) = &lesson.room else {
            return;
        };
        match room.ended_at {
            None if lesson.has_ended() => {
                let outcome = self.commit(&lesson.id, |db, lesson| {
                    db.close_room(&lesson.id)?;
                    lesson.reload_room(db)?;
                    Ok(Concerned::Everybody)
                });
                self.duty("end-lesson", outcome);
            }
            None => {}
            Some(ended_at) => {
                let all_know = lesson
                    .tokens()
                    .all(|token| self.shared.presence.knows_of_end(token));
                let farewell = if all_know {
                    SHORTEST_FAREWELL
                } else {
                    FAREWELL
                };
                if ended_at.elapsed() > farewell {
                    self.adjust(&lesson.id, |lesson| {
                        lesson.room = None;
                        Concerned::Screens
                    });
                }
            }
        }
    }

    /// It lasts until this screen leaves.
    pub fn start_phone_check(&mut self, viewer: &ViewerId) -> Result<()> {
        let code = self.shared.store.read(|db| db.free_code())?;
        self.state.check = Some(PhoneCheck {
            viewer: viewer.clone(),
            code,
            was_reached: false,
        });
        self.publish_state();
        self.look_at_networks();
        Ok(())
    }

    pub(super) fn note_check_reached(&mut self) {
        if let Some(check) = &mut self.state.check {
            check.was_reached = true;
            self.publish_state();
        }
    }
}
