//! The tables of docs/command-line.md: their columns, and what all their rows share.

use cyclovet_formats::table::{Cell, Column, Style, TableWriter};
use cyclovet_formats::{Language, words};
use serde::Serialize;

use super::{Exporter, Out, Table};
use crate::dashboard::{Analysis, Filter};
use crate::error::{Error, Result};
use crate::messages::Words;
use crate::people::code;
use crate::progress::Progress;
use crate::store::{Db, Learner};

/// A Greek table names the built-in skills in Greek; imports turn them back.
pub(super) fn skill_word(skill: &str, words: Words) -> String {
    match words.0 {
        Language::El => words.skill(skill),
        Language::En => skill.to_owned(),
    }
}

/// A status, a verdict or a flag.
pub(super) fn value_word(value: impl Serialize, language: Language) -> String {
    let id = serde_json::json!(value);
    words::value(id.as_str().unwrap_or_default(), language).to_owned()
}

pub(super) fn count(value: usize) -> Cell<'static> {
    Cell::Count(value as u64)
}

fn columns(table: Table) -> &'static [Column] {
    use Column::*;
    match table {
        Table::Answers => &[
            AnswerId, AnsweredAt, LearnerId, Learner, Class, GameId, Mode, Card, Topic, Level,
            Skill, Question, Chosen, Correct, Seconds,
        ],
        Table::Topics => &[
            LearnerId, Learner, Class, Topic, Answers, Right, Share, Estimate, Low, High, Verdict,
        ],
        Table::Learners => &[
            LearnerId,
            Learner,
            Class,
            Answers,
            Right,
            Share,
            WeakestTopic,
            LastAnsweredAt,
            WeakestClear,
        ],
        Table::Cards => &[
            Card,
            Topic,
            Level,
            Question,
            Answers,
            Facility,
            Discrimination,
            Flag,
            FirstAnswers,
        ],
        Table::Games => &[GameId, StartedAt, Class, Riders, Turns, Status, Winner],
        Table::Tests => &[
            LearnerId,
            Learner,
            Class,
            Day,
            Form,
            Behaviour,
            Maintenance,
            FirstAid,
            Right,
            Answers,
            OutOf,
            Finished,
            ComparedAs,
        ],
        Table::Practical => &[
            MarkId, LearnerId, Learner, Class, TaskId, Task, Mark, Day, Assessor, Note, Latest,
        ],
        Table::Attendance => &[LearnerId, Learner, Class, Day, Title, Attendance, Corrected],
    }
}

pub(super) struct Rows<'a, 'o> {
    table: TableWriter<'o>,
    progress: &'a Progress,
    pub words: Words,
    pub codes: bool,
}

impl Exporter<'_> {
    fn begin_table<'o>(
        &self,
        columns: &[Column],
        codes: bool,
        style: Style,
        out: Out<'o>,
    ) -> Result<Rows<'_, 'o>> {
        let table = TableWriter::new(out, columns, style, self.words.0).map_err(Error::output)?;
        Ok(Rows {
            table,
            progress: self.progress,
            words: self.words,
            codes,
        })
    }

    pub(super) fn write_table(
        &self,
        table: Table,
        filter: &Filter,
        codes: bool,
        style: Style,
        out: Out<'_>,
    ) -> Result<()> {
        let mut rows = self.begin_table(columns(table), codes, style, out)?;
        self.store.read(|db| rows.all_of(table, db, filter))?;
        rows.finish()
    }

    /// All its sheets are of one moment.
    pub(super) fn write_workbook(&self, filter: &Filter, codes: bool, out: Out<'_>) -> Result<()> {
        let words = self.words;
        let mut rows = Rows {
            table: TableWriter::workbook(out),
            progress: self.progress,
            words,
            codes,
        };
        self.store.read(|db| {
            for table in Table::ALL {
                let name = words.get(table.title());
                rows.table
                    .begin_sheet(&name, columns(table), words.0)
                    .map_err(Error::output)?;
                rows.all_of(table, db, filter)?;
            }
            Ok(())
        })?;
        rows.finish()
    }

    pub(super) fn write_learner_list(&self, style: Style, out: Out<'_>) -> Result<()> {
        let columns = [Column::LearnerId, Column::Learner, Column::Class];
        let mut rows = self.begin_table(&columns, false, style, out)?;
        for learner in self.store.read(|db| db.learners(None))? {
            rows.row(&[
                Cell::Text(learner.id.as_str()),
                Cell::Text(&learner.name),
                Cell::Text(&learner.class.name),
            ])?;
        }
        rows.finish()
    }
}

impl Rows<'_, '_> {
    fn all_of(&mut self, table: Table, db: Db<'_>, filter: &Filter) -> Result<()> {
        let from_analysis = match table {
            Table::Answers => return self.answers(db, filter),
            Table::Games => return self.games(db, filter),
            Table::Topics => Self::topics,
            Table::Learners => Self::learners,
            Table::Cards => Self::cards,
            Table::Tests => Self::tests,
            Table::Practical => Self::practical,
            Table::Attendance => Self::attendance,
        };
        let mut analysis = Analysis::new(db, self.words, filter)?;
        analysis.codes = self.codes;
        from_analysis(self, &analysis)
    }

    pub fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        self.progress.count_row();
        self.table.row(cells).map_err(Error::output)
    }

    fn finish(self) -> Result<()> {
        self.table.finish().map_err(Error::output)
    }

    /// With the name that the table gives them.
    pub fn shown(&self, mut learner: Learner) -> Learner {
        if self.codes {
            learner.name = code(&learner);
        }
        learner
    }

    /// Under codes, the order of the rows must not spell out the alphabet.
    pub fn listed(&self, analysis: &Analysis<'_>) -> Result<Vec<Learner>> {
        let learners = analysis.learners()?.into_iter();
        let mut learners: Vec<Learner> = learners.map(|learner| self.shown(learner)).collect();
        if self.codes {
            learners.sort_by(|one, other| one.name.cmp(&other.name));
        }
        Ok(learners)
    }
}
