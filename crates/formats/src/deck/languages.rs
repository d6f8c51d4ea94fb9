//! The languages of a question or a category whose file does not name one.

use crate::text::{multilang, without_html};
use crate::{CardText, Language, limits};

/// Both languages where Moodle's marks give both; otherwise the one that the letters suggest.
pub(super) fn by_language(text: CardText) -> Vec<(Language, CardText)> {
    if !has_marks(&text) {
        return alone(text);
    }
    let offers_greek = offers(&text, Language::El);
    let offers_english = offers(&text, Language::En);
    let greek = translated(&text, Language::El);
    let english = translated(&text, Language::En);
    if offers_greek && offers_english && greek != english {
        vec![(Language::El, greek), (Language::En, english)]
    } else if offers_greek {
        alone(greek)
    } else if offers_english {
        alone(english)
    } else {
        alone(translated(&text, Language::of_text(asked(&greek))))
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
    let path = without_html(&path);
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

fn has_marks(text: &CardText) -> bool {
    let notes = [&text.explanation, &text.source, &text.picture_alt];
    asked(text).any(multilang::is_marked) || notes.iter().any(|note| multilang::is_marked(note))
}

fn offers(text: &CardText, language: Language) -> bool {
    asked(text).any(|field| multilang::offers(field, language))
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
