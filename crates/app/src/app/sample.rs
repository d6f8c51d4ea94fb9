//! A whole made-up term, and a class of the term before it, so that a newcomer sees every page filled in.

use chrono::{Days, NaiveDate};
use cyclovet_game::Topic;
use cyclovet_ids::LearnerId;
use rand::RngExt;

use crate::clock::{self, Stamp};
use crate::dashboard::{self, cards_to_teach};
use crate::error::Result;
use crate::games::{MadeUpClass, enrol_made_up, made_up_name};
use crate::messages::{Message, Words};
use crate::practical::Tasks;
use crate::rounds::{self, RoundAnswer, TestForm};
use crate::store::{
    Class, Db, Grade, NewMark, Presence, Round, Setting, Step, Store, Subject, new_id,
};

const LEARNERS: usize = 12;
const EARLIER_LEARNERS: usize = 10;
const LESSON_HOUR_MILLIS: i64 = 17 * 3_600_000;
const CHANCE_OF_ABSENCE: f64 = 0.08;
const CARDS_TAUGHT: usize = 8;

#[derive(Clone, Copy)]
enum Activity {
    Test(TestForm),
    Game,
    /// With what that adds to the topic, in logits.
    Teach(Topic, Option<&'static str>, f64),
    /// A day without the app.
    Outside(Message),
    /// With the chance that a learner manages a task on their own.
    Marks(f64),
}

use Activity::{Game, Marks, Outside, Teach, Test};

const TERM: [&[Activity]; 8] = [
    &[Test(TestForm::A), Game],
    &[Game],
    &[Teach(Topic::FirstAid, None, 0.7)],
    &[Outside(Message::SampleYard), Marks(0.35)],
    &[Game, Teach(Topic::Maintenance, Some("gears-chain"), 0.1)],
    &[Outside(Message::SampleRide)],
    &[Game, Marks(0.7)],
    &[Test(TestForm::B)],
];
const EARLIER_TERM: [&[Activity]; 4] = [
    &[Test(TestForm::A)],
    &[Outside(Message::SampleRide)],
    &[Outside(Message::SampleYard), Marks(0.65)],
    &[Test(TestForm::B)],
];
const WEEKS_BETWEEN_TERMS: u64 = 20;

/// Into an empty store.
pub(super) fn play_term(store: &Store, words: Words) -> Result<()> {
    let names = (0..LEARNERS).map(|number| made_up_name(words, number));
    let learners = enrol_made_up(store, names, words)?;
    let (earlier_class, earlier_learners) = store.write(|db| {
        let class = db.class_named(&words.get(Message::SampleEarlierClassName))?;
        let mut learners = Vec::new();
        for number in LEARNERS..LEARNERS + EARLIER_LEARNERS {
            learners.push(
                db.add_learner(&new_id(), &made_up_name(words, number), &class)?
                    .id,
            );
        }
        db.set_class_archived(&class, true)?;
        Ok((class, learners))
    })?;
    let class = store.read(|db| Ok(db.learner(&learners[0])?.class))?;

    let yesterday = clock::today() - Days::new(1);
    let earlier_end = yesterday - Days::new(7 * WEEKS_BETWEEN_TERMS);
    Course::new(store, earlier_class, earlier_learners, words, 5)
        .play(&EARLIER_TERM, earlier_end)?;
    Course::new(store, class.clone(), learners, words, 3).play(&TERM, yesterday)?;
    store.write(|db| db.set_setting(Setting::LastClass, &class.id))?;
    dashboard::recalibrate(store)
}

struct Course<'a> {
    store: &'a Store,
    class: Class,
    enrolled: Vec<LearnerId>,
    made_up: MadeUpClass<'a>,
    words: Words,
}

