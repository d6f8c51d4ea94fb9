//! Each chart is drawn once, as SVG, for the screen and for PDFs. None holds a user's text.
//! Labels have rows of their own, so their width never has to be measured.

mod topics;
mod trend;

use cyclovet_game::Topic;
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Serialize;
pub(crate) use topics::{Bar, topics};
pub(crate) use trend::{TrendPoint, trend};
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::messages::percent;
use crate::palette::{self, Colour, topic_colour};

const WIDTH: i32 = 560;
const INK: RGBColor = rgb(palette::INK);
const SOFT_INK: RGBColor = rgb(palette::SOFT_INK);
const TRACK: RGBColor = RGBColor(0xe9, 0xe6, 0xdf);
/// Stands in a table for a figure that is not known.
pub(crate) const NO_FIGURE: &str = "–";
/// The screen has the first; PDFs embed the second.
const FONT: &str = "Commissioner Variable, DejaVu Sans Condensed, DejaVu Sans, sans-serif";

/// An area that shows its values on hover or focus.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Spot {
    /// Left, top, width and height, as shares of the chart.
    area: [f64; 4],
    lines: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Chart {
    pub svg: String,
    spots: Vec<Spot>,
    /// The same figures for screen readers, with the headings first.
    table: Vec<Vec<String>>,
}

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = std::result::Result<(), DrawingAreaErrorKind<std::io::Error>>;

const fn rgb((red, green, blue): Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

fn colour(topic: Topic) -> RGBColor {
    rgb(topic_colour(topic))
}

fn render(height: i32, draw: impl FnOnce(&Area<'_>) -> Drawn) -> Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH as u32, height as u32)).into_drawing_area();
    draw(&area).map_err(Error::bug)?;
    area.present().map_err(Error::bug)?;
    drop(area);
    Ok(svg)
}

fn spot(
    height: i32,
    (left, top): (i32, i32),
    (right, bottom): (i32, i32),
    lines: Vec<String>,
) -> Spot {
    let share = |part: i32, whole: i32| f64::from(part) / f64::from(whole);
    Spot {
        area: [
            share(left, WIDTH),
            share(top, height),
            share(right - left, WIDTH),
            share(bottom - top, height),
        ],
        lines,
    }
}

#[derive(Clone, Copy)]
enum Weight {
    Strong,
    Soft,
}

fn label(area: &Area<'_>, text: &str, at: (i32, i32), side: HPos, weight: Weight) -> Drawn {
    let style = match weight {
        Weight::Strong => (FONT, 19, FontStyle::Bold).into_font().color(&INK),
        Weight::Soft => (FONT, 17).into_font().color(&SOFT_INK),
    };
    let anchor = Pos::new(side, VPos::Center);
    area.draw(&Text::new(text, at, style.pos(anchor)))
}

fn dashes(area: &Area<'_>, from: (i32, i32), to: (i32, i32)) -> Drawn {
    const DASH: i32 = 5;
    const GAP: i32 = 4;
    let stroke = INK.stroke_width(2);
    area.draw(&DashedPathElement::new([from, to], DASH, GAP, stroke))
}

/// A shape for each topic, since red, orange and green are hard to tell apart for some.
fn marker(area: &Area<'_>, topic: Topic, (x, y): (i32, i32)) -> Drawn {
    let fill = colour(topic).filled();
    match topic {
        Topic::Behaviour => area.draw(&Circle::new((x, y), 6, fill)),
        Topic::Maintenance => area.draw(&Polygon::new(
            [(x, y - 7), (x + 7, y + 6), (x - 7, y + 6)],
            fill,
        )),
        Topic::FirstAid => area.draw(&Rectangle::new([(x - 5, y - 5), (x + 6, y + 6)], fill)),
    }
}

fn share_cell(share: Option<f64>) -> String {
    match share {
        Some(share) => format!("{}%", percent(share)),
        None => NO_FIGURE.to_owned(),
    }
}

/// A row of the table, as its first cell and then `heading: value`.
fn spot_lines(headings: &[String], row: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(first_cell) = row.first() {
        lines.push(first_cell.clone());
    }
    for (heading, value) in headings.iter().zip(row).skip(1) {
        lines.push(format!("{heading}: {value}"));
    }
    lines
}
