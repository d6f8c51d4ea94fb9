use chrono::NaiveDate;
use cyclovet_formats::text::{fold, fold_look_alikes};
use cyclovet_ids::{ClassId, LearnerId};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::columns::to_json;
use super::edits::{Field, flag};
use super::{ClassRowId, Db, LearnerRowId, derived_id, new_id};
use crate::error::{Fault, Result, Thing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Class {
    pub row: ClassRowId,
    pub id: ClassId,
    /// Empty for the class of those who were never given one.
    pub name: String,
}

/// Entries that were joined read as one learner.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Learner {
    pub row: LearnerRowId,
    pub id: LearnerId,
    pub name: String,
    pub class: Class,
    pub comment: String,
    pub archived: bool,
    pub erased: bool,
}

/// A learner left a class for another.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct ClassMove {
    pub day: NaiveDate,
    pub from: ClassId,
}

fn read_moves(json: &str) -> Vec<ClassMove> {
    serde_json::from_str(json).unwrap_or_default()
}

/// So many fit into one edit.
const MOVES_KEPT: usize = 100;

/// Holds for the learner `l` if lists show them.
pub(super) const IS_LISTED: &str = "
    l.person = l.id AND NOT l.erased AND (NOT l.removed OR l.comment != ''
        OR EXISTS (SELECT 1 FROM answers WHERE person = l.id AND voided != 3)
        OR EXISTS (SELECT 1 FROM attendance WHERE learner = l.id)
        OR EXISTS (SELECT 1 FROM marks WHERE learner = l.id AND NOT withdrawn)
        OR EXISTS (SELECT 1 FROM attendance_corrections WHERE learner = l.id AND presence != '')
        OR EXISTS (SELECT 1 FROM learners WHERE person = l.id AND NOT removed))";

const SELECT: &str = "
    SELECT c.id, c.uid, c.name, l.id, l.uid, l.name, l.comment, l.archived, l.erased
    FROM learners l JOIN classes c ON c.id = l.class";

/// From the first three columns.
pub(super) fn read_class(row: &Row<'_>) -> rusqlite::Result<Class> {
    Ok(Class {
        row: row.get(0)?,
        id: row.get(1)?,
        name: row.get(2)?,
    })
}

fn read_learner(row: &Row<'_>) -> rusqlite::Result<Learner> {
    Ok(Learner {
        class: read_class(row)?,
        row: row.get(3)?,
        id: row.get(4)?,
        name: row.get(5)?,
        comment: row.get(6)?,
        archived: row.get(7)?,
        erased: row.get(8)?,
    })
}

