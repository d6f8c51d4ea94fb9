use html5gum::{StartTag, Token, Tokenizer};

use super::{multilang, one_line, without_spare_space};

const BREAKS: [&str; 12] = [
    "p",
    "br",
    "div",
    "li",
    "tr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "blockquote",
];

#[derive(Debug, Default)]
pub(crate) struct Plain {
    pub text: String,
    /// The address and the alternative text of each picture.
    pub images: Vec<(String, String)>,
}

/// For fields that may hold either HTML or text such as `a<b`.
pub(crate) fn looks_like_html(text: &str) -> bool {
    let lower = text.to_lowercase();
    [
        "</", "<br", "<img", "<p>", "&nbsp;", "&amp;", "&lt;", "&quot;",
    ]
    .iter()
    .any(|mark| lower.contains(mark))
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    let found = tag
        .attributes
        .iter()
        .find(|(key, _)| key.0 == name.as_bytes());
    found
        .map(|(_, value)| String::from_utf8_lossy(value).into_owned())
        .unwrap_or_default()
}

/// Word gives every span a `lang`, so only Moodle's class or its older tag makes a translation.
fn is_translation(tag: &StartTag<()>) -> bool {
    tag.name.0 == b"lang"
        || attribute(tag, "class")
            .split(' ')
            .any(|class| class == "multilang")
}

/// Moodle's translated spans become its `{mlang}` marks, so that both kinds are split in one place.
pub(crate) fn plain_text(html: &str) -> Plain {
    let mut plain = Plain::default();
    let (mut hidden, mut is_raised) = (false, false);
    let mut item: Option<usize> = None;
    let mut translation_depth = 0_usize;
    for Ok(token) in Tokenizer::new(html) {
        let name = match &token {
            Token::StartTag(tag) => String::from_utf8_lossy(&tag.name),
            Token::EndTag(tag) => String::from_utf8_lossy(&tag.name),
            _ => "".into(),
        };
        match (&token, name.as_ref()) {
            (_, "script" | "style") => hidden = matches!(token, Token::StartTag(_)),
            (Token::StartTag(tag), "img") => {
                plain
                    .images
                    .push((attribute(tag, "src"), one_line(&attribute(tag, "alt"))));
            }
            (Token::StartTag(_), "span" | "lang") if translation_depth > 0 => {
                translation_depth += 1
            }
            (Token::StartTag(tag), "span" | "lang") if is_translation(tag) => {
                translation_depth = 1;
                plain
                    .text
                    .push_str(&multilang::opening(&attribute(tag, "lang")));
            }
            (Token::EndTag(_), "span" | "lang") if translation_depth > 0 => {
                translation_depth -= 1;
                plain
                    .text
                    .extend((translation_depth == 0).then_some(multilang::CLOSING));
            }
            (Token::String(text), _) if !hidden => {
                let text = String::from_utf8_lossy(text).replace('\n', " ");
                // A power needs its sign, but the ending of an ordinal does not.
                plain
                    .text
                    .extend((is_raised && !text.starts_with(char::is_alphabetic)).then_some('^'));
                plain.text.push_str(&text);
            }
            (_, "sup") => is_raised = matches!(token, Token::StartTag(_)),
            (_, "ol") => item = matches!(token, Token::StartTag(_)).then_some(0),
            (Token::StartTag(_), "li") if item.is_some() => {
                item = item.map(|number| number + 1);
                plain
                    .text
                    .extend(item.map(|number| format!("\n{number}. ")));
            }
            (_, "td" | "th") => plain.text.push(' '),
            (_, name) if BREAKS.contains(&name) => plain.text.push('\n'),
            _ => {}
        }
    }
    plain
        .text
        .extend((translation_depth > 0).then_some(multilang::CLOSING));
    plain.text = without_spare_space(&plain.text);
    plain
}
