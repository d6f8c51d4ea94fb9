use std::collections::HashSet;

use cyclovet_formats::{limits, picture};

use crate::lesson::Timeline;
use crate::store::{Contents, Db, Summary, content_hash};
use crate::{Error, Instructor, Result};

impl Instructor<'_> {
    pub fn check(&self) -> Result<Contents> {
        self.store
            .read(|db| verify_all(db).and_then(|()| db.contents()))
    }
}

/// The file is sound, its cards can be played, and every game replays to its logged answers.
pub(super) fn verify_all(db: Db<'_>) -> Result<()> {
    db.verify()?;
    verify_cards(db)?;
    let mut explained = HashSet::new();
    for game in db.games(None)? {
        let timeline = Timeline::replay(db, &game.uid)?;
        if Summary::of(&timeline.game) != game.summary
            || !matches_log(db, &timeline, &mut explained)?
        {
            return Err(Error::GameDiffers { game: game.uid });
        }
    }
    match db.answers_in_games()? - explained.len() as i64 {
        0 => Ok(()),
        strays => Err(Error::StrayAnswers { count: strays }),
    }
}

fn verify_cards(db: Db<'_>) -> Result<()> {
    let damaged = |detail: &str| {
        Err(Error::Damaged {
            detail: detail.chars().take(limits::ID_CHARS).collect(),
        })
    };
    for hash in db.picture_hashes()? {
        let bytes = db.picture(Some(&hash))?.unwrap_or_default();
        if content_hash([&bytes[..]]) != hash || picture::check(&hash, &bytes).is_err() {
            return damaged(&hash);
        }
    }
    for entry in db.cards(None)? {
        let id = entry.current.card.id.clone();
        if (cyclovet_formats::Card {
            id: String::new(),
            ..entry.current.card
        })
        .checked()
        .is_err()
        {
            return damaged(&id);
        }
    }
    db.versions(None).map(drop)
}

/// Adds the game's answers to `explained`. An undo in one branch of a game voids the answer in the other too.
fn matches_log(db: Db<'_>, timeline: &Timeline, explained: &mut HashSet<String>) -> Result<bool> {
    for card in &timeline.shown {
        let (version, answers) = (db.version_row(&card.draw.version)?, card.answers(db)?);
        if let Some(rider) = &card.rider {
            let own = db.answers_at_event(&rider.event)?;
            let is_logged = matches!(&own[..], [answer] if answer.option == Some(rider.option) && (answer.voided || !card.voided));
            // An erased learner's answers are gone, also those that were reassigned to them.
            if !is_logged
                && !(own.is_empty()
                    && (db.is_erased(&rider.learner)? || db.has_reassigned_erasures()?))
            {
                return Ok(false);
            }
        }
        for answer in answers {
            let as_drawn = answer.option.is_some_and(|option| {
                answer.first_marked == (option == card.draw.key) || card.accepted == Some(option)
            });
            if Some(answer.version) != version || !as_drawn {
                return Ok(false);
            }
            explained.insert(answer.uid);
        }
    }
    Ok(true)
}
