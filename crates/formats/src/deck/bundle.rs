//! A whole deck with its pictures in one JSON file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::Pictures;
use super::collect::{Collector, Draft};
use crate::{Card, Cause, Problem};

const FORMAT: &str = "cyclovet-deck";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Bundle {
    format: String,
    version: u32,
    name: Option<String>,
    cards: Vec<Card>,
    pictures: BTreeMap<String, String>,
}

pub fn write(
    out: &mut dyn Write,
    name: Option<&str>,
    cards: Vec<Card>,
    pictures: &Pictures,
) -> io::Result<()> {
    let pictures = pictures
        .iter()
        .map(|(name, bytes)| (name.clone(), BASE64_STANDARD.encode(bytes)))
        .collect();
    let bundle = Bundle {
        format: FORMAT.into(),
        version: VERSION,
        name: name.map(str::to_owned),
        cards,
        pictures,
    };
    out.write_all(&serde_json::to_vec_pretty(&bundle)?)
}

pub(super) fn recognises(text: &str) -> bool {
    text.starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
}

/// A card's "line" is its place in the file.
pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let damaged = |error: serde_json::Error| Cause::BadDeckFile.with("").at(error.line());
    let versioned: Versioned = serde_json::from_str(text).map_err(damaged)?;
    if versioned.version > VERSION {
        return Err(Cause::NewerDeckFile.into());
    }
    let bundle: Bundle = serde_json::from_str(text).map_err(damaged)?;
    cards.reading.name = bundle.name;
    cards.reading.is_whole = true;
    for (name, encoded) in bundle.pictures {
        let bytes = BASE64_STANDARD.decode(encoded).unwrap_or_default();
        if let Err(problem) = cards.add_picture(&name, bytes) {
            cards.reading.notes.warn(problem);
        }
    }
    for (card, place) in bundle.cards.iter().zip(1..) {
        for (language, text) in card.texts() {
            let draft = Draft {
                id: card.id.to_string(),
                language: Some(language),
                topic: Some(card.topic),
                level: Some(card.level),
                skill: card.skill.clone(),
                text: text.clone(),
                key: card.key.into(),
                keeps_order: card.keeps_order,
                is_exported: true,
                picture: card.picture.clone(),
                ..Draft::default()
            };
            cards.add(place, Ok(draft))?;
        }
    }
    Ok(())
}
