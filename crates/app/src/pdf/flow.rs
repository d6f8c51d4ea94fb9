//! Content that runs down the page and on to the next.

use super::{A4, Colour, Mark, PAPER, Page, Picture, RULE, Style, frame, wrap};

pub(crate) const MARGIN: f32 = 42.0;
pub(crate) const TEXT_WIDTH: f32 = A4.0 - 2.0 * MARGIN;
const BOTTOM: f32 = A4.1 - 62.0;
const CELL_PADDING: f32 = 3.5;

pub(crate) struct Flow {
    done: Vec<Page>,
    pub page: Page,
    pub y: f32,
}

impl Flow {
    pub fn new() -> Flow {
        Flow {
            done: Vec::new(),
            page: Page::portrait(),
            y: MARGIN,
        }
    }

    pub fn new_page(&mut self) {
        self.done
            .push(std::mem::replace(&mut self.page, Page::portrait()));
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

    pub fn gap(&mut self, height: f32) {
        self.y += height;
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.indented(0.0, text, style);
    }

    pub fn indented(&mut self, indent: f32, text: &str, style: Style) {
        for line in wrap(text, style, TEXT_WIDTH - indent) {
            self.keep_together(style.line_height());
            self.page
                .marks
                .push(Mark::Text(MARGIN + indent, self.y, line, style));
            self.y += style.line_height();
        }
    }

    /// Never alone at the foot of a page.
    pub fn heading(&mut self, text: &str) {
        self.gap(11.0);
        self.keep_together(70.0);
        self.text(text, Style::HEADING);
        self.gap(3.0);
    }

    pub fn callout(&mut self, text: &str) {
        let style = Style::STRONG.sized(11.0);
        let height = wrap(text, style, TEXT_WIDTH - 20.0).len() as f32 * style.line_height() + 16.0;
        self.keep_together(height);
        self.page
            .marks
            .push(Mark::Fill(frame(MARGIN, self.y, TEXT_WIDTH, height), PAPER));
        self.page.paragraph(
            (MARGIN + 10.0, self.y + 7.5),
            TEXT_WIDTH - 20.0,
            text,
            style,
        );
        self.y += height;
    }

    pub fn rule(&mut self, colour: Colour) {
        self.page
            .marks
            .push(Mark::Fill(frame(MARGIN, self.y, TEXT_WIDTH, 0.6), colour));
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

    /// `widths` are shares of the text's width. The headings repeat on each page.
    pub fn table(&mut self, widths: &[f32], headings: &[String], rows: &[Vec<String>]) {
        let heading_style = Style {
            bold: true,
            ..Style::SMALL
        };
        let height = |cells: &[String], style: Style| {
            let lines = cells
                .iter()
                .zip(widths)
                .map(|(cell, share)| wrap(cell, style, share * TEXT_WIDTH - 8.0).len());
            lines.max().unwrap_or(1) as f32 * style.line_height() + 2.0 * CELL_PADDING
        };
        let draw = |flow: &mut Flow, cells: &[String], style: Style| {
            let mut x = MARGIN;
            for (cell, share) in cells.iter().zip(widths) {
                flow.page.paragraph(
                    (x, flow.y + CELL_PADDING),
                    share * TEXT_WIDTH - 8.0,
                    cell,
                    style,
                );
                x += share * TEXT_WIDTH;
            }
            flow.y += height(cells, style);
            flow.rule(RULE);
        };
        let body = Style::BODY.sized(9.0);
        for (place, row) in rows.iter().enumerate() {
            let headings_height = if place == 0 {
                height(headings, heading_style)
            } else {
                0.0
            };
            if self.keep_together(headings_height + height(row, body)) || place == 0 {
                draw(self, headings, heading_style);
            }
            draw(self, row, body);
        }
    }

    /// Puts `footer` and the page number on every page.
    pub fn finish(mut self, footer: &str) -> Vec<Page> {
        self.new_page();
        let count = self.done.len();
        for (page, number) in self.done.iter_mut().zip(1..) {
            let (style, numbering) = (Style::SMALL.sized(7.5), format!("{number}/{count}"));
            page.paragraph((MARGIN, BOTTOM + 12.0), TEXT_WIDTH - 40.0, footer, style);
            page.marks.push(Mark::Text(
                MARGIN + TEXT_WIDTH - style.width(&numbering),
                BOTTOM + 12.0,
                numbering,
                style,
            ));
        }
        self.done
    }
}
