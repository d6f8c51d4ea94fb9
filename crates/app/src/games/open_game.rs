//! A game with all that its views need, so that showing it reads nothing from the store.
//!
//! A change runs inside a transaction. Make it on a copy, and keep the copy only after the commit.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;
use cyclovet_formats::text::fold;
use cyclovet_game::{Action, Deck, Event, Game, GamePhase, RuleError, Seat};
use cyclovet_ids::{AnswerId, EventId, GameId, LearnerId};
use rand::Rng;

use super::assemble_deck;
use super::deck::AssembledDeck;
use super::record::{GameAnswer, log_answer, record};
use super::timed::LessonState;
use super::timeline::Timeline;
use crate::card_view::{CardView, Solution, place_of};
use crate::clock::{Stamp, day_of};
use crate::deck_name::DeckName;
use crate::error::{Error, Fault, Result};
use crate::mode::Mode;
use crate::people::{Member, name_members};
use crate::store::{Answer, Class, Db, LearnerRowId, StoredEvent, new_id};

pub(crate) struct Move {
    pub action: Action,
    pub at: Stamp,
    /// Time in play so far, pauses aside.
    pub played_ms: i64,
    /// How long the card was on screen.
    pub millis: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct OnScreen {
    drawn: EventId,
    pub card: CardView,
    pub solution: Solution,
}

/// A learner's answer to the card on screen.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Choice {
    pub place: usize,
    pub correct: bool,
}

#[derive(Clone)]
pub(crate) struct OpenGame {
    pub id: GameId,
    pub class: Class,
    decks: Vec<DeckName>,
    pub timeline: Timeline,
    members: Arc<HashMap<LearnerId, Member>>,
    pub on_screen: Option<Arc<OnScreen>>,
    /// The valid answers to the latest card, also once it is put away.
    pub answers: Arc<Vec<Answer>>,
    /// Each learner's right answers, on the podium of a game in which the class answered along.
    pub right_answers: HashMap<LearnerRowId, usize>,
    pub(super) lesson: LessonState,
    attendance_taken: Option<NaiveDate>,
}

impl OpenGame {
    pub fn load(db: Db<'_>, id: &GameId) -> Result<OpenGame> {
        let stored = db.game(id)?;
        let mut open = OpenGame {
            id: stored.id,
            class: stored.class,
            decks: stored.decks,
            timeline: Timeline::replay(db, id)?,
            members: Arc::default(),
            on_screen: None,
            answers: Arc::default(),
            right_answers: HashMap::new(),
            lesson: LessonState::default(),
            attendance_taken: None,
        };
        open.refresh(db)?;
        Ok(open)
    }

    pub fn game(&self) -> &Game {
        &self.timeline.game
    }

    /// As the cards stand today.
    pub(super) fn cards(&self, db: Db<'_>) -> Result<AssembledDeck> {
        assemble_deck(db, &self.decks, self.game().options().reviewed_only)
    }

    /// What the board draws from.
    pub fn deck(&self, db: Db<'_>) -> Result<Deck> {
        let deck = self.cards(db)?.deck;
        let Some(rules) = self.game().lesson() else {
            return Ok(deck);
        };
        let held_back = deck
            .cards()
            .filter(|card| rules.board_cards.contains(&card.id));
        Ok(held_back.cloned().collect())
    }

    fn seated(&self) -> impl Iterator<Item = &LearnerId> {
        self.game().seats().iter().flat_map(Seat::members)
    }

    pub fn member(&self, learner: &LearnerId) -> Option<&Member> {
        self.members.get(learner)
    }

