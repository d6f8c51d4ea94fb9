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

/// The Cyclist's Return without its window. Everything here is also in the window.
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
    /// Lets computer riders play; nothing is stored
    Simulate {
        #[arg(long, value_parser = value_parser!(u8).range(1..=8))]
        players: u8,
        /// The chance of a right answer, from 0 to 1
        #[arg(long, value_parser = chance)]
        accuracy: f64,
        /// [default: the faster one for that accuracy]
        #[arg(long, value_parser = one_of::<Route>(&["busy", "relaxed"]))]
        route: Option<Route>,
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        games: u32,
        #[arg(long)]
        seed: Option<u64>,
        /// Prints one JSON line a turn
        #[arg(long)]
        turns: bool,
    },
    /// Lets a made-up class play into an empty data folder
    Demo(Demo),
    /// Gives the same interface to a browser on this PC
    Serve {
        /// [default: any free port]
        #[arg(long)]
        port: Option<u16>,
        /// Switches phones on for new games, and fixes where they connect
        #[arg(long, value_name = "ADDRESS:PORT")]
        phones: Option<SocketAddr>,
    },
    /// Writes every table into one Excel file
    Workbook {
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        period: Period,
        /// Replaces names with codes
        #[arg(long)]
        codes: bool,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Writes a table
    Export {
        #[arg(value_parser = one_of::<Table>(&TABLES))]
        table: Table,
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        period: Period,
        /// [default: xlsx if the output's name ends so, else csv]
        #[arg(long, value_parser = one_of::<TableFormat>(&["csv", "xlsx"]))]
        format: Option<TableFormat>,
        #[arg(long, value_parser = [",", ";"])]
        separator: Option<String>,
        /// Replaces names with codes
        #[arg(long)]
        codes: bool,
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Writes a report as PDF
    Report(Report),
    /// Class lists and learners' records
    #[command(subcommand)]
    Learners(Learners),
    /// Results from elsewhere
    #[command(subcommand)]
    Answers(Answers),
    /// Cards in and out
    #[command(subcommand)]
    Deck(Deck),
    /// Writes everything to one file
    Backup { file: PathBuf },
    /// Also copies the automatic backups into a folder
    BackupFolder {
        #[arg(required_unless_present = "off")]
        folder: Option<PathBuf>,
        /// Stops that
        #[arg(long, conflicts_with = "folder")]
        off: bool,
    },
    /// Replaces the data with a backup
    Restore(Transfer),
    /// Adds another PC's backup to the data
    Merge(Transfer),
    /// Verifies the data, and that every game replays to its logged answers
    Check {
        /// Sets aside the second answers to one card that an earlier version counted
        #[arg(long)]
        mend: bool,
    },
    /// The instructor's PIN
    #[command(subcommand)]
    Pin(Pin),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ReportKind {
    Learner,
    Class,
    /// Each learner's report of a class, as one PDF or, for a name in .zip, one file each
    All,
    /// A class's end-of-term pack, likewise
    Term,
}

#[derive(Debug, Args)]
pub(super) struct Report {
    pub kind: ReportKind,
    pub name: String,
    #[command(flatten)]
    pub period: Period,
    /// Replaces names with codes, and leaves out comments
    #[arg(long)]
    pub codes: bool,
    /// For `term`: an earlier class to set beside this one
    #[arg(long, value_name = "NAME")]
    pub compare: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Period {
    /// The first day, as 2026-03-31
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub from: Option<NaiveDate>,
    /// The last day
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub to: Option<NaiveDate>,
    /// Counts only these modes, divided by commas
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Mode>(&Mode::ALL.map(Mode::id)))]
    pub mode: Option<Vec<Mode>>,
}

#[derive(Debug, Args)]
pub(super) struct Transfer {
    pub file: PathBuf,
    /// Only says what would happen
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Learners {
    /// Adds a class list
    Import {
        file: PathBuf,
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
    },
    /// Prints ids, names and classes
    List,
    /// Writes all that is held on one learner, as a ZIP archive
    Export {
        name: String,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Joins two entries of one person, under the first one's name and class
    Join { name: String, other: String },
    /// Erases a learner for good
    Erase {
        name: String,
        /// From this PC's backups too
        #[arg(long)]
        backups: bool,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum Answers {
    /// Adds results from the paper game or from an export
    Import { file: PathBuf },
}

#[derive(Debug, Args)]
pub(super) struct CardFile {
    pub file: PathBuf,
    /// Stands in where the file names no topic
    #[arg(long, value_parser = one_of::<Topic>(&Topic::ALL.map(Topic::id)))]
    pub topic: Option<Topic>,
    /// Stands in where the file names no level
    #[arg(long, value_parser = one_of::<Level>(&Level::ALL.map(Level::id)))]
    pub level: Option<Level>,
}

#[derive(Debug, Args)]
pub(super) struct ToReview {
    /// The cards' ids [default: all in use that the flags allow]
    #[arg(conflicts_with_all = ["name", "topic", "level", "unreviewed"])]
    pub cards: Vec<String>,
    /// Only this deck
    #[arg(long)]
    pub name: Option<String>,
    #[arg(long, value_parser = one_of::<Topic>(&Topic::ALL.map(Topic::id)))]
    pub topic: Option<Topic>,
    #[arg(long, value_parser = one_of::<Level>(&Level::ALL.map(Level::id)))]
    pub level: Option<Level>,
    /// Leaves out those that are approved
    #[arg(long)]
    pub unreviewed: bool,
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Debug, Subcommand)]
pub(super) enum Deck {
    /// Adds cards, or takes a review workbook back
    Import {
        #[command(flatten)]
        cards: CardFile,
        /// [default: the file's name]
        #[arg(long)]
        name: Option<String>,
        /// Whose verdicts a review workbook holds
        #[arg(long, value_name = "NAME")]
        reviewer: Option<String>,
        /// Only says what would happen
        #[arg(long)]
        dry_run: bool,
    },
    /// Writes cards for a trainer to review: a workbook to fill in or, for a name in .pdf, pages to read
    Review(ToReview),
    /// Prints the cards that a file holds; nothing is stored
    Check(CardFile),
    /// Writes a deck
    Export {
        /// One of the centre's, or @bank, @test or @test-b [default: the printed game's cards]
        #[arg(long)]
        name: Option<String>,
        /// `deck` carries the pictures too; `pdf` is for cutting out [default: by the output's name, else csv]
        #[arg(long, value_parser = one_of::<DeckFormat>(&["csv", "xlsx", "gift", "deck", "pdf"]))]
        format: Option<DeckFormat>,
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum Pin {
    /// Reads the new PIN from standard input, and prints the recovery code
    Set,
    /// Reads the recovery code and then the new PIN from standard input
    Recover,
    /// Takes the PIN off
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
    /// [default: 8, and 16 in a lesson]
    #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
    pub learners: Option<u32>,
    #[arg(long, default_value_t = 3)]
    pub games: u32,
    /// Plays one lesson with pit stops instead, on a simulated clock
    #[arg(long, value_name = "MINUTES", conflicts_with = "games")]
    pub lesson: Option<u32>,
    /// Plays a whole term instead: the made-up class that the window shows
    #[arg(long, conflicts_with_all = ["games", "lesson", "learners", "seed", "verbose"])]
    pub term: bool,
    /// Plays the lesson on slips, and keys them in
    #[arg(long, requires = "lesson")]
    pub without_phones: bool,
    /// A table of `learner,card,chance`: the learners, and each one's chance on each card
    #[arg(
        long,
        value_name = "FILE",
        requires = "lesson",
        conflicts_with = "learners"
    )]
    pub chances: Option<PathBuf>,
    #[arg(long)]
    pub seed: Option<u64>,
    /// Prints each answer's id once it is safely stored
    #[arg(long)]
    pub verbose: bool,
}
