use cyclovet_game::Topic;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use serde_json::json;

use super::{
    Area, Chart, Drawn, INK, TRACK, WIDTH, Weight, colour, dashes, label, marker, render, spot,
};
use crate::messages::percent;
use crate::{Result, Words};

const LEFT: i32 = 8;
const RIGHT: i32 = WIDTH - 8;
const ROW: i32 = 68;
const HEIGHT: i32 = 3 * ROW + 34;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bar {
    pub value: Option<f64>,
    pub answers: usize,
    pub range: Option<(f64, f64)>,
    /// The class's mean, to set a learner beside.
    pub class: Option<f64>,
}

fn x_of(share: f64) -> i32 {
    LEFT + (share * f64::from(RIGHT - LEFT)).round() as i32
}

fn whisker(area: &Area<'_>, (from, to): (i32, i32), y: i32) -> Drawn {
    [
        [(from, y), (to, y)],
        [(from, y - 6), (from, y + 6)],
        [(to, y - 6), (to, y + 6)],
    ]
    .into_iter()
    .try_for_each(|line| area.draw(&PathElement::new(line, INK.stroke_width(2))))
}

fn class_mark(area: &Area<'_>, (x, y): (i32, i32)) -> Drawn {
    area.draw(&Polygon::new(
        [(x, y - 5), (x + 7, y + 5), (x - 7, y + 5)],
        RGBColor(0x12, 0x46, 0x5a).filled(),
    ))
}

/// One bar for each topic, with the number of answers behind it.
pub(crate) fn topics(bars: &[Bar; 3], pass_mark: f64, words: Words) -> Result<Chart> {
    let share =
        |share: Option<f64>| share.map_or("–".to_owned(), |share| format!("{}%", percent(share)));
    let range = |bar: &Bar| {
        bar.range.map_or("–".to_owned(), |(low, high)| {
            format!("{}–{}%", percent(low), percent(high))
        })
    };
    let caption = |bar: &Bar| match bar.value {
        Some(value) => words.with(
            "chart-value",
            &json!({ "percent": percent(value), "answers": bar.answers }),
        ),
        None => words.get("estimate-none"),
    };
    let (has_ranges, has_class) = (
        bars.iter().any(|bar| bar.range.is_some()),
        bars.iter().any(|bar| bar.class.is_some()),
    );
    let svg = render(HEIGHT, |area| {
        for (topic, (bar, top)) in Topic::ALL
            .into_iter()
            .zip(bars.iter().zip([0, ROW, 2 * ROW]))
        {
            marker(area, topic, (LEFT + 7, top + 14))?;
            label(
                area,
                &words.topic(topic),
                (LEFT + 22, top + 14),
                HPos::Left,
                Weight::Strong,
            )?;
            label(
                area,
                &caption(bar),
                (RIGHT, top + 14),
                HPos::Right,
                Weight::Soft,
            )?;
            area.draw(&Rectangle::new(
                [(LEFT, top + 30), (RIGHT, top + 52)],
                TRACK.filled(),
            ))?;
            area.draw(&Rectangle::new(
                [(LEFT, top + 30), (x_of(bar.value.unwrap_or(0.0)), top + 52)],
                colour(topic).mix(0.85).filled(),
            ))?;
            dashes(
                area,
                (x_of(pass_mark), top + 25),
                (x_of(pass_mark), top + 58),
            )?;
            bar.range.map_or(Ok(()), |(low, high)| {
                whisker(area, (x_of(low), x_of(high)), top + 41)
            })?;
            bar.class
                .map_or(Ok(()), |mean| class_mark(area, (x_of(mean), top + 58)))?;
        }
        let y = HEIGHT - 14;
        dashes(area, (LEFT + 7, y - 7), (LEFT + 7, y + 8))?;
        label(
            area,
            &words.with("chart-pass-mark", &json!({ "percent": percent(pass_mark) })),
            (LEFT + 20, y),
            HPos::Left,
            Weight::Soft,
        )?;
        if has_ranges {
            whisker(area, (190, 214), y)?;
            label(
                area,
                &words.get("chart-range"),
                (222, y),
                HPos::Left,
                Weight::Soft,
            )?;
        }
        if has_class {
            class_mark(area, (385, y))?;
            label(
                area,
                &words.get("chart-class"),
                (399, y),
                HPos::Left,
                Weight::Soft,
            )?;
        }
        Ok(())
    })?;

    let keep = |cells: [String; 5]| -> Vec<String> {
        cells
            .into_iter()
            .zip([true, true, true, has_ranges, has_class])
            .filter_map(|(cell, kept)| kept.then_some(cell))
            .collect()
    };
    let mut table = vec![keep(
        [
            "chart-topic",
            "chart-estimate",
            "chart-answers",
            "chart-range",
            "chart-class",
        ]
        .map(|id| words.get(id)),
    )];
    table.extend(Topic::ALL.into_iter().zip(bars).map(|(topic, bar)| {
        keep([
            words.topic(topic),
            share(bar.value),
            bar.answers.to_string(),
            range(bar),
            share(bar.class),
        ])
    }));
    let spots = table[1..].iter().zip([0, ROW, 2 * ROW]).map(|(row, top)| {
        spot(
            HEIGHT,
            (0, top),
            (WIDTH, top + ROW - 2),
            super::spot_lines(&table[0], row),
        )
    });
    Ok(Chart {
        svg,
        spots: spots.collect(),
        table,
    })
}
