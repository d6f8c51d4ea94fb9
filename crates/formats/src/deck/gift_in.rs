//! Moodle's GIFT.

use super::collect::{Collector, Draft};
use crate::text::{self, looks_like_html, plain_text};
use crate::{Cause, Problem, words};

const GAP: &str = "_____";

/// How many lines open GIFT's answers or name a category.
pub(super) fn signs(text: &str) -> usize {
    let opens_answers = |after: &str| {
        let after = after.trim_start();
        let word = after.split(['}', '#']).next().unwrap_or("");
        after.starts_with(['=', '~', '#', '}'])
            || (word.len() < 16 && words::read_truth(word).is_some())
    };
    text.split('{')
        .skip(1)
        .take(2000)
        .filter(|after| opens_answers(after))
        .count()
        + usize::from(text.contains("$CATEGORY:"))
}

/// The characters that no backslash escapes, with their places.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, character)| {
        let is_plain = !escaped;
        escaped = is_plain && character == '\\';
        is_plain
    })
}

fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped(text).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        plain.push(
            match characters.next_if(|&next| character == '\\' && "\\~=#{}:n".contains(next)) {
                Some('n') => '\n',
                Some(escaped) => escaped,
                None => character,
            },
        );
    }
    plain
}

/// One question's lines, with the comments before it.
#[derive(Default)]
struct Block {
    line: usize,
    text: String,
    comments: Vec<String>,
    opened: bool,
    closed: bool,
}

impl Block {
    fn hand_in(&mut self, category: &Draft, cards: &mut Collector<'_>) -> Result<(), Problem> {
        let block = std::mem::take(self);
        if block.text.is_empty() {
            Ok(())
        } else {
            cards.add(block.line, draft(&block, category))
        }
    }
}

/// A blank line ends a question, but not inside its braces or just before them. A new question needs none.
pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let (mut block, mut category, mut after_blank) = (Block::default(), Draft::default(), false);
    for (line, number) in text.lines().map(text::clean).zip(1..) {
        let (is_comment, opens) = (line.starts_with("//"), split_once(&line, "{").is_some());
        let new_category = line
            .split_at_checked(10)
            .filter(|(start, _)| start.eq_ignore_ascii_case("$CATEGORY:"));
        let starts_anew = new_category.is_some()
            || line.starts_with("::")
            || match (block.opened, block.closed) {
                (_, true) => after_blank || opens || is_comment,
                (true, _) => opens && !line.starts_with(['=', '~', '#']) && !is_comment,
                _ => after_blank && !line.starts_with('{') && !line.is_empty(),
            };
        if starts_anew && !block.text.is_empty() {
            block.hand_in(&category, cards)?;
        }
        after_blank = line.is_empty();
        if let Some((_, path)) = new_category {
            category = Draft::in_category(path);
        } else if is_comment {
            block.comments.push(line[2..].trim().to_owned());
        } else if !line.is_empty() {
            block.line = if block.text.is_empty() {
                number
            } else {
                block.line
            };
            block.opened |= opens;
            block.closed |= block.opened && split_once(&line, "}").is_some();
            block.text.extend([&line, "\n"]);
        }
    }
    block.hand_in(&category, cards)
}

#[derive(Clone, Copy)]
enum Markup {
    Plain,
    Html,
    Either,
}

fn split_markup(text: &str, inherited: Markup) -> (Markup, &str) {
    let names = [
        ("[plain]", Markup::Plain),
        ("[html]", Markup::Html),
        ("[moodle]", Markup::Either),
        ("[markdown]", Markup::Either),
    ];
    let text = text.trim();
    names
        .iter()
        .find_map(|&(name, markup)| Some((markup, text.strip_prefix(name)?)))
        .unwrap_or((inherited, text))
}

/// The plain text of a field, and whether it had a picture.
fn field(raw: &str, inherited: Markup) -> (String, bool) {
    let (markup, raw) = split_markup(raw, inherited);
    let text = unescape(&raw.replace('\n', " "));
    if matches!(markup, Markup::Html)
        || (matches!(markup, Markup::Either) && looks_like_html(&text))
    {
        let plain = plain_text(&text);
        (plain.text, !plain.images.is_empty())
    } else {
        (text::clean(&text), false)
    }
}

