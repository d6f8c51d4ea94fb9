//! The commands and their flags. Their help is in the message file `usage.ftl`.

use std::net::SocketAddr;
use std::path::PathBuf;

use chrono::{Datelike, NaiveDate};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use cyclovet_app::{DeckFormat, Level, Mode, Route, Table, TableFormat, Topic};

use crate::options::{Options, one_of};

const TABLES: [&str; 8] = [
    "answers",
    "topics",
    "learners",
    "cards",
    "games",
    "tests",
    "practical",
    "attendance",
];

#[derive(Debug, Parser)]
#[command(name = "cyclovet-cli", version)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    Simulate {
        #[arg(long, value_parser = value_parser!(u8).range(1..=8))]
        players: u8,
        #[arg(long, value_parser = chance)]
        accuracy: f64,
        #[arg(long, value_parser = one_of::<Route>(&["busy", "relaxed"]))]
        route: Option<Route>,
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        games: u32,
        #[arg(long)]
        seed: Option<u64>,
        #[arg(long)]
        turns: bool,
    },
    Demo(Demo),
    Serve {
        #[arg(long)]
        port: Option<u16>,
        #[arg(long, value_name = "ADDRESS:PORT")]
        phones: Option<SocketAddr>,
    },
    Workbook {
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        period: Period,
        #[arg(long)]
        codes: bool,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
    Export {
        #[arg(value_parser = one_of::<Table>(&TABLES))]
        table: Table,
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        period: Period,
        #[arg(long, value_parser = one_of::<TableFormat>(&["csv", "xlsx"]))]
        format: Option<TableFormat>,
        #[arg(long, value_parser = [",", ";"])]
        separator: Option<String>,
        #[arg(long)]
        codes: bool,
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    Report(Report),
    #[command(subcommand)]
    Learners(Learners),
    #[command(subcommand)]
    Answers(Answers),
    #[command(subcommand)]
    Deck(Deck),
    Backup {
        file: PathBuf,
    },
    BackupFolder {
        #[arg(required_unless_present = "off")]
        folder: Option<PathBuf>,
        #[arg(long, conflicts_with = "folder")]
        off: bool,
    },
    Restore(Transfer),
    Merge(Transfer),
    Check {
        #[arg(long)]
        mend: bool,
    },
    #[command(subcommand)]
    Pin(Pin),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ReportKind {
    Learner,
    Class,
    All,
    Term,
}

#[derive(Debug, Args)]
pub(super) struct Report {
    pub kind: ReportKind,
    pub name: String,
    #[command(flatten)]
    pub period: Period,
    #[arg(long)]
    pub codes: bool,
    #[arg(long, value_name = "NAME")]
    pub compare: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Period {
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub from: Option<NaiveDate>,
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub to: Option<NaiveDate>,
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Mode>(&Mode::ALL.map(Mode::id)))]
    pub mode: Option<Vec<Mode>>,
}

#[derive(Debug, Args)]
pub(super) struct Transfer {
    pub file: PathBuf,
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Learners {
    Import {
        file: PathBuf,
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[arg(long)]
        dry_run: bool,
    },
    List,
    Export {
        name: String,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
    Join {
        name: String,
        other: String,
    },
    Erase {
        name: String,
        #[arg(long)]
        backups: bool,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum Answers {
    Import(ResultFile),
}

#[derive(Debug, Args)]
pub(super) struct ResultFile {
    #[command(flatten)]
    pub source: FileWithPile,
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub date: Option<NaiveDate>,
    #[arg(long)]
    pub month_first: bool,
    #[arg(long, value_name = "NAME")]
    pub class: Option<String>,
    #[arg(long, conflicts_with = "unsupervised")]
    pub supervised: bool,
    #[arg(long)]
    pub unsupervised: bool,
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Debug, Args)]
pub(super) struct FileWithPile {
    pub file: PathBuf,
    #[arg(long, value_parser = one_of::<Topic>(&Topic::ALL.map(Topic::id)))]
    pub topic: Option<Topic>,
    #[arg(long, value_parser = one_of::<Level>(&Level::ALL.map(Level::id)))]
    pub level: Option<Level>,
}

#[derive(Debug, Args)]
pub(super) struct ToReview {
    #[arg(conflicts_with_all = ["name", "topic", "level", "unreviewed"])]
    pub cards: Vec<String>,
    #[arg(long)]
    pub name: Option<String>,
    #[arg(long, value_parser = one_of::<Topic>(&Topic::ALL.map(Topic::id)))]
    pub topic: Option<Topic>,
    #[arg(long, value_parser = one_of::<Level>(&Level::ALL.map(Level::id)))]
    pub level: Option<Level>,
    #[arg(long)]
    pub unreviewed: bool,
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Subcommand)]
pub(super) enum Deck {
    Import {
        #[command(flatten)]
        cards: FileWithPile,
        #[arg(long)]
        name: Option<String>,
        #[arg(long, value_name = "NAME")]
        reviewer: Option<String>,
        #[arg(long)]
        dry_run: bool,
    },
    Review(ToReview),
    Check(FileWithPile),
    Export {
        #[arg(long)]
        name: Option<String>,
        #[arg(long, value_parser = one_of::<DeckFormat>(&["csv", "xlsx", "gift", "deck", "pdf"]))]
        format: Option<DeckFormat>,
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum Pin {
    Set,
    Recover,
    Remove,
}

fn chance(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(chance) if (0.0..=1.0).contains(&chance) => Ok(chance),
        _ => Err("not a number from 0 to 1"),
    }
}

fn day(text: &str) -> Result<NaiveDate, &'static str> {
    let read = NaiveDate::parse_from_str(text, "%Y-%m-%d")
        .or_else(|_| NaiveDate::parse_from_str(text, "%d/%m/%Y"));
    match read {
        Ok(day) if (1900..=9999).contains(&day.year()) => Ok(day),
        _ => Err("not a date such as 2026-03-31"),
    }
}

#[derive(Debug, Args)]
pub struct Demo {
    #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
    pub learners: Option<u32>,
    #[arg(long, default_value_t = 3)]
    pub games: u32,
    #[arg(long, value_name = "MINUTES", conflicts_with = "games")]
    pub lesson: Option<u32>,
    #[arg(long, conflicts_with_all = ["games", "lesson", "learners", "seed", "verbose"])]
    pub term: bool,
    #[arg(long, requires = "lesson")]
    pub without_phones: bool,
    #[arg(
        long,
        value_name = "FILE",
        requires = "lesson",
        conflicts_with = "learners"
    )]
    pub chances: Option<PathBuf>,
    #[arg(long)]
    pub seed: Option<u64>,
    #[arg(long)]
    pub verbose: bool,
}
