use cyclovet_formats::table::{Cell, Column, Style, TableWriter};
use cyclovet_formats::text::fold;
use cyclovet_formats::{Card, deck, words};

use super::{CsvStyle, DeckFormat, Out, TableFormat, Template};
use crate::builtin::{GAME_CARDS, GAME_DECK};
use crate::clock::Stamp;
use crate::store::StoredCard;
use crate::{Error, Instructor, Language, Result, Words, print};

/// A Greek table names the built-in skills in Greek; imports turn them back.
pub(crate) fn with_worded_skill(card: Card, words: Words) -> Card {
    Card {
        skill: super::tables::skill_word(&card.skill, words),
        ..card
    }
}

impl Instructor<'_> {
    pub(super) fn write_deck(
        &self,
        name: Option<&str>,
        format: DeckFormat,
        csv: CsvStyle,
        out: Out<'_>,
    ) -> Result<()> {
        let (words, wanted) = (self.words(), name.unwrap_or(GAME_DECK));
        self.store.read(|db| {
            let known = db
                .decks()?
                .into_iter()
                .map(|(deck, _)| deck)
                .find(|deck| fold(deck) == fold(wanted));
            let name = known.ok_or_else(|| Error::NoSuchDeck {
                name: wanted.to_owned(),
            })?;
            let mut stored: Vec<StoredCard> = db
                .cards(Some(&name))?
                .into_iter()
                .filter(|entry| !entry.retired)
                .map(|entry| entry.current)
                .collect();
            let cards = || stored.iter().map(|stored| stored.card.clone());
            let in_table = |out, format| {
                let worded: Vec<Card> =
                    cards().map(|card| with_worded_skill(card, words)).collect();
                Ok(deck::write_table(out, &worded, csv.table(format), words.0)?)
            };
            match format {
                DeckFormat::Csv => in_table(out, TableFormat::Csv),
                DeckFormat::Xlsx => in_table(out, TableFormat::Xlsx),
                DeckFormat::Gift => Ok(deck::write_gift(
                    out,
                    &cards().collect::<Vec<_>>(),
                    words.0,
                )?),
                DeckFormat::Deck => {
                    let (mut pictures, mut cards) = (deck::Pictures::new(), Vec::new());
                    for StoredCard {
                        mut card, picture, ..
                    } in stored
                    {
                        if let (Some(file), Some(bytes)) =
                            (&mut card.picture, db.picture(picture.as_deref())?)
                        {
                            // Two cards may have different pictures under one file name.
                            if pictures.get(file).is_some_and(|known| *known != bytes) {
                                *file = format!("{}-{file}", pictures.len());
                            }
                            pictures.insert(file.clone(), bytes);
                        }
                        cards.push(card);
                    }
                    Ok(deck::bundle::write(
                        out,
                        Some(&name[..]).filter(|name| !name.starts_with('@')),
                        cards,
                        &pictures,
                    )?)
                }
                DeckFormat::Pdf => {
                    stored.sort_by_key(|stored| (stored.card.topic, stored.card.level));
                    self.write_pdf(&print::cards(db, &stored, words)?, "app-title", out)
                }
            }
        })
    }

    /// A workbook with the right headings and one made-up row.
    pub(super) fn write_template(&self, template: Template, out: Out<'_>) -> Result<()> {
        let (texts, language): (Words, Language) = (self.words(), self.words().0);
        let (name, class, card) = (
            texts.get("template-name"),
            texts.get("template-class"),
            &GAME_CARDS[0],
        );
        let (topic, level) = (
            words::topic(crate::Topic::Maintenance, language),
            words::level(crate::Level::A, language),
        );
        let example = [
            "question",
            "correct",
            "wrong-1",
            "wrong-2",
            "wrong-3",
            "explanation",
        ]
        .map(|part| texts.get(&format!("template-{part}")));
        let (columns, cells): (Vec<Column>, Vec<Cell<'_>>) = match template {
            Template::Learners => [
                (Column::Learner, Cell::Text(&name)),
                (Column::Class, Cell::Text(&class)),
            ]
            .into_iter()
            .unzip(),
            Template::Answers => [
                (Column::Learner, Cell::Text(&name)),
                (Column::Class, Cell::Text(&class)),
                (Column::AnsweredAt, Cell::Time(Stamp::now().time())),
                (Column::Card, Cell::Text(&card.id)),
                (Column::Correct, Cell::Count(1)),
                (
                    Column::Topic,
                    Cell::Text(words::topic(card.topic, language)),
                ),
                (
                    Column::Level,
                    Cell::Text(words::level(card.level, language)),
                ),
            ]
            .into_iter()
            .unzip(),
            Template::Cards => {
                use Column::{
                    Correct, Explanation, Level, Question, Topic, Wrong1, Wrong2, Wrong3,
                };
                let texts = example.iter().map(String::as_str).chain([topic, level]);
                (
                    [
                        Question,
                        Correct,
                        Wrong1,
                        Wrong2,
                        Wrong3,
                        Explanation,
                        Topic,
                        Level,
                    ]
                    .into(),
                    texts.map(Cell::Text).collect(),
                )
            }
        };
        let mut table = TableWriter::new(out, &columns, Style::Xlsx, language)?;
        table.row(&cells)?;
        Ok(table.finish()?)
    }
}
