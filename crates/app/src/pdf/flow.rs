//! Content that runs down the page and on to the next.

use super::{
    A4_HEIGHT, A4_WIDTH, HAIRLINE, Page, Picture, Shape, Style, frame, wrap, wrapped_height,
};
use crate::palette::{Colour, PAPER, RULE};

pub(crate) const MARGIN: f32 = 42.0;
pub(crate) const TEXT_WIDTH: f32 = A4_WIDTH - 2.0 * MARGIN;
const BOTTOM: f32 = A4_HEIGHT - 62.0;
const HEAD_TOP: f32 = MARGIN - 18.0;
const FOOTER_TOP: f32 = BOTTOM + 12.0;
const PAGE_NUMBER_WIDTH: f32 = 40.0;
/// A heading and the first lines under it.
const HEADING_ROOM: f32 = 70.0;
const CELL_PADDING: f32 = 3.5;
const TIGHT_CELL_PADDING: f32 = 1.8;
const COLUMN_GAP: f32 = 8.0;

const TABLE_HEADING: Style = Style {
    bold: true,
    ..Style::SMALL
};
const TABLE_BODY: Style = Style {
    size: 9.0,
    ..Style::BODY
};

pub(crate) struct Flow {
    done: Vec<Page>,
    pub page: Page,
    pub y: f32,
    cell_padding: f32,
}

impl Flow {
    pub fn new() -> Flow {
        Flow {
            done: Vec::new(),
            page: Page::portrait(),
            y: MARGIN,
            cell_padding: CELL_PADDING,
        }
    }

    /// For a page with several tables, which should stay one page.
    pub fn tight() -> Flow {
        Flow {
            cell_padding: TIGHT_CELL_PADDING,
            ..Flow::new()
        }
    }

    pub fn new_page(&mut self) {
        let full = std::mem::replace(&mut self.page, Page::portrait());
        self.done.push(full);
        self.y = MARGIN;
    }

    pub fn page_count(&self) -> usize {
        self.done.len() + 1
    }

    /// Starts a new page unless `height` fits on this one. Returns whether it did.
    pub fn keep_together(&mut self, height: f32) -> bool {
        let breaks = self.y + height > BOTTOM && self.y > MARGIN;
        if breaks {
            self.new_page();
        }
        breaks
    }

    /// What is left of this page.
    pub fn room(&self) -> f32 {
        BOTTOM - self.y
    }

    pub fn gap(&mut self, height: f32) {
        self.y += height;
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.indented(0.0, text, style);
    }

    pub fn indented(&mut self, indent: f32, text: &str, style: Style) {
        for line in wrap(text, style, TEXT_WIDTH - indent) {
            self.keep_together(style.line_height());
            self.page.marks.push(Shape::Text {
                x: MARGIN + indent,
                y: self.y,
                line,
                style,
            });
            self.y += style.line_height();
        }
    }

    /// Never alone at the foot of a page.
    pub fn heading(&mut self, text: &str) {
        self.gap(11.0);
        self.keep_together(HEADING_ROOM);
        self.text(text, Style::HEADING);
        self.gap(3.0);
    }

    pub fn callout(&mut self, text: &str) {
        const SIDE_PADDING: f32 = 10.0;
        const TOP_PADDING: f32 = 7.5;
        const BOTTOM_PADDING: f32 = 8.5;
        let style = Style::STRONG.sized(11.0);
        let width = TEXT_WIDTH - 2.0 * SIDE_PADDING;
        let height = wrapped_height(text, style, width) + (TOP_PADDING + BOTTOM_PADDING);
        self.keep_together(height);
        self.page
            .fill(frame(MARGIN, self.y, TEXT_WIDTH, height), PAPER);
        let corner = (MARGIN + SIDE_PADDING, self.y + TOP_PADDING);
        self.page.paragraph(corner, width, text, style);
        self.y += height;
    }

    pub fn rule(&mut self, colour: Colour) {
        self.page
            .fill(frame(MARGIN, self.y, TEXT_WIDTH, HAIRLINE), colour);
    }

    /// Side by side, each `width` wide.
    pub fn pictures(&mut self, pictures: &[Picture], width: f32) {
        let height = pictures
            .iter()
            .map(|picture| width / picture.aspect())
            .fold(0.0, f32::max);
        self.keep_together(height);
        for (picture, x) in pictures.iter().zip([MARGIN, MARGIN + TEXT_WIDTH - width]) {
            self.page.picture(frame(x, self.y, width, height), picture);
        }
        self.y += height;
    }

    /// `shares` are the columns' shares of the text's width. The headings repeat on each page.
    pub fn table(&mut self, shares: &[f32], headings: &[String], rows: &[Vec<String>]) {
        let padding = 2.0 * self.cell_padding;
        for (place, row) in rows.iter().enumerate() {
            let is_first = place == 0;
            let mut height = text_height(shares, row, TABLE_BODY) + padding;
            if is_first {
                height += text_height(shares, headings, TABLE_HEADING) + padding;
            }
            let is_on_new_page = self.keep_together(height);
            if is_first || is_on_new_page {
                self.table_row(shares, headings, TABLE_HEADING);
            }
            self.table_row(shares, row, TABLE_BODY);
        }
    }

    fn table_row(&mut self, shares: &[f32], cells: &[String], style: Style) {
        let mut x = MARGIN;
        let y = self.y + self.cell_padding;
        for (cell, &share) in cells.iter().zip(shares) {
            let width = cell_width(share);
            self.page
                .paragraph((x, y), width, cell, style.fitting(cell, width));
            x += share * TEXT_WIDTH;
        }
        self.y += text_height(shares, cells, style) + 2.0 * self.cell_padding;
        self.rule(RULE);
    }

    /// Says on each page but the first what it belongs to. Call it once everything is laid out.
    pub fn head_later_pages(&mut self, head: &str) {
        let line = wrap(head, Style::SMALL, TEXT_WIDTH).into_iter().next();
        let pages = self.done.iter_mut().chain([&mut self.page]);
        for page in pages.skip(1) {
            let line = line.as_deref().unwrap_or_default();
            page.paragraph((MARGIN, HEAD_TOP), TEXT_WIDTH, line, Style::SMALL);
        }
    }

    /// Puts `footer` and the page number on every page.
    pub fn finish(mut self, footer: &str) -> Vec<Page> {
        self.new_page();
        let count = self.done.len();
        let style = Style::SMALL.sized(7.5);
        let footer_width = TEXT_WIDTH - PAGE_NUMBER_WIDTH;
        for (page, number) in self.done.iter_mut().zip(1..) {
            page.paragraph((MARGIN, FOOTER_TOP), footer_width, footer, style);
            let numbering = format!("{number}/{count}");
            page.marks.push(Shape::Text {
                x: MARGIN + TEXT_WIDTH - style.width(&numbering),
                y: FOOTER_TOP,
                line: numbering,
                style,
            });
        }
        self.done
    }
}

fn cell_width(share: f32) -> f32 {
    share * TEXT_WIDTH - COLUMN_GAP
}

fn text_height(shares: &[f32], cells: &[String], style: Style) -> f32 {
    let lines = |(cell, &share): (&String, &f32)| {
        let width = cell_width(share);
        wrap(cell, style.fitting(cell, width), width).len()
    };
    let most_lines = cells.iter().zip(shares).map(lines).max().unwrap_or(1);
    most_lines as f32 * style.line_height()
}
