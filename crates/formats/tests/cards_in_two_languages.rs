//! Banks that keep several languages in one question, with Moodle's marks.

use std::io::Cursor;

use cyclovet_formats::deck::{self, Choices};
use cyclovet_formats::{Card, CardText, Language};
use cyclovet_game::{Level, Topic};

const BOTH: [&str; 2] = [
    "el: Τι πιέζεις; | *Το φρένο | 30",
    "en: What do you press? | *The brake | 30",
];

fn only_card(file: &str, choices: &Choices) -> Card {
    let reading = deck::read(&mut Cursor::new(file), choices).unwrap();
    let [(_, card)] = &reading.cards[..] else {
        panic!("{file}: {reading:?}")
    };
    card.clone()
}

/// Each language of the file's one card, as `language: question | *right | wrong | explanation`.
fn texts(file: &str) -> Vec<String> {
    let choices = Choices {
        topic: Some(Topic::Behaviour),
        level: Some(Level::A),
        ..Choices::default()
    };
    let card = only_card(file, &choices);
    card.texts()
        .map(|(language, text)| describe(language, text, card.key))
        .collect()
}

fn describe(language: Language, text: &CardText, key: u8) -> String {
    let mut parts = text.options.clone();
    parts[usize::from(key)].insert(0, '*');
    if !text.explanation.is_empty() {
        parts.push(text.explanation.clone());
    }
    let parts = parts.join(" | ");
    format!("{}: {} | {parts}", language.id(), text.question)
}

fn span(language: &str, text: &str) -> String {
    format!("<span lang=\"{language}\" class=\"multilang\">{text}</span>")
}

fn moodle(kind: &str, [question, right, wrong, explanation]: [&str; 4]) -> String {
    let text = |html: &str| format!("format=\"html\"><text><![CDATA[{html}]]></text>");
    format!(
        "<quiz><question type=\"{kind}\"><questiontext {}</questiontext>\
         <generalfeedback {}</generalfeedback>\
         <answer fraction=\"100\" {}</answer><answer fraction=\"0\" {}</answer></question></quiz>",
        text(question),
        text(explanation),
        text(right),
        text(wrong)
    )
}

fn gift_escaped(text: &str) -> String {
    text.replace('{', "\\{")
        .replace('}', "\\}")
        .replace('=', "\\=")
        .replace('\n', "\\n")
}

fn csv_quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn asking(question: &str) -> Vec<String> {
    texts(&moodle("multichoice", [question, "1", "2", ""]))
}

#[test]
fn every_way_of_marking_gives_one_card_in_both_languages_in_every_format() {
    let ways: [fn(&str, &str) -> String; 7] = [
        |el, en| span("el", el) + &span("en", en),
        |el, en| format!("<p>{}</p>\n<p>{}</p>", span("en_us", en), span("el", el)),
        |el, en| {
            span("de", "Was?")
                + &span("EL", &format!("<span style=\"color: red\"></span>{el}"))
                + &span("en", en)
        },
        |el, en| format!("<lang lang=\"el\">{el}</lang> <lang lang=\"en\">{en}</lang>"),
        |el, en| format!("{{mlang el}}{el}{{mlang}}{{mlang en}}{en}{{mlang}}"),
        |el, en| format!("{{mlang other}}{en}{{mlang}} {{mlang el}}{el}{{mlang}}"),
        |el, en| format!("{{mlang de, en}}{en}{{mlang}} {{mlang el}}{el}{{mlang}}"),
    ];
    for marked in ways {
        let question = marked("Τι πιέζεις;", "What do you press?");
        let right = marked("Το φρένο", "The brake");
        for file in [
            moodle("multichoice", [&question, &right, "30", ""]),
            format!(
                "{} {{\n={}\n~30\n}}",
                gift_escaped(&question),
                gift_escaped(&right)
            ),
            format!(
                "question,correct,wrong1\n{},{},30",
                csv_quoted(&question),
                csv_quoted(&right)
            ),
        ] {
            assert_eq!(texts(&file), BOTH, "{file}");
        }
    }
}

