//! The commands that read or write a file.

use std::io;
use std::path::Path;

use cyclovet_app::{
    Choices, CsvStyle, DeckFormat, Download, Error, Filter, ImportJob, ImportReport, Input,
    Instructor, Result, TableFormat, Words, check_deck, write_atomically,
};
use serde_json::json;

use super::arguments::{CardFile, Period};
use super::terminal::{confirm, say, warn, with_progress};

impl Period {
    pub fn filter(&self, class: Option<String>) -> Filter {
        Filter {
            class,
            from: self.from,
            to: self.to,
            modes: self.mode.clone(),
            sample: false,
        }
    }
}

impl CardFile {
    pub fn choices(&self) -> Choices {
        Choices {
            topic: self.topic,
            level: self.level,
            ..Choices::default()
        }
    }
}

fn extension(output: Option<&Path>) -> String {
    output
        .and_then(Path::extension)
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

pub(super) fn write(
    app: Instructor<'_>,
    download: &Download,
    separator: Option<&str>,
    output: Option<&Path>,
) -> Result<()> {
    let style = CsvStyle {
        separator: separator.and_then(|text| text.bytes().next()),
        byte_order_mark: output.is_some(),
    };
    let Some(path) = output else {
        return app.write(download, style, &mut io::stdout());
    };
    app.refuse_own_file(path)?;
    if path.is_file() {
        confirm(
            app.words(),
            &app.words().with(
                "cli-overwrite",
                &json!({ "file": path.display().to_string() }),
            ),
        )?;
    }
    with_progress(&app, || {
        write_atomically(path, |out| app.write(download, style, out))
    })
}

pub(super) fn export_table(
    app: Instructor<'_>,
    table_in: impl FnOnce(TableFormat) -> Download,
    format: Option<TableFormat>,
    separator: Option<&str>,
    output: Option<&Path>,
) -> Result<()> {
    let by_name = if extension(output) == "xlsx" {
        TableFormat::Xlsx
    } else {
        TableFormat::Csv
    };
    write(app, &table_in(format.unwrap_or(by_name)), separator, output)
}

pub(super) fn export_deck(
    app: Instructor<'_>,
    name: Option<String>,
    format: Option<DeckFormat>,
    output: Option<&Path>,
) -> Result<()> {
    let by_name = match extension(output).as_str() {
        "xlsx" => DeckFormat::Xlsx,
        "gift" => DeckFormat::Gift,
        "cyclodeck" => DeckFormat::Deck,
        "pdf" => DeckFormat::Pdf,
        _ => DeckFormat::Csv,
    };
    write(
        app,
        &Download::Deck {
            name,
            format: format.unwrap_or(by_name),
        },
        None,
        output,
    )
}

pub(super) fn report(
    app: Instructor<'_>,
    kind: &str,
    name: &str,
    period: &Period,
    output: &Path,
) -> Result<()> {
    let of_class = || app.class_id(name).map(|class| period.filter(Some(class)));
    let download = match kind {
        "learner" => Download::LearnerReport {
            learner: app.learner_id(name)?,
            filter: period.filter(None),
        },
        "class" => Download::ClassReport {
            filter: of_class()?,
        },
        _ => Download::AllReports {
            filter: of_class()?,
            apart: extension(Some(output)) == "zip",
        },
    };
    write(app, &download, None, Some(output))
}

pub(super) fn import(app: Instructor<'_>, file: &Path, job: &ImportJob) -> Result<()> {
    let mut input = Input::open(file)?;
    let report = with_progress(&app, || app.import(&mut input, job, true))?;
    tell_what_was_left(&report, file, app.words())?;
    super::back_up_today(app);
    let counts = json!({ "added": report.added, "updated": report.updated, "known": report.known, "skipped": report.skipped_count });
    say(&app.words().with("import-counts", &counts))
}

pub(super) fn check_cards(cards: &CardFile, words: Words) -> Result<()> {
    let report = check_deck(
        &mut Input::open(&cards.file)?,
        &cards.choices(),
        words,
        &mut io::stdout(),
    )?;
    tell_what_was_left(&report, &cards.file, words)
}

/// Fails if nothing was usable.
fn tell_what_was_left(report: &ImportReport, file: &Path, words: Words) -> Result<()> {
    let file = file.display().to_string();
    for (id, notes) in [
        ("cli-skipped", &report.skipped),
        ("cli-warning", &report.warnings),
    ] {
        notes
            .iter()
            .for_each(|note| warn(&words.with(id, &json!({ "file": file, "note": note }))));
    }
    if let more @ 1.. = report.skipped_count - report.skipped.len() {
        warn(&words.with("import-more-skipped", &json!({ "count": more })));
    }
    if report.is_empty() {
        Err(Error::NothingUsable { file })
    } else {
        Ok(())
    }
}
