use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;

use cyclovet_formats::deck::{self, Choices, Placement, Reading};
use cyclovet_formats::table::Style;
use cyclovet_formats::text::fold;
use cyclovet_formats::{Card, Cause, Language};

use super::{ImportReport, Input};
use crate::builtin::{self, GAME_CARDS};
use crate::editor::own_deck;
use crate::exports::with_worded_skill;
use crate::store::{CardEntry, Db, Field, content_hash};
use crate::{Error, Instructor, Result, Words};

/// A built-in skill's id, if that is what the text names in either language.
pub(crate) fn skill_id(text: &str) -> String {
    static IDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let names = |card: &'static Card| {
            Language::ALL.map(|language| {
                (
                    fold(&Words(language).skill(&card.skill)),
                    card.skill.as_str(),
                )
            })
        };
        GAME_CARDS.iter().flat_map(names).collect()
    });
    IDS.get(&fold(text)).copied().unwrap_or(text).to_owned()
}

/// Gives every card an id, and finds the pictures that the file only names.
fn read(input: &mut Input, choices: &Choices) -> Result<Reading> {
    let mut reading = deck::read(&mut input.file, choices).map_err(Error::in_file(&input.name))?;
    let mut taken: HashSet<String> = reading
        .cards
        .iter()
        .map(|(_, card)| card.id.clone())
        .collect();
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for (line, card) in &mut reading.cards {
        card.skill = skill_id(&card.skill);
        // From the question and its options, so that a file with a corrected key or topic updates its cards.
        while card.id.is_empty() {
            let text = card.text(Language::El);
            let options: BTreeSet<&String> = text.options.iter().collect();
            let hash = content_hash(
                [&text.question]
                    .into_iter()
                    .chain(options)
                    .map(String::as_bytes),
            );
            let repeat = repeats
                .entry(hash.clone())
                .and_modify(|repeat| *repeat += 1)
                .or_insert(1);
            let id = if *repeat == 1 {
                format!("q-{}", &hash[..10])
            } else {
                format!("q-{}-{repeat}", &hash[..10])
            };
            if taken.insert(id.clone()) {
                card.id = id;
            }
        }
        if let Some(name) = card
            .picture
            .as_ref()
            .filter(|name| !reading.pictures.contains_key(*name))
        {
            match find_picture(name, input.path.as_deref()) {
                Some(bytes) => drop(reading.pictures.insert(name.clone(), bytes)),
                None => reading
                    .notes
                    .warn(Cause::MissingPicture.with(name).at(*line)),
            }
        }
    }
    Ok(reading)
}

/// Only a plain name beside the file: a deck from elsewhere must not reach around the disk.
fn find_picture(name: &str, file: Option<&Path>) -> Option<Vec<u8>> {
    let beside = file
        .filter(|_| !name.contains(['/', '\\', ':']))
        .map(|file| file.with_file_name(name))
        .filter(|path| path.is_file());
    let read = beside.and_then(|path| {
        Input::open(&path)
            .and_then(|mut input| input.picture())
            .ok()
    });
    read.or_else(|| builtin::picture(name).map(<[u8]>::to_vec))
}

/// Reads a file as an import would, and writes its cards as an export would.
pub fn check_deck(
    input: &mut Input,
    choices: &Choices,
    words: Words,
    out: &mut (dyn Write + Send),
) -> Result<ImportReport> {
    let Reading { cards, notes, .. } = read(input, choices)?;
    let mut report = ImportReport {
        added: cards.len(),
        ..ImportReport::default()
    };
    report.note(notes, words);
    if !cards.is_empty() {
        let cards: Vec<Card> = cards
            .into_iter()
            .map(|(_, card)| with_worded_skill(card, words))
            .collect();
        deck::write_table(
            out,
            &cards,
            Style::Csv {
                separator: None,
                byte_order_mark: false,
            },
            words.0,
        )?;
    }
    Ok(report)
}

impl Instructor<'_> {
    pub(super) fn import_cards(
        &self,
        input: &mut Input,
        name: Option<&str>,
        choices: &Choices,
        keep: bool,
    ) -> Result<ImportReport> {
        let (
            words,
            Reading {
                cards,
                pictures,
                name: own_name,
                layout,
                notes,
            },
        ) = (self.words(), read(input, choices)?);
        let file_name = Path::new(&input.name)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let stem: String = file_name
            .split('.')
            .find(|part| !part.is_empty())
            .unwrap_or("deck")
            .chars()
            .take(60)
            .collect();
        let mut report = ImportReport {
            layout,
            ..ImportReport::default()
        };
        self.store.write_much(keep, |db| {
            let deck = own_deck(db, name.or(own_name.as_deref()).unwrap_or(&stem))?;
            for (line, mut card) in cards {
                self.count_row();
                let before = place_in_deck(db, &mut card, &deck)?;
                let in_file = card
                    .picture
                    .as_ref()
                    .and_then(|name| pictures.get(name))
                    .map(|bytes| db.add_picture(bytes))
                    .transpose()?;
                let kept = before
                    .as_ref()
                    .filter(|before| before.current.card.picture == card.picture);
                let picture =
                    in_file.or_else(|| kept.and_then(|before| before.current.picture.clone()));
                keep_other_language(&mut card, before.as_ref());
                let stored = db.add_version(&card, picture.as_deref())?;
                match &before {
                    Some(before) if before.current.hash == stored.hash => report.known += 1,
                    Some(_) => report.updated += 1,
                    None => report.added += 1,
                }
                if before
                    .as_ref()
                    .is_none_or(|before| before.current.hash != stored.hash)
                {
                    db.edit_card(&stored, before.as_ref())?;
                }
                if before.is_none() {
                    db.edit(&card.id, Field::CardDeck, &deck)?;
                }
                let text = card.text(words.0);
                let placement = Some(Placement {
                    topic: card.topic,
                    level: card.level,
                });
                report.show(line, placement, || {
                    vec![text.question.clone(), text.option(card.key).to_owned()]
                });
            }
            report.deck = Some(deck);
            Ok(())
        })?;
        report.note(notes, words);
        Ok(report)
    }
}

/// Returns the deck's card with this id, if it has one. An id that another deck uses gets this deck's name before it,
/// and so does a number that an earlier file gave to quite another card.
fn place_in_deck(db: Db<'_>, card: &mut Card, deck: &str) -> Result<Option<CardEntry>> {
    let is_number = card.id.bytes().all(|byte| byte.is_ascii_digit());
    loop {
        match db.find_card(&card.id)?.filter(|entry| entry.deck.is_some()) {
            Some(entry)
                if entry.deck.as_deref() != Some(deck)
                    || is_number && card.is_unrelated_to(&entry.current.card) =>
            {
                card.id = format!("{deck}/{}", card.id);
            }
            own => return Ok(own),
        }
    }
}

/// A file in one language must not wipe the other, as long as their options still pair up.
fn keep_other_language(card: &mut Card, before: Option<&CardEntry>) {
    let Some(before) = before.map(|before| &before.current.card) else {
        return;
    };
    let pairs_up = before.option_count() == card.option_count()
        && (0..card.option_count()).all(|id| card.option_matching(before, id) == Some(id));
    for (language, text) in before.texts().filter(|_| pairs_up) {
        card.text_mut(language).get_or_insert_with(|| text.clone());
    }
}
