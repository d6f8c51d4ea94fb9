use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde_json::json;

use super::hands_on::task_counts;
use super::quoted_card::{quoted_card, run_on};
use super::report_parts::{attendance_sentence, charts, header, signature, tests};
use super::{NO_FIGURE, stored_picture};
use crate::dashboard::{Analysis, ClassPage, ClassRow, TopicResult};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::pdf::{Flow, Page, Style};

/// The director's page must stay one page, however large the class or long the term.
const LESSONS_LISTED: usize = 18;
const NAMES_LISTED: [usize; 6] = [40, 20, 12, 8, 5, 2];

pub(crate) fn class_report(analysis: &Analysis<'_>) -> Result<Vec<Page>> {
    let words = analysis.words;
    let page = analysis.class_page()?;
    let mut flow = Flow::new();
    for names_listed in NAMES_LISTED {
        flow = directors_page(analysis, &page, names_listed)?;
        if flow.page_count() == 1 {
            break;
        }
    }

    flow.new_page();
    tests(&mut flow, page.tests.as_ref(), words);
    every_learner(&mut flow, &page, words);
    flow.gap(5.0);
    let method = words.with(Message::ReportMethod, &json!({ "pass": page.pass_percent }));
    flow.text(&method, Style::SMALL);
    task_counts(&mut flow, &analysis.task_counts(&page.attendance)?, words);
    missed_cards(&mut flow, analysis, &page)?;
    let class = words.class(&analysis.chosen_class()?.name);
    flow.head_later_pages(&format!(
        "{class}  ·  {}",
        words.get(Message::ReportClassTitle)
    ));
    Ok(flow.finish(&words.get(Message::ReportDisclaimer)))
}

fn directors_page(analysis: &Analysis<'_>, page: &ClassPage, names_listed: usize) -> Result<Flow> {
    let words = analysis.words;
    let title = words.get(Message::ReportClassTitle);
    let class = words.class(analysis.class.as_ref().map_or("", |class| &class.name));

    let mut flow = Flow::new();
    header(&mut flow, analysis, &title, &class, page.attendance.span())?;
    match &page.advice {
        Some(advice) => flow.callout(advice),
        None => flow.callout(&words.get(Message::SummaryNone)),
    }
    flow.heading(&words.get(Message::ReportLessons));
    let attendance = attendance_sentence(
        &page.attendance,
        page.rows.len(),
        page.former_members,
        words,
    );
    flow.text(&attendance, Style::BODY);
    lesson_dates(&mut flow, page, words);
    standing(&mut flow, page, words);
    support(&mut flow, page, names_listed, words);
    signature(&mut flow, words);
    Ok(flow)
}

fn lesson_dates(flow: &mut Flow, page: &ClassPage, words: Words) {
    let lessons = &page.attendance.0;
    if lessons.is_empty() {
        return;
    }
    let left_out = lessons.len().saturating_sub(LESSONS_LISTED);
    let mut dates = Vec::new();
    if left_out > 0 {
        dates.push("…".to_owned());
    }
    for (&day, lesson) in lessons.iter().skip(left_out) {
        let present = lesson.present.len();
        dates.push(format!("{}\u{a0}({present})", words.date(day)));
    }
    let sentence = words.with(
        Message::ReportLessonDates,
        &json!({ "dates": dates.join(", ") }),
    );
    flow.text(&sentence, Style::BODY);
}

fn standing(flow: &mut Flow, page: &ClassPage, words: Words) {
    let trend = page.trend_chart.as_ref();
    charts(flow, &page.chart, trend, page.tests.as_ref(), words);
    flow.heading(&words.get(Message::GainTitle));
    let gain = page.tests.as_ref().and_then(|tests| tests.summary.clone());
    flow.text(
        &gain.unwrap_or_else(|| words.get(Message::GainNone)),
        Style::BODY,
    );
}

fn support(flow: &mut Flow, page: &ClassPage, names_listed: usize, words: Words) {
    flow.heading(&words.get(Message::ReportSupport));
    let mut is_anybody_weak = false;
    for topic in Topic::ALL {
        let mut names = weak_learners(&page.rows, topic);
        let count = names.len();
        if count == 0 {
            continue;
        }
        is_anybody_weak = true;
        if count > names_listed {
            let left_out = count - names_listed;
            names.truncate(names_listed);
            names.push(words.with(Message::ReportSupportMore, &json!({ "count": left_out })));
        }
        let line = format!("{} ({count}): {}", words.topic(topic), names.join(", "));
        flow.text(&line, Style::BODY);
        flow.gap(2.0);
    }
    let note = if is_anybody_weak {
        Message::ReportSupportNote
    } else {
        Message::ReportSupportNobody
    };
    flow.text(&words.get(note), Style::SMALL);
}

/// The weakest come first, so that a list cut short keeps them.
fn weak_learners(rows: &[ClassRow], topic: Topic) -> Vec<String> {
    let mut weak: Vec<(f64, String)> = Vec::new();
    for row in rows {
        if let Some(estimate) = row.topics[topic.index()].estimate
            && estimate.verdict == Verdict::Weak
        {
            weak.push((estimate.value, row.learner.name.clone()));
        }
    }
    weak.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    weak.into_iter().map(|(_, name)| name).collect()
}

fn every_learner(flow: &mut Flow, page: &ClassPage, words: Words) {
    let mut headings = vec![
        words.get(Message::Learner),
        words.get(Message::ReportPresent),
    ];
    for topic in Topic::ALL {
        headings.push(words.topic(topic));
    }
    let mut rows = Vec::new();
    for row in &page.rows {
        let present = match row.attendance {
            (_, 0) => NO_FIGURE.to_owned(),
            (present, expected) => format!("{present}/{expected}"),
        };
        let mut cells = vec![row.learner.name.clone(), present];
        for result in &row.topics {
            cells.push(result_cell(result, words));
        }
        rows.push(cells);
    }
    flow.heading(&words.get(Message::ReportEveryLearner));
    flow.text(&words.get(Message::ReportCellKey), Style::SMALL);
    flow.table(&[0.24, 0.115, 0.215, 0.215, 0.215], &headings, &rows);
}

fn result_cell(result: &TopicResult, words: Words) -> String {
    let Some(estimate) = result.estimate else {
        return NO_FIGURE.to_owned();
    };
    let answers = result.tally.answers;
    let verdict = words.variant("verdict", estimate.verdict, &json!({}));
    if estimate.verdict == Verdict::TooFew {
        return format!("{verdict} ({answers})");
    }
    let value = percent(estimate.value);
    let low = percent(estimate.low);
    let high = percent(estimate.high);
    format!("{value}% ({low}–{high}), {answers}\n{verdict}")
}

fn missed_cards(flow: &mut Flow, analysis: &Analysis<'_>, page: &ClassPage) -> Result<()> {
    let words = analysis.words;
    if !page.missed.is_empty() {
        flow.heading(&words.get(Message::MissedTitle));
    }
    for card in &page.missed {
        let counts = json!({ "missed": card.tally.missed(), "asked": card.tally.answers });
        let remark = format!("({})", words.with(Message::MissedCount, &counts));
        let picture = stored_picture(analysis.db, card.picture.as_ref())?;
        let question = format!("{} {remark}", run_on(&card.question));
        quoted_card(flow, &question, &card.answer, "", picture);
    }
    Ok(())
}
