use std::collections::BTreeSet;

use cyclovet_formats::deck::{Choices, Placement, Reading};
use cyclovet_formats::{Card, Cause};
use cyclovet_ids::PictureId;

use super::card_file::{deck_name_of_file, read_cards};
use super::card_update::update;
use super::known_cards::{KnownCards, question_key};
use super::{ImportReport, Importer, Outcome};
use crate::blend::Content;
use crate::changes::Deed;
use crate::deck_name::DeckName;
use crate::editor::own_deck;
use crate::error::Result;
use crate::store::{CardEntry, Db};
use crate::uploads::InputFile;

struct Intake<'a> {
    db: Db<'a>,
    reading: &'a Reading,
    known: KnownCards<'a>,
    /// Where the file's cards are looked for.
    home: DeckName,
    /// Where new ones go. It is never a built-in deck.
    own: DeckName,
    /// The other decks that have some of the new cards too.
    also_in: BTreeSet<DeckName>,
}

impl Importer<'_> {
    /// With no `name`, cards go back to the deck that holds them already.
    pub(super) fn import_cards(
        &self,
        input: &mut InputFile,
        name: Option<&str>,
        choices: &Choices,
    ) -> Result<ImportReport> {
        let mut reading = read_cards(input, choices)?;
        if reading.remarks.is_some() {
            return self.import_review(&input.name, reading, choices.reviewer.as_deref());
        }
        let mut notes = std::mem::take(&mut reading.notes);
        let of_file = reading
            .name
            .clone()
            .unwrap_or_else(|| deck_name_of_file(&input.name));
        let mut report = ImportReport {
            layout: reading.layout.clone(),
            ..ImportReport::default()
        };
        report.change = self.store_all(Deed::ImportedCards, &input.name, |db| {
            let named = own_deck(db, name.unwrap_or(&of_file))?;
            let known = KnownCards::read(db)?;
            let cards = reading.cards.iter().map(|(_, card)| card);
            let holder = match name {
                Some(_) => None,
                None => known.deck_holding(cards, &named)?,
            };
            let home = holder.unwrap_or_else(|| named.clone());
            let own = if home.is_built_in() {
                named.clone()
            } else {
                home.clone()
            };
            let mut intake = Intake {
                db,
                reading: &reading,
                known,
                home,
                own,
                also_in: BTreeSet::new(),
            };
            let mut added = Vec::new();
            for (line, card) in &reading.cards {
                self.progress.count_row();
                let (outcome, warning) = intake.take(card.clone())?;
                if outcome == Outcome::Added {
                    added.push((*line, card));
                }
                let text = card.text(self.words.0);
                if let Some(cause) = warning {
                    notes.warn(cause.with(&text.question).at(*line));
                }
                let placement = Placement {
                    topic: card.topic,
                    level: card.level,
                };
                report.count(*line, outcome, Some(placement), || {
                    vec![text.question.clone(), text.option(card.key).to_owned()]
                });
            }
            // Its options were corrected in the file, or an earlier version read them otherwise.
            let left = intake.known.questions_left_in(&intake.own);
            added.retain(|(_, card)| !left.is_empty() && left.contains(&question_key(card)));
            for (line, card) in added {
                notes.warn(
                    Cause::SameQuestion
                        .with(&card.text(self.words.0).question)
                        .at(line),
                );
            }
            if intake.own != named && report.added + report.updated > 0 {
                notes.warn(Cause::OtherDeck.with(intake.own.as_str()));
            }
            for deck in &intake.also_in {
                notes.warn(Cause::AlsoInDeck.with(deck.as_str()));
            }
            report.deck = Some(if report.added > 0 {
                intake.own
            } else {
                intake.home
            });
            Ok(())
        })?;
        report.note(notes, self.words);
        Ok(report)
    }
}

impl Intake<'_> {
    fn take(&mut self, mut card: Card) -> Result<(Outcome, Option<Cause>)> {
        let db = self.db;
        let mut found = self.known.take(&card, &self.home)?;
        if found.is_none() {
            found = self.known.take(&card, &self.own)?;
        }
        if let Some(before) = found {
            return self.update(card, &before);
        }
        self.also_in
            .extend(self.known.deck_with_twin(&card, &self.own));
        let removed = self.known.make_room(&mut card, &self.own)?;
        let id = card.id.clone();
        let mut warning = None;
        if let Some(before) = removed {
            (_, warning) = self.update(card, &before)?;
        } else {
            let version = db.add_version(&card, self.picture_in_file(&card)?.as_ref())?;
            db.note_imported(&version, None)?;
            db.edit_card(&version, None)?;
        }
        db.set_deck(&id, &self.own)?;
        Ok((Outcome::Added, warning))
    }

    fn update(&self, mut card: Card, before: &CardEntry) -> Result<(Outcome, Option<Cause>)> {
        card.id = before.current.card.id.clone();
        let mut picture = self.picture_in_file(&card)?;
        // A table only names its pictures, and the card may have had one of that name.
        if card.picture.is_some() && picture.is_none() {
            let mut versions = self.db.card_history(before.current.card_row)?;
            versions.push(before.current.clone());
            let named = versions
                .into_iter()
                .rfind(|version| version.card.picture == card.picture);
            picture = named.and_then(|version| version.picture);
        }
        let given = Content { card, picture };
        update(self.db, before, &given, self.reading)
    }

    fn picture_in_file(&self, card: &Card) -> Result<Option<PictureId>> {
        let bytes = card
            .picture
            .as_ref()
            .and_then(|name| self.reading.pictures.get(name));
        bytes.map(|bytes| self.db.add_picture(bytes)).transpose()
    }
}
