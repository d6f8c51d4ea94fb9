//! Class lists as people save them.

use std::io::Cursor;

use cyclovet_formats::Cause;
use cyclovet_formats::roster::{self, Roster};

fn read(text: &str) -> Roster {
    roster::read(&mut Cursor::new(text), None).unwrap()
}

fn names(text: &str) -> Vec<String> {
    let entries = read(text).entries;
    entries.into_iter().map(|entry| entry.person.name).collect()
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

/// Each as `name / class`.
fn placed(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = roster::read(&mut Cursor::new(bytes.as_ref()), None).unwrap();
    let people = roster.entries.into_iter().map(|entry| entry.person);
    people
        .map(|person| format!("{} / {}", person.name, person.class))
        .collect()
}

#[test]
fn every_list_of_two_classes_keeps_both_and_their_namesakes() {
    for text in [
        "ΕΠΑΛ;;\nΤμήμα: ;;Α1\nΤάξη Εγγραφής: ;;Α\nΑ/Α;Επώνυμο μαθητή;Όνομα μαθητή\n1;Ρω;Άννα\n\
         ΕΠΑΛ;;\nΤμήμα: ;;Β2\nΤάξη Εγγραφής: ;;Β\nΑ/Α;Επώνυμο μαθητή;Όνομα μαθητή\n1;Ρω;Άννα",
        "Τμήμα: Α1\nΆννα Ρω\n\nΤμήμα: Β2\nΆννα Ρω",
        "Α1\nΆννα Ρω\nΒ2\nΆννα Ρω",
        "Α1;Β2\nΆννα Ρω;Άννα Ρω",
        "Α1;;Β2;\nΌνομα;Επώνυμο;Όνομα;Επώνυμο\nΆννα;Ρω;Άννα;Ρω",
        "Τμήμα: Α1 Τάξη: Α\nΆννα Ρω\nΤμήμα: Β2 - Σχολικό έτος: 2026\nΆννα Ρω",
        "Ονοματεπώνυμο (γονέα);Ονοματεπώνυμο (μαθητή);Ομάδες Χρηστών\nΖωή Ρω;Άννα Ρω;Α1\nΗώ Ρω;Άννα Ρω;Β2",
        "Τάξη;Τμήμα;Ονοματεπώνυμο\nΑ;1;Άννα Ρω\nΒ;Β2;Άννα Ρω",
        "First name,Last name,Groups\nΆννα,Ρω,Α1\nΆννα,Ρω,Β2",
        "Ομάδα;Ονοματεπώνυμο;Τμήμα\nΚόκκινοι;Άννα Ρω;Α1\nΜπλε;Άννα Ρω;Β2",
        "Student,ID,Section,Quiz\n,,,Manual Posting\n    Points Possible,,,10\nΆννα Ρω,1,Α1,8\n\
         Άννα Ρω,2,Β2,6\n\"Student, Test\",3,Α1,",
        "Όνομα;Επώνυμο;Τμήμα\nΆννα;Ρω;Α1\nClass;Surname;First name;Phone\nΒ2;Ρω;Άννα;1",
    ] {
        assert_eq!(placed(text), ["Άννα Ρω / Α1", "Άννα Ρω / Β2"], "{text}");
    }
}

#[test]
fn a_gradebooks_rows_below_its_header_are_no_learners() {
    let text = "Last Name,First Name,Quiz\nDate,,2/3/26\nPoints,,10\nClass average,,7\nΡω,Άννα,7\n\
                Γενικός μέσος όρος,,7\nΟ Διευθυντής,Ο Εκπαιδευτής,\nΚ. Λα,Ν. Μι,";
    assert_eq!(names(text), ["Άννα Ρω"]);
    assert_eq!(read(text).notes.unused_columns, ["Quiz"]);
    assert_eq!(
        names("Quiz,Student\n10,Points Possible\n7,Άννα Ρω"),
        ["Άννα Ρω"]
    );
}

#[test]
fn of_several_groups_the_first_is_taken_and_that_is_said() {
    let text = "Name,Groups\nΆννα Ρω,\"Α1, Ομάδα 2\"\nΝίκος Λα,No groups";
    assert_eq!(placed(text), ["Άννα Ρω / Α1", "Νίκος Λα / "]);
    assert_eq!(
        read(text).notes.warnings,
        [Cause::SeveralGroups.with("Άννα Ρω").at(2)]
    );
}

fn workbook(sheets: [(&str, &str); 2]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, learner) in sheets {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet
            .write_column(0, 0, ["Ονοματεπώνυμο", learner])
            .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn sheets_are_classes_unless_they_have_no_names_or_the_same_people() {
    let classes = workbook([("Α1", "Άννα Ρω"), ("Β2", "Νίκος Λα")]);
    assert_eq!(placed(classes), ["Άννα Ρω / Α1", "Νίκος Λα / Β2"]);
    let pages = workbook([("Φύλλο1", "Άννα Ρω"), ("Φύλλο2", "Νίκος Λα")]);
    assert_eq!(placed(pages), ["Άννα Ρω / ", "Νίκος Λα / "]);
    let months = workbook([("Μάρτιος", "Άννα Ρω"), ("Απρίλιος", "Άννα Ρω")]);
    assert_eq!(placed(months), ["Άννα Ρω / "]);
}

#[test]
fn a_numbered_name_with_a_comma_stays_whole() {
    assert_eq!(names("1. Ρω, Άννα"), ["Ρω Άννα"]);
    assert_eq!(names("1. Ντε Ρω, Άννα"), ["Ντε Ρω Άννα"]);
    assert_eq!(
        names("1. Ρω, Άννα\n2. Λα, Άννα\n3. Μι, Άννα"),
        ["Ρω Άννα", "Λα Άννα", "Μι Άννα"]
    );
    for text in [
        "1. Ρω, Άννα\n2. Νίκος Λα",
        "Ονοματεπώνυμο\n- Ρω, Άννα\n- Νίκος Λα",
    ] {
        assert_eq!(names(text), ["Ρω Άννα", "Νίκος Λα"], "{text}");
    }
}

#[test]
fn a_remark_in_a_learners_row_is_no_heading() {
    let text = "Name,Class,Notes\nΆννα Ρω,Α1,Group: red\nΝίκος Λα,,Allergies:\nΖωή Μι,,";
    assert_eq!(placed(text), ["Άννα Ρω / Α1", "Νίκος Λα / ", "Ζωή Μι / "]);
}
