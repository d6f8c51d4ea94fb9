//! The commands that read a file.

use std::io;
use std::path::Path;

use cyclovet_app::{
    Cause, Choices, DateOrder, Fault, ImportJob, ImportReport, InputFile, Instructor, Message,
    Result, ResultChoices, Words, check_deck,
};
use serde_json::json;

use super::arguments::{FileWithPile, ResultFile};
use super::keeping::back_up_today;
use super::terminal::{agrees, is_watched, say, warn, with_progress};

impl FileWithPile {
    pub fn choices(&self) -> Choices {
        Choices {
            topic: self.topic,
            level: self.level,
            ..Choices::default()
        }
    }
}

/// Without `keep`, nothing is stored.
pub(super) fn import(app: Instructor<'_>, file: &Path, job: &ImportJob, keep: bool) -> Result<()> {
    let mut input = InputFile::open(file)?;
    let report = with_progress(&app, || app.import(&mut input, job, keep))?;
    tell_of_import(app, &report, file, keep)
}

/// Another tool's results are stored only once it is known whether they were supervised. A script
/// is never asked, and its imports count unless it says otherwise.
pub(super) fn import_results(app: Instructor<'_>, wanted: ResultFile) -> Result<()> {
    let words = app.words();
    let file = &wanted.source.file;
    let keep = !wanted.dry_run;
    let is_said = wanted.supervised || wanted.unsupervised;
    let will_ask = !is_said && keep && is_watched();
    let mut choices = ResultChoices {
        topic: wanted.source.topic,
        level: wanted.source.level,
        date: wanted.date,
        supervised: (!will_ask).then_some(!wanted.unsupervised),
        class: wanted.class.unwrap_or_default(),
        ..ResultChoices::default()
    };
    if wanted.month_first {
        choices.date_order = DateOrder::MonthFirst;
    }
    let mut input = InputFile::open(file)?;
    let mut run = |choices: &ResultChoices| {
        let job = ImportJob::Answers {
            columns: None,
            choices: choices.clone(),
        };
        with_progress(&app, || app.import(&mut input, &job, keep))
    };
    let mut report = run(&choices)?;
    if report.asks.supervised && report.added > 0 && will_ask {
        choices.supervised = Some(agrees(&words.get(Message::CliWasSupervised))?);
        report = run(&choices)?;
    } else if report.asks.supervised && report.added > 0 && !is_said {
        warn(&words.get(Message::CliTakenAsSupervised));
    }
    if report.homework.is_none() && !choices.class.is_empty() {
        warn(&words.get(Message::CliClassUnused));
    }
    if report.asks.date && wanted.date.is_none() {
        warn(&words.get(Message::CliGiveDate));
    }
    if let Some(homework) = report.homework.as_ref().filter(|_| !keep) {
        homework
            .lines(words)
            .iter()
            .try_for_each(|line| say(line))?;
    }
    tell_of_import(app, &report, file, keep)
}

/// The flag that mends it. The window has its own fields for these.
pub(super) fn hint(fault: &Fault) -> Option<Message> {
    match fault {
        Fault::NoReviewer { .. } => Some(Message::CliGiveReviewer),
        Fault::File {
            cause: Cause::MonthFirst,
            ..
        } => Some(Message::CliGiveMonthFirst),
        _ => None,
    }
}

fn tell_of_import(
    app: Instructor<'_>,
    report: &ImportReport,
    file: &Path,
    keep: bool,
) -> Result<()> {
    tell_what_was_left(report, file, app.words())?;
    tell_of_review(report, app.words())?;
    let counts = json!({
        "added": report.added,
        "updated": report.updated,
        "known": report.known,
        "skipped": report.skipped_count,
    });
    if !keep {
        return say(&app.words().with(Message::ImportPreviewCounts, &counts));
    }
    back_up_today(app);
    say(&app.words().with(Message::ImportCounts, &counts))
}

fn tell_of_review(report: &ImportReport, words: Words) -> Result<()> {
    let Some(review) = &report.review else {
        return Ok(());
    };
    for card in &review.cards {
        say(card.id.as_str())?;
        for difference in &card.differences {
            say(&format!("  {}", difference.part))?;
            for (sign, value) in [('-', &difference.before), ('+', &difference.after)] {
                for line in value.text().lines() {
                    say(&format!("    {sign} {line}"))?;
                }
            }
        }
        if !card.note.is_empty() {
            say(&format!(
                "  {}: {}",
                words.get(Message::ReviewNote),
                card.note
            ))?;
        }
    }
    let counts = json!({
        "approved": review.approved,
        "notApproved": review.not_approved,
        "withoutVerdict": review.without_verdict,
    });
    say(&words.with(Message::ReviewCounts, &counts))
}

pub(super) fn check_cards(cards: &FileWithPile, words: Words) -> Result<()> {
    let mut input = InputFile::open(&cards.file)?;
    let report = check_deck(&mut input, &cards.choices(), words, &mut io::stdout())?;
    tell_what_was_left(&report, &cards.file, words)
}

/// Fails if nothing was usable.
fn tell_what_was_left(report: &ImportReport, file: &Path, words: Words) -> Result<()> {
    let file = file.display().to_string();
    for note in &report.skipped {
        warn(&words.with(Message::CliSkipped, &json!({ "file": file, "note": note })));
    }
    for note in report.warnings.iter().chain(&report.unused) {
        warn(&words.with(Message::CliWarning, &json!({ "file": file, "note": note })));
    }
    if report.unlisted > 0 {
        warn(&words.with(
            Message::ImportMoreSkipped,
            &json!({ "count": report.unlisted }),
        ));
    }
    if report.asks.topic {
        warn(&words.get(Message::CliGiveTopic));
    }
    if report.is_empty() {
        return Err(Fault::NothingUsable { file }.into());
    }
    Ok(())
}
