use chrono::NaiveDate;
use cyclovet_game::Topic;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{
    Area, Chart, Drawn, TRACK, WIDTH, Weight, colour, dashes, label, marker, render, share_cell,
    spot, spot_lines,
};
use crate::error::Result;
use crate::messages::{Message, Words, percent};

const HEIGHT: i32 = 238;
const LEFT: i32 = 52;
const RIGHT: i32 = WIDTH - 8;
const TOP: i32 = 12;
const BOTTOM: i32 = HEIGHT - 60;
/// Keeps the first and the last lesson off the grid's ends.
const INSET: i32 = 20;
const PLOT_WIDTH: i32 = RIGHT - LEFT - 2 * INSET;
const LEGEND_Y: i32 = HEIGHT - 14;
const DATE_LABELS: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TrendPoint {
    pub day: NaiveDate,
    /// The learners' mean estimate in each topic at the end of that day.
    pub values: [Option<f64>; 3],
}

/// The estimates lesson by lesson. One lesson makes no trend.
pub(crate) fn trend(points: &[TrendPoint], pass_mark: f64, words: Words) -> Result<Option<Chart>> {
    if points.len() < 2 {
        return Ok(None);
    }
    let svg = render(HEIGHT, |area| {
        draw_grid(area, pass_mark)?;
        draw_dates(area, points)?;
        for topic in Topic::ALL {
            draw_line(area, points, topic)?;
            draw_legend(area, topic, words)?;
        }
        Ok(())
    })?;

    let headings = table_headings(words);
    let mut table = vec![headings.clone()];
    let mut spots = Vec::new();
    let reach = (PLOT_WIDTH / points.len() as i32 / 2).max(1);
    for (place, point) in points.iter().enumerate() {
        let row = table_row(point, words);
        let lines = spot_lines(&headings, &row);
        let x = x_of(points, place);
        spots.push(spot(HEIGHT, (x - reach, 0), (x + reach, BOTTOM), lines));
        table.push(row);
    }
    Ok(Some(Chart { svg, spots, table }))
}

/// The middle of the lesson's equal share of the width.
fn x_of(points: &[TrendPoint], place: usize) -> i32 {
    let share = (place as f64 + 0.5) / points.len() as f64;
    LEFT + INSET + (share * f64::from(PLOT_WIDTH)).round() as i32
}

fn y_of(share: f64) -> i32 {
    BOTTOM - (share * f64::from(BOTTOM - TOP)).round() as i32
}

fn draw_grid(area: &Area<'_>, pass_mark: f64) -> Drawn {
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let y = y_of(share);
        let caption = format!("{}%", percent(share));
        area.draw(&PathElement::new([(LEFT, y), (RIGHT, y)], TRACK))?;
        label(area, &caption, (LEFT - 8, y), HPos::Right, Weight::Soft)?;
    }
    dashes(area, (LEFT, y_of(pass_mark)), (RIGHT, y_of(pass_mark)))
}

/// Counted from the end, so that the latest lesson always has its date.
fn draw_dates(area: &Area<'_>, points: &[TrendPoint]) -> Drawn {
    let step = points.len().div_ceil(DATE_LABELS);
    for (place, point) in points.iter().enumerate().rev().step_by(step) {
        let date = point.day.format("%-d/%-m/%y").to_string();
        let x = x_of(points, place);
        label(area, &date, (x, BOTTOM + 16), HPos::Center, Weight::Soft)?;
    }
    Ok(())
}

fn draw_line(area: &Area<'_>, points: &[TrendPoint], topic: Topic) -> Drawn {
    let mut line: Vec<(i32, i32)> = Vec::new();
    for (place, point) in points.iter().enumerate() {
        if let Some(value) = point.values[topic.index()] {
            line.push((x_of(points, place), y_of(value)));
        }
    }
    let stroke = colour(topic).stroke_width(3);
    area.draw(&PathElement::new(line.clone(), stroke))?;
    for corner in line {
        marker(area, topic, corner)?;
    }
    Ok(())
}

fn draw_legend(area: &Area<'_>, topic: Topic, words: Words) -> Drawn {
    let x = match topic {
        Topic::Behaviour => 14,
        Topic::Maintenance => 232,
        Topic::FirstAid => 384,
    };
    let name = words.topic(topic);
    marker(area, topic, (x, LEGEND_Y))?;
    label(area, &name, (x + 14, LEGEND_Y), HPos::Left, Weight::Soft)
}

fn table_headings(words: Words) -> Vec<String> {
    let mut headings = vec![words.get(Message::ChartLesson)];
    for topic in Topic::ALL {
        headings.push(words.topic(topic));
    }
    headings
}

fn table_row(point: &TrendPoint, words: Words) -> Vec<String> {
    let mut row = vec![words.date(point.day)];
    for value in point.values {
        row.push(share_cell(value));
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_lessons_than_the_plot_has_pixels_still_span_it() {
        let point = TrendPoint {
            day: NaiveDate::MIN,
            values: [None; 3],
        };
        let points = vec![point; 1000];
        assert_eq!(x_of(&points, 0), LEFT + INSET);
        assert_eq!(x_of(&points, 999), RIGHT - INSET);
    }
}
