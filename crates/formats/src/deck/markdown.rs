//! The marks that a chatbot puts around questions. They are taken off line by line: read as
//! Markdown, a star before an option would be a bullet and not the key.

use super::aiken_line::option_place;
use crate::text::{self, WordList};

/// Stands where a stressed text ended. It is a noncharacter, so no file has it.
pub(super) const STRESS_END: char = '\u{fdd0}';

static QUESTION: WordList = WordList::new(&["ερώτηση", "question"]);

pub(super) fn without_marks(line: &str) -> String {
    let line = line.trim();
    let is_rule = line.chars().all(|c| "-_*= ".contains(c));
    if is_rule || line.starts_with("```") {
        return String::new();
    }
    let mut line = line.strip_prefix("> ").unwrap_or(line);
    if let Some(heading) = line.trim_start_matches('#').strip_prefix(' ') {
        line = heading;
    }
    let mut unmarked = without_stress(line.trim_end_matches('\\'));
    if let Some(item) = unmarked.strip_prefix(['-', '•', '+'])
        && item.starts_with(char::is_whitespace)
        && is_part_of_question(item.trim_start())
    {
        unmarked = item.trim_start().to_owned();
    }
    with_plain_number(unmarked)
}

/// Other bullets belong to the question's own text.
fn is_part_of_question(item: &str) -> bool {
    option_place(item).is_some() || item.contains(':')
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

/// «Ερώτηση 3: Τι…» as `3. Τι…`.
fn with_plain_number(line: String) -> String {
    let unstressed = line.replace(STRESS_END, "");
    let Some((word, rest)) = unstressed.split_once(' ') else {
        return line;
    };
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &rest[..rest.len() - after_number.len()];
    if number.is_empty() || !QUESTION.has(word) {
        return line;
    }
    let question = after_number.trim_start_matches(['η', 'ή']);
    if question.starts_with(char::is_alphabetic) {
        return line;
    }
    let question = question.trim_start_matches([':', '.', ')', '-', '–', ' ']);
    text::clean(&format!("{number}. {question}"))
}
