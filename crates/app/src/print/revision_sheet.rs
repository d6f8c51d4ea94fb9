//! A learner's revision sheet: their misses explained, then ten cards with the answers overleaf.

use serde_json::json;

use super::quoted_card::{quoted_card, run_on};
use super::{numbered_options, stored_picture};
use crate::card_view::{paper_order, place_of};
use crate::dashboard::{Analysis, RevisionSheet};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::{BRAND, SOFT_INK};
use crate::pdf::{Flow, MARGIN, Page, Picture, Style, TEXT_WIDTH, frame, wrapped_height};
use crate::store::CardVersion;

/// The misses take at most both sides of one sheet.
const PAGES_OF_MISSES: usize = 2;
const ROOM_FOR_A_MISS: f32 = 130.0;
/// Tried in this order, until the cards fit on one page.
const CARD_SIZES: [f32; 4] = [9.5, 9.0, 8.5, 8.0];
const HEADING_ROOM: f32 = 50.0;
const NUMBER_WIDTH: f32 = 20.0;
const PICTURE_WIDTH: f32 = 112.0;
const PICTURE_HEIGHT: f32 = 75.0;
const GAP: f32 = 7.0;

/// Unless it is printed on one side only, the answers are on the back of the cards.
pub(crate) fn revision_sheet(
    analysis: &Analysis<'_>,
    sheet: &RevisionSheet,
    single_sided: bool,
) -> Result<Vec<Page>> {
    let words = analysis.words;
    let mut flow = Flow::new();
    header(&mut flow, sheet, words);
    misses(&mut flow, analysis, sheet)?;

    let mut cards = Vec::new();
    for version in &sheet.cards {
        let picture = stored_picture(analysis.db, version.picture.as_ref())?;
        cards.push(Question::new(version, picture, words));
    }
    let size_for = |room: f32| {
        let fits = |&size: &f32| {
            cards.iter().map(|card| card.height(size)).sum::<f32>() < room - HEADING_ROOM
        };
        CARD_SIZES.into_iter().find(fits)
    };
    let is_on_a_back = |flow: &Flow| !single_sided && flow.page_count().is_multiple_of(2);
    if size_for(flow.room()).is_none() || is_on_a_back(&flow) {
        flow.new_page();
        if is_on_a_back(&flow) {
            flow.new_page();
        }
    }
    let size = size_for(flow.room()).unwrap_or(CARD_SIZES[CARD_SIZES.len() - 1]);
    flow.heading(&words.get(Message::SheetCards));
    if !sheet.skills.is_empty() {
        let skills = json!({ "skills": sheet.skills.join(" · ") });
        flow.text(&words.with(Message::SheetSkills, &skills), Style::SMALL);
    }
    for (card, number) in cards.iter().zip(1..) {
        card.draw(&mut flow, number, size);
    }

    flow.new_page();
    answers(&mut flow, sheet, words);
    flow.head_later_pages(&format!(
        "{}  ·  {}",
        sheet.name,
        words.get(Message::SheetTitle)
    ));
    Ok(flow.finish(&words.get(Message::CardsDisclaimer)))
}

fn header(flow: &mut Flow, sheet: &RevisionSheet, words: Words) {
    let class = words.class(&sheet.learner.class.name);
    flow.text(&words.get(Message::SheetTitle), Style::TITLE);
    flow.text(
        &format!("{}  ·  {class}", sheet.name),
        Style::STRONG.sized(12.0),
    );
    flow.gap(5.0);
    flow.rule(BRAND);
}

