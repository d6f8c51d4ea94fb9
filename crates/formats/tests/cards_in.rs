//! Card files as people save them. Each must give the same card as a clean one, or name its cause.

use std::io::Cursor;

use cyclovet_formats::deck::{self, Choices, Reading};
use cyclovet_formats::{Cause, Language};
use cyclovet_game::{Level, Topic};
use rust_xlsxwriter::{Format, Workbook};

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
    let describe = |(_, card): (usize, cyclovet_formats::Card)| {
        let text = card.text(Language::El);
        let options = text
            .options
            .iter()
            .zip(0..)
            .map(|(option, id)| format!("{}{option}", if id == card.key { "*" } else { "" }));
        [text.question.clone()]
            .into_iter()
            .chain(options)
            .collect::<Vec<_>>()
            .join(" | ")
    };
    read(bytes.as_ref())
        .cards
        .into_iter()
        .map(describe)
        .collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_card() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("question,correct,wrong1{end}Άνοιξη;,Πάντα,Ποτέ{end}");
        let utf16 = |unit: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(unit)
                .collect::<Vec<u8>>()
        };
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('Ά', "Α\u{301}")
                .replace(",Π", ",\u{a0}Π")
                .into_bytes(),
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
            utf16(u16::to_le_bytes, ""),
            encoding_rs::WINDOWS_1253.encode(&text).0.into_owned(),
            encoding_rs::ISO_8859_7.encode(&text).0.into_owned(),
        ] {
            assert_eq!(cards(&bytes), [CLEAN], "{bytes:?}");
        }
    }
}

#[test]
fn signs_and_capitals_survive_in_each_single_byte_encoding() {
    for (encoding, question) in [
        (encoding_rs::ISO_8859_7, "Τι λες σ’ αυτό;"),
        (encoding_rs::ISO_8859_7, "Τι είναι το ‘STOP’;"),
        (encoding_rs::ISO_8859_7, "Κάνει 5 €;"),
        (encoding_rs::WINDOWS_1253, "Τι λέει το Άρθρο 40 στην Άννα;"),
    ] {
        let text = format!("question,correct,wrong1\n{question},Πάντα,Ποτέ");
        assert_eq!(
            cards(encoding.encode(&text).0),
            [format!("{question} | *Πάντα | Ποτέ")]
        );
    }
}

