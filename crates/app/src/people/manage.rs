use std::collections::BTreeMap;

use cyclovet_formats::text::{self, fold, name_key};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ClassRef, Person, checked_name, labels};
use crate::store::{Db, Field, Learner, new_uid};
use crate::{Error, Instructor, Result};

/// Keeps a learner's report within two pages.
const COMMENT_CHARS: usize = 800;

#[derive(Debug, Clone, Serialize, TS)]
pub struct LearnerRow {
    person: Person,
    /// Without a namesake's number.
    name: String,
    class: ClassRef,
    archived: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct PeopleView {
    learners: Vec<LearnerRow>,
    /// Pairs with one name, of whom at least one is in this class: perhaps one person entered twice.
    namesakes: Vec<(LearnerRow, LearnerRow)>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LearnerChange {
    Rename(String),
    /// To the class with this id.
    Move(String),
    Archive(bool),
    Comment(String),
    /// The learner with this id is the same person, and takes this one's name and class.
    Absorb(String),
}

impl Instructor<'_> {
    pub(crate) fn people(&self, class: String) -> Result<PeopleView> {
        let learners = self.store.read(|db| db.learners(None))?;
        let row = |(learner, name): (&Learner, String)| LearnerRow {
            person: Person {
                id: learner.uid.clone(),
                name,
            },
            name: learner.name.clone(),
            class: learner.class.clone().into(),
            archived: learner.archived,
        };
        let rows: Vec<LearnerRow> = learners.iter().zip(labels(&learners)).map(row).collect();
        let mut by_name: BTreeMap<String, Vec<&LearnerRow>> = BTreeMap::new();
        rows.iter()
            .for_each(|row| by_name.entry(name_key(&row.name)).or_default().push(row));
        let pairs = by_name.values().filter_map(|same| {
            let ours = same.iter().find(|row| row.class.id == class)?;
            let other = same.iter().find(|row| row.person.id != ours.person.id)?;
            Some(((*ours).clone(), (*other).clone()))
        });
        Ok(PeopleView {
            namesakes: pairs.collect(),
            learners: rows
                .iter()
                .filter(|row| row.class.id == class)
                .cloned()
                .collect(),
        })
    }

    /// Returns its id. A class with this name is reused.
    pub(crate) fn add_class(&self, name: String) -> Result<String> {
        self.store
            .write(|db| Ok(db.class_named(&checked_name(&name)?)?.uid))
    }

    pub(crate) fn add_learner(&self, name: String, class: String) -> Result<()> {
        self.store.write(|db| {
            db.add_learner(&new_uid(), &checked_name(&name)?, &db.class(&class)?)
                .map(drop)
        })
    }

    pub(crate) fn rename_class(&self, class: String, name: String) -> Result<()> {
        let name = checked_name(&name)?;
        self.store.write(|db| {
            if db
                .classes()?
                .iter()
                .any(|other| other.uid != class && fold(&other.name) == fold(&name))
            {
                return Err(Error::ClassExists { name: name.clone() });
            }
            db.edit(&db.class(&class)?.uid, Field::ClassName, &name)
        })
    }

    pub fn join_learners(&self, kept: String, other: String) -> Result<()> {
        self.change_learner(kept, LearnerChange::Absorb(other))
    }

    pub(crate) fn change_learner(&self, learner: String, change: LearnerChange) -> Result<()> {
        self.store.write(|db| apply(db, &learner, &change))?;
        self.classroom.lock().refresh();
        Ok(())
    }
}

fn apply(db: Db<'_>, learner: &str, change: &LearnerChange) -> Result<()> {
    let learner = db.learner(learner)?;
    match change {
        LearnerChange::Rename(name) => {
            db.edit_person(&learner, Field::LearnerName, &checked_name(name)?)
        }
        LearnerChange::Move(class) => {
            db.edit_person(&learner, Field::LearnerClass, &db.class(class)?.uid)
        }
        LearnerChange::Archive(archived) => db.edit_person(
            &learner,
            Field::LearnerArchived,
            if *archived { "1" } else { "0" },
        ),
        LearnerChange::Comment(comment) => db.edit_person(
            &learner,
            Field::LearnerComment,
            &text::within(text::clean(comment), COMMENT_CHARS)?,
        ),
        LearnerChange::Absorb(other) => absorb(db, &learner, &db.learner(other)?),
    }
}

/// Edits only what differs, so that a change still to come from another PC is not overruled.
fn absorb(db: Db<'_>, kept: &Learner, other: &Learner) -> Result<()> {
    if other.uid == kept.uid {
        return Ok(());
    }
    db.join_learners(&kept.uid, &other.uid)?;
    let both = db.learner(&kept.uid)?;
    let changes = [
        (both.name != kept.name).then(|| LearnerChange::Rename(kept.name.clone())),
        (both.class != kept.class).then(|| LearnerChange::Move(kept.class.uid.clone())),
        (both.archived != kept.archived).then_some(LearnerChange::Archive(kept.archived)),
    ];
    changes
        .iter()
        .flatten()
        .try_for_each(|change| apply(db, &kept.uid, change))
}
