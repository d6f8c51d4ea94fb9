//! Class lists as people save them.

use std::io::Cursor;

use cyclovet_formats::Cause;
use cyclovet_formats::roster::{self, Roster};

fn read(text: &str) -> Roster {
    roster::read(&mut Cursor::new(text), None).unwrap()
}

fn names(text: &str) -> Vec<String> {
    let entries = read(text).entries;
    entries.into_iter().map(|entry| entry.name).collect()
}

#[test]
fn every_class_list_gives_the_same_learners() {
    for text in [
        "Άννα Ρω\nΝίκος Λα",
        "Τμήμα Α1\n\n1. Άννα Ρω\n2 - Νίκος Λα\nΣύνολο: 2",
        "- Άννα Ρω\n- Νίκος Λα\nANNA ΡΩ",
        "Άννα Ρω, Νίκος Λα",
        "Άννα Ρω\nΝίκος, Λα",
        "1;Άννα;Ρω;anna@example.org\n2;Νίκος;Λα;",
        "Κατάσταση 2026\nΑ/Α;Επώνυμο μαθητή;Όνομα μαθητή\n1;Ρω;Άννα\n2;Λα;Νίκος\n3;;",
        "ΟΝΟΜΑΤΕΠΩΝΥΜΟ\nΆννα  Ρω\nΝίκος Λα;απών",
        "Α/Α;Επώνυμο μαθητή/τριας;Όνομα του συμμετέχοντα\n1;Ρω;Άννα\n2;Λα;Νίκος\n\
         ;;\n;Ο Διευθυντής;",
        "Α/Α;Υποψήφιος;Τμήμα\n1;Άννα Ρω;Πρωινό\n2;Νίκος Λα;Βραδινό",
        "Α/Α;Ονοματεπώνυμο;Α/Α;Ονοματεπώνυμο\n1;Άννα Ρω;2;Νίκος Λα",
        "Άννα Ρω <anna@example.org>\nΝίκος Λα",
        "Name\tSurname\nΆννα\tΡω\nΝίκος\tΛα",
    ] {
        assert_eq!(names(text), ["Άννα Ρω", "Νίκος Λα"], "{text}");
    }
}

#[test]
fn a_list_with_no_header_keeps_a_learner_who_has_one_name() {
    for text in [
        "Άννα Ρω, Νίκος Λα, Ζωή",
        "Άννα Ρω;Πρωινό\nΝίκος Λα;Πρωινό\nΖωή;Πρωινό",
        "ΙΕΚ Αθηνών\nΕκπαιδευτές 2026\n\nΆννα Ρω\nΝίκος Λα\nΖωή",
    ] {
        assert_eq!(names(text), ["Άννα Ρω", "Νίκος Λα", "Ζωή"], "{text}");
    }
}

#[test]
fn names_that_a_guessed_layout_leaves_out_are_mentioned() {
    assert_eq!(
        read("Άννα Ρω, Νίκος Λα\nΖωή Μι, Ηώ Νι").notes.warnings,
        [Cause::CellsLeftOut.with("Νίκος Λα").at(1)]
    );
}

#[test]
fn a_file_of_cards_is_no_class_list() {
    let roster = read("topic,question,correct\nbehaviour,When?,Always");
    assert!(roster.entries.is_empty(), "{:?}", roster.entries);
    assert_eq!(roster.notes.skipped[0].cause, Cause::MissingColumn);
}
