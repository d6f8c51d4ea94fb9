//! What can be asked for, and what its file is called.

use cyclovet_formats::table::{CsvStyle, Style};
use cyclovet_ids::{CardId, ClassId, LearnerId, RoundId};
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;

use crate::builtin::BoardId;
use crate::clock;
use crate::dashboard::Filter;
use crate::deck_name::DeckName;
use crate::error::Result;
use crate::files::safe_file_name;
use crate::messages::{Message, Words};
use crate::people::{code, label};
use crate::rounds::TestForm;
use crate::store::Db;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Table {
    Answers,
    Topics,
    Learners,
    Cards,
    Games,
    Tests,
    Practical,
    Attendance,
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
pub enum ReviewFormat {
    /// To fill in and bring back.
    Xlsx,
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
    /// Every table, each on a sheet of its own.
    Workbook {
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
    Review {
        cards: Vec<CardId>,
        format: ReviewFormat,
    },
    LearnerReport {
        learner: LearnerId,
        filter: Filter,
        #[serde(default)]
        codes: bool,
    },
    ClassReport {
        filter: Filter,
        #[serde(default)]
        codes: bool,
    },
    /// Every learner's report: each in a file of its own in a ZIP archive, or all in one PDF for the
    /// printer.
    AllReports {
        filter: Filter,
        #[serde(default)]
        codes: bool,
        apart: bool,
        #[serde(default)]
        single_sided: bool,
    },
    /// As one PDF, or with `apart`, as a ZIP archive with a file for each reader.
    TermPack {
        filter: Filter,
        /// The class that the funder's page sets beside this one.
        earlier: Option<ClassId>,
        codes: bool,
        apart: bool,
        single_sided: bool,
    },
    RevisionSheets {
        filter: Filter,
        single_sided: bool,
    },
    /// For marking hands-on tasks in the yard.
    BlankGrid {
        filter: Filter,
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
    /// With boxes for at least this many cards.
    Slips {
        #[ts(optional)]
        cards: Option<u16>,
    },
    /// That round's paper, or with none, the paper that a new test of this form would have.
    TestSheet {
        round: Option<RoundId>,
        #[ts(optional)]
        form: Option<TestForm>,
    },
    Backup,
}

impl TableFormat {
    pub(super) fn style(self, csv: CsvStyle) -> Style {
        match self {
            TableFormat::Xlsx => Style::Xlsx,
            TableFormat::Csv => Style::Csv(csv),
        }
    }
}

impl Table {
    /// In the order of a workbook's sheets.
    pub(super) const ALL: [Table; 8] = [
        Table::Learners,
        Table::Topics,
        Table::Tests,
        Table::Practical,
        Table::Attendance,
        Table::Cards,
        Table::Games,
        Table::Answers,
    ];

    pub(super) fn title(self) -> Message {
        match self {
            Table::Answers => Message::TableAnswers,
            Table::Topics => Message::TableTopics,
            Table::Learners => Message::TableLearners,
            Table::Cards => Message::TableCards,
            Table::Games => Message::TableGames,
            Table::Tests => Message::TableTests,
            Table::Practical => Message::TablePractical,
            Table::Attendance => Message::TableAttendance,
        }
    }
}

/// Leaves room for the rest of a file's name.
fn shortened(part: &str) -> String {
    const BYTES: usize = 95;
    part[..part.floor_char_boundary(BYTES)].to_owned()
}

impl Download {
    /// Only what is made from a class's records has one.
    pub(super) fn filter(&self) -> Option<&Filter> {
        match self {
            Download::Table { filter, .. }
            | Download::Workbook { filter, .. }
            | Download::TermPack { filter, .. }
            | Download::RevisionSheets { filter, .. }
            | Download::BlankGrid { filter }
            | Download::LearnerReport { filter, .. }
            | Download::ClassReport { filter, .. }
            | Download::AllReports { filter, .. } => Some(filter),
            _ => None,
        }
    }

    /// Whether it is of the made-up class.
    pub(crate) fn is_of_sample(&self) -> bool {
        self.filter().is_some_and(|filter| filter.sample)
    }

    /// As opposed to blank paper and the made-up class.
    pub(crate) fn is_of_the_records(&self) -> bool {
        let is_blank = matches!(
            self,
            Download::Template { .. }
                | Download::Board { .. }
                | Download::Slips { .. }
                | Download::TestSheet { .. }
        );
        !is_blank && !self.is_of_sample()
    }

    /// The name to offer in a save dialog: what it is, of which class, and of which days.
    pub(crate) fn file_name(&self, db: Db<'_>, words: Words) -> Result<String> {
        let mut parts = vec![shortened(&self.title(db, words)?)];
        let filter = self.filter().cloned().unwrap_or_default();
        if let Download::LearnerReport { learner, .. } = self {
            parts.push(shortened(&words.class(&db.learner(learner)?.class.name)));
        } else if let Some(class) = &filter.class {
            parts.push(shortened(&words.class(&db.class(class)?.name)));
        }
        let today = clock::today();
        parts.push(match (filter.from, filter.to) {
            (Some(from), to) => format!("{from} – {}", to.unwrap_or(today)),
            (None, Some(to)) => words.with(Message::FileUntil, &json!({ "date": to })),
            (None, None) => today.to_string(),
        });
        Ok(safe_file_name(&parts.join(" "), self.extension()))
    }

    fn title(&self, db: Db<'_>, words: Words) -> Result<String> {
        let named = |kind: Message, name: String| format!("{} {name}", words.get(kind));
        Ok(match self {
            Download::Table { table, .. } => words.get(table.title()),
            Download::Workbook { .. } => words.get(Message::Tables),
            Download::TermPack { .. } => words.get(Message::TermPack),
            Download::RevisionSheets { .. } => words.get(Message::Sheets),
            Download::BlankGrid { .. } => words.get(Message::HandsOn),
            Download::LearnerList => words.get(Message::TableLearners),
            Download::Deck {
                name: Some(DeckName::Own(name)),
                ..
            } => name.clone(),
            Download::Deck { .. } => words.get(Message::TableCards),
            Download::Review { .. } => words.get(Message::ReviewTitle),
            Download::LearnerReport { learner, codes, .. } => {
                let learner = db.learner(learner)?;
                let name = if *codes {
                    code(&learner)
                } else {
                    label(db, &learner)?
                };
                named(Message::FileReport, name)
            }
            Download::ClassReport { .. } => words.get(Message::ReportClassTitle),
            Download::AllReports { .. } => words.get(Message::FileReports),
            Download::PersonalData { learner } => {
                named(Message::FilePersonal, label(db, &db.learner(learner)?)?)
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
            Download::Slips { .. } => words.get(Message::SlipTitle),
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
            Download::Review { format, .. } => match format {
                ReviewFormat::Xlsx => "xlsx",
                ReviewFormat::Pdf => "pdf",
            },
            Download::LearnerList => "csv",
            Download::Template { .. } | Download::Workbook { .. } => "xlsx",
            Download::AllReports { apart: true, .. }
            | Download::TermPack { apart: true, .. }
            | Download::PersonalData { .. } => "zip",
            Download::AllReports { apart: false, .. }
            | Download::TermPack { apart: false, .. }
            | Download::RevisionSheets { .. }
            | Download::BlankGrid { .. }
            | Download::LearnerReport { .. }
            | Download::ClassReport { .. }
            | Download::Board { .. }
            | Download::Slips { .. }
            | Download::TestSheet { .. } => "pdf",
            Download::Backup => "db",
        }
    }
}
