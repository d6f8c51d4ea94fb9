//! Answers from the paper game or from an export.

use cyclovet_game::{Level, Topic};

use crate::table::{Column, Layout, Row, Table, check_size};
use crate::time::{dotted_clock, read_moment};
use crate::{Cause, Moment, Problem, Source, limits, text, words};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 12] = [
    Column::Learner,
    Column::FirstName,
    Column::LastName,
    Column::Class,
    Column::AnsweredAt,
    Column::Card,
    Column::Correct,
    Column::Topic,
    Column::Level,
    Column::Chosen,
    Column::AnswerId,
    Column::LearnerId,
];
const NEEDED: [Column; 3] = [Column::AnsweredAt, Column::Card, Column::Correct];
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// Text that the file does not give is empty.
#[derive(Debug, Clone, PartialEq)]
pub struct ResultRow {
    pub line: usize,
    pub answer_id: String,
    pub learner_id: String,
    pub learner: String,
    pub class: String,
    pub at: Moment,
    pub mode: Option<&'static str>,
    pub card: String,
    pub topic: Result<Topic, Problem>,
    pub level: Result<Level, Problem>,
    pub skill: String,
    pub question: String,
    pub chosen: String,
    pub correct: bool,
    pub millis: Option<u32>,
}

/// A file of results, read row by row because it may hold millions.
pub struct Results<'a> {
    table: Table<'a>,
}

impl<'a> Results<'a> {
    /// `columns` overrides what the file's columns were taken to be.
    pub fn open(
        source: &'a mut dyn Source,
        columns: Option<&[Option<Column>]>,
    ) -> Result<Results<'a>, Problem> {
        check_size(source, limits::RESULTS_FILE_BYTES)?;
        let mut table = Table::open(source, is_header)?;
        match columns {
            Some(columns) => table.layout.columns = columns.to_vec(),
            None if table.has_header => prefer_result_to_key(&mut table.layout),
            // So that the message names a column that is really missing.
            None => table.layout.columns = Column::from_titles(&table.layout.titles),
        }
        Ok(Results { table })
    }

    pub fn warning(&self) -> Option<Problem> {
        self.table.warning()
    }

    pub fn layout(&self) -> &Layout {
        &self.table.layout
    }

    /// The outer error ends the import; the inner one skips a row.
    pub fn rows(
        self,
    ) -> Result<impl Iterator<Item = Result<Result<ResultRow, Problem>, Problem>> + 'a, Problem>
    {
        let layout = self.table.layout.clone();
        if !layout.has_name() {
            layout.require(&[Column::Learner])?;
        }
        layout.require(&NEEDED)?;
        Ok(self.table.rows().map(move |row| {
            let row = row?;
            match read_row(&layout, &row).map_err(|problem| problem.at(row.line)) {
                // Its other dates would be misread without a sign.
                Err(problem) if problem.cause == Cause::MonthFirst => Err(problem),
                read => Ok(read),
            }
        }))
    }
}

/// Any two of the needed columns and the name make a header.
fn is_header(layout: &Layout) -> bool {
    let needed = NEEDED.iter().filter(|&&column| layout.has(column)).count();
    needed > 1 || (needed == 1 && layout.has_name())
}

/// Beside a result, "correct answer" is the card's key, which may itself be "true" or "1".
fn prefer_result_to_key(layout: &mut Layout) {
    const RESULTS: [&str; 6] = [
        "result",
        "αποτέλεσμα",
        "σωστό/λάθος",
        "correct",
        "σωστό",
        "σωστή",
    ];
    let rank = |title: &String| {
        RESULTS
            .iter()
            .position(|word| text::word_key(word) == text::word_key(title))
    };
    let ranked = layout
        .titles
        .iter()
        .enumerate()
        .filter_map(|(place, title)| Some((rank(title)?, place)));
    let Some((_, result)) = ranked.min() else {
        return;
    };
    for (place, column) in layout.columns.iter_mut().enumerate() {
        if *column == Some(Column::Correct) && place != result {
            *column = None;
        }
    }
}

fn read_row(layout: &Layout, row: &Row) -> Result<ResultRow, Problem> {
    let bounded = |column, limit| text::within(layout.cell(row, column).to_owned(), limit);
    let learner = text::within(layout.name(row), limits::NAME_CHARS)?;
    if learner.is_empty() {
        layout.filled(row, Column::Learner)?;
    }
    let result = layout.filled(row, Column::Correct)?;
    let card = layout.filled(row, Column::Card)?;
    let date = layout.filled(row, Column::AnsweredAt)?;
    let when = with_time(date, layout.cell(row, Column::Time));
    let topic = layout.cell(row, Column::Topic);
    let level = layout.cell(row, Column::Level);
    let unknown = |cause: Cause, word: &str| {
        if word.is_empty() {
            Cause::UnknownCard.with(card)
        } else {
            cause.with(word)
        }
    };
    Ok(ResultRow {
        line: row.line,
        answer_id: bounded(Column::AnswerId, limits::ID_CHARS)?,
        learner_id: bounded(Column::LearnerId, limits::ID_CHARS)?,
        learner,
        class: text::one_line(&bounded(Column::Class, limits::NAME_CHARS)?),
        at: read_moment(&when)?,
        mode: words::read_value(layout.cell(row, Column::Mode)),
        card: bounded(Column::Card, limits::ID_CHARS)?,
        topic: words::read_topic(topic).ok_or_else(|| unknown(Cause::UnknownTopic, topic)),
        level: words::read_level(level).ok_or_else(|| unknown(Cause::UnknownLevel, level)),
        skill: bounded(Column::Skill, limits::NAME_CHARS)?,
        question: bounded(Column::Question, limits::QUESTION_CHARS)?,
        chosen: bounded(Column::Chosen, limits::OPTION_CHARS)?,
        correct: words::read_truth(result).ok_or_else(|| Cause::BadResult.with(result))?,
        millis: read_millis(layout.cell(row, Column::Seconds)),
    })
}

/// Joins a time from a column of its own to a date that has none.
fn with_time(date: &str, time: &str) -> String {
    let day = date.trim_end_matches(" 00:00:00");
    if day.contains(':') {
        date.to_owned()
    } else if time.contains(':') {
        format!("{day} {time}")
    } else if let Some(clock) = dotted_clock(time) {
        format!("{day} {clock}")
    } else {
        date.to_owned()
    }
}

fn read_millis(seconds: &str) -> Option<u32> {
    let seconds = words::read_number(&text::fold(seconds))?;
    if !(0.0..SECONDS_IN_A_DAY).contains(&seconds) {
        return None;
    }
    Some((seconds * 1000.0).round() as u32)
}
