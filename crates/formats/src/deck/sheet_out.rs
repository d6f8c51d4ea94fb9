use std::io::{self, Write};

use crate::table::{Cell, Column, Style, TableWriter};
use crate::{Card, Language, words};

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
    let columns = [
        &before[..],
        &Column::WRONG,
        &[Explanation, Source, Image, ImageAlt],
    ]
    .concat();
    let mut table = TableWriter::new(out, &columns, style, language)?;
    for card in cards {
        for (written_in, text) in card.texts() {
            let (topic, level) = (
                words::topic(card.topic, language),
                words::level(card.level, language),
            );
            let mut cells = vec![
                &card.id,
                written_in.id(),
                topic,
                level,
                &card.skill,
                &text.question,
                text.option(card.key),
            ];
            cells.extend(
                (0..=Column::WRONG.len() as u8)
                    .filter(|&id| id != card.key)
                    .map(|id| text.option(id)),
            );
            cells.extend([
                &text.explanation,
                &text.source,
                card.picture.as_deref().unwrap_or(""),
                &text.picture_alt,
            ]);
            table.row(&cells.into_iter().map(Cell::Text).collect::<Vec<_>>())?;
        }
    }
    table.finish()
}
