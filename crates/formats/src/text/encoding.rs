//! Bytes to text.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_7, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1253};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Cause, Problem, Source, limits};

const SAMPLE_BYTES: u64 = 16 * 1024 * 1024;
const START_BYTES: usize = 4096;
const WINDOWS_ONLY: std::ops::Range<u8> = 0x80..0xa0;

/// The source as UTF-8, from its start. Bytes that do not decode become U+FFFD, which
/// `check_decoded` refuses.
pub(crate) fn decoder<'a>(source: &'a mut dyn Source) -> Result<impl Read + 'a, Problem> {
    let mut sample = Vec::new();
    source.rewind()?;
    source.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    let encoding = encoding_of(&sample)?;
    check_line_count(source)?;
    source.rewind()?;
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .bom_override(true)
        .strip_bom(true)
        .build(source))
}

/// The whole source, with `\n` for every line end.
pub(crate) fn read_text(source: &mut dyn Source) -> Result<String, Problem> {
    let mut text = String::new();
    decoder(source)?.read_to_string(&mut text)?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    for (line, number) in text.lines().zip(1..) {
        check_decoded(line, number)?;
    }
    Ok(text)
}

pub(crate) fn check_decoded(text: &str, line: usize) -> Result<(), Problem> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Cause::MixedEncoding.with("").at(line));
    }
    Ok(())
}

/// Counted ahead, so that a huge file is refused before any work is done on it.
fn check_line_count(source: &mut dyn Source) -> Result<(), Problem> {
    source.rewind()?;
    let mut reader = BufReader::with_capacity(1 << 20, source);
    let mut feeds = 0;
    let mut returns = 0;
    while let chunk @ [_, ..] = reader.fill_buf()? {
        feeds += memchr::memchr_iter(b'\n', chunk).count();
        returns += memchr::memchr_iter(b'\r', chunk).count();
        if feeds.max(returns) > limits::LINES {
            return Err(Cause::TooManyRows.with(limits::LINES));
        }
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(())
}

fn encoding_of(sample: &[u8]) -> Result<&'static Encoding, Problem> {
    if let Some((encoding, _)) = Encoding::for_bom(sample) {
        return Ok(encoding);
    }
    let start = &sample[..sample.len().min(START_BYTES)];
    if let Some(encoding) = unmarked_utf16(start) {
        return Ok(encoding);
    }
    if is_binary(start) {
        return Err(Cause::NotText.into());
    }
    if is_mostly_utf8(sample) {
        return Ok(UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, (sample.len() as u64) < SAMPLE_BYTES);
    // Told the country, it takes the ë of Noël for a λ. Without, it takes Greek capitals for Russian.
    if detector.guess(None, Utf8Detection::Allow) == WINDOWS_1252 {
        return Ok(WINDOWS_1252);
    }
    let guess = detector.guess(Some(b"gr"), Utf8Detection::Allow);
    // It also answers ISO 8859-7 when it cannot tell, which would drop Word's quotes and dashes.
    if guess == ISO_8859_7 && sample.iter().any(|byte| WINDOWS_ONLY.contains(byte)) {
        return Ok(WINDOWS_1253);
    }
    Ok(guess)
}

/// The detector does not know UTF-16. There, the high byte of a Latin letter is 0 and that of a
/// Greek one is 3.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let are_high_bytes = |first: usize| {
        let every_other = start.iter().skip(first).step_by(2);
        every_other.filter(|byte| matches!(byte, 0 | 3)).count() * 3 > start.len()
    };
    match (are_high_bytes(0), are_high_bytes(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

fn is_binary(start: &[u8]) -> bool {
    let controls = start.iter().filter(|&&byte| byte < b'\t').count();
    controls > 2 + start.len() / 100
}

/// One stray byte would have the detector turn a whole file's Greek into nonsense, in silence.
/// Read as UTF-8, the file is refused with the line of that byte.
fn is_mostly_utf8(sample: &[u8]) -> bool {
    let mut sound = 0;
    let mut broken = 0;
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|b| !b.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    broken == 0 || sound > broken
}
