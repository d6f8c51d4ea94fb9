//! A file of cards, read and ready to be stored.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use cyclovet_formats::deck::{self, Choices, Reading};
use cyclovet_formats::{Card, Cause, Language, limits, picture};
use cyclovet_ids::CardId;

use crate::builtin::{self, skill_id};
use crate::error::{Error, Result};
use crate::store::content_hash;
use crate::uploads::InputFile;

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
        if reading.remarks.is_none()
            && let Some(name) = &card.picture
            && !reading.pictures.contains_key(name)
        {
            match find_picture(name, input.path.as_deref()) {
                Ok(bytes) => {
                    reading.pictures.insert(name.clone(), bytes);
                }
                Err(cause) => reading.notes.warn(cause.with(name).at(*line)),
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
fn find_picture(name: &str, file: Option<&Path>) -> std::result::Result<Vec<u8>, Cause> {
    if let Some(file) = file
        && !name.contains(['/', '\\', ':'])
        && file.with_file_name(name).is_file()
        && let Ok(beside) = InputFile::open(&file.with_file_name(name))
        && let Ok(bytes) = beside.start(limits::PHOTO_BYTES + 1)
    {
        return picture::fitted(name, bytes).map_err(|problem| problem.cause);
    }
    let built_in = builtin::picture(name).map(<[u8]>::to_vec);
    built_in.ok_or(Cause::MissingPicture)
}

/// Without its endings, such as `.gift.txt`. A number after a stop is part of the name.
pub(super) fn deck_name_of_file(file: &str) -> String {
    const INNER_ENDINGS: [&str; 5] = ["gift", "aiken", "csv", "xml", "cyclodeck"];
    let name = Path::new(file)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let mut stem = name.trim_start_matches('.');
    if let Some((before, ending)) = stem.rsplit_once('.')
        && ending.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        stem = before;
    }
    if let Some((before, ending)) = stem.rsplit_once('.')
        && INNER_ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        stem = before;
    }
    if stem.is_empty() {
        return "deck".to_owned();
    }
    stem.chars().take(limits::NAME_CHARS).collect()
}
