//! Moodle XML.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::collect::{Collector, Draft};
use super::moodle_tree::{Field, Leaf, Question, first_text};
use super::xml::each_child_of_root;
use crate::text::{self, Plain, looks_like_html, plain_text};
use crate::{Cause, Problem, words};

const PICTURES_TRIED: usize = 10;

struct EmbeddedPicture {
    name: String,
    bytes: Vec<u8>,
    alt: String,
}

pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let mut category = Draft::default();
    each_child_of_root(text, "question", |question: Question, line| {
        if question.kind == "category" {
            let path = question.category.first().map(Field::text);
            category = Draft::in_category(&path.unwrap_or_default());
            return Ok(());
        }
        let draft = draft(&question, &category, cards);
        cards.add(line, draft)
    })
}

fn plain(field: &Field) -> Plain {
    let raw = field.text();
    let is_html = field.format == "html" || (field.format != "plain_text" && looks_like_html(&raw));
    if is_html {
        return plain_text(&raw);
    }
    Plain {
        text: text::clean(&raw),
        images: Vec::new(),
    }
}

fn first_plain(fields: &[Field]) -> Plain {
    fields.first().map(plain).unwrap_or_default()
}

fn draft(
    question: &Question,
    category: &Draft,
    cards: &mut Collector<'_>,
) -> Result<Draft, Problem> {
    let asked = first_plain(&question.asked);
    let mut draft = category.clone();
    let tags = question.tags.iter().flat_map(|list| &list.tags);
    let tags: Vec<String> = tags.map(Field::text).collect();
    draft.classify(tags.iter().map(String::as_str));
    draft.text.question = asked.text;
    draft.keeps_order = question.kind == "multichoice" && is_off(&question.shuffleanswers);
    set_key(question, &mut draft)?;

    draft.text.explanation = first_plain(&question.feedback).text;
    if draft.text.explanation.is_empty() {
        draft.text.explanation = first_plain(&question.answers[draft.key].feedback).text;
    }

    let options: Vec<Plain> = question.answers.iter().map(plain).collect();
    let files: usize = question.asked.iter().map(|field| field.files.len()).sum();
    let in_options: usize = options.iter().map(|option| option.images.len()).sum();
    let mut media_left_out = asked.images.len().max(files) + in_options;
    match words::read_truth(&options[draft.key].text) {
        Some(is_true) if question.kind == "truefalse" => draft.make_true_or_false(is_true),
        _ => draft.text.options = options.into_iter().map(|option| option.text).collect(),
    }

    if let Some(picture) = embedded_picture(question, &asked.images) {
        match cards.add_picture(&picture.name, picture.bytes) {
            Ok(name) => {
                draft.picture = Some(name);
                draft.text.picture_alt = picture.alt;
                media_left_out = media_left_out.saturating_sub(1);
            }
            Err(problem) => draft.warnings.push(problem),
        }
    }
    if media_left_out > 0 {
        draft
            .warnings
            .push(Cause::MediaLeftOut.with(&draft.text.question));
    }
    Ok(draft)
}

fn is_off(setting: &[Leaf]) -> bool {
    ["false", "0"].contains(&first_text(setting).to_lowercase().as_str())
}

fn set_key(question: &Question, draft: &mut Draft) -> Result<(), Problem> {
    if !["multichoice", "truefalse"].contains(&question.kind.as_str()) {
        return Err(Cause::OtherKind.with(&draft.text.question));
    }
    let credit = |answer: &Field| words::read_number(&answer.fraction).unwrap_or(0.0);
    let mut credits: Vec<f64> = question.answers.iter().map(credit).collect();
    // With check boxes, whatever earns anything is to be ticked.
    if is_off(&question.single) {
        for credit in credits.iter_mut().filter(|credit| **credit > 0.0) {
            *credit = 100.0;
        }
    }
    draft.set_key_from_credits(&credits)
}

/// The first picture that the question carries. `images` are the addresses and alternative texts
/// in its HTML.
fn embedded_picture(question: &Question, images: &[(String, String)]) -> Option<EmbeddedPicture> {
    for (address, alt) in images.iter().take(PICTURES_TRIED) {
        if let Some((name, encoded)) = picture_at(question, address) {
            return Some(EmbeddedPicture {
                name,
                bytes: decode(&encoded),
                alt: alt.clone(),
            });
        }
    }
    let encoded = first_text(&question.image_base64);
    if encoded.is_empty() {
        return None;
    }
    Some(EmbeddedPicture {
        name: file_name(&first_text(&question.image)).to_owned(),
        bytes: decode(&encoded),
        alt: String::new(),
    })
}

/// Its name, and its bytes in Base64.
fn picture_at(question: &Question, address: &str) -> Option<(String, String)> {
    if let Some(data) = address.strip_prefix("data:")
        && let Some((_, encoded)) = data.split_once(',')
    {
        return Some(("picture".to_owned(), encoded.to_owned()));
    }
    let path = address.split('?').next()?;
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    let files = &question.asked.first()?.files;
    let file = files.iter().find(|file| file.name == file_name(&path))?;
    Some((file.name.clone(), file.text()))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn decode(encoded: &str) -> Vec<u8> {
    let unbroken: String = encoded.split_whitespace().collect();
    BASE64_STANDARD.decode(unbroken).unwrap_or_default()
}
