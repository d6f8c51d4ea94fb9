use cyclovet_formats::{Bilingual, Language, text};
use cyclovet_ids::TaskId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::builtin;
use crate::changes::{Correction, Deed, Effect};
use crate::error::{Fault, Result, Thing};
use crate::messages::Words;
use crate::store::{Db, TaskText};

/// With these, both languages fit into one edit.
const TASK_NAME_CHARS: usize = 60;
const WATCH_CHARS: usize = 1500;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Task {
    pub id: TaskId,
    text: Bilingual<TaskText>,
    /// It has left the grid. Its marks stay in the reports.
    pub retired: bool,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TaskChange {
    Add(Bilingual<TaskText>),
    Reword(TaskId, Bilingual<TaskText>),
    Retire(TaskId, bool),
}

fn in_language(text: &Bilingual<TaskText>, language: Language) -> &TaskText {
    let wanted = text.get(language);
    if wanted.name.is_empty() {
        language.pick(&text.en, &text.el)
    } else {
        wanted
    }
}

impl Task {
    /// In the other language if it is not written in this one.
    pub(crate) fn text(&self, words: Words) -> &TaskText {
        in_language(&self.text, words.0)
    }
}

/// The built-in ones first, then the centre's own from the oldest.
pub(crate) struct Tasks(pub Vec<Task>);

impl Tasks {
    pub fn read(db: Db<'_>) -> Result<Tasks> {
        let shipped = builtin::tasks().iter();
        let mut texts: Vec<_> = shipped
            .map(|one| (one.id.clone(), one.text.clone()))
            .collect();
        for (id, text) in db.task_texts()? {
            match texts.iter_mut().find(|(known, _)| *known == id) {
                Some((_, shipped)) => *shipped = text,
                None => texts.push((id, text)),
            }
        }
        let mut tasks = Vec::new();
        for (id, text) in texts {
            let retired = db.is_task_retired(&id)?;
            tasks.push(Task { id, text, retired });
        }
        Ok(Tasks(tasks))
    }

    pub fn get(&self, id: &TaskId) -> Result<&Task> {
        let found = self.0.iter().find(|task| task.id == *id);
        found.ok_or_else(|| Thing::Task.is_gone())
    }

    /// A task that a later version ships is known here by its id alone.
    pub fn name(&self, id: &TaskId, words: Words) -> String {
        match self.get(id) {
            Ok(task) => task.text(words).name.clone(),
            Err(_) => id.to_string(),
        }
    }
}

fn checked_text(typed: &TaskText) -> Result<TaskText> {
    let name = text::line_within(&typed.name, TASK_NAME_CHARS)?;
    let lines = typed.watch.iter().map(|line| text::one_line(line));
    let watch: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    text::within(watch.join("\n"), WATCH_CHARS)?;
    if name.is_empty() && !watch.is_empty() {
        return Err(Fault::EmptyName.into());
    }
    Ok(TaskText { name, watch })
}

fn checked(typed: &Bilingual<TaskText>) -> Result<Bilingual<TaskText>> {
    let el = checked_text(&typed.el)?;
    let en = checked_text(&typed.en)?;
    if el.name.is_empty() && en.name.is_empty() {
        return Err(Fault::EmptyName.into());
    }
    Ok(Bilingual { el, en })
}

pub(crate) fn change_task(db: Db<'_>, words: Words, change: &TaskChange) -> Result<Effect> {
    let tasks = Tasks::read(db)?;
    let saving = |text: &Bilingual<TaskText>| {
        let task = in_language(text, words.0).name.clone();
        Correction::of(Deed::TaskSaved { task })
    };
    match change {
        TaskChange::Add(typed) => {
            let text = checked(typed)?;
            saving(&text).make(db, words, |db| db.add_task(&text))
        }
        TaskChange::Reword(id, typed) => {
            let text = checked(typed)?;
            // A built-in task that was saved as it is must still follow later versions of the app.
            if text == tasks.get(id)?.text {
                return Ok(Effect::saved(words));
            }
            saving(&text).make(db, words, |db| db.set_task_text(id, &text))
        }
        TaskChange::Retire(id, retired) => {
            let task = tasks.get(id)?.text(words).name.clone();
            let deed = if *retired {
                Deed::TaskRetired { task }
            } else {
                Deed::TaskBroughtBack { task }
            };
            Correction::of(deed).make(db, words, |db| db.set_task_retired(id, *retired))
        }
    }
}
