//! Photos as phones save them.

use cyclovet_formats::{Cause, limits, picture};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};

/// Black on the left and white on the right, with EXIF's note on how to turn it.
fn photo(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, _| {
        Rgb([if x < width / 2 { 0 } else { 255 }; 3])
    });
    let exif = [
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
        &[orientation][..],
        &[0; 7],
    ]
    .concat();
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    bytes
}

fn stored(bytes: Vec<u8>) -> RgbImage {
    let fitted = picture::fitted("photo.jpg", bytes).unwrap();
    picture::check("photo.jpg", &fitted).unwrap();
    assert_eq!(picture::upright(&fitted), None);
    image::load_from_memory(&fitted).unwrap().into_rgb8()
}

#[test]
fn a_photo_taken_upright_is_stored_upright() {
    let turned = stored(photo(64, 32, 6));
    assert_eq!(turned.dimensions(), (32, 64));
    assert!(
        turned.get_pixel(16, 8)[0] < 20,
        "its left side is now on top"
    );
    assert!(turned.get_pixel(16, 56)[0] > 235);
}

#[test]
fn a_picture_that_fits_is_stored_as_it_is() {
    let bytes = photo(64, 32, 1);
    assert_eq!(picture::fitted("photo.jpg", bytes.clone()), Ok(bytes));
}

#[test]
fn a_large_photo_is_shrunk_and_a_huge_one_refused() {
    let mut bytes = photo(3840, 16, 1);
    // As the clip of a "motion photo" is, after the picture's end.
    bytes.resize(limits::PICTURE_BYTES as usize + 1, 0);
    assert_eq!(stored(bytes.clone()).dimensions(), (1920, 8));
    bytes.resize(limits::PHOTO_BYTES as usize + 1, 0);
    assert_eq!(
        picture::fitted("photo.jpg", bytes).unwrap_err().cause,
        Cause::PictureTooLarge
    );
}
