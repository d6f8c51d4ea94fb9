//! One learner's record of attendance and results, to sign. It claims no qualification.

use serde_json::json;

use super::hands_on::task_results;
use super::report_parts::{header, signature, tests};
use crate::dashboard::{Analysis, Term, TermLearner};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::pdf::{Flow, Page, Style};
use crate::store::Presence;

pub(crate) fn term_record(
    analysis: &Analysis<'_>,
    term: &Term,
    learner: &TermLearner,
) -> Result<Vec<Page>> {
    let words = analysis.words;
    let title = words.get(Message::RecordTitle);
    let subject = format!("{}  ·  {}", learner.name, words.class(&term.class.name));
    let mut flow = Flow::tight();
    header(
        &mut flow,
        analysis,
        &title,
        &subject,
        term.attendance.span(),
    )?;
    flow.text(&words.get(Message::RecordNoQualification), Style::STRONG);

    attendance(&mut flow, analysis, term, learner);
    match &learner.own_tests {
        Some(own) => tests(&mut flow, Some(own), words),
        None => nothing(
            &mut flow,
            Message::TestsTitle,
            Message::RecordNoTests,
            words,
        ),
    }
    let results = analysis.task_results(&learner.marks)?;
    if results.is_empty() {
        nothing(&mut flow, Message::HandsOn, Message::HandsOnNone, words);
    }
    task_results(&mut flow, &results, words);

    signature(&mut flow, words);
    flow.head_later_pages(&format!("{subject}  ·  {title}"));
    Ok(flow.finish(&words.get(Message::TermDisclaimer)))
}

fn nothing(flow: &mut Flow, heading: Message, sentence: Message, words: Words) {
    flow.heading(&words.get(heading));
    flow.text(&words.get(sentence), Style::BODY);
}

fn attendance(flow: &mut Flow, analysis: &Analysis<'_>, term: &Term, learner: &TermLearner) {
    let words = analysis.words;
    let row = learner.learner.row;
    let (present, expected) = term.attendance.of_learner(row);
    if expected == 0 {
        return nothing(flow, Message::Attendance, Message::AttendanceNone, words);
    }
    flow.heading(&words.get(Message::Attendance));
    let lessons = term.attendance.0.len();
    let counts = json!({ "present": present, "expected": expected, "lessons": lessons });
    let sentence = if expected == lessons {
        Message::RecordPresent
    } else {
        Message::RecordPresentPartly
    };
    flow.text(&words.with(sentence, &counts), Style::STRONG);

    for (presence, label) in [
        (Presence::Present, Message::RecordDaysPresent),
        (Presence::Absent, Message::RecordDaysAbsent),
    ] {
        let mut days = Vec::new();
        for (&day, lesson) in &term.attendance.0 {
            if lesson.presence_of(row) == presence {
                // A title may name somebody.
                days.push(if lesson.title.is_empty() || analysis.codes {
                    words.date(day)
                } else {
                    format!("{} ({})", words.date(day), lesson.title)
                });
            }
        }
        if !days.is_empty() {
            flow.text(
                &words.with(label, &json!({ "dates": days.join(", ") })),
                Style::BODY,
            );
        }
    }
}
