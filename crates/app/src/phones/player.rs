//! All that a phone can ask, and all that it is told. Its view is built by adding what it may see.

use std::net::IpAddr;
use std::time::Instant;

use cyclovet_game::{Action, Phase, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::room::{Activity, Phone, Room};
use crate::card_view::{CardView, Solution};
use crate::classroom::Classroom;
use crate::lesson::{Input, Session};
use crate::people::Person;
use crate::rounds::{self, RoundView};
use crate::{App, Error, Result};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PlayerRequest {
    Names {
        code: String,
    },
    /// The phone makes up its own token, so that a join whose reply got lost can be sent again.
    Join {
        code: String,
        learner: String,
        token: String,
    },
    View {
        token: String,
    },
    /// `choice` counts the moves that the view of this step offered.
    Move {
        token: String,
        step: usize,
        choice: usize,
    },
    Answer {
        token: String,
        card: u32,
        choice: usize,
        millis: Option<u32>,
    },
}

impl PlayerRequest {
    pub fn token(&self) -> Option<&str> {
        match self {
            Self::Names { .. } => None,
            Self::Join { token, .. }
            | Self::View { token }
            | Self::Move { token, .. }
            | Self::Answer { token, .. } => Some(token),
        }
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerGame {
    step: usize,
    /// Whose turn it is; nobody's name for a computer rider.
    rider: Option<String>,
    my_turn: bool,
    roll: Option<u8>,
    moves: Vec<Action>,
    card: Option<CardView>,
    card_number: u32,
    may_answer: bool,
    /// This phone's choice, once it is on disk.
    mine: Option<usize>,
    solution: Option<Solution>,
    correct: Option<bool>,
    over: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PlayerReply {
    /// Each learner, and whether their name is taken.
    Names {
        names: Vec<(Person, bool)>,
    },
    Connected,
    Game {
        name: String,
        game: Box<PlayerGame>,
    },
    Test {
        round: Box<RoundView>,
    },
}

impl App {
    pub fn player(&self, peer: IpAddr, request: PlayerRequest) -> Result<PlayerReply> {
        let classroom = &mut *self.classroom.lock();
        let activity = classroom
            .room
            .as_ref()
            .ok_or(Error::Closed)?
            .activity
            .clone();
        let learner = match &request {
            PlayerRequest::Names { code } => {
                self.admit(classroom, peer, code)?;
                return self.names(classroom, &activity);
            }
            PlayerRequest::Join {
                code,
                learner,
                token,
            } => {
                self.admit(classroom, peer, code)?;
                self.join(classroom, &activity, learner, token)?;
                learner.clone()
            }
            PlayerRequest::View { token }
            | PlayerRequest::Move { token, .. }
            | PlayerRequest::Answer { token, .. } => {
                let phone = room_of(classroom)?
                    .phones
                    .get_mut(token)
                    .ok_or(Error::UnknownPhone)?;
                phone.seen = Instant::now();
                phone.learner.clone()
            }
        };
        match (&activity, request) {
            (Activity::Game(game), PlayerRequest::Move { step, choice, .. }) => {
                let session = classroom.session(&self.store, game)?;
                if let Some(action) = moves_of(session, &learner)
                    .into_iter()
                    .nth(choice)
                    .filter(|_| session.step() == step)
                {
                    self.perform(classroom, game, Input::now(action, None))?;
                }
            }
            (
                Activity::Game(game),
                PlayerRequest::Answer {
                    card,
                    choice,
                    millis,
                    ..
                },
            ) => {
                self.answer_card(classroom, game, &learner, (card, choice), millis)?;
            }
            (
                Activity::Test(_),
                PlayerRequest::Answer {
                    card,
                    choice,
                    millis,
                    ..
                },
            ) => {
                self.answer_test(learner.clone(), card, choice, millis)?;
            }
            _ => {}
        }
        Ok(match &activity {
            Activity::Game(game) => {
                let session = classroom.session(&self.store, game)?;
                PlayerReply::Game {
                    name: session.name(&learner),
                    game: Box::new(game_for(session, &learner)),
                }
            }
            Activity::Test(_) => PlayerReply::Test {
                round: Box::new(self.store.read(|db| rounds::test_round(db, &learner))?),
            },
            Activity::Check => PlayerReply::Connected,
        })
    }

    fn admit(&self, classroom: &mut Classroom, peer: IpAddr, code: &str) -> Result<()> {
        let is_right = room_of(classroom)?.code == code;
        classroom.doorman.check(peer, is_right, Instant::now())?;
        let room = room_of(classroom)?;
        room.visits = room.visits.saturating_add(1);
        self.changes.bump();
        if room.door_open {
            Ok(())
        } else {
            Err(Error::DoorClosed)
        }
    }

    fn roster(&self, classroom: &mut Classroom, activity: &Activity) -> Result<Vec<Person>> {
        let Activity::Game(game) = activity else {
            return self.store.read(rounds::test_takers);
        };
        let session = classroom.session(&self.store, game)?;
        let present = session
            .game()
            .seats()
            .iter()
            .flat_map(Seat::members)
            .filter(|id| !session.game().is_away(id));
        let mut roster: Vec<Person> = present
            .map(|id| Person {
                id: id.clone(),
                name: session.name(id),
            })
            .collect();
        roster.retain(|person| !person.name.is_empty());
        roster.sort_by_cached_key(|person| cyclovet_formats::text::fold(&person.name));
        Ok(roster)
    }

    fn names(&self, classroom: &mut Classroom, activity: &Activity) -> Result<PlayerReply> {
        if *activity == Activity::Check {
            return Ok(PlayerReply::Connected);
        }
        let roster = self.roster(classroom, activity)?;
        let room = room_of(classroom)?;
        let is_taken =
            |person: &Person| room.phones.values().any(|phone| phone.learner == person.id);
        Ok(PlayerReply::Names {
            names: roster
                .iter()
                .map(|person| (person.clone(), is_taken(person)))
                .collect(),
        })
    }

    fn join(
        &self,
        classroom: &mut Classroom,
        activity: &Activity,
        learner: &str,
        token: &str,
    ) -> Result<()> {
        let is_token =
            (32..=64).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_token
            || *activity == Activity::Check
            || !self
                .roster(classroom, activity)?
                .iter()
                .any(|person| person.id == learner)
        {
            return Err(Error::UnknownPhone);
        }
        let room = room_of(classroom)?;
        match room
            .phones
            .iter()
            .find(|(known, phone)| *known == token || phone.learner == learner)
        {
            Some((known, phone)) if known == token && phone.learner == learner => return Ok(()),
            Some(_) => return Err(Error::NameTaken),
            None => self
                .store
                .write(|db| db.add_phone(activity.key(), token, learner))?,
        }
        room.phones.insert(
            token.to_owned(),
            Phone {
                learner: learner.to_owned(),
                seen: Instant::now(),
            },
        );
        Ok(())
    }
}

fn room_of(classroom: &mut Classroom) -> Result<&mut Room> {
    classroom.room.as_mut().ok_or(Error::Closed)
}

/// The rider rolls and makes their own choices. The pace, and the opponents' colour, stay with the PC.
fn moves_of(session: &Session, learner: &str) -> Vec<Action> {
    let game = session.game();
    let is_riders = matches!(
        game.phase(),
        Phase::Route(_) | Phase::Roll | Phase::Pay | Phase::Shortcut
    );
    if is_riders && game.answerer() == Some(learner) {
        game.moves()
    } else {
        Vec::new()
    }
}

fn game_for(session: &Session, learner: &str) -> PlayerGame {
    let (game, mine) = (session.game(), session.answer_of(learner));
    let (revealed, may_answer) = (game.turn().outcome.is_some(), session.awaits(learner));
    let under_way = !matches!(game.phase(), Phase::Opening | Phase::Podium);
    PlayerGame {
        step: session.step(),
        rider: game
            .answerer()
            .filter(|_| under_way)
            .map(|rider| session.name(rider)),
        my_turn: under_way && game.answerer() == Some(learner),
        roll: game.turn().roll,
        moves: moves_of(session, learner),
        card: session.on_screen().map(|on_screen| on_screen.card.clone()),
        card_number: game.cards_shown(),
        may_answer,
        mine: mine.filter(|_| !may_answer).map(|(choice, _)| choice),
        solution: session
            .on_screen()
            .filter(|_| revealed)
            .map(|on_screen| on_screen.solution.clone()),
        correct: mine.filter(|_| revealed).map(|(_, correct)| correct),
        over: game.phase() == Phase::Podium,
    }
}
