//! Questions as chatbots and Word write them.

use cyclovet_formats::{Cause, Language};

use crate::{CLEAN, archive, cards, causes, read};

#[test]
fn a_chatbots_marks_go() {
    for text in [
        "**1. Άνοιξη;**\n\nα. Πάντα\n\nβ. Ποτέ\n\n**Σωστή απάντηση: α**\n\n---",
        "### Ερώτηση 1\nΆνοιξη;\n- **Α)** Πάντα\n- **Β)** Ποτέ\n\n✅ **Απάντηση:** Α) Πάντα",
        "**Ερώτηση 1:** Άνοιξη;\n* α) Πάντα\n* β) Ποτέ\n> *Σωστή απάντηση: Πάντα*",
        "```\n1) Άνοιξη;\n   a) Πάντα ✅\n   b) Ποτέ\n```",
        "1. Άνοιξη;\nα) Πάντα *(σωστή απάντηση)*\nβ) Ποτέ (Λάθος)",
        "🚲 Ερώτηση 1: *Άνοιξη*; [cite: 3]\nα) Πάντα ✔️\nβ) Ποτέ ❌",
        "1\\. Άνοιξη; α) Πάντα β) Ποτέ\nΗ σωστή απάντηση είναι η Α.",
        "Q1: Άνοιξη;\nα) Πάντα\nβ) Ποτέ\nΥπόδειξη: σκέψου\nΣωστό: Α (Πάντα)",
        "1. Άνοιξη;\nα) Πάντα\nβ) Ποτέ\n\n| Ερώτηση | Απάντηση |\n|---|---|\n| 1 | α |",
        "1. Άνοιξη;\nα) Πάντα\nβ) Ποτέ\n\n## Απαντήσεις\n1. **α**",
        "| Ερώτηση | Α | Β | Σωστή |\n|:--|:-:|--|--|\n| Άνοιξη; | Πάντα | Ποτέ | Α |",
    ] {
        assert_eq!(cards(text), [CLEAN], "{text}");
        assert_eq!(read(text.as_bytes()).notes.skipped, [], "{text}");
    }
}

#[test]
fn an_explanation_in_italics_is_kept_without_its_stars() {
    let reading = read(b"q\nA. x\nB. y\n**Answer:** A\n\n*Explanation: Because.*");
    assert_eq!(
        reading.cards[0].1.text(Language::En).explanation,
        "Because."
    );
}

#[test]
fn a_list_of_answers_goes_by_the_questions_numbers() {
    let questions = "3. q\na) x\nb) y\n4. r\na) x\nb) y";
    for list in [
        "Answers: 4-a, 3-b",
        "Λύσεις\n\n3. β) y\n4. α) x",
        "Key:\n3B 4A",
    ] {
        assert_eq!(
            cards(format!("{questions}\n{list}")),
            ["q | x | *y", "r | *x | y"],
            "{list}"
        );
    }
    let numbered_twice = "1. q\na) x\nb) y\n1. r\na) x\nb) y\nAnswers: 1-a";
    assert_eq!(
        causes(&read(numbered_twice.as_bytes()).notes.skipped),
        [Cause::NoKey; 2]
    );
}

#[test]
fn bold_is_the_key_only_where_nothing_else_is_and_is_pointed_out() {
    let by_bold = read(b"q\na) x\n**b) y**");
    assert_eq!(by_bold.cards[0].1.key, 1);
    assert_eq!(by_bold.notes.warnings, [Cause::KeyByStress.with("y").at(1)]);
    assert_eq!(cards("q\na) x\nb) **y**\nAnswer: a"), ["q | *x | y"]);
}

const NUMBERING: &str = r#"<w:numbering xmlns:w="w"><w:abstractNum w:abstractNumId="0">
    <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl>
    <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="custom" w:format="α, β, γ, ..."/></w:lvl>
    </w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num></w:numbering>"#;

