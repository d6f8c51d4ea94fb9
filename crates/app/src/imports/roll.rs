//! Finding the learner and the class that a row names, and making them if they are new.

use std::collections::{HashMap, HashSet};

use cyclovet_formats::text::{fold_look_alikes, name_key};
use cyclovet_formats::{Cause, Particulars, Person, Problem};
use cyclovet_ids::LearnerId;
use serde_json::json;

use super::identities::Identities;
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::store::{Class, ClassRowId, Db, Learner, LearnerRowId, new_id};

/// A problem skips one row, whereas an error ends the import.
pub(super) type OrSkipped<T> = std::result::Result<T, Problem>;

pub(super) struct Roll<'a> {
    db: Db<'a>,
    classes: HashMap<String, Class>,
    by_name: HashMap<String, Vec<Learner>>,
    /// By the names of the entries that were joined into them, such as a nickname.
    by_joined_name: HashMap<String, HashSet<LearnerRowId>>,
    /// Those whom an undone import had brought. They come back as they were, for their answers.
    removed: Vec<Learner>,
    identities: Identities<'a>,
    /// The class that this file names for each learner whom it was matched to.
    classes_in_file: HashMap<LearnerRowId, String>,
    pub added: HashSet<LearnerRowId>,
    /// What the instructor should check about the last learner who was looked for.
    pub doubt: Option<Problem>,
}

