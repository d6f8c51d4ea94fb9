use std::collections::HashSet;

use super::{Out, write_zip};
use crate::files::safe_file_name;
use crate::{Error, Filter, Instructor, Result, print};

const TITLE: &str = "report-learner-title";

impl Instructor<'_> {
    pub(super) fn write_learner_report(
        &self,
        learner: &str,
        filter: &Filter,
        out: Out<'_>,
    ) -> Result<()> {
        let pages = self.study(filter, |study| {
            let learner = study.db.learner(learner)?;
            print::learner_report(
                study,
                &study.learner_page(&learner, study.class_means(learner.class.id)?)?,
            )
        })?;
        self.write_pdf(&pages, TITLE, out)
    }

    pub(super) fn write_all_reports(
        &self,
        filter: &Filter,
        apart: bool,
        out: Out<'_>,
    ) -> Result<()> {
        let reports = self.study(filter, |study| {
            let means = study.class_means(study.class.as_ref().ok_or(Error::Gone)?.id)?;
            let report = |learner: crate::store::Learner| {
                self.count_row();
                Ok((
                    print::learner_report(study, &study.learner_page(&learner, means)?)?,
                    learner.name,
                ))
            };
            study
                .learners()?
                .into_iter()
                .filter(|learner| !learner.archived)
                .map(report)
                .collect::<Result<Vec<_>>>()
        })?;
        if !apart {
            return self.write_pdf(
                &reports
                    .into_iter()
                    .flat_map(|(pages, _)| pages)
                    .collect::<Vec<_>>(),
                TITLE,
                out,
            );
        }
        let (mut taken, mut files) = (HashSet::new(), Vec::new());
        for ((pages, name), number) in reports.into_iter().zip(1..) {
            // Windows tells no two names apart by their case.
            let plain = safe_file_name(&name, "pdf");
            let file = if taken.insert(plain.to_lowercase()) {
                plain
            } else {
                safe_file_name(&name, &format!("{number}.pdf"))
            };
            let mut bytes = Vec::new();
            self.write_pdf(&pages, TITLE, &mut bytes)?;
            files.push((file, bytes));
        }
        write_zip(&files, out)
    }
}
