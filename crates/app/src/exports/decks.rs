use cyclovet_formats::Card;
use cyclovet_formats::deck::{self, Choices};
use cyclovet_formats::table::Style;
use serde_json::json;

use super::tables::skill_word;
use super::{CsvStyle, DeckFormat, Exporter, Out};
use crate::deck_name::DeckName;
use crate::editor::find_deck;
use crate::error::{Error, Result};
use crate::imports::{ImportReport, read_cards};
use crate::messages::{Message, Words};
use crate::print;
use crate::store::{CardVersion, Db};
use crate::uploads::InputFile;

/// Reads a file as an import would, and writes its cards as an export would.
pub fn check_deck(
    input: &mut InputFile,
    choices: &Choices,
    words: Words,
    out: Out<'_>,
) -> Result<ImportReport> {
    let reading = read_cards(input, choices)?;
    let cards: Vec<Card> = reading.cards.into_iter().map(|(_, card)| card).collect();
    let mut report = ImportReport::default();
    report.added = cards.len();
    report.note(reading.notes, words);
    if !cards.is_empty() {
        write_as_table(cards, Style::Csv(CsvStyle::default()), words, out)?;
    }
    Ok(report)
}

impl Exporter<'_> {
    /// GIFT has no place for a picture.
    pub(super) fn gift_warning(&self, name: Option<&DeckName>) -> Result<Option<String>> {
        let versions = self
            .store
            .read(|db| db.cards_in_use(&find_deck(db, name.unwrap_or(&DeckName::Game))?))?;
        let count = versions.iter().filter(|one| one.picture.is_some()).count();
        let warning = self
            .words
            .with(Message::GiftLosesPictures, &json!({ "count": count }));
        Ok((count > 0).then_some(warning))
    }

    pub(super) fn write_deck(
        &self,
        name: Option<&DeckName>,
        format: DeckFormat,
        csv: CsvStyle,
        out: Out<'_>,
    ) -> Result<()> {
        let words = self.words;
        self.store.read(|db| {
            let name = find_deck(db, name.unwrap_or(&DeckName::Game))?;
            let mut versions = db.cards_in_use(&name)?;
            let cards: Vec<Card> = versions.iter().map(|one| one.card.clone()).collect();
            match format {
                DeckFormat::Csv => write_as_table(cards, Style::Csv(csv), words, out),
                DeckFormat::Xlsx => write_as_table(cards, Style::XlsxForTyping, words, out),
                DeckFormat::Gift => deck::write_gift(out, &cards, words.0).map_err(Error::output),
                DeckFormat::Deck => write_with_pictures(db, &name, versions, out),
                DeckFormat::Pdf => {
                    versions.sort_by_key(|version| (version.card.topic, version.card.level));
                    self.write_pdf(&print::cards(db, &versions, words)?, Message::AppTitle, out)
                }
            }
        })
    }
}

fn write_as_table(mut cards: Vec<Card>, style: Style, words: Words, out: Out<'_>) -> Result<()> {
    for card in &mut cards {
        card.skill = skill_word(&card.skill, words);
    }
    deck::write_table(out, &cards, style, words.0).map_err(Error::output)
}

fn write_with_pictures(
    db: Db<'_>,
    name: &DeckName,
    versions: Vec<CardVersion>,
    out: Out<'_>,
) -> Result<()> {
    let mut pictures = deck::Pictures::new();
    let mut cards = Vec::new();
    for CardVersion {
        mut card, picture, ..
    } in versions
    {
        if let Some(file) = &mut card.picture
            && let Some(bytes) = db.picture(picture.as_ref())?
        {
            // Two cards may have different pictures under one file name.
            if pictures.get(file).is_some_and(|known| *known != bytes) {
                *file = format!("{}-{file}", pictures.len());
            }
            pictures.insert(file.clone(), bytes);
        }
        cards.push(card);
    }
    deck::bundle::write(out, name.own_name(), cards, &pictures).map_err(Error::output)
}
