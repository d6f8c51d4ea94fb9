//! Which learner each name in another tool's results is.

use cyclovet_formats::homework::Response;
use cyclovet_formats::{Notes, Person, text};

use super::report::{Found, PersonMatch};
use crate::error::Result;
use crate::imports::ResultChoices;
use crate::imports::roll::{Roll, described};
use crate::messages::Words;
use crate::people::{LearnerRef, label, labels};
use crate::store::{Class, Db, Learner};

pub(super) struct People<'a> {
    db: Db<'a>,
    words: Words,
    roll: Roll<'a>,
    in_file: &'a [Person],
    choices: &'a ResultChoices,
    /// Each is looked for only once an answer of theirs is new, so that a repeated import adds nobody.
    looked_up: Vec<Option<Option<Learner>>>,
    pub matches: Vec<PersonMatch>,
}

impl<'a> People<'a> {
    pub fn new(
        db: Db<'a>,
        in_file: &'a [Person],
        choices: &'a ResultChoices,
        words: Words,
    ) -> Result<People<'a>> {
        let unmatched = |person: &Person| PersonMatch {
            name: described(&person.name, &person.particulars, words),
            ..PersonMatch::default()
        };
        Ok(People {
            db,
            words,
            roll: Roll::read(db)?,
            in_file,
            choices,
            looked_up: vec![None; in_file.len()],
            matches: in_file.iter().map(unmatched).collect(),
        })
    }

    /// None if the answer is left out, which the notes then count.
    pub fn learner(&mut self, response: &Response, notes: &mut Notes) -> Result<Option<Learner>> {
        let place = response.person;
        let found = match self.looked_up[place].clone() {
            Some(found) => found,
            None => self.look_up(response, notes)?,
        };
        if found.is_none() {
            notes.skipped_count += 1;
        }
        Ok(self.looked_up[place].insert(found).clone())
    }

    fn look_up(&mut self, response: &Response, notes: &mut Notes) -> Result<Option<Learner>> {
        let place = response.person;
        let chosen = self.choices.people.iter().find(|(at, _)| *at == place);
        let class = text::one_line(&self.choices.class);
        let learner = match chosen {
            Some((_, None)) => return Ok(None),
            Some((_, Some(id))) => self.db.learner(id)?,
            None => match self.roll.learner_anywhere(&self.in_file[place], &class)? {
                Ok(learner) => learner,
                Err(problem) => {
                    notes.skip_many(problem.at(response.line), 0);
                    return Ok(None);
                }
            },
        };
        if let Some(doubt) = self.roll.doubt.take() {
            notes.warn(doubt.at(response.line));
        }
        let is_new = self.roll.added.contains(&learner.row);
        let matched = &mut self.matches[place];
        matched.found = if is_new { Found::New } else { Found::Known };
        let name = if is_new {
            learner.name.clone()
        } else {
            label(self.db, &learner)?
        };
        matched.learner = with_class(&name, &learner.class, self.words);
        Ok(Some(learner))
    }

    pub fn count(&mut self, person: usize, is_right: bool) {
        let matched = &mut self.matches[person];
        if self.looked_up[person].is_none() {
            matched.found = Found::Stored;
        }
        matched.answers += 1;
        matched.right += usize::from(is_right);
    }
}

fn with_class(name: &str, class: &Class, words: Words) -> String {
    format!("{name} · {}", words.class(&class.name))
}

pub(super) fn learners_to_offer(db: Db<'_>, words: Words) -> Result<Vec<LearnerRef>> {
    let identities = db.identities()?;
    let mut offered = Vec::new();
    for class in db.classes()? {
        if db.is_class_archived(&class)? {
            continue;
        }
        let learners = db.learners(Some(class.row))?;
        for (learner, label) in learners.iter().zip(labels(&learners)) {
            let mut name = with_class(&label, &class, words);
            let has_namesake = learners
                .iter()
                .filter(|one| one.name == learner.name)
                .count()
                > 1;
            if has_namesake && let Some(known) = identities.get(&learner.row) {
                name = described(&name, &known[0].particulars, words);
            }
            if !learner.archived {
                let id = learner.id.clone();
                offered.push(LearnerRef { id, name });
            }
        }
    }
    Ok(offered)
}
