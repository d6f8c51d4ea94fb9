//! One person entered twice. Each entry keeps its own edits, since another PC may still be making them.

use std::collections::BTreeMap;

use cyclovet_formats::limits;

use super::{Db, Field, Learner};
use crate::Result;

/// The edits of field ?2 on all the entries of the person whose row is ?1.
const EDITS_OF_PERSON: &str =
    "FROM learners l JOIN edits e ON e.subject = l.uid WHERE l.person = ?1 AND e.field = ?2";

impl Db<'_> {
    /// Overrules whatever any of the person's entries says.
    pub fn edit_person(self, person: &Learner, field: Field, value: &str) -> Result<()> {
        let sql = format!("SELECT e.subject {EDITS_OF_PERSON} AND e.subject != ?3");
        let others: Vec<String> =
            self.all(&sql, (person.id, field.name(), &person.uid), |row| {
                row.get(0)
            })?;
        // A comment is all the entries' comments together, so it is written on one of them only.
        let theirs = if field == Field::LearnerComment {
            ""
        } else {
            value
        };
        others
            .iter()
            .try_for_each(|other| self.edit(other, field, theirs))?;
        self.edit(&person.uid, field, value)
    }

    /// Shows the winning edit among the entries, and all their comments.
    fn show_person(self, person: i64, uid: &str) -> Result<()> {
        let values = |field: Field| -> Result<Vec<String>> {
            let sql =
                format!("SELECT e.value {EDITS_OF_PERSON} ORDER BY e.counter DESC, e.value DESC");
            self.all(&sql, (person, field.name()), |row| row.get(0))
        };
        for field in [
            Field::LearnerName,
            Field::LearnerClass,
            Field::LearnerArchived,
        ] {
            values(field)?
                .first()
                .map_or(Ok(()), |value| self.show_edit(uid, field.name(), value))?;
        }
        let mut comments = values(Field::LearnerComment)?;
        comments.dedup();
        let comment: String = comments
            .join("\n")
            .trim()
            .chars()
            .take(limits::NOTE_CHARS)
            .collect();
        self.show_edit(uid, Field::LearnerComment.name(), &comment)
    }

    pub fn join_learners(self, one: &str, other: &str) -> Result<()> {
        self.edit_flag(
            &format!("{} {}", one.min(other), one.max(other)),
            Field::SamePerson,
            true,
        )?;
        self.regroup_people()
    }

    /// Joined entries are stood for by the least of their uids, so that every PC picks the same one.
    pub(super) fn regroup_people(self) -> Result<()> {
        fn root<'u>(links: &BTreeMap<&'u str, &'u str>, mut uid: &'u str) -> &'u str {
            while let Some(lesser) = links.get(uid) {
                uid = lesser;
            }
            uid
        }
        let pairs: Vec<String> = self.all(
            "SELECT subject FROM edits WHERE field = 'learner.same'",
            [],
            |row| row.get(0),
        )?;
        let mut links = BTreeMap::new();
        for (one, other) in pairs.iter().filter_map(|pair| pair.split_once(' ')) {
            let (one, other) = (root(&links, one), root(&links, other));
            if one != other {
                links.insert(one.max(other), one.min(other));
            }
        }
        for &uid in links.keys() {
            let sql = "UPDATE learners SET person = coalesce((SELECT id FROM learners WHERE uid = ?2), person) WHERE uid = ?1";
            self.run(sql, [uid, root(&links, uid)])?;
        }
        self.run(
            "UPDATE answers SET person = (SELECT person FROM learners WHERE id = answers.person)
             WHERE person IN (SELECT id FROM learners WHERE person != id)",
            [],
        )?;
        self.run("UPDATE learners SET comment = '' WHERE person != id", [])?;
        let sql = "SELECT id, uid FROM learners WHERE NOT erased AND id IN (SELECT person FROM learners WHERE person != id)";
        let people = self.all(sql, [], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
        people
            .iter()
            .try_for_each(|(person, uid)| self.show_person(*person, uid))
    }
}
