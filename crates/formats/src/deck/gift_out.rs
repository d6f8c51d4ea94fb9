use std::io::{self, Write};

use super::Placement;
use crate::{Card, Language};

pub(super) const KEPT_ORDER: &str = "kept";

/// What GIFT has no place for goes into comments, which other programs ignore and ours reads back.
pub fn write_gift(out: &mut dyn Write, cards: &[Card], language: Language) -> io::Result<()> {
    let mut category = None;
    for card in cards {
        let topic = card.topic;
        let level = card.level;
        let placement = Placement { topic, level };
        if category != Some(placement) {
            writeln!(
                out,
                "$CATEGORY: $course$/top/{}/{}\n",
                topic.id(),
                level.id()
            )?;
            category = Some(placement);
        }
        write_comments(out, card, language)?;
        write_question(out, card, language)?;
    }
    out.flush()
}

fn write_comments(out: &mut dyn Write, card: &Card, language: Language) -> io::Result<()> {
    let text = card.text(language);
    let fixed = card.fixed_order();
    let fields = [
        ("id", card.id.as_str()),
        ("language", written_in(card, language).id()),
        ("skill", &card.skill),
        ("order", if fixed.is_some() { KEPT_ORDER } else { "" }),
        ("source", &text.source),
        ("image", card.picture.as_deref().unwrap_or("")),
        ("image_alt", &text.picture_alt),
    ];
    for (name, value) in fields {
        if !value.is_empty() {
            writeln!(out, "// card-{name}: {}", escape(value))?;
        }
    }
    Ok(())
}

/// The language of the text that `Card::text` gives for `wanted`.
fn written_in(card: &Card, wanted: Language) -> Language {
    if card.own_text(wanted).is_none()
        && let Some((other, _)) = card.texts().next()
    {
        return other;
    }
    wanted
}

fn write_question(out: &mut dyn Write, card: &Card, language: Language) -> io::Result<()> {
    let text = card.text(language);
    let title = escape(card.id.as_str());
    writeln!(out, "::{title}::[plain]{} {{", escape(&text.question))?;
    for id in card.listed_order() {
        let option = text.option(id);
        let mark = if id == card.key { '=' } else { '~' };
        // Without a format of its own, an option's leading `%50%` or `[html]` would be read as
        // markup.
        let format = if option.starts_with(['%', '[']) {
            "[plain]"
        } else {
            ""
        };
        writeln!(out, "\t{mark}{format}{}", escape(option))?;
    }
    if !text.explanation.is_empty() {
        writeln!(out, "\t####[plain]{}", escape(&text.explanation))?;
    }
    writeln!(out, "}}\n")
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if "\\~=#{}:\n".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { 'n' } else { character });
    }
    escaped
}
