//! Which columns belong to which question.

use super::titles;
use crate::Person;
use crate::results::prefer_result_to_key;
use crate::roster::is_gradebook_row;
use crate::table::{Column, Layout, Table};
use crate::text::WordList;

/// What each column of one sheet is.
pub(super) struct Plan {
    pub layout: Layout,
    /// A row for each answer, and not for each learner.
    by_answer: bool,
}

/// The places of one question's cells in a row.
#[derive(Default)]
pub(super) struct Slot {
    pub title: String,
    /// Where each row quotes its question.
    pub wording: Option<usize>,
    pub answer: Option<usize>,
    pub mark: Option<usize>,
    pub key: Option<usize>,
    pub seconds: Option<usize>,
}

impl Slot {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        [self.wording, self.answer, self.mark, self.key, self.seconds]
            .into_iter()
            .flatten()
    }
}

impl Plan {
    /// None if the sheet is laid out in neither way.
    pub fn of(table: &Table<'_>) -> Option<Plan> {
        let mut layout = table.layout.clone();
        let is_titled = |column| {
            let mut titled = layout.titles.iter().zip(&layout.columns);
            titled.any(|(title, &its)| its == Some(column) && !titles::asks(title))
        };
        let by_answer = is_titled(Column::Question);
        let is_question = |title: &String| titles::asks(title) || titles::is_number(title);
        // Our own layout, with its cards under a title that we do not know.
        let lacks_cards =
            is_titled(Column::Correct) && !by_answer && !layout.titles.iter().any(is_question);
        if !table.has_header() || is_titled(Column::Card) || lacks_cards {
            return None;
        }
        if by_answer {
            name_columns_by_answer(&mut layout);
        } else {
            name_columns_by_learner(&mut layout);
        }
        if !layout.has(Column::AnsweredAt)
            && let Some(place) = layout
                .titles
                .iter()
                .position(|title| titles::is_date(title))
        {
            layout.columns[place] = Some(Column::AnsweredAt);
        }
        // A form's `ID` numbers its responses. A teacher's is the learner's.
        let own_id = layout
            .titles
            .iter()
            .position(|title| Column::from_title(title) == Some(Column::Id));
        if let Some(place) = own_id.filter(|_| !titles::is_form(&layout.titles) && !by_answer) {
            layout.columns[place] = Some(Column::LearnerId);
        }
        keep_fullest_name(&mut layout, table);
        let has_questions = layout.has(Column::Question) || layout.has(Column::Chosen);
        has_questions.then_some(Plan { layout, by_answer })
    }

    pub fn is_by_answer(&self) -> bool {
        self.by_answer
    }

    pub fn slots(&self) -> Vec<Slot> {
        let layout = &self.layout;
        if self.by_answer {
            return vec![Slot {
                title: String::new(),
                wording: layout.place(Column::Question),
                answer: layout.place(Column::Chosen),
                mark: layout.place(Column::Correct),
                key: layout.place(Column::RightAnswer),
                seconds: layout.place(Column::Seconds),
            }];
        }
        let mut slots: Vec<Slot> = Vec::new();
        for (place, (title, column)) in layout.titles.iter().zip(&layout.columns).enumerate() {
            let is_next_to = |slot: &&mut Slot| slot.places().any(|its| its + 1 == place);
            let is_about_another =
                titles::is_mark(title) || titles::is_mark_of_named_question(title);
            let own = Slot {
                title: title.clone(),
                ..Slot::default()
            };
            match (column, slots.last_mut().filter(is_next_to)) {
                (Some(Column::Chosen), Some(slot))
                    if slot.wording.is_none() && is_question_number(&slot.title) =>
                {
                    slot.wording = slot.answer.replace(place);
                }
                (Some(Column::Question | Column::Chosen), _) => slots.push(Slot {
                    answer: Some(place),
                    ..own
                }),
                (Some(Column::Correct), Some(slot)) if is_about_another => slot.mark = Some(place),
                (Some(Column::Correct), _) if !is_about_another => slots.push(Slot {
                    mark: Some(place),
                    ..own
                }),
                (Some(Column::RightAnswer), Some(slot)) => slot.key = Some(place),
                _ => {}
            }
        }
        slots
    }
}

