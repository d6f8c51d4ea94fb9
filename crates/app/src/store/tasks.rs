//! A centre's changes to the hands-on tasks, and its own tasks.

use cyclovet_formats::Bilingual;
use cyclovet_ids::TaskId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::to_json;
use super::edits::{Field, flag};
use super::{Db, new_id};
use crate::error::Result;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct TaskText {
    /// Empty if the task is written in the other language only.
    pub name: String,
    /// What the assessor watches for.
    pub watch: Vec<String>,
}

impl Db<'_> {
    /// Oldest first.
    pub fn task_texts(self) -> Result<Vec<(TaskId, Bilingual<TaskText>)>> {
        let sql = "SELECT subject, value FROM edits WHERE field = ? ORDER BY subject";
        let texts = self.all(sql, [Field::TaskText.name()], |row| {
            let text = serde_json::from_str(row.get_ref(1)?.as_str()?).ok();
            Ok(Some(row.get(0)?).zip(text))
        })?;
        Ok(texts.into_iter().flatten().collect())
    }

    /// An undo only retires it, since it may have marks by then.
    pub fn add_task(self, text: &Bilingual<TaskText>) -> Result<()> {
        let task: TaskId = new_id();
        self.unrecorded().set_task_text(&task, text)?;
        self.note_step(task.as_str(), Field::TaskRetired, flag(true), "")
    }

    pub fn set_task_text(self, task: &TaskId, text: &Bilingual<TaskText>) -> Result<()> {
        self.edit(task.as_str(), Field::TaskText, &to_json(text)?)
    }

    pub fn is_task_retired(self, task: &TaskId) -> Result<bool> {
        Ok(self.edited(task.as_str(), Field::TaskRetired)? == flag(true))
    }

    pub fn set_task_retired(self, task: &TaskId, retired: bool) -> Result<()> {
        self.edit_flag(task.as_str(), Field::TaskRetired, retired)
    }
}
