//! The options of one Aiken question, and which of them is right.

use std::collections::HashSet;

use super::collect::Draft;
use crate::text::{WordList, fold, letter_place};
use crate::words::{CROSSES, EMOJI_STYLE, TICKS};
use crate::{Cause, Problem, limits};

const DASHES: [char; 3] = ['-', '–', '—'];
static RIGHT: WordList = WordList::new(&[
    "σωστό",
    "σωστή",
    "σωστή απάντηση",
    "correct",
    "correct answer",
]);
static WRONG: WordList = WordList::new(&["λάθος", "wrong", "incorrect"]);
static AND: WordList = WordList::new(&["", "και", "and", "το", "η"]);

pub(super) struct Choice {
    /// That its letter names.
    place: usize,
    pub text: String,
    /// With its signs and remarks.
    written: String,
    is_starred: bool,
    /// With a star or a tick.
    is_marked: bool,
    is_stressed: bool,
    /// What followed its tick.
    reason: String,
}

impl Choice {
    pub fn new(place: usize, text: &str, is_starred: bool, is_stressed: bool) -> Choice {
        let text = text.replace(EMOJI_STYLE, "");
        let (before, reason) = match text.split_once(TICKS) {
            Some((before, after)) if !before.trim().is_empty() && is_set_off(after) => {
                (before, after)
            }
            _ => (text.as_str(), ""),
        };
        let is_sign = |c: char| TICKS.contains(&c) || CROSSES.contains(&c) || c == ' ';
        let unsigned = before.trim_matches(is_sign);
        let as_right = without_remark(unsigned, &RIGHT);
        let bare = as_right
            .or(without_remark(unsigned, &WRONG))
            .unwrap_or(unsigned);
        let is_ticked = as_right.is_some()
            || !reason.is_empty()
            || text.starts_with(TICKS)
            || text.ends_with(TICKS);
        let reason = reason.trim_matches(|c: char| "()* ".contains(c) || DASHES.contains(&c));
        Choice {
            place,
            written: text.clone(),
            is_starred,
            // An option may be nothing but a sign.
            text: if bare.is_empty() { &text } else { bare }.to_owned(),
            is_marked: is_starred || is_ticked && !bare.is_empty(),
            is_stressed,
            reason: if RIGHT.has(reason) { "" } else { reason }.to_owned(),
        }
    }
}

/// Whether what follows a tick is a remark, and not the rest of a sentence.
fn is_set_off(after: &str) -> bool {
    let after = after.trim_start();
    after.starts_with(['(', '*']) || after.starts_with(DASHES) || RIGHT.has(after)
}

/// Where only their signs part two options, the signs are what is asked about.
fn keep_telling_signs(choices: &mut [Choice]) {
    let texts: HashSet<&String> = choices.iter().map(|choice| &choice.text).collect();
    if texts.len() == choices.len() {
        return;
    }
    for choice in choices {
        choice.text.clone_from(&choice.written);
        choice.is_marked = choice.is_starred;
    }
}

/// Takes off a last word in brackets, such as «(σωστό)».
fn without_remark<'t>(option: &'t str, remarks: &WordList) -> Option<&'t str> {
    let (text, remark) = option
        .trim_end_matches(['*', '_'])
        .rsplit_once(['(', '['])?;
    let text = text.trim_end_matches(['*', '_', ' ']);
    (remark.ends_with([')', ']']) && remarks.has(remark) && !text.is_empty()).then_some(text)
}

