//! Cards in a table: our own columns, or options with a key, as in Kahoot's workbook.

use super::collect::{Collector, Draft};
use super::sheet_key::{KeyStyle, Keys, key_place, key_style};
use crate::table::{Column, Layout, Row, Table};
use crate::text::{letter_place, looks_like_html, plain_text};
use crate::{CardText, Cause, Problem, Source, limits, words};

/// What a preview offers for each column.
pub const COLUMNS: [Column; 21] = {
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
    ]
};

fn is_header(layout: &Layout) -> bool {
    let answers =
        [Column::Correct, Column::Option1, Column::Wrong1].map(|column| layout.has(column));
    answers.into_iter().filter(|&has| has).count() + usize::from(layout.has(Column::Question)) > 1
        && layout.columns.iter().flatten().count() * 2
            > layout
                .titles
                .iter()
                .filter(|title| !title.is_empty())
                .count()
                .min(5)
}

pub(super) fn has_header(source: &mut dyn Source) -> bool {
    Table::open(source, is_header).is_ok_and(|table| table.has_header)
}

pub(super) fn read(source: &mut dyn Source, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let table = Table::open(source, is_header)?;
    let mut layout = table.layout.clone();
    match &cards.choices.columns {
        Some(columns) => layout.columns.clone_from(columns),
        None if !table.has_header => {
            layout.columns = guess_columns(&table.head).unwrap_or(layout.columns)
        }
        None => count_key_as_first_option(&mut layout),
    }
    cards.reading.layout = Some(layout.clone());
    table
        .warning()
        .into_iter()
        .for_each(|warning| cards.reading.notes.warn(warning));
    let is_guessed = !table.has_header && cards.choices.columns.is_none();
    if let Err(problem) = layout.require(&[Column::Question, Column::Correct]) {
        cards.reading.notes.skip(problem);
        return Ok(());
    }
    let rows = table.rows().take(2 * limits::CARDS + 1);
    let rows = rows
        .map(|row| row.map(|row| with_question_mark(&layout, row)))
        .collect::<Result<Vec<Row>, _>>()?;
    if rows.len() > 2 * limits::CARDS {
        return Err(Cause::TooManyRows.with(limits::CARDS));
    }
    let style = key_style(&layout, &rows);
    // Templates fill the time limit or the topic of rows that nobody used.
    let is_used = |row: &&Row| {
        [Column::Question, Column::Correct, Column::Option1]
            .iter()
            .any(|&c| !layout.cell(row, c).is_empty())
    };
    rows.iter().filter(is_used).try_for_each(|row| {
        // With no header, each row ends in its own key.
        let own = guess_columns(std::slice::from_ref(row))
            .filter(|_| is_guessed)
            .map(|columns| Layout {
                titles: row.cells.clone(),
                columns,
            });
        cards.add(row.line, draft(own.as_ref().unwrap_or(&layout), row, style))
    })
}

/// In `Correct answer, Answer 2, Answer 3`, the key is the right option's text and the others are wrong.
fn count_key_as_first_option(layout: &mut Layout) {
    let stands_first = layout
        .columns
        .windows(2)
        .any(|pair| pair == [Some(Column::Correct), Some(Column::Option2)]);
    if stands_first && !layout.has(Column::Option1) {
        for column in layout.columns.iter_mut().flatten() {
            *column = Column::OPTIONS[1..]
                .iter()
                .position(|option| option == column)
                .map_or(*column, |at| Column::WRONG[at]);
        }
    }
}

/// Typed without quotes, a Greek question mark is also a separator: it leaves an empty cell, and shifts the rest.
fn with_question_mark(layout: &Layout, mut row: Row) -> Row {
    let question = layout
        .columns
        .iter()
        .position(|&column| column == Some(Column::Question));
    let overflows = row
        .cells
        .iter()
        .skip(layout.columns.len())
        .any(|cell| !cell.is_empty());
    let next_is_needed = |place: &usize| {
        matches!(
            layout.columns.get(place + 1),
            Some(Some(Column::Option1 | Column::Correct | Column::Wrong1))
        )
    };
    if let Some(place) = question
        .filter(|place| overflows && next_is_needed(place) && row.cells[place + 1].is_empty())
    {
        row.cells.remove(place + 1);
        row.cells[place].push(';');
    }
    row
}

