//! How a file names the right option.

use cyclovet_formats::Cause;

use crate::{cards, causes, read};

#[test]
fn one_zero_shows_that_the_whole_file_counts_from_zero() {
    for text in [
        "question,A,B,C,key\nq,a,b,c,1\nr,a,b,c,2\ns,a,b,c,０",
        "q,a,b,c,1\nr,a,b,c,2\ns,a,b,c,0",
        "question;option 1;option 2;option 3;key\nq;a;b;c;1,0\nr;a;b;c;C\ns;a;b;c;0,0",
    ] {
        assert_eq!(
            cards(text),
            ["q | a | *b | c", "r | a | b | *c", "s | *a | b | c"],
            "{text}"
        );
        assert_eq!(
            causes(&read(text.as_bytes()).notes.warnings),
            [Cause::KeysFromZero],
            "{text}"
        );
    }
}

#[test]
fn titles_that_count_from_zero_show_it_too() {
    let text = "question,option0,option1,option2,key\nq,a,b,c,1\nr,a,b,c,option2";
    assert_eq!(cards(text), ["q | a | *b | c", "r | a | b | *c"]);
}

#[test]
fn keys_that_count_both_ways_are_refused_and_letters_beside_them_are_taken() {
    for text in [
        "question,A,B,C,key\nq,a,b,c,0\nr,a,b,c,3\ns,a,b,c,B",
        "question,A,B,C,key\nq,5,0,9,0\nr,a,b,c,1\ns,a,b,c,B",
    ] {
        assert_eq!(cards(text), ["s | a | *b | c"], "{text}");
        let skipped = read(text.as_bytes()).notes.skipped;
        assert_eq!(causes(&skipped), [Cause::KeysCountBothWays; 2], "{text}");
    }
}

#[test]
fn a_zero_that_is_an_options_text_is_taken_so_and_pointed_out() {
    let text = "question,A,B,key\nq,5,0,0\nr,a,b,b";
    assert_eq!(cards(text), ["q | 5 | *0", "r | a | *b"]);
    assert_eq!(
        causes(&read(text.as_bytes()).notes.warnings),
        [Cause::ZeroIsText]
    );
}

fn check_boxes(fractions: [i32; 3]) -> String {
    let answer =
        |(fraction, text)| format!(r#"<answer fraction="{fraction}"><text>{text}</text></answer>"#);
    let answers: String = fractions
        .into_iter()
        .zip(["a", "b", "c"])
        .map(answer)
        .collect();
    format!(
        r#"<quiz><question type="multichoice"><questiontext><text>q</text></questiontext>
        <single>false</single>{answers}</question></quiz>"#
    )
}

#[test]
fn check_boxes_make_a_card_only_if_one_is_to_be_ticked() {
    assert_eq!(cards(check_boxes([-50, 100, 0])), ["q | a | *b | c"]);
    for several in [[50, 50, 0], [100, 25, 0]] {
        let skipped = read(check_boxes(several).as_bytes()).notes.skipped;
        assert_eq!(causes(&skipped), [Cause::SeveralKeys]);
    }
}

#[test]
fn a_later_header_with_other_columns_is_followed() {
    let text = "question,correct,wrong1\nq,a,b\nquestion,wrong1,wrong2,correct\nr,a,b,c";
    assert_eq!(cards(text), ["q | *a | b", "r | *c | a | b"]);
}

#[test]
fn a_row_of_numbers_beside_the_word_correct_is_no_header() {
    let text = "Question,A,B,C,D,Key,Note\nq,4,3,2,1,B,Correct\nr,1,2,3,4,A,Correct";
    assert_eq!(cards(text), ["q | 4 | *3 | 2 | 1", "r | *1 | 2 | 3 | 4"]);
}
