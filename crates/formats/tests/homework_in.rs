//! Results as other tools save them.

use std::io::Cursor;

use cyclovet_formats::homework::{self, Cells, Homework, Title};
use cyclovet_formats::results::Given;
use cyclovet_formats::{Cause, DateOrder, Moment};

fn read(bytes: impl AsRef<[u8]>) -> Homework {
    let given = Given {
        date: "2026-05-09".parse().ok(),
        ..Given::default()
    };
    homework::read(&mut Cursor::new(bytes.as_ref()), given)
        .unwrap()
        .unwrap()
}

/// Each answer to what is surely a question, as `who | question | answer | mark`.
fn answers(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let homework = read(bytes);
    let mut answers = Vec::new();
    for question in homework
        .questions
        .iter()
        .filter(|one| one.title != Title::Doubtful)
    {
        for response in &question.responses {
            let who = &homework.people[response.person].name;
            let mark = response
                .is_right
                .map_or("?", |is_right| if is_right { "right" } else { "wrong" });
            answers.push(format!(
                "{who} | {} | {} | {mark}",
                question.wording, response.given
            ));
        }
    }
    answers
}

fn first_moment(text: impl AsRef<[u8]>) -> Moment {
    read(text).questions[0].responses[0].at
}

#[test]
fn every_tool_gives_the_same_answers() {
    for text in [
        // Google Forms: its sheet, and its own download.
        "Timestamp,Score,Full name,1. Which brake?\n2/3/2026 10:00:00,1 / 1,Anna Ro,Both\n\
         2/3/2026 10:01:00,0 / 1,Ben La,Front",
        "Timestamp,Total score,Name,Name [Score],Name [Feedback],Which brake?,Which brake? [Score],Which brake? [Feedback]\n\
         2026/03/02 10:00:00 AM GMT+2,2.00 / 2,Anna Ro,-- / 0,,Both,2.00 / 2,\n\
         2026/03/02 10:01:00 AM GMT+2,1.00 / 2,Ben La,-- / 0,,Front,1.00 / 2,No",
        // Microsoft Forms, answered without signing in.
        "ID,Start time,Completion time,Email,Name,Total points,Name2,Points - Name,Which brake?,Points - Which brake?,Feedback - Which brake?\n\
         1,2/3/26 10:00:00,2/3/26 10:05:00,anonymous,,5,Anna Ro,,Both,5,\n\
         2,2/3/26 10:00:00,2/3/26 10:05:00,anonymous,,0,Ben La,,Front,0,",
        // Moodle's report of responses.
        "Last name,First name,State,Started on,Grade/10.00,Question 1,Response 1,Right answer 1\n\
         Ro,Anna,Finished,2 March 2026  10:00 AM,10.00,Which brake?: Front; Both,Both,Both\n\
         La,Ben,Finished,2 March 2026  10:00 AM,0.00,\"Which brake?\n: Both\n; Front\",Front,Both\n\
         Mi,Zoe,In progress,2 March 2026  10:00 AM,-,Which brake?: Front; Both,-,Both\n\
         Overall average,,,,5.00,,,",
        // Open eClass.
        "Ποδηλασία\n\nΕπώνυμο;Όνομα;Ομάδα;Which brake? (id: 31);Βαθμός (Μέγιστο: 2,5);Συνολική βαθμολογία\n\
         Ro;Anna;Α1;Both;2,5;2,5\nLa;Ben;Α1;Front;-1;0\nMi;Zoe;Α1;;0;0",
        // Kahoot, with a poll.
        "Question,Answer 1,Answer 2,Correct Answers,Player,Answer,Answer Status\n\
         Which brake?,Front,Both,Both,Anna Ro,Both,Correct\nWhich brake?,Front,Both,Both,Ben La,Front,Incorrect\n\
         Did you enjoy it?,Yes,No,,Anna Ro,Yes,Incorrect",
    ] {
        let expected = [
            "Anna Ro | Which brake? | Both | right",
            "Ben La | Which brake? | Front | wrong",
        ];
        assert_eq!(answers(text), expected, "{text}");
    }
}

#[test]
fn totals_give_the_key_only_if_it_explains_everybodys() {
    let file = |total| format!("Score,Name,One?,Two?\n2 / 2,Anna,a,b\n{total} / 2,Ben,a,c");
    assert_eq!(answers(file(1))[3], "Ben | Two? | c | wrong");
    assert_eq!(answers(file(2))[3], "Ben | Two? | c | ?");
}

#[test]
fn a_total_is_not_taken_for_the_last_questions_mark() {
    let text = "Name,One?,Two?,Βαθμός (Μέγιστο: 2)\nAnna,a,b,2";
    assert_eq!(
        answers(text),
        ["Anna | One? | a | ?", "Anna | Two? | b | ?"]
    );
    assert_eq!(read(text).notes.unused_columns, ["Βαθμός (Μέγιστο: 2)"]);
}

#[test]
fn moodles_grades_are_right_only_when_full() {
    let text = "Επίθετο;Μικρό/Βαπτιστικό όνομα;Βαθμός/10,00;Ερ. 1 /2,00;Ερ. 2 /2,00;Ερ. 3 /2,00\nΡω;Άννα;5;2,00;1,00;-";
    assert_eq!(
        answers(text),
        [
            "Άννα Ρω | Ερ. 1 | 2,00 | right",
            "Άννα Ρω | Ερ. 2 | 1,00 | wrong"
        ]
    );
    assert_eq!(read(text).notes.warnings[0].cause, Cause::PartMarks);
}

