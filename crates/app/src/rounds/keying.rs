//! Keying in answer slips and test sheets: one row of option numbers for each learner.

use cyclovet_game::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::test::{OpenTest, test_cards, test_takers};
use crate::card_view::{fixed_order, place_of};
use crate::clock::Stamp;
use crate::lesson::{GameAnswer, Session, Shown, log_answer};
use crate::people::{ClassRef, Person};
use crate::store::{AnswerRow, Class, Db, Field, Learner, StoredCard};
use crate::{Error, Instructor, Result};

const NO_ANSWER: char = '-';
const RECENT_GAMES: usize = 20;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    /// The slips of the game with this id.
    Slips(String),
    Test,
}

#[derive(Debug, Serialize, TS)]
pub struct KeyingView {
    cards: usize,
    /// Each learner with what is stored for them, as it would be typed; empty if nothing is.
    rows: Vec<(Person, String)>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentGame {
    id: String,
    class: ClassRef,
    played_at: i64,
    turns: u32,
}

enum Source {
    Game(Class, Box<Shown>),
    Test(OpenTest, Box<StoredCard>),
}

/// One numbered card on the paper.
struct Slot {
    order: Vec<u8>,
    answers: Vec<AnswerRow>,
    source: Source,
}

impl Slot {
    fn answer_of(&self, learner: &Learner) -> Option<&AnswerRow> {
        self.answers
            .iter()
            .find(|answer| answer.person == learner.id && !answer.voided)
    }

    /// A voided card counts for nobody, and a rider's own answer was taken at the board.
    fn is_closed_to(&self, db: Db<'_>, learner: &Learner) -> Result<bool> {
        let Source::Game(_, shown) = &self.source else {
            return Ok(false);
        };
        let rider = shown
            .rider
            .as_ref()
            .map(|rider| db.find_learner(&rider.learner))
            .transpose()?
            .flatten();
        Ok(shown.voided || rider.is_some_and(|rider| rider.id == learner.id))
    }

    fn log(&self, db: Db<'_>, learner: &Learner, option: u8) -> Result<()> {
        match &self.source {
            Source::Test(test, card) => test.log(
                db,
                learner,
                card,
                option,
                (Stamp::local(test.started_at), None),
            ),
            Source::Game(class, shown) => {
                let answer = GameAnswer {
                    learner: &learner.uid,
                    option,
                    mode: shown.mode_along(&learner.uid),
                    event: &shown.drawn,
                    at: shown.at,
                    millis: None,
                };
                log_answer(db, class, shown, &answer).map(drop)
            }
        }
    }
}

fn read_paper(db: Db<'_>, paper: &Paper) -> Result<(Vec<Slot>, Vec<Person>)> {
    let Paper::Slips(game) = paper else {
        let test = OpenTest::read(db)?;
        let all = db.answers_in_sitting(&test.uid, None)?;
        let slot = |card: StoredCard| Slot {
            order: fixed_order(&card.card),
            answers: all
                .iter()
                .filter(|answer| answer.version == card.version)
                .cloned()
                .collect(),
            source: Source::Test(test.clone(), Box::new(card)),
        };
        return Ok((
            test_cards(db)?.into_iter().map(slot).collect(),
            test_takers(db)?,
        ));
    };
    let session = Session::load(db, game, None)?;
    let slot = |shown: &Shown| {
        let source = Source::Game(session.class().clone(), Box::new(shown.clone()));
        Ok(Slot {
            order: shown.draw.order.clone(),
            answers: shown.answers(db)?,
            source,
        })
    };
    let seated = session.game().seats().iter().flat_map(Seat::members);
    let mut people: Vec<Person> = seated
        .map(|id| Person {
            id: id.clone(),
            name: session.name(id),
        })
        .collect();
    people.retain(|person| !person.name.is_empty());
    people.sort_by_cached_key(|person| cyclovet_formats::text::fold(&person.name));
    Ok((
        session
            .timeline()
            .shown
            .iter()
            .map(slot)
            .collect::<Result<_>>()?,
        people,
    ))
}

/// One option id, or none, for each slot. The length must be exact: a lost key would shift all that follow.
fn read_keys(typed: &str, slots: &[Slot]) -> Result<Vec<Option<u8>>> {
    let keys: Vec<char> = typed
        .chars()
        .filter(|key| !key.is_whitespace() && *key != ',')
        .collect();
    if keys.is_empty() {
        return Ok(vec![None; slots.len()]);
    }
    if keys.len() != slots.len() {
        return Err(Error::KeysLength {
            typed: keys.len(),
            cards: slots.len(),
        });
    }
    let read = |(place, (key, slot)): (usize, (char, &Slot))| match key {
        NO_ANSWER | '0' | '.' => Ok(None),
        _ => match key
            .to_digit(10)
            .and_then(|number| slot.order.get(number as usize - 1))
        {
            Some(&option) => Ok(Some(option)),
            None => Err(Error::BadKeyed {
                card: place + 1,
                typed: key.to_string(),
            }),
        },
    };
    keys.into_iter().zip(slots).enumerate().map(read).collect()
}

impl Instructor<'_> {
    pub(crate) fn recent_games(&self) -> Result<Vec<RecentGame>> {
        let mut games = self.store.read(|db| db.games(None))?;
        games.retain(|game| game.summary.turns > 0);
        games.sort_by_key(|game| std::cmp::Reverse(game.last_played_at));
        let describe = |game: crate::store::GameRow| RecentGame {
            id: game.uid,
            class: game.class.into(),
            played_at: game.last_played_at,
            turns: game.summary.turns,
        };
        Ok(games.into_iter().take(RECENT_GAMES).map(describe).collect())
    }

    pub(crate) fn keying(&self, paper: Paper) -> Result<KeyingView> {
        self.store.read(|db| {
            let (slots, people) = read_paper(db, &paper)?;
            let row = |person: Person| {
                let learner = db.learner(&person.id)?;
                let key = |slot: &Slot| {
                    char::from_digit(
                        place_of(&slot.order, slot.answer_of(&learner)?.option?)? as u32 + 1,
                        10,
                    )
                };
                let is_keyed = |slot: &Slot| {
                    key(slot).is_some() && slot.is_closed_to(db, &learner) == Ok(false)
                };
                let keys = slots
                    .iter()
                    .map(|slot| key(slot).unwrap_or(NO_ANSWER))
                    .filter(|_| slots.iter().any(is_keyed));
                Ok((person, keys.collect()))
            };
            Ok(KeyingView {
                cards: slots.len(),
                rows: people.into_iter().map(row).collect::<Result<_>>()?,
            })
        })
    }

    /// Keying a row again replaces what differs.
    pub(crate) fn key_in(&self, paper: Paper, learner: String, keys: String) -> Result<()> {
        self.store.write(|db| {
            let (slots, learner) = (read_paper(db, &paper)?.0, db.learner(&learner)?);
            for (slot, option) in slots.iter().zip(read_keys(&keys, &slots)?) {
                let stored = slot.answer_of(&learner);
                if stored.and_then(|answer| answer.option) == option
                    || slot.is_closed_to(db, &learner)?
                {
                    continue;
                }
                stored.map_or(Ok(()), |answer| {
                    db.edit_flag(&answer.uid, Field::AnswerVoided, true)
                })?;
                option.map_or(Ok(()), |option| slot.log(db, &learner, option))?;
            }
            Ok(())
        })?;
        self.classroom.lock().refresh();
        Ok(())
    }
}