impl Db<'_> {
    pub fn classes(self) -> Result<Vec<Class>> {
        let sql = format!(
            "SELECT id, uid, name FROM classes c WHERE NOT removed
                 OR EXISTS (SELECT 1 FROM learners l WHERE class = c.id AND {IS_LISTED})
                 OR EXISTS (SELECT 1 FROM answers WHERE class = c.id AND voided != 3)
                 OR EXISTS (SELECT 1 FROM lessons WHERE class = c.id)
             OR EXISTS (SELECT 1 FROM marks WHERE class = c.id AND NOT withdrawn)
             OR EXISTS (SELECT 1 FROM class_days WHERE class = c.id AND held = 'yes')
             ORDER BY uid"
        );
        let mut classes = self.all(&sql, [], read_class)?;
        classes.sort_by_cached_key(|class| fold(&class.name));
        Ok(classes)
    }

    fn find_class(self, class: &ClassId) -> Result<Option<Class>> {
        let sql = "SELECT id, uid, name FROM classes WHERE uid = ?";
        self.one(sql, [class], read_class)
    }

    pub fn class(self, class: &ClassId) -> Result<Class> {
        let name = class.to_string();
        Ok(self.find_class(class)?.ok_or(Fault::NoSuchClass { name })?)
    }

    /// Made if need be. Its id comes from its name, so that one class made on two PCs merges into
    /// one.
    pub fn class_named(self, name: &str) -> Result<Class> {
        let folded = fold_look_alikes(name);
        for class in self.classes()? {
            if fold_look_alikes(&class.name) == folded {
                return Ok(class);
            }
        }
        let mut id: ClassId = derived_id(&["class", &folded]);
        if let Some(holder) = self.find_class(&id)? {
            if fold_look_alikes(&holder.name) == folded {
                self.edit_flag(id.as_str(), Field::ClassRemoved, false)?;
                self.set_class_archived(&holder, false)?;
                return Ok(holder);
            }
            // A class that was renamed has it.
            id = new_id();
        }
        self.run("INSERT INTO classes (uid) VALUES (?)", [&id])?;
        self.unrecorded().rename_class(&id, name)?;
        self.note_step(id.as_str(), Field::ClassRemoved, flag(true), "")?;
        self.class(&id)
    }

    pub fn rename_class(self, class: &ClassId, name: &str) -> Result<()> {
        self.edit(class.as_str(), Field::ClassName, name)
    }

    pub fn is_class_archived(self, class: &Class) -> Result<bool> {
        self.exists(
            "SELECT 1 FROM classes WHERE id = ? AND archived",
            [class.row],
        )
    }

    pub fn set_class_archived(self, class: &Class, archived: bool) -> Result<()> {
        if self.is_class_archived(class)? == archived {
            return Ok(());
        }
        self.edit_flag(class.id.as_str(), Field::ClassArchived, archived)
    }

    /// It goes on being listed for as long as anything is recorded under it.
    pub fn remove_class(self, class: &Class) -> Result<()> {
        self.edit_flag(class.id.as_str(), Field::ClassRemoved, true)
    }

    /// In the order of their names.
    pub fn learners(self, class: Option<ClassRowId>) -> Result<Vec<Learner>> {
        let of_class = if class.is_some() {
            "l.class = ?"
        } else {
            "? IS NULL"
        };
        let sql = format!("{SELECT} WHERE {of_class} AND {IS_LISTED}");
        let mut learners = self.all(&sql, [class], read_learner)?;
        learners.sort_by_cached_key(|learner| (fold(&learner.name), learner.id.clone()));
        Ok(learners)
    }

    /// Those whom only an import that was undone had brought.
    pub fn removed_learners(self) -> Result<Vec<Learner>> {
        let sql = format!("{SELECT} WHERE l.person = l.id AND NOT l.erased AND NOT ({IS_LISTED})");
        self.all(&sql, [], read_learner)
    }

    pub fn bring_back(self, learner: &Learner) -> Result<()> {
        self.edit_flag(learner.id.as_str(), Field::LearnerRemoved, false)
    }

    /// By the id of any entry. Also an erased one, whose id stays in the games that they played.
    pub fn find_learner(self, entry: &LearnerId) -> Result<Option<Learner>> {
        let sql = format!("{SELECT} WHERE l.id = (SELECT person FROM learners WHERE uid = ?)");
        self.one(&sql, [entry], read_learner)
    }

    pub fn learner_even_if_erased(self, entry: &LearnerId) -> Result<Learner> {
        self.find_learner(entry)?
            .ok_or_else(|| Thing::Learner.is_gone())
    }

    pub fn learner(self, entry: &LearnerId) -> Result<Learner> {
        match self.find_learner(entry)? {
            Some(learner) if !learner.erased => Ok(learner),
            _ => {
                let name = entry.to_string();
                Err(Fault::NoSuchLearner { name }.into())
            }
        }
    }

    pub fn learner_by_row(self, learner: LearnerRowId) -> Result<Learner> {
        let found = self.one(&format!("{SELECT} WHERE l.id = ?"), [learner], read_learner)?;
        found.ok_or_else(|| Thing::Learner.is_gone())
    }

    pub fn add_learner(self, id: &LearnerId, name: &str, class: &Class) -> Result<Learner> {
        let row = self.number("SELECT max(id) FROM learners", [])? + 1;
        let sql = "INSERT INTO learners (id, person, uid, class) VALUES (?1, ?1, ?2, ?3)";
        self.run(sql, params![row, id, class.row])?;
        let db = self.unrecorded();
        db.edit(id.as_str(), Field::LearnerName, name)?;
        db.edit(id.as_str(), Field::LearnerClass, class.id.as_str())?;
        self.note_step(id.as_str(), Field::LearnerRemoved, flag(true), "")?;
        self.learner(id)
    }

    /// For what an export says of another PC's learner, whose name may be a code: in a merge, that
    /// PC's word wins.
    pub fn mark_as_hearsay(self, learner: &LearnerId) -> Result<()> {
        self.run("UPDATE edits SET counter = 1 WHERE subject = ?", [learner])
    }

    pub fn rename_learner(self, learner: &Learner, name: &str) -> Result<()> {
        self.edit_learner(learner, Field::LearnerName, name)
    }

    pub fn set_class(self, learner: &Learner, class: &Class) -> Result<()> {
        self.edit_learner(learner, Field::LearnerClass, class.id.as_str())
    }

    /// The lessons up to that day stay those of the class that they leave.
    pub fn move_learner(self, learner: &Learner, class: &Class, day: NaiveDate) -> Result<()> {
        let entry = learner.id.as_str();
        let mut moves = read_moves(&self.edited(entry, Field::LearnerMoves)?);
        let from = learner.class.id.clone();
        moves.push(ClassMove { day, from });
        let latest = &moves[moves.len().saturating_sub(MOVES_KEPT)..];
        self.edit(entry, Field::LearnerMoves, &to_json(latest)?)?;
        self.set_class(learner, class)
    }

    /// Of all their entries, oldest first. Formats before 3 recorded none.
    pub fn moves(self, learner: LearnerRowId) -> Result<Vec<ClassMove>> {
        let edits = self.edits_of_learner(learner, Field::LearnerMoves)?;
        let mut moves: Vec<ClassMove> = edits.iter().flat_map(|json| read_moves(json)).collect();
        moves.sort_by_key(|left| left.day);
        Ok(moves)
    }

    pub fn set_archived(self, learner: &Learner, archived: bool) -> Result<()> {
        self.edit_learner(learner, Field::LearnerArchived, flag(archived))
    }

    /// The ids of all the entries that were joined into this learner.
    pub fn entries_of(self, learner: LearnerRowId) -> Result<Vec<LearnerId>> {
        self.values("SELECT uid FROM learners WHERE person = ?", [learner])
    }

    pub fn has_learners(self) -> Result<bool> {
        self.exists(&format!("SELECT 1 FROM learners l WHERE {IS_LISTED}"), [])
    }

    pub fn last_answer_at(self, learner: LearnerRowId) -> Result<Option<i64>> {
        let sql = "SELECT at FROM answers WHERE person = ? AND NOT voided ORDER BY at DESC LIMIT 1";
        self.value(sql, [learner])
    }
}