#[test]
fn a_foreign_topic_or_level_gives_way_to_a_chosen_one_and_else_is_skipped() {
    let text =
        "question,correct,wrong1,topic,level\nq,a,b,history,B\nr,a,b,history,B\ns,a,b,first-aid,9";
    let chosen = read(text.as_bytes());
    let piles: Vec<_> = chosen
        .cards
        .iter()
        .map(|(_, card)| (card.topic, card.level))
        .collect();
    assert_eq!(
        piles,
        [
            (Topic::Behaviour, Level::B),
            (Topic::Behaviour, Level::B),
            (Topic::FirstAid, Level::A)
        ]
    );
    assert_eq!(
        chosen.notes.warnings,
        [
            Cause::WordReplaced.with("history").at(2),
            Cause::WordReplaced.with("9").at(4)
        ]
    );
    let skipped = deck::read(&mut Cursor::new(text), &Choices::default())
        .unwrap()
        .notes
        .skipped;
    let causes: Vec<_> = skipped.iter().map(|problem| problem.cause).collect();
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
fn every_layout_gives_the_same_card() {
    for text in [
        "sep=;\nΕΡΩΤΗΣΗ;ΣΩΣΤΗ;ΛΑΘΟΣ 1\n\"Άνοιξη;\";Πάντα;Ποτέ",
        "Τράπεζα ερωτήσεων\n\nΑ/Α\tΕρώτηση\tΑ\tΒ\tΣωστή απάντηση\n1\tΆνοιξη;\tΠάντα\tΠοτέ\tα\n2\t\t\t\t\n",
        "Question #,Question text,Option 1,Option 2,Key\n7, \"Άνοιξη;\", Πάντα, Ποτέ, 1",
        "Ερώτηση,Απάντηση,Απάντηση,Σωστή\n<p>Άνοιξη;</p>,Πάντα,Ποτέ,ΠΑΝΤΑ",
        "Ερώτηση,1η απάντηση,2η απάντηση,Σωστή\nΆνοιξη;,Πάντα,Ποτέ,Α) Πάντα",
        "Άνοιξη;,Πάντα,Ποτέ,A",
        "Άνοιξη;\nΑ) Πάντα\nB. Ποτέ\nΑΠΑΝΤΗΣΗ: a",
        "Άνοιξη;\na)Πάντα\nβ)Ποτέ\nCorrect answer: Α. Πάντα",
        "1. Άνοιξη; (μονάδες: 2)\n*α) Πάντα\nβ) Ποτέ",
        "Ερώτηση;Α;Β;Σωστή\nΆνοιξη;;α) Πάντα;β) Ποτέ;Α",
        "Σωστή;Ερώτηση;Α;Β\nΑ;Άνοιξη;;Πάντα;Ποτέ",
        "Ερώτηση,Σωστή απάντηση,Απάντηση 2\nΆνοιξη;,Πάντα,Ποτέ",
        "Άνοιξη;\nΑ - Πάντα\nΒ: Ποτέ\nΣωστή απάντηση: το α\nΕΞΗΓΗΣΗ: Έτσι.",
        "Άνοιξη;\n*α΄) Πάντα β΄) Ποτέ",
        "Άνοιξη;\nA. Πάντα\tB. Ποτέ\nANSWER: A",
        "Τεστ\nΙΕΚ Αθηνών\n1. Άνοιξη;\n*α) Πάντα\nβ) Ποτέ\nΚαλή επιτυχία!",
        "Άνοιξη;\nα*) Πάντα\nβ) Ποτέ",
        "Άνοιξη;\nα) *Πάντα\nβ) Ποτέ",
        "Άνοιξη;\nα) Πάντα *\nβ) Ποτέ",
        "$CATEGORY: top\n::x::[html]<b>Άνοιξη</b>; {\n= Πάντα\n\n~ Ποτέ # όχι\n}",
        "<quiz><question type=\"multichoice\"><questiontext format=\"html\"><text>&lt;p&gt;Άνοιξη;</text></questiontext>\
         <answer fraction=\"100\"><text>Πάντα</text></answer><answer fraction=\"0\"><text>Ποτέ</text></answer></question></quiz>",
    ] {
        assert_eq!(cards(text), [CLEAN], "{text}");
    }
}

#[test]
fn awkward_options_stay_whole() {
    for (text, expected) in [
        ("q {=%5 more ~%50 less}", "q | *%5 more | %50 less"),
        (
            "q {\n=2 + 2 = 4\n~five ~six\n}",
            "q | *2 + 2 = 4 | five | six",
        ),
        ("[html]10<sup>3</sup>? {T}", "10^3? | *True | False"),
        ("1. q\nα) one\n*β) two\nlines\n", "q | one | *two lines"),
        ("q\nA) one*\nB) two\nANSWER: B", "q | one* | *two"),
        (
            "1. He falls.\n\nWhat now?\na) go\n*b) help",
            "He falls.\nWhat now? | go | *help",
        ),
        (
            "Order:\n1. x\n2. y\nA. 1-2\nB. 2-1\nANSWER: A",
            "Order:\n1. x\n2. y | *1-2 | 2-1",
        ),
        (
            "q\na) one\nb) two\n*c) both a) and b)",
            "q | one | two | *both a) and b)",
        ),
        (
            "[html]1<sup>st</sup><ol><li>x<li>y</ol> {T}",
            "1st\n1. x\n2. y | *True | False",
        ),
        (
            "question,correct answer,answer 2,answer 3\nq,2,1,3",
            "q | *2 | 1 | 3",
        ),
        ("Ισχύει; {Τ}", "Ισχύει; | *Σωστό | Λάθος"),
        (
            "question,correct,wrong1\n\"Stop\" means?,\"a\" or \"b\",c",
            "\"Stop\" means? | *\"a\" or \"b\" | c",
        ),
        (
            "question,correct,wrong1\n\"Is \"stop\" red?\",\"\"\"a\"\"\" ,c",
            "Is \"stop\" red? | *\"a\" | c",
        ),
        ("Ερώτηση,Σωστή,Λάθος,Λάθος\nq,a,b,c", "q | *a | b | c"),
        ("question,A,B,C,key\nq,3,1,2,1\nr,x,y,z,3", "q | *3 | 1 | 2"),
        ("Πόσα;4;3;2;1;Α\nΠού;Εδώ;Εκεί;Β", "Πόσα | *4 | 3 | 2 | 1"),
    ] {
        assert_eq!(
            cards(text).first().map(String::as_str),
            Some(expected),
            "{text}"
        );
    }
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
        let skipped: Vec<_> = read(text.as_bytes())
            .notes
            .skipped
            .iter()
            .map(|problem| (problem.line, problem.cause))
            .collect();
        assert_eq!(skipped, [(Some(line), cause)], "{text}");
    }
}

#[test]
fn a_kahoot_workbook_is_read_with_its_percentages_and_a_second_sheet() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let titles = [
        "Question - max 120 characters",
        "Answer 1 - max 75",
        "Answer 2 - max 75",
        "Time limit (sec) – 5, 10",
        "Correct answer(s) - choose one",
    ];
    sheet
        .write(1, 1, "Quiz template")
        .unwrap()
        .write_row(7, 1, titles)
        .unwrap()
        .write_column(8, 0, 1..=100)
        .unwrap();
    sheet
        .write_row(8, 1, ["Άνοιξη;", "Πάντα", "Ποτέ", "20"])
        .unwrap()
        .write(8, 5, 1)
        .unwrap();
    sheet
        .write_row(9, 1, ["Two?", "a", "b", "20"])
        .unwrap()
        .write(9, 5, 1.2)
        .unwrap();
    let sheet = workbook
        .add_worksheet()
        .write_row(0, 0, ["key", "question", "A", "B"])
        .unwrap();
    sheet
        .write_row(1, 0, ["B", "Slope?", "Flat"])
        .unwrap()
        .write_with_format(1, 3, 0.07, &Format::new().set_num_format_index(9))
        .unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(cards(&bytes), [CLEAN, "Slope? | Flat | *7%"]);
    assert_eq!(
        read(&bytes).notes.skipped,
        [Cause::SeveralKeys.with("1.2").at(10)]
    );
}

