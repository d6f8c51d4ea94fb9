//! Cards that share an id by chance, such as `1`.

use cyclovet_formats::Card;
use cyclovet_ids::VersionId;
use rusqlite::Row;

use crate::deck_name::DeckName;
use crate::error::Result;
use crate::store::columns::json_at;
use crate::store::{CardVersion, Db};

/// How much of a version's id tells two cards of one deck apart.
const MARK_CHARS: usize = 6;

/// One PC's card.
pub(super) struct Side {
    deck: DeckName,
    version: VersionId,
    card: Card,
}

fn read_side(row: &Row<'_>, first: usize) -> rusqlite::Result<Side> {
    Ok(Side {
        deck: row.get(first)?,
        version: row.get(first + 1)?,
        card: json_at(row, first + 2)?,
    })
}

impl Db<'_> {
    /// With no version in common, and in different decks or quite unlike.
    pub(super) fn clashing_cards(self) -> Result<Vec<[Side; 2]>> {
        let sql = "
            SELECT m.deck, mv.hash, mv.content, o.deck, ov.hash, ov.content
            FROM main.cards m JOIN other.cards o USING (uid)
            JOIN main.card_versions mv ON mv.id = m.edited
            JOIN other.card_versions ov ON ov.id = o.edited
            WHERE m.deck IS NOT NULL AND o.deck IS NOT NULL AND NOT EXISTS
                (SELECT 1 FROM main.card_versions a JOIN other.card_versions b USING (hash)
                 WHERE a.card = m.id)";
        let mut pairs = self.all(sql, [], |row| Ok([read_side(row, 0)?, read_side(row, 3)?]))?;
        pairs.retain(|[ours, theirs]| {
            ours.deck != theirs.deck || ours.card.is_unrelated_to(&theirs.card)
        });
        Ok(pairs)
    }

    /// The one whose version won keeps the id; the other gets its deck's name before it.
    pub(super) fn keep_both_cards(self, sides: &[Side; 2]) -> Result<()> {
        let share_a_deck = sides[0].deck == sides[1].deck;
        for Side { deck, version, .. } in sides {
            let CardVersion {
                mut card, picture, ..
            } = self.version(version)?;
            if self.card(&card.id)?.current.id != *version {
                let mut id = format!("{}/{}", deck.as_str(), card.id);
                // In one deck, a third PC may bring yet another card with this id.
                if share_a_deck {
                    id.push('-');
                    id.extend(version.as_str().chars().take(MARK_CHARS));
                }
                card.id = id.into();
                self.edit_card(&self.add_version(&card, picture.as_ref())?, None)?;
            }
            self.set_deck(&card.id, deck)?;
        }
        Ok(())
    }
}
