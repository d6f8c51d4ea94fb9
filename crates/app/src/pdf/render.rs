use cyclovet_formats::Language;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::text::font_bytes;
use super::{A4, Colour, Frame, Picture, Style, wrap};
use crate::{Error, Result};

pub(crate) enum Mark {
    /// One line, from its top left corner.
    Text(f32, f32, String, Style),
    Fill(Frame, Colour),
    Outline(Frame, Colour),
    Picture(Frame, Picture),
}

pub(crate) struct Page {
    pub size: (f32, f32),
    pub marks: Vec<Mark>,
}

impl Page {
    pub fn portrait() -> Page {
        Page {
            size: A4,
            marks: Vec::new(),
        }
    }

    /// Wraps to `width`, and returns the height taken.
    pub fn paragraph(&mut self, (x, y): (f32, f32), width: f32, text: &str, style: Style) -> f32 {
        let lines = wrap(text, style, width);
        let height = lines.len() as f32 * style.line_height();
        self.marks.extend(
            lines.into_iter().zip(0_u16..).map(|(line, n)| {
                Mark::Text(x, y + f32::from(n) * style.line_height(), line, style)
            }),
        );
        height
    }

    pub fn picture(&mut self, room: Frame, picture: &Picture) {
        self.marks
            .push(Mark::Picture(picture.fitted(room), picture.clone()));
    }
}

pub(crate) fn render(pages: &[Page], title: &str, language: Language) -> Result<Vec<u8>> {
    let failed = |detail: String| Error::CannotWrite {
        file: String::new(),
        detail,
    };
    let [Some(regular), Some(bold)] =
        [false, true].map(|bold| Font::new(font_bytes(bold).into(), 0))
    else {
        return Err(failed("font".into()));
    };
    let mut document = krilla::Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.to_owned())
            .language(language.id().to_owned()),
    );
    for Page { size, marks } in pages {
        let mut page =
            document.start_page_with(PageSettings::from_wh(size.0, size.1).unwrap_or_default());
        let mut surface = page.surface();
        for mark in marks {
            draw(&mut surface, mark, [&regular, &bold]);
        }
        surface.finish();
        page.finish();
    }
    document
        .finish()
        .map_err(|error| failed(format!("{error:?}")))
}

/// A mark with no area draws nothing.
fn draw(surface: &mut Surface<'_>, mark: &Mark, fonts: [&Font; 2]) -> Option<()> {
    let paint = |(red, green, blue): Colour| rgb::Color::new(red, green, blue).into();
    let fill = |colour| {
        Some(Fill {
            paint: paint(colour),
            ..Fill::default()
        })
    };
    let rectangle = |frame: &Frame| {
        let mut path = PathBuilder::new();
        path.push_rect(Rect::from_xywh(
            frame.x,
            frame.y,
            frame.width,
            frame.height,
        )?);
        path.finish()
    };
    surface.set_stroke(None);
    surface.set_fill(None);
    match mark {
        Mark::Text(x, y, text, style) if !text.is_empty() => {
            surface.set_fill(fill(style.colour));
            let (baseline, font) = (
                Point::from_xy(*x, y + style.size),
                fonts[usize::from(style.bold)].clone(),
            );
            surface.draw_text(
                baseline,
                font,
                style.size,
                &style.printable(text),
                false,
                TextDirection::Auto,
            );
        }
        Mark::Text(..) => {}
        Mark::Fill(frame, colour) => {
            surface.set_fill(fill(*colour));
            surface.draw_path(&rectangle(frame)?);
        }
        Mark::Outline(frame, colour) => {
            surface.set_stroke(Some(Stroke {
                paint: paint(*colour),
                width: 0.6,
                ..Stroke::default()
            }));
            surface.draw_path(&rectangle(frame)?);
        }
        Mark::Picture(frame, picture) => {
            let size = Size::from_wh(frame.width, frame.height)?;
            surface.push_transform(&Transform::from_translate(frame.x, frame.y));
            match picture {
                Picture::Vector(tree) => drop(surface.draw_svg(tree, size, SvgSettings::default())),
                Picture::Raster(image) => surface.draw_image(image.clone(), size),
            }
            surface.pop();
        }
    }
    Some(())
}
