//! The board on one sheet, with the rules on a second.

use cyclovet_game::{Letter, Place, Route, Tile, Topic};
use serde::Deserialize;

use crate::builtin::BoardId;
use crate::error::{Error, Result};
use crate::messages::{Message, Words};
use crate::palette::{Colour, INK, WHITE, topic_colour};
use crate::pdf::{Flow, Page, Picture, Style, frame};

type Point = (f32, f32);

const HAZARD_YELLOW: Colour = (0xff, 0xd8, 0x3d);
const SHORTCUT_BLUE: Colour = (0x17, 0x65, 0xc9);
const ROAD_GREY: Colour = (0x48, 0x52, 0x5f);

const SHEET_EDGE: f32 = 16.0;
const JUNCTION_RADIUS: f32 = 32.0;
const BADGE_RADIUS: f32 = 10.0;
const ROUTE_END_RADIUS: f32 = 44.0;
/// How far a line's baseline lies below its middle, as a share of the type's size.
const BASELINE_DROP: f32 = 0.36;

/// Each heading with its text.
const RULES: [(Message, Message); 7] = [
    (Message::RuleStartTitle, Message::RuleStart),
    (Message::RuleMoveTitle, Message::RuleMove),
    (Message::RuleCardTitle, Message::RuleCard),
    (Message::RuleHazardTitle, Message::RuleHazard),
    (Message::RuleShortcutTitle, Message::RuleShortcut),
    (Message::RuleFinishTitle, Message::RuleFinish),
    (Message::RuleJunctionTitle, Message::RuleJunction),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layout {
    #[serde(rename = "tile")]
    tile_size: f32,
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

fn paint((red, green, blue): Colour) -> String {
    format!("rgb({red},{green},{blue})")
}

fn text((x, y): Point, size: f32, fill: Colour, text: &str) -> String {
    let fill = paint(fill);
    let y = y + size * BASELINE_DROP;
    format!(
        r#"<text x="{x}" y="{y}" font-family="sans-serif" font-weight="bold" font-size="{size}" fill="{fill}" text-anchor="middle">{text}</text>"#
    )
}

fn disc((x, y): Point, radius: f32, fill: Colour, stroke: Colour) -> String {
    let (fill, stroke) = (paint(fill), paint(stroke));
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="2.5"/>"#
    )
}

/// The charts' shapes, so that the topics differ on a black and white printer too.
fn symbol(topic: Topic) -> &'static str {
    match topic {
        Topic::Behaviour => "●",
        Topic::Maintenance => "▲",
        Topic::FirstAid => "■",
    }
}

fn tile_face(tile: &Tile, (x, y): Point, size: f32) -> String {
    let ink = match tile.topic {
        Topic::Maintenance => INK,
        Topic::Behaviour | Topic::FirstAid => WHITE,
    };
    let radius = match tile.place {
        Place::On(..) => size / 2.0,
        _ => JUNCTION_RADIUS,
    };
    let caption = match tile.place {
        Place::On(_, number) => number.to_string(),
        _ => "⇅".to_owned(),
    };
    let mut svg = disc((x, y), radius, topic_colour(tile.topic), WHITE);
    svg += &text((x, y - size * 0.19), size * 0.3, ink, symbol(tile.topic));
    svg += &text((x, y + size * 0.17), size * 0.36, ink, &caption);
    svg
}

/// At the top right of the tile with that centre.
fn badge(letter: Letter, (x, y): Point, tile_size: f32) -> String {
    let centre = (x + tile_size * 0.4, y - tile_size * 0.4);
    let draw = |sign: &str, fill: Colour, ink: Colour| {
        disc(centre, BADGE_RADIUS, fill, ink) + &text(centre, 13.0, ink, sign)
    };
    match letter {
        Letter::Hazard => draw("H", HAZARD_YELLOW, INK),
        Letter::Shortcut => draw("S", SHORTCUT_BLUE, WHITE),
    }
}

fn route_end(centre: Point, name: &str) -> String {
    disc(centre, ROUTE_END_RADIUS, WHITE, INK) + &text(centre, 16.0, INK, name)
}

fn route_label((x, y): Point, name: &str) -> String {
    const WIDTH: f32 = 250.0;
    const HEIGHT: f32 = 30.0;
    let radius = HEIGHT / 2.0;
    let left = x - WIDTH / 2.0;
    let top = y - HEIGHT / 2.0;
    let fill = paint(ROAD_GREY);
    let plate = format!(
        r#"<rect x="{left}" y="{top}" width="{WIDTH}" height="{HEIGHT}" rx="{radius}" fill="{fill}"/>"#
    );
    plate + &text((x, y), 15.0, WHITE, name)
}

/// All that is drawn over the scenery.
fn overlay(tiles: &[Tile], layout: &Layout, words: Words) -> String {
    let mut svg = String::new();
    for tile in tiles {
        if let Some(centre) = layout.centre(tile.place) {
            svg += &tile_face(tile, centre, layout.tile_size);
        }
    }
    // Badges come after all the tiles, so that no neighbour covers one.
    for tile in tiles {
        if let Some(letter) = tile.letter
            && let Some(centre) = layout.centre(tile.place)
        {
            svg += &badge(letter, centre, layout.tile_size);
        }
    }
    svg += &route_end(layout.start, &words.get(Message::PlaceStart));
    svg += &route_end(layout.finish, &words.get(Message::PlaceFinish));
    svg += &route_label(layout.busy_label, &words.get(Message::RouteBusy));
    svg += &route_label(layout.relaxed_label, &words.get(Message::RouteRelaxed));
    svg
}

fn board_sheet(id: BoardId, words: Words) -> Result<Page> {
    let layout: Layout = serde_json::from_str(id.file("layout.json")).map_err(Error::bug)?;
    let scenery = id.file("svg").trim_end().trim_end_matches("</svg>");
    let overlay = overlay(&id.board().tiles(), &layout, words);
    let svg = format!("{scenery}{overlay}</svg>");

    let mut sheet = Page::landscape();
    if let Some(picture) = Picture::read(svg.as_bytes()) {
        let width = sheet.width - 2.0 * SHEET_EDGE;
        let height = sheet.height - 2.0 * SHEET_EDGE;
        sheet.picture(frame(SHEET_EDGE, SHEET_EDGE, width, height), &picture);
    }
    Ok(sheet)
}

fn rules(words: Words) -> Vec<Page> {
    let style = Style::BODY.sized(11.0);
    let legend = Topic::ALL.map(|topic| format!("{} {}", symbol(topic), words.topic(topic)));
    let mut flow = Flow::new();
    flow.text(&words.get(Message::AppTitle), Style::TITLE);
    flow.text(&legend.join("     "), style);
    for (heading, rule) in RULES {
        flow.heading(&words.get(heading));
        flow.text(&words.get(rule), style);
    }
    flow.finish(&words.get(Message::CreditRules))
}

pub(crate) fn board(id: BoardId, words: Words) -> Result<Vec<Page>> {
    let mut pages = vec![board_sheet(id, words)?];
    pages.extend(rules(words));
    Ok(pages)
}
