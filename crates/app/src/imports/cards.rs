use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use cyclovet_formats::deck::{self, Choices, Pictures, Placement, Reading};
use cyclovet_formats::{Card, Cause, Language};
use cyclovet_ids::{CardId, PictureId};

use super::{ImportReport, Importer, Outcome};
use crate::builtin::{self, skill_id};
use crate::deck_name::DeckName;
use crate::editor::own_deck;
use crate::error::{Error, Result};
use crate::store::{CardEntry, Db, content_hash};
use crate::uploads::InputFile;

const DECK_NAME_CHARS: usize = 60;

/// Gives every card an id, and finds the pictures that the file only names.
pub(crate) fn read_cards(input: &mut InputFile, choices: &Choices) -> Result<Reading> {
    let mut reading = deck::read(&mut input.file, choices).map_err(Error::in_file(&input.name))?;
    let mut ids = FreshIds {
        taken: reading
            .cards
            .iter()
            .map(|(_, card)| card.id.clone())
            .collect(),
        repeats: HashMap::new(),
    };
    for (line, card) in &mut reading.cards {
        card.skill = skill_id(&card.skill);
        if card.id.is_empty() {
            card.id = ids.for_card(card);
        }
        if let Some(name) = &card.picture
            && !reading.pictures.contains_key(name)
        {
            if let Some(bytes) = find_picture(name, input.path.as_deref()) {
                reading.pictures.insert(name.clone(), bytes);
            } else {
                reading
                    .notes
                    .warn(Cause::MissingPicture.with(name).at(*line));
            }
        }
    }
    Ok(reading)
}

struct FreshIds {
    taken: HashSet<CardId>,
    /// How often each question with its options has come.
    repeats: HashMap<String, usize>,
}

impl FreshIds {
    /// From the question and its options, so that a file with a corrected key or topic updates its
    /// cards.
    fn for_card(&mut self, card: &Card) -> CardId {
        let text = card.text(Language::El);
        let options: BTreeSet<&String> = text.options.iter().collect();
        let hash = content_hash(
            [&text.question]
                .into_iter()
                .chain(options)
                .map(String::as_bytes),
        );
        let repeat = self.repeats.entry(hash.clone()).or_default();
        loop {
            *repeat += 1;
            let id = CardId::from(match *repeat {
                1 => format!("q-{}", &hash[..10]),
                later => format!("q-{}-{later}", &hash[..10]),
            });
            if self.taken.insert(id.clone()) {
                return id;
            }
        }
    }
}

/// Only a plain name beside the file: a deck from elsewhere must not reach around the disk.
fn find_picture(name: &str, file: Option<&Path>) -> Option<Vec<u8>> {
    if let Some(file) = file
        && !name.contains(['/', '\\', ':'])
        && file.with_file_name(name).is_file()
        && let Ok(beside) = InputFile::open(&file.with_file_name(name))
        && let Ok(bytes) = beside.picture()
    {
        return Some(bytes);
    }
    builtin::picture(name).map(<[u8]>::to_vec)
}

fn deck_name_of_file(file: &str) -> String {
    let name = Path::new(file)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let stem = name.split('.').find(|part| !part.is_empty());
    stem.unwrap_or("deck")
        .chars()
        .take(DECK_NAME_CHARS)
        .collect()
}

impl Importer<'_> {
    pub(super) fn import_cards(
        &self,
        input: &mut InputFile,
        name: Option<&str>,
        choices: &Choices,
    ) -> Result<ImportReport> {
        let reading = read_cards(input, choices)?;
        let name = match name.or(reading.name.as_deref()) {
            Some(name) => name.to_owned(),
            None => deck_name_of_file(&input.name),
        };
        let mut report = ImportReport {
            layout: reading.layout,
            ..ImportReport::default()
        };
        self.store.write_much(self.keep, |db| {
            let deck = own_deck(db, &name)?;
            for (line, mut card) in reading.cards {
                self.progress.count_row();
                report.count(store_card(db, &mut card, &deck, &reading.pictures)?);
                let text = card.text(self.words.0);
                let placement = Placement {
                    topic: card.topic,
                    level: card.level,
                };
                report.show(line, Some(placement), || {
                    vec![text.question.clone(), text.option(card.key).to_owned()]
                });
            }
            report.deck = Some(deck);
            Ok(())
        })?;
        report.note(reading.notes, self.words);
        Ok(report)
    }
}

fn store_card(
    db: Db<'_>,
    card: &mut Card,
    deck: &DeckName,
    pictures: &Pictures,
) -> Result<Outcome> {
    let before = place_in_deck(db, card, deck)?;
    let picture = picture_for(db, card, before.as_ref(), pictures)?;
    if let Some(before) = &before {
        keep_other_language(card, &before.current.card);
    }
    let version = db.add_version(card, picture.as_ref())?;
    match &before {
        Some(before) if before.current.id == version.id => Ok(Outcome::Known),
        Some(before) => {
            db.edit_card(&version, Some(before))?;
            Ok(Outcome::Updated)
        }
        None => {
            db.edit_card(&version, None)?;
            db.set_deck(&card.id, deck)?;
            Ok(Outcome::Added)
        }
    }
}

/// The file's, or else the one that the card already has under that name.
fn picture_for(
    db: Db<'_>,
    card: &Card,
    before: Option<&CardEntry>,
    pictures: &Pictures,
) -> Result<Option<PictureId>> {
    if let Some(bytes) = card.picture.as_ref().and_then(|name| pictures.get(name)) {
        return db.add_picture(bytes).map(Some);
    }
    Ok(match before {
        Some(before) if before.current.card.picture == card.picture => {
            before.current.picture.clone()
        }
        _ => None,
    })
}

/// Returns the deck's card with this id, if it has one. An id that another deck uses gets this
/// deck's name before it, and so does a number that an earlier file gave to quite another card.
fn place_in_deck(db: Db<'_>, card: &mut Card, deck: &DeckName) -> Result<Option<CardEntry>> {
    let is_number = card.id.as_str().bytes().all(|byte| byte.is_ascii_digit());
    while let Some(entry) = db.find_card(&card.id)?
        && let Some(its_deck) = &entry.deck
    {
        let is_another_card =
            its_deck != deck || (is_number && card.is_unrelated_to(&entry.current.card));
        if !is_another_card {
            return Ok(Some(entry));
        }
        card.id = format!("{}/{}", deck.as_str(), card.id).into();
    }
    Ok(None)
}

/// A file in one language must not wipe the other, as long as their options still pair up.
fn keep_other_language(card: &mut Card, before: &Card) {
    let options_pair_up = before.option_count() == card.option_count()
        && (0..card.option_count()).all(|id| card.option_matching(before, id) == Some(id));
    if options_pair_up {
        for (language, text) in before.texts() {
            card.text_mut(language).get_or_insert_with(|| text.clone());
        }
    }
}
