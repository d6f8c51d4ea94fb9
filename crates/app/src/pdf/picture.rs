use std::sync::{Arc, LazyLock};

use cyclovet_formats::picture::{PictureKind, upright};
use krilla::image::Image;
use resvg::tiny_skia::{Pixmap, Size, Transform};
use usvg::fontdb::Database;

use super::Frame;
use super::text::{bold_font, regular_font};

const FAMILY: &str = "DejaVu Sans Condensed";

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(regular_font().to_vec());
    fonts.load_font_data(bold_font().to_vec());
    let family = fonts
        .faces()
        .next()
        .and_then(|face| face.families.first())
        .map_or(FAMILY.to_owned(), |(name, _)| name.clone());
    fonts.set_sans_serif_family(&family);
    fonts.set_serif_family(&family);
    Arc::new(fonts)
});

#[derive(Clone)]
pub(crate) enum Picture {
    Vector(Arc<usvg::Tree>),
    Raster(Image),
}

impl Picture {
    /// None for a picture that cannot be drawn; the document goes on without it.
    pub fn read(bytes: &[u8]) -> Option<Picture> {
        // One that an earlier version stored may still lie on its side.
        let turned = upright(bytes);
        let bytes = turned.as_deref().unwrap_or(bytes);
        match PictureKind::of(bytes) {
            PictureKind::Png => Image::from_png(bytes.to_vec().into(), true)
                .ok()
                .map(Picture::Raster),
            PictureKind::Jpeg => Image::from_jpeg(bytes.to_vec().into(), true)
                .ok()
                .map(Picture::Raster),
            PictureKind::Svg => {
                let mut options = usvg::Options {
                    fontdb: FONTS.clone(),
                    ..usvg::Options::default()
                };
                // A user's SVG must not pull files of this PC into a report.
                options.image_href_resolver.resolve_string = Box::new(|_, _| None);
                usvg::Tree::from_data(bytes, &options)
                    .ok()
                    .map(|tree| Picture::Vector(Arc::new(tree)))
            }
        }
    }

    /// As PNG or JPEG, for a program that may not draw SVG.
    pub fn raster(bytes: Vec<u8>) -> Option<Vec<u8>> {
        const LONGEST_SIDE: f32 = 560.0;
        let bytes = upright(&bytes).unwrap_or(bytes);
        let Picture::Vector(tree) = Picture::read(&bytes)? else {
            return Some(bytes);
        };
        let scale = LONGEST_SIDE / tree.size().width().max(tree.size().height());
        let size = tree
            .size()
            .scale_to(Size::from_wh(LONGEST_SIDE, LONGEST_SIDE)?)
            .to_int_size();
        let mut pixels = Pixmap::new(size.width(), size.height())?;
        resvg::render(
            &tree,
            Transform::from_scale(scale, scale),
            &mut pixels.as_mut(),
        );
        pixels.encode_png().ok()
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        match self {
            Picture::Vector(tree) => tree.size().width() / tree.size().height(),
            Picture::Raster(image) => {
                let (width, height) = image.size();
                width as f32 / height as f32
            }
        }
    }

    /// The largest frame of its shape in the middle of `room`.
    pub fn fitted(&self, room: Frame) -> Frame {
        let width = room.width.min(room.height * self.aspect());
        let height = width / self.aspect();
        Frame {
            x: room.x + (room.width - width) / 2.0,
            y: room.y + (room.height - height) / 2.0,
            width,
            height,
        }
    }
}