impl<'a> Roll<'a> {
    pub fn read(db: Db<'a>) -> Result<Roll<'a>> {
        let mut by_name: HashMap<String, Vec<Learner>> = HashMap::new();
        for learner in db.learners(None)? {
            by_name
                .entry(name_key(&learner.name))
                .or_default()
                .push(learner);
        }
        let mut by_joined_name: HashMap<String, HashSet<LearnerRowId>> = HashMap::new();
        for (learner, name) in db.names_of_joined()? {
            by_joined_name
                .entry(name_key(&name))
                .or_default()
                .insert(learner);
        }
        Ok(Roll {
            by_joined_name,
            db,
            classes: HashMap::new(),
            by_name,
            removed: db.removed_learners()?,
            identities: Identities::read(db)?,
            classes_in_file: HashMap::new(),
            added: HashSet::new(),
            doubt: None,
        })
    }

    pub fn class(&mut self, name: &str) -> Result<Class> {
        if !self.classes.contains_key(name) {
            self.classes
                .insert(name.to_owned(), self.db.class_named(name)?);
        }
        Ok(self.classes[name].clone())
    }

    /// One of our ids decides alone. A name is looked for in its class, or everywhere if the row
    /// names none.
    pub fn learner(&mut self, person: &Person) -> Result<OrSkipped<Learner>> {
        if let Some(id) = our_id(person) {
            return self.by_id(&id, person);
        }
        let mut namesakes = self.namesakes(person)?;
        let has_one_in_no_class = namesakes.iter().any(|one| one.class.name.is_empty());
        if !person.class.is_empty() {
            let row = self.class(&person.class)?.row;
            namesakes.retain(|learner| learner.class.row == row);
        }
        if has_one_in_no_class && namesakes.is_empty() {
            self.doubt = Some(Cause::Namesake.with(&person.name));
        }
        self.one_of(namesakes, person, &person.class)
    }

    /// For another tool's results, whose groups need not be our classes. A class only chooses among
    /// namesakes, and takes the new learners.
    pub fn learner_anywhere(
        &mut self,
        person: &Person,
        usual_class: &str,
    ) -> Result<OrSkipped<Learner>> {
        if let Some(id) = our_id(person) {
            return self.by_id(&id, person);
        }
        let class = if person.class.is_empty() {
            usual_class
        } else {
            &person.class
        };
        let named = fold_look_alikes(class);
        let is_in_class = |learner: &Learner| fold_look_alikes(&learner.class.name) == named;
        let mut namesakes = self.namesakes(person)?;
        namesakes.retain(|learner| {
            let in_file = self.classes_in_file.get(&learner.row);
            in_file.is_none_or(|in_file| *in_file == named)
        });
        let fitting = self.identities.fitting(namesakes.clone(), person);
        if fitting.iter().any(is_in_class) {
            namesakes.retain(is_in_class);
        }
        let found = self.one_of(namesakes, person, class)?;
        if let Ok(learner) = &found {
            if !class.is_empty() && !is_in_class(learner) {
                self.doubt = Some(Cause::OtherClass.with(&person.name));
            }
            self.classes_in_file.insert(learner.row, named);
        }
        Ok(found)
    }

    /// Also whoever has the same register number and was renamed by adding to their name, which is
    /// how instructors tell namesakes apart.
    fn namesakes(&self, person: &Person) -> Result<Vec<Learner>> {
        let key = name_key(&person.name);
        let mut namesakes = self.by_name.get(&key).cloned().unwrap_or_default();
        for row in self.identities.registered_as(person) {
            let learner = self.db.learner_by_row(row)?;
            let theirs = name_key(&learner.name);
            let has_part = |part| theirs.split(' ').any(|own| own == part);
            if theirs != key && self.by_name.contains_key(&theirs) && key.split(' ').all(has_part) {
                namesakes.push(learner);
            }
        }
        if namesakes.is_empty() {
            for &row in self.by_joined_name.get(&key).into_iter().flatten() {
                namesakes.push(self.db.learner_by_row(row)?);
            }
        }
        Ok(namesakes)
    }

    fn one_of(
        &mut self,
        namesakes: Vec<Learner>,
        person: &Person,
        class: &str,
    ) -> Result<OrSkipped<Learner>> {
        let mut fitting = self.identities.fitting(namesakes.clone(), person);
        if fitting.len() > 1 {
            return Ok(Err(Cause::AmbiguousName.with(&person.name)));
        }
        if let Some(learner) = fitting.pop() {
            let is_new = self.added.contains(&learner.row);
            self.identities.note(&learner, person, is_new)?;
            return Ok(Ok(learner));
        }
        let row = self.class(class)?.row;
        let learner = match self.removed_like(person, row) {
            Some(removed) => self.bring_back(removed)?,
            None => self.add(&new_id(), &person.name, class)?,
        };
        self.identities.note(&learner, person, true)?;
        if !self.identities.registered_as(person).is_empty() {
            self.doubt = Some(Cause::SharedRegister.with(&person.name));
        }
        if !namesakes.is_empty() {
            self.doubt = Some(Cause::Namesake.with(&person.name));
            for one in namesakes.iter().chain([&learner]) {
                self.identities
                    .keep_tag(one, self.added.contains(&one.row))?;
            }
        }
        Ok(Ok(learner))
    }

    fn removed_like(&self, person: &Person, class: ClassRowId) -> Option<Learner> {
        let key = name_key(&person.name);
        let is_namesake = |one: &&Learner| one.class.row == class && name_key(&one.name) == key;
        let namesakes = self.removed.iter().filter(is_namesake).cloned().collect();
        self.identities
            .fitting(namesakes, person)
            .into_iter()
            .next()
    }

    fn by_id(&mut self, id: &LearnerId, person: &Person) -> Result<OrSkipped<Learner>> {
        if let Some(learner) = self.db.find_learner(id)?
            && !learner.erased
        {
            if self
                .removed
                .iter()
                .any(|removed| removed.row == learner.row)
            {
                return self.bring_back(learner).map(Ok);
            }
            return Ok(Ok(learner));
        }
        if self.db.is_erased(id)? {
            return Ok(Err(Cause::ErasedLearner.into()));
        }
        let learner = self.add(id, &person.name, &person.class)?;
        self.db.mark_as_hearsay(id)?;
        Ok(Ok(learner))
    }

    fn bring_back(&mut self, learner: Learner) -> Result<Learner> {
        self.removed.retain(|removed| removed.row != learner.row);
        self.db.bring_back(&learner)?;
        Ok(self.list(learner))
    }

    fn add(&mut self, id: &LearnerId, name: &str, class: &str) -> Result<Learner> {
        let class = self.class(class)?;
        Ok(self.list(self.db.add_learner(id, name, &class)?))
    }

    fn list(&mut self, learner: Learner) -> Learner {
        let namesakes = self.by_name.entry(name_key(&learner.name)).or_default();
        namesakes.push(learner.clone());
        self.added.insert(learner.row);
        learner
    }
}

fn our_id(person: &Person) -> Option<LearnerId> {
    let id = uuid::Uuid::try_parse(&person.id).ok()?;
    Some(id.to_string().into())
}

/// The name, with what tells it from a namesake.
pub(super) fn described(name: &str, particulars: &Particulars, words: Words) -> String {
    let details = [
        (Message::ParticularsFather, &particulars.father),
        (Message::ParticularsRegister, &particulars.register),
    ];
    let mut parts = vec![name.to_owned()];
    for (message, value) in details.into_iter().filter(|(_, value)| !value.is_empty()) {
        parts.push(words.with(message, &json!({ "value": value })));
    }
    parts.join(" · ")
}
