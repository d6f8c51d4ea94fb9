//! The languages of a question or a category whose file does not name one.

use crate::text::{looks_like_html, multilang, plain_text};
use crate::{CardText, Language, limits};

/// Both languages where Moodle's marks give both; otherwise the one that the letters suggest.
pub(super) fn by_language(text: CardText) -> Vec<(Language, CardText)> {
    let fields = || {
        text.options.iter().chain([
            &text.question,
            &text.explanation,
            &text.source,
            &text.picture_alt,
        ])
    };
    if !fields().any(|field| multilang::is_marked(field)) {
        return alone(text);
    }
    let is_offered = |language| asked(&text).any(|field| multilang::offers(field, language));
    let [greek, english] = Language::ALL.map(|language| translated(&text, language));
    match Language::ALL.map(is_offered) {
        [true, true] if greek != english => vec![(Language::El, greek), (Language::En, english)],
        [true, _] => alone(greek),
        [false, true] => alone(english),
        [false, false] => alone(translated(&text, Language::of_text(asked(&greek)))),
    }
}

/// A category's path as plain text, once in each language, since either may name the topic.
pub(super) fn category_path(path: &str) -> String {
    // Moodle doubles a slash inside a name, also that of a closing tag.
    let path = path
        .chars()
        .take(limits::NOTE_CHARS)
        .collect::<String>()
        .replace("<//", "</");
    let path = if looks_like_html(&path) {
        plain_text(&path).text
    } else {
        path
    };
    if !multilang::is_marked(&path) {
        return path;
    }
    Language::ALL
        .map(|language| multilang::in_language(&path, language))
        .join("/")
}

fn asked(text: &CardText) -> impl Iterator<Item = &str> {
    text.options
        .iter()
        .chain([&text.question])
        .map(String::as_str)
}

fn alone(text: CardText) -> Vec<(Language, CardText)> {
    vec![(Language::of_text(asked(&text)), text)]
}

fn translated(text: &CardText, language: Language) -> CardText {
    let field = |marked: &String| multilang::in_language(marked, language);
    CardText {
        question: field(&text.question),
        options: text.options.iter().map(field).collect(),
        explanation: field(&text.explanation),
        source: field(&text.source),
        picture_alt: field(&text.picture_alt),
    }
}
