use cyclovet_stats::Verdict;
use serde_json::json;

use super::hands_on::task_results;
use super::quoted_card::{quoted_card, run_on};
use super::report_parts::{bare_tally, charts, header, signature, tally, tests};
use super::stored_picture;
use crate::dashboard::{Analysis, LearnerPage};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::RULE;
use crate::pdf::{Flow, Page, Style};

/// How many cards to study are tried, in this order.
const CARDS_ON_ONE_PAGE: [usize; 4] = [6, 5, 4, 3];
const CARDS_ON_TWO_PAGES: [usize; 3] = [10, 6, 3];

/// The comment's heading, two lines to write on and the signature.
const COMMENT_ROOM: f32 = 120.0;
const BLANK_COMMENT_LINES: usize = 2;
/// A comment with more runs on as one paragraph, to save room.
const MOST_COMMENT_PARAGRAPHS: usize = 15;

/// On one page if a few cards to study fit there, and else on two.
pub(crate) fn learner_report(analysis: &Analysis<'_>, page: &LearnerPage) -> Result<Vec<Page>> {
    let footer = analysis.words.get(Message::ReportDisclaimer);
    for most_cards in CARDS_ON_ONE_PAGE {
        let flow = lay_out(analysis, page, most_cards)?;
        if flow.page_count() == 1 {
            return Ok(flow.finish(&footer));
        }
    }
    for most_cards in CARDS_ON_TWO_PAGES {
        let flow = lay_out(analysis, page, most_cards)?;
        if flow.page_count() <= 2 {
            return Ok(flow.finish(&footer));
        }
    }
    Ok(lay_out(analysis, page, 0)?.finish(&footer))
}

fn lay_out(analysis: &Analysis<'_>, page: &LearnerPage, most_cards: usize) -> Result<Flow> {
    let words = analysis.words;
    let title = words.get(Message::ReportLearnerTitle);
    let subject = format!("{}  ·  {}", page.name, words.class(&page.class.name));
    let mut flow = Flow::new();
    header(&mut flow, analysis, &title, &subject, page.days)?;
    flow.callout(&page.summary);
    standing(&mut flow, analysis, page);
    tests(&mut flow, page.tests.as_ref(), words);
    task_results(&mut flow, &page.tasks, words);
    what_to_study(&mut flow, analysis, page, most_cards)?;
    comment(&mut flow, &page.comment, words);
    signature(&mut flow, words);
    flow.head_later_pages(&format!("{subject}  ·  {title}"));
    Ok(flow)
}

fn standing(flow: &mut Flow, analysis: &Analysis<'_>, page: &LearnerPage) {
    let words = analysis.words;
    let headings = [
        words.get(Message::ChartTopic),
        words.get(Message::ReportWouldGet),
        words.get(Message::ReportVerdict),
        words.get(Message::FirstSight),
        words.get(Message::Repeats),
    ];
    let mut rows = Vec::new();
    for result in &page.topics {
        let count = |counted| match result.verdict {
            Verdict::TooFew => bare_tally(counted, words),
            _ => tally(counted, words),
        };
        rows.push(vec![
            words.topic(result.topic),
            result.sentence.clone(),
            words.variant("verdict", result.verdict, &json!({})),
            count(result.first_sight),
            count(result.repeats),
        ]);
    }
    let pass_percent = analysis.centre.pass_percent;
    let method = words.with(Message::ReportMethod, &json!({ "pass": pass_percent }));

    let trend = page.trend_chart.as_ref();
    charts(flow, &page.chart, trend, page.tests.as_ref(), words);
    flow.gap(4.0);
    flow.table(&[0.16, 0.24, 0.2, 0.2, 0.2], &headings, &rows);
    flow.gap(4.0);
    flow.text(&method, Style::SMALL);
}

fn what_to_study(
    flow: &mut Flow,
    analysis: &Analysis<'_>,
    page: &LearnerPage,
    most_cards: usize,
) -> Result<()> {
    let words = analysis.words;
    flow.heading(&words.get(Message::ReportStudy));
    for skill in &page.weak_skills {
        let topic = words.topic(skill.topic);
        let score = bare_tally(skill.tally, words);
        flow.text(
            &format!("•  {} ({topic}): {score}", skill.name),
            Style::BODY,
        );
    }
    let misses: Vec<_> = page
        .misses
        .iter()
        .filter(|miss| !miss.since_mended)
        .take(most_cards)
        .collect();
    if page.weak_skills.is_empty() && misses.is_empty() {
        flow.text(&words.get(Message::ReportNothingToStudy), Style::BODY);
    }
    for miss in misses {
        let picture = stored_picture(analysis.db, miss.picture.as_ref())?;
        quoted_card(flow, &run_on(&miss.question), &miss.answer, "", picture);
    }
    Ok(())
}

fn comment(flow: &mut Flow, text: &str, words: Words) {
    flow.gap(4.0);
    flow.keep_together(COMMENT_ROOM);
    flow.heading(&words.get(Message::CommentTitle));
    if text.is_empty() {
        for _ in 0..BLANK_COMMENT_LINES {
            flow.gap(19.0);
            flow.rule(RULE);
        }
        return;
    }
    let paragraphs: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    let separator = if paragraphs.len() > MOST_COMMENT_PARAGRAPHS {
        " "
    } else {
        "\n"
    };
    flow.text(&paragraphs.join(separator), Style::BODY);
}
