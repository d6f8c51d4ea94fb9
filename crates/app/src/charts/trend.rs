use cyclovet_game::Topic;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Chart, TRACK, WIDTH, Weight, colour, dashes, label, marker, render, spot, spot_lines};
use crate::dashboard::TrendPoint;
use crate::messages::percent;
use crate::{Result, Words};

const HEIGHT: i32 = 238;
const LEFT: i32 = 52;
const RIGHT: i32 = WIDTH - 8;
const TOP: i32 = 12;
const BOTTOM: i32 = HEIGHT - 60;
const DATE_LABELS: usize = 6;

/// The estimates lesson by lesson. One lesson makes no trend.
pub(crate) fn trend(points: &[TrendPoint], pass_mark: f64, words: Words) -> Result<Option<Chart>> {
    if points.len() < 2 {
        return Ok(None);
    }
    let slot = (RIGHT - LEFT - 40) / points.len() as i32;
    let x_of = |place: usize| LEFT + 20 + slot * place as i32 + slot / 2;
    let y_of = |share: f64| BOTTOM - (share * f64::from(BOTTOM - TOP)).round() as i32;
    let svg = render(HEIGHT, |area| {
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            area.draw(&PathElement::new(
                [(LEFT, y_of(share)), (RIGHT, y_of(share))],
                TRACK,
            ))?;
            label(
                area,
                &format!("{}%", percent(share)),
                (LEFT - 8, y_of(share)),
                HPos::Right,
                Weight::Soft,
            )?;
        }
        dashes(area, (LEFT, y_of(pass_mark)), (RIGHT, y_of(pass_mark)))?;
        for (place, point) in points
            .iter()
            .enumerate()
            .rev()
            .step_by(points.len().div_ceil(DATE_LABELS))
        {
            label(
                area,
                &point.day.format("%-d/%-m/%y").to_string(),
                (x_of(place), BOTTOM + 16),
                HPos::Center,
                Weight::Soft,
            )?;
        }
        for (topic, legend) in Topic::ALL.into_iter().zip([14, 232, 384]) {
            let known = points.iter().enumerate().filter_map(|(place, point)| {
                Some((x_of(place), y_of(point.values[topic.index()]?)))
            });
            let line: Vec<(i32, i32)> = known.collect();
            area.draw(&PathElement::new(
                line.clone(),
                colour(topic).stroke_width(3),
            ))?;
            line.into_iter()
                .chain([(legend, HEIGHT - 14)])
                .try_for_each(|at| marker(area, topic, at))?;
            label(
                area,
                &words.topic(topic),
                (legend + 14, HEIGHT - 14),
                HPos::Left,
                Weight::Soft,
            )?;
        }
        Ok(())
    })?;

    let mut table = vec![
        [words.get("chart-lesson")]
            .into_iter()
            .chain(Topic::ALL.map(|topic| words.topic(topic)))
            .collect::<Vec<_>>(),
    ];
    let cell =
        |value: Option<f64>| value.map_or("–".to_owned(), |value| format!("{}%", percent(value)));
    table.extend(points.iter().map(|point| {
        [words.date(point.day)]
            .into_iter()
            .chain(point.values.map(cell))
            .collect()
    }));
    let spots = table[1..].iter().enumerate().map(|(place, row)| {
        spot(
            HEIGHT,
            (x_of(place) - slot / 2, 0),
            (x_of(place) + slot / 2, BOTTOM),
            spot_lines(&table[0], row),
        )
    });
    Ok(Some(Chart {
        svg,
        spots: spots.collect(),
        table,
    }))
}
