use cyclovet_game::Topic;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use serde_json::json;

use super::{
    Area, Chart, Drawn, INK, NO_FIGURE, TRACK, WIDTH, Weight, colour, dashes, label, marker,
    render, rgb, share_cell, spot, spot_lines,
};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::palette::BRAND;

const LEFT: i32 = 8;
const RIGHT: i32 = WIDTH - 8;
const ROW_HEIGHT: i32 = 68;
const LEGEND_HEIGHT: i32 = 34;
const HEIGHT: i32 = 3 * ROW_HEIGHT + LEGEND_HEIGHT;
const LEGEND_Y: i32 = HEIGHT - 14;
const CLASS_COLOUR: RGBColor = rgb(BRAND);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bar {
    pub value: Option<f64>,
    pub answers: usize,
    pub range: Option<(f64, f64)>,
    /// The class's mean, to set a learner beside.
    pub class: Option<f64>,
}

/// One bar for each topic, with the number of answers behind it.
pub(crate) fn topics(bars: &[Bar; 3], pass_mark: f64, words: Words) -> Result<Chart> {
    let svg = render(HEIGHT, |area| {
        for topic in Topic::ALL {
            let bar = &bars[topic.index()];
            draw_captions(area, topic, bar, words)?;
            draw_bar(area, topic, bar, pass_mark)?;
        }
        draw_legend(area, bars, pass_mark, words)
    })?;

    let headings = table_headings(bars, words);
    let mut table = vec![headings.clone()];
    let mut spots = Vec::new();
    for topic in Topic::ALL {
        let row = table_row(bars, topic, words);
        let lines = spot_lines(&headings, &row);
        let top = top_of(topic);
        spots.push(spot(HEIGHT, (0, top), (WIDTH, top + ROW_HEIGHT - 2), lines));
        table.push(row);
    }
    Ok(Chart { svg, spots, table })
}

fn has_ranges(bars: &[Bar; 3]) -> bool {
    bars.iter().any(|bar| bar.range.is_some())
}

fn has_class(bars: &[Bar; 3]) -> bool {
    bars.iter().any(|bar| bar.class.is_some())
}

fn x_of(share: f64) -> i32 {
    LEFT + (share * f64::from(RIGHT - LEFT)).round() as i32
}

fn top_of(topic: Topic) -> i32 {
    topic.index() as i32 * ROW_HEIGHT
}

fn draw_captions(area: &Area<'_>, topic: Topic, bar: &Bar, words: Words) -> Drawn {
    let y = top_of(topic) + 14;
    let name = words.topic(topic);
    let figures = match bar.value {
        Some(value) => words.with(
            Message::ChartValue,
            &json!({ "percent": percent(value), "answers": bar.answers }),
        ),
        None if bar.answers > 0 => words.get(Message::VerdictTooFew),
        None => words.get(Message::EstimateNone),
    };
    marker(area, topic, (LEFT + 7, y))?;
    label(area, &name, (LEFT + 22, y), HPos::Left, Weight::Strong)?;
    label(area, &figures, (RIGHT, y), HPos::Right, Weight::Soft)
}

fn draw_bar(area: &Area<'_>, topic: Topic, bar: &Bar, pass_mark: f64) -> Drawn {
    let top = top_of(topic) + 30;
    let bottom = top + 22;
    let middle = (top + bottom) / 2;
    let end = x_of(bar.value.unwrap_or(0.0));
    let fill = colour(topic).mix(0.85).filled();
    area.draw(&Rectangle::new(
        [(LEFT, top), (RIGHT, bottom)],
        TRACK.filled(),
    ))?;
    area.draw(&Rectangle::new([(LEFT, top), (end, bottom)], fill))?;
    let pass_x = x_of(pass_mark);
    dashes(area, (pass_x, top - 5), (pass_x, bottom + 6))?;
    if let Some((low, high)) = bar.range {
        whisker(area, x_of(low), x_of(high), middle)?;
    }
    if let Some(mean) = bar.class {
        class_mark(area, (x_of(mean), bottom + 6))?;
    }
    Ok(())
}

fn draw_legend(area: &Area<'_>, bars: &[Bar; 3], pass_mark: f64, words: Words) -> Drawn {
    const RANGE_X: i32 = 190;
    const CLASS_X: i32 = 385;
    let explain = |x: i32, text: &str| label(area, text, (x, LEGEND_Y), HPos::Left, Weight::Soft);

    let pass_caption = words.with(
        Message::ChartPassMark,
        &json!({ "percent": percent(pass_mark) }),
    );
    dashes(area, (LEFT + 7, LEGEND_Y - 7), (LEFT + 7, LEGEND_Y + 8))?;
    explain(LEFT + 20, &pass_caption)?;
    if has_ranges(bars) {
        whisker(area, RANGE_X, RANGE_X + 24, LEGEND_Y)?;
        explain(RANGE_X + 32, &words.get(Message::ChartRange))?;
    }
    if has_class(bars) {
        class_mark(area, (CLASS_X, LEGEND_Y))?;
        explain(CLASS_X + 14, &words.get(Message::ChartClass))?;
    }
    Ok(())
}

fn whisker(area: &Area<'_>, left: i32, right: i32, y: i32) -> Drawn {
    let stem = [(left, y), (right, y)];
    let left_cap = [(left, y - 6), (left, y + 6)];
    let right_cap = [(right, y - 6), (right, y + 6)];
    for line in [stem, left_cap, right_cap] {
        area.draw(&PathElement::new(line, INK.stroke_width(2)))?;
    }
    Ok(())
}

fn class_mark(area: &Area<'_>, (x, y): (i32, i32)) -> Drawn {
    let corners = [(x, y - 5), (x + 7, y + 5), (x - 7, y + 5)];
    area.draw(&Polygon::new(corners, CLASS_COLOUR.filled()))
}

fn table_headings(bars: &[Bar; 3], words: Words) -> Vec<String> {
    let mut headings = vec![
        words.get(Message::ChartTopic),
        words.get(Message::ChartEstimate),
        words.get(Message::ChartAnswers),
    ];
    if has_ranges(bars) {
        headings.push(words.get(Message::ChartRange));
    }
    if has_class(bars) {
        headings.push(words.get(Message::ChartClass));
    }
    headings
}

fn table_row(bars: &[Bar; 3], topic: Topic, words: Words) -> Vec<String> {
    let bar = &bars[topic.index()];
    let mut row = vec![
        words.topic(topic),
        share_cell(bar.value),
        bar.answers.to_string(),
    ];
    if has_ranges(bars) {
        row.push(range_cell(bar.range));
    }
    if has_class(bars) {
        row.push(share_cell(bar.class));
    }
    row
}

fn range_cell(range: Option<(f64, f64)>) -> String {
    match range {
        Some((low, high)) => format!("{}–{}%", percent(low), percent(high)),
        None => NO_FIGURE.to_owned(),
    }
}
