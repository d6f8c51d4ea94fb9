//! The XML inside ODS and DOCX files. It is packed here, since a changed archive fails its checksum
//! before any of it is read.
#![no_main]

use std::io::{Cursor, Write};

use cyclovet_formats::deck::{self, Choices};
use cyclovet_formats::roster;
use zip::write::SimpleFileOptions;

fn archive(parts: &[(&str, &[u8])]) -> Cursor<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A document's numbering follows its text, after a zero byte.
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let content = parts.next().unwrap_or_default();
    let numbering = parts.next().unwrap_or_default();
    let media_type = b"application/vnd.oasis.opendocument.spreadsheet";
    for mut file in [
        archive(&[("mimetype", media_type), ("content.xml", content)]),
        archive(&[
            ("word/document.xml", content),
            ("word/numbering.xml", numbering),
        ]),
    ] {
        let _ = roster::read(&mut file, None);
        if let Ok(read) = deck::read(&mut file, &Choices::default()) {
            assert!(
                read.cards
                    .iter()
                    .all(|(_, card)| card.key < card.option_count())
            );
        }
    }
});
