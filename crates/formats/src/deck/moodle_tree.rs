//! The parts of a Moodle XML question that a card needs. Every element is a list, so that a
//! missing or a repeated one refuses no file: the first counts.

use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Question {
    #[serde(rename = "@type")]
    pub kind: String,
    pub category: Vec<Field>,
    #[serde(rename = "questiontext")]
    pub asked: Vec<Field>,
    #[serde(rename = "generalfeedback")]
    pub feedback: Vec<Field>,
    #[serde(rename = "answer")]
    pub answers: Vec<Field>,
    pub single: Vec<Leaf>,
    pub shuffleanswers: Vec<Leaf>,
    pub tags: Vec<Tags>,
    /// Moodle 1.9 kept the picture beside the text.
    pub image: Vec<Leaf>,
    pub image_base64: Vec<Leaf>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Tags {
    #[serde(rename = "tag")]
    pub tags: Vec<Field>,
}

/// An element with a `<text>`.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Field {
    #[serde(rename = "@format")]
    pub format: String,
    #[serde(rename = "@fraction")]
    pub fraction: String,
    pub text: Vec<Leaf>,
    #[serde(rename = "file")]
    pub files: Vec<Leaf>,
    pub feedback: Vec<Field>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Leaf {
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(rename = "$value")]
    pieces: Vec<Piece>,
}

#[derive(Debug, Deserialize)]
enum Piece {
    #[serde(rename = "$text")]
    Text(String),
    #[serde(other)]
    Element,
}

impl Leaf {
    pub fn text(&self) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            if let Piece::Text(part) = piece {
                text.push_str(part);
            }
        }
        text.trim().to_owned()
    }
}

impl Field {
    pub fn text(&self) -> String {
        first_text(&self.text)
    }
}

pub(super) fn first_text(leaves: &[Leaf]) -> String {
    leaves.first().map(Leaf::text).unwrap_or_default()
}
