use serde_json::json;

use super::report_parts::{charts, header, signature, tally, tests};
use super::shortened;
use crate::Result;
use crate::dashboard::{LearnerPage, Miss, Study};
use crate::pdf::{Flow, MARGIN, Page, Picture, RULE, Style, TEXT_WIDTH, frame, wrap};

/// Pairs of pages allowed and cards to study, in the order tried.
const LAYOUTS: [(usize, usize); 7] = [(1, 6), (1, 5), (1, 4), (1, 3), (2, 10), (2, 6), (2, 3)];
const PICTURE: (f32, f32) = (96.0, 64.0);

/// On one page if a few cards to study fit there, and else on two.
pub(crate) fn learner_report(study: &Study<'_>, page: &LearnerPage) -> Result<Vec<Page>> {
    let footer = study.words.get("report-disclaimer");
    for (pages, cards) in LAYOUTS {
        let flow = lay_out(study, page, cards)?;
        if flow.page_count() <= pages {
            return Ok(flow.finish(&footer));
        }
    }
    Ok(lay_out(study, page, 0)?.finish(&footer))
}

fn lay_out(study: &Study<'_>, page: &LearnerPage, cards: usize) -> Result<Flow> {
    let (words, mut flow) = (study.words, Flow::new());
    let subject = format!("{}  ·  {}", page.name, words.class(&page.class.name));
    header(
        &mut flow,
        study,
        &words.get("report-learner-title"),
        &subject,
        page.days,
    )?;
    flow.callout(&page.summary);

    flow.heading(&words.get("report-standing"));
    charts(&mut flow, &page.chart, page.trend_chart.as_ref());
    flow.gap(4.0);
    let headings = [
        "chart-topic",
        "report-would-get",
        "report-verdict",
        "first-sight",
        "repeats",
    ]
    .map(|id| words.get(id));
    let rows = page.topics.each_ref().map(|topic| {
        let verdict = words.get(&format!(
            "verdict-{}",
            json!(topic.verdict).as_str().unwrap_or_default()
        ));
        vec![
            words.topic(topic.topic),
            topic.sentence.clone(),
            verdict,
            tally(topic.first_sight, words),
            tally(topic.repeats, words),
        ]
    });
    flow.table(&[0.16, 0.24, 0.2, 0.2, 0.2], &headings, &rows);
    flow.gap(4.0);
    flow.text(
        &words.with(
            "report-method",
            &json!({ "pass": study.centre.pass_percent }),
        ),
        Style::SMALL,
    );
    tests(&mut flow, page.tests.as_ref(), words);

    flow.heading(&words.get("report-study"));
    for skill in &page.weak_skills {
        flow.text(
            &format!(
                "•  {} ({}): {}",
                skill.name,
                words.topic(skill.topic),
                tally(skill.tally, words)
            ),
            Style::BODY,
        );
    }
    let to_study: Vec<_> = page
        .misses
        .iter()
        .filter(|miss| !miss.since_mended)
        .take(cards)
        .collect();
    if page.weak_skills.is_empty() && to_study.is_empty() {
        flow.text(&words.get("report-nothing-to-study"), Style::BODY);
    }
    to_study
        .into_iter()
        .for_each(|miss| card_to_study(&mut flow, miss));

    flow.gap(4.0);
    flow.keep_together(120.0);
    flow.heading(&words.get("comment-title"));
    if page.comment.is_empty() {
        for _ in 0..2 {
            flow.gap(19.0);
            flow.rule(RULE);
        }
    } else {
        let paragraphs: Vec<&str> = page
            .comment
            .lines()
            .filter(|line| !line.is_empty())
            .collect();
        flow.text(
            &paragraphs.join(if paragraphs.len() > 15 { " " } else { "\n" }),
            Style::BODY,
        );
    }
    signature(&mut flow, words);
    Ok(flow)
}

fn card_to_study(flow: &mut Flow, miss: &Miss) {
    let picture = miss.picture.as_deref().and_then(Picture::read);
    let (width, least_height) = if picture.is_some() {
        (TEXT_WIDTH - PICTURE.0 - 10.0, PICTURE.1)
    } else {
        (TEXT_WIDTH, 0.0)
    };
    let [question, answer] =
        [&miss.question, &miss.answer].map(|text| shortened(&text.replace('\n', " "), 300));
    let lines = [
        (0.0, question, Style::BODY.sized(9.0)),
        (10.0, format!("✓ {answer}"), Style::STRONG.sized(9.0)),
    ];
    let heights = lines.each_ref().map(|(indent, text, style)| {
        wrap(text, *style, width - indent).len() as f32 * style.line_height()
    });
    let height = least_height.max(heights.iter().sum());
    flow.gap(5.0);
    flow.keep_together(height);
    if let Some(picture) = &picture {
        flow.page.picture(
            frame(
                MARGIN + TEXT_WIDTH - PICTURE.0,
                flow.y,
                PICTURE.0,
                PICTURE.1,
            ),
            picture,
        );
    }
    for ((indent, text, style), below) in lines.iter().zip([0.0, heights[0]]) {
        flow.page.paragraph(
            (MARGIN + indent, flow.y + below),
            width - indent,
            text,
            *style,
        );
    }
    flow.gap(height);
}
