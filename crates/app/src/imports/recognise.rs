//! What a dropped file is.

use cyclovet_formats::deck::{self, Choices};
use cyclovet_formats::homework::{self, Title};
use cyclovet_formats::picture::{self, PictureKind};
use cyclovet_formats::results::{Given, Results};
use cyclovet_formats::{limits, roster};
use cyclovet_game::Topic;
use serde::Serialize;
use ts_rs::TS;

use crate::clock;
use crate::error::Result;
use crate::store::SQLITE_HEADER;
use crate::uploads::InputFile;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Picture,
    Backup,
    Cards,
    Answers,
    Learners,
}

/// Several for a file such as Kahoot's report, and none where nothing in it tells.
pub(crate) fn recognise(input: &mut InputFile) -> Result<Vec<FileKind>> {
    let start = input.start(limits::PICTURE_BYTES)?;
    if start.starts_with(SQLITE_HEADER) {
        return Ok(vec![FileKind::Backup]);
    }
    if PictureKind::of(&start) != PictureKind::Svg || picture::is_svg(&start) {
        return Ok(vec![FileKind::Picture]);
    }
    let mut kinds = Vec::new();
    if holds_cards(input) {
        kinds.push(FileKind::Cards);
    }
    if holds_results(input) {
        kinds.push(FileKind::Answers);
    }
    // Results name learners too.
    if kinds.is_empty()
        && roster::read(&mut input.file, None).is_ok_and(|list| list.has_name_column)
    {
        kinds.push(FileKind::Learners);
    }
    Ok(kinds)
}

fn holds_cards(input: &mut InputFile) -> bool {
    let choices = Choices {
        topic: Some(Topic::Behaviour),
        ..Choices::default()
    };
    deck::read(&mut input.file, &choices).is_ok_and(|reading| !reading.cards.is_empty())
}

fn holds_results(input: &mut InputFile) -> bool {
    let given = Given {
        date: Some(clock::today()),
        ..Given::default()
    };
    if Results::open(&mut input.file, given).is_ok_and(|mut results| results.rows().is_ok()) {
        return true;
    }
    let homework = homework::read(&mut input.file, given).ok().flatten();
    let mut questions = homework.iter().flat_map(|homework| &homework.questions);
    questions.any(|question| question.title != Title::Doubtful)
}
