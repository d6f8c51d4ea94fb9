//! What kind of file this is, by its content, and the parts of one that is a ZIP archive.

use std::io::{self, Read, SeekFrom};

use zip::ZipArchive;

use crate::{Cause, Problem, Source, limits};

const ARCHIVE_START: &[u8] = b"PK\x03\x04";
const COMPOUND_START: &[u8] = b"\xd0\xcf\x11\xe0";
const PDF_START: &[u8] = b"%PDF-";
const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Container {
    Text,
    Xlsx,
    Xls,
    Ods,
    Docx,
}

impl Container {
    pub fn of(source: &mut dyn Source) -> Result<Container, Problem> {
        let mut start = Vec::new();
        source.rewind()?;
        source
            .take(PDF_START.len() as u64)
            .read_to_end(&mut start)?;
        source.rewind()?;
        if start.starts_with(PDF_START) {
            Err(Cause::NotText.into())
        } else if start.starts_with(COMPOUND_START) {
            Ok(Container::Xls)
        } else if start.starts_with(ARCHIVE_START) {
            Container::of_archive(source)
        } else {
            Ok(Container::Text)
        }
    }

    fn of_archive(source: &mut dyn Source) -> Result<Container, Problem> {
        let mut archive = ZipArchive::new(source).map_err(damaged)?;
        if archive.index_for_name("xl/workbook.xml").is_some() {
            return Ok(Container::Xlsx);
        }
        if archive.index_for_name("word/document.xml").is_some() {
            return Ok(Container::Docx);
        }
        let mut media_type = Vec::new();
        if let Ok(part) = archive.by_name("mimetype") {
            let mut start = part.take(ODS_TYPE.len() as u64);
            start.read_to_end(&mut media_type).map_err(damaged)?;
        }
        // With a password, the content is no XML.
        if media_type == ODS_TYPE && archive.index_for_name("content.xml").is_some() {
            return Ok(Container::Ods);
        }
        Err(Cause::OtherDocument.into())
    }
}

pub(crate) fn damaged(error: impl ToString) -> Problem {
    Cause::BadWorkbook.with(error)
}

pub(crate) fn check_size(source: &mut dyn Source, limit: u64) -> Result<(), Problem> {
    if source.seek(SeekFrom::End(0))? > limit {
        return Err(Cause::FileTooLarge.with(limit / limits::MB));
    }
    Ok(())
}

/// Really unpacks it once, because an archive can lie about its sizes.
pub(crate) fn open_archive(
    source: &mut dyn Source,
) -> Result<ZipArchive<&mut dyn Source>, Problem> {
    let mut archive = ZipArchive::new(source).map_err(damaged)?;
    let mut room = limits::UNPACKED_WORKBOOK_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = if part.size() > room {
            part.size()
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?
        };
        room = room.checked_sub(size).ok_or(Cause::WorkbookTooLarge)?;
    }
    Ok(archive)
}

/// Empty if the archive has no such part.
pub(crate) fn text_of_part(
    archive: &mut ZipArchive<&mut dyn Source>,
    name: &str,
) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    if let Ok(mut part) = archive.by_name(name) {
        part.read_to_end(&mut bytes).map_err(damaged)?;
    }
    String::from_utf8(bytes).map_err(|_| Cause::OtherDocument.into())
}
