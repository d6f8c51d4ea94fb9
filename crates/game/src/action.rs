use cyclovet_ids::LearnerId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Game, GamePhase, Route, StopStage, Topic};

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
    /// Takes back the latest choice of a route, a topic, a payment or a shortcut.
    ChooseAgain,
    Swap,
    AcceptDisputed,
    VoidDisputed,
    Join {
        learner: LearnerId,
        seat: Option<usize>,
    },
    Leave {
        learner: LearnerId,
    },
    CallTime,
    SwitchPhones {
        on: bool,
    },
    PlayOn,
    Stop,
    /// Ends a pit stop before its time.
    CloseStop,
    /// Each seat's right answers at a pit stop on paper.
    ScoreStop {
        right: Vec<u32>,
    },
}

impl Game {
    /// What moves the game on now: one obvious step, or the choices in the order shown.
    pub fn moves(&self) -> Vec<Action> {
        match self.phase() {
            GamePhase::Opening | GamePhase::Roll => vec![Action::Roll],
            GamePhase::Opened | GamePhase::Sealed | GamePhase::TurnOver => vec![Action::Continue],
            GamePhase::Route(_) => Route::ALL.map(|route| Action::ChooseRoute { route }).into(),
            GamePhase::Topic => Topic::ALL.map(|topic| Action::ChooseTopic { topic }).into(),
            GamePhase::Question => {
                let options = self.turn().draw.as_ref().map_or(0, |draw| draw.order.len());
                (0..options)
                    .map(|choice| Action::Answer { choice })
                    .collect()
            }
            GamePhase::Pay => [true, false].map(|pay| Action::Pay { pay }).into(),
            GamePhase::Shortcut => [true, false].map(|take| Action::Cut { take }).into(),
            GamePhase::PitStop(StopStage::Called | StopStage::OnPaper | StopStage::Ride) => {
                vec![Action::Continue]
            }
            GamePhase::PitStop(StopStage::OnPhones | StopStage::Marking)
            | GamePhase::Draw
            | GamePhase::Interval
            | GamePhase::Podium => Vec::new(),
        }
    }

    /// What the instructor may do now, besides changing who plays.
    pub fn controls(&self) -> Vec<Action> {
        let phase = self.phase();
        let asking = matches!(phase, GamePhase::Question | GamePhase::Sealed);
        let over = phase == GamePhase::Podium;
        let last = self.correctable_outcome();
        let answered = last.is_some_and(|outcome| outcome.option.is_some());
        let missed = last.is_some_and(|outcome| !outcome.correct);
        let on_screen = asking || (answered && self.turn().outcome.as_ref() == last);

        let mut controls = Vec::new();
        if phase == GamePhase::Question && self.options().answer_seconds.is_some() {
            controls.push(Action::TimeOut);
        }
        if on_screen && !over && !self.confers() {
            let helped = !self.turn().helped;
            controls.push(Action::MarkHelped { helped });
        }
        if asking {
            controls.push(Action::Swap);
        }
        if self.before_choice.is_some() {
            controls.push(Action::ChooseAgain);
        }
        if last.is_some() || phase == GamePhase::Sealed {
            controls.push(Action::Undo);
        }
        if answered && missed {
            controls.push(Action::AcceptDisputed);
        }
        if answered {
            controls.push(Action::VoidDisputed);
        }
        if over && self.can_play_on() {
            controls.push(Action::PlayOn);
        }
        let is_answering_stop = matches!(
            phase,
            GamePhase::PitStop(StopStage::OnPhones | StopStage::OnPaper)
        );
        if is_answering_stop {
            controls.push(Action::CloseStop);
        }
        if !over {
            if !self.time_called {
                controls.push(Action::CallTime);
            }
            if !is_answering_stop {
                controls.push(Action::SwitchPhones { on: !self.phones });
            }
            controls.push(Action::Stop);
        }
        controls
    }
}
