//! Files that other programs wrote.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{cards, read};

fn samples_folder() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples");
    if !folder.exists() {
        eprintln!("skipped: the public sample files are not beside the checkout");
        return None;
    }
    Some(folder)
}

#[test]
fn the_public_samples_give_their_known_counts() {
    let Some(folder) = samples_folder() else {
        return;
    };
    for (file, cards, skipped, pictures) in [
        ("gift/moodle-examples.txt", 21, 22, 0),
        ("gift/moodle-questions.gift.txt", 4, 5, 0),
        ("gift/moodle-questions_in_category.gift.txt", 2, 2, 0),
        ("gift/qas-all.gift", 7, 15, 0),
        ("aiken/moodle-questions.aiken.txt", 2, 0, 0),
        ("aiken/moodle-aiken_errors.txt", 2, 4, 0),
        ("aiken/qas-aiken_1.txt", 4, 1, 0),
        ("moodle-xml/moodle-multichoice.xml", 1, 0, 0),
        ("moodle-xml/moodle-truefalse.xml", 2, 0, 1),
        ("moodle-xml/moodle-qtype-truefalse.xml", 1, 0, 0),
        ("moodle-xml/qas-multichoice.xml", 1, 0, 1),
        (
            "moodle-xml/moodle-sample_questions_with_old_image_tag.xml",
            1,
            1,
            1,
        ),
        ("moodle-xml/moodle-qtype-multichoice.xml", 0, 1, 0),
        ("moodle-xml/moodle-multianswer.xml", 0, 1, 0),
        ("moodle-xml/moodle-qtype-match.xml", 0, 1, 0),
    ] {
        let reading = read(&fs::read(folder.join(file)).unwrap());
        assert_eq!(reading.cards.len(), cards, "cards in {file}");
        assert_eq!(reading.notes.skipped_count, skipped, "skipped in {file}");
        assert_eq!(reading.pictures.len(), pictures, "pictures in {file}");
    }
}

#[test]
fn html_in_an_aiken_file_stays_text() {
    let Some(folder) = samples_folder() else {
        return;
    };
    let cards = cards(fs::read(folder.join("aiken/moodle-questions.aiken.txt")).unwrap());
    let second = &cards[1];
    assert!(second.contains("<html class=\"cool\"> &"), "{second}");
}
