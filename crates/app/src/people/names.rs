use std::collections::HashMap;

use cyclovet_formats::text::{fold_look_alikes as fold, name_key};

use crate::store::{Db, Learner};
use crate::{Error, Instructor, Result};

/// The name of each, where the later of two namesakes in one class becomes `Name (2)`.
pub(crate) fn labels(learners: &[Learner]) -> Vec<String> {
    let mut namesakes: HashMap<(i64, String), usize> = HashMap::new();
    let label = |learner: &Learner| {
        let count = namesakes
            .entry((learner.class.id, fold(&learner.name)))
            .or_default();
        *count += 1;
        if *count == 1 {
            learner.name.clone()
        } else {
            format!("{} ({count})", learner.name)
        }
    };
    learners.iter().map(label).collect()
}

/// An erased learner's name is empty.
pub(crate) fn seat_names(db: Db<'_>, members: &[String]) -> Result<Vec<String>> {
    members
        .iter()
        .map(|uid| {
            Ok(db
                .find_learner(uid)?
                .map(|learner| learner.name)
                .unwrap_or_default())
        })
        .collect()
}

fn only(name: &str, mut uids: Vec<String>, missing: Error) -> Result<String> {
    match uids.len() {
        0 | 1 => uids.pop().ok_or(missing),
        _ => Err(Error::AmbiguousName {
            name: name.to_owned(),
            ids: uids.join(", "),
        }),
    }
}

impl Instructor<'_> {
    /// The id of the one learner whom a name or an id fits.
    pub fn learner_id(&self, name: &str) -> Result<String> {
        self.store.read(|db| {
            if let Some(learner) = db.find_learner(name)? {
                return Ok(learner.uid);
            }
            let key = name_key(name);
            let fitting = db
                .learners(None)?
                .into_iter()
                .filter(|learner| name_key(&learner.name) == key);
            only(
                name,
                fitting.map(|learner| learner.uid).collect(),
                Error::NoSuchLearner {
                    name: name.to_owned(),
                },
            )
        })
    }

    /// The id of the one class that a name or an id fits.
    pub fn class_id(&self, name: &str) -> Result<String> {
        let (key, words) = (fold(name), self.words());
        let mut classes = self.store.read(|db| db.classes())?;
        classes.retain(|class| {
            class.uid == name || fold(&class.name) == key || fold(&words.class(&class.name)) == key
        });
        only(
            name,
            classes.into_iter().map(|class| class.uid).collect(),
            Error::NoSuchClass {
                name: name.to_owned(),
            },
        )
    }
}
