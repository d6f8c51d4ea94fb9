//! Card files as people save them. Each must give the same card as a clean one, or name its cause.

mod documents;
mod encodings;
mod keys;
mod layouts;
mod order;
mod problems;
mod samples;
mod workbooks;

use std::io::{Cursor, Write};

use cyclovet_formats::deck::{self, Choices, Reading};
use cyclovet_formats::{Card, Cause, Language, Problem};
use cyclovet_game::{Level, Topic};

const CLEAN: &str = "Άνοιξη; | *Πάντα | Ποτέ";

fn read(bytes: &[u8]) -> Reading {
    let choices = Choices {
        topic: Some(Topic::Behaviour),
        level: Some(Level::A),
        ..Choices::default()
    };
    deck::read(&mut Cursor::new(bytes), &choices).unwrap()
}

/// Each card as `question | *right | wrong`.
fn cards(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let reading = read(bytes.as_ref());
    reading
        .cards
        .iter()
        .map(|(_, card)| describe(card))
        .collect()
}

fn describe(card: &Card) -> String {
    let text = card.text(Language::El);
    let mut options = text.options.clone();
    options[usize::from(card.key)].insert(0, '*');
    format!("{} | {}", text.question, options.join(" | "))
}

fn refusal(bytes: impl AsRef<[u8]>) -> Cause {
    let reading = deck::read(&mut Cursor::new(bytes), &Choices::default());
    reading.unwrap_err().cause
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(*name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn causes(problems: &[Problem]) -> Vec<Cause> {
    problems.iter().map(|problem| problem.cause).collect()
}
