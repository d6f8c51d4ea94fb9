//! Cards for a trainer to read through, with both languages side by side.

use cyclovet_formats::{Card, CardText, words::approval};
use serde_json::json;

use super::stored_picture;
use crate::card_view::place_of;
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::{RULE, SOFT_INK};
use crate::pdf::{Flow, MARGIN, Page, Picture, Style, TEXT_WIDTH, frame, wrapped_height};
use crate::store::{CardVersion, Db};

const COLUMN_GAP: f32 = 14.0;
const COLUMN_WIDTH: f32 = (TEXT_WIDTH - COLUMN_GAP) / 2.0;
const PICTURE_WIDTH: f32 = 176.0;
const PICTURE_HEIGHT: f32 = 132.0;
const PARAGRAPH_GAP: f32 = 3.0;
/// The card's name above it, and the verdict below.
const FRAME_HEIGHT: f32 = 62.0;
/// A card that is taller side by side runs over the page, one language after the other.
const TALLEST_COLUMN: f32 = 480.0;

type Paragraphs = Vec<(String, Style)>;

pub(crate) fn review(db: Db<'_>, cards: &[CardVersion], words: Words) -> Result<Vec<Page>> {
    let title = words.get(Message::ReviewTitle);
    let mut flow = Flow::new();
    flow.text(&title, Style::TITLE);
    let help = words.with(Message::ReviewPdfHelp, &json!({ "count": cards.len() }));
    flow.text(&help, Style::BODY);
    for version in cards {
        let picture = stored_picture(db, version.picture.as_ref())?;
        card_to_review(&mut flow, &version.card, picture, words);
    }
    Ok(flow.finish(&format!("{} · {title}", words.get(Message::AppTitle))))
}

fn card_to_review(flow: &mut Flow, card: &Card, picture: Option<Picture>, words: Words) {
    let columns: Vec<Paragraphs> = card
        .texts()
        .map(|(_, text)| paragraphs(card, text))
        .collect();
    let text_height = columns.iter().map(column_height).fold(0.0, f32::max);
    let picture_height = picture.as_ref().map_or(0.0, |_| PICTURE_HEIGHT);
    flow.gap(12.0);
    flow.keep_together(FRAME_HEIGHT + picture_height + text_height.min(TALLEST_COLUMN));
    flow.rule(RULE);
    flow.gap(5.0);
    flow.text(
        &name(card, words),
        Style::STRONG.sized(8.5).coloured(SOFT_INK),
    );
    flow.gap(PARAGRAPH_GAP);
    if let Some(picture) = picture {
        let room = frame(MARGIN, flow.y, PICTURE_WIDTH, PICTURE_HEIGHT);
        flow.page.picture(room, &picture);
        flow.gap(PICTURE_HEIGHT + PARAGRAPH_GAP);
    }
    if text_height <= TALLEST_COLUMN {
        side_by_side(flow, &columns);
        flow.gap(text_height);
    } else {
        for (text, style) in columns.iter().flatten() {
            flow.text(text, *style);
        }
    }
    let [yes, no] = [true, false].map(|approves| approval(approves, words.0));
    let note = words.get(Message::ReviewNote);
    flow.gap(PARAGRAPH_GAP);
    flow.text(
        &format!("☐ {yes}      ☐ {no}      {note}:"),
        Style::BODY.sized(9.0),
    );
    flow.gap(8.0);
}

fn name(card: &Card, words: Words) -> String {
    let mut parts = vec![
        card.id.to_string(),
        words.topic(card.topic),
        words.skill(&card.skill),
        words.with(Message::Series, &json!({ "level": card.level })),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join("  ·  ")
}

fn paragraphs(card: &Card, text: &CardText) -> Paragraphs {
    let (body, strong) = (Style::BODY.sized(9.0), Style::STRONG.sized(9.0));
    let mut order = card.listed_order();
    if card.fixed_order().is_none() {
        order.sort_by_key(|&id| id != card.key);
    }
    let place = place_of(&order, card.key).unwrap_or(0);
    let options = text.shown_options(&order);
    let wrong = |options: &[String]| {
        let crossed: Vec<String> = options.iter().map(|option| format!("✗ {option}")).collect();
        crossed.join("\n")
    };
    let (before, rest) = options.split_at(place);
    let (right, after) = rest.split_at(rest.len().min(1));
    let mut paragraphs = vec![
        (text.question.clone(), strong),
        (wrong(before), body),
        (format!("✓ {}", right.concat()), strong),
        (wrong(after), body),
        (text.explanation.clone(), body),
        (text.source.clone(), Style::SMALL),
    ];
    paragraphs.retain(|(text, _)| !text.is_empty());
    paragraphs
}

fn column_height(column: &Paragraphs) -> f32 {
    let heights = column
        .iter()
        .map(|(text, style)| wrapped_height(text, *style, COLUMN_WIDTH));
    heights.map(|height| height + PARAGRAPH_GAP).sum()
}

fn side_by_side(flow: &mut Flow, columns: &[Paragraphs]) {
    for (column, x) in columns
        .iter()
        .zip([MARGIN, MARGIN + COLUMN_WIDTH + COLUMN_GAP])
    {
        let mut y = flow.y;
        for (text, style) in column {
            y += flow.page.paragraph((x, y), COLUMN_WIDTH, text, *style) + PARAGRAPH_GAP;
        }
    }
}
