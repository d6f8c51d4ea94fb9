//! Every learner's first and last test.

use cyclovet_game::Topic;
use serde_json::json;

use super::NO_FIGURE;
use super::report_parts::{header, notes};
use crate::dashboard::{Analysis, Tally, Term, TermLearner, TestSitting};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::pdf::{Flow, Page, Style};

const SHARES: [f32; 6] = [0.27, 0.21, 0.14, 0.13, 0.13, 0.12];

pub(crate) fn term_table(analysis: &Analysis<'_>, term: &Term) -> Result<Vec<Page>> {
    let words = analysis.words;
    let title = words.get(Message::TermFirstAndLast);
    let class = words.class(&term.class.name);
    let mut headings = vec![words.get(Message::Learner), words.get(Message::TermSat)];
    headings.extend(Topic::ALL.map(|topic| words.topic(topic)));
    headings.push(words.get(Message::TestsTotal));
    let rows: Vec<_> = term.learners.iter().map(|one| row(one, words)).collect();

    let mut flow = Flow::new();
    header(&mut flow, analysis, &title, &class, term.attendance.span())?;
    flow.text(&words.get(Message::TermTableHelp), Style::SMALL);
    flow.table(&SHARES, &headings, &rows);
    if let Some(tests) = &term.tests {
        notes(&mut flow, &tests.notes);
    }
    flow.head_later_pages(&format!("{class}  ·  {title}"));
    Ok(flow.finish(&words.get(Message::TermDisclaimer)))
}

/// Each cell has the first test above the last.
fn row(learner: &TermLearner, words: Words) -> Vec<String> {
    let mut sittings: Vec<&TestSitting> = Vec::new();
    if let Some(tests) = &learner.tests {
        sittings.push(&tests.first);
        sittings.extend(&tests.last);
    }
    let cell = |line: &dyn Fn(&TestSitting) -> String| {
        let lines: Vec<String> = sittings.iter().map(|sitting| line(sitting)).collect();
        if lines.is_empty() {
            NO_FIGURE.to_owned()
        } else {
            lines.join("\n")
        }
    };
    let score = |tally: Tally| format!("{}/{}", tally.right, tally.answers);

    let mut cells = vec![learner.name.clone(), cell(&|sitting| when(sitting, words))];
    cells.extend(Topic::ALL.map(|topic| cell(&|sitting| score(sitting.topics[topic.index()]))));
    cells.push(cell(&|sitting| score(sitting.total())));
    cells
}

fn when(sitting: &TestSitting, words: Words) -> String {
    let day = words.date(sitting.day);
    match sitting.form {
        Some(form) => format!(
            "{day}, {}",
            words.with(Message::TestForm, &json!({ "form": form }))
        ),
        None => day,
    }
}
