//! Cards to cut out and fold: the question on the left half, the answer on the right.

use cyclovet_formats::Card;
use cyclovet_game::{Level, Topic};
use serde_json::json;

use super::{numbered_options, shortened, stored_picture};
use crate::card_view::{paper_order, place_of};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::{Colour, INK, RULE, SOFT_INK, WHITE, topic_colour};
use crate::pdf::{A4_HEIGHT, A4_WIDTH, Frame, Page, Picture, Style, frame, wrap};
use crate::store::{CardVersion, Db};

const EDGE: f32 = 24.0;
const PER_PAGE: usize = 4;
const HELP_HEIGHT: f32 = 12.0;
const HELP_TOP: f32 = A4_HEIGHT - EDGE - 9.0;
const SIDE_WIDTH: f32 = A4_WIDTH / 2.0 - EDGE;
const CARD_HEIGHT: f32 = (A4_HEIGHT - 2.0 * EDGE - HELP_HEIGHT) / PER_PAGE as f32;
const BAND_HEIGHT: f32 = 20.0;
const PADDING_X: f32 = 9.0;
const PADDING_Y: f32 = 6.0;
const PICTURE_WIDTH: f32 = 104.0;
const PICTURE_GAP: f32 = 6.0;
const EXPLANATION_CHARACTERS: usize = 1500;
const SOURCE_CHARACTERS: usize = 200;

pub(crate) fn cards(db: Db<'_>, cards: &[CardVersion], words: Words) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for sheet in cards.chunks(PER_PAGE) {
        let mut page = Page::portrait();
        for (version, row) in sheet.iter().zip(0_u8..) {
            let picture = stored_picture(db, version.picture.as_ref())?;
            let top = EDGE + f32::from(row) * CARD_HEIGHT;
            draw_card(&mut page, top, &version.card, picture, words);
        }
        page.paragraph(
            (EDGE, HELP_TOP),
            2.0 * SIDE_WIDTH,
            &words.get(Message::PrintCardsHelp),
            Style::SMALL.sized(7.0),
        );
        pages.push(page);
    }
    Ok(pages)
}

fn draw_card(page: &mut Page, top: f32, card: &Card, picture: Option<Picture>, words: Words) {
    let front = frame(EDGE, top, SIDE_WIDTH, CARD_HEIGHT);
    let back = frame(EDGE + SIDE_WIDTH, top, SIDE_WIDTH, CARD_HEIGHT);
    let series = words.with(Message::Series, &json!({ "level": card.level }));
    let title = format!("{}  ·  {series}", words.topic(card.topic));
    draw_border(page, front, card, &title);
    draw_border(page, back, card, &words.get(Message::RightAnswer));
    draw_question(page, inside(front), card, picture, words);
    draw_answer(page, inside(back), card, words);
}

/// One side's outline, and its band with the title.
fn draw_border(page: &mut Page, side: Frame, card: &Card, title: &str) {
    let band = frame(side.x, side.y, side.width, BAND_HEIGHT);
    let style = Style::STRONG.coloured(band_ink(card));
    page.fill(band, band_colour(card));
    page.paragraph((side.x + PADDING_X, side.y + 4.0), side.width, title, style);
    page.outline(side, RULE);
}

/// Series B is the dark shade.
fn band_colour(card: &Card) -> Colour {
    let (red, green, blue) = topic_colour(card.topic);
    match card.level {
        Level::A => (red, green, blue),
        Level::B => (red / 2, green / 2, blue / 2),
    }
}

fn band_ink(card: &Card) -> Colour {
    let is_light = card.topic == Topic::Maintenance && card.level == Level::A;
    if is_light { INK } else { WHITE }
}

fn inside(side: Frame) -> Frame {
    Frame {
        x: side.x + PADDING_X,
        y: side.y + BAND_HEIGHT + PADDING_Y,
        width: side.width - 2.0 * PADDING_X,
        height: side.height - BAND_HEIGHT - 2.0 * PADDING_Y,
    }
}

fn draw_question(
    page: &mut Page,
    mut room: Frame,
    card: &Card,
    picture: Option<Picture>,
    words: Words,
) {
    if let Some(picture) = picture {
        let left = room.x + room.width - PICTURE_WIDTH;
        page.picture(frame(left, room.y, PICTURE_WIDTH, room.height), &picture);
        room.width -= PICTURE_WIDTH + PICTURE_GAP;
    }
    let options = numbered_options(card, words).join("\n");
    let paragraphs = [
        (card.text(words.0).question.as_str(), Style::STRONG),
        (options.as_str(), Style::BODY),
    ];
    draw_to_fit(page, room, &paragraphs);
}

fn draw_answer(page: &mut Page, room: Frame, card: &Card, words: Words) {
    let text = card.text(words.0);
    let options = numbered_options(card, words);
    let right_place = place_of(&paper_order(card), card.key).unwrap_or(0);
    let explanation = shortened(&text.explanation, EXPLANATION_CHARACTERS);
    let source = shortened(&text.source, SOURCE_CHARACTERS);
    let paragraphs = [
        (options[right_place].as_str(), Style::STRONG),
        (explanation.as_str(), Style::BODY),
        (source.as_str(), Style::SMALL.coloured(SOFT_INK)),
    ];
    draw_to_fit(page, room, &paragraphs);
}

/// In the largest type at which all the paragraphs fit, with half a line after each.
fn draw_to_fit(page: &mut Page, room: Frame, paragraphs: &[(&str, Style)]) {
    const SMALLEST_SCALE: f32 = 0.2;
    let scale = (5..=22_u8)
        .rev()
        .map(|twentieths| f32::from(twentieths) / 20.0)
        .find(|&scale| height_at(scale, paragraphs, room.width) <= room.height)
        .unwrap_or(SMALLEST_SCALE);
    let mut y = room.y;
    for &(text, style) in paragraphs {
        let style = style.sized(style.size * scale);
        let height = page.paragraph((room.x, y), room.width, text, style);
        y += height + style.line_height() / 2.0;
    }
}

fn height_at(scale: f32, paragraphs: &[(&str, Style)], width: f32) -> f32 {
    let mut height = 0.0;
    for &(text, style) in paragraphs {
        let style = style.sized(style.size * scale);
        let lines = wrap(text, style, width).len() as f32;
        height += (lines + 0.5) * style.line_height();
    }
    height
}
