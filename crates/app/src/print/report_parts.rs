//! What the reports, the term pack and the hands-on grid have in common.

use chrono::NaiveDate;
use cyclovet_game::Topic;
use serde_json::json;

use super::{NO_FIGURE, stored_picture};
use crate::charts::Chart;
use crate::clock;
use crate::dashboard::{Analysis, Attendance, Tally, Tests};
use crate::error::Result;
use crate::messages::{Message, Words, percent};
use crate::mode::Mode;
use crate::palette::{BRAND, SOFT_INK};
use crate::pdf::{Flow, HAIRLINE, MARGIN, Picture, Style, TEXT_WIDTH, frame};

const LOGO_WIDTH: f32 = 110.0;
const LOGO_HEIGHT: f32 = 52.0;
const LOGO_GAP: f32 = 12.0;
const CHART_GAP: f32 = 12.0;

/// `days` are the first and the last day that it covers.
pub(super) fn header(
    flow: &mut Flow,
    analysis: &Analysis<'_>,
    title: &str,
    subject: &str,
    days: Option<(NaiveDate, NaiveDate)>,
) -> Result<()> {
    if let Some(logo) = stored_picture(analysis.db, analysis.centre.logo.as_ref())? {
        let width = LOGO_WIDTH.min(LOGO_HEIGHT * logo.aspect());
        let room = frame(MARGIN + TEXT_WIDTH - width, flow.y, width, LOGO_HEIGHT);
        flow.page.picture(room, &logo);
    }
    header_line(
        flow,
        &analysis.centre.name,
        Style::STRONG.coloured(SOFT_INK),
    );
    header_line(flow, title, Style::TITLE);
    header_line(flow, subject, Style::STRONG.sized(12.0));
    header_line(flow, &dates(analysis, days), Style::SMALL);
    note_unusual_modes(flow, &analysis.scope.modes, analysis.words);
    flow.gap(5.0);
    flow.rule(BRAND);
    flow.gap(10.0);
    Ok(())
}

fn header_line(flow: &mut Flow, text: &str, style: Style) {
    if text.is_empty() {
        return;
    }
    let width = TEXT_WIDTH - LOGO_WIDTH - LOGO_GAP;
    let height = flow.page.paragraph((MARGIN, flow.y), width, text, style);
    flow.gap(height + 1.5);
}

/// The period, if both its ends are known, and the day of printing.
fn dates(analysis: &Analysis<'_>, days: Option<(NaiveDate, NaiveDate)>) -> String {
    let words = analysis.words;
    let today = words.date(clock::today());
    let printed = words.with(Message::ReportPrinted, &json!({ "date": today }));
    let (first_day, last_day) = days.unzip();
    let Some(from) = analysis.filter.from.or(first_day) else {
        return printed;
    };
    let Some(to) = analysis.filter.to.or(last_day) else {
        return printed;
    };
    let period = words.with(
        Message::ReportPeriod,
        &json!({ "from": words.date(from), "to": words.date(to) }),
    );
    format!("{period}  ·  {printed}")
}

/// A reader must know if the figures rest on more, or less, than the supervised answers.
fn note_unusual_modes(flow: &mut Flow, modes: &[Mode], words: Words) {
    let are_usual = Mode::ALL
        .iter()
        .all(|mode| modes.contains(mode) == Mode::EVIDENCE.contains(mode));
    if are_usual {
        return;
    }
    let names: Vec<String> = modes
        .iter()
        .map(|mode| words.variant("mode", mode, &json!({})))
        .collect();
    let note = words.with(Message::ReportModes, &json!({ "modes": names.join(", ") }));
    flow.text(&note, Style::SMALL);
}

/// Beside two tests, the course of the estimates would read as a second figure for gain.
pub(super) fn charts(
    flow: &mut Flow,
    chart: &Chart,
    trend: Option<&Chart>,
    tests: Option<&Tests>,
    words: Words,
) {
    flow.heading(&words.get(Message::ReportStanding));
    let trend = trend.filter(|_| tests.is_none_or(|tests| tests.latest.is_none()));
    let mut shown = vec![chart];
    let mut width = TEXT_WIDTH * 0.6;
    if let Some(trend) = trend {
        shown.push(trend);
        width = TEXT_WIDTH / 2.0 - CHART_GAP / 2.0;
    }
    let pictures: Vec<Picture> = shown
        .iter()
        .filter_map(|chart| Picture::read(chart.svg.as_bytes()))
        .collect();
    flow.pictures(&pictures, width);
}

