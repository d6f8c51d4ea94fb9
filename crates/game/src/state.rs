use std::collections::BTreeSet;

use cyclovet_ids::LearnerId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lesson::Progress;
use crate::piles::Discards;
use crate::{
    Board, Draw, Letter, Level, OpeningRoll, Options, Position, Route, RuleError, Seat, Setup,
    StopStage, Topic,
};

/// Why a rider is asked for a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RouteMoment {
    Start,
    Roll,
    Shortcut,
}

/// What the game waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "name", content = "moment", rename_all = "kebab-case")]
pub enum GamePhase {
    Opening,
    /// The opening roll has a winner.
    Opened,
    Route(RouteMoment),
    Roll,
    /// The colour of the last card.
    Topic,
    /// Never waits for anybody: the engine draws at once.
    Draw,
    Question,
    /// The rider has answered, and the class's phones still may.
    Sealed,
    Pay,
    Shortcut,
    TurnOver,
    /// Before each lap of a timed lesson. It never waits: the clock says what comes next.
    Interval,
    PitStop(StopStage),
    Podium,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    Finished,
    /// Stopped before anybody had won.
    Ended,
}

/// A seat's progress on the board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rider {
    pub position: Position,
    pub supplies: u32,
    /// By topic, in this game.
    pub(crate) right: [u32; 3],
    pub(crate) asked: [u32; 3],
    pub(crate) next_member: usize,
    /// It outlasts a fall back to Start.
    pub(crate) last_route: Option<Route>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub learner: Option<LearnerId>,
    pub option: Option<u8>,
    pub correct: bool,
    /// Right only because the instructor accepted it.
    pub accepted: bool,
}

/// An answer that waits for the reveal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SealedAnswer {
    pub learner: LearnerId,
    pub option: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    pub seat: usize,
    pub from: Position,
    pub supplies_before: u32,
    pub roll: Option<u8>,
    pub landed: Option<Position>,
    pub letter: Option<Letter>,
    pub pile: Option<(Topic, Level)>,
    pub draw: Option<Draw>,
    pub helped: bool,
    pub(crate) sealed: Option<SealedAnswer>,
    pub outcome: Option<Outcome>,
    pub paid: bool,
    pub cut: bool,
    /// The tiles that the team-mates' answers added.
    pub backing: Option<u8>,
}

/// The part of the state that an undo winds back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Race {
    pub riders: Vec<Rider>,
    pub phase: GamePhase,
    pub turn: Turn,
    pub turns_played: u32,
    pub lap: u32,
    /// In a timed lesson, a seat may come more than once.
    pub arrivals: Vec<usize>,
    /// The time limit passed and the lap was played out.
    pub out_of_time: bool,
    pub progress: Progress,
    pub is_last_by_the_clock: bool,
}

