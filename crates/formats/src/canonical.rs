//! The bytes whose hash names a version of a card.
//!
//! Reviews, answers and merges all go by that name, so the form of a card that can exist today must
//! never change. A new field or language goes at the end, and only on cards that have it.

use serde_json::Value;

use crate::{Card, CardText};

impl Card {
    pub fn canonical_form(&self) -> String {
        // Spelt out, so that a new field does not compile until its place here is decided.
        let Card {
            id,
            topic,
            level,
            skill,
            key,
            picture,
            el,
            en,
            keeps_order,
        } = self;
        let mut fields = vec![
            ("id", quoted(id.as_str())),
            ("topic", quoted(topic.id())),
            ("level", quoted(level.id())),
            ("skill", quoted(skill)),
            ("key", key.to_string()),
            ("picture", or_null(picture.as_deref().map(quoted))),
            ("el", or_null(el.as_ref().map(CardText::canonical_form))),
            ("en", or_null(en.as_ref().map(CardText::canonical_form))),
        ];
        if *keeps_order {
            fields.push(("keepsOrder", true.to_string()));
        }
        object(&fields)
    }
}

impl CardText {
    fn canonical_form(&self) -> String {
        let CardText {
            question,
            options,
            explanation,
            source,
            picture_alt,
        } = self;
        let options: Vec<String> = options.iter().map(|option| quoted(option)).collect();
        object(&[
            ("question", quoted(question)),
            ("options", format!("[{}]", options.join(","))),
            ("explanation", quoted(explanation)),
            ("source", quoted(source)),
            ("pictureAlt", quoted(picture_alt)),
        ])
    }
}

fn object(fields: &[(&str, String)]) -> String {
    let fields: Vec<String> = fields
        .iter()
        .map(|(name, value)| format!("\"{name}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".to_owned())
}
