//! Who came to a class's lessons, and who could have. Both go by the class of the time.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;

use crate::clock::{Stamp, day_of};
use crate::error::Result;
use crate::store::{Class, ClassRowId, Db, Learner, LearnerRowId, Presence, Scope, time_of_id};

type Days = BTreeSet<(NaiveDate, ClassRowId)>;

/// One day on which a class met.
#[derive(Debug, Default)]
pub(crate) struct LessonDay {
    pub present: HashSet<LearnerRowId>,
    /// Those present, and the others who belonged to the class then.
    pub expected: HashSet<LearnerRowId>,
    /// Those on whom the instructor has had the last word.
    pub corrected: HashSet<LearnerRowId>,
    pub title: String,
}

impl LessonDay {
    pub fn presence_of(&self, learner: LearnerRowId) -> Presence {
        if self.present.contains(&learner) {
            Presence::Present
        } else if self.expected.contains(&learner) {
            Presence::Absent
        } else {
            Presence::NotExpected
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Attendance(pub BTreeMap<NaiveDate, LessonDay>);

#[derive(Default)]
struct NamesLent {
    /// The days on which each learner's name was used by somebody else.
    absent: HashSet<(LearnerRowId, NaiveDate)>,
    /// Whoever used it in a game was there, even if their answers are voided.
    stood_in: HashMap<LearnerRowId, Days>,
}

impl NamesLent {
    fn read(db: Db<'_>) -> Result<NamesLent> {
        let mut lent = NamesLent::default();
        for answer in db.lent_answers()? {
            let day = day_of(answer.at);
            lent.absent.insert((answer.lender, day));
            if answer.game.is_some() {
                let days = lent.stood_in.entry(answer.holder).or_default();
                days.insert((day, answer.class));
            }
        }
        Ok(lent)
    }

    /// A learner was present if they answered under supervision, or were ticked for a game in which
    /// nobody else played for them.
    fn days_seen(&self, db: Db<'_>, learner: LearnerRowId) -> Result<Days> {
        let mut days = db.days_ticked(learner)?;
        days.retain(|&(day, _)| !self.absent.contains(&(learner, day)));
        days.extend(db.days_answered(learner)?);
        days.extend(self.stood_in.get(&learner).into_iter().flatten());
        Ok(days.into_iter().collect())
    }
}

/// As the app saw it, before any correction. Each day with its class.
pub(crate) fn days_seen(db: Db<'_>, learner: &Learner) -> Result<Days> {
    NamesLent::read(db)?.days_seen(db, learner.row)
}

/// A learner's way through the centre's classes.
struct Career {
    learner: Learner,
    /// When they were first added, if their id says.
    entered: Option<NaiveDate>,
    /// Each move's day, with the class that they left.
    moves: Vec<(NaiveDate, ClassRowId)>,
    seen: Days,
    corrections: HashMap<(NaiveDate, ClassRowId), Presence>,
    /// As corrected.
    present: Days,
}

impl Career {
    fn read(db: Db<'_>, row: LearnerRowId, lent: &NamesLent) -> Result<Career> {
        let learner = db.learner_by_row(row)?;
        let mut moves = Vec::new();
        for left in db.moves(row)? {
            moves.push((left.day, db.class(&left.from)?.row));
        }
        let entries = db.entries_of(row)?;
        let added = entries.iter().map(|entry| time_of_id(entry.as_str()));
        let mut corrections = HashMap::new();
        for one in db.corrected_presence(row)? {
            let presence = corrections
                .entry((one.day, one.class))
                .or_insert(one.presence);
            *presence = one.presence.max(*presence);
        }
        let seen = lent.days_seen(db, row)?;
        let mut present = seen.clone();
        for (&day, &presence) in &corrections {
            if presence == Presence::Present {
                present.insert(day);
            } else {
                present.remove(&day);
            }
        }
        Ok(Career {
            entered: added.min().flatten().map(day_of),
            seen,
            corrections,
            present,
            learner,
            moves,
        })
    }

    /// None between two classes, where the day of the move is not known.
    fn class_on(&self, day: NaiveDate) -> Option<ClassRowId> {
        let today = (NaiveDate::MAX, self.learner.class.row);
        let (left_first, first_class) = *self.moves.first().unwrap_or(&today);
        if day > left_first {
            let next_move = self.moves.iter().find(|(left, _)| day <= *left);
            return Some(next_move.unwrap_or(&today).1);
        }
        // A join, an import or an earlier format records no move, but lessons elsewhere give it away.
        let is_before_arrival = |&&(then, class): &&_| class != first_class && then < left_first;
        let elsewhere: Vec<_> = self.present.iter().take_while(is_before_arrival).collect();
        let has_arrived = self
            .present
            .iter()
            .any(|&(then, class)| class == first_class && then <= day);
        if elsewhere.is_empty() || has_arrived {
            return Some(first_class);
        }
        let next = elsewhere.into_iter().find(|(then, _)| *then >= day);
        next.map(|&(_, class)| class)
    }

    /// `recorded` is the day by which the lesson was in the app, which for imported results is later.
    fn was_expected(&self, class: ClassRowId, day: NaiveDate, recorded: NaiveDate) -> bool {
        if let Some(&presence) = self.corrections.get(&(day, class)) {
            return presence != Presence::NotExpected;
        }
        let came_later = self
            .present
            .iter()
            .any(|&(then, at)| at == class && then > day);
        let had_dropped_out = self.learner.archived && !came_later;
        self.class_on(day) == Some(class) && self.entered <= Some(recorded) && !had_dropped_out
    }
}

/// Those on which the app saw anybody, and those that the instructor added or took away.
fn lesson_days(
    db: Db<'_>,
    class: &Class,
    careers: &[Career],
) -> Result<BTreeMap<NaiveDate, LessonDay>> {
    let mut lessons: BTreeMap<NaiveDate, LessonDay> = BTreeMap::new();
    for &(day, at) in careers.iter().flat_map(|career| &career.seen) {
        if at == class.row {
            lessons.entry(day).or_default();
        }
    }
    for said in db.class_days(class.row)? {
        if said.held.unwrap_or(lessons.contains_key(&said.day)) {
            lessons.entry(said.day).or_default().title = said.title;
        } else {
            lessons.remove(&said.day);
        }
    }
    Ok(lessons)
}

impl Attendance {
    pub fn read(db: Db<'_>, class: &Class, scope: &Scope) -> Result<Attendance> {
        let lent = NamesLent::read(db)?;
        let mut careers = Vec::new();
        for row in db.ever_in_class(class)? {
            careers.push(Career::read(db, row, &lent)?);
        }
        let mut lessons = lesson_days(db, class, &careers)?;
        lessons.retain(|&day, _| scope.period.contains(&Stamp::start_of(day).millis));
        for (&day, lesson) in &mut lessons {
            for career in &careers {
                if career.present.contains(&(day, class.row)) {
                    lesson.present.insert(career.learner.row);
                }
                if career.corrections.contains_key(&(day, class.row)) {
                    lesson.corrected.insert(career.learner.row);
                }
            }
            let came = careers
                .iter()
                .filter(|one| lesson.present.contains(&one.learner.row));
            let recorded = came
                .filter_map(|one| one.entered)
                .min()
                .unwrap_or(day)
                .max(day);
            let expected = careers
                .iter()
                .filter(|one| one.was_expected(class.row, day, recorded));
            lesson.expected = expected.map(|one| one.learner.row).collect();
            lesson.expected.extend(&lesson.present);
        }
        Ok(Attendance(lessons))
    }

    /// The lessons that they came to, and those that they could have.
    pub fn of_learner(&self, learner: LearnerRowId) -> (usize, usize) {
        let lessons = || self.0.values();
        (
            lessons()
                .filter(|lesson| lesson.present.contains(&learner))
                .count(),
            lessons()
                .filter(|lesson| lesson.expected.contains(&learner))
                .count(),
        )
    }

    /// All who came to a lesson, or could have.
    pub fn learners(&self) -> HashSet<LearnerRowId> {
        let lessons = self.0.values();
        lessons
            .flat_map(|lesson| &lesson.expected)
            .copied()
            .collect()
    }

    /// How many were not expected at every lesson, and what the share would be if they had been.
    pub fn part_timers(&self) -> Option<(usize, f64)> {
        let learners = self.learners();
        let is_part_timer = |&&learner: &&LearnerRowId| self.of_learner(learner).1 < self.0.len();
        let count = learners.iter().filter(is_part_timer).count();
        let present: usize = self.0.values().map(|lesson| lesson.present.len()).sum();
        (count > 0).then(|| {
            (
                count,
                present as f64 / (learners.len() * self.0.len()) as f64,
            )
        })
    }

    /// Days with so few present that they may have been no lesson, such as a make-up test's.
    pub fn doubtful_days(&self) -> Vec<NaiveDate> {
        let is_doubtful = |lesson: &LessonDay| lesson.present.len() * 3 < lesson.expected.len();
        let days = self.0.iter().filter(|(_, lesson)| is_doubtful(lesson));
        days.map(|(&day, _)| day).collect()
    }

    /// The first day and the last.
    pub fn span(&self) -> Option<(NaiveDate, NaiveDate)> {
        Some((*self.0.keys().next()?, *self.0.keys().next_back()?))
    }

    /// None without lessons.
    pub fn share(&self) -> Option<f64> {
        let present: usize = self.0.values().map(|lesson| lesson.present.len()).sum();
        let expected: usize = self.0.values().map(|lesson| lesson.expected.len()).sum();
        (expected > 0).then(|| present as f64 / expected as f64)
    }
}
