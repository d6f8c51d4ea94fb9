use cyclovet_formats::text::{fold, fold_look_alikes};
use rusqlite::{Row, params};

use super::{Db, Field, derived_uid, new_uid};
use crate::{Error, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Class {
    pub id: i64,
    pub uid: String,
    /// Empty for the class of those who were never given one.
    pub name: String,
}

/// A person: entries that were joined read as one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Learner {
    pub id: i64,
    pub uid: String,
    pub name: String,
    pub class: Class,
    pub comment: String,
    pub archived: bool,
    pub erased: bool,
}

const SELECT: &str =
    "SELECT c.id, c.uid, c.name, l.id, l.uid, l.name, l.comment, l.archived, l.erased
                      FROM learners l JOIN classes c ON c.id = l.class";

pub(super) fn read_class(row: &Row<'_>) -> rusqlite::Result<Class> {
    Ok(Class {
        id: row.get(0)?,
        uid: row.get(1)?,
        name: row.get(2)?,
    })
}

fn read_learner(row: &Row<'_>) -> rusqlite::Result<Learner> {
    Ok(Learner {
        class: read_class(row)?,
        id: row.get(3)?,
        uid: row.get(4)?,
        name: row.get(5)?,
        comment: row.get(6)?,
        archived: row.get(7)?,
        erased: row.get(8)?,
    })
}

impl Db<'_> {
    pub fn classes(self) -> Result<Vec<Class>> {
        let mut classes = self.all(
            "SELECT id, uid, name FROM classes ORDER BY uid",
            [],
            read_class,
        )?;
        classes.sort_by_cached_key(|class| fold(&class.name));
        Ok(classes)
    }

    pub fn class(self, uid: &str) -> Result<Class> {
        let class = self.one(
            "SELECT id, uid, name FROM classes WHERE uid = ?",
            [uid],
            read_class,
        )?;
        class.ok_or_else(|| Error::NoSuchClass {
            name: uid.to_owned(),
        })
    }

    /// Made if need be. Its id comes from its name, so that one class made on two PCs merges into one.
    pub fn class_named(self, name: &str) -> Result<Class> {
        let key = fold_look_alikes(name);
        if let Some(class) = self
            .classes()?
            .into_iter()
            .find(|class| fold_look_alikes(&class.name) == key)
        {
            return Ok(class);
        }
        let derived = derived_uid(&["class", &key]);
        let uid = if self.class(&derived).is_ok() {
            new_uid()
        } else {
            derived
        };
        self.run("INSERT INTO classes (uid) VALUES (?)", [&uid])?;
        self.edit(&uid, Field::ClassName, name)?;
        self.class(&uid)
    }

    /// In the order of their names.
    pub fn learners(self, class: Option<i64>) -> Result<Vec<Learner>> {
        let of_class = if class.is_some() {
            "l.class = ?"
        } else {
            "? IS NULL"
        };
        let sql = format!("{SELECT} WHERE l.person = l.id AND NOT l.erased AND {of_class}");
        let mut learners = self.all(&sql, [class], read_learner)?;
        learners.sort_by_cached_key(|learner| (fold(&learner.name), learner.uid.clone()));
        Ok(learners)
    }

    /// Also an erased one, whose id stays in the games that they played.
    pub fn find_learner(self, uid: &str) -> Result<Option<Learner>> {
        self.one(
            &format!("{SELECT} WHERE l.id = (SELECT person FROM learners WHERE uid = ?)"),
            [uid],
            read_learner,
        )
    }

    pub fn learner(self, uid: &str) -> Result<Learner> {
        let learner = self.find_learner(uid)?.filter(|learner| !learner.erased);
        learner.ok_or_else(|| Error::NoSuchLearner {
            name: uid.to_owned(),
        })
    }

    pub fn learner_by_row(self, id: i64) -> Result<Learner> {
        self.one(&format!("{SELECT} WHERE l.id = ?"), [id], read_learner)?
            .ok_or(Error::Gone)
    }

    pub fn add_learner(self, uid: &str, name: &str, class: &Class) -> Result<Learner> {
        let id = self.number("SELECT max(id) FROM learners", [])? + 1;
        self.run(
            "INSERT INTO learners (id, person, uid, class) VALUES (?1, ?1, ?2, ?3)",
            params![id, uid, class.id],
        )?;
        self.edit(uid, Field::LearnerName, name)?;
        self.edit(uid, Field::LearnerClass, &class.uid)?;
        self.learner(uid)
    }

    /// The ids of all the entries that were joined into this person.
    pub fn uids_of_person(self, person: i64) -> Result<Vec<String>> {
        self.all(
            "SELECT uid FROM learners WHERE person = ?",
            [person],
            |row| row.get(0),
        )
    }

    pub fn has_learners(self) -> Result<bool> {
        Ok(self.number(
            "SELECT EXISTS (SELECT 1 FROM learners WHERE NOT erased)",
            [],
        )? == 1)
    }

    pub fn last_answer_at(self, learner: i64) -> Result<Option<i64>> {
        let sql = "SELECT at FROM answers WHERE person = ? AND NOT voided ORDER BY at DESC LIMIT 1";
        self.one(sql, [learner], |row| row.get(0))
    }
}
