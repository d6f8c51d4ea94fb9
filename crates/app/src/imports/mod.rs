//! Bringing files in. Each import is one transaction, and a preview is that transaction undone.

mod answer_log;
mod answers;
mod card_file;
mod card_update;
mod cards;
mod homework;
mod identities;
mod known_cards;
mod learners;
mod read_ahead;
mod recognise;
mod result_cards;
mod result_choices;
mod review;
mod roll;
mod row_ids;

use std::path::Path;

pub(crate) use card_file::read_cards;
use cyclovet_formats::deck::{Choices, Placement};
use cyclovet_formats::table::{Column, Layout};
use cyclovet_formats::{Cause, Notes, deck, roster, text};
use cyclovet_ids::{ChangeId, ClassId};
use homework::HomeworkReport;
pub use recognise::FileKind;
pub(crate) use recognise::recognise;
pub use result_choices::ResultChoices;
use review::ReviewReport;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::changes::{Correction, Deed};
use crate::deck_name::DeckName;
use crate::error::{During, Result, Work};
use crate::messages::{Message, Words};
use crate::progress::Progress;
use crate::store::{Db, Store};
use crate::uploads::InputFile;

const SAMPLE_ROWS: usize = 100;

/// What the user says each column is, overruling the file's header.
type Columns = Option<Vec<Option<Column>>>;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ImportJob {
    /// With no name, the deck is called after the file.
    Cards {
        deck: Option<String>,
        choices: Choices,
    },
    Learners {
        /// Overrides the file's classes.
        class: Option<String>,
        /// For rows that name none.
        usual_class: Option<String>,
        columns: Columns,
    },
    Answers {
        columns: Columns,
        #[serde(default)]
        choices: ResultChoices,
    },
}

/// What the file leaves for the user to say.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Asks {
    /// Something was left out for want of one.
    pub topic: bool,
    pub date: bool,
    pub date_order: bool,
    pub supervised: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct SampleRow {
    line: usize,
    cells: Vec<String>,
    outcome: Outcome,
    /// Only for cards.
    placement: Option<Placement>,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub added: usize,
    pub updated: usize,
    /// Already here, unchanged.
    pub known: usize,
    pub skipped_count: usize,
    /// Each names the line and the cause.
    pub skipped: Vec<String>,
    /// How many more there were.
    pub unlisted: usize,
    pub warnings: Vec<String>,
    /// Names the columns whose content was not used.
    pub unused: Option<String>,
    pub asks: Asks,
    /// Only for another tool's results.
    pub homework: Option<HomeworkReport>,
    /// Only for a review workbook.
    pub review: Option<ReviewReport>,
    deck: Option<DeckName>,
    /// Of the first learner in a class list.
    class: Option<ClassId>,
    /// What undoes it.
    change: Option<ChangeId>,
    layout: Option<Layout>,
    /// What a column may be, each with its title.
    offered: Vec<(Column, String)>,
    sample: Vec<SampleRow>,
}

/// What became of a row that was used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Added,
    Updated,
    Known,
}

impl ImportReport {
    pub fn is_empty(&self) -> bool {
        self.added + self.updated + self.known == 0
    }

    pub(crate) fn note(&mut self, mut notes: Notes, words: Words) {
        notes.skipped.sort_by_key(|problem| problem.line);
        self.skipped_count = notes.skipped_count;
        self.unlisted = notes.unlisted;
        self.unused = unused_columns(&notes.unused_columns, words);
        self.asks.topic = notes.skipped.iter().any(|problem| {
            use Cause::{NoTopic, UnknownCard, UnknownQuestion};
            matches!(problem.cause, NoTopic | UnknownCard | UnknownQuestion)
        });
        self.skipped = notes
            .skipped
            .iter()
            .map(|problem| words.problem(problem))
            .collect();
        self.warnings = notes
            .warnings
            .iter()
            .map(|problem| words.problem(problem))
            .collect();
    }

    fn offer(&mut self, columns: &[Column], words: Words) {
        let titled = |&column: &Column| (column, column.title(words.0).to_owned());
        self.offered = columns.iter().map(titled).collect();
    }

    fn count_only(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Added => self.added += 1,
            Outcome::Updated => self.updated += 1,
            Outcome::Known => self.known += 1,
        }
    }

    fn count(
        &mut self,
        line: usize,
        outcome: Outcome,
        placement: Option<Placement>,
        cells: impl FnOnce() -> Vec<String>,
    ) {
        self.count_only(outcome);
        if self.sample.len() < SAMPLE_ROWS {
            self.sample.push(SampleRow {
                line,
                cells: cells(),
                outcome,
                placement,
            });
        }
    }
}

fn unused_columns(titles: &[String], words: Words) -> Option<String> {
    const TITLE_CHARS: usize = 60;
    let quoted = |title: &String| {
        let title: String = text::one_line(title).chars().take(TITLE_CHARS).collect();
        words.with(Message::Quoted, &json!({ "text": title }))
    };
    let titles: Vec<String> = titles.iter().map(quoted).collect();
    let listed = json!({ "titles": titles.join(", ") });
    (!titles.is_empty()).then(|| words.with(Message::ImportUnused, &listed))
}

pub(crate) struct Importer<'a> {
    pub store: &'a Store,
    pub words: Words,
    pub progress: &'a Progress,
    /// Without it, nothing is stored.
    pub keep: bool,
}

impl Importer<'_> {
    /// In one transaction, and as one change that can be undone.
    fn store_all(
        &self,
        deed: Deed,
        file: &str,
        work: impl FnOnce(Db<'_>) -> Result<()>,
    ) -> Result<Option<ChangeId>> {
        let file = Path::new(file)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let record = |db: Db<'_>| Correction::of(deed).record(db, &file, work);
        let ((), change) = self.store.write_much(self.keep, record)?;
        Ok(change)
    }

    pub fn import(&self, input: &mut InputFile, job: &ImportJob) -> Result<ImportReport> {
        let report = self.progress.during(|| match job {
            ImportJob::Cards { deck, choices } => {
                self.import_cards(input, deck.as_deref(), choices)
            }
            ImportJob::Learners {
                class,
                usual_class,
                columns,
            } => self.import_learners(
                input,
                class.as_deref(),
                usual_class.as_deref(),
                columns.as_deref(),
            ),
            ImportJob::Answers { columns, choices } => {
                self.import_answers(input, columns.as_deref(), choices)
            }
        });
        let mut report = report.during(Work::Importing)?;
        match job {
            ImportJob::Cards { .. } => report.offer(&deck::COLUMNS, self.words),
            ImportJob::Learners { .. } => report.offer(&roster::COLUMNS, self.words),
            // That depends on how the file is laid out.
            ImportJob::Answers { .. } => {}
        }
        Ok(report)
    }
}
