use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde_json::json;

use super::report_parts::{charts, header, signature, tally, tests};
use super::shortened;
use crate::dashboard::{ClassPage, Study, TopicResult};
use crate::messages::percent;
use crate::pdf::{Flow, Page, Style};
use crate::{Result, Words};

/// The director's page must stay one page, however large the class or long the term.
const LESSONS_LISTED: usize = 18;
const NAMES_LISTED: [usize; 6] = [40, 20, 12, 8, 5, 2];

pub(crate) fn class_report(study: &Study<'_>) -> Result<Vec<Page>> {
    let (words, page) = (study.words, study.class_page()?);
    let mut flow = Flow::new();
    for names in NAMES_LISTED {
        flow = directors_page(study, &page, names)?;
        if flow.page_count() == 1 {
            break;
        }
    }

    flow.new_page();
    tests(&mut flow, page.tests.as_ref(), words);
    every_learner(&mut flow, &page, words);
    flow.gap(5.0);
    flow.text(
        &words.with("report-method", &json!({ "pass": page.pass_percent })),
        Style::SMALL,
    );
    if !page.missed.is_empty() {
        flow.heading(&words.get("missed-title"));
        let rows: Vec<_> = page
            .missed
            .iter()
            .map(|card| {
                vec![
                    shortened(&card.question, 300),
                    shortened(&card.answer, 300),
                    tally(card.tally, words),
                ]
            })
            .collect();
        flow.table(
            &[0.44, 0.4, 0.16],
            &["report-card", "right-answer", "report-right"].map(|id| words.get(id)),
            &rows,
        );
    }
    Ok(flow.finish(&words.get("report-disclaimer")))
}

fn directors_page(study: &Study<'_>, page: &ClassPage, names_listed: usize) -> Result<Flow> {
    let (words, mut flow) = (study.words, Flow::new());
    let class = words.class(study.class.as_ref().map_or("", |class| &class.name));
    let days = page
        .lessons
        .first()
        .zip(page.lessons.last())
        .map(|(first, last)| (first.0, last.0));
    header(
        &mut flow,
        study,
        &words.get("report-class-title"),
        &class,
        days,
    )?;
    flow.callout(
        &page
            .advice
            .clone()
            .unwrap_or_else(|| words.get("summary-none")),
    );
    lessons(&mut flow, page, words);
    start_and_now(&mut flow, page, words);
    support(&mut flow, page, names_listed, words);
    signature(&mut flow, words);
    Ok(flow)
}

fn lessons(flow: &mut Flow, page: &ClassPage, words: Words) {
    flow.heading(&words.get("report-lessons"));
    let present: usize = page.lessons.iter().map(|(_, present)| present).sum();
    let attendance = percent(present as f64 / (page.lessons.len() * page.rows.len()).max(1) as f64);
    flow.text(
        &words.with(
            "report-attendance",
            &json!({ "learners": page.rows.len(), "lessons": page.lessons.len(), "percent": attendance }),
        ),
        Style::BODY,
    );
    let earlier = page.lessons.len().saturating_sub(LESSONS_LISTED);
    let listed = page.lessons[earlier..]
        .iter()
        .map(|&(day, present)| format!("{}\u{a0}({present})", words.date(day)));
    if !page.lessons.is_empty() {
        let dates: Vec<String> = (earlier > 0)
            .then(|| "…".to_owned())
            .into_iter()
            .chain(listed)
            .collect();
        flow.text(
            &words.with("report-lesson-dates", &json!({ "dates": dates.join(", ") })),
            Style::BODY,
        );
    }
}

fn start_and_now(flow: &mut Flow, page: &ClassPage, words: Words) {
    flow.heading(&words.get("report-start-and-now"));
    charts(flow, &page.chart, page.trend_chart.as_ref());
    let row = |topic: Topic| {
        let mut values = page
            .trend
            .iter()
            .filter_map(|point| point.values[topic.index()])
            .map(percent);
        let start = values.next();
        let now = values.next_back().or(start);
        let shown =
            |value: Option<i64>| value.map_or("–".to_owned(), |value| format!("{value}%"));
        let change = start
            .zip(now)
            .filter(|_| page.trend.len() > 1)
            .map_or("–".to_owned(), |(start, now)| {
                format!("{:+}", now - start)
            });
        vec![words.topic(topic), shown(start), shown(now), change]
    };
    let headings = [
        "chart-topic",
        "report-at-start",
        "report-now",
        "report-change",
    ]
    .map(|id| words.get(id));
    flow.table(&[0.34, 0.24, 0.18, 0.24], &headings, &Topic::ALL.map(row));
}

/// The weakest come first, so that a list cut short keeps them.
fn support(flow: &mut Flow, page: &ClassPage, names_listed: usize, words: Words) {
    flow.heading(&words.get("report-support"));
    let mut anybody = false;
    for topic in Topic::ALL {
        let estimated = page
            .rows
            .iter()
            .filter_map(|row| Some((row.topics[topic.index()].estimate?, &row.person.name)));
        let mut weak: Vec<_> = estimated
            .filter(|(estimate, _)| estimate.verdict == Verdict::Weak)
            .collect();
        if weak.is_empty() {
            continue;
        }
        anybody = true;
        weak.sort_by(|a, b| a.0.value.total_cmp(&b.0.value));
        let mut names: Vec<String> = weak
            .iter()
            .take(names_listed)
            .map(|(_, name)| (*name).clone())
            .collect();
        if weak.len() > names.len() {
            names.push(words.with(
                "report-support-more",
                &json!({ "count": weak.len() - names.len() }),
            ));
        }
        flow.text(
            &format!(
                "{} ({}): {}",
                words.topic(topic),
                weak.len(),
                names.join(", ")
            ),
            Style::BODY,
        );
        flow.gap(2.0);
    }
    flow.text(
        &words.get(if anybody {
            "report-support-note"
        } else {
            "report-support-nobody"
        }),
        Style::SMALL,
    );
}

fn every_learner(flow: &mut Flow, page: &ClassPage, words: Words) {
    flow.heading(&words.get("report-every-learner"));
    let cell = |result: &TopicResult| {
        result.estimate.map_or("–".to_owned(), |estimate| {
            let verdict = words.get(&format!(
                "verdict-{}",
                json!(estimate.verdict).as_str().unwrap_or_default()
            ));
            format!(
                "{}% ({}–{}), {}\n{verdict}",
                percent(estimate.value),
                percent(estimate.low),
                percent(estimate.high),
                result.tally.answers
            )
        })
    };
    let row = |row: &crate::dashboard::ClassRow| {
        [
            row.person.name.clone(),
            format!("{}/{}", row.days_present, page.lessons.len()),
        ]
        .into_iter()
        .chain(row.topics.iter().map(cell))
        .collect()
    };
    let headings: Vec<String> = ["learner", "report-present"]
        .map(|id| words.get(id))
        .into_iter()
        .chain(Topic::ALL.map(|topic| words.topic(topic)))
        .collect();
    flow.text(&words.get("report-cell-key"), Style::SMALL);
    flow.table(
        &[0.24, 0.115, 0.215, 0.215, 0.215],
        &headings,
        &page.rows.iter().map(row).collect::<Vec<_>>(),
    );
}
