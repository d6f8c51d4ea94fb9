use cyclovet_formats::Card;
use cyclovet_ids::{CardId, PictureId, VersionId};
use rusqlite::{Params, Row, params};
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::columns::{json_at, to_json};
use super::edits::Field;
use super::{CardRowId, Db, Review, VersionRowId};
use crate::blend::Content;
use crate::deck_name::DeckName;
use crate::error::{Result, Thing};

/// One version of a card. It never changes, and its id names it on every PC.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CardVersion {
    pub row: VersionRowId,
    pub id: VersionId,
    pub card_row: CardRowId,
    pub card: Card,
    pub picture: Option<PictureId>,
}

/// Why a card waits for review.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CardNote {
    Disputed,
    Swapped,
}

impl CardNote {
    fn name(self) -> &'static str {
        match self {
            CardNote::Disputed => "disputed",
            CardNote::Swapped => "swapped",
        }
    }

    fn from_name(name: &str) -> Option<CardNote> {
        let notes = [CardNote::Disputed, CardNote::Swapped];
        notes.into_iter().find(|note| note.name() == name)
    }
}

/// A card as it stands today.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CardEntry {
    pub current: CardVersion,
    /// None for a card known only from imported results.
    pub deck: Option<DeckName>,
    /// Differs from what the app ships.
    pub corrected: bool,
    pub retired: bool,
    pub review: Option<Review>,
    pub note: Option<CardNote>,
}

impl CardVersion {
    pub fn content(&self) -> Content {
        Content {
            card: self.card.clone(),
            picture: self.picture.clone(),
        }
    }
}

const VERSIONS: &str = "SELECT id, hash, card, content, picture FROM card_versions";
const ENTRIES: &str = "
    SELECT v.id, v.hash, v.card, v.content, v.picture, c.deck,
           coalesce(c.edited != c.original, 0), c.retired, c.review, c.note
    FROM cards c JOIN card_versions v ON v.id = coalesce(c.edited, c.original)";

fn read_version(row: &Row<'_>) -> rusqlite::Result<CardVersion> {
    Ok(CardVersion {
        row: row.get(0)?,
        id: row.get(1)?,
        card_row: row.get(2)?,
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
        review: serde_json::from_str(row.get_ref(8)?.as_str()?).ok(),
        note: CardNote::from_name(row.get_ref(9)?.as_str()?),
    })
}

pub(crate) fn content_hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
    }
    format!("{:x}", hasher.finalize())[..32].to_owned()
}

fn version_id(card: &Card, picture: Option<&PictureId>) -> VersionId {
    let picture = picture.map_or("", PictureId::as_str);
    content_hash([card.canonical_form().as_bytes(), picture.as_bytes()]).into()
}

