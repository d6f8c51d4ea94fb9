//! The first page of the end-of-term pack. It names nobody, and quotes nothing that was typed about
//! anybody.

use cyclovet_stats::FEWEST_FOR_GAIN;
use serde_json::json;

use super::NO_FIGURE;
use super::report_parts::{attendance_sentence, header, notes, signature, test_table};
use crate::dashboard::{Analysis, GainInPoints, TaskCount, Term, TestKind, signed};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::pdf::{Flow, Page, Style};
use crate::store::Grade;

pub(crate) fn funder_page(
    analysis: &Analysis<'_>,
    term: &Term,
    earlier: Option<&Term>,
) -> Result<Vec<Page>> {
    let words = analysis.words;
    let title = words.get(Message::TermTitle);
    let mut flow = Flow::tight();
    header(
        &mut flow,
        analysis,
        &title,
        &words.class(&term.class.name),
        term.attendance.span(),
    )?;

    gain(&mut flow, term, words);
    flow.heading(&words.get(Message::ReportLessons));
    let others = term.others_in_attendance();
    let attendance = attendance_sentence(&term.attendance, term.learners.len(), others, words);
    flow.text(&attendance, Style::BODY);
    if let Some(earlier) = earlier {
        comparison(&mut flow, term, earlier, words);
    }
    hands_on(&mut flow, term, earlier, words);
    signature(&mut flow, words);
    Ok(flow.finish(&words.get(Message::TermDisclaimer)))
}

fn gain(flow: &mut Flow, term: &Term, words: Words) {
    let summary = term.tests.as_ref().and_then(|tests| tests.summary.clone());
    flow.callout(&summary.unwrap_or_else(|| words.get(Message::GainNone)));
    let Some(tests) = &term.tests else {
        return;
    };
    // The sums of one or two learners are their own results.
    if tests.learners < FEWEST_FOR_GAIN {
        return notes(flow, &tests.notes);
    }
    flow.gap(4.0);
    test_table(flow, tests, words);
    if tests.gain.is_some() {
        let counts = json!({ "count": tests.learners, "of": term.learners.len() });
        notes(flow, &[words.with(Message::GainMethod, &counts)]);
    }
}

fn gain_of(term: &Term) -> Option<(GainInPoints, TestKind, usize)> {
    let tests = term.tests.as_ref()?;
    Some((tests.gain?, tests.kind, tests.learners))
}

fn comparison(flow: &mut Flow, term: &Term, earlier: &Term, words: Words) {
    let kinds = [term, earlier].map(|term| gain_of(term).map(|(_, kind, _)| kind));
    // Imported tests of two classes need not have been the same test.
    let is_alike = match kinds {
        [Some(ours), Some(theirs)] => ours == theirs && ours != TestKind::Other,
        [ours, theirs] => ours.is_some() || theirs.is_none_or(|kind| kind == TestKind::Current),
    };
    let figures = |term: &Term, shows_tests: bool| {
        let gain = gain_of(term).filter(|_| shows_tests);
        let scores = gain.map(|(gain, _, learners)| {
            let fields = json!({ "first": gain.first, "last": gain.last, "learners": learners });
            words.with(Message::TermScores, &fields)
        });
        let points = gain.map(|(gain, ..)| {
            let [points, low, high] = [gain.points(), gain.low, gain.high].map(signed);
            words.with(
                Message::TermPoints,
                &json!({ "points": points, "low": low, "high": high }),
            )
        });
        let attendance = term.attendance.share().map(|share| {
            let fields = json!({ "percent": percent(share), "lessons": term.attendance.0.len() });
            words.with(Message::TermAttendance, &fields)
        });
        [scores, points, attendance].map(|cell| cell.unwrap_or(NO_FIGURE.to_owned()))
    };

    let labels = [
        Message::TermFirstAndLast,
        Message::GainTitle,
        Message::Attendance,
    ];
    let mut rows: Vec<Vec<String>> = labels.map(|label| vec![words.get(label)]).into();
    for column in [figures(term, true), figures(earlier, is_alike)] {
        for (row, cell) in rows.iter_mut().zip(column) {
            row.push(cell);
        }
    }
    flow.gap(4.0);
    flow.table(
        &[0.34, 0.33, 0.33],
        &headings(String::new(), term, Some(earlier), words),
        &rows,
    );
    let note = if is_alike {
        Message::TermCompareNote
    } else {
        Message::TermUnlike
    };
    notes(flow, &[words.get(note)]);
}

fn headings(first: String, term: &Term, earlier: Option<&Term>, words: Words) -> Vec<String> {
    let classes = [Some(term), earlier].into_iter().flatten();
    [first]
        .into_iter()
        .chain(classes.map(|term| words.class(&term.class.name)))
        .collect()
}

fn hands_on(flow: &mut Flow, term: &Term, earlier: Option<&Term>, words: Words) {
    flow.heading(&words.get(Message::HandsOn));
    if term.tasks.is_empty() {
        return flow.text(&words.get(Message::HandsOnNone), Style::BODY);
    }
    let cell = |count: Option<&TaskCount>| match count {
        Some(count) => {
            let fields =
                json!({ "right": count.with(Grade::OnTheirOwn), "answers": count.assessed() });
            words.with(Message::Tally, &fields)
        }
        None => NO_FIGURE.to_owned(),
    };
    let mut rows = Vec::new();
    for count in &term.tasks {
        let mut row = vec![count.task.text(words).name.clone(), cell(Some(count))];
        if let Some(earlier) = earlier {
            row.push(cell(
                earlier
                    .tasks
                    .iter()
                    .find(|one| one.task.id == count.task.id),
            ));
        }
        rows.push(row);
    }
    flow.text(&words.get(Message::TermHandsOn), Style::SMALL);
    flow.table(
        &[0.34, 0.33, 0.33],
        &headings(words.get(Message::Task), term, earlier, words),
        &rows,
    );
}
