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

/// The text of a field that may hold HTML. Any other comes back as it is.
pub(crate) fn without_html(field: &str) -> String {
    if looks_like_html(field) {
        return plain_text(field).text;
    }
    field.to_owned()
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
    let mut writer = PlainWriter::default();
    for Ok(token) in Tokenizer::new(html) {
        match &token {
            Token::StartTag(tag) => writer.open(tag),
            Token::EndTag(tag) => writer.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => writer.write(&String::from_utf8_lossy(text)),
            _ => {}
        }
    }
    writer.finish()
}

#[derive(Default)]
struct PlainWriter {
    plain: Plain,
    is_hidden: bool,
    is_raised: bool,
    /// How many items the open numbered list has had.
    list_items: Option<usize>,
    /// How many spans are open, counted from a translation's own.
    translation_depth: usize,
}

impl PlainWriter {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        match &*name {
            "script" | "style" => self.is_hidden = true,
            "img" => {
                let alt = one_line(&attribute(tag, "alt"));
                self.plain.images.push((attribute(tag, "src"), alt));
            }
            "span" | "lang" => self.open_span(tag),
            "sup" => self.is_raised = true,
            "ol" => self.list_items = Some(0),
            "li" => self.open_item(),
            other => self.separate(other),
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "script" | "style" => self.is_hidden = false,
            "span" | "lang" => self.close_span(),
            "sup" => self.is_raised = false,
            "ol" => self.list_items = None,
            other => self.separate(other),
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_hidden {
            return;
        }
        // A power needs its sign, but the ending of an ordinal does not.
        if self.is_raised && !text.starts_with(char::is_alphabetic) {
            self.plain.text.push('^');
        }
        self.plain.text.push_str(&text.replace('\n', " "));
    }

    fn open_span(&mut self, tag: &StartTag<()>) {
        if self.translation_depth > 0 {
            self.translation_depth += 1;
        } else if is_translation(tag) {
            self.translation_depth = 1;
            let opening = multilang::opening(&attribute(tag, "lang"));
            self.plain.text.push_str(&opening);
        }
    }

    fn close_span(&mut self) {
        if self.translation_depth == 1 {
            self.plain.text.push_str(multilang::CLOSING);
        }
        self.translation_depth = self.translation_depth.saturating_sub(1);
    }

    fn open_item(&mut self) {
        self.plain.text.push('\n');
        if let Some(number) = &mut self.list_items {
            *number += 1;
            self.plain.text.push_str(&format!("{number}. "));
        }
    }

    /// Keeps cells and paragraphs apart.
    fn separate(&mut self, name: &str) {
        if matches!(name, "td" | "th") {
            self.plain.text.push(' ');
        } else if BREAKS.contains(&name) {
            self.plain.text.push('\n');
        }
    }

    fn finish(mut self) -> Plain {
        if self.translation_depth > 0 {
            self.plain.text.push_str(multilang::CLOSING);
        }
        self.plain.text = without_spare_space(&self.plain.text);
        self.plain
    }
}
