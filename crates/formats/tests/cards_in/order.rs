//! Options that keep their order, and letters that go.

use cyclovet_formats::{Cause, Language};

use crate::{cards, causes, read};

/// The options of the file's first card as they must be shown, if they must.
fn fixed(text: &str) -> Option<String> {
    let (_, card) = &read(text.as_bytes()).cards[0];
    let order = card.fixed_order()?;
    let options: Vec<&str> = order
        .iter()
        .map(|&id| card.text(Language::El).option(id))
        .collect();
    Some(options.join(" | "))
}

#[test]
fn an_option_that_names_others_fixes_the_order() {
    for option in [
        "Όλα τα παραπάνω",
        "ΚΑΝΕΝΑ ΑΠΟ ΤΑ ΠΑΡΑΠΑΝΩ.",
        "Όλα τα ανωτέρω",
        "Το α και το β",
        "Α ή Β",
        "A + B",
        "Both (a) and (b)",
        "None of the above",
        "All of these",
        "Καμία από τις προηγούμενες απαντήσεις",
        "Σε όλες τις πιο πάνω περιπτώσεις",
        "Τόσο το Α όσο και το Β",
        "Και τα δύο",
        "Το 1 και το 2",
        "Μόνο το Α",
    ] {
        let text = format!("q\nA. x\nB. y\nC. {option}\nANSWER: A");
        assert_eq!(fixed(&text), Some(format!("x | y | {option}")));
    }
}

#[test]
fn other_options_are_shuffled() {
    for option in [
        "Above the knee",
        "Σημείο Β",
        "Το Ε.Κ.Α.Β.",
        "A helmet and a bell",
        "Παραπάνω αέρα",
        "All following traffic",
        "Όταν τα παραπάνω κιλά πιέζουν",
    ] {
        let text = format!("q\nA. x\nB. y\nC. {option}\nANSWER: A");
        assert_eq!(fixed(&text), None, "{option}");
    }
}

#[test]
fn a_right_answer_that_a_table_lists_first_goes_back_to_its_place() {
    let header = "question,correct,wrong1,wrong2,correct_place";
    let above = format!("{header}\nq,All of the above,x,y,");
    assert_eq!(fixed(&above).unwrap(), "x | y | All of the above");
    assert_eq!(fixed(&format!("{header}\nq,y,x,z,2")).unwrap(), "x | y | z");
    let unplaced = read(format!("{header}\nq,x,y,A and B,").as_bytes());
    assert_eq!(causes(&unplaced.notes.warnings), [Cause::OrderUnknown]);
}

#[test]
fn moodles_switch_decides() {
    for (value, expected) in [
        ("false", Some("x | y")),
        ("0", Some("x | y")),
        ("true", None),
    ] {
        let text = format!(
            r#"<quiz><question type="multichoice"><questiontext><text>q</text></questiontext>
            <shuffleanswers>{value}</shuffleanswers><answer fraction="0"><text>x</text></answer>
            <answer fraction="100"><text>y</text></answer></question></quiz>"#
        );
        assert_eq!(fixed(&text).as_deref(), expected, "{value}");
    }
}

#[test]
fn letters_go_in_every_format_and_leave_the_options_in_their_order() {
    for text in [
        "q {~α) x =β) y ~γ) z}",
        "q {\n=B. y\n~A. x\n~C. z\n}",
        "q {~(1) x =(2) y ~(3) z}",
        "question,correct,wrong1,wrong2\nq,Β. y,Α. x,Γ. z",
        r#"<quiz><question type="multichoice"><questiontext><text>q</text></questiontext>
        <answer fraction="0"><text>a. x</text></answer><answer fraction="100"><text>b. y</text></answer>
        <answer fraction="0"><text>c. z</text></answer></question></quiz>"#,
    ] {
        assert_eq!(cards(text), ["q | x | *y | z"], "{text}");
    }
}

#[test]
fn initials_are_no_letters() {
    assert_eq!(cards("q {=Γ. Ρω ~Α. Λα}"), ["q | *Γ. Ρω | Α. Λα"]);
}

#[test]
fn options_that_name_letters_are_shown_with_theirs() {
    let shown = |last: &str| {
        let text = format!("Τι;\nΑ. χ\nΒ. ψ\nΓ. {last}\nΑΠΑΝΤΗΣΗ: Γ");
        let (_, card) = &read(text.as_bytes()).cards[0];
        card.text(Language::El).shown_options(&card.listed_order())
    };
    assert_eq!(shown("Τα Α και Β"), ["Α. χ", "Β. ψ", "Γ. Τα Α και Β"]);
    assert_eq!(shown("Όλα τα παραπάνω"), ["χ", "ψ", "Όλα τα παραπάνω"]);
}

#[test]
fn a_table_with_no_order_does_not_always_show_the_right_option_first() {
    let shown = |row| fixed(&format!("question,correct,wrong1,wrong2\n{row}")).unwrap();
    assert_eq!(
        shown("odd,x,None of the above,y"),
        "y | x | None of the above"
    );
    assert_eq!(
        shown("even,x,None of the above,y"),
        "x | y | None of the above"
    );
    assert_eq!(shown("even,All of these,x,y"), "x | y | All of these");
}
