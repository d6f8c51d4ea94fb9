//! Every file that the app gives out. The shell chooses where it goes.

mod answer_tables;
mod bundle;
mod course_tables;
mod decks;
mod download;
mod personal;
mod reports;
mod review;
mod tables;
mod templates;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Write};

use bundle::Binding;
pub use cyclovet_formats::table::CsvStyle;
pub use decks::check_deck;
pub use download::{DeckFormat, Download, ReviewFormat, Table, TableFormat, Template};

use serde_json::json;

use crate::changes::old_doubles;
use crate::dashboard::{Analysis, Attendance, Filter};
use crate::error::{During, Error, Result, Work};
use crate::messages::{Message, Words};
use crate::pdf::{self, Page};
use crate::progress::Progress;
use crate::safety::Backups;
use crate::store::Store;
use crate::{print, register};

type Out<'a> = &'a mut (dyn Write + Send);

pub(crate) struct Exporter<'a> {
    /// The centre's, or the made-up class's.
    pub store: &'a Store,
    pub backups: &'a Backups,
    pub words: Words,
    pub progress: &'a Progress,
    /// The words of its PDFs that the font cannot print.
    pub unprintable: RefCell<BTreeSet<String>>,
}

impl Exporter<'_> {
    /// Returns what the reader of the file should be warned of.
    pub fn write(&self, download: &Download, csv: CsvStyle, out: Out<'_>) -> Result<Vec<String>> {
        let words = self.words;
        let written = self.progress.during(|| match download {
            Download::Table {
                table,
                format,
                filter,
                codes,
            } => self.write_table(*table, filter, *codes, format.style(csv), out),
            Download::Workbook { filter, codes } => self.write_workbook(filter, *codes, out),
            Download::LearnerList => self.write_learner_list(TableFormat::Csv.style(csv), out),
            Download::Deck { name, format } => self.write_deck(name.as_ref(), *format, csv, out),
            Download::Review { cards, format } => self.write_review(cards, *format, out),
            Download::LearnerReport {
                learner,
                filter,
                codes,
            } => self.write_learner_report(learner, filter, *codes, out),
            Download::ClassReport { filter, codes } => {
                let pages = self.analyse(filter, *codes, print::class_report)?;
                self.write_pdf(&pages, Message::ReportClassTitle, out)
            }
            Download::AllReports {
                filter,
                codes,
                apart,
                single_sided,
            } => {
                let reports = self.lay_out_all_reports(filter, *codes)?;
                self.write_bundle(
                    reports,
                    Binding::new(*apart, *single_sided),
                    Message::ReportLearnerTitle,
                    out,
                )
            }
            Download::TermPack {
                filter,
                earlier,
                codes,
                apart,
                single_sided,
            } => {
                let parts = self.lay_out_term_pack(filter, earlier.as_ref(), *codes)?;
                self.write_bundle(
                    parts,
                    Binding::new(*apart, *single_sided),
                    Message::TermPack,
                    out,
                )
            }
            Download::RevisionSheets {
                filter,
                single_sided,
            } => self.write_revision_sheets(filter, *single_sided, out),
            Download::BlankGrid { filter } => {
                let pages = self.analyse(filter, false, print::blank_grid)?;
                self.write_pdf(&pages, Message::HandsOn, out)
            }
            Download::PersonalData { learner } => self.write_personal_data(learner, out),
            Download::Template { template } => {
                templates::write(*template, words, out).map_err(Error::output)
            }
            Download::Board { board } => {
                self.write_pdf(&print::board(*board, words)?, Message::AppTitle, out)
            }
            Download::Slips { cards } => self.write_pdf(
                &print::slips(cards.unwrap_or(1), words),
                Message::SlipTitle,
                out,
            ),
            Download::TestSheet { round, form } => {
                let pages = self.store.read(|db| {
                    print::test_sheet(db, round.as_ref(), form.unwrap_or_default(), words)
                })?;
                self.write_pdf(&pages, Message::TestSheetTitle, out)
            }
            Download::Backup => self.backups.write_one(out),
        });
        written.during(Work::Exporting)?;
        self.warnings(download)
    }

    fn warnings(&self, download: &Download) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        let unprintable: Vec<String> = self.unprintable.take().into_iter().collect();
        if !unprintable.is_empty() {
            let words = json!({ "words": self.words.list(unprintable) });
            warnings.push(self.words.with(Message::PdfUnprintable, &words));
        }
        if let Download::TermPack { filter, .. } = download {
            warnings.extend(self.analyse(filter, false, |analysis| {
                let attendance =
                    Attendance::read(analysis.db, analysis.chosen_class()?, &analysis.scope)?;
                Ok(register::warning(&attendance, self.words))
            })?);
        }
        if let Download::Deck {
            name,
            format: DeckFormat::Gift,
        } = download
        {
            warnings.extend(self.gift_warning(name.as_ref())?);
        }
        if download.filter().is_some() {
            warnings.extend(self.store.read(|db| old_doubles(db, self.words))?);
        }
        Ok(warnings)
    }

    fn analyse<T>(
        &self,
        filter: &Filter,
        codes: bool,
        work: impl FnOnce(&Analysis<'_>) -> Result<T>,
    ) -> Result<T> {
        self.store.read(|db| {
            let mut analysis = Analysis::new(db, self.words, filter)?;
            analysis.codes = codes;
            work(&analysis)
        })
    }

    fn write_pdf(&self, pages: &[Page], title: Message, out: Out<'_>) -> Result<()> {
        let unprintable = pages.iter().flat_map(Page::unprintable_words);
        self.unprintable
            .borrow_mut()
            .extend(unprintable.map(str::to_owned));
        let bytes = pdf::render(pages, &self.words.get(title), self.words.0)?;
        out.write_all(&bytes).map_err(Error::output)
    }
}

/// Each file is a name and its bytes. They are stored, not compressed: PDFs already are.
fn write_zip(files: &[(String, Vec<u8>)], out: Out<'_>) -> io::Result<()> {
    let mut archive = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    out.write_all(archive.finish()?.get_ref())
}
