//! Answers from the paper game or from an export.

use chrono::NaiveDate;
use cyclovet_game::{Level, Topic};

use crate::container::check_size;
use crate::table::{Column, FilledColumns, Layout, Numbers, Row, Sheets};
use crate::text::WordList;
use crate::time::{dotted_clock, read_moment};
use crate::{Cause, DateOrder, Moment, Person, Problem, Source, limits, text, words};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 14] = [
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
    Column::Register,
    Column::Father,
];
const ALSO_READ: [Column; 5] = [
    Column::Time,
    Column::Mode,
    Column::Skill,
    Column::Question,
    Column::Seconds,
];
const NEEDED: [Column; 3] = [Column::AnsweredAt, Column::Card, Column::Correct];
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// Text that the file does not give is empty.
#[derive(Debug, Clone, PartialEq)]
pub struct ResultRow {
    pub line: usize,
    pub answer_id: String,
    pub person: Person,
    /// The first of «Τάξη» and «Τμήμα», which earlier versions recognised a row by.
    pub first_class: String,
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

/// What the user adds to a file of results.
#[derive(Debug, Clone, Copy, Default)]
pub struct Given<'a> {
    /// Overrides what the file's columns were taken to be.
    pub columns: Option<&'a [Option<Column>]>,
    /// For a file or a row that has none.
    pub date: Option<NaiveDate>,
    pub date_order: DateOrder,
}

impl Given<'_> {
    /// The row's own time, or else the given day.
    pub(crate) fn moment(&self, layout: &Layout, row: &Row) -> Result<Moment, Problem> {
        if let Some(day) = self.date
            && layout.cell(row, Column::AnsweredAt).is_empty()
        {
            return Ok(Moment::Local(day.into()));
        }
        let date = layout.filled(row, Column::AnsweredAt)?;
        let when = with_time(date, layout.cell(row, Column::Time));
        read_moment(&when, self.date_order)
    }
}

/// A file of results, read row by row because it may hold millions.
pub struct Results<'a> {
    layout: Layout,
    given: Given<'a>,
    warning: Option<Problem>,
    rows: Box<dyn Iterator<Item = Result<Row, Problem>> + 'a>,
    filled: FilledColumns,
}

impl<'a> Results<'a> {
    pub fn open(source: &'a mut dyn Source, given: Given<'a>) -> Result<Results<'a>, Problem> {
        check_size(source, limits::RESULTS_FILE_BYTES)?;
        let sheets = Sheets::open(source, Numbers::AsStored, is_header)?;
        let warning = sheets.warning();
        let table = sheets.joined();
        let mut layout = table.layout.clone();
        match given.columns {
            Some(columns) => layout.columns = columns.to_vec(),
            None if table.has_header() => {
                prefer_result_to_key(&mut layout);
                drop_teams(&mut layout);
            }
            // So that the message names a column that is really missing.
            None => layout.columns = Column::from_titles(&layout.titles),
        }
        Ok(Results {
            layout,
            given,
            warning,
            rows: Box::new(table.rows()),
            filled: FilledColumns::default(),
        })
    }

    pub fn warning(&self) -> Option<Problem> {
        self.warning.clone()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Of the rows that have been read.
    pub fn unused_columns(&self) -> Vec<String> {
        // The rest of our own export follows from these.
        let used = [
            &Person::COLUMNS[..],
            &COLUMNS,
            &ALSO_READ,
            &[Column::GameId],
        ]
        .concat();
        self.filled.other_than(&self.layout, &used)
    }

    /// The outer error ends the import; the inner one skips a row.
    pub fn rows(
        &mut self,
    ) -> Result<impl Iterator<Item = Result<Result<ResultRow, Problem>, Problem>>, Problem> {
        let Results {
            layout,
            given,
            rows,
            filled,
            ..
        } = self;
        if !layout.has_name() {
            layout.require(&[Column::Learner])?;
        }
        if given.date.is_none() {
            layout.require(&[Column::AnsweredAt])?;
        }
        layout.require(&[Column::Card, Column::Correct])?;
        Ok(rows.map(move |row| {
            let row = row?;
            filled.see(&row);
            match read_row(layout, &row, given).map_err(|problem| problem.at(row.line)) {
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

/// The titles under which a class is taken here. In the paper game an «ομάδα» is a team.
fn is_class_title(title: &str) -> bool {
    static CLASS: WordList = WordList::new(&["class", "τάξη", "group", "τμήμα"]);
    CLASS.has(title.split(['(', '[', ':', '-']).next().unwrap_or(title))
}

fn drop_teams(layout: &mut Layout) {
    for (title, column) in layout.titles.iter().zip(&mut layout.columns) {
        column.take_if(|column| *column == Column::Class && !is_class_title(title));
    }
}

/// Beside a result, "correct answer" is the card's key, which may itself be "true" or "1".
pub(crate) fn prefer_result_to_key(layout: &mut Layout) {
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

fn read_row(layout: &Layout, row: &Row, given: &Given<'_>) -> Result<ResultRow, Problem> {
    let bounded = |column, limit| text::within(layout.cell(row, column).to_owned(), limit);
    let person = Person::read(layout, row)?;
    if person.name.is_empty() {
        layout.filled(row, Column::Learner)?;
    }
    let result = layout.filled(row, Column::Correct)?;
    let card = layout.filled(row, Column::Card)?;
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
        person,
        first_class: first_class(layout, row),
        at: given.moment(layout, row)?,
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

fn first_class(layout: &Layout, row: &Row) -> String {
    let places = [Column::Class, Column::SchoolYear].map(|column| layout.place(column));
    let cell = places
        .into_iter()
        .flatten()
        .min()
        .and_then(|place| row.cells.get(place));
    cell.cloned().unwrap_or_default()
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

pub(crate) fn read_millis(seconds: &str) -> Option<u32> {
    let seconds = words::read_number(&text::fold(seconds))?;
    if !(0.0..SECONDS_IN_A_DAY).contains(&seconds) {
        return None;
    }
    Some((seconds * 1000.0).round() as u32)
}
