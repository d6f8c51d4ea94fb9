//! A list of the right answers below all the questions: `Απαντήσεις`, then `1. β` or `1-β, 2-α`.

use std::collections::HashMap;

use super::aiken_line::{Line, Piece, classify, number_of};
use super::aiken_options::split_letter;
use crate::text::{WordList, letter_place};

static HEADINGS: WordList = WordList::new(&[
    "answers",
    "answer key",
    "correct answers",
    "solutions",
    "key",
    "απαντήσεις",
    "σωστές απαντήσεις",
    "λύσεις",
    "κλειδί",
    "κλειδί απαντήσεων",
    "φύλλο απαντήσεων",
    "answer sheet",
    // The titles of such a table, or the last of them.
    "απάντηση",
    "σωστή απάντηση",
    "answer",
    "ερώτηση απάντηση",
    "ερώτηση σωστή απάντηση",
    "question answer",
    "question correct answer",
]);

/// The key that the list gives for each question's number.
#[derive(Default)]
pub(super) struct KeyList(HashMap<u32, String>);

impl KeyList {
    /// Takes the list off the end of the lines. One whose numbers repeat cannot be matched to its
    /// questions, and neither can one of several.
    pub fn split_off(lines: &mut Vec<Piece>) -> KeyList {
        let mut starts = (0..lines.len()).filter(|&place| begins_list(&lines[place..]));
        let (Some(start), None) = (starts.next(), starts.next()) else {
            return KeyList::default();
        };
        let mut keys = HashMap::new();
        let mut end = start;
        let mut last = None;
        for (place, piece) in lines.iter().enumerate().skip(start) {
            let text = if place == start {
                after_heading(&piece.text).unwrap_or_default()
            } else {
                &piece.text
            };
            let pairs = pairs(text);
            match (
                classify(text),
                last.and_then(|number| keys.get_mut(&number)),
            ) {
                (Line::Explanation(reason), Some(key)) => *key = format!("{key} – {reason}"),
                _ if pairs.is_empty() && !text.is_empty() => break,
                _ => {}
            }
            end = place;
            for (number, key) in pairs {
                last = Some(number);
                if keys.insert(number, key).is_some() {
                    return KeyList::default();
                }
            }
        }
        lines.drain(start..=end);
        let mut numbers: Vec<u32> = lines
            .iter()
            .filter_map(|line| number_of(&line.text))
            .collect();
        numbers.sort_unstable();
        for repeated in numbers.windows(2).filter(|pair| pair[0] == pair[1]) {
            keys.remove(&repeated[0]);
        }
        KeyList(keys)
    }

    pub fn key_of(&self, question: &str) -> Option<String> {
        self.0.get(&number_of(question)?).cloned()
    }
}

fn after_heading(line: &str) -> Option<&str> {
    let (heading, rest) = line.split_once(':').unwrap_or((line, ""));
    // «Απάντηση: β» is one question's own.
    if matches!(classify(line), Line::Key(key) if !key.is_empty()) {
        return None;
    }
    HEADINGS.has(heading).then_some(rest.trim())
}

fn begins_list(lines: &[Piece]) -> bool {
    let Some(rest) = after_heading(&lines[0].text) else {
        return false;
    };
    let below = lines[1..].iter().map(|piece| piece.text.as_str());
    let first = [rest]
        .into_iter()
        .chain(below)
        .find(|text| !text.is_empty());
    first.is_some_and(|text| !pairs(text).is_empty())
}

/// Numbers and letters by turns, or one number with its key.
fn pairs(line: &str) -> Vec<(u32, String)> {
    let mut spaced = String::new();
    for character in line.chars() {
        if character.is_alphabetic() && spaced.ends_with(|c: char| c.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let words: Vec<&str> = spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let read = |pair: &[&str]| {
        let &[number, letter] = pair else { return None };
        letter_place(letter)?;
        Some((number.parse().ok()?, letter.to_owned()))
    };
    if let Some(all) = words.chunks(2).map(read).collect() {
        return all;
    }
    // One answer, with its option's text or its reason.
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let key = rest.trim_start_matches(['.', ')', ':', '-', '–', '→', ' ']);
    let entry = number.parse().ok().filter(|_| split_letter(key).is_some());
    entry
        .map(|number| (number, key.to_owned()))
        .into_iter()
        .collect()
}
