//! Learners and classes.

mod look_up;
mod manage;
mod namesakes;
mod typed_name;

use cyclovet_formats::{limits, text};
use cyclovet_ids::{ClassId, LearnerId};
pub(crate) use look_up::{class_called, class_id, learner_id};
pub use manage::PeopleView;
pub(crate) use manage::{add_class, add_learner, people, rename_class, set_comment};
pub(crate) use namesakes::{Member, code, label, labels, name_members, numbered};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use typed_name::{NameMeaning, Picked, Suggestion, TypedName};
pub(crate) use typed_name::{meaning_of, suggest};

use crate::error::{Fault, Result};
use crate::store::{Class, Db, Learner, Setting, new_id};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ClassRef {
    pub id: ClassId,
    /// Empty for the class of those who were never given one.
    pub name: String,
}

impl From<Class> for ClassRef {
    fn from(class: Class) -> ClassRef {
        ClassRef {
            id: class.id,
            name: class.name,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LearnerRef {
    pub id: LearnerId,
    /// Numbered if a classmate has the same name.
    pub name: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Classes {
    classes: Vec<ClassRef>,
    /// Only the instructor's own pages offer these.
    archived: Vec<ClassRef>,
    /// The one last played with, or else the first. Never an archived one.
    current: Option<ClassId>,
}

/// A known learner, or the name of a new one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Known(LearnerId),
    New(String),
}

impl Who {
    /// A new learner is added to `class`.
    pub(crate) fn resolve(&self, db: Db<'_>, class: &Class) -> Result<Learner> {
        match self {
            Who::Known(learner) => db.learner(learner),
            Who::New(name) => db.add_learner(&new_id(), &checked_name(name)?, class),
        }
    }
}

pub(crate) fn checked_name(name: &str) -> Result<String> {
    let name = text::line_within(name, limits::NAME_CHARS)?;
    if name.is_empty() {
        return Err(Fault::EmptyName.into());
    }
    Ok(name)
}

/// Those who are not archived, as screens name them.
pub(crate) fn class_members(db: Db<'_>, class: &ClassId) -> Result<Vec<LearnerRef>> {
    let learners = db.learners(Some(db.class(class)?.row))?;
    let names = labels(&learners);
    let mut members = Vec::new();
    for (learner, name) in learners.into_iter().zip(names) {
        if !learner.archived {
            members.push(LearnerRef {
                id: learner.id,
                name,
            });
        }
    }
    Ok(members)
}

pub(crate) fn classes(db: Db<'_>) -> Result<Classes> {
    let mut classes: Vec<ClassRef> = Vec::new();
    let mut archived = Vec::new();
    for class in db.classes()? {
        if db.is_class_archived(&class)? {
            archived.push(class.into());
        } else {
            classes.push(class.into());
        }
    }
    let last: Option<ClassId> = db.setting(Setting::LastClass)?;
    let last = classes
        .iter()
        .find(|class| Some(&class.id) == last.as_ref());
    let current = last.or(classes.first()).map(|class| class.id.clone());
    Ok(Classes {
        classes,
        archived,
        current,
    })
}
