//! GIFT's escapes and text formats.

use crate::text::{self, Plain, looks_like_html, plain_text};

/// The characters that no backslash escapes, with their places.
pub(super) fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, character)| {
        let is_plain = !escaped;
        escaped = is_plain && character == '\\';
        is_plain
    })
}

/// Splits at the first `mark` that is not escaped.
pub(super) fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped(text).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// Whether `mark` stands anywhere unescaped.
pub(super) fn has_mark(text: &str, mark: &str) -> bool {
    split_once(text, mark).is_some()
}

pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character == '\\'
            && let Some(escaped) = characters.next_if(|&next| "\\~=#{}:n".contains(next))
        {
            plain.push(if escaped == 'n' { '\n' } else { escaped });
        } else {
            plain.push(character);
        }
    }
    plain
}

#[derive(Clone, Copy)]
pub(super) enum Markup {
    Plain,
    Html,
    Either,
}

pub(super) fn split_markup(text: &str, inherited: Markup) -> (Markup, &str) {
    let names = [
        ("[plain]", Markup::Plain),
        ("[html]", Markup::Html),
        ("[moodle]", Markup::Either),
        ("[markdown]", Markup::Either),
    ];
    let text = text.trim();
    for (name, markup) in names {
        if let Some(rest) = text.strip_prefix(name) {
            return (markup, rest);
        }
    }
    (inherited, text)
}

/// A question, an option or a feedback, without its escapes and markup.
pub(super) fn field(raw: &str, inherited: Markup) -> Plain {
    let (markup, raw) = split_markup(raw, inherited);
    let text = unescape(&raw.replace('\n', " "));
    let is_html = match markup {
        Markup::Plain => false,
        Markup::Html => true,
        Markup::Either => looks_like_html(&text),
    };
    if is_html {
        return plain_text(&text);
    }
    Plain {
        text: text::clean(&text),
        images: Vec::new(),
    }
}
