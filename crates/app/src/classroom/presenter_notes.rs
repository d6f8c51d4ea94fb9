//! What only the instructor may see while a card is up. The PIN guards it.

use cyclovet_game::StopStage;
use serde::Serialize;
use ts_rs::TS;

use super::lesson::{LiveLesson, LiveRound};
use crate::card_view::StudyCard;
use crate::games::OpenGame;
use crate::people::Member;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PresenterNotes {
    /// Of the card that they are for.
    card_number: u32,
    /// None at a stop on phones, where everybody has cards of their own.
    card: Option<StudyCard>,
    /// Those with a phone who have yet to answer. None where phones are not answering.
    waiting: Option<Vec<String>>,
}

impl PresenterNotes {
    pub(super) fn of(lesson: &LiveLesson) -> Option<PresenterNotes> {
        match (&lesson.round, &lesson.board) {
            (Some(round), _) => of_teaching(lesson, round),
            (None, Some(board)) => of_board(lesson, &board.open),
            (None, None) => None,
        }
    }
}

/// By name, with those who answer at the PC.
fn waiting(lesson: &LiveLesson, is_awaited: impl Fn(&Member) -> bool) -> Option<Vec<String>> {
    let room = lesson.open_room().filter(|room| room.phones_on)?;
    let takes_part = |member: &Member| {
        room.at_pc.contains(&member.id) || lesson.phones().any(|(_, one)| one.row == member.row)
    };
    let mut awaited = lesson.roster();
    awaited.retain(|member| takes_part(member) && is_awaited(member));
    Some(awaited.iter().map(|member| member.name.clone()).collect())
}

fn of_teaching(lesson: &LiveLesson, round: &LiveRound) -> Option<PresenterNotes> {
    let step = round.stored.step;
    let card = round.card_on_screen()?;
    Some(PresenterNotes {
        card_number: step.cards_shown() as u32,
        card: Some(card.clone()),
        waiting: waiting(lesson, |member| {
            round.answer_on_screen(member.row).is_none()
        })
        .filter(|_| step.is_asking()),
    })
}

fn of_board(lesson: &LiveLesson, open: &OpenGame) -> Option<PresenterNotes> {
    let game = open.game();
    let card_number = game.cards_shown();
    if let Some((_, StopStage::OnPhones)) = game.stop() {
        return Some(PresenterNotes {
            card_number,
            card: None,
            waiting: waiting(lesson, |member| open.stop_card_of(member).is_some()),
        });
    }
    let shown = open.on_screen.as_ref()?;
    let is_asking = game.stop().is_none() && game.turn().outcome.is_none();
    Some(PresenterNotes {
        card_number,
        card: Some(StudyCard {
            card: shown.card.clone(),
            solution: shown.solution.clone(),
            missed: 0,
            asked: 0,
        }),
        waiting: waiting(lesson, |member| open.awaits(&member.id)).filter(|_| is_asking),
    })
}
