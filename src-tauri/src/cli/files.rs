//! The commands that write a file.

use std::io;
use std::path::Path;

use cyclovet_app::{
    CardChoice, CardId, ClassId, CsvStyle, DeckFormat, DeckName, Download, Filter, Instructor,
    Message, Result, ReviewFormat, TableFormat, write_atomically,
};
use serde_json::json;

use super::arguments::{Period, Report, ReportKind, ToReview};
use super::terminal::{confirm, warn, with_progress};

impl Period {
    pub fn filter(&self, class: Option<ClassId>) -> Filter {
        Filter {
            class,
            from: self.from,
            to: self.to,
            modes: self.mode.clone(),
            sample: false,
        }
    }
}

fn extension(output: Option<&Path>) -> String {
    let extension = output.and_then(Path::extension).unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

pub(super) fn write(
    app: Instructor<'_>,
    download: &Download,
    separator: Option<&str>,
    output: Option<&Path>,
) -> Result<()> {
    let style = CsvStyle {
        separator: separator.and_then(|text| text.bytes().next()),
        decimal_mark: None,
        byte_order_mark: output.is_some(),
    };
    let warnings = match output {
        Some(path) => write_to(app, download, style, path)?,
        None => app.write(download, style, &mut io::stdout())?,
    };
    warnings.iter().for_each(|warning| warn(warning));
    Ok(())
}

fn write_to(
    app: Instructor<'_>,
    download: &Download,
    style: CsvStyle,
    path: &Path,
) -> Result<Vec<String>> {
    app.check_target(download, path)?;
    if path.is_file() {
        let words = app.words();
        let file = path.display().to_string();
        confirm(
            words,
            &words.with(Message::CliOverwrite, &json!({ "file": file })),
        )?;
    }
    with_progress(&app, || {
        write_atomically(path, |out| app.write(download, style, out))
    })
}

pub(super) fn table_format(output: Option<&Path>) -> TableFormat {
    match extension(output).as_str() {
        "xlsx" => TableFormat::Xlsx,
        _ => TableFormat::Csv,
    }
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
    let download = Download::Deck {
        name: name.map(DeckName::from),
        format: format.unwrap_or(by_name),
    };
    write(app, &download, None, output)
}

pub(super) fn export_review(app: Instructor<'_>, wanted: ToReview) -> Result<()> {
    let cards = if wanted.cards.is_empty() {
        app.chosen_cards(CardChoice {
            deck: wanted.name.map(DeckName::from),
            topic: wanted.topic,
            level: wanted.level,
            unreviewed: wanted.unreviewed,
        })?
    } else {
        wanted.cards.into_iter().map(CardId::from).collect()
    };
    let output = Some(wanted.output.as_path());
    let format = match extension(output).as_str() {
        "pdf" => ReviewFormat::Pdf,
        _ => ReviewFormat::Xlsx,
    };
    write(app, &Download::Review { cards, format }, None, output)
}

pub(super) fn report(app: Instructor<'_>, wanted: &Report) -> Result<()> {
    let Report {
        name,
        period,
        codes,
        ..
    } = wanted;
    let codes = *codes;
    let output = Some(wanted.output.as_path());
    let apart = extension(output) == "zip";
    let of_class = || app.class_id(name).map(|class| period.filter(Some(class)));
    let download = match wanted.kind {
        ReportKind::Learner => Download::LearnerReport {
            learner: app.learner_id(name)?,
            filter: period.filter(None),
            codes,
        },
        ReportKind::Class => Download::ClassReport {
            filter: of_class()?,
            codes,
        },
        ReportKind::All => Download::AllReports {
            filter: of_class()?,
            apart,
            codes,
            single_sided: false,
        },
        ReportKind::Term => Download::TermPack {
            filter: of_class()?,
            earlier: wanted
                .compare
                .as_ref()
                .map(|name| app.class_id(name))
                .transpose()?,
            codes,
            apart,
            single_sided: false,
        },
    };
    write(app, &download, None, output)
}
