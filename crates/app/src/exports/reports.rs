use cyclovet_ids::{ClassId, LearnerId};

use super::bundle::{Binding, Document};
use super::{Exporter, Out};
use crate::clock::Stamp;
use crate::dashboard::{Analysis, Filter, Term};
use crate::error::{Fault, Result};
use crate::messages::Message;
use crate::{print, rounds};

impl Exporter<'_> {
    pub(super) fn write_learner_report(
        &self,
        learner: &LearnerId,
        filter: &Filter,
        codes: bool,
        out: Out<'_>,
    ) -> Result<()> {
        let pages = self.analyse(filter, codes, |analysis| {
            print::learner_report(analysis, &analysis.learner_page(learner)?)
        })?;
        self.write_pdf(&pages, Message::ReportLearnerTitle, out)
    }

    pub(super) fn lay_out_all_reports(
        &self,
        filter: &Filter,
        codes: bool,
    ) -> Result<Vec<Document>> {
        self.analyse(filter, codes, |analysis| {
            let class = analysis.chosen_class()?;
            let means = analysis.class_means(class)?;
            let mut reports = Vec::new();
            for (learner, name) in analysis.members(class)? {
                self.progress.count_row();
                let page = analysis.page_beside_class(&learner, name, means)?;
                reports.push(Document {
                    pages: print::learner_report(analysis, &page)?,
                    name: page.name,
                });
            }
            Ok(reports)
        })
    }

    /// The filter's period is this class's term, so the earlier class is read whole.
    pub(super) fn lay_out_term_pack(
        &self,
        filter: &Filter,
        earlier: Option<&ClassId>,
        codes: bool,
    ) -> Result<Vec<Document>> {
        let words = self.words;
        // Tests always count here, whichever answers the estimates are made from.
        let filter = Filter {
            modes: None,
            ..filter.clone()
        };
        let whole_of_earlier = Filter {
            class: earlier.cloned(),
            ..Filter::default()
        };
        self.analyse(&filter, codes, |analysis| {
            let term = Term::read(analysis)?;
            let earlier = match earlier {
                Some(_) => Some(Term::read(&Analysis::new(
                    analysis.db,
                    words,
                    &whole_of_earlier,
                )?)?),
                None => None,
            };
            let mut parts = vec![
                Document {
                    name: words.get(Message::TermTitle),
                    pages: print::funder_page(analysis, &term, earlier.as_ref())?,
                },
                Document {
                    name: words.get(Message::TermFirstAndLast),
                    pages: print::term_table(analysis, &term)?,
                },
            ];
            for learner in &term.learners {
                self.progress.count_row();
                parts.push(Document {
                    name: learner.name.clone(),
                    pages: print::term_record(analysis, &term, learner)?,
                });
            }
            Ok(parts)
        })
    }

    pub(super) fn write_revision_sheets(
        &self,
        filter: &Filter,
        single_sided: bool,
        out: Out<'_>,
    ) -> Result<()> {
        let (class, sheets, documents) = self.analyse(filter, false, |analysis| {
            let class = analysis.chosen_class()?.clone();
            let sheets = analysis.revision_sheets(&class)?;
            let mut documents = Vec::new();
            for sheet in &sheets {
                self.progress.count_row();
                documents.push(Document {
                    name: sheet.name.clone(),
                    pages: print::revision_sheet(analysis, sheet, single_sided)?,
                });
            }
            Ok((class, sheets, documents))
        })?;
        if sheets.is_empty() {
            let name = self.words.class(&class.name);
            return Err(Fault::ClassHasNobody { name }.into());
        }
        let handed_out = sheets
            .iter()
            .map(|sheet| (&sheet.learner, &sheet.cards[..]));
        self.store
            .write(|db| rounds::note_sheets(db, &class, handed_out, Stamp::now().millis))?;
        self.write_bundle(
            documents,
            Binding::new(false, single_sided),
            Message::Sheets,
            out,
        )
    }
}
