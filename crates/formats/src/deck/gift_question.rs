//! One question of a GIFT file.

use super::collect::Draft;
use super::gift_out::KEPT_ORDER;
use super::gift_text::{Markup, field, has_mark, split_markup, split_once, unescape, unescaped};
use crate::text::Plain;
use crate::{Cause, Problem, words};

const GAP: &str = "_____";
const OPTIONS_READ: usize = 100;

pub(super) fn draft(text: &str, comments: &[String], category: &Draft) -> Result<Draft, Problem> {
    let (markup, whole) = split_markup(without_title(text), Markup::Either);
    let Some((before, rest)) = split_once(whole, "{") else {
        return Err(Cause::OtherKind.with(field(whole, markup).text));
    };
    let Some((answers, after)) = split_once(rest, "}") else {
        return Err(Cause::UnclosedBrace.with(field(before, markup).text));
    };
    let question = question_around_answers(before, after, markup);
    if has_mark(after, "{") {
        return Err(Cause::OtherKind.with(question.text));
    }
    let (answers, explanation) = split_once(answers, "####").unwrap_or((answers, ""));

    let mut draft = category.clone();
    for comment in comments {
        read_comment(comment, &mut draft);
    }
    if !question.images.is_empty() {
        let warning = Cause::MediaLeftOut.with(&question.text);
        draft.warnings.push(warning);
    }
    draft.text.question = question.text;
    draft.text.explanation = field(explanation, markup).text;
    read_answers(answers, markup, &mut draft)?;
    Ok(draft)
}

fn without_title(text: &str) -> &str {
    if let Some(titled) = text.strip_prefix("::")
        && let Some((_, rest)) = split_once(titled, "::")
    {
        return rest;
    }
    text
}

/// Answers that stand inside a sentence leave a gap in it.
fn question_around_answers(before: &str, after: &str, markup: Markup) -> Plain {
    let stops_short = !before.trim_end().ends_with(['?', ';', '.', '!']) && after.trim() == ".";
    let has_gap = stops_short || after.chars().any(char::is_alphanumeric);
    // The format is repeated so that a question which itself begins with `[html]` keeps it.
    let prefix = match markup {
        Markup::Plain => "[plain]",
        Markup::Html | Markup::Either => "",
    };
    let raw = if has_gap {
        format!("{prefix}{before}{GAP}{after}")
    } else {
        format!("{prefix}{before}")
    };
    field(&raw, markup)
}

/// A comment holds one of our own fields, or Moodle's tags.
fn read_comment(comment: &str, draft: &mut Draft) {
    let Some(own_field) = comment.strip_prefix("card-") else {
        let tags = comment.split("[tag:").skip(1);
        draft.classify(tags.filter_map(|tag| tag.split(']').next()));
        return;
    };
    let Some((name, value)) = own_field.split_once(':') else {
        return;
    };
    let value = unescape(value.trim());
    match name {
        "id" => draft.id = value,
        "language" => {
            draft.language = words::read_language(&value);
            draft.is_exported = true;
        }
        "order" => draft.keeps_order = value == KEPT_ORDER,
        "skill" => draft.skill = value,
        "source" => draft.text.source = value,
        "image" => draft.picture = Some(value),
        "image_alt" => draft.text.picture_alt = value,
        _ => {}
    }
}

fn read_answers(answers: &str, markup: Markup, draft: &mut Draft) -> Result<(), Problem> {
    let (first, feedback) = split_feedback(answers);
    let first = first.trim();
    if let Some(is_true) = words::read_truth_word(first) {
        draft.make_true_or_false(is_true);
        let (when_wrong, _) = split_feedback(feedback);
        explain(draft, when_wrong, markup);
        return Ok(());
    }
    if first.is_empty() || !has_mark(answers, "~") {
        return Err(Cause::OtherKind.with(&draft.text.question));
    }
    read_options(answers, markup, draft)
}

fn split_feedback(text: &str) -> (&str, &str) {
    split_once(text, "#").unwrap_or((text, ""))
}

fn explain(draft: &mut Draft, feedback: &str, markup: Markup) {
    if draft.text.explanation.is_empty() {
        draft.text.explanation = field(feedback, markup).text;
    }
}

fn read_options(answers: &str, markup: Markup, draft: &mut Draft) -> Result<(), Problem> {
    let mut starts = option_starts(answers);
    let begins_with_option = starts
        .first()
        .is_some_and(|&first| answers[..first].trim().is_empty());
    if !begins_with_option {
        return Err(Cause::OptionsOutOfOrder.with(&draft.text.question));
    }
    starts.push(answers.len());
    let options: Vec<RawOption<'_>> = starts
        .windows(2)
        .map(|bounds| read_option(&answers[bounds[0]..bounds[1]]))
        .collect();
    for option in &options {
        draft.text.options.push(field(option.text, markup).text);
    }
    let credits: Vec<f64> = options.iter().map(|option| option.credit).collect();
    draft.set_key_from_credits(&credits)?;
    let feedback = options[draft.key].feedback;
    explain(draft, feedback, markup);
    Ok(())
}

fn option_starts(answers: &str) -> Vec<usize> {
    let option_lines = answers.lines().filter(|line| line.starts_with(['=', '~']));
    let has_line_each = option_lines.count() > 1;
    unescaped(answers)
        .filter(|&(_, mark)| matches!(mark, '=' | '~'))
        .map(|(at, _)| at)
        .filter(|&at| !has_line_each || surely_begins_option(answers, at))
        .take(OPTIONS_READ)
        .collect()
}

/// Where each option has its own line, `2 + 2 = 4` further along is text that somebody forgot to
/// escape.
fn surely_begins_option(answers: &str, at: usize) -> bool {
    let (before, marked) = answers.split_at(at);
    if before.is_empty() || before.ends_with('\n') {
        return true;
    }
    let (mark, after) = marked.split_at(1);
    let is_sum = mark == "=" && after.starts_with(|c: char| c == ' ' || c.is_ascii_digit());
    before.ends_with(' ') && !is_sum
}

/// An option, still with its escapes and markup.
struct RawOption<'a> {
    /// In percent.
    credit: f64,
    text: &'a str,
    feedback: &'a str,
}

/// `marked` begins with `=` or `~`.
fn read_option(marked: &str) -> RawOption<'_> {
    let (mark, body) = marked.split_at(1);
    let usual_credit = if mark == "=" { 100.0 } else { 0.0 };
    let (credit, body) = split_credit(body).unwrap_or((usual_credit, body));
    let (text, feedback) = split_feedback(body);
    RawOption {
        credit,
        text,
        feedback,
    }
}

/// Splits off a leading `%50%`.
fn split_credit(body: &str) -> Option<(f64, &str)> {
    let (credit, rest) = body.trim_start().strip_prefix('%')?.split_once('%')?;
    Some((words::read_number(credit)?, rest))
}
