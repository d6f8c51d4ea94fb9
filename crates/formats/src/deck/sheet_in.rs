//! Cards in a table: our own columns, or options with a key, as in Kahoot's workbook.

use std::collections::HashSet;

use super::collect::{Collector, Draft};
use super::sheet_key::Keys;
use super::sheet_row::draft;
use super::sheet_style::{KeyStyle, Laid};
use super::{review_in, sheet_report};
use crate::table::{Column, FilledColumns, Layout, Numbers, Row, Sheets, Table};
use crate::{Cause, Problem, Source, limits};

/// A card has a row for each language.
const MAX_ROWS: usize = 2 * limits::CARDS;

/// What a preview offers for each column.
pub const COLUMNS: [Column; 22] = {
    use Column::*;
    [
        Question,
        Correct,
        Wrong1,
        Wrong2,
        Wrong3,
        Wrong4,
        Wrong5,
        Option1,
        Option2,
        Option3,
        Option4,
        Option5,
        Option6,
        Topic,
        Level,
        Skill,
        Explanation,
        Source,
        Image,
        Id,
        Language,
        CorrectPlace,
    ]
};

/// A header names two of the main columns, and most of its titles are known.
fn is_header(layout: &Layout) -> bool {
    const MAIN: [Column; 4] = [
        Column::Question,
        Column::Correct,
        Column::Option1,
        Column::Wrong1,
    ];
    /// A wide table may have any number of columns that are not ours.
    const TITLES_COUNTED: usize = 5;
    let main_count = MAIN.iter().filter(|&&column| layout.has(column)).count();
    let titles = layout.titles.iter().filter(|title| !title.is_empty());
    main_count > 1 && layout.known_count() * 2 > titles.count().min(TITLES_COUNTED)
}

fn open(source: &mut dyn Source) -> Result<Sheets<'_>, Problem> {
    Sheets::open(source, Numbers::AsShown, is_header)
}

pub(super) fn header(source: &mut dyn Source) -> Option<Layout> {
    let sheets = open(source).ok()?;
    let main = sheets.main();
    main.has_header().then(|| main.layout.clone())
}

pub(super) fn read(source: &mut dyn Source, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let mut sheets = open(source)?;
    let is_report = sheet_report::recognises(&sheets.main().layout);
    if is_report {
        sheets.tables.truncate(1);
    } else {
        cards.reading.notes.warnings.extend(sheets.warning());
        sheets = sheets.split_at_headers(MAX_ROWS)?;
    }
    let mut table = sheets.joined();
    let layout = choose_layout(&table, cards.choices.columns.as_deref());
    let has_header = table.has_header();
    cards.reading.layout = Some(layout.clone());
    if let Err(problem) = layout.require(&[Column::Question, Column::Correct]) {
        cards.reading.notes.skip(problem);
        if layout.titles.len() < 3 {
            cards.reading.notes.warn(Cause::NoQuestionsFound.into());
        }
        return Ok(());
    }
    let dates = std::mem::take(&mut table.dates);
    let mut rows = read_rows(table, &layout)?;
    if review_in::recognises(&layout, &rows) {
        let laid: Vec<Laid<'_>> = rows.iter().map(|row| (&layout, row)).collect();
        return review_in::read(&layout, &rows, KeyStyle::of(&layout, &laid).0, cards);
    }
    rows.retain(|row| is_used(&layout, row));
    if is_report {
        sheet_report::keep_one_row_a_question(&layout, &mut rows);
    }
    if has_header {
        let mut filled = FilledColumns::default();
        rows.iter().for_each(|row| filled.see(row));
        cards
            .reading
            .notes
            .leave_unused(filled.other_than(&layout, &read_columns(&layout)));
    }
    // With no header, each row ends in its own key.
    let is_guessed = !has_header && cards.choices.columns.is_none();
    let own_layout = |row| is_guessed.then(|| guess_layout(row)).flatten();
    let own_layouts: Vec<Option<Layout>> = rows.iter().map(own_layout).collect();
    let layouts = own_layouts
        .iter()
        .map(|own| own.as_ref().unwrap_or(&layout));
    let laid: Vec<Laid<'_>> = layouts.zip(&rows).collect();
    let (style, warning) = if is_report {
        (KeyStyle::OF_REPORT, None)
    } else {
        KeyStyle::of(&layout, &laid)
    };
    cards.reading.notes.warnings.extend(warning);
    for (layout, row) in laid {
        let draft = draft(layout, row, style).map(|draft| warned_of_dates(draft, &dates));
        cards.add(row.line, draft)?;
    }
    Ok(())
}

