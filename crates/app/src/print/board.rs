//! The board on one sheet, with the rules on a second.

use cyclovet_game::{Letter, Place, Route, Tile, Topic};
use serde::Deserialize;

use crate::builtin::BoardId;
use crate::charts::topic_colour;
use crate::pdf::{A4, Flow, Page, Picture, Style, frame};
use crate::{Result, Words};

type Point = (f32, f32);

const RULES: [&str; 7] = [
    "start", "move", "card", "hazard", "shortcut", "finish", "junction",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layout {
    tile: f32,
    start: Point,
    finish: Point,
    junction: Option<Point>,
    busy: Vec<Point>,
    relaxed: Vec<Point>,
    busy_label: Point,
    relaxed_label: Point,
}

impl Layout {
    fn centre(&self, place: Place) -> Option<Point> {
        match place {
            Place::On(Route::Busy, number) => self.busy.get(usize::from(number) - 1).copied(),
            Place::On(Route::Relaxed, number) => self.relaxed.get(usize::from(number) - 1).copied(),
            _ => self.junction,
        }
    }
}

fn text((x, y): Point, size: f32, fill: &str, text: &str) -> String {
    let y = y + size * 0.36;
    format!(
        r#"<text x="{x}" y="{y}" font-family="sans-serif" font-weight="bold" font-size="{size}" fill="{fill}" text-anchor="middle">{text}</text>"#
    )
}

fn disc((x, y): Point, radius: f32, fill: &str, stroke: &str) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="2.5"/>"#
    )
}

/// The charts' shapes, so that the topics differ on a black and white printer too.
fn symbol(topic: Topic) -> &'static str {
    ["●", "▲", "■"][topic.index()]
}

fn tile(tile: &Tile, (x, y): Point, size: f32) -> String {
    let (red, green, blue) = topic_colour(tile.topic);
    let ink = if tile.topic == Topic::Maintenance {
        "#1d2a35"
    } else {
        "#fff"
    };
    let (number, radius) = if let Place::On(_, number) = tile.place {
        (number.to_string(), size / 2.0)
    } else {
        ("⇅".into(), 32.0)
    };
    disc(
        (x, y),
        radius,
        &format!("rgb({red},{green},{blue})"),
        "#fff",
    ) + &text((x, y - size * 0.19), size * 0.3, ink, symbol(tile.topic))
        + &text((x, y + size * 0.17), size * 0.36, ink, &number)
}

fn badge(letter: Letter, (x, y): Point, size: f32) -> String {
    let at = (x + size * 0.4, y - size * 0.4);
    let (fill, ink, sign) = if letter == Letter::Hazard {
        ("#ffd83d", "#1d2a35", "H")
    } else {
        ("#1765c9", "#fff", "S")
    };
    disc(at, 10.0, fill, ink) + &text(at, 13.0, ink, sign)
}

pub(crate) fn board(id: BoardId, words: Words) -> Result<Vec<Page>> {
    let layout: Layout = serde_json::from_str(id.file("layout.json"))?;
    let tiles = id.board().tiles();
    let placed = || {
        tiles
            .iter()
            .filter_map(|tile| Some((tile, layout.centre(tile.place)?)))
    };
    let mut overlay: String = placed()
        .map(|(one, centre)| tile(one, centre, layout.tile))
        .collect();
    overlay.extend(
        placed().filter_map(|(tile, centre)| Some(badge(tile.letter?, centre, layout.tile))),
    );
    for (centre, id) in [
        (layout.start, "place-start"),
        (layout.finish, "place-finish"),
    ] {
        overlay += &(disc(centre, 44.0, "#fff", "#1d2a35")
            + &text(centre, 16.0, "#1d2a35", &words.get(id)));
    }
    for ((x, y), id) in [
        (layout.busy_label, "route-busy"),
        (layout.relaxed_label, "route-relaxed"),
    ] {
        overlay += &format!(
            r##"<rect x="{}" y="{}" width="250" height="30" rx="15" fill="#48525f"/>"##,
            x - 125.0,
            y - 15.0
        );
        overlay += &text((x, y), 15.0, "#fff", &words.get(id));
    }
    let scenery = id.file("svg").trim_end().trim_end_matches("</svg>");
    let mut sheet = Page {
        size: (A4.1, A4.0),
        marks: Vec::new(),
    };
    if let Some(picture) = Picture::read(format!("{scenery}{overlay}</svg>").as_bytes()) {
        sheet.picture(frame(16.0, 16.0, A4.1 - 32.0, A4.0 - 32.0), &picture);
    }

    let mut flow = Flow::new();
    flow.text(&words.get("app-title"), Style::TITLE);
    flow.text(
        &Topic::ALL
            .map(|topic| format!("{} {}", symbol(topic), words.topic(topic)))
            .join("     "),
        Style::BODY.sized(11.0),
    );
    for rule in RULES {
        flow.heading(&words.get(&format!("rule-{rule}-title")));
        flow.text(&words.get(&format!("rule-{rule}")), Style::BODY.sized(11.0));
    }
    Ok([sheet]
        .into_iter()
        .chain(flow.finish(&words.get("credit-rules")))
        .collect())
}
