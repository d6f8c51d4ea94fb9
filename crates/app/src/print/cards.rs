//! Cards to cut out and fold: the question on the left half, the answer on the right.

use cyclovet_game::{Level, Topic};
use serde_json::json;

use super::shortened;
use crate::card_view::{fixed_order, place_of};
use crate::charts::topic_colour;
use crate::pdf::{
    A4, Colour, Frame, INK, Mark, Page, Picture, RULE, SOFT_INK, Style, WHITE, frame, wrap,
};
use crate::store::{Db, StoredCard};
use crate::{Result, Words};

const EDGE: f32 = 24.0;
const PER_PAGE: usize = 4;
const BAND: f32 = 20.0;
const PADDING: f32 = 9.0;

/// The band's colour and that of its text. Series B is the dark shade.
fn band(topic: Topic, level: Level) -> (Colour, Colour) {
    let (red, green, blue) = topic_colour(topic);
    match (level, topic) {
        (Level::B, _) => ((red / 2, green / 2, blue / 2), WHITE),
        (_, Topic::Maintenance) => ((red, green, blue), INK),
        _ => ((red, green, blue), WHITE),
    }
}

pub(crate) fn cards(db: Db<'_>, cards: &[StoredCard], words: Words) -> Result<Vec<Page>> {
    let (half, height) = (
        A4.0 / 2.0 - EDGE,
        (A4.1 - 2.0 * EDGE - 12.0) / PER_PAGE as f32,
    );
    let mut pages = Vec::new();
    for sheet in cards.chunks(PER_PAGE) {
        let mut page = Page::portrait();
        for (stored, row) in sheet.iter().zip(0_u8..) {
            let picture = db
                .picture(stored.picture.as_deref())?
                .as_deref()
                .and_then(Picture::read);
            let front = frame(EDGE, EDGE + f32::from(row) * height, half, height);
            draw(
                &mut page,
                stored,
                picture,
                [
                    front,
                    Frame {
                        x: EDGE + half,
                        ..front
                    },
                ],
                words,
            );
        }
        page.paragraph(
            (EDGE, A4.1 - EDGE - 9.0),
            2.0 * half,
            &words.get("print-cards-help"),
            Style::SMALL.sized(7.0),
        );
        pages.push(page);
    }
    Ok(pages)
}

fn draw(
    page: &mut Page,
    stored: &StoredCard,
    picture: Option<Picture>,
    [front, back]: [Frame; 2],
    words: Words,
) {
    let (card, text, order) = (
        &stored.card,
        stored.card.text(words.0),
        fixed_order(&stored.card),
    );
    let (fill, ink) = band(card.topic, card.level);
    let title = format!(
        "{}  ·  {}",
        words.topic(card.topic),
        words.with("series", &json!({ "level": card.level }))
    );
    for (side, title) in [(front, title), (back, words.get("right-answer"))] {
        page.marks.push(Mark::Fill(
            Frame {
                height: BAND,
                ..side
            },
            fill,
        ));
        page.paragraph(
            (side.x + PADDING, side.y + 4.0),
            side.width,
            &title,
            Style::STRONG.coloured(ink),
        );
        page.marks.push(Mark::Outline(side, RULE));
    }
    let inside = |side: Frame| {
        frame(
            side.x + PADDING,
            side.y + BAND + 6.0,
            side.width - 2.0 * PADDING,
            side.height - BAND - 12.0,
        )
    };
    let options: Vec<String> = order
        .iter()
        .zip(1..)
        .map(|(&option, number)| format!("{number})  {}", text.option(option)))
        .collect();
    let mut room = inside(front);
    if let Some(picture) = picture {
        page.picture(
            frame(room.x + room.width - 104.0, room.y, 104.0, room.height),
            &picture,
        );
        room.width -= 110.0;
    }
    fit(
        page,
        room,
        &[
            (&text.question, Style::STRONG),
            (&options.join("\n"), Style::BODY),
        ],
    );
    let answer = &options[place_of(&order, card.key).unwrap_or(0)];
    let (explanation, source) = (
        shortened(&text.explanation, 1500),
        shortened(&text.source, 200),
    );
    fit(
        page,
        inside(back),
        &[
            (answer, Style::STRONG),
            (&explanation, Style::BODY),
            (&source, Style::SMALL.coloured(SOFT_INK)),
        ],
    );
}

/// In the largest type at which all the paragraphs fit.
fn fit(page: &mut Page, room: Frame, paragraphs: &[(&str, Style)]) {
    let scaled = |style: Style, scale: f32| style.sized(style.size * scale);
    let height = |scale: f32| -> f32 {
        let of = |&(text, style): &(&str, Style)| {
            (wrap(text, scaled(style, scale), room.width).len() as f32 + 0.5)
                * scaled(style, scale).line_height()
        };
        paragraphs.iter().map(of).sum()
    };
    let scale = (5..=22_u8)
        .rev()
        .map(|twentieths| f32::from(twentieths) / 20.0)
        .find(|&scale| height(scale) <= room.height)
        .unwrap_or(0.2);
    let mut y = room.y;
    for &(text, style) in paragraphs {
        y += page.paragraph((room.x, y), room.width, text, scaled(style, scale))
            + scaled(style, scale).line_height() / 2.0;
    }
}