/// The race just before a person's last answer, and that answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    pub race: Race,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) race: Race,
    pub(crate) checkpoint: Option<Checkpoint>,
    /// The race just before a choice that can still be taken back.
    pub(crate) before_choice: Option<Race>,
    pub(crate) opening: Vec<Vec<OpeningRoll>>,
    pub(crate) starter: usize,
    pub(crate) away: BTreeSet<LearnerId>,
    pub(crate) discards: Discards,
    pub(crate) cards_shown: u32,
    pub(crate) time_called: bool,
    /// A seat whose members have all left ranks after the others.
    pub(crate) absent_last: bool,
    pub(crate) stopped: bool,
    pub(crate) phones: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Game, RuleError> {
        setup.check()?;
        let riders = vec![Rider::default(); setup.seats.len()];
        let phase = if setup.seats.len() == 1 {
            GamePhase::Route(RouteMoment::Start)
        } else {
            GamePhase::Opening
        };
        Ok(Game {
            setup,
            race: Race {
                riders,
                phase,
                turn: Turn::default(),
                turns_played: 0,
                lap: 1,
                arrivals: Vec::new(),
                out_of_time: false,
                progress: Progress::default(),
                is_last_by_the_clock: false,
            },
            checkpoint: None,
            before_choice: None,
            opening: Vec::new(),
            starter: 0,
            away: BTreeSet::new(),
            discards: Discards::default(),
            cards_shown: 0,
            time_called: false,
            absent_last: true,
            stopped: false,
            phones: false,
        })
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    pub fn options(&self) -> &Options {
        &self.setup.options
    }

    pub fn seats(&self) -> &[Seat] {
        &self.setup.seats
    }

    pub fn riders(&self) -> &[Rider] {
        &self.race.riders
    }

    pub fn phase(&self) -> GamePhase {
        self.race.phase
    }

    pub fn turn(&self) -> &Turn {
        &self.race.turn
    }

    pub fn turns_played(&self) -> u32 {
        self.race.turns_played
    }

    /// How often the turn has gone round the table, counting from 1.
    pub fn lap(&self) -> u32 {
        self.race.lap
    }

    /// One list for each throw of the opening roll.
    pub fn opening_rolls(&self) -> &[Vec<OpeningRoll>] {
        &self.opening
    }

    /// The number of the latest card shown to people, counting from 1. A voided card keeps its
    /// number.
    pub fn cards_shown(&self) -> u32 {
        self.cards_shown
    }

    /// What `ChooseAgain` would ask for.
    pub fn choice_to_undo(&self) -> Option<GamePhase> {
        self.before_choice.as_ref().map(|race| race.phase)
    }

    pub fn is_last_lap(&self) -> bool {
        self.time_called || self.race.is_last_by_the_clock
    }

    pub fn has_phones(&self) -> bool {
        self.phones
    }

    pub fn is_away(&self, learner: &LearnerId) -> bool {
        self.away.contains(learner)
    }

    pub fn seat_of(&self, learner: &LearnerId) -> Option<usize> {
        self.seats()
            .iter()
            .position(|seat| seat.members().contains(learner))
    }

    /// The member whose card it is: the one who answered, or else the next one present.
    pub fn answerer(&self) -> Option<&LearnerId> {
        if self.stop().is_some() {
            return None;
        }
        if let Some(outcome) = &self.turn().outcome {
            return outcome.learner.as_ref();
        }
        if let Some(sealed) = &self.turn().sealed {
            return Some(&sealed.learner);
        }
        let members = self.seats()[self.turn().seat].members();
        let mut in_order = members
            .iter()
            .cycle()
            .skip(self.rider().next_member)
            .take(members.len());
        in_order.find(|member| !self.is_away(member))
    }

    /// Whose answer an undo would take back.
    pub fn last_answerer(&self) -> Option<&LearnerId> {
        match &self.turn().sealed {
            Some(sealed) => Some(&sealed.learner),
            None => self.correctable_outcome()?.learner.as_ref(),
        }
    }

    /// The seat in turn is a team that may talk, so its answer is no evidence about one person.
    pub fn confers(&self) -> bool {
        self.options().confer && self.present(self.turn().seat).count() > 1
    }

    pub fn status(&self) -> Status {
        match self.phase() {
            GamePhase::Podium if self.has_winner() => Status::Finished,
            GamePhase::Podium => Status::Ended,
            _ => Status::Playing,
        }
    }

    pub(crate) fn has_winner(&self) -> bool {
        self.race.out_of_time || !self.race.arrivals.is_empty()
    }

    pub(crate) fn rider(&self) -> &Rider {
        &self.race.riders[self.turn().seat]
    }

    pub(crate) fn present(&self, seat: usize) -> impl Iterator<Item = &LearnerId> {
        self.seats()[seat]
            .members()
            .iter()
            .filter(|member| !self.is_away(member))
    }

    pub(crate) fn has_people(&self, seat: usize) -> bool {
        self.present(seat).next().is_some()
    }

    pub(crate) fn is_racing(&self, seat: usize) -> bool {
        !self.is_through(seat) && (self.seats()[seat].is_computer() || self.has_people(seat))
    }

    /// In a timed lesson, a seat that has arrived rides out again.
    pub(crate) fn is_through(&self, seat: usize) -> bool {
        self.lesson().is_none() && self.race.arrivals.contains(&seat)
    }

    pub(crate) fn people_are_racing(&self) -> bool {
        (0..self.seats().len()).any(|seat| self.is_racing(seat) && self.has_people(seat))
    }

    pub(crate) fn can_play_on(&self) -> bool {
        !self.stopped && !self.race.out_of_time && self.people_are_racing()
    }

    /// The seats that must roll (again) to see who starts.
    pub(crate) fn contenders(&self) -> Vec<usize> {
        let Some(rolls) = self.opening.last() else {
            return (0..self.seats().len()).collect();
        };
        let best = rolls.iter().map(|roll| roll.value).max();
        rolls
            .iter()
            .filter(|roll| Some(roll.value) == best)
            .map(|roll| roll.seat)
            .collect()
    }

    /// An answer can be corrected until the next person rolls, unless its seat has emptied.
    pub(crate) fn correctable_outcome(&self) -> Option<&Outcome> {
        let checkpoint = self.checkpoint.as_ref()?;
        if self.has_people(checkpoint.race.turn.seat) {
            Some(&checkpoint.outcome)
        } else {
            None
        }
    }
}
