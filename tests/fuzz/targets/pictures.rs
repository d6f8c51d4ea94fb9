//! Whatever is taken as a picture must be one that can be stored.
#![no_main]

use cyclovet_formats::picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(fitted) = picture::fitted("picture", bytes.to_vec()) {
        picture::check("picture", &fitted).unwrap();
    }
});
