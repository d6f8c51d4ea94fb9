use cyclovet_formats::Language;
use cyclovet_ids::{GameId, RoundId};
use serde::Serialize;
use ts_rs::TS;

use super::App;
use crate::changes::StandIns;
use crate::error::Result;
use crate::pc::PcSettings;
use crate::people::ClassRef;
use crate::safety::Notice;
use crate::store::{Db, Policy, StoredGame};

const PAST_GAMES: u32 = 12;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    id: GameId,
    class: ClassRef,
    /// The names of each seat's members. An erased learner's is empty.
    riders: Vec<Vec<String>>,
    turns: u32,
    last_played_at: i64,
    is_timed_lesson: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    language: Language,
    muted: bool,
    has_pin: bool,
    /// Most recent first.
    waiting: Vec<ListedGame>,
    /// The latest that are over, whose debrief can be opened again.
    past: Vec<ListedGame>,
    test_open: bool,
    /// The latest teaching round that was left unfinished.
    teaching: Option<RoundId>,
    /// Each with its wording.
    notices: Vec<(Notice, String)>,
}

impl App {
    pub(super) fn home(&self) -> Result<HomeView> {
        let words = self.words();
        let worded = |notice: Notice| {
            let text = notice.worded(words);
            (notice, text)
        };
        self.store.read(|db| {
            Ok(HomeView {
                language: words.0,
                muted: PcSettings::read(&self.config.data_dir).muted,
                has_pin: self.has_pin(),
                // A paused game goes on under the names on its pawns.
                waiting: listed(db, db.waiting_games()?, &StandIns::default())?,
                past: listed(db, db.past_games(PAST_GAMES)?, &StandIns::read(db)?)?,
                test_open: !db.open_rounds(Policy::Test)?.is_empty(),
                teaching: db
                    .open_rounds(Policy::Teach)?
                    .first()
                    .map(|round| round.id.clone()),
                notices: self.notices().into_iter().map(worded).collect(),
            })
        })
    }
}

fn listed(db: Db<'_>, games: Vec<StoredGame>, stand_ins: &StandIns) -> Result<Vec<ListedGame>> {
    let mut listed = Vec::new();
    for game in games {
        let mut riders = Vec::new();
        for members in &game.summary.seats {
            let mut names = Vec::new();
            for member in members {
                let learner = stand_ins.rider(db, &game.id, member)?;
                names.push(learner.map(|learner| learner.name).unwrap_or_default());
            }
            riders.push(names);
        }
        listed.push(ListedGame {
            id: game.id,
            class: game.class.into(),
            riders,
            turns: game.summary.turns,
            last_played_at: game.last_played_at,
            is_timed_lesson: game.summary.is_timed_lesson,
        });
    }
    Ok(listed)
}
