//! A timed lesson as the projector shows it: figures of teams, and never of one learner.

use cyclovet_game::{Place, Route, SMALLEST_TEAM, Stop, StopStage, TeamAnswers};
use serde::Serialize;
use ts_rs::TS;

use crate::card_view::StudyCard;
use crate::games::OpenGame;

#[derive(Debug, Serialize, TS)]
pub struct RideView {
    /// None where too few answered to hide in it.
    percent: Option<u8>,
    from: Place,
    /// The places passed.
    trail: Vec<Place>,
}

#[derive(Debug, Serialize, TS)]
pub struct TeamAtStop {
    answered: u32,
    possible: u32,
    ride: Option<RideView>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StopView {
    number: usize,
    stage: StopStage,
    cards: u32,
    /// How many of them the projector has shown.
    paper_cards: u32,
    /// The tiles for all right, on the busy route and on the relaxed one.
    worth: [u32; 2],
    /// One for each seat.
    teams: Vec<TeamAtStop>,
    /// For marking slips, with each card's number on them.
    key: Vec<(usize, StudyCard)>,
}

#[derive(Debug, Serialize, TS)]
pub struct LessonView {
    stop: Option<StopView>,
}

impl LessonView {
    pub(in crate::games) fn new(open: &OpenGame) -> Option<LessonView> {
        let game = open.game();
        game.lesson()?;
        Some(LessonView {
            stop: game
                .stop()
                .map(|(stop, stage)| stop_view(open, stop, stage)),
        })
    }
}

fn stop_view(open: &OpenGame, stop: &Stop, stage: StopStage) -> StopView {
    let game = open.game();
    let team = |(seat, answers): (usize, TeamAnswers)| TeamAtStop {
        answered: answers.right + answers.wrong + answers.rushed,
        possible: open.answers_to_count(seat),
        ride: ride_view(open, stop, seat),
    };
    let answers = open.answers_at_stop().into_iter();
    let worth = |route| (f64::from(stop.plan.worth) * game.stretch_of(route)).round() as u32;
    StopView {
        number: game.stops().len(),
        stage,
        cards: stop.plan.cards,
        paper_cards: stop.paper_cards,
        worth: Route::ALL.map(worth),
        teams: answers.enumerate().map(team).collect(),
        key: open.lesson.key.to_vec(),
    }
}

fn ride_view(open: &OpenGame, stop: &Stop, seat: usize) -> Option<RideView> {
    let game = open.game();
    let (from, ride) = stop.rides.get(seat)?;
    let hides_each =
        game.seats()[seat].is_computer() || open.count_answering(seat) >= SMALLEST_TEAM;
    Some(RideView {
        percent: hides_each.then_some(ride.percent),
        from: from.place(game.board()),
        trail: from.trail_to(game.riders()[seat].position, game.board()),
    })
}
