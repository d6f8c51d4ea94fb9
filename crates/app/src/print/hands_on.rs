//! Hands-on skills on paper: in the reports, and as a blank grid for the yard.

use serde_json::json;

use super::report_parts::header;
use crate::dashboard::{Analysis, TaskCount, TaskResult};
use crate::error::Result;
use crate::messages::{Message, Words};
use crate::palette::SOFT_INK;
use crate::pdf::{Flow, MARGIN, Page, Style, TEXT_WIDTH, frame, wrapped_height};
use crate::practical::{Task, Tasks};
use crate::store::Grade;

const TASKS_ON_A_GRID: usize = 12;
const KEY_COLUMNS: usize = 3;
const NAME_WIDTH: f32 = 151.0;
const ROW_HEIGHT: f32 = 26.0;
const PADDING: f32 = 4.0;
/// For those who are not on the list yet.
const SPARE_ROWS: usize = 2;

fn grade_name(grade: Grade, words: Words) -> String {
    words.variant("grade", grade, &json!({}))
}

/// One learner's. Nothing if they have no marks.
pub(super) fn task_results(flow: &mut Flow, results: &[TaskResult], words: Words) {
    if results.is_empty() {
        return;
    }
    let headings = [
        Message::Task,
        Message::MarkLatest,
        Message::ReportSignDate,
        Message::AssessorAndNote,
    ];
    let row = |result: &TaskResult| {
        let remarks = [result.assessor.as_str(), &result.note];
        let remarks: Vec<&str> = remarks
            .into_iter()
            .filter(|text| !text.is_empty())
            .collect();
        vec![
            result.task.clone(),
            grade_name(result.grade, words),
            words.date(result.day),
            remarks.join(": "),
        ]
    };
    let rows: Vec<_> = results.iter().map(row).collect();
    flow.heading(&words.get(Message::HandsOn));
    flow.table(
        &[0.31, 0.15, 0.12, 0.42],
        &headings.map(|id| words.get(id)),
        &rows,
    );
}

/// A class's. Nothing if it has no marks.
pub(super) fn task_counts(flow: &mut Flow, counts: &[TaskCount], words: Words) {
    if counts.is_empty() {
        return;
    }
    let mut headings = vec![words.get(Message::Task)];
    headings.extend(Grade::ALL.map(|grade| grade_name(grade, words)));
    let row = |count: &TaskCount| {
        let mut cells = vec![count.task.text(words).name.clone()];
        cells.extend(count.learners.map(|learners| learners.to_string()));
        cells
    };
    let rows: Vec<_> = counts.iter().map(row).collect();
    flow.heading(&words.get(Message::HandsOn));
    flow.text(&words.get(Message::HandsOnCounts), Style::SMALL);
    flow.table(&[0.46, 0.18, 0.18, 0.18], &headings, &rows);
}

/// The class's names beside empty boxes, then what to watch for.
pub(crate) fn blank_grid(analysis: &Analysis<'_>) -> Result<Vec<Page>> {
    let words = analysis.words;
    let class = analysis.chosen_class()?;
    let mut tasks = Tasks::read(analysis.db)?.0;
    tasks.retain(|task| !task.retired);
    let numbered: Vec<(usize, &Task)> = (1..).zip(&tasks).collect();
    let mut names: Vec<String> = analysis
        .members(class)?
        .into_iter()
        .map(|(_, name)| name)
        .collect();
    names.extend(vec![String::new(); SPARE_ROWS]);

    let title = words.get(Message::HandsOn);
    let mut flow = Flow::tight();
    for tasks in numbered.chunks(TASKS_ON_A_GRID) {
        header(&mut flow, analysis, &title, &words.class(&class.name), None)?;
        flow.gap(8.0);
        flow.text(&words.get(Message::GridBlanks), Style::BODY);
        flow.gap(8.0);
        key(&mut flow, tasks, words);
        flow.gap(6.0);
        flow.text(&words.get(Message::GridHelp), Style::STRONG);
        flow.gap(6.0);
        grid(&mut flow, tasks, &names);
        flow.new_page();
    }

    let row = |&(number, task): &(usize, &Task)| {
        let lines = task
            .text(words)
            .watch
            .iter()
            .map(|line| format!("•  {line}"));
        vec![
            task_line(number, task, words),
            lines.collect::<Vec<_>>().join("\n"),
        ]
    };
    let headings = [Message::Task, Message::TaskWatch].map(|id| words.get(id));
    flow.table(
        &[0.27, 0.73],
        &headings,
        &numbered.iter().map(row).collect::<Vec<_>>(),
    );
    Ok(flow.finish(&words.get(Message::TasksDisclaimer)))
}

fn task_line(number: usize, task: &Task, words: Words) -> String {
    format!("{number}.\u{a0}{}", task.text(words).name)
}

/// Which task each column is.
fn key(flow: &mut Flow, tasks: &[(usize, &Task)], words: Words) {
    let width = TEXT_WIDTH / KEY_COLUMNS as f32;
    let mut tallest: f32 = 0.0;
    for (column, place) in tasks.chunks(TASKS_ON_A_GRID / KEY_COLUMNS).zip(0_u8..) {
        let lines: Vec<String> = column
            .iter()
            .map(|&(number, task)| task_line(number, task, words))
            .collect();
        let corner = (MARGIN + f32::from(place) * width, flow.y);
        let height = flow.page.paragraph(
            corner,
            width - PADDING,
            &lines.join("\n"),
            Style::BODY.sized(9.0),
        );
        tallest = tallest.max(height);
    }
    flow.gap(tallest);
}

fn grid(flow: &mut Flow, tasks: &[(usize, &Task)], names: &[String]) {
    let numbers: Vec<String> = tasks.iter().map(|(number, _)| number.to_string()).collect();
    let blanks = vec![String::new(); tasks.len()];
    for (place, name) in names.iter().enumerate() {
        let width = NAME_WIDTH - 2.0 * PADDING;
        let height = wrapped_height(name, Style::BODY.fitting(name, width), width) + PADDING;
        let height = height.max(ROW_HEIGHT);
        if flow.keep_together(height) || place == 0 {
            grid_row(flow, "", &numbers, Style::STRONG.line_height() + PADDING);
        }
        grid_row(flow, name, &blanks, height);
    }
}

fn grid_row(flow: &mut Flow, name: &str, cells: &[String], height: f32) {
    let top = flow.y;
    let page = &mut flow.page;
    let name_width = NAME_WIDTH - 2.0 * PADDING;
    let style = Style::BODY.fitting(name, name_width);
    let above = (height - wrapped_height(name, style, name_width)) / 2.0;
    page.outline(frame(MARGIN, top, NAME_WIDTH, height), SOFT_INK);
    page.paragraph((MARGIN + PADDING, top + above), name_width, name, style);

    let width = (TEXT_WIDTH - NAME_WIDTH) / TASKS_ON_A_GRID as f32;
    for (cell, column) in cells.iter().zip(0_u8..) {
        let left = MARGIN + NAME_WIDTH + f32::from(column) * width;
        page.outline(frame(left, top, width, height), SOFT_INK);
        let indent = (width - Style::STRONG.width(cell)) / 2.0;
        page.paragraph(
            (left + indent, top + PADDING / 2.0),
            width,
            cell,
            Style::STRONG,
        );
    }
    flow.gap(height);
}
