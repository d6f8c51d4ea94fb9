//! Learners and classes.

mod manage;
mod names;

use cyclovet_formats::limits;
use cyclovet_formats::text::{self, fold, name_key};
pub use manage::{LearnerChange, PeopleView};
pub(crate) use names::{labels, seat_names};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::store::{Class, Db, Learner, Setting, new_uid};
use crate::{App, Error, Result};

const SUGGESTIONS: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ClassRef {
    pub id: String,
    /// Empty for the class of those who were never given one.
    pub name: String,
}

impl From<Class> for ClassRef {
    fn from(class: Class) -> ClassRef {
        ClassRef {
            id: class.uid,
            name: class.name,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Person {
    pub id: String,
    /// Numbered if a classmate has the same name.
    pub name: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Classes {
    classes: Vec<ClassRef>,
    /// The one last played with, or else the first.
    current: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    person: Person,
    class: ClassRef,
    last_answer_at: Option<i64>,
    /// Of this class, with just the name typed: Enter means them.
    exact: bool,
    /// Of this class, with every word typed in their name: Enter must not make a second entry unasked.
    likely: bool,
}

/// A known learner, or the name of a new one.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Known(String),
    New(String),
}

impl Who {
    pub(crate) fn resolve(&self, db: Db<'_>, class: &Class) -> Result<Learner> {
        match self {
            Who::Known(uid) => db.learner(uid),
            Who::New(name) => db.add_learner(&new_uid(), &checked_name(name)?, class),
        }
    }
}

pub(crate) fn checked_name(name: &str) -> Result<String> {
    let name = text::within(text::one_line(name), limits::NAME_CHARS)?;
    if name.is_empty() {
        Err(Error::EmptyName)
    } else {
        Ok(name)
    }
}

/// Those who are not archived, as screens name them.
pub(crate) fn members(db: Db<'_>, class: &Class) -> Result<Vec<Person>> {
    let learners = db.learners(Some(class.id))?;
    let named = learners
        .iter()
        .zip(labels(&learners))
        .filter(|(learner, _)| !learner.archived);
    Ok(named
        .map(|(learner, name)| Person {
            id: learner.uid.clone(),
            name,
        })
        .collect())
}

impl App {
    pub(crate) fn classes(&self) -> Result<Classes> {
        self.store.read(classes)
    }

    pub(crate) fn class_members(&self, class: String) -> Result<Vec<Person>> {
        self.store.read(|db| members(db, &db.class(&class)?))
    }

    /// Learners with a word that begins like each typed word, whatever the case or accents.
    pub(crate) fn suggest(&self, text: String, class: Option<String>) -> Result<Vec<Suggestion>> {
        let (typed, key) = (fold(&checked_name(&text)?), name_key(&text));
        let fits = |name: &str| {
            typed
                .split(' ')
                .all(|part| name.split(' ').any(|word| word.starts_with(part)))
        };
        self.store.read(|db| {
            let mut learners = db.learners(None)?;
            learners.retain(|learner| fits(&fold(&learner.name)));
            let mut found: Vec<(&Learner, String)> =
                learners.iter().zip(labels(&learners)).collect();
            found.retain(|(learner, _)| !learner.archived);
            let rank = |learner: &Learner| {
                (
                    Some(&learner.class.uid) != class.as_ref(),
                    name_key(&learner.name) != key,
                )
            };
            found.sort_by_cached_key(|(learner, _)| rank(learner));
            let suggest = |(learner, name): (&Learner, String)| {
                let folded = fold(&learner.name);
                Ok(Suggestion {
                    likely: !rank(learner).0
                        && typed
                            .split(' ')
                            .all(|part| folded.split(' ').any(|word| word == part)),
                    person: Person {
                        id: learner.uid.clone(),
                        name,
                    },
                    class: learner.class.clone().into(),
                    last_answer_at: db.last_answer_at(learner.id)?,
                    exact: rank(learner) == (false, false),
                })
            };
            found.into_iter().take(SUGGESTIONS).map(suggest).collect()
        })
    }
}

pub(crate) fn classes(db: Db<'_>) -> Result<Classes> {
    let classes: Vec<ClassRef> = db.classes()?.into_iter().map(ClassRef::from).collect();
    let last: Option<String> = db.setting(Setting::LastClass)?;
    let current = classes
        .iter()
        .find(|class| Some(&class.id) == last.as_ref())
        .or(classes.first());
    Ok(Classes {
        current: current.map(|class| class.id.clone()),
        classes,
    })
}
