//! The one way in for text.

mod encoding;
mod html;
pub(crate) mod multilang;

use std::sync::OnceLock;

pub(crate) use encoding::{check_decoded, decoder, read_text};
pub(crate) use html::{Plain, looks_like_html, plain_text, without_html};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Cause, Problem};

/// Composed accents, plain spaces and line ends, and nothing invisible.
pub fn clean(text: &str) -> String {
    // Most cells need nothing, and normalising is the slowest step of a large import.
    if text
        .chars()
        .all(|c| matches!(c, ' '..='~' | 'Έ'..='ώ' | 'Ά'))
    {
        return text.trim().to_owned();
    }
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(visible)
        .nfc()
        .collect::<String>()
        .trim()
        .to_owned()
}

fn visible(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Byte order marks, noncharacters, the zero-width space and the soft hyphen.
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' | '\u{200b}' | '\u{ad}' => None,
        // Marks of writing direction.
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        space if space.is_whitespace() => Some(' '),
        control if control.is_control() => None,
        other => Some(other),
    }
}

pub fn one_line(text: &str) -> String {
    let text = clean(text);
    if !text.contains('\n') && !text.contains("  ") {
        return text;
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Keeps the lines, but no blank one and no run of spaces.
fn without_spare_space(text: &str) -> String {
    clean(text)
        .lines()
        .map(one_line)
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn within(text: String, limit: usize) -> Result<String, Problem> {
    if text.len() > limit && text.chars().nth(limit).is_some() {
        Err(Cause::TooLong.with(limit))
    } else {
        Ok(text)
    }
}

pub fn line_within(text: &str, limit: usize) -> Result<String, Problem> {
    within(one_line(text), limit)
}

/// For comparing: no case, no accents, one kind of sigma and of apostrophe.
pub fn fold(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_ascii_lowercase();
    }
    if text.is_ascii() {
        return one_line(text).to_ascii_lowercase();
    }
    let letters = one_line(text)
        .nfkd()
        .filter(|&c| !is_combining_mark(c))
        .collect::<String>()
        .to_lowercase();
    letters.replace('ς', "σ").replace('’', "'")
}

/// Like `fold`, and also blind to a Latin letter typed for the Greek one that looks the same in
/// capitals.
pub fn fold_look_alikes(text: &str) -> String {
    fold(text).chars().map(latin_look_alike).collect()
}

fn latin_look_alike(letter: char) -> char {
    /// For α to χ in order: the Latin look-alike, or the letter itself.
    const LATIN: [char; 23] = [
        'a', 'b', 'γ', 'δ', 'e', 'z', 'h', 'θ', 'i', 'k', 'λ', 'm', 'n', 'ξ', 'o', 'π', 'p', 'ς',
        'σ', 't', 'y', 'φ', 'x',
    ];
    match letter {
        'α'..='χ' => LATIN[letter as usize - 'α' as usize],
        _ => letter,
    }
}

/// Equal for two spellings of one person's name, whichever part comes first.
pub fn name_key(name: &str) -> String {
    let folded = fold_look_alikes(name);
    let mut parts: Vec<&str> = folded
        .split([' ', ','])
        .filter(|part| !part.is_empty())
        .collect();
    parts.sort_unstable();
    parts.join(" ")
}

/// For matching headers and words: folded, with letters and digits only.
pub fn word_key(text: &str) -> String {
    fold_look_alikes(text)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

/// Words to compare with, whatever the case, accents or punctuation. Their keys are worked out
/// once.
pub(crate) struct WordList {
    pub words: &'static [&'static str],
    keys: OnceLock<Vec<String>>,
}

impl WordList {
    /// Longer text is not worth folding.
    const BYTES_COMPARED: usize = 96;

    pub const fn new(words: &'static [&'static str]) -> WordList {
        WordList {
            words,
            keys: OnceLock::new(),
        }
    }

    pub fn has(&self, text: &str) -> bool {
        let keys = self
            .keys
            .get_or_init(|| self.words.iter().map(|word| word_key(word)).collect());
        text.len() < WordList::BYTES_COMPARED && keys.contains(&word_key(text))
    }
}

/// The place of an option named by a Greek or Latin letter. The look-alikes A, B and E agree in
/// both.
pub(crate) fn letter_place(letter: &str) -> Option<usize> {
    let letter = fold(letter);
    let latin = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"];
    let greek = ["α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "ι", "κ"];
    // The sixth is also the Greek numeral, or a Latin Z typed for the Greek one.
    if matches!(letter.as_str(), "στ" | "z") {
        return Some(5);
    }
    [latin, greek]
        .iter()
        .find_map(|letters| letters.iter().position(|&known| known == letter))
}

/// Splits off a leading `12.` or `12)`, but not the start of `1.5 metres`.
pub(crate) fn without_numbering(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < line.len()
        && let Some(text) = rest.strip_prefix(['.', ')'])
        && !text.starts_with(|c: char| c.is_ascii_digit())
    {
        return text.trim_start();
    }
    line
}

/// `β) Ποτέ`, `(b) Never` or `2. Never`, as a place and a text.
pub fn split_label(option: &str) -> Option<(usize, &str)> {
    let (label, text) = option.split_once(' ')?;
    let label = label.strip_suffix([')', '.'])?.trim_start_matches('(');
    let by_number = || label.parse::<usize>().ok()?.checked_sub(1);
    let place = letter_place(label.trim_end_matches(['΄', '\''])).or_else(by_number)?;
    Some((place, text.trim_start()))
}