fn document(body: &str) -> Vec<u8> {
    let xml = format!(r#"<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>"#);
    archive(&[
        ("word/document.xml", &xml),
        ("word/numbering.xml", NUMBERING),
    ])
}

fn run(text: &str, property: &str) -> String {
    format!("<w:r><w:rPr>{property}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(text: &str) -> String {
    format!("<w:p>{}</w:p>", run(text, ""))
}

fn item(level: u8, runs: &str) -> String {
    format!(
        r#"<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="7"/></w:numPr></w:pPr>{runs}</w:p>"#
    )
}

#[test]
fn words_own_numbers_and_letters_are_counted_and_bold_marks_the_key() {
    let bold = "<w:b/>";
    let body = [
        item(0, &run("Άνοιξη;", bold)),
        item(1, &(run("Πά", bold) + &run("ντα", bold))),
        item(1, &run("Ποτέ", r#"<w:b w:val="0"/>"#)),
        item(
            0,
            &(run("10", "") + &run("3", r#"<w:vertAlign w:val="superscript"/>"#)),
        ),
        item(
            1,
            &format!("<w:del>{}</w:del>{}", run("old", ""), run("x", "")),
        ),
        item(1, &run("y", "")),
        paragraph("Answers: 2-b"),
    ];
    assert_eq!(cards(document(&body.concat())), [CLEAN, "10^3 | x | *y"]);
}

#[test]
fn a_table_of_cards_in_a_document_is_read() {
    let row = |cells: [&str; 3]| {
        let cells = cells.map(|text| format!("<w:tc>{}</w:tc>", paragraph(text)));
        format!("<w:tr>{}</w:tr>", cells.concat())
    };
    let rows = row(["Ερώτηση", "Σωστή", "Λάθος"]) + &row(["Άνοιξη;", "Πάντα", "Ποτέ"]);
    let body = format!("{}<w:tbl>{rows}</w:tbl>", paragraph("Τεστ"));
    assert_eq!(cards(document(&body)), [CLEAN]);
}

#[test]
fn a_picture_in_a_document_is_said_to_be_left_out() {
    let picture = "<w:p><w:r><w:drawing/></w:r></w:p>".to_owned();
    let body = [
        paragraph("Which sign?"),
        picture,
        paragraph("*a) x"),
        paragraph("b) y"),
    ];
    let reading = read(&document(&body.concat()));
    assert_eq!(reading.cards.len(), 1);
    assert_eq!(
        reading.notes.warnings,
        [Cause::MediaLeftOut.with("Which sign?")]
    );
}

#[test]
fn a_question_with_no_options_takes_neither_the_next_one_nor_its_key() {
    let text = "1. Describe it.\n2. q\na) x\nb) y\nAnswers\n1. b\n2. a";
    assert_eq!(cards(text), ["q | *x | y"]);
    assert_eq!(
        causes(&read(text.as_bytes()).notes.skipped),
        [Cause::TooFewOptions]
    );
}

#[test]
fn a_key_that_names_two_options_in_any_way_is_refused() {
    for (key, cause) in [
        ("Answers\n1. a) and c)", Cause::SeveralKeys),
        ("Answer: a, c", Cause::SeveralKeys),
        ("Answer: a) Green", Cause::BadKey),
        ("Answer: a, c because", Cause::BadKey),
        ("Answer: a) Red, c) Green", Cause::BadKey),
    ] {
        let text = format!("1. q\na) Red\nb) Blue\nc) Green\n{key}");
        assert_eq!(
            causes(&read(text.as_bytes()).notes.skipped),
            [cause],
            "{key}"
        );
    }
}

#[test]
fn a_reason_is_kept_wherever_it_stands() {
    for ending in [
        "Answer: b – Because.\nExplanation: So.",
        "Answer: b\n**Explanation:**\n\nBecause.\nSo.",
    ] {
        let reading = read(format!("1. q\na) one\nb) two\n{ending}").as_bytes());
        assert_eq!(
            reading.cards[0].1.text(Language::En).explanation,
            "Because.\nSo.",
            "{ending}"
        );
    }
    let listed = read(b"1. q\na) one\nb) two\nAnswers\n1. b) two - Because.");
    assert_eq!(listed.cards[0].1.text(Language::En).explanation, "Because.");
}

#[test]
fn statements_with_roman_numerals_and_options_in_two_columns_are_read() {
    assert_eq!(
        cards("1. q\nI. x\nII. y\n*a) I\nb) II"),
        ["q\nI. x\nII. y | *I | II"]
    );
    assert_eq!(cards("q\na) w\t*c) y\nb) x\td) z"), ["q | w | x | *y | z"]);
}

#[test]
fn signs_and_bullets_that_belong_to_the_text_stay() {
    for (text, expected) in [
        (
            "q\nA. A ✓ beside each\nB. y\nANSWER: B",
            "q | A ✓ beside each | *y",
        ),
        (
            "q\nA. The sign ✓\nB. The sign ✗\nANSWER: B",
            "q | The sign ✓ | *The sign ✗",
        ),
        (
            "q\n- front: white\nA. x\nB. y\nANSWER: B",
            "q\n- front: white | x | *y",
        ),
    ] {
        assert_eq!(cards(text), [expected]);
    }
}
