//! What the PC's screens are told. Each view is a function of the published state alone.

use std::collections::{HashMap, HashSet};

use cyclovet_formats::text::fold;
use cyclovet_ids::{GameId, LearnerId, LessonId, RoundId};
use serde::Serialize;
use ts_rs::TS;

use super::clocks::Countdown;
use super::lesson::LiveLesson;
use super::state::State;
use crate::error::{Fault, Result, Thing};
use crate::games::BoardView;
use crate::messages::Words;
use crate::people::{ClassRef, LearnerRef};
use crate::rounds::TestForm;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    /// With the join code in it.
    address: String,
    other_hosts: Vec<String>,
}

/// How phones get in.
#[derive(Debug, Serialize, TS)]
pub struct WayIn {
    reach: Option<Reach>,
    /// Why there is none.
    problem: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PhoneState {
    Online,
    Offline,
    /// It knows only an address that the PC has left.
    LeftBehind,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomMember {
    learner: LearnerRef,
    phone: Option<PhoneState>,
    /// The board's card is not revealed by itself without their answer.
    is_waited_for: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    lesson: LessonId,
    #[serde(flatten)]
    way_in: WayIn,
    door_open: bool,
    /// By name.
    members: Vec<RoomMember>,
    joined: usize,
    /// How many must scan the code again.
    left_behind: usize,
    /// Oldest first.
    wrong_names: Vec<WrongName>,
}

/// A phone said "This is not me" after answering.
#[derive(Debug, Serialize, TS)]
pub struct WrongName {
    learner: LearnerRef,
    answers: usize,
    /// The name that it took them to. With none, the instructor must say whose they were.
    recipient: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    lesson: LessonId,
    revision: u64,
    #[serde(flatten)]
    board: BoardView,
    /// Up to the game's time limit, or the lesson's bell.
    time_left: Option<Countdown>,
    stop_time_left: Option<Countdown>,
    answer_seconds: Option<u16>,
    answer_time_left: Option<Countdown>,
    /// No screen shows it, as after another screen has paused it.
    is_paused: bool,
    /// The round that the board waits for.
    round: Option<RoundId>,
    /// None unless phones are on.
    room: Option<RoomView>,
}

#[derive(Debug, Serialize, TS)]
pub struct TestMember {
    learner: LearnerRef,
    done: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TestView {
    id: RoundId,
    lesson: LessonId,
    revision: u64,
    class: ClassRef,
    started_at: i64,
    form: TestForm,
    total: usize,
    members: Vec<TestMember>,
    /// The game that goes on afterwards.
    game: Option<GameId>,
    /// None unless phones are on.
    room: Option<RoomView>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CheckView {
    revision: u64,
    #[serde(flatten)]
    way_in: WayIn,
    was_reached: bool,
}

impl WayIn {
    fn new(state: &State, code: &str, words: Words) -> WayIn {
        match state.address.as_ref().unwrap_or(&Err(Fault::Closed)) {
            Ok(address) => {
                let reach = Reach {
                    address: format!("http://{}/{code}", address.socket),
                    other_hosts: address
                        .other_hosts
                        .iter()
                        .map(ToString::to_string)
                        .collect(),
                };
                WayIn {
                    reach: Some(reach),
                    problem: None,
                }
            }
            Err(fault) => WayIn {
                reach: None,
                problem: Some(fault.worded(words)),
            },
        }
    }
}

impl RoomView {
    pub(super) fn new(state: &State, lesson: &LiveLesson, words: Words) -> Option<RoomView> {
        let room = lesson.open_room().filter(|room| room.phones_on)?;
        let mut listed = lesson.roster();
        let on_roster: HashSet<&LearnerId> = listed.iter().map(|member| &member.id).collect();
        let mut phones: HashMap<&LearnerId, PhoneState> = HashMap::new();
        for (token, member) in lesson.phones() {
            let phone = if room.left_behind.contains(token) {
                PhoneState::LeftBehind
            } else if room.silent.contains(token) {
                PhoneState::Offline
            } else {
                PhoneState::Online
            };
            let is_first_phone = phones.insert(&member.id, phone).is_none();
            // Somebody may have a phone here and no part in this phase.
            if is_first_phone && !on_roster.contains(&member.id) {
                listed.push(member);
            }
        }
        listed.sort_by_cached_key(|member| fold(&member.name));
        let named = |row| listed.iter().copied().find(|member| member.row == row);
        let moved = room.renamed.iter().map(|(given, to)| (given, Some(*to)));
        let waiting = room.nameless.iter().map(|(_, given)| (given, None));
        let wrong_names = moved.chain(waiting).filter_map(|(given, recipient)| {
            Some(WrongName {
                learner: named(given.learner)?.into(),
                answers: given.answers,
                recipient: match recipient {
                    Some(row) => Some(named(row)?.name.clone()),
                    None => None,
                },
            })
        });
        let wrong_names = wrong_names.collect();
        let is_there = |phone: &_| !room.silent.contains(phone);
        let waited_for: HashSet<&LearnerId> = lesson.waited_for(is_there).collect();
        let members: Vec<RoomMember> = listed
            .into_iter()
            .map(|member| RoomMember {
                learner: member.into(),
                phone: phones.get(&member.id).copied(),
                is_waited_for: waited_for.contains(&member.id),
            })
            .collect();
        let with_phones = members.iter().filter(|one| one.phone.is_some()).count();
        let is_left_behind = |one: &&RoomMember| one.phone == Some(PhoneState::LeftBehind);
        let left_behind = members.iter().filter(is_left_behind).count();
        Some(RoomView {
            lesson: lesson.id.clone(),
            way_in: WayIn::new(state, &room.code, words),
            door_open: room.door_open,
            joined: with_phones - left_behind,
            left_behind,
            members,
            wrong_names,
        })
    }
}

impl GameView {
    pub(super) fn new(state: &State, lesson: &LiveLesson, words: Words) -> Result<GameView> {
        let board = lesson.board.as_ref().ok_or_else(|| Thing::Game.is_gone())?;
        Ok(GameView {
            lesson: lesson.id.clone(),
            revision: lesson.revision,
            board: BoardView::new(&board.open),
            time_left: board.clocks.time_left(&board.open),
            stop_time_left: board.clocks.stop_time_left(&board.open),
            answer_seconds: board.open.game().options().answer_seconds,
            answer_time_left: board.clocks.answer_time_left(),
            is_paused: lesson.is_paused(),
            round: lesson.round.as_ref().map(|round| round.stored.id.clone()),
            room: RoomView::new(state, lesson, words),
        })
    }
}

impl TestView {
    pub(super) fn new(state: &State, lesson: &LiveLesson, words: Words) -> Option<TestView> {
        let round = lesson.round.as_ref()?;
        let members = round.members.iter().map(|member| TestMember {
            learner: member.into(),
            done: round.hands.get(&member.row).map_or(0, |hand| hand.done()),
        });
        Some(TestView {
            id: round.stored.id.clone(),
            lesson: lesson.id.clone(),
            revision: lesson.revision,
            class: round.stored.class.clone().into(),
            started_at: round.stored.started_at,
            form: round.form,
            total: round.cards,
            members: members.collect(),
            game: lesson.board.as_ref().map(|board| board.open.id.clone()),
            room: RoomView::new(state, lesson, words),
        })
    }
}

impl CheckView {
    pub(super) fn new(state: &State, words: Words) -> Option<CheckView> {
        let check = state.check.as_ref()?;
        Some(CheckView {
            revision: state.revision,
            way_in: WayIn::new(state, &check.code, words),
            was_reached: check.was_reached,
        })
    }
}