fn misses(flow: &mut Flow, analysis: &Analysis<'_>, sheet: &RevisionSheet) -> Result<()> {
    let words = analysis.words;
    if !sheet.misses.is_empty() {
        flow.heading(&words.get(Message::SheetMisses));
    }
    for (listed, miss) in sheet.misses.iter().enumerate() {
        if flow.page_count() >= PAGES_OF_MISSES && flow.room() < ROOM_FOR_A_MISS {
            let counts = json!({ "count": listed, "of": sheet.misses.len() });
            flow.gap(GAP);
            flow.text(&words.with(Message::SheetSomeMisses, &counts), Style::SMALL);
            break;
        }
        let picture = stored_picture(analysis.db, miss.picture.as_ref())?;
        quoted_card(
            flow,
            &run_on(&miss.question),
            &miss.answer,
            &miss.explanation,
            picture,
        );
    }
    Ok(())
}

struct Question {
    text: String,
    options: Vec<String>,
    picture: Option<Picture>,
}

impl Question {
    fn new(version: &CardVersion, picture: Option<Picture>, words: Words) -> Question {
        Question {
            text: version.card.text(words.0).question.clone(),
            options: numbered_options(&version.card, words),
            picture,
        }
    }

    fn width(&self) -> f32 {
        let beside = if self.picture.is_some() {
            PICTURE_WIDTH + GAP
        } else {
            0.0
        };
        TEXT_WIDTH - NUMBER_WIDTH - beside
    }

    fn option_width(&self) -> f32 {
        (self.width() - GAP) / 2.0
    }

    /// Of two options side by side.
    fn row_height(&self, row: &[String], size: f32) -> f32 {
        let height =
            |option: &String| wrapped_height(option, Style::BODY.sized(size), self.option_width());
        row.iter().map(height).fold(0.0, f32::max)
    }

    fn height(&self, size: f32) -> f32 {
        let options: f32 = self
            .options
            .chunks(2)
            .map(|row| self.row_height(row, size))
            .sum();
        let text = wrapped_height(&self.text, Style::STRONG.sized(size), self.width()) + options;
        let picture = if self.picture.is_some() {
            PICTURE_HEIGHT
        } else {
            0.0
        };
        text.max(picture) + GAP
    }

    fn draw(&self, flow: &mut Flow, number: usize, size: f32) {
        flow.keep_together(self.height(size));
        let mut y = flow.y + GAP;
        let left = MARGIN + NUMBER_WIDTH;
        let page = &mut flow.page;
        if let Some(picture) = &self.picture {
            let corner = MARGIN + TEXT_WIDTH - PICTURE_WIDTH;
            page.picture(frame(corner, y, PICTURE_WIDTH, PICTURE_HEIGHT), picture);
        }
        let strong = Style::STRONG.sized(size);
        page.paragraph((MARGIN, y), NUMBER_WIDTH, &format!("{number}."), strong);
        y += page.paragraph((left, y), self.width(), &self.text, strong);
        for row in self.options.chunks(2) {
            for (option, x) in row.iter().zip([left, left + self.option_width() + GAP]) {
                page.paragraph((x, y), self.option_width(), option, Style::BODY.sized(size));
            }
            y += self.row_height(row, size);
        }
        flow.gap(self.height(size));
    }
}

fn answers(flow: &mut Flow, sheet: &RevisionSheet, words: Words) {
    flow.heading(&words.get(Message::SheetAnswers));
    for (CardVersion { card, .. }, number) in sheet.cards.iter().zip(1..) {
        let text = card.text(words.0);
        let place = place_of(&paper_order(card), card.key).unwrap_or(0);
        flow.gap(GAP);
        flow.keep_together(3.0 * Style::BODY.line_height());
        flow.page.paragraph(
            (MARGIN, flow.y),
            NUMBER_WIDTH,
            &format!("{number}."),
            Style::STRONG,
        );
        let answer = format!("✓ {}", numbered_options(card, words)[place]);
        flow.indented(NUMBER_WIDTH, &answer, Style::STRONG);
        if !text.explanation.is_empty() {
            flow.indented(
                NUMBER_WIDTH,
                &text.explanation,
                Style::BODY.coloured(SOFT_INK),
            );
        }
    }
}