fn draft(block: &Block, category: &Draft) -> Result<Draft, Problem> {
    let untitled = block
        .text
        .strip_prefix("::")
        .and_then(|rest| split_once(rest, "::"))
        .map_or(&block.text[..], |(_, rest)| rest);
    let (markup, whole) = split_markup(untitled, Markup::Either);
    let (before, rest) =
        split_once(whole, "{").ok_or_else(|| Cause::OtherKind.with(field(whole, markup).0))?;
    let (answers, after) =
        split_once(rest, "}").ok_or_else(|| Cause::UnclosedBrace.with(field(before, markup).0))?;
    let stops_short = !before.trim_end().ends_with(['?', ';', '.', '!']) && after.trim() == ".";
    let has_gap = stops_short || after.chars().any(char::is_alphanumeric);
    // The format is repeated so that a question which itself begins with `[html]` keeps it.
    let prefix = if matches!(markup, Markup::Plain) {
        "[plain]"
    } else {
        ""
    };
    let (question, has_picture) = field(
        &if has_gap {
            format!("{prefix}{before}{GAP}{after}")
        } else {
            format!("{prefix}{before}")
        },
        markup,
    );
    let (answers, explanation) = split_once(answers, "####").unwrap_or((answers, ""));

    let mut draft = category.clone();
    block
        .comments
        .iter()
        .for_each(|comment| read_comment(comment, &mut draft));
    draft
        .warnings
        .extend(has_picture.then(|| Cause::MediaLeftOut.with(&question)));
    (draft.text.question, draft.text.explanation) = (question, field(explanation, markup).0);
    let (first, feedback) = split_once(answers, "#").unwrap_or((answers, ""));
    match words::read_truth(first.trim()).filter(|_| first.trim().chars().all(char::is_alphabetic))
    {
        _ if split_once(after, "{").is_some() => {
            return Err(Cause::OtherKind.with(&draft.text.question));
        }
        Some(is_true) => {
            draft.make_true_or_false(is_true);
            explain(
                &mut draft,
                split_once(feedback, "#").map_or(feedback, |(when_wrong, _)| when_wrong),
                markup,
            );
        }
        None if first.trim().is_empty() || split_once(answers, "~").is_none() => {
            return Err(Cause::OtherKind.with(&draft.text.question));
        }
        None => read_options(answers, markup, &mut draft)?,
    }
    Ok(draft)
}

fn explain(draft: &mut Draft, feedback: &str, markup: Markup) {
    if draft.text.explanation.is_empty() {
        draft.text.explanation = field(feedback, markup).0;
    }
}

fn read_comment(comment: &str, draft: &mut Draft) {
    draft.classify(
        comment
            .split("[tag:")
            .skip(1)
            .filter_map(|tag| tag.split(']').next())
            .filter(|_| !comment.starts_with("card-")),
    );
    let Some((name, value)) = comment
        .strip_prefix("card-")
        .and_then(|rest| rest.split_once(':'))
    else {
        return;
    };
    let value = unescape(value.trim());
    match name {
        "id" => draft.id = value,
        "language" => draft.language = words::read_language(&value),
        "skill" => draft.skill = value,
        "source" => draft.text.source = value,
        "image" => draft.picture = Some(value),
        "image_alt" => draft.text.picture_alt = value,
        _ => {}
    }
}

fn read_options(answers: &str, markup: Markup, draft: &mut Draft) -> Result<(), Problem> {
    // Where each option has its own line, `2 + 2 = 4` further along is text that somebody forgot to escape.
    let line_each = answers
        .lines()
        .filter(|line| line.starts_with(['=', '~']))
        .count()
        > 1;
    let begins_option = |&(at, mark): &(usize, char)| {
        let (before, after) = (&answers[..at], &answers[at + mark.len_utf8()..]);
        let stands_apart = before.ends_with(' ')
            && !after.starts_with(' ')
            && !after.starts_with(|c: char| c.is_ascii_digit());
        (mark == '~' && before.ends_with(' '))
            || matches!(mark, '=' | '~')
                && (!line_each || at == 0 || before.ends_with('\n') || stands_apart)
    };
    let mut starts: Vec<usize> = unescaped(answers)
        .filter(begins_option)
        .map(|(at, _)| at)
        .take(100)
        .collect();
    if starts
        .first()
        .is_none_or(|&first| !answers[..first].trim().is_empty())
    {
        return Err(Cause::OptionsOutOfOrder.with(&draft.text.question));
    }
    starts.push(answers.len());
    let (mut credits, mut feedbacks) = (Vec::new(), Vec::new());
    for bounds in starts.windows(2) {
        let (mark, body) = answers[bounds[0]..bounds[1]].split_at(1);
        let weighted = body
            .trim_start()
            .strip_prefix('%')
            .and_then(|rest| rest.split_once('%'));
        let weighted =
            weighted.and_then(|(weight, rest)| Some((words::read_number(weight)?, rest)));
        let (credit, body) = weighted.unwrap_or((if mark == "=" { 100.0 } else { 0.0 }, body));
        let (option, feedback) = split_once(body, "#").unwrap_or((body, ""));
        draft.text.options.push(field(option, markup).0);
        credits.push(credit);
        feedbacks.push(feedback);
    }
    draft.set_key_from_credits(&credits)?;
    explain(draft, feedbacks[draft.key], markup);
    Ok(())
}
