//! Whom a typed name means.

use cyclovet_formats::text::{fold, name_key};
use cyclovet_ids::{ClassId, LearnerId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ClassRef, LearnerRef, Who, checked_name, labels};
use crate::error::Result;
use crate::store::{Db, Learner};

const SUGGESTIONS: usize = 6;

/// Somebody who was picked, with the name shown for them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Picked {
    pub who: Who,
    pub name: String,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TypedName {
    text: String,
    class: Option<ClassId>,
    /// Those who are in already.
    taken: Vec<Picked>,
    /// A new learner will not do.
    known_only: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    learner: LearnerRef,
    class: ClassRef,
    last_answer_at: Option<i64>,
    is_taken: bool,
}

/// Why the instructor must pick from the list.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// Several classmates have the name.
    Which,
    /// It is part of a classmate's name.
    Perhaps,
    Taken,
    Unknown,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum NameMeaning {
    Clear {
        picked: Picked,
    },
    Doubtful {
        doubt: Doubt,
        suggestions: Vec<Suggestion>,
    },
}

struct Candidate {
    learner: Learner,
    label: String,
    is_classmate: bool,
    has_the_name: bool,
}

impl TypedName {
    fn is_taken(&self, learner: &LearnerId) -> bool {
        self.taken
            .iter()
            .any(|picked| matches!(&picked.who, Who::Known(id) if id == learner))
    }

    /// Those with a word that begins like each typed word, whatever the case or accents. The
    /// likeliest come first.
    fn candidates(&self, db: Db<'_>) -> Result<Vec<Candidate>> {
        let typed = fold(&checked_name(&self.text)?);
        let typed_key = name_key(&self.text);
        let mut learners = db.learners(None)?;
        learners.retain(|learner| {
            has_each_word(&learner.name, &typed, |word, part| word.starts_with(part))
        });
        let labels = labels(&learners);
        let mut candidates = Vec::new();
        for (learner, label) in learners.into_iter().zip(labels) {
            if !learner.archived {
                candidates.push(Candidate {
                    is_classmate: self.class.as_ref() == Some(&learner.class.id),
                    has_the_name: name_key(&learner.name) == typed_key,
                    learner,
                    label,
                });
            }
        }
        candidates.sort_by_key(|candidate| (!candidate.is_classmate, !candidate.has_the_name));
        candidates.truncate(SUGGESTIONS);
        Ok(candidates)
    }
}

fn has_each_word(name: &str, typed: &str, fits: fn(&str, &str) -> bool) -> bool {
    let name = fold(name);
    typed
        .split(' ')
        .all(|part| name.split(' ').any(|word| fits(word, part)))
}

pub(crate) fn suggest(db: Db<'_>, typed: &TypedName) -> Result<Vec<Suggestion>> {
    let mut suggestions = Vec::new();
    for Candidate { learner, label, .. } in typed.candidates(db)? {
        suggestions.push(Suggestion {
            is_taken: typed.is_taken(&learner.id),
            last_answer_at: db.last_answer_at(learner.row)?,
            learner: LearnerRef {
                id: learner.id,
                name: label,
            },
            class: learner.class.into(),
        });
    }
    Ok(suggestions)
}

/// A name alone means the one classmate who has it, or else a new learner. Anything else is asked
/// about, so that Enter never makes a second entry unasked.
pub(crate) fn meaning_of(db: Db<'_>, typed: &TypedName) -> Result<NameMeaning> {
    let name = checked_name(&typed.text)?;
    let folded = fold(&name);
    let candidates = typed.candidates(db)?;
    let is_the_only_choice = typed.known_only && candidates.len() == 1;
    let is_meant = |one: &&Candidate| is_the_only_choice || (one.is_classmate && one.has_the_name);
    let is_free = |one: &&Candidate| !typed.is_taken(&one.learner.id);
    let meant: Vec<&Candidate> = candidates.iter().filter(is_meant).filter(is_free).collect();

    let may_be_known = candidates.iter().filter(is_free).any(|one| {
        one.is_classmate && has_each_word(&one.learner.name, &folded, |word, part| word == part)
    });
    let is_taken = candidates.iter().any(|one| is_meant(&one))
        || typed
            .taken
            .iter()
            .any(|picked| fold(&picked.name) == folded);
    let doubt = match meant[..] {
        [only] => return Ok(clear(Who::Known(only.learner.id.clone()), &only.label)),
        [_, _, ..] => Doubt::Which,
        [] if typed.known_only => Doubt::Unknown,
        [] if may_be_known => Doubt::Perhaps,
        [] if is_taken => Doubt::Taken,
        [] => return Ok(clear(Who::New(name.clone()), &name)),
    };
    let suggestions = suggest(db, typed)?;
    Ok(NameMeaning::Doubtful { doubt, suggestions })
}

fn clear(who: Who, name: &str) -> NameMeaning {
    let name = name.to_owned();
    NameMeaning::Clear {
        picked: Picked { who, name },
    }
}
