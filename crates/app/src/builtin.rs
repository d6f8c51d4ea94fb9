//! The cards, pictures and boards under `decks/`, which ship inside the program.

use std::sync::LazyLock;

use cyclovet_formats::{Card, deck};
use cyclovet_game::{Board, DeckCard, Topic};
use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::store::{Setting, Store, content_hash};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../decks");

/// A centre's decks cannot begin with `@`.
pub(crate) const GAME_DECK: &str = "@builtin";
pub(crate) const TEST_DECK: &str = "@test";

// The files are part of the program and a test loads them all, so a fault in one is a bug, not bad input.
pub(crate) static GAME_CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| read_deck(GAME_DECK));
static TEST_CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| read_deck(TEST_DECK));

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardId {
    #[default]
    Standard,
    Short,
}

impl BoardId {
    /// `extension` is `toml`, `svg` or `layout.json`.
    pub(crate) fn file(self, extension: &str) -> &'static str {
        let name = if self == BoardId::Short {
            "short"
        } else {
            "standard"
        };
        FILES
            .get_file(format!("boards/{name}.{extension}"))
            .and_then(File::contents_utf8)
            .expect("a built-in board file")
    }

    pub(crate) fn board(self) -> Board {
        toml::from_str(self.file("toml")).expect("a valid built-in board")
    }
}

fn skill_files(deck: &str) -> impl Iterator<Item = (Topic, &'static File<'static>)> {
    Topic::ALL.into_iter().flat_map(move |topic| {
        let folder = FILES.get_dir(format!("{}/{}", &deck[1..], topic.id()));
        folder
            .into_iter()
            .flat_map(Dir::files)
            .map(move |file| (topic, file))
    })
}

fn read_deck(deck: &str) -> Vec<Card> {
    let read = |(topic, file): (Topic, &File<'_>)| {
        let skill = file
            .path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        deck::builtin::read_skill(file.contents_utf8().unwrap_or_default(), topic, &skill)
            .expect("valid built-in cards")
    };
    skill_files(deck).flat_map(read).collect()
}

pub(crate) fn picture(name: &str) -> Option<&'static [u8]> {
    FILES
        .get_dir("pictures")?
        .files()
        .find(|file| file.path().file_name() == Some(name.as_ref()))
        .map(File::contents)
}

pub(crate) fn deck_card(card: &Card, version: &str) -> DeckCard {
    let Card {
        topic, level, key, ..
    } = *card;
    DeckCard {
        id: card.id.clone(),
        version: version.to_owned(),
        topic,
        level,
        options: card.option_count(),
        key,
    }
}

/// Brings the database's built-in cards up to this program's, under the centre's corrections.
pub(crate) fn install(store: &Store) -> Result<()> {
    if store.read(|db| db.setting(Setting::Shipped))? == Some(shipped_hash()) {
        Ok(())
    } else {
        reinstall(store)
    }
}

pub(crate) fn reinstall(store: &Store) -> Result<()> {
    store.write(|db| {
        for (deck, cards) in [(GAME_DECK, &*GAME_CARDS), (TEST_DECK, &*TEST_CARDS)] {
            db.empty_deck(deck)?;
            for card in cards {
                let picture = card
                    .picture
                    .as_deref()
                    .and_then(picture)
                    .map(|bytes| db.add_picture(bytes))
                    .transpose()?;
                db.set_original(&db.add_version(card, picture.as_deref())?, Some(deck))?;
            }
        }
        db.set_setting(Setting::Shipped, &shipped_hash())
    })
}

fn shipped_hash() -> String {
    let cards = [GAME_DECK, TEST_DECK]
        .into_iter()
        .flat_map(skill_files)
        .map(|(_, file)| file);
    content_hash(
        cards
            .chain(FILES.get_dir("pictures").into_iter().flat_map(Dir::files))
            .map(File::contents),
    )
}
