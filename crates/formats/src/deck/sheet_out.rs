use std::borrow::Cow;
use std::io::{self, Write};

use crate::table::{Cell, Column, Style, TableWriter};
use crate::{Card, Language, limits, words};

/// One row for each card and language. `language` is that of the headers and words.
pub fn write_table(
    out: &mut (dyn Write + Send),
    cards: &[Card],
    style: Style,
    language: Language,
) -> io::Result<()> {
    use Column::{
        Correct, Explanation, Id, Image, ImageAlt, Level, Question, Skill, Source, Topic,
    };
    let before = [Id, Column::Language, Topic, Level, Skill, Question, Correct];
    let mut columns = [
        &before[..],
        &Column::WRONG,
        &[Explanation, Source, Image, ImageAlt],
    ]
    .concat();
    let orders: Vec<Option<Vec<u8>>> = cards.iter().map(Card::fixed_order).collect();
    // Only then, so that the table of any other deck has the columns that scripts know.
    if orders.iter().any(Option::is_some) {
        columns.push(Column::CorrectPlace);
    }
    let mut table = TableWriter::new(out, &columns, style, language)?;
    for (card, order) in cards.iter().zip(orders) {
        let mut card = Cow::Borrowed(card);
        if let Some(order) = &order {
            card.to_mut().reorder(order);
        }
        for (written_in, _) in card.texts() {
            let cell = |&column| match column {
                Column::CorrectPlace if order.is_some() => Cell::Count(u64::from(card.key) + 1),
                _ => Cell::Text(cell_text(&card, written_in, column, language)),
            };
            table.row(&columns.iter().map(cell).collect::<Vec<_>>())?;
        }
    }
    table.finish()
}

/// Empty for a column that is no part of a card.
pub(super) fn cell_text(
    card: &Card,
    written_in: Language,
    column: Column,
    language: Language,
) -> &str {
    let text = card.text(written_in);
    match column {
        Column::Id => card.id.as_str(),
        Column::Language => written_in.id(),
        Column::Topic => words::topic(card.topic, language),
        Column::Level => words::level(card.level, language),
        Column::Skill => &card.skill,
        Column::Question => &text.question,
        Column::Correct => text.option(card.key),
        Column::Explanation => &text.explanation,
        Column::Source => &text.source,
        Column::Image => card.picture.as_deref().unwrap_or(""),
        Column::ImageAlt => &text.picture_alt,
        _ => {
            let wrong_ids = (0..limits::MAX_OPTIONS as u8).filter(|&id| id != card.key);
            let mut wrong = Column::WRONG.into_iter().zip(wrong_ids);
            let found = wrong.find(|&(its_column, _)| its_column == column);
            found.map_or("", |(_, id)| text.option(id))
        }
    }
}
