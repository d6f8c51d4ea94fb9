//! What can be asked for, and what its file is called.

use cyclovet_formats::table::Style;
use cyclovet_ids::{LearnerId, RoundId};
use serde::Deserialize;
use ts_rs::TS;

use crate::builtin::BoardId;
use crate::clock;
use crate::dashboard::Filter;
use crate::deck_name::DeckName;
use crate::error::Result;
use crate::files::safe_file_name;
use crate::messages::{Message, Words};
use crate::store::Db;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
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
        name: Option<DeckName>,
        format: DeckFormat,
    },
    LearnerReport {
        learner: LearnerId,
        filter: Filter,
    },
    ClassReport {
        filter: Filter,
    },
    /// Every learner's report: each in a file of its own in a ZIP archive, or all in one PDF for the
    /// printer.
    AllReports {
        filter: Filter,
        apart: bool,
    },
    PersonalData {
        learner: LearnerId,
    },
    Template {
        template: Template,
    },
    Board {
        board: BoardId,
    },
    Slips,
    /// That round's paper, or with none, the paper that a new test would have.
    TestSheet {
        round: Option<RoundId>,
    },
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

    pub(super) fn table(self, format: TableFormat) -> Style {
        match format {
            TableFormat::Xlsx => Style::Xlsx,
            TableFormat::Csv => Style::Csv {
                separator: self.separator,
                byte_order_mark: self.byte_order_mark,
            },
        }
    }
}

impl Table {
    fn title(self) -> Message {
        match self {
            Table::Answers => Message::TableAnswers,
            Table::Topics => Message::TableTopics,
            Table::Learners => Message::TableLearners,
            Table::Cards => Message::TableCards,
            Table::Games => Message::TableGames,
        }
    }
}

impl Download {
    /// Whether it is of the made-up class.
    pub(crate) fn is_of_sample(&self) -> bool {
        match self {
            Download::Table { filter, .. }
            | Download::LearnerReport { filter, .. }
            | Download::ClassReport { filter }
            | Download::AllReports { filter, .. } => filter.sample,
            _ => false,
        }
    }

    /// The name to offer in a save dialog.
    pub(crate) fn file_name(&self, db: Db<'_>, words: Words) -> Result<String> {
        let name = format!("{} {}", self.title(db, words)?, clock::today());
        Ok(safe_file_name(&name, self.extension()))
    }

    fn title(&self, db: Db<'_>, words: Words) -> Result<String> {
        let named = |kind: Message, name: String| format!("{} {name}", words.get(kind));
        Ok(match self {
            Download::Table { table, .. } => words.get(table.title()),
            Download::LearnerList => words.get(Message::TableLearners),
            Download::Deck {
                name: Some(DeckName::Own(name)),
                ..
            } => name.clone(),
            Download::Deck { .. } => words.get(Message::TableCards),
            Download::LearnerReport { learner, .. } => {
                named(Message::FileReport, db.learner(learner)?.name)
            }
            Download::ClassReport { .. } => words.get(Message::ReportClassTitle),
            Download::AllReports { .. } => words.get(Message::FileReports),
            Download::PersonalData { learner } => {
                named(Message::FilePersonal, db.learner(learner)?.name)
            }
            Download::Template { template } => {
                let table = match template {
                    Template::Cards => Table::Cards,
                    Template::Learners => Table::Learners,
                    Template::Answers => Table::Answers,
                };
                named(Message::FileTemplate, words.get(table.title()))
            }
            Download::Board { .. } => words.get(Message::FileBoard),
            Download::Slips => words.get(Message::SlipTitle),
            Download::TestSheet { .. } => words.get(Message::TestSheetTitle),
            Download::Backup => "cyclovet".to_owned(),
        })
    }

    fn extension(&self) -> &'static str {
        match self {
            Download::Table { format, .. } => match format {
                TableFormat::Csv => "csv",
                TableFormat::Xlsx => "xlsx",
            },
            Download::Deck { format, .. } => match format {
                DeckFormat::Csv => "csv",
                DeckFormat::Xlsx => "xlsx",
                DeckFormat::Gift => "gift.txt",
                DeckFormat::Deck => "cyclodeck",
                DeckFormat::Pdf => "pdf",
            },
            Download::LearnerList => "csv",
            Download::Template { .. } => "xlsx",
            Download::AllReports { apart: true, .. } | Download::PersonalData { .. } => "zip",
            Download::AllReports { apart: false, .. }
            | Download::LearnerReport { .. }
            | Download::ClassReport { .. }
            | Download::Board { .. }
            | Download::Slips
            | Download::TestSheet { .. } => "pdf",
            Download::Backup => "db",
        }
    }
}
