use std::collections::BTreeMap;

use cyclovet_formats::Particulars;
use cyclovet_formats::text::{self, fold_look_alikes, name_key};
use cyclovet_ids::ClassId;
use serde::Serialize;
use ts_rs::TS;

use super::{ClassRef, LearnerRef, checked_name, labels};
use crate::error::{Fault, Result};
use crate::store::{Db, Learner, new_id};

/// Keeps a learner's report within two pages.
const COMMENT_CHARS: usize = 800;

#[derive(Debug, Clone, Serialize, TS)]
pub struct ListedLearner {
    learner: LearnerRef,
    /// Without a namesake's number.
    name: String,
    class: ClassRef,
    archived: bool,
    /// From a class list: what tells them from a namesake.
    particulars: Particulars,
}

#[derive(Debug, Serialize, TS)]
pub struct PeopleView {
    learners: Vec<ListedLearner>,
    /// Pairs with one name, of whom the first is in this class: perhaps one learner entered twice.
    namesakes: Vec<(ListedLearner, ListedLearner)>,
}

pub(crate) fn people(db: Db<'_>, class: &ClassId) -> Result<PeopleView> {
    let all = db.learners(None)?;
    let labels = labels(&all);
    let identities = db.identities()?;
    let mut learners = Vec::new();
    let mut by_name: BTreeMap<String, Vec<ListedLearner>> = BTreeMap::new();
    for (learner, label) in all.into_iter().zip(labels) {
        let identity = identities.get(&learner.row).and_then(|all| all.first());
        let listed = ListedLearner {
            particulars: identity.cloned().unwrap_or_default().particulars,
            learner: LearnerRef {
                id: learner.id,
                name: label,
            },
            name: learner.name,
            class: learner.class.into(),
            archived: learner.archived,
        };
        if listed.class.id == *class {
            learners.push(listed.clone());
        }
        by_name
            .entry(name_key(&listed.name))
            .or_default()
            .push(listed);
    }
    let namesakes = by_name.values().filter_map(|same_name| {
        let ours = same_name.iter().find(|one| one.class.id == *class)?;
        let other = same_name
            .iter()
            .filter(|one| !one.particulars.contradict(&ours.particulars))
            .find(|one| one.learner.id != ours.learner.id)?;
        Some((ours.clone(), other.clone()))
    });
    Ok(PeopleView {
        learners,
        namesakes: namesakes.collect(),
    })
}

/// A class with this name is reused, but a new term's learners must not land in an archived one.
pub(crate) fn add_class(db: Db<'_>, name: &str) -> Result<ClassId> {
    let class = db.class_named(&checked_name(name)?)?;
    if db.is_class_archived(&class)? {
        return Err(Fault::ClassArchived { name: class.name }.into());
    }
    Ok(class.id)
}

pub(crate) fn add_learner(db: Db<'_>, name: &str, class: &ClassId) -> Result<()> {
    db.add_learner(&new_id(), &checked_name(name)?, &db.class(class)?)?;
    Ok(())
}

pub(crate) fn rename_class(db: Db<'_>, class: &ClassId, name: &str) -> Result<()> {
    let name = checked_name(name)?;
    for other in db.classes()? {
        if other.id != *class && fold_look_alikes(&other.name) == fold_look_alikes(&name) {
            return Err(Fault::ClassExists { name }.into());
        }
    }
    db.rename_class(&db.class(class)?.id, &name)
}

pub(crate) fn set_comment(db: Db<'_>, learner: &Learner, comment: &str) -> Result<()> {
    let comment = text::within(text::clean(comment), COMMENT_CHARS)?;
    if comment == learner.comment {
        return Ok(());
    }
    db.set_comment(learner, &comment)
}
