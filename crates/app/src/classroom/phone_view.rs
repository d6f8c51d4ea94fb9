//! All that a phone is told. Its view is built by adding what its learner may see.

use cyclovet_game::{Action, GamePhase};
use cyclovet_ids::{LearnerId, PhoneToken, PictureId};
use serde::Serialize;
use ts_rs::TS;

use super::lesson::LiveLesson;
use crate::card_view::{CardView, Solution};
use crate::games::OpenGame;
use crate::people::LearnerRef;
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
    Waiting {
        name: String,
        lull: Lull,
    },
    Ended {
        name: String,
        ending: Ending,
    },
}

impl PhoneView {
    /// For a phone that has the code, but no name yet.
    pub(super) fn at_the_door(lesson: &LiveLesson) -> PhoneView {
        if let Some(view) = PhoneView::of_closed_room(lesson, "") {
            return view;
        }
        // A game may stay paused for weeks, and shows its names to nobody meanwhile.
        if lesson.is_paused() {
            return PhoneView::Waiting {
                name: String::new(),
                lull: Lull::Paused,
            };
        }
        let taken: Vec<&LearnerId> = lesson.phones().map(|(_, member)| &member.id).collect();
        let offered = lesson.roster().into_iter().map(|member| OfferedName {
            is_taken: taken.contains(&&member.id),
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
        if let Some(view) = PhoneView::of_closed_room(lesson, &name) {
            return Some(view);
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
            Some(board) => PhoneView::Game {
                name,
                game: Box::new(game_for(&board.open, &member.id)),
            },
            None => PhoneView::Waiting {
                name,
                lull: Lull::Paused,
            },
        })
    }

    fn of_closed_room(lesson: &LiveLesson, name: &str) -> Option<PhoneView> {
        let name = name.to_owned();
        if lesson.open_room().is_none() || lesson.has_ended() {
            let ending = if !lesson.is_stored {
                Ending::Lesson
            } else if lesson.board.is_some() {
                Ending::Game
            } else {
                Ending::Test
            };
            return Some(PhoneView::Ended { name, ending });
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
        let card = match self {
            PhoneView::Game { game, .. } => game.card.as_ref(),
            PhoneView::Round { round, .. } => round.card.as_ref(),
            _ => None,
        };
        card.is_some_and(|card| card.picture.as_ref() == Some(picture))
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

fn game_for(open: &OpenGame, learner: &LearnerId) -> PhoneGame {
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