    /// In seat order, with those who are away and those who were erased.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.seated().filter_map(|learner| self.member(learner))
    }

    /// Without those who were erased.
    pub fn members_by_name(&self) -> Vec<&Member> {
        let mut members: Vec<&Member> = self.members().collect();
        members.retain(|member| !member.name.is_empty());
        members.sort_by_cached_key(|member| fold(&member.name));
        members
    }

    pub fn name(&self, learner: &LearnerId) -> String {
        self.member(learner)
            .map(|member| member.name.clone())
            .unwrap_or_default()
    }

    pub fn choice_of(&self, learner: &LearnerId) -> Option<Choice> {
        let card = self.timeline.current()?;
        let row = self.member(learner)?.row;
        let answer = self.answers.iter().find(|answer| answer.learner == row)?;
        Some(Choice {
            place: place_of(&card.draw.order, answer.option?)?,
            correct: answer.correct,
        })
    }

    /// The card on screen is open, and this learner is present and has yet to answer it.
    pub fn awaits(&self, learner: &LearnerId) -> bool {
        let game = self.game();
        if !matches!(game.phase(), GamePhase::Question | GamePhase::Sealed) {
            return false;
        }
        if game.answerer() == Some(learner) {
            return game.phase() == GamePhase::Question;
        }
        self.member(learner).is_some()
            && !game.is_away(learner)
            && self.choice_of(learner).is_none()
    }

    pub fn limit_ms(&self) -> Option<i64> {
        let minutes = self.game().options().limit_minutes?;
        Some(i64::from(minutes) * 60_000)
    }

    /// Returns the answer that it stored, if any.
    pub fn play(
        &mut self,
        db: Db<'_>,
        deck: &Deck,
        next: &Move,
        rng: &mut impl Rng,
    ) -> Result<Option<AnswerId>> {
        let mut game = self.game().clone();
        let reviewed_only = game.options().reviewed_only;
        let refusal = |error| match error {
            RuleError::EmptyPile(topic, level) if reviewed_only => {
                Fault::NoneReviewed { topic, level }.into()
            }
            other => Error::from(other),
        };
        let mut events = Vec::new();
        let is_past_limit = self.limit_ms().is_some_and(|limit| next.played_ms >= limit);
        if next.action == Action::Continue
            && is_past_limit
            && game.controls().contains(&Action::CallTime)
        {
            events = game.play(&Action::CallTime, deck, rng)?;
        }
        let played = match self.event_at_stop(db, next, rng)? {
            Some(event) => game.play_event(event, deck, rng),
            None => game.play(&next.action, deck, rng),
        };
        events.extend(played.map_err(refusal)?);
        let answer = self.store_events(db, events, next)?;
        while let Some(event) = self.event_due(db, next, rng)? {
            let played = game.play_event(event, deck, rng);
            self.store_events(db, played.map_err(refusal)?, next)?;
        }
        db.set_summary(&self.id, self.game())?;
        self.take_attendance(db, next)?;
        self.deal_stop(db, rng)?;
        Ok(answer)
    }

    fn store_events(
        &mut self,
        db: Db<'_>,
        events: Vec<Event>,
        next: &Move,
    ) -> Result<Option<AnswerId>> {
        let mut answer = None;
        for event in events {
            let stored = StoredEvent {
                id: new_id(),
                at: next.at,
                played_ms: next.played_ms,
                event,
            };
            db.add_event(&self.id, self.timeline.head.as_ref(), &stored)?;
            answer = record(db, &self.class, &self.timeline, &stored, next.millis)?.or(answer);
            self.timeline.apply(&stored)?;
        }
        self.refresh(db)?;
        Ok(answer)
    }

    pub fn answer_along(
        &mut self,
        db: Db<'_>,
        learner: &LearnerId,
        choice: usize,
        at: Stamp,
        millis: Option<u32>,
    ) -> Result<()> {
        let card = self.timeline.current().ok_or(Fault::OutOfTurn)?;
        let option = *card.draw.order.get(choice).ok_or(Fault::OutOfTurn)?;
        let row_of = |entry| self.member(entry).map(|member| member.row);
        let has_conferred = card
            .conferring
            .iter()
            .any(|mate| row_of(mate) == row_of(learner));
        let answer = GameAnswer {
            at,
            millis,
            ..GameAnswer::along(card, learner, option, has_conferred)
        };
        log_answer(db, &self.class, card, &answer)?;
        self.refresh(db)
    }

    /// Only playing counts: ending a game that was paused last week says nothing about who is here.
    fn take_attendance(&mut self, db: Db<'_>, played: &Move) -> Result<()> {
        let day = day_of(played.at.millis);
        match &played.action {
            Action::Leave { learner } => {
                return db.unmark_unless_answered(&self.class.id, day, learner);
            }
            Action::Join { .. } => db.enrol_game(&self.id)?,
            Action::Roll | Action::Answer { .. } if self.attendance_taken != Some(day) => {}
            _ => return Ok(()),
        }
        for learner in self.seated() {
            if !self.game().is_away(learner) {
                db.mark_present(&self.class.id, day, learner)?;
            }
        }
        self.attendance_taken = Some(day);
        Ok(())
    }

    fn refresh(&mut self, db: Db<'_>) -> Result<()> {
        if self.seated().count() != self.members.len() {
            let members = name_members(db, self.seated())?.into_iter();
            self.members = Arc::new(members.map(|member| (member.id.clone(), member)).collect());
        }
        self.right_answers = match self.game().phase() {
            // A lesson shows nobody's own score.
            GamePhase::Podium if self.game().lesson().is_none() => {
                count_right_answers(db, &self.timeline)?
            }
            _ => HashMap::new(),
        };
        self.refresh_lesson(db)?;
        if let Some(latest) = self.timeline.shown.last() {
            self.answers = Arc::new(latest.valid_answers(db)?);
        }
        let Some(shown) = self.timeline.current() else {
            self.on_screen = None;
            return Ok(());
        };
        if self
            .on_screen
            .as_ref()
            .is_none_or(|known| known.drawn != shown.drawn)
        {
            let version = db.version(&shown.draw.version)?;
            self.on_screen = Some(Arc::new(OnScreen {
                drawn: shown.drawn.clone(),
                card: CardView::new(&version, &shown.draw.order),
                solution: Solution::new(&version.card, &shown.draw.order),
            }));
        }
        Ok(())
    }
}

fn count_right_answers(db: Db<'_>, timeline: &Timeline) -> Result<HashMap<LearnerRowId, usize>> {
    let mut answers = Vec::new();
    for card in &timeline.shown {
        answers.extend(card.valid_answers(db)?);
    }
    let mut counts = HashMap::new();
    if answers.iter().any(|answer| answer.mode == Mode::Class) {
        for answer in answers.iter().filter(|answer| answer.correct) {
            *counts.entry(answer.learner).or_default() += 1;
        }
    }
    Ok(counts)
}
