use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Game, Phase, Route, Topic};

/// What somebody asks the game to do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Roll,
    Continue,
    ChooseRoute {
        route: Route,
    },
    ChooseTopic {
        topic: Topic,
    },
    /// `choice` counts the options as shown, so it says nothing about which is right.
    Answer {
        choice: usize,
    },
    Pay {
        pay: bool,
    },
    Cut {
        take: bool,
    },
    TimeOut,
    MarkHelped {
        helped: bool,
    },
    Undo,
    Swap,
    AcceptDisputed,
    VoidDisputed,
    Join {
        learner: String,
        seat: Option<usize>,
    },
    Leave {
        learner: String,
    },
    CallTime,
    SwitchPhones {
        on: bool,
    },
    PlayOn,
    Stop,
}

impl Game {
    /// What moves the game on now: one obvious step, or the choices in the order shown.
    pub fn moves(&self) -> Vec<Action> {
        match self.phase() {
            Phase::Opening | Phase::Roll => vec![Action::Roll],
            Phase::Opened | Phase::Sealed | Phase::TurnOver => vec![Action::Continue],
            Phase::Route(_) => Route::ALL.map(|route| Action::ChooseRoute { route }).into(),
            Phase::Topic => Topic::ALL.map(|topic| Action::ChooseTopic { topic }).into(),
            Phase::Question => {
                let options = self.turn().draw.as_ref().map_or(0, |draw| draw.order.len());
                (0..options)
                    .map(|choice| Action::Answer { choice })
                    .collect()
            }
            Phase::Pay => [true, false].map(|pay| Action::Pay { pay }).into(),
            Phase::Shortcut => [true, false].map(|take| Action::Cut { take }).into(),
            Phase::Draw | Phase::Podium => Vec::new(),
        }
    }

    /// What the instructor may do now, besides changing who plays.
    pub fn controls(&self) -> Vec<Action> {
        let asking = matches!(self.phase(), Phase::Question | Phase::Sealed);
        let last = self.correctable_outcome();
        let answered = last.is_some_and(|outcome| outcome.option.is_some());
        let on_screen = asking || (answered && self.turn().outcome.as_ref() == last);
        let over = self.phase() == Phase::Podium;
        [
            (
                self.phase() == Phase::Question && self.options().answer_seconds.is_some(),
                Action::TimeOut,
            ),
            (
                on_screen && !over && !self.confers(),
                Action::MarkHelped {
                    helped: !self.turn().helped,
                },
            ),
            (asking, Action::Swap),
            (
                last.is_some() || self.phase() == Phase::Sealed,
                Action::Undo,
            ),
            (
                answered && last.is_some_and(|outcome| !outcome.correct),
                Action::AcceptDisputed,
            ),
            (answered, Action::VoidDisputed),
            (over && self.can_play_on(), Action::PlayOn),
            (!over && !self.time_called, Action::CallTime),
            (!over, Action::SwitchPhones { on: !self.phones }),
            (!over, Action::Stop),
        ]
        .into_iter()
        .filter_map(|(allowed, action)| allowed.then_some(action))
        .collect()
    }
}
