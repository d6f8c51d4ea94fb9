//! The cards, pictures, boards and hands-on tasks under `decks/`, which ship inside the program.
//!
//! A test loads them all, so a fault in one is a bug and not bad input.

use std::collections::HashMap;
use std::sync::LazyLock;

use cyclovet_formats::deck::builtin::{ShippedDeck, read_skill};
use cyclovet_formats::text::fold;
use cyclovet_formats::{Bilingual, Card, Language};
use cyclovet_game::{Board, Topic};
use cyclovet_ids::TaskId;
use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::deck_name::DeckName;
use crate::error::Result;
use crate::messages::Words;
use crate::store::{Db, Setting, Store, TaskText, content_hash};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../decks");

static CARDS: LazyLock<Vec<(DeckName, Card)>> = LazyLock::new(read_cards);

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
        let name = match self {
            BoardId::Standard => "standard",
            BoardId::Short => "short",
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

fn files_in(folder: &str) -> impl Iterator<Item = &'static File<'static>> + use<> {
    FILES.get_dir(folder).expect("a built-in folder").files()
}

fn skill_files(topic: Topic) -> impl Iterator<Item = &'static File<'static>> {
    files_in(&format!("cards/{}", topic.id()))
}

fn deck_name(deck: ShippedDeck) -> DeckName {
    match deck {
        ShippedDeck::Printed => DeckName::Game,
        ShippedDeck::Bank => DeckName::Bank,
        ShippedDeck::Test => DeckName::Test,
        ShippedDeck::TestB => DeckName::TestB,
    }
}

fn read_cards() -> Vec<(DeckName, Card)> {
    let mut cards = Vec::new();
    for topic in Topic::ALL {
        for file in skill_files(topic) {
            let skill = file
                .path()
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy();
            let text = file.contents_utf8().unwrap_or_default();
            for (deck, card) in read_skill(text, topic, &skill).expect("valid built-in cards") {
                cards.push((deck_name(deck), card));
            }
        }
    }
    cards
}

/// As they are shipped, without the centre's corrections.
pub(crate) fn cards(deck: DeckName) -> impl Iterator<Item = &'static Card> {
    let of_deck = CARDS.iter().filter(move |(holder, _)| *holder == deck);
    of_deck.map(|(_, card)| card)
}

pub(crate) fn picture(name: &str) -> Option<&'static [u8]> {
    let file = files_in("pictures").find(|file| file.path().file_name() == Some(name.as_ref()))?;
    Some(file.contents())
}

#[derive(Deserialize)]
pub(crate) struct ShippedTask {
    pub id: TaskId,
    #[serde(flatten)]
    pub text: Bilingual<TaskText>,
}

/// As they are shipped, without the centre's changes.
pub(crate) fn tasks() -> &'static [ShippedTask] {
    #[derive(Deserialize)]
    struct TaskFile {
        task: Vec<ShippedTask>,
    }
    static TASKS: LazyLock<TaskFile> = LazyLock::new(|| {
        let text = FILES.get_file("tasks.toml").and_then(File::contents_utf8);
        toml::from_str(text.unwrap_or_default()).expect("valid built-in tasks")
    });
    &TASKS.task
}

/// A built-in skill's id, if that is what the text names in either language.
pub(crate) fn skill_id(text: &str) -> String {
    static IDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let mut ids = HashMap::new();
        for (_, card) in CARDS.iter() {
            for language in Language::ALL {
                let name = Words(language).skill(&card.skill);
                ids.insert(fold(&name), card.skill.as_str());
            }
        }
        ids
    });
    IDS.get(&fold(text)).copied().unwrap_or(text).to_owned()
}

/// Brings the database's built-in cards up to this program's, under the centre's corrections.
pub(crate) fn install(store: &Store) -> Result<()> {
    let shipped = shipped_hash();
    let installed: Option<String> = store.read(|db| db.setting(Setting::Shipped))?;
    if installed.as_ref() == Some(&shipped) {
        return Ok(());
    }
    store.write(|db| {
        for deck in &DeckName::BUILT_IN {
            install_deck(db, deck)?;
        }
        db.set_setting(Setting::Shipped, &shipped)
    })
}

fn install_deck(db: Db<'_>, deck: &DeckName) -> Result<()> {
    db.empty_deck(deck)?;
    for card in cards(deck.clone()) {
        let bytes = card.picture.as_deref().and_then(picture);
        let picture = bytes.map(|bytes| db.add_picture(bytes)).transpose()?;
        let version = db.add_version(card, picture.as_ref())?;
        db.set_original(&version, Some(deck))?;
    }
    Ok(())
}

fn shipped_hash() -> String {
    let files = Topic::ALL.into_iter().flat_map(skill_files);
    content_hash(files.chain(files_in("pictures")).map(File::contents))
}
