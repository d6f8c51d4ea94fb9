//! The question in one row of a table.

use super::collect::Draft;
use super::sheet_key::{key_place, named_place};
use super::sheet_style::KeyStyle;
use crate::table::{Column, Layout, Row};
use crate::text::without_html;
use crate::{CardText, Cause, Problem, words};

pub(super) fn draft(layout: &Layout, row: &Row, style: KeyStyle) -> Result<Draft, Problem> {
    let cell = |column| plain_cell(layout, row, column);
    let language = layout.cell(row, Column::Language);
    let mut draft = Draft {
        id: cell(Column::Id),
        language: word(language, words::read_language, Cause::UnknownLanguage)?,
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
    read_topic_and_level(layout, row, &mut draft);
    if let Some(extra) = layout.extra_cell(row) {
        if hides_shifted_cells(layout) {
            return Err(Cause::ExtraCells.with(extra));
        }
        draft.warnings.push(Cause::CellsLeftOut.with(extra));
    }
    if draft.text.question.is_empty() {
        return Err(Cause::NoQuestion.into());
    }
    read_options(layout, row, style, &mut draft)?;
    Ok(draft)
}

fn plain_cell(layout: &Layout, row: &Row, column: Column) -> String {
    let cell = layout.cell(row, column);
    // Our own exports hold plain text, whatever it looks like.
    if layout.has(Column::Language) {
        return cell.to_owned();
    }
    without_html(cell)
}

fn word<T>(text: &str, read: fn(&str) -> Option<T>, unknown: Cause) -> Result<Option<T>, Problem> {
    if text.is_empty() {
        return Ok(None);
    }
    match read(text) {
        Some(value) => Ok(Some(value)),
        None => Err(unknown.with(text)),
    }
}

fn read_topic_and_level(layout: &Layout, row: &Row, draft: &mut Draft) {
    let topic = layout.cell(row, Column::Topic);
    match word(topic, words::read_topic, Cause::UnknownTopic) {
        Ok(topic) => draft.topic = topic,
        Err(unknown) => draft.unknown_words.push(unknown),
    }
    let level = layout.cell(row, Column::Level);
    match word(level, words::read_level, Cause::UnknownLevel) {
        Ok(level) => draft.level = level,
        Err(unknown) => draft.unknown_words.push(unknown),
    }
}

/// Beside a key that is any text, a separator inside the question would shift every cell unnoticed.
fn hides_shifted_cells(layout: &Layout) -> bool {
    let Some(&Some(last)) = layout.columns.last() else {
        return false;
    };
    let ends_in_answer = last == Column::Correct || Column::WRONG.contains(&last);
    ends_in_answer && !layout.has(Column::Option1)
}

fn read_options(
    layout: &Layout,
    row: &Row,
    style: KeyStyle,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let key = plain_cell(layout, row, Column::Correct);
    if key.is_empty() {
        return Err(Cause::NoKey.with(&draft.text.question));
    }
    if !plain_cell(layout, row, Column::ExtraOption).is_empty() {
        return Err(Cause::TooManyOptions.with(&draft.text.question));
    }
    let options = filled_options(layout, row, &Column::OPTIONS);
    let wrong = filled_options(layout, row, &Column::WRONG);
    if !options.is_empty() {
        let place = key_place(layout, row, style)?;
        // An empty option before the right one takes no place on the card.
        draft.key = filled_options(layout, row, &Column::OPTIONS[..place]).len();
        draft.text.options = options;
        draft.keeps_order = !layout.cell(row, Column::CorrectPlace).is_empty();
    } else if wrong.is_empty()
        && let Some(is_true) = words::read_truth_word(&key)
    {
        draft.make_true_or_false(is_true);
    } else {
        draft.text.options = [vec![key], wrong].concat();
        draft.is_exported = layout.has(Column::Language);
        place_key(layout, row, draft)?;
    }
    Ok(())
}

fn filled_options(layout: &Layout, row: &Row, columns: &[Column]) -> Vec<String> {
    columns
        .iter()
        .map(|&column| plain_cell(layout, row, column))
        .filter(|option| !option.is_empty())
        .collect()
}

/// `correct_place` puts the right option back among the wrong ones, which are in their order.
fn place_key(layout: &Layout, row: &Row, draft: &mut Draft) -> Result<(), Problem> {
    let given = layout.cell(row, Column::CorrectPlace);
    if given.is_empty() {
        draft.has_no_order = true;
        return Ok(());
    }
    let place = named_place(given, 1).filter(|&place| place < draft.text.options.len());
    draft.key = place.ok_or_else(|| Cause::BadKey.with(given))?;
    draft.text.options[..=draft.key].rotate_left(1);
    draft.keeps_order = true;
    Ok(())
}
