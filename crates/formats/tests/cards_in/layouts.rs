use cyclovet_formats::Language;

use crate::{CLEAN, cards, read};

const EXPLAINED_AND_HEADED: &str = "1. q\na) x\nb) y\nANSWER: a\nExplanation: so\n\
                                    2. r\na) x\n*b) y\nPart two\n\
                                    3. s\n*a) x\nb) y";

#[test]
fn every_layout_gives_the_same_card() {
    for text in [
        "sep=;\nΕΡΩΤΗΣΗ;ΣΩΣΤΗ;ΛΑΘΟΣ 1\n\"Άνοιξη;\";Πάντα;Ποτέ",
        "Τράπεζα ερωτήσεων\n\nΑ/Α\tΕρώτηση\tΑ\tΒ\tΣωστή απάντηση\n\
         1\tΆνοιξη;\tΠάντα\tΠοτέ\tα\n2\t\t\t\t\n",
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
        "<quiz><question type=\"multichoice\">\
         <questiontext format=\"html\"><text>&lt;p&gt;Άνοιξη;</text></questiontext>\
         <answer fraction=\"100\"><text>Πάντα</text></answer>\
         <answer fraction=\"0\"><text>Ποτέ</text></answer></question></quiz>",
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
fn an_explanation_and_a_heading_stay_out_of_the_next_question() {
    assert_eq!(
        cards(EXPLAINED_AND_HEADED),
        ["q | *x | y", "r | x | *y", "s | *x | y"]
    );
}

#[test]
fn an_explanation_after_the_key_belongs_to_its_question() {
    let reading = read(EXPLAINED_AND_HEADED.as_bytes());
    let (_, card) = &reading.cards[0];
    assert_eq!(card.text(Language::En).explanation, "so");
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
