//! The host's view of a game. It is on the projector, so it too gets the solution only at the reveal.

use std::collections::HashMap;

use cyclovet_game::{
    Action, Event, Game, JUMP, Letter, Level, OpeningRoll, Phase, Place, Route, RouteMoment,
    Standing, Status, Tile, Topic,
};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::card_view::{CardView, Solution, place_of};
use crate::phones::RoomView;
use crate::store::Db;
use crate::{Mode, Result};

const PODIUM: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct MemberView {
    id: String,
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
    pile: Option<(Topic, Level)>,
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
    supplies_change: i64,
    /// How many chose each option, when more than the rider answered.
    spread: Option<Vec<usize>>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PodiumView {
    top: Vec<Standing>,
    /// Who gave the most right answers, and how many, where everybody answered along.
    most_right: Option<(Vec<String>, usize)>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    id: String,
    class: String,
    step: usize,
    board: String,
    tiles: Vec<Tile>,
    phase: Phase,
    status: Status,
    round: u32,
    last_round: bool,
    seconds_left: Option<i64>,
    answer_seconds: Option<u16>,
    riders: Vec<RiderView>,
    opening: Vec<Vec<OpeningRoll>>,
    turn: TurnView,
    card: Option<CardView>,
    card_number: u32,
    answered: usize,
    result: Option<ResultView>,
    podium: Option<PodiumView>,
    moves: Vec<Action>,
    controls: Vec<Action>,
    room: Option<RoomView>,
}

impl GameView {
    pub(super) fn new(db: Db<'_>, session: &Session, room: Option<RoomView>) -> Result<GameView> {
        let game = session.game();
        let member = |id: &String| MemberView {
            id: id.clone(),
            name: session.name(id),
            away: game.is_away(id),
            awaited: session.awaits(id),
        };
        let riders = game
            .seats()
            .iter()
            .zip(game.riders())
            .map(|(seat, rider)| RiderView {
                members: seat.members().iter().map(member).collect(),
                place: rider.position.place(game.board()),
                supplies: rider.supplies,
            });
        Ok(GameView {
            id: session.uid().to_owned(),
            class: session.class().uid.clone(),
            step: session.step(),
            board: game.board().id().to_owned(),
            tiles: game.board().tiles(),
            phase: game.phase(),
            status: game.status(),
            round: game.round(),
            last_round: game.is_last_round(),
            seconds_left: session.seconds_left(),
            answer_seconds: game.options().answer_seconds,
            riders: riders.collect(),
            opening: game.opening_rolls().to_vec(),
            turn: turn(session),
            card: session.on_screen().map(|on_screen| on_screen.card.clone()),
            card_number: game.cards_shown(),
            answered: session.answers().len(),
            result: result(session),
            podium: (game.phase() == Phase::Podium)
                .then(|| podium(db, session))
                .transpose()?,
            moves: game.moves(),
            controls: game.controls(),
            room,
        })
    }
}

fn turn(session: &Session) -> TurnView {
    let (game, board, turn) = (
        session.game(),
        session.game().board(),
        session.game().turn(),
    );
    let now = game.riders()[turn.seat].position;
    let went_back = turn
        .outcome
        .as_ref()
        .is_some_and(|outcome| !outcome.correct);
    let onward = |landed: cyclovet_game::Position| {
        if went_back || turn.cut {
            landed.trail_to(now, board)
        } else {
            Vec::new()
        }
    };
    let mid_move = matches!(
        game.phase(),
        Phase::Route(RouteMoment::Roll | RouteMoment::Shortcut)
    );
    TurnView {
        seat: turn.seat,
        answerer: game.answerer().map(|learner| session.name(learner)),
        roll: turn.roll,
        rolls: session.timeline().rolls,
        from: turn.from.place(board),
        ride: turn
            .landed
            .map(|landed| turn.from.trail_to(landed, board))
            .unwrap_or_default(),
        onward: turn.landed.map(onward).unwrap_or_default(),
        letter: turn.letter,
        pile: turn.pile,
        setback: turn
            .from
            .back(
                if turn.letter == Some(Letter::Hazard) {
                    JUMP
                } else {
                    0
                },
                board,
            )
            .place(board),
        route_ends: Route::ALL
            .into_iter()
            .filter(|_| mid_move)
            .filter_map(|route| end_of(game, route))
            .collect(),
        helped: turn.helped,
    }
}

fn end_of(game: &Game, route: Route) -> Option<Place> {
    let mut tried = game.clone();
    tried.apply(&Event::RouteChosen { route }).ok()?;
    Some(
        tried.riders()[game.turn().seat]
            .position
            .place(game.board()),
    )
}

fn result(session: &Session) -> Option<ResultView> {
    let (game, turn) = (session.game(), session.game().turn());
    let (outcome, order) = (
        turn.outcome
            .as_ref()
            .filter(|_| game.phase() != Phase::Podium)?,
        &turn.draw.as_ref()?.order,
    );
    let count = |&option: &u8| {
        session
            .answers()
            .iter()
            .filter(|answer| answer.option == Some(option))
            .count()
    };
    Some(ResultView {
        correct: outcome.correct,
        accepted: outcome.accepted,
        chosen: outcome.option.and_then(|option| place_of(order, option)),
        solution: session
            .on_screen()
            .map(|on_screen| on_screen.solution.clone()),
        paid: turn.paid,
        cut: turn.cut,
        supplies_change: i64::from(game.riders()[turn.seat].supplies)
            - i64::from(turn.supplies_before),
        spread: (session.answers().len() > 1).then(|| order.iter().map(count).collect()),
    })
}

fn podium(db: Db<'_>, session: &Session) -> Result<PodiumView> {
    let (mut right, mut answered_along) = (HashMap::<i64, usize>::new(), false);
    for card in &session.timeline().shown {
        for answer in card.answers(db)?.iter().filter(|answer| !answer.voided) {
            answered_along |= answer.mode == Mode::Class;
            *right.entry(answer.person).or_default() += usize::from(answer.correct);
        }
    }
    let most = right
        .values()
        .copied()
        .max()
        .filter(|&most| most > 0 && answered_along);
    let members = session
        .game()
        .seats()
        .iter()
        .flat_map(|seat| seat.members())
        .filter_map(|id| session.member(id));
    let best = members
        .filter(|member| right.get(&member.person) == most.as_ref())
        .map(|member| member.name.clone());
    Ok(PodiumView {
        top: session
            .game()
            .standings()
            .into_iter()
            .take(PODIUM)
            .collect(),
        most_right: most.map(|most| (best.collect(), most)),
    })
}
