//! Striking an erased learner's name from the comments on others.

use std::collections::HashSet;

use cyclovet_formats::text::fold;

/// Shorter parts of a name are initials, or everyday words.
const SHORTEST_STRUCK: usize = 3;

fn is_between_words(c: char) -> bool {
    !c.is_alphanumeric()
}

/// A name may also be an everyday word, such as Ζωή. So a word in small letters goes only from beside
/// another part of the name.
pub(super) fn strike(comment: &str, stems: &HashSet<String>) -> String {
    let pieces: Vec<&str> = comment.split_inclusive(is_between_words).collect();
    let word_at = |place: usize| pieces[place].trim_end_matches(is_between_words);
    let fits = |place: usize| place < pieces.len() && stems.contains(&stem(word_at(place)));
    let mut struck = String::new();
    for (place, piece) in pieces.iter().enumerate() {
        let word = word_at(place);
        let is_beside_another = fits(place + 1) || (place > 0 && fits(place - 1));
        let is_name = fits(place) && (is_beside_another || !word.starts_with(char::is_lowercase));
        struck.push_str(if is_name { "…" } else { word });
        struck.push_str(&piece[word.len()..]);
    }
    struck
}

pub(super) fn stems_to_strike(names: &[String]) -> HashSet<String> {
    let mut stems: HashSet<String> = names.iter().flat_map(|name| stems(name)).collect();
    stems.retain(|stem| stem.chars().count() >= SHORTEST_STRUCK);
    stems
}

pub(super) fn stems(name: &str) -> HashSet<String> {
    name.split(is_between_words).map(stem).collect()
}

/// Greek names decline: Νίκος, του Νίκου, τον Νίκο.
fn stem(word: &str) -> String {
    let folded = fold(word);
    let without_sigma = folded.trim_end_matches('σ');
    match without_sigma.strip_suffix("ου") {
        Some(root) => format!("{root}ο"),
        None => without_sigma.to_owned(),
    }
}
