//! A card in a report: its question, its picture, its right answer and perhaps why.

use super::shortened;
use crate::palette::SOFT_INK;
use crate::pdf::{Flow, MARGIN, Picture, Style, TEXT_WIDTH, frame, wrapped_height};

const PICTURE_WIDTH: f32 = 96.0;
const PICTURE_HEIGHT: f32 = 64.0;
const PICTURE_GAP: f32 = 10.0;
const ANSWER_INDENT: f32 = 10.0;
/// Enough for every built-in explanation, whose last words may be the step that saves a life.
const CARD_TEXT_CHARACTERS: usize = 450;

pub(super) fn quoted_card(
    flow: &mut Flow,
    question: &str,
    answer: &str,
    explanation: &str,
    picture: Option<Picture>,
) {
    let question_style = Style::BODY.sized(9.0);
    let question_width = if picture.is_some() {
        TEXT_WIDTH - PICTURE_WIDTH - PICTURE_GAP
    } else {
        TEXT_WIDTH
    };
    let question_height = wrapped_height(question, question_style, question_width);

    let answer = format!("✓ {}", run_on(answer));
    let answer_style = Style::STRONG.sized(9.0);
    let answer_width = question_width - ANSWER_INDENT;
    let answer_height = wrapped_height(&answer, answer_style, answer_width);

    let explanation = run_on(explanation);
    let explanation_style = Style::BODY.sized(9.0).coloured(SOFT_INK);
    let mut height = question_height + answer_height;
    if !explanation.is_empty() {
        height += wrapped_height(&explanation, explanation_style, answer_width);
    }
    if picture.is_some() {
        height = height.max(PICTURE_HEIGHT);
    }
    flow.gap(5.0);
    flow.keep_together(height);

    let top = flow.y;
    let page = &mut flow.page;
    if let Some(picture) = picture {
        let left = MARGIN + TEXT_WIDTH - PICTURE_WIDTH;
        page.picture(frame(left, top, PICTURE_WIDTH, PICTURE_HEIGHT), &picture);
    }
    page.paragraph((MARGIN, top), question_width, question, question_style);
    let answer_corner = (MARGIN + ANSWER_INDENT, top + question_height);
    page.paragraph(answer_corner, answer_width, &answer, answer_style);
    let explanation_corner = (
        MARGIN + ANSWER_INDENT,
        top + question_height + answer_height,
    );
    page.paragraph(
        explanation_corner,
        answer_width,
        &explanation,
        explanation_style,
    );
    flow.gap(height);
}

/// As one short paragraph.
pub(super) fn run_on(text: &str) -> String {
    shortened(&text.replace('\n', " "), CARD_TEXT_CHARACTERS)
}
