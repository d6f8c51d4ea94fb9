//! The marks that a chatbot puts around questions. They are taken off line by line: read as
//! Markdown, a star before an option would be a bullet and not the key.

use super::aiken_line::{Line, classify, option_place};
use crate::text::{self, WordList};

/// Stands where a stressed text ended. It is a noncharacter, so no file has it.
pub(super) const STRESS_END: char = '\u{fdd0}';

static QUESTION: WordList = WordList::new(&["ερώτηση", "question", "q"]);

pub(super) fn without_marks(line: &str) -> String {
    let line = line.trim();
    let is_rule = line.chars().all(|c| "-_*=|: ".contains(c));
    if is_rule || line.starts_with("```") {
        return String::new();
    }
    let mut line = line.strip_prefix("> ").unwrap_or(line);
    if let Some(heading) = line.trim_start_matches('#').strip_prefix(' ') {
        line = heading;
    }
    let plain = without_small_marks(line.trim_end_matches('\\'));
    let mut unmarked = without_stress(&plain);
    if let Some(item) = unmarked.strip_prefix(['-', '•', '+'])
        && item.starts_with(char::is_whitespace)
        && is_part_of_question(item.trim_start())
    {
        unmarked = item.trim_start().to_owned();
    }
    with_plain_number(unmarked)
}

pub(super) fn is_emoji(character: char) -> bool {
    matches!(character, '\u{1f300}'..='\u{1faff}' | '❓' | '➡')
}

/// Escapes, a number drawn as a key, code quotes, italics within the line, and Gemini's references.
fn without_small_marks(line: &str) -> String {
    let mut plain = line
        .replace("\u{fe0f}\u{20e3}", ".")
        .replace("\\.", ".")
        .replace("\\)", ")")
        .replace("[cite_start]", "");
    if let Some((before, references)) = plain.split_once("[cite:") {
        let mut kept = before.trim_end().to_owned();
        for reference in references.split("[cite:") {
            kept.push_str(
                reference
                    .split_once(']')
                    .map_or(reference, |(_, after)| after.trim_end()),
            );
        }
        plain = kept;
    }
    if plain.matches('`').count().is_multiple_of(2) {
        plain = plain.replace('`', "");
    }
    let words = plain.split(' ').map(|word| {
        let bare = word.trim_end_matches([',', '.', ';', '?', '!']);
        let inner = ["*", "__"]
            .iter()
            .find_map(|mark| bare.strip_prefix(mark)?.strip_suffix(mark));
        match inner.filter(|inner| !inner.is_empty() && inner.chars().all(char::is_alphabetic)) {
            Some(inner) => format!("**{inner}**{}", &word[bare.len()..]),
            None => word.to_owned(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Other bullets belong to the question's own text.
fn is_part_of_question(item: &str) -> bool {
    !matches!(classify(&item.replace(STRESS_END, "")), Line::Text)
}

/// Some chatbots write every option after a star, which then marks no key.
pub(super) fn has_stars_for_bullets(text: &str) -> bool {
    let lines = text.lines().map(|line| without_stress(line.trim()));
    let mut options = lines.filter(|line| option_place(line).is_some());
    options.all(|line| line.starts_with("* "))
}

fn without_stress(line: &str) -> String {
    let parts: Vec<&str> = line.split("**").collect();
    if parts.len().is_multiple_of(2) {
        return line.to_owned();
    }
    let mut plain = String::new();
    for (place, part) in parts.iter().enumerate() {
        plain.push_str(part);
        let is_label = !part.trim().contains(' ') && option_place(part.trim()).is_some();
        if place % 2 == 1 && !is_label {
            plain.push(STRESS_END);
        }
    }
    plain
}

/// «🚲 Ερώτηση 3: Τι…» as `3. Τι…`, and «Ερώτηση: Τι…» as `Τι…`.
fn with_plain_number(line: String) -> String {
    let unstressed = line.replace(STRESS_END, "");
    let label = unstressed.trim_start_matches(|c| is_emoji(c) || c == ' ');
    let (word, rest) = label.split_at(label.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let rest = rest.trim_start();
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &rest[..rest.len() - after_number.len()];
    let after_label = after_number.trim_start_matches(['η', 'ή']);
    let question = after_label.trim_start_matches([':', '.', ')', '-', '–', ' ']);
    match (QUESTION.has(word), number) {
        (true, "") if rest.starts_with(':') => question.to_owned(),
        (true, _) if !number.is_empty() && !after_label.starts_with(char::is_alphabetic) => {
            text::clean(&format!("{number}. {question}"))
        }
        _ if label.len() < unstressed.len() && text::without_numbering(label) != label => {
            label.to_owned()
        }
        _ => line,
    }
}
