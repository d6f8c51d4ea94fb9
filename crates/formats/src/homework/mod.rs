//! Results from other tools: a row for each learner and a column for each question, or a row for
//! each answer that quotes its question, as in Kahoot's report.

mod marks;
mod responses;
mod slots;
mod titles;

use responses::SheetReader;
use slots::Plan;
pub use titles::{wording, wording_key};

use crate::container::check_size;
use crate::results::Given;
use crate::roster::sheets_are_classes;
use crate::table::{Column, Layout, Numbers, Sheets, Table};
use crate::text::WordList;
use crate::time::read_moment;
use crate::{Cause, DateOrder, Moment, Notes, Person, Problem, Source, limits};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 12] = [
    Column::Learner,
    Column::FirstName,
    Column::LastName,
    Column::Class,
    Column::Register,
    Column::Father,
    Column::Email,
    Column::AnsweredAt,
    Column::Question,
    Column::Chosen,
    Column::Correct,
    Column::RightAnswer,
];

#[derive(Debug, Default)]
pub struct Homework {
    pub layout: Layout,
    pub people: Vec<Person>,
    pub questions: Vec<Question>,
    /// The file gives none. Until one is given for it, there are no responses.
    pub needs_date: bool,
    /// How the first date was read that is another with its month first, such as 2/3/2026.
    pub two_way_date: Option<Moment>,
    /// By the title of its dates. An English form may be set to the American order.
    pub is_in_english: bool,
    pub has_keys_from_totals: bool,
    pub notes: Notes,
}

#[derive(Debug)]
pub struct Question {
    /// Without its number, or else only that, as in `Q. 3`.
    pub wording: String,
    /// Empty in a file of one sheet, or of a sheet for each class.
    pub sheet: String,
    pub title: Title,
    pub cells: Cells,
    pub responses: Vec<Response>,
    /// How many left it blank.
    pub blanks: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Title {
    Wording,
    /// It says nothing of the question.
    Number,
    /// It may be a card's id, a short question, or no question at all.
    Doubtful,
}

/// What the cells under a question hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Answers,
    Marks,
    /// 1 and 0, or «Σωστό» and «Λάθος»: marks, unless the question has such options.
    Either,
}

#[derive(Debug)]
pub struct Response {
    pub line: usize,
    /// Their place in `people`.
    pub person: usize,
    pub at: Moment,
    /// The cell as it is written.
    pub given: String,
    /// By the file itself.
    pub is_right: Option<bool>,
    pub millis: Option<u32>,
}

/// None for a file that is not laid out so, such as one that names cards by their ids.
pub fn read(source: &mut dyn Source, given: Given<'_>) -> Result<Option<Homework>, Problem> {
    check_size(source, limits::HOMEWORK_FILE_BYTES)?;
    let mut sheets = Sheets::open(source, Numbers::AsStored, is_header)?;
    let mut plans: Vec<Option<Plan>> = sheets.tables.iter().map(Plan::of).collect();
    // The other sheets of Kahoot's report say the same again.
    let by_answer = plans
        .iter()
        .position(|plan| plan.as_ref().is_some_and(Plan::is_by_answer));
    let played_on = played_on(&sheets);
    let is_report = played_on.is_some() || !plans.iter().flatten().all(Plan::is_by_answer);
    let given = Given {
        date: played_on.or(given.date),
        ..given
    };
    let mut homework = Homework::default();
    match by_answer.filter(|_| is_report) {
        Some(place) => {
            sheets.tables = vec![sheets.tables.remove(place)];
            plans = vec![plans.remove(place)];
        }
        None if plans[0].is_none() => return Ok(None),
        None => homework.notes.warnings.extend(sheets.warning()),
    }
    let titles = sheets.main().layout.titles.clone();
    let sheets_are = what_sheets_are(&sheets.tables, &plans);
    if sheets_are == SheetsAre::Classes {
        homework.notes.warn(Cause::ClassesFromSheets.into());
    }
    let mut reader = SheetReader::new(homework, given, sheets_are);
    for (table, plan) in sheets.tables.into_iter().zip(plans) {
        let Some(mut plan) = plan else {
            reader.homework.notes.warn(Cause::SheetsLeftOut.with(1));
            continue;
        };
        if let Some(columns) = given.columns.filter(|_| table.layout.titles == titles) {
            plan.layout.columns = columns.to_vec();
        }
        reader.read(table, &plan)?;
    }
    reader.homework.needs_date &= played_on.is_none();
    Ok(Some(reader.homework))
}

#[derive(Clone, Copy, PartialEq)]
enum SheetsAre {
    Single,
    Classes,
    Quizzes,
}

fn what_sheets_are(tables: &[Table<'_>], plans: &[Option<Plan>]) -> SheetsAre {
    let mut named = Vec::new();
    let mut are_alike = true;
    for (table, plan) in tables.iter().zip(plans) {
        if let Some(Plan { layout, .. }) = plan {
            let names = table.head.iter().map(|row| layout.name(row));
            named.push((table.sheet.as_str(), names.collect()));
            are_alike &= layout.titles == tables[0].layout.titles && !layout.has(Column::Class);
        }
    }
    if named.len() < 2 {
        SheetsAre::Single
    } else if are_alike && sheets_are_classes(&named) {
        SheetsAre::Classes
    } else {
        SheetsAre::Quizzes
    }
}

fn is_header(layout: &Layout) -> bool {
    let titles = layout.titles.iter().filter(|title| !title.is_empty());
    let is_dated = layout.titles.iter().any(|title| titles::is_date(title));
    titles.count() > 1
        && (layout.has_name() || is_dated && layout.titles.iter().any(|title| titles::asks(title)))
}

/// The day that Kahoot's first sheet gives.
fn played_on(sheets: &Sheets<'_>) -> Option<chrono::NaiveDate> {
    static LABELS: WordList = WordList::new(&["played on"]);
    let tables = sheets.unread.iter().chain(&sheets.tables);
    let mut rows = tables.flat_map(|table: &Table<'_>| table.above.iter().chain(&table.head));
    rows.find_map(|row| {
        let mut cells = row.filled_cells();
        cells.next().filter(|label| LABELS.has(label))?;
        Some(
            match read_moment(cells.next()?, DateOrder::DayFirst).ok()? {
                Moment::Exact(time) => time.date_naive(),
                Moment::Local(time) => time.date(),
            },
        )
    })
}