/// Beside options under letters, columns of wrong answers are not read.
fn read_columns(layout: &Layout) -> Vec<Column> {
    let mut columns = [&COLUMNS[..], &[Column::ImageAlt, Column::ExtraOption]].concat();
    if layout.has(Column::Option1) {
        columns.retain(|column| !Column::WRONG.contains(column));
    }
    columns
}

/// What was typed before the spreadsheet made a date of it, such as 5-6, is lost.
fn warned_of_dates(mut draft: Draft, dates: &HashSet<String>) -> Draft {
    if let Some(option) = draft.text.options.iter().find(|one| dates.contains(*one)) {
        draft.warnings.push(Cause::TakenForDate.with(option));
    }
    draft
}

fn choose_layout(table: &Table<'_>, chosen: Option<&[Option<Column>]>) -> Layout {
    let mut layout = table.layout.clone();
    if let Some(columns) = chosen {
        layout.columns = columns.to_vec();
    } else if table.has_header() {
        count_key_as_first_option(&mut layout);
    } else if let Some(guessed) = table.head.last().and_then(guess_layout) {
        layout.columns = guessed.columns;
    }
    layout
}

fn read_rows(table: Table<'_>, layout: &Layout) -> Result<Vec<Row>, Problem> {
    let mut rows = Vec::new();
    for row in table.rows() {
        rows.push(with_question_mark(layout, row?));
        if rows.len() > MAX_ROWS {
            return Err(Cause::TooManyRows.with(limits::CARDS));
        }
    }
    Ok(rows)
}

/// Templates fill the time limit or the topic of rows that nobody used.
fn is_used(layout: &Layout, row: &Row) -> bool {
    [Column::Question, Column::Correct, Column::Option1]
        .iter()
        .any(|&column| !layout.cell(row, column).is_empty())
}

/// In `Correct answer, Answer 2, Answer 3`, the key is the right option's text and the others are
/// wrong.
fn count_key_as_first_option(layout: &mut Layout) {
    let stands_first = layout
        .columns
        .windows(2)
        .any(|pair| pair == [Some(Column::Correct), Some(Column::Option2)]);
    if !stands_first || layout.has(Column::Option1) {
        return;
    }
    let later_options = &Column::OPTIONS[1..];
    for column in layout.columns.iter_mut().flatten() {
        if let Some(place) = later_options.iter().position(|&option| option == *column) {
            *column = Column::WRONG[place];
        }
    }
}

/// Typed without quotes, a Greek question mark is also a separator: it leaves an empty cell, and
/// shifts the rest.
fn with_question_mark(layout: &Layout, mut row: Row) -> Row {
    let Some(place) = layout.place(Column::Question) else {
        return row;
    };
    let overflows = layout.extra_cell(&row).is_some();
    let next_is_needed = matches!(
        layout.columns.get(place + 1),
        Some(Some(Column::Option1 | Column::Correct | Column::Wrong1))
    );
    if overflows && next_is_needed && row.cells[place + 1].is_empty() {
        row.cells.remove(place + 1);
        row.cells[place].push(';');
    }
    row
}

/// With no header: an optional number, the question, its options, and last a key that fits them.
fn guess_layout(row: &Row) -> Option<Layout> {
    let question_place = row
        .cells
        .iter()
        .position(|cell| cell.chars().any(char::is_alphabetic))?;
    let key_place = row.cells.iter().rposition(|cell| !cell.is_empty())?;
    let option_count = key_place.checked_sub(question_place + 1)?;
    if option_count < limits::MIN_OPTIONS {
        return None;
    }
    let options = Column::OPTIONS.get(..option_count)?;
    let mut columns = vec![None; question_place];
    columns.push(Some(Column::Question));
    columns.extend(options.iter().copied().map(Some));
    columns.push(Some(Column::Correct));
    let layout = Layout {
        titles: row.cells.clone(),
        columns,
    };
    let fits = [1, 0].into_iter().any(|first| {
        let keys = Keys::of(&layout, row, first);
        keys.by_place.is_some() || keys.by_text.is_some()
    });
    fits.then_some(layout)
}