#[test]
fn every_style_of_tick_and_cross_is_a_mark() {
    for (tick, cross) in [("✓", "✗"), ("✅", "❌"), ("✔\u{fe0f}", "✖\u{fe0f}")] {
        let homework = read(format!("Name,One?,Two?\nAnna,{tick},{cross}"));
        let marks: Vec<_> = homework
            .questions
            .iter()
            .map(|question| {
                (
                    question.cells == Cells::Marks,
                    question.responses[0].is_right,
                )
            })
            .collect();
        assert_eq!(marks, [(true, Some(true)), (true, Some(false))], "{tick}");
    }
}

#[test]
fn ones_and_zeros_are_marks_only_in_a_table_of_marks() {
    let cells = |text: &str| read(text).questions[0].cells;
    assert_eq!(
        cells("Name,One?,Two?\nAnna,1,0\nBen,απών,0.5"),
        Cells::Either
    );
    assert_eq!(cells("Name,One?,Two?\nAnna,✓,✗"), Cells::Marks);
    assert_eq!(
        cells("Timestamp,Name,One?\n2/3/2026,Anna,1"),
        Cells::Answers
    );
    assert_eq!(cells("Name,How many?,Which?\nAnna,1,Red"), Cells::Answers);
    assert_eq!(cells("Name,One?,Two?\nAnna,Σωστό,Λάθος"), Cells::Either);
}

#[test]
fn a_forms_time_zone_is_kept() {
    let exact = Moment::Exact("2026-03-02T14:00:00+02:00".parse().unwrap());
    for time in [
        "2026/03/02 2:00:00 PM GMT+2",
        "2026/03/02 2:00:00 μ.μ. EET",
        "2026/03/02 5:30:00 PM UTC+5:30",
    ] {
        assert_eq!(
            first_moment(format!("Timestamp,Name,One?\n{time},Anna,a")),
            exact,
            "{time}"
        );
    }
}

#[test]
fn american_dates_are_refused_until_they_are_said_to_be_so() {
    let text = "Timestamp,Name,One?\n3/2/2026 9:00,Anna,a\n3/25/2026 9:00,Ben,a";
    let read_as = |date_order| {
        homework::read(
            &mut Cursor::new(text),
            Given {
                date_order,
                ..Given::default()
            },
        )
    };
    assert_eq!(
        read_as(DateOrder::DayFirst).unwrap_err().cause,
        Cause::MonthFirst
    );
    let homework = read_as(DateOrder::MonthFirst).unwrap().unwrap();
    assert_eq!(
        homework.questions[0].responses[0].at,
        Moment::Local("2026-03-02T09:00:00".parse().unwrap())
    );
}

#[test]
fn kahoots_report_is_dated_by_its_first_sheet_and_its_summary_is_not_read_again() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row(1, 0, ["Played on", "12 Feb 2026"])
        .unwrap();
    let summary = workbook.add_worksheet();
    summary
        .write_row(0, 0, ["Rank", "Player", "Q1", "Which brake?"])
        .unwrap();
    summary
        .write_row(1, 0, ["1", "Anna", "950", "Both"])
        .unwrap();
    let raw = workbook.add_worksheet();
    raw.write_row(
        0,
        0,
        [
            "Question",
            "Player",
            "Answer",
            "Correct",
            "Answer Time (seconds)",
        ],
    )
    .unwrap();
    raw.write_row(1, 0, ["Which brake?", "Anna", "Both", "1", "2.5"])
        .unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(answers(&bytes), ["Anna | Which brake? | Both | right"]);
    assert_eq!(
        first_moment(&bytes),
        Moment::Local("2026-02-12T00:00:00".parse().unwrap())
    );
    assert_eq!(read(&bytes).questions[0].responses[0].millis, Some(2500));
}

#[test]
fn too_many_answers_are_refused() {
    let titles: String = (0..250).map(|number| format!(",Q{number}")).collect();
    let text = format!("Name{titles}{}", "\nAnna,1".repeat(4001));
    let refusal = homework::read(
        &mut Cursor::new(text),
        Given {
            date: "2026-05-09".parse().ok(),
            ..Given::default()
        },
    );
    assert_eq!(refusal.unwrap_err().cause, Cause::TooManyAnswers);
}

#[test]
fn a_question_for_which_nobody_got_points_is_not_taken_as_marked() {
    let text = "Start time,Name,Fun?,Points - Fun?\n2/3/26,Anna,Yes,0";
    assert_eq!(answers(text), ["Anna | Fun? | Yes | ?"]);
}

#[test]
fn the_name_that_was_asked_outranks_the_accounts_and_a_row_of_keys_is_nobody() {
    let text = "Name,Ονοματεπώνυμο,One?\nΣωστή απάντηση,,a\nLab PC,Anna,b";
    assert_eq!(answers(text), ["Anna | One? | b | ?"]);
}

#[test]
fn sheets_are_classes_or_quizzes() {
    let workbook = |names: [&str; 2]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for name in names {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            sheet.write_row(0, 0, ["Name", "Q1"]).unwrap();
            sheet.write_row(1, 0, ["Anna", "1"]).unwrap();
        }
        let homework = read(workbook.save_to_buffer().unwrap());
        (homework.people.len(), homework.questions.len())
    };
    assert_eq!(workbook(["Α1", "Β2"]), (2, 1));
    assert_eq!(workbook(["Τεστ 1", "Τεστ 2"]), (1, 2));
}

#[test]
fn an_answer_that_reads_like_an_absence_is_an_answer() {
    assert_eq!(
        answers("Timestamp,Name,What is the word?\n2/3/2026,Anna,Absent"),
        ["Anna | What is the word? | Absent | ?"]
    );
}