#[test]
fn true_or_false_and_the_explanation_follow_the_language() {
    let question = span("el", "Βρέχει.") + &span("en", "It rains.");
    let why = span("el", "Δες.") + &span("en", "Look.");
    assert_eq!(
        texts(&moodle("truefalse", [&question, "false", "true", &why])),
        [
            "el: Βρέχει. | Σωστό | *Λάθος | Δες.",
            "en: It rains. | True | *False | Look."
        ]
    );
}

#[test]
fn unmarked_text_belongs_to_both_languages() {
    let first = span("el", "Βρέχει") + &span("en", "Rain");
    let second = span("el", "Πού;") + &span("en", "Where?");
    assert_eq!(
        asking(&format!("{first}: 30 km/h. {second}")),
        [
            "el: Βρέχει: 30 km/h. Πού; | *1 | 2",
            "en: Rain: 30 km/h. Where? | *1 | 2"
        ]
    );
}

#[test]
fn translated_paragraphs_stay_apart() {
    let first = span("el", "Βρέχει") + &span("en", "Rain");
    let second = span("el", "Πού;") + &span("en", "Where?");
    assert_eq!(
        asking(&format!("<p>{first}</p><p>{second}</p>")),
        ["el: Βρέχει\nΠού; | *1 | 2", "en: Rain\nWhere? | *1 | 2"]
    );
}

#[test]
fn a_language_that_the_question_lacks_is_not_made_up() {
    assert_eq!(
        asking(&(span("de", "Wo?") + &span("el", "Πού;"))),
        ["el: Πού; | *1 | 2"]
    );
    assert_eq!(
        asking(&(span("de", "Wo?") + &span("en", "Where?"))),
        ["en: Where? | *1 | 2"]
    );
}

#[test]
fn one_marked_english_word_leaves_a_greek_question_greek() {
    assert_eq!(
        asking(&format!("Πού είναι ο {};", span("en", "AED"))),
        ["el: Πού είναι ο AED; | *1 | 2"]
    );
}

#[test]
fn a_translated_explanation_alone_adds_no_language() {
    let why = span("el", "Δες.") + &span("en", "Look.");
    assert_eq!(
        texts(&moodle("multichoice", ["Where?", "1", "2", &why])),
        ["en: Where? | *1 | 2 | Look."]
    );
}

#[test]
fn a_span_with_only_a_language_is_no_translation() {
    // Word tags every run of text with its language.
    assert_eq!(
        asking("<span lang=\"EL\">Πού είναι ο </span><span lang=\"EN-US\">AED</span>;"),
        ["el: Πού είναι ο AED; | *1 | 2"]
    );
}

#[test]
fn an_incomplete_mark_stays_text() {
    for question in [
        "Is {mlang en} closed?",
        "Is {mlang} open?",
        "Is {mlangen}it{mlang} one?",
    ] {
        assert_eq!(asking(question), [format!("en: {question} | *1 | 2")]);
    }
}

#[test]
fn marks_stay_text_in_a_table_that_names_its_language() {
    let own = "language,question,correct,wrong1\nen,{mlang el}a{mlang}{mlang en}b{mlang},1,2";
    assert_eq!(
        texts(own),
        ["en: {mlang el}a{mlang}{mlang en}b{mlang} | *1 | 2"]
    );
}

#[test]
fn a_translated_category_gives_the_topic_and_the_level() {
    // Moodle doubles a slash inside a category's name.
    let spans = (span("de", "Erste Hilfe") + &span("el", "Πρώτες βοήθειες")).replace('/', "//");
    for name in [&spans, "{mlang el}Διάσωση{mlang}{mlang en}First aid{mlang}"] {
        let path = format!(
            "$course$/top/{name}/{{mlang el}}Σειρά Β{{mlang}}{{mlang en}}Series B{{mlang}}"
        );
        let category = format!(
            "<quiz><question type=\"category\">\
             <category><text><![CDATA[{path}]]></text></category></question>"
        );
        for file in [
            moodle("multichoice", ["Where?", "1", "2", ""]).replace("<quiz>", &category),
            format!("$CATEGORY: {path}\nWhere? {{=1 ~2}}"),
        ] {
            let card = only_card(&file, &Choices::default());
            assert_eq!(card.topic, Topic::FirstAid, "{file}");
            assert_eq!(card.level, Level::B, "{file}");
        }
    }
}
