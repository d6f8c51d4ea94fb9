//! The rows of one sheet, gathered by learner and by question.

use std::collections::HashMap;

use super::marks::{Mark, Marker, cell, is_away, take_keys_from_totals, title_kind};
use super::slots::{Plan, Slot};
use super::titles::{self, wording_key};
use super::{Cells, Homework, Question, Response, SheetsAre, Title};
use crate::results::{Given, read_millis};
use crate::roster::is_gradebook_row;
use crate::table::{Column, FilledColumns, Layout, Row, Table};
use crate::{Cause, DateOrder, Moment, Person, Problem, limits, text};

pub(super) struct SheetReader<'a> {
    pub homework: Homework,
    given: Given<'a>,
    sheets_are: SheetsAre,
    /// The name of the one that is being read.
    sheet: String,
    people: HashMap<Person, usize>,
    /// By the sheet, the wording, and what parts two questions of one wording.
    questions: HashMap<[String; 3], usize>,
    cells_read: usize,
    has_part_marks: bool,
}

/// What all the answers in one row share.
#[derive(Clone, Copy)]
struct Attempt<'r> {
    row: &'r Row,
    person: usize,
    at: Moment,
}

impl<'a> SheetReader<'a> {
    pub fn new(homework: Homework, given: Given<'a>, sheets_are: SheetsAre) -> SheetReader<'a> {
        SheetReader {
            homework,
            given,
            sheets_are,
            sheet: String::new(),
            people: HashMap::new(),
            questions: HashMap::new(),
            cells_read: 0,
            has_part_marks: false,
        }
    }

    pub fn read(&mut self, table: Table<'_>, plan: &Plan) -> Result<(), Problem> {
        let layout = &plan.layout;
        if self.homework.layout.titles.is_empty() {
            self.homework.layout = layout.clone();
        }
        if let Err(missing) = self.check_columns(layout) {
            self.homework.notes.skip(missing);
            return Ok(());
        }
        let slots = plan.slots();
        self.sheet = text::one_line(&table.sheet)
            .chars()
            .take(limits::NAME_CHARS)
            .collect();
        let rows = self.read_rows(table, layout, slots.len())?;
        let mut markers = Marker::all(&slots, layout, &rows);
        let total = take_keys_from_totals(&mut markers, &slots, layout, &rows);
        self.homework.has_keys_from_totals |= total.is_some();
        let mut filled = FilledColumns::default();
        for row in &rows {
            filled.see(row);
            match self.attempt(layout, row) {
                Ok(attempt) => {
                    for (place, (slot, marker)) in slots.iter().zip(&markers).enumerate() {
                        self.add_response(attempt, slot, marker, place);
                    }
                }
                // Its other dates would be misread without a sign.
                Err(problem) if problem.cause == Cause::MonthFirst => {
                    return Err(problem.at(row.line));
                }
                Err(problem) => self.homework.notes.skip(problem.at(row.line)),
            }
        }
        let details = Person::COLUMNS
            .into_iter()
            .chain([Column::AnsweredAt, Column::Time]);
        let mut used: Vec<usize> = details.filter_map(|column| layout.place(column)).collect();
        used.extend(slots.iter().flat_map(Slot::places).chain(total));
        self.homework
            .notes
            .leave_unused(filled.other_than_places(layout, &used));
        Ok(())
    }

    fn check_columns(&mut self, layout: &Layout) -> Result<(), Problem> {
        if !layout.has_name() {
            layout.require(&[Column::Learner])?;
        }
        if layout.has(Column::AnsweredAt) {
            self.homework.is_in_english |= layout.title(Column::AnsweredAt).is_ascii();
        } else {
            self.homework.needs_date = true;
            self.given.date.ok_or(Cause::NoDate)?;
        }
        Ok(())
    }

    fn read_rows(
        &mut self,
        table: Table<'_>,
        layout: &Layout,
        slot_count: usize,
    ) -> Result<Vec<Row>, Problem> {
        let mut rows = Vec::new();
        for row in table.rows() {
            let row = row?;
            self.cells_read += slot_count.max(1);
            if self.cells_read > limits::HOMEWORK_ANSWERS {
                return Err(Cause::TooManyAnswers.with(limits::HOMEWORK_ANSWERS));
            }
            if !is_gradebook_row(layout, &row) {
                rows.push(row);
            }
        }
        Ok(rows)
    }

    fn attempt<'r>(&mut self, layout: &Layout, row: &'r Row) -> Result<Attempt<'r>, Problem> {
        if let Some(extra) = layout.extra_cell(row) {
            return Err(Cause::ExtraCells.with(extra));
        }
        let mut person = Person::read(layout, row)?;
        if self.sheets_are == SheetsAre::Classes {
            person.class.clone_from(&self.sheet);
        }
        if person.name.is_empty() {
            layout.filled(row, Column::Learner)?;
        }
        let at = self.given.moment(layout, row)?;
        if self.homework.two_way_date.is_none() && self.has_two_way_date(layout, row) {
            self.homework.two_way_date = Some(at);
        }
        let next = self.people.len();
        let place = *self.people.entry(person.clone()).or_insert(next);
        if place == next {
            self.homework.people.push(person);
        }
        Ok(Attempt {
            row,
            person: place,
            at,
        })
    }

    fn has_two_way_date(&self, layout: &Layout, row: &Row) -> bool {
        let read_as = |date_order| {
            Given {
                date_order,
                ..self.given
            }
            .moment(layout, row)
        };
        let readings = [DateOrder::DayFirst, DateOrder::MonthFirst].map(read_as);
        matches!(readings, [Ok(one), Ok(other)] if one != other)
    }

    fn add_response(
        &mut self,
        attempt: Attempt<'_>,
        slot: &Slot,
        marker: &Marker,
        slot_number: usize,
    ) {
        let row = attempt.row;
        let given = cell(row, slot.answer.or(slot.mark));
        let wording = match slot.wording {
            Some(_) => without_options(cell(row, slot.wording), [given, cell(row, slot.key)]),
            None => &slot.title,
        };
        let is_poll = slot.key.is_some() && slot.mark.is_some() && cell(row, slot.key).is_empty();
        if wording.is_empty() || is_poll {
            return;
        }
        let mark = marker.mark(slot, row);
        if mark == Some(Mark::Part) && !std::mem::replace(&mut self.has_part_marks, true) {
            self.homework
                .notes
                .warn(Problem::from(Cause::PartMarks).at(row.line));
        }
        let apart = match slot.wording {
            // Kahoot may ask «Τι σημαίνει το σήμα;» many times.
            Some(_) if slot.mark.is_some() => cell(row, slot.key).to_owned(),
            Some(_) => String::new(),
            None => slot_number.to_string(),
        };
        let place = self.question(wording, slot, marker, apart);
        let question = &mut self.homework.questions[place];
        if given.is_empty() || marker.cells != Cells::Answers && is_away(given) {
            question.blanks += 1;
            return;
        }
        question.responses.push(Response {
            line: row.line,
            person: attempt.person,
            at: attempt.at,
            given: text::without_html(given)
                .chars()
                .take(limits::OPTION_CHARS)
                .collect(),
            is_right: mark.map(|mark| mark == Mark::Right),
            millis: read_millis(cell(row, slot.seconds)),
        });
    }

    /// Its place among the questions.
    fn question(&mut self, wording: &str, slot: &Slot, marker: &Marker, apart: String) -> usize {
        let sheet = match self.sheets_are {
            SheetsAre::Quizzes => self.sheet.clone(),
            SheetsAre::Single | SheetsAre::Classes => String::new(),
        };
        let key = [sheet.clone(), wording.to_owned(), apart];
        let questions = &mut self.homework.questions;
        *self.questions.entry(key).or_insert_with(|| {
            let title = title_kind(slot);
            let wording = match title {
                Title::Number => wording
                    .split('/')
                    .next()
                    .unwrap_or(wording)
                    .trim()
                    .to_owned(),
                Title::Wording | Title::Doubtful => titles::wording(wording),
            };
            questions.push(Question {
                wording: wording.chars().take(limits::QUESTION_CHARS).collect(),
                sheet,
                title,
                cells: marker.cells,
                responses: Vec::new(),
                blanks: 0,
            });
            questions.len() - 1
        })
    }
}

/// Moodle quotes a question as `question: option; option`. The options begin at the last colon that
/// has one of the `answers` after it.
fn without_options<'r>(quoted: &'r str, answers: [&str; 2]) -> &'r str {
    const COLONS_TRIED: usize = 20;
    let known = answers.map(|answer| wording_key(answer.split(';').next().unwrap_or(answer)));
    let is_known = |option: &str| {
        let key = wording_key(option);
        !key.is_empty() && known.contains(&key)
    };
    for (colon, _) in quoted.rmatch_indices(": ").take(COLONS_TRIED) {
        let (question, options) = (&quoted[..colon], &quoted[colon + 1..]);
        let is_unanswered = answers.iter().all(|answer| answer.is_empty());
        if options.contains("; ") && (is_unanswered || options.split(';').any(is_known)) {
            return question.trim_end();
        }
    }
    quoted
}
