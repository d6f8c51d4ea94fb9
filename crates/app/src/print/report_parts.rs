//! What the learner's report and the class's have in common.

use chrono::NaiveDate;
use cyclovet_game::Topic;
use serde_json::json;

use crate::charts::Chart;
use crate::dashboard::{Study, Tally, Tests};
use crate::messages::percent;
use crate::pdf::{BRAND, Flow, MARGIN, Mark, Picture, SOFT_INK, Style, TEXT_WIDTH, frame};
use crate::{Mode, Result, Words, clock};

const LOGO: (f32, f32) = (110.0, 52.0);

/// `days` are the first and the last day with answers.
pub(super) fn header(
    flow: &mut Flow,
    study: &Study<'_>,
    title: &str,
    subject: &str,
    days: Option<(NaiveDate, NaiveDate)>,
) -> Result<()> {
    let (words, width) = (study.words, TEXT_WIDTH - LOGO.0 - 12.0);
    if let Some(logo) = study
        .db
        .picture(study.centre.logo.as_deref())?
        .as_deref()
        .and_then(Picture::read)
    {
        let logo_width = LOGO.0.min(LOGO.1 * logo.aspect());
        flow.page.picture(
            frame(MARGIN + TEXT_WIDTH - logo_width, flow.y, logo_width, LOGO.1),
            &logo,
        );
    }
    let (from, to) = (
        study.filter.from.or(days.map(|days| days.0)),
        study.filter.to.or(days.map(|days| days.1)),
    );
    let period = from.zip(to).map(|(from, to)| {
        words.with(
            "report-period",
            &json!({ "from": words.date(from), "to": words.date(to) }),
        )
    });
    let printed = words.with(
        "report-printed",
        &json!({ "date": words.date(clock::today()) }),
    );
    let dates = period
        .into_iter()
        .chain([printed])
        .collect::<Vec<_>>()
        .join("  ·  ");
    let lines = [
        (&study.centre.name[..], Style::STRONG.coloured(SOFT_INK)),
        (title, Style::TITLE),
        (subject, Style::STRONG.sized(12.0)),
        (&dates, Style::SMALL),
    ];
    for (text, style) in lines.into_iter().filter(|(text, _)| !text.is_empty()) {
        flow.y += flow.page.paragraph((MARGIN, flow.y), width, text, style) + 1.5;
    }
    // A reader must know if the figures rest on more, or less, than the supervised answers.
    if Mode::ALL
        .iter()
        .any(|mode| study.scope.modes.contains(mode) != Mode::EVIDENCE.contains(mode))
    {
        let modes: Vec<String> = study
            .scope
            .modes
            .iter()
            .map(|mode| words.get(&format!("mode-{}", mode.id())))
            .collect();
        flow.text(
            &words.with("report-modes", &json!({ "modes": modes.join(", ") })),
            Style::SMALL,
        );
    }
    flow.gap(5.0);
    flow.rule(BRAND);
    flow.gap(10.0);
    Ok(())
}

pub(super) fn charts(flow: &mut Flow, chart: &Chart, trend: Option<&Chart>) {
    let pictures: Vec<Picture> = [Some(chart), trend]
        .into_iter()
        .flatten()
        .filter_map(|chart| Picture::read(chart.svg.as_bytes()))
        .collect();
    flow.pictures(
        &pictures,
        if trend.is_some() {
            TEXT_WIDTH / 2.0 - 6.0
        } else {
            TEXT_WIDTH * 0.6
        },
    );
}

pub(super) fn tally(tally: Tally, words: Words) -> String {
    let worded = |share| {
        words.with(
            "tally-with-share",
            &json!({ "right": tally.right, "answers": tally.answers, "percent": percent(share) }),
        )
    };
    tally.share().map_or("–".to_owned(), worded)
}

pub(super) fn tests(flow: &mut Flow, tests: Option<&Tests>, words: Words) {
    let Some(Tests { first, latest }) = tests else {
        return;
    };
    flow.heading(&words.get("tests-title"));
    let scores: Vec<_> = [
        ("tests-first", Some(first)),
        ("tests-latest", latest.as_ref()),
    ]
    .into_iter()
    .filter_map(|(id, score)| Some((id, score?)))
    .collect();
    let dated = scores
        .iter()
        .map(|(id, score)| words.with(id, &json!({ "date": words.date(score.day) })));
    let row = |topic: Topic| {
        [words.topic(topic)]
            .into_iter()
            .chain(
                scores
                    .iter()
                    .map(|(_, score)| tally(score.topics[topic.index()], words)),
            )
            .collect()
    };
    flow.table(
        &[0.34, 0.33, 0.33],
        &[words.get("chart-topic")]
            .into_iter()
            .chain(dated)
            .collect::<Vec<_>>(),
        &Topic::ALL.map(row),
    );
}

pub(super) fn signature(flow: &mut Flow, words: Words) {
    flow.keep_together(52.0);
    flow.gap(36.0);
    for (id, x, width) in [
        ("report-sign", MARGIN, 270.0),
        ("report-sign-date", MARGIN + TEXT_WIDTH - 150.0, 150.0),
    ] {
        flow.page
            .marks
            .push(Mark::Fill(frame(x, flow.y, width, 0.6), SOFT_INK));
        flow.page
            .paragraph((x, flow.y + 3.0), width, &words.get(id), Style::SMALL);
    }
    flow.gap(16.0);
}
