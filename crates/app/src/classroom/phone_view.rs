//! All that a phone is told. Its view is built by adding what its learner may see.

use cyclovet_game::{Action, GamePhase, StopStage};
use cyclovet_ids::{LearnerId, PhoneToken, PictureId};
use serde::Serialize;
use ts_rs::TS;

use super::lesson::{Door, LiveLesson};
use super::teaching_view::PhoneTeaching;
use crate::card_view::{CardView, Solution};
use crate::games::{OpenGame, OwnResult};
use crate::people::{LearnerRef, Member};
use crate::rounds::{Hand, RoundView};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PhoneGame {
    /// What a move must quote. None unless there are moves.
    step: Option<usize>,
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
    /// Their seat, in a timed lesson.
    team: Option<usize>,
    /// At the end of a timed lesson.
    result: Option<OwnResult>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct PhoneStop {
    team: Option<usize>,
    cards: u32,
    stage: StopStage,
    /// None until it starts.
    round: Option<RoundView>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OfferedName {
    learner: LearnerRef,
    is_taken: bool,
}

/// Why a phone has nothing to do.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Lull {
    Paused,
    SwitchedOff,
    /// They joined for a round, and have no seat at the board.
    NotInGame,
}

/// What is over.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Game,
    Test,
    Teaching,
    /// A restore took it away, with its answers.
    Lesson,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PhoneView {
    /// The check before a lesson.
    Connected,
    Names {
        names: Vec<OfferedName>,
    },
    Game {
        name: String,
        game: Box<PhoneGame>,
    },
    Round {
        name: String,
        round: Box<RoundView>,
    },
    Stop {
        name: String,
        stop: Box<PhoneStop>,
    },
    Teaching {
        name: String,
        teaching: Box<PhoneTeaching>,
    },
    Waiting {
        name: String,
        lull: Lull,
    },
    Ended {
        name: String,
        ending: Ending,
        result: Option<OwnResult>,
    },
}

impl PhoneView {
    /// For a phone that has the code, but no name yet.
    pub(super) fn at_the_door(lesson: &LiveLesson) -> PhoneView {
        if let Some(view) = PhoneView::of_closed_room(lesson, None) {
            return view;
        }
        if lesson.shows_results() {
            return PhoneView::Ended {
                name: String::new(),
                ending: Ending::Game,
                result: None,
            };
        }
        // A game may stay paused for weeks, and shows its names to nobody meanwhile.
        if lesson.is_paused() {
            return PhoneView::Waiting {
                name: String::new(),
                lull: Lull::Paused,
            };
        }
        let is_door_open = lesson.open_room().is_some_and(|room| room.door_open);
        let mut doors = lesson.doors();
        doors.retain(|&(_, door)| is_door_open || door == Door::Open);
        let offered = doors.into_iter().map(|(member, door)| OfferedName {
            is_taken: door == Door::NameTaken,
            learner: member.into(),
        });
        PhoneView::Names {
            names: offered.collect(),
        }
    }

    /// None for a phone that is not in the room.
    pub(super) fn of(lesson: &LiveLesson, token: &PhoneToken) -> Option<PhoneView> {
        let member = lesson.phone(token)?;
        let name = member.name.clone();
        if let Some(view) = PhoneView::of_closed_room(lesson, Some(member)) {
            return Some(view);
        }
        if let Some(live) = lesson.round.as_ref().filter(|_| lesson.is_teaching) {
            if lesson.is_paused() {
                return Some(PhoneView::Waiting {
                    name,
                    lull: Lull::Paused,
                });
            }
            let teaching = Box::new(PhoneTeaching::new(live, member.row));
            return Some(PhoneView::Teaching { name, teaching });
        }
        if let Some(live) = &lesson.round {
            let no_cards = Hand::default();
            let hand = live.hands.get(&member.row).map_or(&no_cards, |hand| hand);
            let round = Box::new(RoundView::new(&live.stored, name.clone(), hand));
            return Some(PhoneView::Round { name, round });
        }
        Some(match lesson.running_board() {
            Some(board) if board.open.member(&member.id).is_none() => PhoneView::Waiting {
                name,
                lull: Lull::NotInGame,
            },
            Some(board) => match stop_for(&board.open, member) {
                Some(stop) => PhoneView::Stop {
                    name,
                    stop: Box::new(stop),
                },
                None => PhoneView::Game {
                    name,
                    game: Box::new(game_for(&board.open, member)),
                },
            },
            None => PhoneView::Waiting {
                name,
                lull: Lull::Paused,
            },
        })
    }

    fn of_closed_room(lesson: &LiveLesson, member: Option<&Member>) -> Option<PhoneView> {
        let name = member.map(|member| member.name.clone()).unwrap_or_default();
        if lesson.open_room().is_none() || lesson.has_ended() {
            let ending = if !lesson.is_stored {
                Ending::Lesson
            } else if lesson.board.is_some() {
                Ending::Game
            } else if lesson.is_teaching {
                Ending::Teaching
            } else {
                Ending::Test
            };
            let played = lesson.board.as_ref().zip(member);
            let result = played.and_then(|(board, member)| board.open.own_result(member));
            return Some(PhoneView::Ended {
                name,
                ending,
                result,
            });
        }
        if !lesson.has_phones_on() {
            return Some(PhoneView::Waiting {
                name,
                lull: Lull::SwitchedOff,
            });
        }
        None
    }

    pub(super) fn shows_picture(&self, picture: &PictureId) -> bool {
        let mut cards: Vec<&CardView> = Vec::new();
        match self {
            PhoneView::Game { game, .. } => {
                cards.extend(&game.card);
                cards.extend(game.result.iter().flat_map(OwnResult::cards));
            }
            PhoneView::Round { round, .. } => cards.extend(round.cards()),
            PhoneView::Teaching { teaching, .. } => cards.extend(&teaching.card),
            PhoneView::Stop { stop, .. } => {
                cards.extend(stop.round.iter().flat_map(RoundView::cards));
            }
            PhoneView::Ended { result, .. } => {
                cards.extend(result.iter().flat_map(OwnResult::cards));
            }
            _ => {}
        }
        let mut pictures = cards.into_iter().flat_map(|card| &card.picture);
        pictures.any(|shown| shown == picture)
    }
}

/// The rider rolls and makes their own choices. The pace, and the opponents' colour, stay with the
/// PC.
pub(super) fn moves_of(open: &OpenGame, learner: &LearnerId) -> Vec<Action> {
    let game = open.game();
    let is_up_to_rider = matches!(
        game.phase(),
        GamePhase::Route(_) | GamePhase::Roll | GamePhase::Pay | GamePhase::Shortcut
    );
    if is_up_to_rider && game.answerer() == Some(learner) {
        game.moves()
    } else {
        Vec::new()
    }
}

fn stop_for(open: &OpenGame, member: &Member) -> Option<PhoneStop> {
    let game = open.game();
    let (stop, stage) = game.stop()?;
    Some(PhoneStop {
        team: game.seat_of(&member.id),
        cards: stop.plan.cards,
        stage,
        round: open.stop_as_seen_by(member),
    })
}

fn game_for(open: &OpenGame, member: &Member) -> PhoneGame {
    let learner = &member.id;
    let game = open.game();
    let is_under_way = !matches!(game.phase(), GamePhase::Opening | GamePhase::Podium);
    let rider = if is_under_way { game.answerer() } else { None };
    let moves = moves_of(open, learner);
    let mut view = PhoneGame {
        step: (!moves.is_empty()).then_some(open.timeline.step),
        rider: rider.map(|rider| open.name(rider)),
        my_turn: rider == Some(learner),
        roll: game.turn().roll,
        moves,
        card: open.on_screen.as_ref().map(|shown| shown.card.clone()),
        card_number: game.cards_shown(),
        may_answer: open.awaits(learner),
        mine: None,
        solution: None,
        correct: None,
        over: game.phase() == GamePhase::Podium,
        team: game.lesson().and_then(|_| game.seat_of(learner)),
        result: open.own_result(member),
    };
    let mine = open.choice_of(learner);
    if !view.may_answer {
        view.mine = mine.map(|choice| choice.place);
    }
    let is_revealed = game.turn().outcome.is_some();
    if is_revealed {
        view.solution = open.on_screen.as_ref().map(|shown| shown.solution.clone());
        view.correct = mine.map(|choice| choice.correct);
    }
    view
}