/// For answers too few to make a percentage of.
pub(super) fn bare_tally(tally: Tally, words: Words) -> String {
    if tally.answers == 0 {
        return NO_FIGURE.to_owned();
    }
    words.with(Message::Tally, &json!(tally))
}

pub(super) fn tally(tally: Tally, words: Words) -> String {
    let Some(share) = tally.share() else {
        return NO_FIGURE.to_owned();
    };
    words.with(
        Message::TallyWithShare,
        &json!({ "right": tally.right, "answers": tally.answers, "percent": percent(share) }),
    )
}

pub(super) fn tests(flow: &mut Flow, tests: Option<&Tests>, words: Words) {
    let Some(tests) = tests else {
        return;
    };
    flow.heading(&words.get(Message::TestsTitle));
    test_table(flow, tests, words);
}

/// With its notes.
pub(super) fn test_table(flow: &mut Flow, tests: &Tests, words: Words) {
    let mut headings = vec![words.get(Message::ChartTopic)];
    let mut rows: Vec<Vec<String>> = Topic::ALL.map(|topic| vec![words.topic(topic)]).into();
    rows.push(vec![words.get(Message::TestsTotal)]);
    for (heading, score) in [
        (Message::TestsFirst, Some(tests.first)),
        (Message::TestsLatest, tests.latest),
    ] {
        let Some(score) = score else {
            continue;
        };
        headings.push(words.with(heading, &json!({ "date": words.date(score.day) })));
        for (row, counted) in rows
            .iter_mut()
            .zip(score.topics.into_iter().chain([score.total]))
        {
            row.push(tally(counted, words));
        }
    }
    flow.table(&[0.34, 0.33, 0.33], &headings, &rows);
    notes(flow, &tests.notes);
}

pub(super) fn notes(flow: &mut Flow, notes: &[String]) {
    if !notes.is_empty() {
        flow.gap(3.0);
        flow.text(&notes.join(" "), Style::SMALL);
    }
}

/// The class's lessons and its attendance, in a sentence. `others` count in it, but are not among
/// its `learners`.
pub(super) fn attendance_sentence(
    attendance: &Attendance,
    learners: usize,
    others: usize,
    words: Words,
) -> String {
    let fields = json!({
        "learners": learners,
        "lessons": attendance.0.len(),
        "percent": attendance.share().map(percent),
    });
    if attendance.share().is_none() {
        return words.get(Message::AttendanceNone);
    }
    let mut sentences = vec![words.with(Message::ReportAttendance, &fields)];
    if others > 0 {
        sentences.push(words.with(Message::ReportFormerMembers, &json!({ "count": others })));
    }
    if let Some((count, share)) = attendance.part_timers() {
        let fields = json!({ "count": count, "percent": percent(share) });
        sentences.push(words.with(Message::ReportPartTimers, &fields));
    }
    sentences.join(" ")
}

pub(super) fn signature(flow: &mut Flow, words: Words) {
    const ROOM_ABOVE: f32 = 36.0;
    const ROOM_BELOW: f32 = 16.0;
    const SIGNATURE_WIDTH: f32 = 270.0;
    const DATE_WIDTH: f32 = 150.0;
    const DATE_LEFT: f32 = MARGIN + TEXT_WIDTH - DATE_WIDTH;
    flow.keep_together(ROOM_ABOVE + ROOM_BELOW);
    flow.gap(ROOM_ABOVE);
    line_to_write_on(
        flow,
        MARGIN,
        SIGNATURE_WIDTH,
        &words.get(Message::ReportSign),
    );
    line_to_write_on(
        flow,
        DATE_LEFT,
        DATE_WIDTH,
        &words.get(Message::ReportSignDate),
    );
    flow.gap(ROOM_BELOW);
}

fn line_to_write_on(flow: &mut Flow, x: f32, width: f32, caption: &str) {
    let y = flow.y;
    flow.page.fill(frame(x, y, width, HAIRLINE), SOFT_INK);
    flow.page
        .paragraph((x, y + 3.0), width, caption, Style::SMALL);
}