/// Gives the draft, which has its question, its options and its key. `keys` are what the key line
/// and the list at the end of the file say.
pub(super) fn settle(
    mut choices: Vec<Choice>,
    keys: &[String],
    draft: &mut Draft,
) -> Result<(), Problem> {
    let question = draft.text.question.clone();
    if choices.len() < limits::MIN_OPTIONS {
        return Err(Cause::TooFewOptions.with(question));
    }
    // In two columns they are read α, γ, β, δ.
    choices.sort_by_key(|choice| choice.place);
    if choices
        .iter()
        .enumerate()
        .any(|(place, choice)| choice.place != place)
    {
        return Err(Cause::OptionsOutOfOrder.with(question));
    }
    keep_telling_signs(&mut choices);
    let is_unmarked =
        |choices: &[Choice]| keys.is_empty() && !choices.iter().any(|one| one.is_marked);
    if is_unmarked(&choices) {
        take_stars_from_texts(&mut choices);
    }
    let mut stressed = choices.iter().filter(|choice| choice.is_stressed);
    let mut places = Vec::new();
    if let (true, Some(only), None) = (is_unmarked(&choices), stressed.next(), stressed.next()) {
        draft.warnings.push(Cause::KeyByStress.with(&only.text));
        places.push(only.place);
    }
    let mut reasons = Vec::new();
    for key in keys {
        let (named, reason) = read_key(key, &choices).ok_or_else(|| Cause::BadKey.with(key))?;
        places.extend(named);
        reasons.push(reason);
    }
    for choice in choices.iter().filter(|choice| choice.is_marked) {
        places.push(choice.place);
        reasons.push(choice.reason.clone());
    }
    places.dedup();
    draft.key = match places[..] {
        [key] if key < choices.len() => key,
        [] => return Err(Cause::NoKey.with(question)),
        [_] => return Err(Cause::BadKey.with(keys.concat())),
        _ => return Err(Cause::SeveralKeys.with(question)),
    };
    reasons.push(std::mem::take(&mut draft.text.explanation));
    draft.text.explanation = reasons.join("\n").trim().to_owned();
    draft.text.options = choices.into_iter().map(|choice| choice.text).collect();
    Ok(())
}

/// A star at either end of an option's text is the key only where nothing else names one: it may be
/// a footnote's.
fn take_stars_from_texts(choices: &mut [Choice]) {
    for choice in choices {
        let unstarred = choice.text.trim_matches(['*', ' ']);
        if unstarred.len() < choice.text.len() {
            choice.text = unstarred.to_owned();
            choice.is_marked = true;
        }
    }
}

/// The places that a key names, and the reason that follows them. None if it makes no sense.
fn read_key(key: &str, choices: &[Choice]) -> Option<(Vec<usize>, String)> {
    let key = key.replace(EMOJI_STYLE, "");
    let key = key.trim_matches(|c: char| TICKS.contains(&c) || c == ' ');
    let place_of = |text: &str| {
        let is_around = |c: char| "(). ".contains(c) || DASHES.contains(&c);
        let wanted = fold(text.trim_matches(is_around));
        let same = |choice: &&Choice| fold(choice.text.trim_matches(is_around)) == wanted;
        choices.iter().find(same).map(|choice| choice.place)
    };
    // `B. Never` names the option twice over.
    let labelled = split_letter(key);
    if let Some((place, rest)) = labelled
        && place_of(rest) == Some(place)
    {
        return Some((vec![place], String::new()));
    }
    let words: Vec<&str> = key
        .split([',', ' ', '(', ')', '.', '&'])
        .filter(|word| !AND.has(word))
        .collect();
    if let Some(places) = words.iter().map(|word| letter_place(word)).collect() {
        return Some((places, String::new()));
    }
    // A number could be an option's place as well as its text.
    if let Some(place) = place_of(key).filter(|_| key.parse::<u8>().is_err()) {
        return Some((vec![place], String::new()));
    }
    let (place, rest) = labelled?;
    let names_more = words.iter().enumerate().skip(1).any(|(at, word)| {
        let is_label = rest.contains(&format!("{word})"));
        let is_listed = at == 1 && key.contains(&format!(", {word}"));
        letter_place(word).is_some() && (is_label || is_listed)
    });
    let reason = reason_in(rest, choices.get(place)?, choices).filter(|_| !names_more)?;
    Some((vec![place], reason.to_owned()))
}

/// What follows a key's letter, without its option's text. None if it quotes another option instead.
fn reason_in<'k>(rest: &'k str, own: &Choice, choices: &[Choice]) -> Option<&'k str> {
    let is_quoted = |choice: &Choice| fold(rest).contains(&fold(&choice.text));
    if !is_quoted(own) && choices.iter().any(is_quoted) {
        return None;
    }
    let reason = rest.strip_prefix(own.text.as_str()).unwrap_or(rest);
    Some(reason.trim_start_matches(|c: char| ".,: ".contains(c) || DASHES.contains(&c)))
}

/// A letter that a sign parts from what follows: `β) …`, `Β – …` or `B (…)`, but not `A helmet`.
pub(super) fn split_letter(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches('(');
    let (letter, rest) = text.split_at(
        text.find(|c: char| !c.is_alphabetic())
            .unwrap_or(text.len()),
    );
    let is_sign = |c: char| "().:, ".contains(c) || DASHES.contains(&c);
    let is_parted = rest.trim_start().chars().next().is_none_or(is_sign);
    Some((
        letter_place(letter).filter(|_| is_parted)?,
        rest.trim_start_matches(is_sign),
    ))
}