impl Db<'_> {
    /// Retired cards too, in the order in which they came. With no name, the cards of every deck.
    pub fn cards(self, deck: Option<&DeckName>) -> Result<Vec<CardEntry>> {
        let sql = format!("{ENTRIES} WHERE c.deck = coalesce(?, c.deck) ORDER BY c.id");
        self.all(&sql, [deck], read_entry)
    }

    /// The current versions of a deck's cards, without the retired ones.
    pub fn cards_in_use(self, deck: &DeckName) -> Result<Vec<CardVersion>> {
        let in_use = self
            .cards(Some(deck))?
            .into_iter()
            .filter(|entry| !entry.retired);
        Ok(in_use.map(|entry| entry.current).collect())
    }

    /// Those that may be shown with their answers.
    pub fn cards_to_study(self) -> Result<Vec<CardEntry>> {
        let mut entries = self.cards(None)?;
        entries
            .retain(|entry| !entry.retired && !entry.deck.as_ref().is_some_and(DeckName::is_test));
        Ok(entries)
    }

    pub fn find_card(self, card: &CardId) -> Result<Option<CardEntry>> {
        self.one(&format!("{ENTRIES} WHERE c.uid = ?"), [card], read_entry)
    }

    pub fn card(self, card: &CardId) -> Result<CardEntry> {
        self.find_card(card)?.ok_or_else(|| Thing::Card.is_gone())
    }

    pub fn card_by_row(self, card: CardRowId) -> Result<CardEntry> {
        let found = self.one(&format!("{ENTRIES} WHERE c.id = ?"), [card], read_entry)?;
        found.ok_or_else(|| Thing::Card.is_gone())
    }

    pub fn version(self, version: &VersionId) -> Result<CardVersion> {
        self.version_where("hash = ?", [version])
    }

    pub fn version_by_row(self, version: VersionRowId) -> Result<CardVersion> {
        self.version_where("id = ?", [version])
    }

    fn version_where(self, condition: &str, params: impl Params) -> Result<CardVersion> {
        let found = self.one(
            &format!("{VERSIONS} WHERE {condition}"),
            params,
            read_version,
        )?;
        found.ok_or_else(|| Thing::Card.is_gone())
    }

    /// A key that was corrected since holds for the earlier wording too, if it asks the same.
    pub fn with_key_of_today(self, mut asked: CardVersion) -> Result<CardVersion> {
        let today = self.card_by_row(asked.card_row)?.current;
        if today.id != asked.id && today.card.shares_question_with(&asked.card) {
            let is_right_today = |&option: &u8| {
                today.card.option_matching(&asked.card, option) == Some(today.card.key)
            };
            let key = (0..asked.card.option_count()).find(is_right_today);
            asked.card.key = key.unwrap_or(asked.card.key);
        }
        Ok(asked)
    }

    pub fn version_row(self, version: &VersionId) -> Result<Option<VersionRowId>> {
        self.value("SELECT id FROM card_versions WHERE hash = ?", [version])
    }

    /// Of one card, or of all.
    pub fn versions(self, card: Option<CardRowId>) -> Result<Vec<CardVersion>> {
        let sql = format!("{VERSIONS} WHERE card = coalesce(?, card)");
        self.all(&sql, [card], read_version)
    }

    /// Card by card, oldest first.
    pub(super) fn versions_of_changed_cards(self) -> Result<Vec<CardVersion>> {
        let changed = "SELECT card FROM card_versions GROUP BY card HAVING count(*) > 1";
        let sql = format!("{VERSIONS} WHERE card IN ({changed}) ORDER BY card, id");
        self.all(&sql, [], read_version)
    }

    pub fn add_content(self, content: &Content) -> Result<CardVersion> {
        self.add_version(&content.card, content.picture.as_ref())
    }

    pub fn add_version(self, card: &Card, picture: Option<&PictureId>) -> Result<CardVersion> {
        let id = version_id(card, picture);
        self.run("INSERT OR IGNORE INTO cards (uid) VALUES (?)", [&card.id])?;
        self.run(
            "INSERT INTO card_versions (hash, card, topic, level, skill, picture, content)
             SELECT ?, id, ?, ?, ?, ?, ? FROM cards WHERE uid = ? ON CONFLICT DO NOTHING",
            params![
                id,
                card.topic.id(),
                card.level.id(),
                card.skill,
                picture,
                to_json(card)?,
                card.id
            ],
        )?;
        let sql = "SELECT id, card FROM card_versions WHERE hash = ?";
        let rows = self.one(sql, [&id], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let (row, card_row) = rows.ok_or_else(|| Thing::Card.is_gone())?;
        Ok(CardVersion {
            row,
            id,
            card_row,
            card: card.clone(),
            picture: picture.cloned(),
        })
    }

    pub fn set_retired(self, card: &CardId, retired: bool) -> Result<()> {
        self.edit_flag(card.as_str(), Field::CardRetired, retired)
    }

    pub fn set_note(self, card: &CardId, note: Option<CardNote>) -> Result<()> {
        self.edit(
            card.as_str(),
            Field::CardNote,
            note.map_or("", CardNote::name),
        )
    }

    /// Lies under the centre's corrections, and is no edit: each PC gets it from its own copy of
    /// the app.
    pub fn set_original(self, version: &CardVersion, deck: Option<&DeckName>) -> Result<()> {
        let sql = "UPDATE cards SET original = ?, deck = ? WHERE id = ?";
        self.run(sql, params![version.row, deck, version.card_row])
    }

    pub fn add_picture(self, bytes: &[u8]) -> Result<PictureId> {
        let id = PictureId::from(content_hash([bytes]));
        self.run(
            "INSERT OR IGNORE INTO pictures VALUES (?, ?)",
            params![id, bytes],
        )?;
        Ok(id)
    }

    pub fn picture(self, picture: Option<&PictureId>) -> Result<Option<Vec<u8>>> {
        self.value("SELECT bytes FROM pictures WHERE hash = ?", [picture])
    }

    pub fn picture_ids(self) -> Result<Vec<PictureId>> {
        self.values("SELECT hash FROM pictures", [])
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::Connection;

    use super::*;

    /// Among them are a picture, a card in one language, quotes, a line break and an emoji.
    #[test]
    fn every_version_that_format_1_named_keeps_its_name() {
        let fixture = "../../tests/fixtures/format-1-mid-term/cyclovet.db";
        let connection = Connection::open(format!("file:{fixture}?immutable=1")).unwrap();
        let versions = Db::on(&connection).versions(None).unwrap();
        assert_eq!(versions.len(), 137);
        for CardVersion {
            id, card, picture, ..
        } in versions
        {
            assert_eq!(version_id(&card, picture.as_ref()), id, "{}", card.id);
        }
    }
}
