use std::io::{self, Write};

use crate::{Card, Language};

/// What GIFT has no place for goes into comments, which other programs ignore and ours reads back.
pub fn write_gift(out: &mut dyn Write, cards: &[Card], language: Language) -> io::Result<()> {
    let mut pile = None;
    for card in cards {
        if pile.replace((card.topic, card.level)) != Some((card.topic, card.level)) {
            writeln!(
                out,
                "$CATEGORY: $course$/top/{}/{}\n",
                card.topic.id(),
                card.level.id()
            )?;
        }
        let text = card.text(language);
        let written_in = card
            .texts()
            .map(|(language, _)| language)
            .find(|&own| card.text(own) == text);
        let remarks = [
            ("id", card.id.as_str()),
            (
                "language",
                written_in
                    .filter(|_| language.pick(&card.el, &card.en).is_none())
                    .unwrap_or(language)
                    .id(),
            ),
            ("skill", &card.skill),
            ("source", &text.source),
            ("image", card.picture.as_deref().unwrap_or("")),
            ("image_alt", &text.picture_alt),
        ];
        for (name, value) in remarks.into_iter().filter(|(_, value)| !value.is_empty()) {
            writeln!(out, "// card-{name}: {}", escape(value))?;
        }
        writeln!(
            out,
            "::{}::[plain]{} {{",
            escape(&card.id),
            escape(&text.question)
        )?;
        for (option, id) in text.options.iter().zip(0..) {
            // Without a format of its own, an option's leading `%50%` or `[html]` would be read as markup.
            let format = if option.starts_with(['%', '[']) {
                "[plain]"
            } else {
                ""
            };
            writeln!(
                out,
                "\t{}{format}{}",
                if id == card.key { '=' } else { '~' },
                escape(option)
            )?;
        }
        if !text.explanation.is_empty() {
            writeln!(out, "\t####[plain]{}", escape(&text.explanation))?;
        }
        writeln!(out, "}}\n")?;
    }
    out.flush()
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
