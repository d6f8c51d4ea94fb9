//! Workbooks with the right headings and one made-up row.

use std::io;

use cyclovet_formats::table::{Cell, Column, Style, TableWriter};
use cyclovet_formats::words::{level, topic};
use cyclovet_game::{Level, Topic};

use super::{Out, Template};
use crate::builtin;
use crate::clock::Stamp;
use crate::deck_name::DeckName;
use crate::messages::{Message, Words};

const EXAMPLE_CARD: [(Column, Message); 6] = [
    (Column::Question, Message::TemplateQuestion),
    (Column::Correct, Message::TemplateCorrect),
    (Column::Wrong1, Message::TemplateWrong1),
    (Column::Wrong2, Message::TemplateWrong2),
    (Column::Wrong3, Message::TemplateWrong3),
    (Column::Explanation, Message::TemplateExplanation),
];

pub(super) fn write(template: Template, words: Words, out: Out<'_>) -> io::Result<()> {
    let language = words.0;
    let name = words.get(Message::TemplateName);
    let class = words.get(Message::TemplateClass);
    let example = EXAMPLE_CARD.map(|(column, message)| (column, words.get(message)));
    let mut row = vec![
        (Column::Learner, Cell::Text(&name)),
        (Column::Class, Cell::Text(&class)),
    ];
    match template {
        Template::Learners => {}
        Template::Answers => {
            let card = builtin::cards(DeckName::Game)
                .next()
                .expect("a built-in card");
            row.extend([
                (Column::AnsweredAt, Cell::Time(Stamp::now().time())),
                (Column::Card, Cell::Text(card.id.as_str())),
                (Column::Correct, Cell::Count(1)),
                (Column::Topic, Cell::Text(topic(card.topic, language))),
                (Column::Level, Cell::Text(level(card.level, language))),
            ]);
        }
        Template::Cards => {
            row = example
                .iter()
                .map(|(column, text)| (*column, Cell::Text(text)))
                .collect();
            row.push((
                Column::Topic,
                Cell::Text(topic(Topic::Maintenance, language)),
            ));
            row.push((Column::Level, Cell::Text(level(Level::A, language))));
        }
    }
    let (columns, cells): (Vec<Column>, Vec<Cell<'_>>) = row.into_iter().unzip();
    let style = match template {
        Template::Cards | Template::Learners => Style::XlsxForTyping,
        Template::Answers => Style::Xlsx,
    };
    let mut table = TableWriter::new(out, &columns, style, language)?;
    table.row(&cells)?;
    table.finish()
}
