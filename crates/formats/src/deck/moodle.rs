//! Moodle XML.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::collect::{Collector, Draft};
use super::xml::{Element, each_child_of_root};
use crate::text::{self, Plain, looks_like_html, plain_text};
use crate::{Cause, Problem, words};

pub(super) fn read(text: &str, cards: &mut Collector<'_>) -> Result<(), Problem> {
    let mut category = Draft::default();
    each_child_of_root(text, |question| {
        match (question.name.as_str(), question.attribute("type")) {
            ("question", "category") => {
                category = Draft::in_category(question.text_at(&["category", "text"]));
                Ok(())
            }
            ("question", _) => {
                let draft = draft(&question, &category, cards);
                cards.add(question.line, draft)
            }
            _ => Ok(()),
        }
    })
}

fn field(element: Option<&Element>) -> Plain {
    let raw = element.map_or("", |element| element.text_at(&["text"]));
    match element.map_or("", |element| element.attribute("format")) {
        "html" => plain_text(raw),
        format if format != "plain_text" && looks_like_html(raw) => plain_text(raw),
        _ => Plain {
            text: text::clean(raw),
            images: Vec::new(),
        },
    }
}

fn draft(
    question: &Element,
    category: &Draft,
    cards: &mut Collector<'_>,
) -> Result<Draft, Problem> {
    let asked = field(question.child("questiontext"));
    let answers: Vec<&Element> = question.all("answer").collect();
    let credits: Vec<f64> = answers
        .iter()
        .map(|answer| words::read_number(answer.attribute("fraction")).unwrap_or(0.0))
        .collect();
    let mut draft = category.clone();
    draft.classify(
        question
            .all("tags")
            .flat_map(|tags| tags.all("tag"))
            .map(|tag| tag.text_at(&["text"])),
    );
    draft.text.question = asked.text;
    match question.attribute("type") {
        "multichoice" if ["false", "0"].contains(&question.text_at(&["single"])) => {
            return Err(Cause::SeveralKeys.with(&draft.text.question));
        }
        "multichoice" | "truefalse" => draft.set_key_from_credits(&credits)?,
        _ => return Err(Cause::OtherKind.with(&draft.text.question)),
    }
    let feedback = [
        question.child("generalfeedback"),
        answers[draft.key].child("feedback"),
    ]
    .map(|part| field(part).text);
    draft.text.explanation = feedback
        .into_iter()
        .find(|text| !text.is_empty())
        .unwrap_or_default();
    let options: Vec<Plain> = answers.iter().map(|&answer| field(Some(answer))).collect();
    let mut media = asked.images.len().max(
        question
            .all("questiontext")
            .flat_map(|text| text.all("file"))
            .count(),
    );
    media += options
        .iter()
        .map(|option| option.images.len())
        .sum::<usize>();
    match words::read_truth(&options[draft.key].text)
        .filter(|_| question.attribute("type") == "truefalse")
    {
        Some(is_true) => draft.make_true_or_false(is_true),
        None => draft.text.options = options.into_iter().map(|option| option.text).collect(),
    }
    match embedded_picture(question, &asked.images)
        .map(|(name, bytes, alt)| Ok((cards.add_picture(name, bytes)?, alt)))
    {
        Some(Ok((name, alt))) => {
            (draft.picture, draft.text.picture_alt, media) =
                (Some(name), alt.to_owned(), media.saturating_sub(1))
        }
        Some(Err(problem)) => draft.warnings.push(problem),
        None => {}
    }
    draft
        .warnings
        .extend((media > 0).then(|| Cause::MediaLeftOut.with(&draft.text.question)));
    Ok(draft)
}

/// The name, bytes and alternative text of the first picture that the question carries.
fn embedded_picture<'a>(
    question: &'a Element,
    images: &'a [(String, String)],
) -> Option<(&'a str, Vec<u8>, &'a str)> {
    let decode = |encoded: &str| {
        BASE64_STANDARD
            .decode(encoded.split_whitespace().collect::<String>())
            .unwrap_or_default()
    };
    let shown = images.iter().take(10).find_map(|(address, alt)| {
        if let Some((_, encoded)) = address
            .strip_prefix("data:")
            .and_then(|data| data.split_once(','))
        {
            return Some(("picture", decode(encoded), alt.as_str()));
        }
        let address =
            percent_encoding::percent_decode_str(address.split('?').next()?).decode_utf8_lossy();
        let mut files = question.child("questiontext")?.all("file");
        let file = files.find(|file| address.rsplit('/').next() == Some(file.attribute("name")))?;
        Some((file.attribute("name"), decode(&file.text), alt.as_str()))
    });
    // Moodle 1.9 kept the picture beside the text.
    let old = || Some(question.text_at(&["image_base64"])).filter(|encoded| !encoded.is_empty());
    shown.or_else(|| {
        old().map(|encoded| {
            (
                question
                    .text_at(&["image"])
                    .rsplit('/')
                    .next()
                    .unwrap_or(""),
                decode(encoded),
                "",
            )
        })
    })
}
