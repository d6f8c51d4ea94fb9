use std::collections::HashSet;

use cyclovet_formats::{limits, picture};
use cyclovet_ids::AnswerId;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Error, Fault, Result};
use crate::games::{ShownCard, Timeline};
use crate::store::{Answer, Contents, Db, Summary, content_hash};

#[derive(Debug, Serialize, TS)]
pub struct CheckReport {
    pub contents: Contents,
    /// A warning that answers from an earlier format count twice.
    pub doubles: Option<String>,
}

/// The file is sound, its cards can be played, and every game replays to its logged answers.
pub(crate) fn check(db: Db<'_>) -> Result<Contents> {
    db.verify()?;
    verify_cards(db)?;
    db.verify_course_records()?;
    let mut explained = HashSet::new();
    for game in db.games(None)? {
        let timeline = Timeline::replay(db, &game.id)?;
        let has_lesson = db.lesson_of_game(&game.id).is_ok();
        if !has_lesson
            || Summary::of(&timeline.game) != game.summary
            || !matches_log(db, &timeline, &mut explained)?
        {
            let game = game.id.to_string();
            return Err(Fault::GameDiffers { game }.into());
        }
    }
    match db.answers_in_games()? - explained.len() as i64 {
        0 => db.contents(),
        count => Err(Fault::StrayAnswers { count }.into()),
    }
}

fn damaged(name: &str) -> Error {
    let detail = name.chars().take(limits::ID_CHARS).collect();
    Fault::Damaged { detail }.into()
}

fn verify_cards(db: Db<'_>) -> Result<()> {
    for id in db.picture_ids()? {
        let bytes = db.picture(Some(&id))?.unwrap_or_default();
        if content_hash([&bytes[..]]) != id.as_str() || picture::check(id.as_str(), &bytes).is_err()
        {
            return Err(damaged(id.as_str()));
        }
    }
    for entry in db.cards(None)? {
        let card = entry.current.card;
        if !card.is_playable() {
            return Err(damaged(card.id.as_str()));
        }
    }
    db.versions(None)?;
    Ok(())
}

/// Adds the game's answers to `explained`.
fn matches_log(db: Db<'_>, timeline: &Timeline, explained: &mut HashSet<AnswerId>) -> Result<bool> {
    for card in &timeline.shown {
        if !has_riders_answer(db, card)? {
            return Ok(false);
        }
        let version = db.version_row(&card.draw.version)?;
        for answer in card.answers(db)? {
            if Some(answer.version) != version || !was_marked_by_key(&answer, card) {
                return Ok(false);
            }
            explained.insert(answer.id);
        }
    }
    Ok(true)
}

fn has_riders_answer(db: Db<'_>, card: &ShownCard) -> Result<bool> {
    let Some(rider) = &card.rider else {
        return Ok(true);
    };
    Ok(match &db.answers_at_event(&rider.event)?[..] {
        // An undo in one branch of a game voids the answer in the other too.
        [answer] => answer.option == Some(rider.option) && (!answer.stands() || !card.voided),
        // An erased learner's answers are gone, also those that were reassigned to them.
        [] => db.is_erased(&rider.learner)? || db.has_reassigned_erasures()?,
        _ => false,
    })
}

/// It may have been given before a dispute, or keyed in after it.
fn was_marked_by_key(answer: &Answer, card: &ShownCard) -> bool {
    let Some(option) = answer.option else {
        return false;
    };
    let keys = [card.key_as_drawn(), card.key()];
    keys.iter()
        .any(|key| key.marks_right(option) == answer.first_marked)
}
