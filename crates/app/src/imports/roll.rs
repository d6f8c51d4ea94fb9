//! Finding the learner and the class that a row names, and making them if they are new.

use std::collections::HashMap;

use cyclovet_formats::text::name_key;
use cyclovet_formats::{Cause, Problem};

use crate::Result;
use crate::store::{Class, Db, Learner, new_uid};

pub(super) struct Roll<'a> {
    db: Db<'a>,
    classes: HashMap<String, Class>,
    by_name: HashMap<String, Vec<Learner>>,
    /// The id, of the centre's own kind, that this file gave each learner.
    given_ids: HashMap<i64, String>,
    pub added: usize,
}

pub(super) type Found = std::result::Result<Learner, Problem>;

impl<'a> Roll<'a> {
    pub fn read(db: Db<'a>) -> Result<Roll<'a>> {
        let mut by_name: HashMap<String, Vec<Learner>> = HashMap::new();
        db.learners(None)?.into_iter().for_each(|learner| {
            by_name
                .entry(name_key(&learner.name))
                .or_default()
                .push(learner)
        });
        Ok(Roll {
            db,
            classes: HashMap::new(),
            by_name,
            given_ids: HashMap::new(),
            added: 0,
        })
    }

    pub fn class(&mut self, name: &str) -> Result<Class> {
        if !self.classes.contains_key(name) {
            self.classes
                .insert(name.to_owned(), self.db.class_named(name)?);
        }
        Ok(self.classes[name].clone())
    }

    /// One of our ids decides alone. A name is looked for in its class, or everywhere if the row names none.
    pub fn learner(&mut self, id: &str, name: &str, class: &str) -> Result<Found> {
        if let Ok(uid) = uuid::Uuid::try_parse(id) {
            return self.by_uid(&uid.to_string(), name, class);
        }
        Ok(self.by_name(name, class)?.and_then(|learner| {
            let is_another = !id.is_empty()
                && self
                    .given_ids
                    .entry(learner.id)
                    .or_insert_with(|| id.to_owned())
                    != id;
            if is_another {
                Err(Cause::SharedName.with(name))
            } else {
                Ok(learner)
            }
        }))
    }

    fn by_uid(&mut self, uid: &str, name: &str, class: &str) -> Result<Found> {
        match self.db.find_learner(uid)? {
            Some(learner) if !learner.erased => Ok(Ok(learner)),
            _ if self.db.is_erased(uid)? => Ok(Err(Cause::ErasedLearner.into())),
            _ => {
                let learner = self.add(uid, name, class)?;
                self.db.mark_as_hearsay(uid).map(|()| Ok(learner))
            }
        }
    }

    fn by_name(&mut self, name: &str, class: &str) -> Result<Found> {
        let class_id = (!class.is_empty())
            .then(|| self.class(class))
            .transpose()?
            .map(|class| class.id);
        let namesakes = self.by_name.get(&name_key(name)).into_iter().flatten();
        match namesakes
            .filter(|learner| class_id.is_none_or(|id| id == learner.class.id))
            .collect::<Vec<_>>()[..]
        {
            [] => self.add(&new_uid(), name, class).map(Ok),
            [learner] => Ok(Ok(learner.clone())),
            _ => Ok(Err(Cause::AmbiguousName.with(name))),
        }
    }

    fn add(&mut self, uid: &str, name: &str, class: &str) -> Result<Learner> {
        let class = self.class(class)?;
        let learner = self.db.add_learner(uid, name, &class)?;
        self.by_name
            .entry(name_key(name))
            .or_default()
            .push(learner.clone());
        self.added += 1;
        Ok(learner)
    }
}
