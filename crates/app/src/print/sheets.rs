//! Paper to answer on. Its numbers are the ones keyed in afterwards.

use crate::card_view::fixed_order;
use crate::pdf::{
    A4, Flow, MARGIN, Mark, Page, Picture, RULE, SOFT_INK, Style, TEXT_WIDTH, frame, wrap,
};
use crate::rounds::test_cards;
use crate::store::Db;
use crate::{Result, Words};

const SLIP_ROWS: u8 = 10;
const SLIP_COLUMNS: u8 = 10;

fn name_line(page: &mut Page, y: f32, words: Words) {
    for (id, x, width) in [
        ("sheet-name", MARGIN, 330.0),
        ("report-sign-date", MARGIN + 350.0, TEXT_WIDTH - 350.0),
    ] {
        page.marks
            .push(Mark::Fill(frame(x, y, width, 0.6), SOFT_INK));
        page.paragraph((x, y + 2.0), width, &words.get(id), Style::SMALL);
    }
}

/// Two slips to a page, each for a hundred cards.
pub(crate) fn slips(words: Words) -> Vec<Page> {
    let mut page = Page::portrait();
    for top in [26.0, A4.1 / 2.0 + 20.0] {
        page.paragraph(
            (MARGIN, top),
            TEXT_WIDTH,
            &words.get("slip-title"),
            Style::HEADING.sized(14.0),
        );
        page.paragraph(
            (MARGIN, top + 20.0),
            TEXT_WIDTH,
            &words.get("slip-help"),
            Style::SMALL,
        );
        name_line(&mut page, top + 62.0, words);
        let width = TEXT_WIDTH / f32::from(SLIP_COLUMNS);
        for card in 0..SLIP_ROWS * SLIP_COLUMNS {
            let (x, y) = (
                MARGIN + f32::from(card % SLIP_COLUMNS) * width,
                top + 84.0 + f32::from(card / SLIP_COLUMNS) * 29.0,
            );
            page.marks
                .push(Mark::Outline(frame(x, y, width, 29.0), SOFT_INK));
            page.paragraph(
                (x + 3.0, y + 2.0),
                width,
                &(card + 1).to_string(),
                Style::SMALL,
            );
        }
    }
    page.marks
        .push(Mark::Fill(frame(0.0, A4.1 / 2.0, A4.0, 0.4), RULE));
    vec![page]
}

pub(crate) fn test_sheet(db: Db<'_>, words: Words) -> Result<Vec<Page>> {
    const BOX: f32 = 44.0;
    const PICTURE: (f32, f32) = (160.0, 120.0);
    let mut flow = Flow::new();
    flow.text(&words.get("test-sheet-title"), Style::TITLE);
    flow.text(&words.get("test-sheet-help"), Style::BODY);
    flow.gap(30.0);
    name_line(&mut flow.page, flow.y, words);
    flow.gap(18.0);
    for (stored, number) in test_cards(db)?.iter().zip(1..) {
        let text = stored.card.text(words.0);
        let options: Vec<String> = fixed_order(&stored.card)
            .into_iter()
            .zip(1..)
            .map(|(option, n)| format!("{n})  {}", text.option(option)))
            .collect();
        let picture = db
            .picture(stored.picture.as_deref())?
            .as_deref()
            .and_then(Picture::read);
        let lines = wrap(&text.question, Style::STRONG, TEXT_WIDTH - BOX).len()
            + wrap(&options.join("\n"), Style::BODY, TEXT_WIDTH - BOX).len();
        flow.gap(10.0);
        flow.keep_together(
            lines as f32 * Style::BODY.line_height() + picture.as_ref().map_or(2.0, |_| PICTURE.1),
        );
        flow.page
            .paragraph((MARGIN, flow.y), BOX, &format!("{number}."), Style::STRONG);
        flow.page.marks.push(Mark::Outline(
            frame(MARGIN, flow.y + 16.0, 28.0, 28.0),
            SOFT_INK,
        ));
        flow.indented(BOX, &text.question, Style::STRONG);
        if let Some(picture) = picture {
            flow.page
                .picture(frame(MARGIN + BOX, flow.y, PICTURE.0, PICTURE.1), &picture);
            flow.gap(PICTURE.1);
        }
        flow.gap(2.0);
        flow.indented(BOX, &options.join("\n"), Style::BODY);
    }
    Ok(flow.finish(&words.get("app-title")))
}
