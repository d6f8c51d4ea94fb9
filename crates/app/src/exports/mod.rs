//! Every file that the app gives out. The shell chooses where it goes.

mod decks;
mod personal;
mod reports;
mod tables;

use std::io::Write;

use cyclovet_formats::table::Style;
pub(crate) use decks::with_worded_skill;
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;

use crate::builtin::BoardId;
use crate::files::safe_file_name;
use crate::pdf::{self, Page};
use crate::{Filter, Instructor, Result, clock, print};

type Out<'a> = &'a mut (dyn Write + Send);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, serde::Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Table {
    Answers,
    Topics,
    Learners,
    Cards,
    Games,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TableFormat {
    Csv,
    Xlsx,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DeckFormat {
    Csv,
    Xlsx,
    Gift,
    /// The whole deck with its pictures.
    Deck,
    Pdf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, serde::Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Template {
    Cards,
    Learners,
    Answers,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Download {
    /// With `codes`, names are replaced by codes.
    Table {
        table: Table,
        format: TableFormat,
        filter: Filter,
        codes: bool,
    },
    /// Ids, names and classes.
    LearnerList,
    /// With no name, the built-in cards.
    Deck {
        name: Option<String>,
        format: DeckFormat,
    },
    LearnerReport {
        learner: String,
        filter: Filter,
    },
    ClassReport {
        filter: Filter,
    },
    /// Every learner's report: each in a file of its own in a ZIP archive, or all in one PDF for the printer.
    AllReports {
        filter: Filter,
        apart: bool,
    },
    PersonalData {
        learner: String,
    },
    Template {
        template: Template,
    },
    Board {
        board: BoardId,
    },
    Slips,
    TestSheet,
    Backup,
}

/// How CSV is written.
#[derive(Debug, Clone, Copy)]
pub struct CsvStyle {
    pub separator: Option<u8>,
    /// Excel needs it in a file; a pipe does not want it.
    pub byte_order_mark: bool,
}

impl CsvStyle {
    pub const FILE: CsvStyle = CsvStyle {
        separator: None,
        byte_order_mark: true,
    };

    fn table(self, format: TableFormat) -> Style {
        let CsvStyle {
            separator,
            byte_order_mark,
        } = self;
        if format == TableFormat::Xlsx {
            Style::Xlsx
        } else {
            Style::Csv {
                separator,
                byte_order_mark,
            }
        }
    }
}

impl Instructor<'_> {
    pub fn write(&self, download: &Download, csv: CsvStyle, out: Out<'_>) -> Result<()> {
        let words = self.words();
        self.counting(|| match download {
            Download::Table {
                table,
                format,
                filter,
                codes,
            } => self.write_table(*table, filter, *codes, csv.table(*format), out),
            Download::LearnerList => self.write_learner_list(csv.table(TableFormat::Csv), out),
            Download::Deck { name, format } => self.write_deck(name.as_deref(), *format, csv, out),
            Download::LearnerReport { learner, filter } => {
                self.write_learner_report(learner, filter, out)
            }
            Download::ClassReport { filter } => self.write_pdf(
                &self.study(filter, print::class_report)?,
                "report-class-title",
                out,
            ),
            Download::AllReports { filter, apart } => self.write_all_reports(filter, *apart, out),
            Download::PersonalData { learner } => self.write_personal_data(learner, out),
            Download::Template { template } => self.write_template(*template, out),
            Download::Board { board } => {
                self.write_pdf(&print::board(*board, words)?, "app-title", out)
            }
            Download::Slips => self.write_pdf(&print::slips(words), "slip-title", out),
            Download::TestSheet => self.write_pdf(
                &self.store.read(|db| print::test_sheet(db, words))?,
                "test-sheet-title",
                out,
            ),
            Download::Backup => self.write_backup(out),
        })
    }

    /// The name to offer in a save dialog.
    pub fn file_name(&self, download: &Download) -> Result<String> {
        let words = self.words();
        let named = |id: &str, name: String| format!("{} {name}", words.get(id));
        let learner = |uid: &str, sample| {
            Ok::<_, crate::Error>(self.store_for(sample)?.read(|db| db.learner(uid))?.name)
        };
        let kind = |prefix: &str, kind| {
            words.get(&format!(
                "{prefix}-{}",
                serde_json::Value::as_str(&kind).unwrap_or_default()
            ))
        };
        let (stem, extension) = match download {
            Download::Table { table, format, .. } => (
                kind("table", json!(table)),
                if *format == TableFormat::Xlsx {
                    "xlsx"
                } else {
                    "csv"
                },
            ),
            Download::LearnerList => (words.get("table-learners"), "csv"),
            Download::Deck { name, format } => {
                let own = name.clone().filter(|name| !name.starts_with('@'));
                (
                    own.unwrap_or_else(|| words.get("table-cards")),
                    ["csv", "xlsx", "gift.txt", "cyclodeck", "pdf"][*format as usize],
                )
            }
            Download::LearnerReport {
                learner: uid,
                filter,
            } => (named("file-report", learner(uid, filter.sample)?), "pdf"),
            Download::ClassReport { .. } => (words.get("report-class-title"), "pdf"),
            Download::AllReports { apart, .. } => (
                words.get("file-reports"),
                if *apart { "zip" } else { "pdf" },
            ),
            Download::PersonalData { learner: uid } => {
                (named("file-personal", learner(uid, false)?), "zip")
            }
            Download::Template { template } => (
                named("file-template", kind("table", json!(template))),
                "xlsx",
            ),
            Download::Board { .. } => (words.get("file-board"), "pdf"),
            Download::Slips => (words.get("slip-title"), "pdf"),
            Download::TestSheet => (words.get("test-sheet-title"), "pdf"),
            Download::Backup => ("cyclovet".to_owned(), "db"),
        };
        Ok(safe_file_name(
            &format!("{stem} {}", clock::today()),
            extension,
        ))
    }

    fn write_pdf(&self, pages: &[Page], title_id: &str, out: Out<'_>) -> Result<()> {
        Ok(out.write_all(&pdf::render(
            pages,
            &self.words().get(title_id),
            self.words().0,
        )?)?)
    }
}

/// Stored, not compressed: PDFs already are.
fn write_zip(files: &[(String, Vec<u8>)], out: Out<'_>) -> Result<()> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        archive
            .start_file(name, options)
            .map_err(std::io::Error::from)?;
        archive.write_all(bytes)?;
    }
    Ok(out.write_all(archive.finish().map_err(std::io::Error::from)?.get_ref())?)
}
