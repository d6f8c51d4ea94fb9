//! The test: one class at a time answers the test deck, and is told nothing about its answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{RoundView, Sitting};
use crate::builtin::TEST_DECK;
use crate::card_view::{CardView, fixed_order};
use crate::clock::{Stamp, day_of};
use crate::people::{ClassRef, Person, members};
use crate::phones::{Activity, RoomView};
use crate::store::{Db, Learner, Setting, StoredCard, content_hash, new_uid};
use crate::{App, Error, Instructor, Mode, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct OpenTest {
    pub uid: String,
    class: String,
    /// Paper sheets are dated by this, however late they are keyed in.
    pub started_at: i64,
    /// Pinned, so that an edit meanwhile changes nobody's paper.
    versions: Vec<String>,
    phones: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct TestView {
    class: ClassRef,
    total: usize,
    /// Each learner with the number of cards answered.
    takers: Vec<(Person, usize)>,
    room: Option<RoomView>,
}

impl OpenTest {
    pub fn read(db: Db<'_>) -> Result<OpenTest> {
        db.setting(Setting::OpenTest)?.ok_or(Error::NoTest)
    }

    /// The numbers, from 0, of the cards that a learner has answered.
    fn answered(&self, db: Db<'_>, learner: &Learner) -> Result<Vec<usize>> {
        let answers = db.answers_in_sitting(&self.uid, Some(learner.id))?;
        let valid = answers.iter().filter(|answer| !answer.voided);
        let hashes = valid
            .map(|answer| Ok(db.version_by_row(answer.version)?.hash))
            .collect::<Result<Vec<_>>>()?;
        Ok((0..self.versions.len())
            .filter(|&number| hashes.contains(&self.versions[number]))
            .collect())
    }

    pub fn log(
        &self,
        db: Db<'_>,
        learner: &Learner,
        card: &StoredCard,
        option: u8,
        (at, millis): (Stamp, Option<u32>),
    ) -> Result<()> {
        db.mark_present(&self.class, day_of(at.millis), &learner.uid)?;
        Sitting {
            uid: &self.uid,
            mode: Mode::Test,
            learner,
            at,
        }
        .log(db, card, option, millis)
    }
}

pub(crate) fn is_test_open(db: Db<'_>) -> Result<bool> {
    Ok(db.setting::<OpenTest>(Setting::OpenTest)?.is_some())
}

/// In the order of the printed sheet, which mixes the topics and is the same each time.
pub(crate) fn test_cards(db: Db<'_>) -> Result<Vec<StoredCard>> {
    if let Ok(test) = OpenTest::read(db) {
        return test.versions.iter().map(|hash| db.version(hash)).collect();
    }
    let mut cards: Vec<_> = db
        .cards(Some(TEST_DECK))?
        .into_iter()
        .filter(|entry| !entry.retired)
        .map(|entry| entry.current)
        .collect();
    cards.sort_by_cached_key(|stored| content_hash([stored.card.id.as_bytes()]));
    Ok(cards)
}

pub(crate) fn test_takers(db: Db<'_>) -> Result<Vec<Person>> {
    members(db, &db.class(&OpenTest::read(db)?.class)?)
}

pub(crate) fn test_round(db: Db<'_>, learner: &str) -> Result<RoundView> {
    let (test, learner) = (OpenTest::read(db)?, db.learner(learner)?);
    let (answered, total) = (test.answered(db, &learner)?, test.versions.len());
    let mut view = RoundView {
        name: learner.name,
        done: answered.len(),
        total,
        ..RoundView::default()
    };
    // Neighbours start at different cards.
    let mut numbers =
        (0..total).map(|place| (place + learner.id.unsigned_abs() as usize % total * 7) % total);
    if let Some(number) = numbers.find(|number| !answered.contains(number)) {
        let stored = db.version(&test.versions[number])?;
        (view.card, view.card_number) = (
            Some(CardView::new(db, &stored, &fixed_order(&stored.card))?),
            number as u32,
        );
    }
    Ok(view)
}

impl Instructor<'_> {
    pub(crate) fn start_test(&self, class: String) -> Result<()> {
        self.store.write(|db| {
            let versions = test_cards(db)?
                .into_iter()
                .map(|stored| stored.hash)
                .collect();
            let test = OpenTest {
                uid: new_uid(),
                started_at: Stamp::now().millis,
                class: db.class(&class)?.uid,
                versions,
                phones: self.config.phones.is_some(),
            };
            if is_test_open(db)? {
                Ok(())
            } else {
                db.set_setting(Setting::OpenTest, &test)
            }
        })
    }

    pub(crate) fn finish_test(&self) -> Result<()> {
        self.store
            .write(|db| db.set_setting(Setting::OpenTest, &()))?;
        crate::dashboard::recalibrate_later(&self.store);
        self.leave()
    }
}

impl App {
    pub(crate) fn test(&self) -> Result<Option<TestView>> {
        let mut classroom = self.enter_classroom()?;
        let Some(test) = self
            .store
            .read(|db| db.setting::<OpenTest>(Setting::OpenTest))?
        else {
            return Ok(None);
        };
        // Learners come to this screen to take the test.
        self.pin.lock();
        self.set_room(
            &mut classroom,
            test.phones.then(|| Activity::Test(test.uid.clone())),
        )?;
        let room = classroom.room.as_ref().map(|room| self.room_view(room));
        self.store.read(|db| {
            let answers = db.answers_in_sitting(&test.uid, None)?;
            let progress = |person: Person| {
                let id = db.learner(&person.id)?.id;
                Ok((
                    person,
                    answers
                        .iter()
                        .filter(|answer| answer.person == id && !answer.voided)
                        .count(),
                ))
            };
            let takers = test_takers(db)?
                .into_iter()
                .map(progress)
                .collect::<Result<_>>()?;
            Ok(Some(TestView {
                class: db.class(&test.class)?.into(),
                total: test.versions.len(),
                takers,
                room,
            }))
        })
    }

    pub(crate) fn switch_test_phones(&self, on: bool) -> Result<()> {
        self.store.write(|db| {
            db.set_setting(
                Setting::OpenTest,
                &OpenTest {
                    phones: on,
                    ..OpenTest::read(db)?
                },
            )
        })
    }

    pub(crate) fn take_test(&self, learner: String) -> Result<RoundView> {
        self.pin.lock();
        self.store.read(|db| test_round(db, &learner))
    }

    /// An answer to a card that the learner has answered is ignored.
    pub(crate) fn answer_test(
        &self,
        learner: String,
        card: u32,
        choice: usize,
        millis: Option<u32>,
    ) -> Result<RoundView> {
        let answer = |db: Db<'_>| {
            let (test, taker) = (OpenTest::read(db)?, db.learner(&learner)?);
            let stored = db.version(test.versions.get(card as usize).ok_or(Error::OutOfTurn)?)?;
            let option = *fixed_order(&stored.card)
                .get(choice)
                .ok_or(Error::OutOfTurn)?;
            if !test.answered(db, &taker)?.contains(&(card as usize)) {
                test.log(db, &taker, &stored, option, (Stamp::now(), millis))?;
            }
            test_round(db, &learner)
        };
        self.store
            .write(answer)
            .map_err(Error::in_play)
            .inspect(|_| self.changes.bump())
    }
}