impl<'a> Course<'a> {
    fn new(
        store: &'a Store,
        class: Class,
        enrolled: Vec<LearnerId>,
        words: Words,
        seed: u64,
    ) -> Course<'a> {
        let mut made_up = MadeUpClass::new(store, class.name.clone(), enrolled.clone(), Some(seed));
        made_up.answers_along = true;
        Course {
            store,
            class,
            enrolled,
            made_up,
            words,
        }
    }

    fn play(&mut self, weeks: &[&[Activity]], last_day: NaiveDate) -> Result<()> {
        let last_week = weeks.len() - 1;
        for (week, activities) in weeks.iter().enumerate() {
            let day = last_day - Days::new(7 * (last_week - week) as u64);
            let made_up = &mut self.made_up;
            made_up.progress = week as f64 / last_week as f64;
            made_up.learners = self.enrolled.clone();
            made_up
                .learners
                .retain(|_| !made_up.rng.random_bool(CHANCE_OF_ABSENCE));
            for (&activity, hour) in activities.iter().zip(0..) {
                self.hold(
                    activity,
                    day,
                    Stamp::start_of(day).millis + LESSON_HOUR_MILLIS + hour * 3_600_000,
                )?;
            }
        }
        Ok(())
    }

    fn hold(&mut self, activity: Activity, day: NaiveDate, start: i64) -> Result<()> {
        let store = self.store;
        match activity {
            Game => self.made_up.play_game(start, &mut |_| Ok(())),
            Test(form) => store.write(|db| {
                let round = rounds::add_test(db, &self.class.id, Some(form), start)?;
                self.answer_paper(db, &round)
            }),
            Teach(topic, skill, gain) => {
                store.write(|db| self.teach(db, topic, skill, start))?;
                self.made_up.taught[topic.index()] += gain;
                Ok(())
            }
            Outside(title) => store.write(|db| self.add_day(db, day, title)),
            Marks(chance) => store.write(|db| self.mark(db, day, chance)),
        }
    }

    fn answer_paper(&mut self, db: Db<'_>, round: &Round) -> Result<()> {
        let paper = rounds::paper(db, round)?;
        for id in self.made_up.learners.clone() {
            let learner = db.learner(&id)?;
            for version in &paper {
                let card = &version.card;
                let answer = RoundAnswer {
                    learner: &learner,
                    card: version,
                    option: self.made_up.option_of(
                        &id,
                        (card.topic, card.level),
                        card.key,
                        card.option_count(),
                    ),
                    at: Stamp::local(round.started_at),
                    millis: None,
                };
                rounds::log_answer(db, round, &answer)?;
            }
        }
        db.finish_round(round)
    }

    fn teach(&mut self, db: Db<'_>, topic: Topic, skill: Option<&str>, start: i64) -> Result<()> {
        let subject = match skill.map(str::to_owned) {
            Some(skill) => Subject::Skill { topic, skill },
            None => Subject::Topic { topic },
        };
        let cards = cards_to_teach(db, &self.class, &subject, CARDS_TAUGHT)?;
        let round = rounds::add_teaching(db, &self.class, &subject, &cards, start)?;
        db.set_step(&round, Step(2 * cards.len() as u32))?;
        self.answer_paper(db, &round)
    }

    fn add_day(&self, db: Db<'_>, day: NaiveDate, title: Message) -> Result<()> {
        db.set_day_held(&self.class, day, true)?;
        db.set_day_title(&self.class, day, &self.words.get(title))?;
        for id in &self.made_up.learners {
            db.set_presence(&self.class, day, &db.learner(id)?, Some(Presence::Present))?;
        }
        Ok(())
    }

    /// Whoever has done a task on their own is not marked at it again.
    fn mark(&mut self, db: Db<'_>, day: NaiveDate, chance: f64) -> Result<()> {
        let tasks = Tasks::read(db)?.0;
        for id in self.made_up.learners.clone() {
            let learner = db.learner(&id)?;
            let mut mastered = db.marks_of(learner.row)?;
            mastered.retain(|mark| mark.grade == Grade::OnTheirOwn);
            for task in tasks
                .iter()
                .filter(|task| mastered.iter().all(|mark| mark.task != task.id))
            {
                let rng = &mut self.made_up.rng;
                let grade = match (rng.random_bool(chance), rng.random_bool(0.7)) {
                    (true, _) => Grade::OnTheirOwn,
                    (false, true) => Grade::WithHelp,
                    (false, false) => Grade::NotYet,
                };
                let has_note = grade == Grade::NotYet;
                let mark = NewMark {
                    task: task.id.clone(),
                    grade,
                    day,
                    assessor: self.words.get(Message::SampleAssessor),
                    note: if has_note {
                        self.words.get(Message::SampleMarkNote)
                    } else {
                        String::new()
                    },
                };
                db.add_mark(&learner, &mark)?;
            }
        }
        Ok(())
    }
}
