use cyclovet_formats::Language;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Rect, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::text::{bold_font, regular_font};
use super::{A4_HEIGHT, A4_WIDTH, Frame, HAIRLINE, Picture, Style, wrap};
use crate::error::{Error, Result};
use crate::palette::Colour;

pub(crate) enum Shape {
    /// From its top left corner.
    Text {
        x: f32,
        y: f32,
        line: String,
        style: Style,
    },
    Fill(Frame, Colour),
    Outline(Frame, Colour),
    Picture(Frame, Picture),
}

pub(crate) struct Page {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Shape>,
}

impl Page {
    pub fn portrait() -> Page {
        Page {
            width: A4_WIDTH,
            height: A4_HEIGHT,
            marks: Vec::new(),
        }
    }

    pub fn landscape() -> Page {
        Page {
            width: A4_HEIGHT,
            height: A4_WIDTH,
            marks: Vec::new(),
        }
    }

    /// Wraps to `width`, and returns the height taken.
    pub fn paragraph(&mut self, (x, y): (f32, f32), width: f32, text: &str, style: Style) -> f32 {
        let lines = wrap(text, style, width);
        let height = lines.len() as f32 * style.line_height();
        for (line, lines_above) in lines.into_iter().zip(0_u16..) {
            let y = y + f32::from(lines_above) * style.line_height();
            self.marks.push(Shape::Text { x, y, line, style });
        }
        height
    }

    /// The words with a character that the font lacks.
    pub fn unprintable_words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for mark in &self.marks {
            if let Shape::Text { line, style, .. } = mark {
                words.extend(
                    line.split(' ')
                        .filter(|word| style.printable(word) != *word),
                );
            }
        }
        words
    }

    pub fn fill(&mut self, frame: Frame, colour: Colour) {
        self.marks.push(Shape::Fill(frame, colour));
    }

    pub fn outline(&mut self, frame: Frame, colour: Colour) {
        self.marks.push(Shape::Outline(frame, colour));
    }

    pub fn picture(&mut self, room: Frame, picture: &Picture) {
        self.marks
            .push(Shape::Picture(picture.fitted(room), picture.clone()));
    }
}

struct Fonts {
    regular: Font,
    bold: Font,
}

impl Fonts {
    fn read() -> Option<Fonts> {
        Some(Fonts {
            regular: Font::new(regular_font().into(), 0)?,
            bold: Font::new(bold_font().into(), 0)?,
        })
    }

    fn of(&self, style: Style) -> Font {
        if style.bold {
            self.bold.clone()
        } else {
            self.regular.clone()
        }
    }
}

pub(crate) fn render(pages: &[Page], title: &str, language: Language) -> Result<Vec<u8>> {
    let Some(fonts) = Fonts::read() else {
        return Err(Error::bug("a built-in font cannot be read"));
    };
    let mut document = krilla::Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.to_owned())
            .language(language.id().to_owned()),
    );
    for page in pages {
        let settings = PageSettings::from_wh(page.width, page.height).unwrap_or_default();
        let mut pdf_page = document.start_page_with(settings);
        let mut surface = pdf_page.surface();
        for mark in &page.marks {
            draw(&mut surface, mark, &fonts);
        }
        surface.finish();
        pdf_page.finish();
    }
    document
        .finish()
        .map_err(|error| Error::bug(format!("{error:?}")))
}

/// A mark with no area draws nothing.
fn draw(surface: &mut Surface<'_>, mark: &Shape, fonts: &Fonts) {
    surface.set_stroke(None);
    surface.set_fill(None);
    match mark {
        Shape::Text { line, .. } if line.is_empty() => {}
        Shape::Text { x, y, line, style } => {
            surface.set_fill(Some(fill(style.colour)));
            let baseline = Point::from_xy(*x, y + style.size);
            surface.draw_text(
                baseline,
                fonts.of(*style),
                style.size,
                &style.printable(line),
                false,
                TextDirection::Auto,
            );
        }
        Shape::Fill(frame, colour) => {
            surface.set_fill(Some(fill(*colour)));
            draw_rectangle(surface, *frame);
        }
        Shape::Outline(frame, colour) => {
            surface.set_stroke(Some(stroke(*colour)));
            draw_rectangle(surface, *frame);
        }
        Shape::Picture(frame, picture) => draw_picture(surface, *frame, picture),
    }
}

fn draw_rectangle(surface: &mut Surface<'_>, frame: Frame) {
    if let Some(path) = rectangle(frame) {
        surface.draw_path(&path);
    }
}

fn draw_picture(surface: &mut Surface<'_>, frame: Frame, picture: &Picture) {
    let Some(size) = Size::from_wh(frame.width, frame.height) else {
        return;
    };
    surface.push_transform(&Transform::from_translate(frame.x, frame.y));
    match picture {
        Picture::Vector(tree) => {
            let _ = surface.draw_svg(tree, size, SvgSettings::default());
        }
        Picture::Raster(image) => surface.draw_image(image.clone(), size),
    }
    surface.pop();
}

fn rectangle(frame: Frame) -> Option<Path> {
    let rect = Rect::from_xywh(frame.x, frame.y, frame.width, frame.height)?;
    let mut path = PathBuilder::new();
    path.push_rect(rect);
    path.finish()
}

fn paint((red, green, blue): Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill(colour: Colour) -> Fill {
    Fill {
        paint: paint(colour),
        ..Fill::default()
    }
}

fn stroke(colour: Colour) -> Stroke {
    Stroke {
        paint: paint(colour),
        width: HAIRLINE,
        ..Stroke::default()
    }
}
