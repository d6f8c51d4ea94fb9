//! The tables of docs/command-line.md, and the rows of those that come from the answers.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use cyclovet_formats::table::{Cell, Column, Style, TableWriter};
use cyclovet_formats::{Language, words};
use cyclovet_game::Topic;
use cyclovet_ids::GameId;
use cyclovet_stats::Weakest;
use serde::Serialize;

use super::{Exporter, Out, Table};
use crate::changes::StandIns;
use crate::dashboard::{Analysis, Filter, Tally, card_figures, lowest};
use crate::error::{Error, Result};
use crate::messages::{Message, Words};
use crate::mode::Mode;
use crate::people::{code, label};
use crate::progress::Progress;
use crate::store::{ClassRowId, Db, Learner, StoredGame};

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

fn share(value: Option<f64>) -> Cell<'static> {
    value.map_or(Cell::Empty, Cell::Share)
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
    words: Words,
    codes: bool,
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

fn class_row(db: Db<'_>, filter: &Filter) -> Result<Option<ClassRowId>> {
    match &filter.class {
        Some(class) => Ok(Some(db.class(class)?.row)),
        None => Ok(None),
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
    fn shown(&self, mut learner: Learner) -> Learner {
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

    fn answers(&mut self, db: Db<'_>, filter: &Filter) -> Result<()> {
        let language = self.words.0;
        let classes = db.classes()?.into_iter();
        let classes: HashMap<ClassRowId, String> =
            classes.map(|class| (class.row, class.name)).collect();
        let modes = Mode::ALL.map(|mode| words::value(mode.id(), language));
        let mut learners = HashMap::new();
        let mut games = HashMap::new();
        let mut cards = HashMap::new();
        db.each_answer(
            class_row(db, filter)?,
            &filter.scope(&Mode::ALL)?,
            |answer| {
                let learner = remembered(&mut learners, answer.learner, |row| {
                    Ok(self.shown(db.learner_by_row(row)?))
                })?;
                let game = match answer.game {
                    Some(row) => {
                        GameId::as_str(remembered(&mut games, row, |row| db.game_id(row))?)
                    }
                    None => "",
                };
                let card = remembered(&mut cards, answer.version, |row| {
                    let mut card = db.version_by_row(row)?.card;
                    card.skill = skill_word(&card.skill, self.words);
                    Ok(card)
                })?;
                let text = card.text(language);
                let option = answer.option.map(|option| text.option(option));
                self.row(&[
                    Cell::Text(answer.id),
                    Cell::Time(answer.at.time()),
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(classes.get(&answer.class).map_or("", String::as_str)),
                    Cell::Text(game),
                    Cell::Text(modes[answer.mode as usize]),
                    Cell::Text(card.id.as_str()),
                    Cell::Text(words::topic(card.topic, language)),
                    Cell::Text(words::level(card.level, language)),
                    Cell::Text(&card.skill),
                    Cell::Text(&text.question),
                    Cell::Text(option.or(answer.chosen).unwrap_or("")),
                    Cell::Count(answer.correct.into()),
                    answer.millis.map_or(Cell::Empty, Cell::Millis),
                ])
            },
        )
    }

    fn topics(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for learner in self.listed(analysis)? {
            let results = analysis.results(&analysis.log(&learner)?);
            for (topic, result) in Topic::ALL.into_iter().zip(results) {
                self.row(&[
                    Cell::Text(learner.id.as_str()),
                    Cell::Text(&learner.name),
                    Cell::Text(&learner.class.name),
                    Cell::Text(words::topic(topic, language)),
                    count(result.tally.answers),
                    count(result.tally.right),
                    share(result.tally.share()),
                    share(result.value()),
                    share(result.estimate.map(|estimate| estimate.low)),
                    share(result.estimate.map(|estimate| estimate.high)),
                    Cell::Text(&value_word(result.verdict(), language)),
                ])?;
            }
        }
        Ok(())
    }

    fn learners(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for learner in self.listed(analysis)? {
            let log = analysis.log(&learner)?;
            let results = analysis.results(&log);
            let tally = results
                .iter()
                .map(|result| result.tally)
                .fold(Tally::default(), Tally::plus);
            let weakest = lowest(results.map(|result| result.value()));
            let is_clear = matches!(analysis.weakest(&log, &results), Weakest::Clear { .. });
            let last_answered = match log.last() {
                Some(last) => Cell::Time(analysis.db.stamp_of_answer(learner.row, last.at)?.time()),
                None => Cell::Empty,
            };
            self.row(&[
                Cell::Text(learner.id.as_str()),
                Cell::Text(&learner.name),
                Cell::Text(&learner.class.name),
                count(tally.answers),
                count(tally.right),
                share(tally.share()),
                Cell::Text(weakest.map_or("", |topic| words::topic(topic, language))),
                last_answered,
                Cell::Count(is_clear.into()),
            ])?;
        }
        Ok(())
    }

    fn cards(&mut self, analysis: &Analysis<'_>) -> Result<()> {
        let language = self.words.0;
        for figures in card_figures(analysis)? {
            let card = &figures.current.card;
            self.row(&[
                Cell::Text(card.id.as_str()),
                Cell::Text(words::topic(card.topic, language)),
                Cell::Text(words::level(card.level, language)),
                Cell::Text(&card.text(language).question),
                count(figures.answers),
                Cell::Share(figures.first.facility),
                share(figures.first.discrimination),
                Cell::Text(&value_word(figures.first.flag, language)),
                Cell::Count(figures.first.answers.into()),
            ])?;
        }
        Ok(())
    }

    fn games(&mut self, db: Db<'_>, filter: &Filter) -> Result<()> {
        let period = filter.scope(&Mode::ALL)?.period;
        let stand_ins = StandIns::read(db)?;
        for game in db.games(class_row(db, filter)?)? {
            if period.contains(&game.started.millis) {
                self.row(&[
                    Cell::Text(game.id.as_str()),
                    Cell::Time(game.started.time()),
                    Cell::Text(&game.class.name),
                    count(game.summary.seats.len()),
                    Cell::Count(game.summary.turns.into()),
                    Cell::Text(&value_word(game.summary.status, self.words.0)),
                    Cell::Text(&self.winners(db, &game, &stand_ins)?.join(" + ")),
                ])?;
            }
        }
        Ok(())
    }

    fn winners(&self, db: Db<'_>, game: &StoredGame, stand_ins: &StandIns) -> Result<Vec<String>> {
        let summary = &game.summary;
        let mut names = Vec::new();
        let mut listed = HashSet::new();
        for members in summary
            .winners
            .iter()
            .filter_map(|&seat| summary.seats.get(seat))
        {
            if members.is_empty() {
                names.push(self.words.get(Message::Computer));
            }
            for member in members {
                let name = match stand_ins.rider(db, &game.id, member)? {
                    Some(learner) if learner.erased => self.words.get(Message::LearnerErased),
                    Some(learner) if !listed.insert(learner.row) => continue,
                    Some(learner) if self.codes => code(&learner),
                    Some(learner) => label(db, &learner)?,
                    None => self.words.get(Message::LearnerErased),
                };
                names.push(name);
            }
        }
        Ok(names)
    }
}

/// Looks each row up once, and only the rows that the table needs.
fn remembered<Row: Copy + Eq + Hash, T>(
    known: &mut HashMap<Row, T>,
    row: Row,
    read: impl FnOnce(Row) -> Result<T>,
) -> Result<&T> {
    Ok(match known.entry(row) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(read(row)?),
    })
}
