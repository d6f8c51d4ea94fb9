use std::io::{BufRead, BufReader, Read};

use encoding_rs::{Encoding, ISO_8859_7, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1253};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Cause, Problem, Source, limits};

const SAMPLE_BYTES: u64 = 16 * 1024 * 1024;

/// The source as UTF-8, from its start. Bytes that do not decode become U+FFFD: see `check_decoded`.
pub(crate) fn decoder<'a>(source: &'a mut dyn Source) -> Result<impl Read + 'a, Problem> {
    let mut sample = Vec::new();
    source.rewind()?;
    source.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    let encoding = guess(&sample)?;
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
    text.lines()
        .zip(1..)
        .try_for_each(|(line, number)| check_decoded(line, number))?;
    Ok(text)
}

pub(crate) fn check_decoded(text: &str, line: usize) -> Result<(), Problem> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Cause::MixedEncoding.with("").at(line))
    } else {
        Ok(())
    }
}

/// Counted ahead, so that a huge file is refused before any work is done on it.
fn check_line_count(source: &mut dyn Source) -> Result<(), Problem> {
    source.rewind()?;
    let mut reader = BufReader::with_capacity(1 << 20, source);
    let (mut feeds, mut returns) = (0, 0);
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

/// A general detector knows many encodings and errs on three short lines; this one weighs only the likely ones.
fn guess(bytes: &[u8]) -> Result<&'static Encoding, Problem> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Ok(encoding);
    }
    let start = &bytes[..bytes.len().min(4096)];
    // In UTF-16, the high byte of a Latin letter is 0 and that of a Greek one is 3.
    let high_bytes = |first: usize| {
        start
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|byte| matches!(byte, 0 | 3))
            .count()
    };
    match (
        high_bytes(0) * 3 > start.len(),
        high_bytes(1) * 3 > start.len(),
    ) {
        (false, true) => return Ok(UTF_16LE),
        (true, false) => return Ok(UTF_16BE),
        _ if start.iter().filter(|&&byte| byte < 9).count() > 2 + start.len() / 100 => {
            return Err(Cause::NotText.into());
        }
        _ => {}
    }
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        (
            sound
                + chunk
                    .valid()
                    .bytes()
                    .filter(|byte| !byte.is_ascii())
                    .count(),
            broken + chunk.invalid().len(),
        )
    });
    let cut_by_sample = bytes.len() as u64 == SAMPLE_BYTES && broken < 4;
    Ok(if broken == 0 || cut_by_sample || sound > broken {
        UTF_8
    } else {
        guess_single_byte(bytes)
    })
}

fn guess_single_byte(bytes: &[u8]) -> &'static Encoding {
    let is_greek = |byte: u8| byte >= 0xb8;
    let pairs = |other: fn(u8) -> bool| {
        bytes
            .windows(2)
            .filter(|two| {
                (is_greek(two[0]) && other(two[1])) || (other(two[0]) && is_greek(two[1]))
            })
            .count()
    };
    // Greek letters come in runs; a Western accent sits among plain letters.
    if pairs(|byte| byte.is_ascii_alphabetic()) > pairs(is_greek) {
        return WINDOWS_1252;
    }
    let windows_only = bytes.iter().any(|byte| (0x80..0xa0).contains(byte));
    // In ISO 8859-7 these are ‘, € and Ά; in Windows-1253, signs that nobody types.
    let iso_only = bytes.iter().any(|byte| matches!(byte, 0xa1 | 0xa4 | 0xb6));
    let apostrophe =
        memchr::memchr_iter(0xa2, bytes).any(|at| is_apostrophe(&bytes[..at], &bytes[at + 1..]));
    if !windows_only && (iso_only || apostrophe) {
        ISO_8859_7
    } else {
        WINDOWS_1253
    }
}

/// A2 is «Ά» in Windows-1253, which begins a word, and an apostrophe in ISO 8859-7, as in «σ’ αυτό», «να ’ναι» or «’90».
fn is_apostrophe(before: &[u8], after: &[u8]) -> bool {
    const ELIDED: &str = "μαι σαι ναι μαστε μουν σουν ταν χω χεις χει χουμε χετε χουν χα χες χε \
                          ρθω ρθεις ρθει ρθουμε ρθετε ρθουν ρθε πα πε κανε λεγε";
    let length = after
        .iter()
        .take(8)
        .take_while(|&&byte| byte >= 0xb8)
        .count();
    let word = ISO_8859_7.decode_without_bom_handling(&after[..length]).0;
    let follows = |is_letter: fn(&u8) -> bool| before.last().is_some_and(is_letter);
    follows(|&byte| byte >= 0xdc || byte.is_ascii_lowercase())
        || (follows(|&byte| byte >= 0xb8) && after.starts_with(b" "))
        || after
            .get(..2)
            .is_some_and(|year| year.iter().all(u8::is_ascii_digit))
        || (before.ends_with(b" ") && ELIDED.split(' ').any(|elided| elided == word))
}
