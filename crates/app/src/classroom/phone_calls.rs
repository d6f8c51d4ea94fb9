//! All that a phone can ask. A call takes no thread and no lock while it waits, whether for news or
//! for the desk.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::TrySendError;
use std::time::Instant;

use cyclovet_ids::{LearnerId, PhoneToken, PictureId, RoundId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::desk::Job;
use super::lesson::LiveLesson;
use super::phone_play::Reception;
use super::phone_view::PhoneView;
use super::{Classroom, Desk, Shared, desk_failed};
use crate::card_view::PictureFile;
use crate::error::{Fault, Result, Thing};
use crate::rounds::Pick;

const TOKEN_LENGTH: std::ops::RangeInclusive<usize> = 32..=64;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PhoneRequest {
    Names {
        code: String,
    },
    Join {
        code: String,
        learner: LearnerId,
        token: PhoneToken,
    },
    View {
        token: PhoneToken,
    },
    /// It took somebody else's name, and gives it up.
    NotMe {
        token: PhoneToken,
    },
    /// `choice` counts the moves that the view of this step offered.
    Move {
        token: PhoneToken,
        step: usize,
        choice: usize,
    },
    /// To a card of this round, or with none, to the board's.
    Answer {
        token: PhoneToken,
        round: Option<RoundId>,
        card: u32,
        choice: usize,
        millis: Option<u32>,
    },
}

impl PhoneRequest {
    pub fn token(&self) -> Option<&PhoneToken> {
        match self {
            Self::Names { .. } => None,
            Self::Join { token, .. }
            | Self::View { token }
            | Self::NotMe { token }
            | Self::Move { token, .. }
            | Self::Answer { token, .. } => Some(token),
        }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct PhoneUpdate {
    /// Of this phone's view alone.
    pub revision: u64,
    /// The shell leaves it out where the phone has that revision already.
    pub reply: Option<PhoneView>,
    /// The answer that it sent came after its card had closed, and is not stored.
    pub late: bool,
}

/// Counts a phone as there until its call has been dealt with.
struct InQueue(Arc<Shared>, PhoneToken);

impl InQueue {
    fn new(shared: &Arc<Shared>, token: &PhoneToken) -> InQueue {
        shared.presence.enter_queue(token);
        InQueue(shared.clone(), token.clone())
    }
}

impl Drop for InQueue {
    fn drop(&mut self) {
        self.0.presence.leave_queue(&self.1);
    }
}

/// The phones' way into the classroom.
#[derive(Clone, Copy)]
pub struct Phones<'a>(pub(crate) &'a Classroom);

impl Phones<'_> {
    /// Ends when this phone's view is no longer that of revision `seen`.
    pub async fn news(self, token: &PhoneToken, seen: u64) {
        if let Some(mut revision) = self.0.shared.presence.hear(token) {
            let _ = revision.wait_for(|&revision| revision != seen).await;
        }
    }

    pub async fn call(self, peer: IpAddr, request: PhoneRequest) -> Result<PhoneUpdate> {
        match request {
            PhoneRequest::Names { code } => {
                let reply = match self.admit(peer, &code)? {
                    Some(lesson) => PhoneView::at_the_door(&lesson),
                    None => self.reach_check(),
                };
                Ok(PhoneUpdate {
                    revision: 0,
                    reply: Some(reply),
                    late: false,
                })
            }
            PhoneRequest::Join {
                code,
                learner,
                token,
            } => {
                let lesson = self.admit(peer, &code)?.ok_or(Fault::UnknownPhone)?;
                check_token(&token)?;
                self.change(&token, move |desk, token| {
                    desk.join(&lesson.id, &learner, token)
                })
                .await
            }
            PhoneRequest::View { token } => self.update(&token),
            PhoneRequest::NotMe { token } => {
                self.lesson_of(&token)?;
                self.change(&token, Desk::give_up_name).await
            }
            PhoneRequest::Move {
                token,
                step,
                choice,
            } => {
                self.lesson_of(&token)?;
                self.change(&token, move |desk, token| {
                    desk.move_by_phone(token, step, choice)
                })
                .await
            }
            PhoneRequest::Answer {
                token,
                round,
                card,
                choice,
                millis,
            } => {
                self.lesson_of(&token)?;
                let pick = Pick {
                    card,
                    choice,
                    millis,
                };
                let reception = self.ask_desk(&token, move |desk, token| {
                    desk.answer_by_phone(token, round, pick)
                });
                let late = reception.await? == Reception::Late;
                let update = self.update(&token)?;
                Ok(PhoneUpdate { late, ..update })
            }
        }
    }

    /// Only a picture on a card that this phone is shown. It reads the store, so it may block.
    pub fn picture(self, token: &PhoneToken, picture: &PictureId) -> Result<PictureFile> {
        let view = PhoneView::of(&*self.lesson_of(token)?, token);
        if !view.is_some_and(|view| view.shows_picture(picture)) {
            return Err(Thing::Picture.is_gone());
        }
        self.0
            .shared
            .store
            .read(|db| PictureFile::read(db, picture))
    }

    fn lesson_of(self, token: &PhoneToken) -> Result<Arc<LiveLesson>> {
        let state = self.0.shared.published.get();
        let lesson = state.lesson_of_phone(token).ok_or(Fault::UnknownPhone)?;
        Ok(lesson.clone())
    }

    /// Returns the code's lesson, or none if it is the code of the phone check.
    fn admit(self, peer: IpAddr, code: &str) -> Result<Option<Arc<LiveLesson>>> {
        let state = self.0.shared.published.get();
        let lesson = state.lesson_of_code(code);
        let is_check = state.check.as_ref().is_some_and(|check| check.code == code);
        let is_right = lesson.is_some() || is_check;
        self.0
            .doorman
            .lock()
            .check(peer, is_right, Instant::now())?;
        let room = lesson.and_then(|lesson| lesson.open_room());
        if room.is_some_and(|room| !room.door_open && room.left_behind.is_empty()) {
            return Err(Fault::DoorClosed.into());
        }
        Ok(lesson.cloned())
    }

    /// The phone has its answer without waiting for the desk.
    fn reach_check(self) -> PhoneView {
        let (job, _) = Job::new(|desk| {
            desk.note_check_reached();
            Ok(())
        });
        let _ = self.0.queue.try_send(job);
        PhoneView::Connected
    }

    async fn change(
        self,
        token: &PhoneToken,
        change: impl FnOnce(&mut Desk, &PhoneToken) -> Result<()> + Send + 'static,
    ) -> Result<PhoneUpdate> {
        self.ask_desk(token, change).await?;
        self.update(token)
    }

    async fn ask_desk<T: Send + 'static>(
        self,
        token: &PhoneToken,
        change: impl FnOnce(&mut Desk, &PhoneToken) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let in_queue = InQueue::new(&self.0.shared, token);
        let (job, outcome) = Job::new(move |desk| {
            let InQueue(_, token) = &in_queue;
            change(desk, token)
        });
        match self.0.queue.try_send(job) {
            Ok(()) => outcome.await.map_err(|_| desk_failed())?,
            Err(TrySendError::Full(_)) => Err(Fault::Busy.into()),
            Err(TrySendError::Disconnected(_)) => Err(desk_failed()),
        }
    }

    fn update(self, token: &PhoneToken) -> Result<PhoneUpdate> {
        let presence = &self.0.shared.presence;
        // Read before the view: a change in between then costs one more call, and is never missed.
        let revision = *presence.hear(token).ok_or(Fault::UnknownPhone)?.borrow();
        let reply = PhoneView::of(&*self.lesson_of(token)?, token);
        if let Some(PhoneView::Ended { .. }) = reply {
            presence.tell_of_end(token);
        }
        Ok(PhoneUpdate {
            revision,
            reply,
            late: false,
        })
    }
}

fn check_token(token: &PhoneToken) -> Result<()> {
    let token = token.as_str();
    if !TOKEN_LENGTH.contains(&token.len()) || !token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(Fault::UnknownPhone.into());
    }
    Ok(())
}
