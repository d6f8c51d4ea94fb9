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
    let columns = [
        &before[..],
        &Column::WRONG,
        &[Explanation, Source, Image, ImageAlt],
    ]
    .concat();
    let mut table = TableWriter::new(out, &columns, style, language)?;
    for card in cards {
        for (written_in, text) in card.texts() {
            let mut cells = vec![
                card.id.as_str(),
                written_in.id(),
                words::topic(card.topic, language),
                words::level(card.level, language),
                &card.skill,
                &text.question,
                text.option(card.key),
            ];
            let wrong_ids = (0..limits::MAX_OPTIONS as u8).filter(|&id| id != card.key);
            cells.extend(wrong_ids.map(|id| text.option(id)));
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
