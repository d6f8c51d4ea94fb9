//! What is replaced, skipped or refused.

use std::io::Cursor;

use cyclovet_formats::Cause;
use cyclovet_formats::deck::{self, Choices};
use cyclovet_game::{Level, Topic};

use crate::{read, refusal};

const FOREIGN_WORDS: &str =
    "question,correct,wrong1,topic,level\nq,a,b,history,B\nr,a,b,history,B\ns,a,b,first-aid,9";

#[test]
fn a_foreign_topic_gives_way_to_the_chosen_one() {
    let cards = read(FOREIGN_WORDS.as_bytes()).cards;
    let topics: Vec<Topic> = cards.iter().map(|(_, card)| card.topic).collect();
    assert_eq!(
        topics,
        [Topic::Behaviour, Topic::Behaviour, Topic::FirstAid]
    );
}

#[test]
fn a_foreign_level_gives_way_to_the_chosen_one() {
    let cards = read(FOREIGN_WORDS.as_bytes()).cards;
    let levels: Vec<Level> = cards.iter().map(|(_, card)| card.level).collect();
    assert_eq!(levels, [Level::B, Level::B, Level::A]);
}

#[test]
fn each_replaced_word_is_mentioned_once() {
    assert_eq!(
        read(FOREIGN_WORDS.as_bytes()).notes.warnings,
        [
            Cause::WordReplaced.with("history").at(2),
            Cause::WordReplaced.with("9").at(4)
        ]
    );
}

#[test]
fn a_foreign_topic_or_level_is_skipped_when_none_was_chosen() {
    let reading = deck::read(&mut Cursor::new(FOREIGN_WORDS), &Choices::default()).unwrap();
    let skipped = reading.notes.skipped;
    let causes: Vec<Cause> = skipped.iter().map(|problem| problem.cause).collect();
    assert_eq!(
        causes,
        [
            Cause::UnknownTopic,
            Cause::UnknownTopic,
            Cause::UnknownLevel
        ]
    );
}

#[test]
fn what_cannot_be_a_card_is_named_with_its_line() {
    for (text, line, cause) in [
        ("question,A,B,key\n\nq,2,1,1", 3, Cause::AmbiguousKey),
        ("question,A,B,key\rq,a,b,\"1,2\"", 2, Cause::SeveralKeys),
        ("question,A,B,key\r\nq,a,b,C", 2, Cause::BadKey),
        (
            "question,correct,wrong1\nIf wet, what?,Stop,Go",
            2,
            Cause::ExtraCells,
        ),
        ("q\nA) a *\nB) *b", 1, Cause::SeveralKeys),
        ("a {T}\n\nb {=x ~y\n\nc {F}", 3, Cause::UnclosedBrace),
        ("q\nA) a\n*B) b\nANSWER: A", 1, Cause::SeveralKeys),
    ] {
        let skipped = read(text.as_bytes()).notes.skipped;
        assert_eq!(skipped.len(), 1, "{text}: {skipped:?}");
        assert_eq!(skipped[0].cause, cause, "{text}");
        assert_eq!(skipped[0].line, Some(line), "{text}");
    }
}

#[test]
fn xml_nested_too_deep_is_refused() {
    let xml = format!("<quiz>{}", "<a>".repeat(100));
    assert_eq!(refusal(xml), Cause::TooDeep);
}

#[test]
fn a_file_with_too_many_lines_is_refused() {
    assert_eq!(refusal("\n".repeat(5_000_001)), Cause::TooManyRows);
}

#[test]
fn a_file_with_too_long_a_row_is_refused() {
    let text = format!("question,correct\n{}", "x".repeat(2 << 20));
    assert_eq!(refusal(text), Cause::RowTooLong);
}

#[test]
fn a_file_with_an_unclosed_quote_is_refused() {
    let text = "question,correct\n\"never closed";
    assert_eq!(refusal(text), Cause::UnclosedQuote);
}

#[test]
fn utf8_with_a_stray_byte_is_refused() {
    let bytes = ["Ερώτηση,Σωστή\n".as_bytes(), b"\xff"].concat();
    assert_eq!(refusal(bytes), Cause::MixedEncoding);
}

#[test]
fn a_workbook_that_claims_to_unpack_past_the_limit_is_refused() {
    const DIRECTORY_MARK: &[u8] = b"PK\x01\x02";
    const UNPACKED_SIZE_OFFSET: usize = 24;
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    archive.start_file("xl/workbook.xml", options).unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();
    let directory = bytes
        .windows(DIRECTORY_MARK.len())
        .position(|mark| mark == DIRECTORY_MARK)
        .unwrap();
    let claimed_size = (400_u32 << 20).to_le_bytes();
    bytes[directory + UNPACKED_SIZE_OFFSET..][..4].copy_from_slice(&claimed_size);
    assert_eq!(refusal(bytes), Cause::WorkbookTooLarge);
}
