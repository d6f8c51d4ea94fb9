use cyclovet_formats::Card;
use rusqlite::{Row, params};
use sha2::{Digest, Sha256};

use super::{Db, Field, json_at};
use crate::{Error, Result};

/// One version of a card. It never changes, and its hash names it on every PC.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StoredCard {
    pub version: i64,
    pub hash: String,
    pub card_id: i64,
    pub card: Card,
    /// The picture's hash.
    pub picture: Option<String>,
}

/// A card as it stands today.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CardEntry {
    pub current: StoredCard,
    /// None for a card known only from imported results.
    pub deck: Option<String>,
    /// Differs from what the app ships.
    pub corrected: bool,
    pub retired: bool,
    pub review: String,
    pub note: String,
}

const VERSIONS: &str = "SELECT id, hash, card, content, picture FROM card_versions";
const ENTRIES: &str = "SELECT v.id, v.hash, v.card, v.content, v.picture, c.deck,
                              coalesce(c.edited != c.original, 0), c.retired, c.review, c.note
                       FROM cards c JOIN card_versions v ON v.id = coalesce(c.edited, c.original)";

fn read_version(row: &Row<'_>) -> rusqlite::Result<StoredCard> {
    Ok(StoredCard {
        version: row.get(0)?,
        hash: row.get(1)?,
        card_id: row.get(2)?,
        card: json_at(row, 3)?,
        picture: row.get(4)?,
    })
}

fn read_entry(row: &Row<'_>) -> rusqlite::Result<CardEntry> {
    Ok(CardEntry {
        current: read_version(row)?,
        deck: row.get(5)?,
        corrected: row.get(6)?,
        retired: row.get(7)?,
        review: row.get(8)?,
        note: row.get(9)?,
    })
}

pub(crate) fn content_hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = parts
        .into_iter()
        .fold(Sha256::new(), Sha256::chain_update)
        .finalize();
    format!("{digest:x}")[..32].to_owned()
}

impl Db<'_> {
    /// Retired cards too, in the order in which they came. With no name, the cards of every deck.
    pub fn cards(self, deck: Option<&str>) -> Result<Vec<CardEntry>> {
        self.all(
            &format!("{ENTRIES} WHERE c.deck = coalesce(?, c.deck) ORDER BY c.id"),
            [deck],
            read_entry,
        )
    }

    pub fn find_card(self, id: &str) -> Result<Option<CardEntry>> {
        self.one(&format!("{ENTRIES} WHERE c.uid = ?"), [id], read_entry)
    }

    pub fn card(self, id: &str) -> Result<CardEntry> {
        self.find_card(id)?.ok_or(Error::Gone)
    }

    pub fn card_by_row(self, card_id: i64) -> Result<CardEntry> {
        self.one(&format!("{ENTRIES} WHERE c.id = ?"), [card_id], read_entry)?
            .ok_or(Error::Gone)
    }

    pub fn version(self, hash: &str) -> Result<StoredCard> {
        self.one(&format!("{VERSIONS} WHERE hash = ?"), [hash], read_version)?
            .ok_or(Error::Gone)
    }

    pub fn version_row(self, hash: &str) -> Result<Option<i64>> {
        self.one(
            "SELECT id FROM card_versions WHERE hash = ?",
            [hash],
            |row| row.get(0),
        )
    }

    pub fn version_by_row(self, version: i64) -> Result<StoredCard> {
        self.one(&format!("{VERSIONS} WHERE id = ?"), [version], read_version)?
            .ok_or(Error::Gone)
    }

    /// Of one card, or of all.
    pub fn versions(self, card_id: Option<i64>) -> Result<Vec<StoredCard>> {
        self.all(
            &format!("{VERSIONS} WHERE card = coalesce(?, card)"),
            [card_id],
            read_version,
        )
    }

    /// Each deck's name with its number of cards in use.
    pub fn decks(self) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT deck, sum(NOT retired) FROM cards WHERE deck IS NOT NULL GROUP BY deck ORDER BY deck";
        self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn add_version(self, card: &Card, picture: Option<&str>) -> Result<StoredCard> {
        let content = serde_json::to_string(card)?;
        let hash = content_hash([content.as_bytes(), picture.unwrap_or("").as_bytes()]);
        self.run("INSERT OR IGNORE INTO cards (uid) VALUES (?)", [&card.id])?;
        self.run(
            "INSERT INTO card_versions (hash, card, topic, level, skill, picture, content)
             SELECT ?, id, ?, ?, ?, ?, ? FROM cards WHERE uid = ? ON CONFLICT DO NOTHING",
            params![
                hash,
                card.topic.id(),
                card.level.id(),
                card.skill,
                picture,
                content,
                card.id
            ],
        )?;
        let ids = self.one(
            "SELECT id, card FROM card_versions WHERE hash = ?",
            [&hash],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        let (version, card_id) = ids.ok_or(Error::Gone)?;
        Ok(StoredCard {
            version,
            hash,
            card_id,
            card: card.clone(),
            picture: picture.map(str::to_owned),
        })
    }

    /// Makes this the card's current version. A trainer's review was of the earlier one.
    pub fn edit_card(self, version: &StoredCard, before: Option<&CardEntry>) -> Result<()> {
        if before.is_some_and(|before| !before.review.is_empty()) {
            self.edit(&version.card.id, Field::CardReview, "")?;
        }
        self.edit(&version.card.id, Field::CardVersion, &version.hash)
    }

    /// Lies under the centre's corrections, and is no edit: each PC gets it from its own copy of the app.
    pub fn set_original(self, version: &StoredCard, deck: Option<&str>) -> Result<()> {
        self.run(
            "UPDATE cards SET original = ?, deck = ? WHERE id = ?",
            params![version.version, deck, version.card_id],
        )?;
        Ok(())
    }

    pub fn empty_deck(self, deck: &str) -> Result<()> {
        self.run("UPDATE cards SET deck = NULL WHERE deck = ?", [deck])
            .map(drop)
    }

    /// Returns its hash.
    pub fn add_picture(self, bytes: &[u8]) -> Result<String> {
        let hash = content_hash([bytes]);
        self.run(
            "INSERT OR IGNORE INTO pictures VALUES (?, ?)",
            params![hash, bytes],
        )?;
        Ok(hash)
    }

    pub fn picture(self, hash: Option<&str>) -> Result<Option<Vec<u8>>> {
        self.one("SELECT bytes FROM pictures WHERE hash = ?", [hash], |row| {
            row.get(0)
        })
    }

    pub fn picture_hashes(self) -> Result<Vec<String>> {
        self.all("SELECT hash FROM pictures", [], |row| row.get(0))
    }
}
