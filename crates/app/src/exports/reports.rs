use std::collections::HashSet;

use cyclovet_ids::LearnerId;

use super::{Exporter, Out, write_zip};
use crate::dashboard::{Analysis, Filter};
use crate::error::{Error, Result};
use crate::files::safe_file_name;
use crate::messages::Message;
use crate::pdf::Page;
use crate::print;

const TITLE: Message = Message::ReportLearnerTitle;

struct Report {
    learner: String,
    pages: Vec<Page>,
}

impl Exporter<'_> {
    pub(super) fn write_learner_report(
        &self,
        learner: &LearnerId,
        filter: &Filter,
        out: Out<'_>,
    ) -> Result<()> {
        let pages = self.analyse(filter, |analysis| {
            print::learner_report(analysis, &analysis.learner_page(learner)?)
        })?;
        self.write_pdf(&pages, TITLE, out)
    }

    pub(super) fn write_all_reports(
        &self,
        filter: &Filter,
        apart: bool,
        out: Out<'_>,
    ) -> Result<()> {
        let reports = self.analyse(filter, |analysis| self.lay_out_all(analysis))?;
        if !apart {
            let pages: Vec<Page> = reports.into_iter().flat_map(|one| one.pages).collect();
            return self.write_pdf(&pages, TITLE, out);
        }
        let mut taken = HashSet::new();
        let mut files = Vec::new();
        for (report, number) in reports.into_iter().zip(1..) {
            let mut name = safe_file_name(&report.learner, "pdf");
            // Windows tells no two names apart by their case.
            if !taken.insert(name.to_lowercase()) {
                name = safe_file_name(&report.learner, &format!("{number}.pdf"));
            }
            let mut bytes = Vec::new();
            self.write_pdf(&report.pages, TITLE, &mut bytes)?;
            files.push((name, bytes));
        }
        write_zip(&files, out).map_err(Error::output)
    }

    fn lay_out_all(&self, analysis: &Analysis<'_>) -> Result<Vec<Report>> {
        let means = analysis.class_means(analysis.chosen_class()?)?;
        let mut reports = Vec::new();
        for learner in analysis.learners()? {
            if !learner.archived {
                self.progress.count_row();
                let page = analysis.page_beside_class(&learner, means)?;
                reports.push(Report {
                    pages: print::learner_report(analysis, &page)?,
                    learner: learner.name,
                });
            }
        }
        Ok(reports)
    }
}
