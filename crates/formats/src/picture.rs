use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use quick_xml::events::Event;

use crate::{Cause, Problem, limits};

/// Enough for a projector, and for the largest place that a picture has on paper.
const LONGEST_SIDE: u32 = 1920;
const JPEG_QUALITY: u8 = 85;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Jpeg,
    Svg,
}

impl PictureKind {
    /// By the first bytes alone; `check` says whether the picture is sound.
    pub fn of(bytes: &[u8]) -> PictureKind {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => PictureKind::Png,
            [0xff, 0xd8, 0xff, ..] => PictureKind::Jpeg,
            _ => PictureKind::Svg,
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            PictureKind::Png => "image/png",
            PictureKind::Jpeg => "image/jpeg",
            PictureKind::Svg => "image/svg+xml",
        }
    }
}

/// As it can be stored: upright, and within the limits. One that is so already stays byte for byte.
pub fn fitted(name: &str, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    match check(name, &bytes) {
        Ok(()) => Ok(upright(&bytes).unwrap_or(bytes)),
        Err(problem) if problem.cause == Cause::PictureTooLarge && is_photo(&bytes) => {
            redrawn(&bytes).map_err(|_| Cause::BadPicture.with(name))
        }
        Err(problem) => Err(problem),
    }
}

/// None unless a camera stored it on its side, with a note to turn it. A PDF ignores that note.
pub fn upright(bytes: &[u8]) -> Option<Vec<u8>> {
    let is_turned = decoder(bytes).ok()?.orientation().ok()? != Orientation::NoTransforms;
    is_turned.then(|| redrawn(bytes).ok())?
}

fn is_photo(bytes: &[u8]) -> bool {
    let pixels = imagesize::blob_size(bytes).map(|size| size.width.saturating_mul(size.height));
    bytes.len() as u64 <= limits::PHOTO_BYTES
        && pixels.is_ok_and(|pixels| pixels <= limits::PHOTO_PIXELS)
}

fn decoder(bytes: &[u8]) -> ImageResult<impl ImageDecoder> {
    let reader = ImageReader::new(Cursor::new(bytes));
    reader.with_guessed_format()?.into_decoder()
}

fn redrawn(bytes: &[u8]) -> ImageResult<Vec<u8>> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if image.width().max(image.height()) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    let mut out = Vec::new();
    // A drawing keeps its sharp lines and its clear background, if it then fits.
    if PictureKind::of(bytes) == PictureKind::Png {
        image.write_to(Cursor::new(&mut out), ImageFormat::Png)?;
        if out.len() as u64 <= limits::PICTURE_BYTES {
            return Ok(out);
        }
        out.clear();
    }
    let encoder = JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY);
    image.into_rgb8().write_with_encoder(encoder)?;
    Ok(out)
}

/// Whether it is sound, and within the limits of a stored picture.
pub fn check(name: &str, bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() as u64 > limits::PICTURE_BYTES {
        return Err(Cause::PictureTooLarge.with(name));
    }
    if PictureKind::of(bytes) == PictureKind::Svg {
        if !is_svg(bytes) {
            return Err(Cause::BadPicture.with(name));
        }
        return Ok(());
    }
    let size = imagesize::blob_size(bytes).map_err(|_| Cause::BadPicture.with(name))?;
    let pixels = size.width.saturating_mul(size.height);
    if pixels == 0 {
        return Err(Cause::BadPicture.with(name));
    }
    if pixels > limits::PICTURE_PIXELS {
        return Err(Cause::PictureTooLarge.with(name));
    }
    Ok(())
}

pub fn is_svg(bytes: &[u8]) -> bool {
    let Ok(text) = std::str::from_utf8(bytes) else {
        return false;
    };
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    let mut opened = false;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if depth == 0 && tag.local_name().as_ref() != "svg" =>
            {
                return false;
            }
            Ok(Event::Start(_)) if depth == limits::NESTING => return false,
            Ok(Event::Start(_)) => {
                depth += 1;
                opened = true;
            }
            Ok(Event::Empty(_)) => opened = true,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return opened && depth == 0,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}
