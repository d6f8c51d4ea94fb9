//! Bringing files in. Each import is one transaction, and a preview is that transaction undone.

mod answers;
mod cards;
mod learners;
mod roll;
mod uploads;

use std::fs::File;
use std::path::{Path, PathBuf};

pub use cards::check_deck;
pub(crate) use cards::skill_id;
use cyclovet_formats::deck::{Choices, Placement};
use cyclovet_formats::table::{Column, Layout};
use cyclovet_formats::{Notes, deck, results, roster};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use uploads::PictureChange;
pub(crate) use uploads::{LARGEST_FILE, Uploads};

use crate::{Error, Instructor, Result, Words};

const SAMPLE_ROWS: usize = 100;

/// A file to read.
pub struct Input {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) file: File,
    /// Known only on the command line, where pictures may lie beside the file.
    pub(crate) path: Option<PathBuf>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Input> {
        let mut file = File::open(path).map_err(Error::reading(path))?;
        // A pipe cannot be read twice.
        if !file.metadata().map_err(Error::reading(path))?.is_file() {
            file = uploads::spool(&mut file).map_err(Error::reading(path))?;
        }
        Ok(Input {
            name: path.display().to_string(),
            file,
            path: Some(path.to_owned()),
        })
    }
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ImportJob {
    /// With no name, the deck is called after the file.
    Cards {
        deck: Option<String>,
        choices: Choices,
    },
    /// `class` overrides the file's.
    Learners {
        class: Option<String>,
        columns: Option<Vec<Option<Column>>>,
    },
    Answers {
        columns: Option<Vec<Option<Column>>>,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct SampleRow {
    line: usize,
    cells: Vec<String>,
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
    pub warnings: Vec<String>,
    deck: Option<String>,
    layout: Option<Layout>,
    /// What a column may be, each with its title.
    offered: Vec<(Column, String)>,
    sample: Vec<SampleRow>,
}

impl ImportReport {
    pub fn is_empty(&self) -> bool {
        self.added + self.updated + self.known == 0
    }

    fn note(&mut self, mut notes: Notes, words: Words) {
        notes.skipped.sort_by_key(|problem| problem.line);
        self.skipped_count = notes.skipped_count;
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

    fn show(
        &mut self,
        line: usize,
        placement: Option<Placement>,
        cells: impl FnOnce() -> Vec<String>,
    ) {
        if self.sample.len() < SAMPLE_ROWS {
            self.sample.push(SampleRow {
                line,
                cells: cells(),
                placement,
            });
        }
    }
}

impl Instructor<'_> {
    /// Without `keep`, nothing is stored.
    pub fn import(&self, input: &mut Input, job: &ImportJob, keep: bool) -> Result<ImportReport> {
        let (report, offered) = self.counting(|| match job {
            ImportJob::Cards { deck, choices } => (
                self.import_cards(input, deck.as_deref(), choices, keep),
                &deck::COLUMNS[..],
            ),
            ImportJob::Learners { class, columns } => (
                self.import_learners(input, class.as_deref(), columns.as_deref(), keep),
                &roster::COLUMNS[..],
            ),
            ImportJob::Answers { columns } => (
                self.import_answers(input, columns.as_deref(), keep),
                &results::COLUMNS[..],
            ),
        });
        let mut report = report?;
        report.offered = offered
            .iter()
            .map(|&column| (column, column.title(self.words().0).to_owned()))
            .collect();
        self.classroom.lock().refresh();
        Ok(report)
    }

    pub(crate) fn import_upload(
        &self,
        upload: String,
        job: ImportJob,
        keep: bool,
    ) -> Result<ImportReport> {
        self.uploads
            .with(&upload, |input| self.import(input, &job, keep))
    }
}
