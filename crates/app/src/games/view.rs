//! A game as the projector shows it, so it too gets the solution only at the reveal.

use cyclovet_game::{
    Action, Event, Game, GamePhase, JUMP, Letter, OpeningRoll, Place, Route, RouteMoment, Standing,
    Status,
};
use cyclovet_ids::{ClassId, GameId, LearnerId};
use serde::Serialize;
use ts_rs::TS;

use super::lineup::seat_for_latecomer;
use super::timed::LessonView;
use super::undo::UndoView;
use super::{OpenGame, ShownCard};
use crate::card_view::{CardView, Solution, place_of};

const PODIUM: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct MemberView {
    id: LearnerId,
    /// Empty for an erased learner.
    name: String,
    away: bool,
    /// Has yet to answer the card on screen.
    awaited: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct RiderView {
    /// None for a computer rider.
    members: Vec<MemberView>,
    place: Place,
    supplies: u32,
    /// In a timed lesson, a rider who reaches Finish rides out again.
    finishes: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    seat: usize,
    answerer: Option<String>,
    roll: Option<u8>,
    /// Counts the throws of the die in this game.
    rolls: u32,
    from: Place,
    /// The places passed up to the tile reached.
    ride: Vec<Place>,
    /// The places passed after the answer, forwards or backwards.
    onward: Vec<Place>,
    letter: Option<Letter>,
    /// Where a wrong answer leads, unpaid.
    setback: Place,
    /// Where each route would lead, when one is asked for mid-move.
    route_ends: Vec<Place>,
    helped: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    correct: bool,
    accepted: bool,
    /// None if time ran out, or for a computer rider.
    chosen: Option<usize>,
    solution: Option<Solution>,
    paid: bool,
    cut: bool,
    /// The tiles that the team-mates' answers added.
    backing: u8,
    supplies_change: i64,
    /// How many chose each option, when more than the rider answered.
    spread: Option<Vec<usize>>,
}

#[derive(Debug, Serialize, TS)]
pub struct MostRight {
    names: Vec<String>,
    count: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PodiumView {
    top: Vec<Standing>,
    /// Where everybody answered along.
    most_right: Option<MostRight>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    id: GameId,
    class: ClassId,
    step: usize,
    board: String,
    phase: GamePhase,
    status: Status,
    lap: u32,
    last_lap: bool,
    riders: Vec<RiderView>,
    /// Where a latecomer goes unless the instructor says otherwise. None for a pawn of their own.
    latecomer_seat: Option<usize>,
    opening: Vec<Vec<OpeningRoll>>,
    turn: TurnView,
    card: Option<CardView>,
    card_number: u32,
    answered: usize,
    result: Option<ResultView>,
    podium: Option<PodiumView>,
    moves: Vec<Action>,
    controls: Vec<Action>,
    undo: Option<UndoView>,
    timed: Option<LessonView>,
}

impl BoardView {
    pub(crate) fn new(open: &OpenGame) -> BoardView {
        let game = open.game();
        BoardView {
            id: open.id.clone(),
            class: open.class.id.clone(),
            step: open.timeline.step,
            board: game.board().id().to_owned(),
            phase: game.phase(),
            status: game.status(),
            lap: game.lap(),
            last_lap: game.is_last_lap(),
            riders: riders(open),
            latecomer_seat: seat_for_latecomer(game.seats()),
            opening: game.opening_rolls().to_vec(),
            turn: turn(open),
            card: open.on_screen.as_ref().map(|shown| shown.card.clone()),
            card_number: game.cards_shown(),
            answered: if open.on_screen.is_some() {
                open.answers.len()
            } else {
                0
            },
            result: result(open),
            podium: podium(open),
            moves: game.moves(),
            controls: controls(open),
            undo: UndoView::new(open),
            timed: LessonView::new(open),
        }
    }
}

/// A card that was conferred on counts as helped, whoever has left since.
fn controls(open: &OpenGame) -> Vec<Action> {
    let mut controls = open.game().controls();
    if open
        .timeline
        .current()
        .is_some_and(ShownCard::was_conferred)
    {
        controls.retain(|action| !matches!(action, Action::MarkHelped { .. }));
    }
    controls
}

fn riders(open: &OpenGame) -> Vec<RiderView> {
    let game = open.game();
    let member = |id: &LearnerId| MemberView {
        id: id.clone(),
        name: open.name(id),
        away: game.is_away(id),
        awaited: open.awaits(id),
    };
    let seats = game.seats().iter().zip(game.riders()).enumerate();
    seats
        .map(|(number, (seat, rider))| RiderView {
            members: seat.members().iter().map(member).collect(),
            place: rider.position.place(game.board()),
            supplies: rider.supplies,
            finishes: game.finishes(number),
        })
        .collect()
}

fn turn(open: &OpenGame) -> TurnView {
    let game = open.game();
    let board = game.board();
    let turn = game.turn();
    let mut ride = Vec::new();
    let mut onward = Vec::new();
    if let Some(landed) = turn.landed {
        ride = turn.from.trail_to(landed, board);
        let went_back = turn
            .outcome
            .as_ref()
            .is_some_and(|outcome| !outcome.correct);
        if went_back || turn.cut || turn.backing.is_some() {
            onward = landed.trail_to(game.riders()[turn.seat].position, board);
        }
    }
    let tiles_lost = if turn.letter == Some(Letter::Hazard) {
        JUMP
    } else {
        0
    };
    TurnView {
        seat: turn.seat,
        answerer: game.answerer().map(|learner| open.name(learner)),
        roll: turn.roll,
        rolls: open.timeline.rolls,
        from: turn.from.place(board),
        ride,
        onward,
        letter: turn.letter,
        setback: turn.from.back(tiles_lost, board).place(board),
        route_ends: route_ends(game),
        helped: turn.helped,
    }
}

fn route_ends(game: &Game) -> Vec<Place> {
    let mut ends = Vec::new();
    if let GamePhase::Route(RouteMoment::Roll | RouteMoment::Shortcut) = game.phase() {
        for route in Route::ALL {
            let mut tried = game.clone();
            if tried.apply(&Event::RouteChosen { route }).is_ok() {
                let position = tried.riders()[game.turn().seat].position;
                ends.push(position.place(game.board()));
            }
        }
    }
    ends
}

fn result(open: &OpenGame) -> Option<ResultView> {
    let game = open.game();
    if game.phase() == GamePhase::Podium {
        return None;
    }
    let turn = game.turn();
    let outcome = turn.outcome.as_ref()?;
    let order = &turn.draw.as_ref()?.order;
    let times_chosen = |&option: &u8| {
        open.answers
            .iter()
            .filter(|answer| answer.option == Some(option))
            .count()
    };
    let supplies = game.riders()[turn.seat].supplies;
    Some(ResultView {
        correct: outcome.correct,
        accepted: outcome.accepted,
        chosen: outcome.option.and_then(|option| place_of(order, option)),
        solution: open.on_screen.as_ref().map(|shown| shown.solution.clone()),
        paid: turn.paid,
        cut: turn.cut,
        backing: turn.backing.unwrap_or(0),
        supplies_change: i64::from(supplies) - i64::from(turn.supplies_before),
        spread: (open.on_screen.is_some() && open.answers.len() > 1)
            .then(|| order.iter().map(times_chosen).collect()),
    })
}

fn podium(open: &OpenGame) -> Option<PodiumView> {
    if open.game().phase() != GamePhase::Podium {
        return None;
    }
    let mut top = open.game().standings();
    top.truncate(PODIUM);
    Some(PodiumView {
        top,
        most_right: most_right(open),
    })
}

fn most_right(open: &OpenGame) -> Option<MostRight> {
    let count = *open.right_answers.values().max()?;
    let best = open
        .members()
        .filter(|member| open.right_answers.get(&member.row) == Some(&count));
    let names = best.map(|member| member.name.clone()).collect();
    Some(MostRight { names, count })
}
