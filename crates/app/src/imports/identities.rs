//! Which of several learners of one name a row means.
//!
//! A register number or a father's name holds from file to file. Any other id, or an e-mail address,
//! only parts two people within one file, since the next tool has others for the same person.

use std::collections::HashMap;

use cyclovet_formats::Person;

use crate::error::Result;
use crate::store::{Db, Identity, Learner, LearnerRowId, derived_id};

pub(super) struct Identities<'a> {
    db: Db<'a>,
    stored: HashMap<LearnerRowId, Vec<Identity>>,
    by_register: HashMap<String, Vec<LearnerRowId>>,
    tags_in_file: HashMap<LearnerRowId, String>,
}

/// Empty if the row has neither an id nor an address.
pub(super) fn tag(person: &Person) -> String {
    match [&person.id, &person.email]
        .into_iter()
        .find(|given| !given.is_empty())
    {
        Some(given) => derived_id(&["tag", given]),
        None => String::new(),
    }
}

impl<'a> Identities<'a> {
    pub fn read(db: Db<'a>) -> Result<Identities<'a>> {
        let stored = db.identities()?;
        let mut by_register: HashMap<String, Vec<LearnerRowId>> = HashMap::new();
        for (&learner, identities) in &stored {
            let register = identities[0].particulars.comparable().register;
            if !register.is_empty() {
                by_register.entry(register).or_default().push(learner);
            }
        }
        Ok(Identities {
            db,
            stored,
            by_register,
            tags_in_file: HashMap::new(),
        })
    }

    pub fn registered_as(&self, person: &Person) -> Vec<LearnerRowId> {
        let register = person.particulars.comparable().register;
        self.by_register.get(&register).cloned().unwrap_or_default()
    }

    /// Those of the namesakes who are known to be this person, or else all who may be.
    pub fn fitting(&self, mut namesakes: Vec<Learner>, person: &Person) -> Vec<Learner> {
        let tag = tag(person);
        let is_same = |learner: &Learner| self.is_same(learner.row, person, &tag);
        let is_known = namesakes
            .iter()
            .any(|learner| is_same(learner) == Some(true));
        namesakes.retain(|learner| is_same(learner).unwrap_or(!is_known));
        namesakes
    }

    /// None if nothing tells.
    fn is_same(&self, learner: LearnerRowId, person: &Person, tag: &str) -> Option<bool> {
        let stored = self.stored.get(&learner).map_or(&[][..], Vec::as_slice);
        let verdicts = stored
            .iter()
            .map(|one| one.particulars.are_same_as(&person.particulars));
        let by_particulars = verdicts.max().flatten();
        let has_register = !person.particulars.register.is_empty();
        if tag.is_empty()
            || by_particulars == Some(false)
            || has_register && by_particulars.is_some()
        {
            return by_particulars;
        }
        if stored.iter().any(|one| one.tag == tag) {
            return Some(true);
        }
        let in_file = self.tags_in_file.get(&learner);
        in_file.map(|theirs| theirs == tag).or(by_particulars)
    }

    /// Keeps what the row adds to what is known of the learner.
    pub fn note(&mut self, learner: &Learner, person: &Person, is_new: bool) -> Result<()> {
        let tag = tag(person);
        if !tag.is_empty() {
            self.tags_in_file.entry(learner.row).or_insert(tag);
        }
        self.change(learner, is_new, |Identity { particulars, .. }| {
            if particulars.register.is_empty() {
                particulars
                    .register
                    .clone_from(&person.particulars.register);
            }
            if particulars.father.is_empty() {
                particulars.father.clone_from(&person.particulars.father);
            }
        })
    }

    /// For one who has a namesake, so that the same file finds each of them again.
    pub fn keep_tag(&mut self, learner: &Learner, is_new: bool) -> Result<()> {
        match self.tags_in_file.get(&learner.row).cloned() {
            Some(tag) => self.change(learner, is_new, |identity| identity.tag = tag),
            None => Ok(()),
        }
    }

    fn change(
        &mut self,
        learner: &Learner,
        is_new: bool,
        edit: impl FnOnce(&mut Identity),
    ) -> Result<()> {
        let identities = self
            .stored
            .entry(learner.row)
            .or_insert_with(|| vec![Identity::default()]);
        let before = identities[0].clone();
        edit(&mut identities[0]);
        if identities[0] == before {
            return Ok(());
        }
        self.db.set_identity(learner, &identities[0], is_new)
    }
}
