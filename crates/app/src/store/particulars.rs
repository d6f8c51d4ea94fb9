//! What tells a learner from a namesake, as imported files gave it.

use std::collections::HashMap;

use cyclovet_formats::Particulars;
use serde::{Deserialize, Serialize};

use super::columns::to_json;
use super::edits::Field;
use super::{Db, Learner, LearnerRowId};
use crate::error::Result;

/// Stored as JSON: rename no field.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    #[serde(flatten)]
    pub particulars: Particulars,
    /// A digest of the id or the e-mail address by which one file told them from a namesake.
    #[serde(default)]
    pub tag: String,
}

impl Db<'_> {
    /// A learner has one for each of their joined entries that a file described.
    pub fn identities(self) -> Result<HashMap<LearnerRowId, Vec<Identity>>> {
        let sql = "SELECT l.person, e.value FROM edits e JOIN learners l ON l.uid = e.subject
                   WHERE e.field = ? ORDER BY l.id != l.person, l.id";
        let rows = self.all(sql, [Field::LearnerParticulars.name()], |row| {
            Ok((row.get(0)?, row.get::<_, String>(1)?))
        })?;
        let mut identities: HashMap<LearnerRowId, Vec<Identity>> = HashMap::new();
        for (learner, json) in rows {
            if let Ok(identity) = serde_json::from_str(&json) {
                identities.entry(learner).or_default().push(identity);
            }
        }
        Ok(identities)
    }

    /// The name that each entry of a joined learner was given, with the learner.
    pub fn names_of_joined(self) -> Result<Vec<(LearnerRowId, String)>> {
        let sql = "SELECT l.person, e.value FROM learners l JOIN edits e ON e.subject = l.uid
                   WHERE e.field = ? AND l.person != l.id AND NOT l.erased";
        self.all(sql, [Field::LearnerName.name()], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    /// An undo takes it back, except from a learner whom the same import brought: they come back
    /// as they were.
    pub fn set_identity(self, learner: &Learner, identity: &Identity, is_new: bool) -> Result<()> {
        let db = if is_new { self.unrecorded() } else { self };
        let subject = learner.id.as_str();
        db.edit(subject, Field::LearnerParticulars, &to_json(identity)?)
    }
}
