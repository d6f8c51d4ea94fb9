//! An open game.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use chrono::NaiveDate;
use cyclovet_game::{Action, Deck, Game, Phase};
use rand::Rng;

use super::record::{GameAnswer, log_answer, record};
use super::start::assemble_deck;
use super::timeline::Timeline;
use crate::card_view::{CardView, Solution, place_of};
use crate::clock::{Stamp, day_of};
use crate::people::{Who, labels};
use crate::store::{AnswerRow, Db, GameRow, NewEvent, Store, StoredEvent, new_uid};
use crate::{Error, Result};

pub(crate) struct Input {
    pub action: Action,
    pub at: Stamp,
    /// How long the card was on screen.
    pub millis: Option<u32>,
}

impl Input {
    pub fn now(action: Action, millis: Option<u32>) -> Input {
        Input {
            action,
            at: Stamp::now(),
            millis,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Member {
    pub person: i64,
    pub name: String,
}

/// The card on screen, kept ready because every phone asks for it at once.
#[derive(Debug, Clone)]
pub(crate) struct OnScreen {
    drawn: String,
    pub card: CardView,
    pub solution: Solution,
}

/// Everything that an action changes, so that it can be built on a copy and swapped in after the commit.
#[derive(Clone)]
struct State {
    timeline: Timeline,
    members: Arc<HashMap<String, Member>>,
    on_screen: Option<Arc<OnScreen>>,
    /// The valid answers to the card on screen.
    answers: Vec<AnswerRow>,
    attendance_taken: Option<NaiveDate>,
}

pub(crate) struct Session {
    row: GameRow,
    deck: Deck,
    state: State,
    /// The time played before this sitting, and when the sitting began.
    clock: (i64, Instant),
    pub is_stale: bool,
}

impl Session {
    /// The game's clock runs on from `previous`, if that is the same game.
    pub fn load(db: Db<'_>, uid: &str, previous: Option<&Session>) -> Result<Session> {
        let (row, timeline) = (db.game(uid)?, Timeline::replay(db, uid)?);
        let running = previous
            .filter(|previous| previous.uid() == uid)
            .map(|previous| previous.clock);
        let clock = running.unwrap_or((timeline.played_ms, Instant::now()));
        let mut state = State {
            timeline,
            members: Arc::default(),
            on_screen: None,
            answers: Vec::new(),
            attendance_taken: None,
        };
        state.refresh(db)?;
        Ok(Session {
            deck: assemble_deck(db, &row.decks)?.0,
            row,
            state,
            clock,
            is_stale: false,
        })
    }

    pub fn uid(&self) -> &str {
        &self.row.uid
    }

    pub fn class(&self) -> &crate::store::Class {
        &self.row.class
    }

    pub fn timeline(&self) -> &Timeline {
        &self.state.timeline
    }

    pub fn game(&self) -> &Game {
        &self.state.timeline.game
    }

    pub fn step(&self) -> usize {
        self.state.timeline.step
    }

    pub fn member(&self, learner: &str) -> Option<&Member> {
        self.state.members.get(learner)
    }

    pub fn name(&self, learner: &str) -> String {
        self.member(learner)
            .map(|member| member.name.clone())
            .unwrap_or_default()
    }

    pub fn on_screen(&self) -> Option<&OnScreen> {
        self.state.on_screen.as_deref()
    }

    pub fn answers(&self) -> &[AnswerRow] {
        &self.state.answers
    }

    /// The place of the option that a learner chose on the card on screen, and whether it counts as right.
    pub fn answer_of(&self, learner: &str) -> Option<(usize, bool)> {
        let (card, person) = (self.timeline().current()?, self.member(learner)?.person);
        let answer = self
            .answers()
            .iter()
            .find(|answer| answer.person == person)?;
        Some((place_of(&card.draw.order, answer.option?)?, answer.correct))
    }

    /// The card on screen is open, and this learner is present and has yet to answer it.
    pub fn awaits(&self, learner: &str) -> bool {
        let game = self.game();
        match game.phase() {
            Phase::Question | Phase::Sealed if game.answerer() == Some(learner) => {
                game.phase() == Phase::Question
            }
            Phase::Question | Phase::Sealed => {
                self.member(learner).is_some()
                    && !game.is_away(learner)
                    && self.answer_of(learner).is_none()
            }
            _ => false,
        }
    }

    pub fn seconds_left(&self) -> Option<i64> {
        self.game()
            .options()
            .limit_minutes
            .map(|minutes| (i64::from(minutes) * 60 - self.played_ms() / 1000).max(0))
    }

    fn played_ms(&self) -> i64 {
        self.clock
            .0
            .saturating_add(self.clock.1.elapsed().as_millis() as i64)
    }

    /// Returns the id of the answer that it stored, if any.
    pub fn act(
        &mut self,
        store: &Store,
        input: &Input,
        rng: &mut impl Rng,
    ) -> Result<Option<String>> {
        self.commit(store, |session, db, next| {
            session.play(db, next, input, rng)
        })
    }

    pub fn join(&mut self, store: &Store, who: &Who, seat: Option<usize>) -> Result<()> {
        self.commit(store, |session, db, next| {
            let learner = who.resolve(db, &db.class(&session.row.class.uid)?)?.uid;
            session
                .play(
                    db,
                    next,
                    &Input::now(Action::Join { learner, seat }, None),
                    &mut rand::rng(),
                )
                .map(drop)
        })
    }

    pub fn answer_along(
        &mut self,
        store: &Store,
        learner: &str,
        choice: usize,
        at: Stamp,
        millis: Option<u32>,
    ) -> Result<()> {
        self.commit(store, |session, db, _| {
            let card = session.timeline().current().ok_or(Error::OutOfTurn)?;
            let option = *card.draw.order.get(choice).ok_or(Error::OutOfTurn)?;
            let mode = card.mode_along(learner);
            log_answer(
                db,
                &session.row.class,
                card,
                &GameAnswer {
                    learner,
                    option,
                    mode,
                    event: &card.drawn,
                    at,
                    millis,
                },
            )
            .map(drop)
        })
    }

    fn commit<T>(
        &mut self,
        store: &Store,
        work: impl FnOnce(&Session, Db<'_>, &mut State) -> Result<T>,
    ) -> Result<T> {
        let mut next = self.state.clone();
        let value = store.write(|db| {
            let value = work(self, db, &mut next)?;
            next.refresh(db).map(|()| value)
        });
        // After a failure the store may know better: another program may have moved the game on.
        self.is_stale = value.is_err();
        let value = value.map_err(Error::in_play)?;
        self.state = next;
        Ok(value)
    }

    fn play(
        &self,
        db: Db<'_>,
        next: &mut State,
        input: &Input,
        rng: &mut impl Rng,
    ) -> Result<Option<String>> {
        let (mut game, mut events, mut answer) = (self.game().clone(), Vec::new(), None);
        if input.action == Action::Continue
            && self.seconds_left() == Some(0)
            && game.controls().contains(&Action::CallTime)
        {
            events = game.play(&Action::CallTime, &self.deck, rng)?;
        }
        events.extend(game.play(&input.action, &self.deck, rng)?);
        for event in events {
            let stored = StoredEvent {
                uid: new_uid(),
                at: input.at,
                played_ms: self.played_ms(),
                event,
            };
            db.add_event(NewEvent {
                game: self.uid(),
                parent: next.timeline.head.as_deref(),
                stored: &stored,
            })?;
            answer = record(db, &self.row.class, &next.timeline, &stored, input.millis)?.or(answer);
            next.timeline.apply(&stored)?;
        }
        db.set_summary(self.uid(), &game)?;
        // Ending a game that was paused last week says nothing about who is here today.
        let day = day_of(input.at.millis);
        if let Action::Leave { learner } = &input.action {
            db.unmark_unless_answered(
                &self.row.class.uid,
                day,
                learner,
                Stamp::start_of(day).millis,
            )?;
        }
        let is_playing = matches!(input.action, Action::Roll | Action::Answer { .. });
        if matches!(input.action, Action::Join { .. })
            || (is_playing && next.attendance_taken != Some(day))
        {
            for learner in game
                .seats()
                .iter()
                .flat_map(|seat| seat.members())
                .filter(|learner| !game.is_away(learner))
            {
                db.mark_present(&self.row.class.uid, day, learner)?;
            }
            next.attendance_taken = Some(day);
        }
        Ok(answer)
    }
}

impl State {
    fn refresh(&mut self, db: Db<'_>) -> Result<()> {
        let seated = || {
            self.timeline
                .game
                .seats()
                .iter()
                .flat_map(|seat| seat.members())
        };
        if seated().count() != self.members.len() {
            self.members = Arc::new(name_members(db, seated())?);
        }
        let Some(shown) = self.timeline.current() else {
            (self.on_screen, self.answers) = (None, Vec::new());
            return Ok(());
        };
        if self
            .on_screen
            .as_ref()
            .is_none_or(|known| known.drawn != shown.drawn)
        {
            let (stored, order) = (db.version(&shown.draw.version)?, &shown.draw.order);
            let (card, solution) = (
                CardView::new(db, &stored, order)?,
                Solution::new(&stored.card, order),
            );
            self.on_screen = Some(Arc::new(OnScreen {
                drawn: shown.drawn.clone(),
                card,
                solution,
            }));
        }
        self.answers = shown.answers(db)?;
        self.answers.retain(|answer| !answer.voided);
        Ok(())
    }
}

/// Namesakes are numbered as in their class, and those of two classes also get its name.
fn name_members<'a>(
    db: Db<'_>,
    seated: impl Iterator<Item = &'a String>,
) -> Result<HashMap<String, Member>> {
    let (mut known, mut members) = (HashMap::new(), HashMap::<String, Member>::new());
    for uid in seated {
        let learner = db.find_learner(uid)?.ok_or(Error::Gone)?;
        if !learner.erased && !known.contains_key(&learner.id) {
            let classmates = db.learners(Some(learner.class.id))?;
            known.extend(
                classmates
                    .iter()
                    .map(|classmate| classmate.id)
                    .zip(labels(&classmates)),
            );
        }
        let mut name: String = known.get(&learner.id).cloned().unwrap_or_default();
        if !name.is_empty() && members.values().any(|other| other.name == name) {
            name = format!(
                "{name} ({})",
                if learner.class.name.is_empty() {
                    "2"
                } else {
                    &learner.class.name
                }
            );
        }
        members.insert(
            uid.clone(),
            Member {
                person: learner.id,
                name,
            },
        );
    }
    Ok(members)
}
