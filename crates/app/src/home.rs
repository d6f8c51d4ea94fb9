use cyclovet_formats::Language;
use serde::Serialize;
use ts_rs::TS;

use crate::pc::Pc;
use crate::people::{ClassRef, seat_names};
use crate::safety::Notice;
use crate::{App, Result};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WaitingGame {
    id: String,
    class: ClassRef,
    riders: Vec<Vec<String>>,
    turns: u32,
    last_played_at: i64,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    language: Language,
    muted: bool,
    has_pin: bool,
    /// Most recent first.
    waiting: Vec<WaitingGame>,
    test_open: bool,
    /// Each with its wording.
    notices: Vec<(Notice, String)>,
}

impl App {
    pub(crate) fn home(&self) -> Result<HomeView> {
        let (waiting, test_open) = self.store.read(|db| {
            let describe = |game: crate::store::GameRow| {
                Ok(WaitingGame {
                    riders: game
                        .summary
                        .seats
                        .iter()
                        .map(|seat| seat_names(db, seat))
                        .collect::<Result<_>>()?,
                    id: game.uid,
                    class: game.class.into(),
                    turns: game.summary.turns,
                    last_played_at: game.last_played_at,
                })
            };
            Ok((
                db.waiting_games()?
                    .into_iter()
                    .map(describe)
                    .collect::<Result<_>>()?,
                crate::rounds::is_test_open(db)?,
            ))
        })?;
        Ok(HomeView {
            language: self.words().0,
            muted: Pc::read(&self.config.data_dir).muted,
            has_pin: self.has_pin(),
            waiting,
            test_open,
            notices: self
                .notices()
                .into_iter()
                .map(|notice| (notice.clone(), notice.worded(self.words())))
                .collect(),
        })
    }

    pub(crate) fn set_language(&self, language: Language) -> Result<()> {
        *self.language.lock() = language;
        Pc::update(&self.config.data_dir, |pc| pc.language = Some(language))
    }

    pub(crate) fn set_muted(&self, muted: bool) -> Result<()> {
        Pc::update(&self.config.data_dir, |pc| pc.muted = muted)
    }
}
