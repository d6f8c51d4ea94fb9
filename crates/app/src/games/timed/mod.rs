//! A timed lesson is a game with pit stops. The rules say which event is due; this part gives them
//! the time, the cards and the answers that it takes.

mod dealer;
mod own_result;
mod phone_stop;
mod scoring;
mod start;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use cyclovet_game::{Action, Event, GamePhase, Stop, StopStage};
use dealer::Dealer;
pub use own_result::OwnResult;
use phone_stop::StopHands;
use rand::Rng;
pub use start::LessonForecast;
pub(super) use start::set_up;
pub(crate) use start::{LESSON_MINUTES, USUAL_LESSON_MINUTES, lesson_forecast};
pub(super) use view::LessonView;

use super::{Move, OpenGame};
use crate::card_view::StudyCard;
use crate::error::{Fault, Result};
use crate::store::{Db, LearnerRowId, Policy};

/// What a timed lesson keeps in memory beside its events.
#[derive(Clone, Default)]
pub(super) struct LessonState {
    /// From a stop's start on phones until its ride is over.
    stop: Option<StopHands>,
    /// The cards of a stop on paper, once all have been shown, each with its number on the slips.
    key: Arc<Vec<(usize, StudyCard)>>,
    /// On the podium.
    results: Arc<HashMap<LearnerRowId, OwnResult>>,
    /// Made when a stop first needs a card.
    dealer: Option<Arc<Dealer>>,
}

impl OpenGame {
    /// For an action that the rules cannot settle alone.
    pub(super) fn event_at_stop(
        &mut self,
        db: Db<'_>,
        next: &Move,
        rng: &mut impl Rng,
    ) -> Result<Option<Event>> {
        let Some((stop, stage)) = self.game().stop() else {
            return Ok(None);
        };
        let ms = next.played_ms;
        Ok(Some(match (&next.action, stage) {
            (Action::Continue, StopStage::Called) => self.start_stop(db, next)?,
            (Action::Continue, StopStage::OnPaper) => self.next_on_paper(db, ms, rng)?,
            (Action::CloseStop, StopStage::OnPaper | StopStage::OnPhones) => Event::StopClosed {
                ms,
                cards: self.cards_got_through(stop),
            },
            (Action::ScoreStop { right }, StopStage::Marking) => self.score_slips(right)?,
            _ => return Ok(None),
        }))
    }

    /// What follows by itself, if anything.
    pub(super) fn event_due(
        &mut self,
        db: Db<'_>,
        last: &Move,
        rng: &mut impl Rng,
    ) -> Result<Option<Event>> {
        let game = self.game();
        let ms = last.played_ms;
        if game.phase() == GamePhase::Interval {
            let break_ms = self.timeline.breaks.ms;
            let cards = self.stop_cards_left(db)?;
            return Ok(Some(game.after_interval(ms, break_ms, cards)));
        }
        if game.awaits_backing() {
            return Ok(Some(game.backing(&self.answers_along())));
        }
        Ok(match game.stop() {
            Some((stop, StopStage::OnPaper)) if stop.paper_cards == 0 => {
                Some(self.next_on_paper(db, ms, rng)?)
            }
            Some((stop, StopStage::Marking)) if stop.paper_cards == 0 => {
                Some(self.stop_score(self.answers_at_stop()))
            }
            _ => None,
        })
    }

    pub(super) fn refresh_lesson(&mut self, db: Db<'_>) -> Result<()> {
        if self.game().lesson().is_none() {
            return Ok(());
        }
        let stop = self.game().stop().map(|(stop, _)| stop);
        let round = stop.and_then(|stop| stop.round.as_ref());
        self.lesson = LessonState {
            stop: match round {
                Some(round) => Some(StopHands::load(db, round, self.members())?),
                None => None,
            },
            key: Arc::new(self.key_of_stop(db)?),
            results: Arc::new(self.own_results(db)?),
            dealer: stop.and(self.lesson.dealer.clone()),
        };
        Ok(())
    }

    fn dealer(&mut self, db: Db<'_>) -> Result<Arc<Dealer>> {
        if let Some(dealer) = &self.lesson.dealer {
            return Ok(dealer.clone());
        }
        let dealer = Arc::new(Dealer::new(db, self)?);
        Ok(self.lesson.dealer.insert(dealer).clone())
    }

    fn stop_cards_left(&self, db: Db<'_>) -> Result<u32> {
        let game = self.game();
        let held_back = game.lesson().map_or(0, |rules| rules.board_cards.len());
        let for_stops = self.cards(db)?.cards.len().saturating_sub(held_back) as u32;
        let dealt = game.stops().iter().map(|stop| stop.plan.cards);
        Ok(dealt.fold(for_stops, u32::saturating_sub))
    }

    fn start_stop(&self, db: Db<'_>, next: &Move) -> Result<Event> {
        let ms = next.played_ms;
        if !self.game().has_phones() {
            return Ok(Event::StopStarted { ms, round: None });
        }
        let round = db.add_round(&db.class(&self.class.id)?, Policy::Stop, next.at.millis)?;
        db.add_round_phase(&round, Some(&db.lesson_of_game(&self.id)?))?;
        let round = Some(round.id);
        Ok(Event::StopStarted { ms, round })
    }

    /// A run that falls behind the clock is cut short.
    fn next_on_paper(&mut self, db: Db<'_>, ms: i64, rng: &mut impl Rng) -> Result<Event> {
        let (stop, _) = self.game().stop().ok_or(Fault::OutOfTurn)?;
        let cards = stop.paper_cards;
        if cards < stop.plan.cards
            && ms < stop.deadline_ms()
            && let Some(draw) = self.dealer(db)?.card_for_all(db, self, rng)?
        {
            return Ok(Event::StopCardShown(draw));
        }
        Ok(Event::StopClosed { ms, cards })
    }

    fn key_of_stop(&self, db: Db<'_>) -> Result<Vec<(usize, StudyCard)>> {
        let Some((stop, StopStage::Marking)) = self.game().stop() else {
            return Ok(Vec::new());
        };
        let shown = &self.timeline.shown;
        let before = shown.len().saturating_sub(stop.paper_cards as usize);
        let mut key = Vec::new();
        for (place, card) in shown.iter().enumerate().skip(before) {
            let version = db.version(&card.draw.version)?;
            key.push((place + 1, StudyCard::as_shown(&version, &card.draw.order)));
        }
        Ok(key)
    }

    fn cards_got_through(&self, stop: &Stop) -> u32 {
        let on_phones = self.lesson.stop.as_ref();
        on_phones.map_or(stop.paper_cards, StopHands::cards_got_through)
    }
}
