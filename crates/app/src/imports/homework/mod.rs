//! Results from Google Forms, Microsoft Forms, Kahoot, Moodle and Open eClass.

mod ids;
mod intake;
mod people;
mod question_match;
mod report;

use std::collections::HashSet;

use cyclovet_formats::homework::{self, Homework};
use cyclovet_formats::table::Column;
use cyclovet_formats::{Cause, DateOrder, Notes, limits, text};
use ids::AnswerIds;
use intake::Intake;
use people::{People, learners_to_offer};
use question_match::CardsByWording;
pub use report::HomeworkReport;
use report::QuestionMatch;

use super::answer_log::stamp;
use super::{ImportReport, Importer, ResultChoices};
use crate::clock::day_of;
use crate::error::Result;
use crate::messages::{Message, Words};

impl Importer<'_> {
    pub(super) fn import_homework(
        &self,
        file: &str,
        mut homework: Homework,
        choices: &ResultChoices,
    ) -> Result<ImportReport> {
        text::within(choices.class.clone(), limits::NAME_CHARS)?;
        let mut notes = std::mem::take(&mut homework.notes);
        let mut report = ImportReport {
            layout: Some(homework.layout.clone()),
            ..ImportReport::default()
        };
        report.offer(&homework::COLUMNS, self.words);
        for (column, title) in &mut report.offered {
            // The titles of our own tables would not tell these three apart.
            *title = self.words.get(match column {
                Column::Chosen => Message::ColumnAnswers,
                Column::Correct => Message::ColumnMarks,
                Column::RightAnswer => Message::ColumnKey,
                _ => continue,
            });
        }
        report.asks.date = homework.needs_date;
        report.asks.date_order = homework.two_way_date.is_some();
        report.asks.supervised = true;
        let importer = Importer {
            keep: self.keep && choices.supervised.is_some(),
            ..*self
        };
        let change = importer.store_answers(file, |db, log| {
            let cards = CardsByWording::read(db)?;
            let learners = learners_to_offer(db, self.words)?;
            let mut intake = Intake {
                db,
                log,
                choices,
                people: People::new(db, &homework.people, choices, self.words)?,
                ids: AnswerIds::new(file, &homework),
                is_undated: homework.needs_date,
                twins: Vec::new(),
                warned: HashSet::new(),
                report: &mut report,
                notes: &mut notes,
            };
            let mut questions = Vec::new();
            for (place, question) in homework.questions.iter().enumerate() {
                self.progress.count_row();
                questions.extend(intake.take_question(place, question, &cards)?);
            }
            if let Some(&at) = intake.twins.first()
                && intake.twins.len() * 2 >= intake.report.added
            {
                intake
                    .notes
                    .warn(Cause::LikeEarlierImport.with(self.words.date(day_of(at))));
            }
            let people = intake.people.matches;
            report.homework = Some(HomeworkReport {
                people,
                questions,
                learners,
            });
            Ok(())
        })?;
        report.change = change;
        if !report.is_empty() {
            warn_of_file(&homework, &report, choices, self.words, &mut notes);
        }
        report.note(notes, self.words);
        Ok(report)
    }
}

fn warn_of_file(
    homework: &Homework,
    report: &ImportReport,
    choices: &ResultChoices,
    words: Words,
    notes: &mut Notes,
) {
    let matches = report
        .homework
        .iter()
        .flat_map(|matches| &matches.questions);
    let taken: Vec<&QuestionMatch> = matches.filter(|one| one.by_key + one.by_file > 0).collect();
    let blanks: usize = taken
        .iter()
        .map(|one| homework.questions[one.place].blanks)
        .sum();
    if blanks > 0 {
        notes.warn(Cause::Unanswered.with(blanks));
    }
    if homework.has_keys_from_totals && taken.iter().any(|one| one.by_file > 0) {
        notes.warn(Cause::KeyFromTotals.into());
    }
    let has_own_level =
        |one: &QuestionMatch| choices.placements.iter().any(|(at, _)| *at == one.place);
    let lacks_level = taken
        .iter()
        .any(|one| one.takes_topic && !has_own_level(one));
    if choices.topic.is_some() && choices.level.is_none() && lacks_level {
        notes.warn(Cause::LevelAssumed.into());
    }
    if let Some(at) = homework.two_way_date.filter(|_| homework.is_in_english)
        && choices.date_order == DateOrder::DayFirst
    {
        notes.warn(Cause::DayFirst.with(words.date(stamp(at).time().date_naive())));
    }
}
