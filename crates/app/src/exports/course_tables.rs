//! The rows of the tables that a course is reported by: tests, hands-on marks and attendance.

use cyclovet_formats::table::Cell;
use cyclovet_formats::words;

use super::tables::{Rows, count, value_word};
use crate::dashboard::{Analysis, Attendance, TestHistory, TestKind};
use crate::error::Result;
use crate::practical::Tasks;
use crate::store::Presence;

fn yes_or_no(is_so: bool) -> Cell<'static> {
    Cell::Count(is_so.into())
}

/// What was typed freely may name somebody.
fn unless_codes<'a>(analysis: &Analysis<'_>, text: &'a str) -> Cell<'a> {
    if analysis.codes {
        Cell::Empty
    } else {
        Cell::Text(text)
    }
}

impl Rows<'_, '_> {
    pub fn tests(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = analysis.words.0;
        for learner in self.listed(analysis)? {
            let history = TestHistory::read(analysis, &learner)?;
            let compared = history.compared(history.own_class());
            for (place, sitting) in history.sittings.iter().enumerate() {
                let form = match (sitting.form, sitting.kind) {
                    (Some(form), _) => value_word(form, language),
                    (None, TestKind::Earlier) => value_word("earlier", language),
                    (None, _) => value_word("other", language),
                };
                let compared_as = match compared {
                    Some(compared) if compared.first == place => "first",
                    Some(compared) if compared.last == Some(place) => "last",
                    _ => "",
                };
                let [behaviour, maintenance, first_aid] =
                    sitting.topics.map(|topic| count(topic.right));
                self.row(&[
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(&learner.class.name),
                    Cell::Day(sitting.day),
                    Cell::Text(&form),
                    behaviour,
                    maintenance,
                    first_aid,
                    count(sitting.total().right),
                    count(sitting.answered),
                    count(sitting.total().answers),
                    yes_or_no(sitting.is_finished),
                    Cell::Text(words::value(compared_as, language)),
                ])?;
            }
        }
        Ok(())
    }

    pub fn practical(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let words = analysis.words;
        let tasks = Tasks::read(analysis.db)?;
        for learner in self.listed(analysis)? {
            let marks = analysis.marks(&learner)?;
            for mark in &marks.0 {
                let latest = marks.latest(&mark.task);
                self.row(&[
                    Cell::Text(mark.id.as_str()),
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(&learner.class.name),
                    Cell::Text(mark.task.as_str()),
                    Cell::Text(&tasks.name(&mark.task, words)),
                    Cell::Text(&value_word(mark.grade, words.0)),
                    Cell::Day(mark.day),
                    unless_codes(analysis, &mark.assessor),
                    unless_codes(analysis, &mark.note),
                    yes_or_no(latest.is_some_and(|latest| latest.id == mark.id)),
                ])?;
            }
        }
        Ok(())
    }

    pub fn attendance(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let classes = match &analysis.class {
            Some(class) => vec![class.clone()],
            None => analysis.db.classes()?,
        };
        for class in classes {
            let attendance = Attendance::read(analysis.db, &class, &analysis.scope)?;
            for (learner, name) in analysis.everybody_of(&class)? {
                let name = if analysis.codes { &name } else { &learner.name };
                for (&day, lesson) in &attendance.0 {
                    let presence = lesson.presence_of(learner.row);
                    if presence == Presence::NotExpected {
                        continue;
                    }
                    self.row(&[
                        Cell::Text(learner.id.as_str()),
                        Cell::Text(name),
                        Cell::Text(&class.name),
                        Cell::Day(day),
                        unless_codes(analysis, &lesson.title),
                        Cell::Text(&value_word(presence, analysis.words.0)),
                        yes_or_no(lesson.corrected.contains(&learner.row)),
                    ])?;
                }
            }
        }
        Ok(())
    }
}
