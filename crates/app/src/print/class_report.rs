use cyclovet_game::Topic;
use cyclovet_stats::Verdict;
use serde_json::json;

use super::quoted_card::quoted_card;
use super::report_parts::{charts, header, signature, tests};
use super::{NO_FIGURE, stored_picture};
use crate::charts::TrendPoint;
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
    let first_day = page.attendance.0.keys().next().copied();
    let last_day = page.attendance.0.keys().next_back().copied();

    let mut flow = Flow::new();
    header(&mut flow, analysis, &title, &class, first_day.zip(last_day))?;
    match &page.advice {
        Some(advice) => flow.callout(advice),
        None => flow.callout(&words.get(Message::SummaryNone)),
    }
    flow.heading(&words.get(Message::ReportLessons));
    attendance(&mut flow, page, words);
    lesson_dates(&mut flow, page, words);
    start_and_now(&mut flow, page, words);
    support(&mut flow, page, names_listed, words);
    signature(&mut flow, words);
    Ok(flow)
}

fn attendance(flow: &mut Flow, page: &ClassPage, words: Words) {
    let learners = page.rows.len();
    let lessons = page.attendance.0.len();
    let share = page.attendance.share().unwrap_or(0.0);
    let mut sentence = words.with(
        Message::ReportAttendance,
        &json!({ "learners": learners, "lessons": lessons, "percent": percent(share) }),
    );
    if page.former_members > 0 {
        let count = json!({ "count": page.former_members });
        sentence.push(' ');
        sentence.push_str(&words.with(Message::ReportFormerMembers, &count));
    }
    flow.text(&sentence, Style::BODY);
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

fn start_and_now(flow: &mut Flow, page: &ClassPage, words: Words) {
    let headings = [
        words.get(Message::ChartTopic),
        words.get(Message::ReportAtStart),
        words.get(Message::ReportNow),
        words.get(Message::ReportChange),
    ];
    let rows = Topic::ALL.map(|topic| start_and_now_row(&page.trend, page.means, topic, words));
    flow.heading(&words.get(Message::ReportStartAndNow));
    charts(flow, &page.chart, page.trend_chart.as_ref());
    flow.table(&[0.34, 0.24, 0.18, 0.24], &headings, &rows);
}

/// "Now" is the figure of the chart beside it.
fn start_and_now_row(
    trend: &[TrendPoint],
    means: [Option<f64>; 3],
    topic: Topic,
    words: Words,
) -> Vec<String> {
    let lessons: Vec<i64> = trend
        .iter()
        .filter_map(|point| point.values[topic.index()])
        .map(percent)
        .collect();
    let start = lessons.first().copied();
    let now = means[topic.index()].map(percent);
    let change = match start.zip(now) {
        Some((start, now)) if lessons.len() > 1 => format!("{:+}", now - start),
        _ => NO_FIGURE.to_owned(),
    };
    let shown =
        |figure: Option<i64>| figure.map_or(NO_FIGURE.to_owned(), |figure| format!("{figure}%"));
    vec![words.topic(topic), shown(start), shown(now), change]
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
        quoted_card(flow, &card.question, &card.answer, &remark, picture);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use cyclovet_formats::Language;

    use super::*;

    #[test]
    fn a_topic_first_met_in_the_latest_lesson_shows_no_change() {
        let day = NaiveDate::MIN;
        let trend = [
            TrendPoint {
                day,
                values: [Some(0.5), None, None],
            },
            TrendPoint {
                day,
                values: [Some(0.6), Some(0.7), None],
            },
        ];
        let change =
            |topic| start_and_now_row(&trend, trend[1].values, topic, Words(Language::En)).pop();
        assert_eq!(change(Topic::Behaviour).unwrap(), "+10");
        assert_eq!(change(Topic::Maintenance).unwrap(), NO_FIGURE);
    }
}
