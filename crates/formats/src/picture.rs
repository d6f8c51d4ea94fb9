use quick_xml::events::Event;

use crate::{Cause, Problem, limits};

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

fn is_svg(bytes: &[u8]) -> bool {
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