#[test]
fn an_explanation_and_a_heading_stay_out_of_the_next_question() {
    let text = "1. q\na) x\nb) y\nANSWER: a\nExplanation: so\n2. r\na) x\n*b) y\nPart two\n3. s\n*a) x\nb) y";
    assert_eq!(cards(text), ["q | *x | y", "r | x | *y", "s | *x | y"]);
    assert_eq!(
        read(text.as_bytes()).cards[0]
            .1
            .text(Language::En)
            .explanation,
        "so"
    );
}

#[test]
fn a_workbook_is_read_as_excel_shows_it() {
    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row(0, 0, ["topic", "question", "correct", "wrong1"])
        .unwrap();
    sheet
        .merge_range(1, 0, 2, 0, "first-aid", &Format::new())
        .unwrap()
        .write_column(1, 1, ["q", "r"])
        .unwrap();
    for (row, column, value, format) in [
        (1, 2, 1802.0 / 1440.0, "[h]:mm:ss"),
        (1, 3, 30.0 / 86_400.0, "h:mm:ss"),
        (2, 2, 40.0, "0 €"),
        (2, 3, 45_913.0, "d/m/yyyy"),
    ] {
        sheet
            .write_with_format(row, column, value, &Format::new().set_num_format(format))
            .unwrap();
    }
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(
        cards(&bytes),
        ["q | *30:02 | 0:00:30", "r | *40 € | 2025-09-13"]
    );
    assert!(
        read(&bytes)
            .cards
            .iter()
            .all(|(_, card)| card.topic == Topic::FirstAid)
    );
}

#[test]
fn a_file_past_a_limit_is_refused_whole() {
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default())
        .unwrap();
    let mut bomb = bomb.finish().unwrap().into_inner();
    let directory = bomb
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    bomb[directory + 24..][..4].copy_from_slice(&(400_u32 << 20).to_le_bytes());
    for (bytes, cause) in [
        (
            format!("<quiz>{}", "<a>".repeat(100)).into_bytes(),
            Cause::TooDeep,
        ),
        (vec![b'\n'; 5_000_001], Cause::TooManyRows),
        (
            format!("question,correct\n{}", "x".repeat(2 << 20)).into_bytes(),
            Cause::RowTooLong,
        ),
        (
            b"question,correct\n\"never closed".to_vec(),
            Cause::UnclosedQuote,
        ),
        (
            ["Ερώτηση,Σωστή\n".as_bytes(), b"\xff"].concat(),
            Cause::MixedEncoding,
        ),
        (bomb, Cause::WorkbookTooLarge),
    ] {
        assert_eq!(
            deck::read(&mut Cursor::new(bytes), &Choices::default())
                .unwrap_err()
                .cause,
            cause
        );
    }
}

#[test]
fn the_public_samples_give_their_known_counts() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples");
    if !folder.exists() {
        eprintln!("skipped: the public sample files are not beside the checkout");
        return;
    }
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
        let reading = read(&std::fs::read(folder.join(file)).unwrap());
        assert_eq!(
            (
                reading.cards.len(),
                reading.notes.skipped_count,
                reading.pictures.len()
            ),
            (cards, skipped, pictures),
            "{file}"
        );
    }
    assert!(
        self::cards(std::fs::read(folder.join("aiken/moodle-questions.aiken.txt")).unwrap())[1]
            .contains("<html class=\"cool\"> &")
    );
}

#[test]
fn text_with_few_greek_letters_or_none_keeps_its_signs() {
    for (encoding, question) in [
        (encoding_rs::WINDOWS_1253, "ΠΟΤΕ ΣΤΑΜΑΤΑΣ"),
        (encoding_rs::WINDOWS_1253, "ΣΤΟΠ – ΠΟΤΕ"),
        (encoding_rs::WINDOWS_1252, "What’s a “door zone”?"),
        (encoding_rs::WINDOWS_1252, "Outside the café?"),
    ] {
        let text = format!("question,correct,wrong1\n{question},yes,no");
        let read = cards(encoding.encode(&text).0);
        assert_eq!(read, [format!("{question} | *yes | no")]);
    }
}

#[test]
fn xml_that_was_edited_by_hand_still_reads() {
    let xml = r#"<quiz><question type="multichoice" hidden>
        <answer fraction="100" fraction="0"><text>Πάντα</text></answer>
        <questiontext format="html"><text>Stop & look&nbsp;first?<o:p/></text></questiontext>
        <answer fraction="0"><text><![CDATA[Ποτέ]]></text></answer>
    </question></quiz>"#;
    assert_eq!(cards(xml), ["Stop & look first? | *Πάντα | Ποτέ"]);
}