/// Options are shuffled, so letters that all of them begin with must go.
fn without_labels(options: Vec<String>) -> Vec<String> {
    let bare = |(place, option): (usize, &String)| {
        let (label, text) = option
            .trim_start_matches('(')
            .split_once(") ")
            .or_else(|| option.split_once(". "))?;
        (letter_place(label) == Some(place)).then(|| text.to_owned())
    };
    options
        .iter()
        .enumerate()
        .map(bare)
        .collect::<Option<_>>()
        .unwrap_or(options)
}

/// With no header: an optional number, the question, its options, and last a key that fits them.
fn guess_columns(head: &[Row]) -> Option<Vec<Option<Column>>> {
    let row = head.last()?;
    let first = row
        .cells
        .iter()
        .position(|cell| cell.chars().any(char::is_alphabetic))?;
    let last = row.cells.iter().rposition(|cell| !cell.is_empty())?;
    let options = Column::OPTIONS.get(..last.checked_sub(first + 1).filter(|&count| count > 1)?)?;
    let named = [&[Column::Question], options, &[Column::Correct]].concat();
    let layout = Layout {
        titles: Vec::new(),
        columns: std::iter::repeat_n(None, first)
            .chain(named.into_iter().map(Some))
            .collect(),
    };
    let keys = Keys::of(&layout, row);
    keys.by_place.or(keys.by_text).map(|_| layout.columns)
}

fn draft(layout: &Layout, row: &Row, style: KeyStyle) -> Result<Draft, Problem> {
    // Our own exports hold plain text, whatever it looks like.
    let cell = |column| match layout.cell(row, column) {
        html if !layout.has(Column::Language) && looks_like_html(html) => plain_text(html).text,
        text => text.to_owned(),
    };
    let topic = word(
        layout.cell(row, Column::Topic),
        words::read_topic,
        Cause::UnknownTopic,
    );
    let level = word(
        layout.cell(row, Column::Level),
        words::read_level,
        Cause::UnknownLevel,
    );
    let mut draft = Draft {
        id: cell(Column::Id),
        language: word(
            layout.cell(row, Column::Language),
            words::read_language,
            Cause::UnknownLanguage,
        )?,
        topic: topic.clone().unwrap_or_default(),
        level: level.clone().unwrap_or_default(),
        unknown_words: topic.err().into_iter().chain(level.err()).collect(),
        skill: cell(Column::Skill),
        picture: Some(cell(Column::Image)),
        text: CardText {
            question: cell(Column::Question),
            options: Vec::new(),
            explanation: cell(Column::Explanation),
            source: cell(Column::Source),
            picture_alt: cell(Column::ImageAlt),
        },
        ..Draft::default()
    };
    if let Some(extra) = row
        .cells
        .iter()
        .skip(layout.columns.len())
        .find(|cell| !cell.is_empty())
    {
        // Beside a key that is any text, a separator inside the question would shift every cell unnoticed.
        if layout
            .columns
            .last()
            .copied()
            .flatten()
            .is_some_and(|last| Column::WRONG.contains(&last) || last == Column::Correct)
            && !layout.has(Column::Option1)
        {
            return Err(Cause::ExtraCells.with(extra));
        }
        draft.warnings.push(Cause::CellsLeftOut.with(extra));
    }
    let key = cell(Column::Correct);
    let filled = |columns: &[Column]| {
        columns
            .iter()
            .map(|&column| cell(column))
            .filter(|option| !option.is_empty())
            .collect()
    };
    let (wrong, options): (Vec<String>, Vec<String>) =
        (filled(&Column::WRONG), filled(&Column::OPTIONS));
    match words::read_truth(&key) {
        _ if draft.text.question.is_empty() => return Err(Cause::NoQuestion.into()),
        _ if key.is_empty() => return Err(Cause::NoKey.with(&draft.text.question)),
        _ if !cell(Column::ExtraOption).is_empty() => {
            return Err(Cause::TooManyOptions.with(&draft.text.question));
        }
        Some(is_true)
            if wrong.is_empty() && options.is_empty() && key.chars().all(char::is_alphabetic) =>
        {
            draft.make_true_or_false(is_true);
        }
        _ if options.is_empty() => draft.text.options = [vec![key], wrong].concat(),
        _ => {
            let place = key_place(&key, Keys::of(layout, row), style)?;
            draft.key = Column::OPTIONS[..place]
                .iter()
                .filter(|&&column| !cell(column).is_empty())
                .count();
            draft.text.options = without_labels(options);
        }
    }
    Ok(draft)
}

fn word<T>(text: &str, read: fn(&str) -> Option<T>, unknown: Cause) -> Result<Option<T>, Problem> {
    if text.is_empty() {
        Ok(None)
    } else {
        read(text).map(Some).ok_or_else(|| unknown.with(text))
    }
}
