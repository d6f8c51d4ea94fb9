//! Paper to answer on. Its numbers are the ones keyed in afterwards.

use cyclovet_formats::Card;
use cyclovet_ids::RoundId;
use serde_json::json;

use super::{numbered_options, stored_picture};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::{RULE, SOFT_INK};
use crate::pdf::{
    A4_HEIGHT, A4_WIDTH, Flow, HAIRLINE, MARGIN, Page, Picture, Style, TEXT_WIDTH, frame, wrap,
};
use crate::rounds::{self, TestForm};
use crate::store::Db;

const NAME_WIDTH: f32 = 330.0;
const DATE_INDENT: f32 = 350.0;

const SLIP_ROWS: u8 = 10;
const SLIP_COLUMNS: u8 = 10;
const SLIP_ROW_HEIGHT: f32 = 29.0;

/// Leaves room for a question's number and the box for its answer.
const QUESTION_INDENT: f32 = 44.0;
const ANSWER_BOX_SIZE: f32 = 28.0;
const PICTURE_WIDTH: f32 = 160.0;
const PICTURE_HEIGHT: f32 = 120.0;
const GAP_ABOVE_OPTIONS: f32 = 2.0;

fn name_and_date_lines(page: &mut Page, y: f32, words: Words) {
    let mut line = |caption: Message, x: f32, width: f32| {
        page.fill(frame(x, y, width, HAIRLINE), SOFT_INK);
        page.paragraph((x, y + 2.0), width, &words.get(caption), Style::SMALL);
    };
    line(Message::SheetName, MARGIN, NAME_WIDTH);
    line(
        Message::ReportSignDate,
        MARGIN + DATE_INDENT,
        TEXT_WIDTH - DATE_INDENT,
    );
}

/// Two slips to a page, and a page for each hundred cards.
pub(crate) fn slips(cards: u16, words: Words) -> Vec<Page> {
    let middle = A4_HEIGHT / 2.0;
    let boxes = usize::from(SLIP_ROWS * SLIP_COLUMNS);
    let mut pages = Vec::new();
    for first in (1..=usize::from(cards.max(1))).step_by(boxes) {
        let mut page = Page::portrait();
        slip(&mut page, 26.0, first, words);
        slip(&mut page, middle + 20.0, first, words);
        let cutting_line = frame(0.0, middle, A4_WIDTH, 0.4);
        page.fill(cutting_line, RULE);
        pages.push(page);
    }
    pages
}

fn slip(page: &mut Page, top: f32, first: usize, words: Words) {
    let title = words.get(Message::SlipTitle);
    let help = words.get(Message::SlipHelp);
    page.paragraph(
        (MARGIN, top),
        TEXT_WIDTH,
        &title,
        Style::HEADING.sized(14.0),
    );
    page.paragraph((MARGIN, top + 20.0), TEXT_WIDTH, &help, Style::SMALL);
    name_and_date_lines(page, top + 62.0, words);
    numbered_boxes(page, top + 84.0, first);
}

fn numbered_boxes(page: &mut Page, top: f32, first: usize) {
    let width = TEXT_WIDTH / f32::from(SLIP_COLUMNS);
    for row in 0..SLIP_ROWS {
        for column in 0..SLIP_COLUMNS {
            let x = MARGIN + f32::from(column) * width;
            let y = top + f32::from(row) * SLIP_ROW_HEIGHT;
            let number = first + usize::from(row * SLIP_COLUMNS + column);
            page.outline(frame(x, y, width, SLIP_ROW_HEIGHT), SOFT_INK);
            page.paragraph((x + 3.0, y + 2.0), width, &number.to_string(), Style::SMALL);
        }
    }
}

/// That round's paper, or with none, the paper that a new test of this form would have.
pub(crate) fn test_sheet(
    db: Db<'_>,
    round: Option<&RoundId>,
    form: TestForm,
    words: Words,
) -> Result<Vec<Page>> {
    let (form, cards) = match round {
        Some(round) => {
            let round = db.round(round)?;
            (TestForm::of_round(db, &round)?, rounds::paper(db, &round)?)
        }
        None => (form, form.cards(db)?),
    };
    let form = words.with(Message::TestForm, &json!({ "form": form }));
    let title = format!("{} · {form}", words.get(Message::TestSheetTitle));
    let mut flow = Flow::new();
    flow.text(&title, Style::TITLE);
    flow.text(&words.get(Message::TestSheetHelp), Style::BODY);
    flow.gap(30.0);
    name_and_date_lines(&mut flow.page, flow.y, words);
    flow.gap(18.0);
    for (version, number) in cards.iter().zip(1..) {
        let picture = stored_picture(db, version.picture.as_ref())?;
        test_question(&mut flow, number, &version.card, picture, words);
    }
    Ok(flow.finish(&format!("{} · {form}", words.get(Message::AppTitle))))
}

fn test_question(
    flow: &mut Flow,
    number: usize,
    card: &Card,
    picture: Option<Picture>,
    words: Words,
) {
    let question = &card.text(words.0).question;
    let options = numbered_options(card, words).join("\n");
    let width = TEXT_WIDTH - QUESTION_INDENT;
    let question_lines = wrap(question, Style::STRONG, width).len();
    let option_lines = wrap(&options, Style::BODY, width).len();
    let text_height = (question_lines + option_lines) as f32 * Style::BODY.line_height();
    let picture_height = if picture.is_some() {
        PICTURE_HEIGHT
    } else {
        0.0
    };
    flow.gap(10.0);
    flow.keep_together(text_height + picture_height + GAP_ABOVE_OPTIONS);

    let label = format!("{number}.");
    let answer_box = frame(MARGIN, flow.y + 16.0, ANSWER_BOX_SIZE, ANSWER_BOX_SIZE);
    flow.page
        .paragraph((MARGIN, flow.y), QUESTION_INDENT, &label, Style::STRONG);
    flow.page.outline(answer_box, SOFT_INK);
    flow.indented(QUESTION_INDENT, question, Style::STRONG);
    if let Some(picture) = picture {
        let room = frame(
            MARGIN + QUESTION_INDENT,
            flow.y,
            PICTURE_WIDTH,
            PICTURE_HEIGHT,
        );
        flow.page.picture(room, &picture);
        flow.gap(PICTURE_HEIGHT);
    }
    flow.gap(GAP_ABOVE_OPTIONS);
    flow.indented(QUESTION_INDENT, &options, Style::BODY);
}