fn is_question_number(title: &str) -> bool {
    titles::is_number(title) && !titles::is_response(title)
}

fn name_columns_by_answer(layout: &mut Layout) {
    static STATUS: WordList = WordList::new(&["correct / incorrect", "answer status"]);
    for (title, column) in layout.titles.iter().zip(&mut layout.columns) {
        let is_numbered = title.ends_with(|c: char| c.is_ascii_digit());
        if titles::is_key(title) {
            *column = Some(Column::RightAnswer);
        } else if titles::is_response(title) && !is_numbered {
            *column = Some(Column::Chosen);
        } else if titles::is_seconds(title) {
            *column = Some(Column::Seconds);
        } else if column.is_some_and(Column::is_option) {
            *column = None;
        }
    }
    prefer_result_to_key(layout);
    if !layout.has(Column::Correct)
        && let Some(place) = layout.titles.iter().position(|title| STATUS.has(title))
    {
        layout.columns[place] = Some(Column::Correct);
    }
}

fn name_columns_by_learner(layout: &mut Layout) {
    let titles = &layout.titles;
    let has_mark_columns = titles.iter().filter(|title| titles::is_mark(title)).count() > 2;
    for (place, title) in titles.iter().enumerate() {
        let before = place.checked_sub(1);
        let follows_question = before.is_some_and(|before| {
            matches!(
                layout.columns[before],
                Some(Column::Question | Column::Chosen)
            )
        });
        let follows_id = before.is_some_and(|at| titles::without_id(&titles[at]) != titles[at]);
        let is_mark_beside = titles::is_mark(title) && (follows_id || has_mark_columns);
        let is_mark = titles::is_mark_of_named_question(title) || is_mark_beside;
        let detail = layout.columns[place].filter(|column| is_detail(*column, title));
        // Microsoft Forms numbers a title that it has used itself: `Name2`.
        let repeated_name = Column::from_title(title.trim_end_matches('2'))
            .filter(|column| Column::NAMES.contains(column) && is_detail(*column, title));
        layout.columns[place] = if is_mark {
            follows_question.then_some(Column::Correct)
        } else if title.is_empty() || titles::is_feedback(title) {
            None
        } else if detail.or(repeated_name).is_some() {
            detail.or(repeated_name)
        } else if titles::is_date(title) || titles::is_total(title) || titles::is_mark(title) {
            None
        } else if titles::is_key(title) {
            Some(Column::RightAnswer)
        } else if titles::is_response(title) {
            Some(Column::Chosen)
        } else {
            Some(Column::Question)
        };
    }
}

/// About the learner or the attempt. «Τάξη: ποια…;» only begins like one.
fn is_detail(column: Column, title: &str) -> bool {
    const OF_ATTEMPT: [Column; 3] = [Column::AnsweredAt, Column::Time, Column::RowNumber];
    let is_question = title.ends_with(['?', ';']) && title.contains([':', '(']);
    (Person::COLUMNS.contains(&column) || OF_ATTEMPT.contains(&column)) && !is_question
}

/// A form may ask for the name although it has a column for the account's, which may be empty or a shared
/// PC's. Of two that are as full, the later is the one that was asked.
fn keep_fullest_name(layout: &mut Layout, table: &Table<'_>) {
    let filled = |place: usize| {
        let rows = table
            .head
            .iter()
            .filter(|row| !is_gradebook_row(&table.layout, row));
        let cells = rows.filter_map(|row| row.cells.get(place));
        cells.filter(|cell| !cell.is_empty()).count()
    };
    for column in Column::NAMES {
        let places: Vec<usize> = (0..layout.columns.len())
            .filter(|&place| layout.columns[place] == Some(column))
            .collect();
        let fullest = places.iter().max_by_key(|&&place| filled(place));
        for &place in places.iter().filter(|&place| Some(place) != fullest) {
            layout.columns[place] = None;
        }
    }
}
