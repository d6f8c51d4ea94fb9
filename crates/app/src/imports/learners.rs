use cyclovet_formats::table::Column;
use cyclovet_formats::{Cause, limits, roster, text};

use super::roll::Roll;
use super::{ImportReport, Importer, Outcome};
use crate::error::{Error, Result};
use crate::uploads::InputFile;

impl Importer<'_> {
    pub(super) fn import_learners(
        &self,
        input: &mut InputFile,
        class: Option<&str>,
        columns: Option<&[Option<Column>]>,
    ) -> Result<ImportReport> {
        let chosen_class = text::within(text::one_line(class.unwrap_or("")), limits::NAME_CHARS)?;
        let roster::Roster {
            layout,
            entries,
            mut notes,
        } = roster::read(&mut input.file, columns).map_err(Error::in_file(&input.name))?;
        let mut report = ImportReport {
            layout: Some(layout),
            ..ImportReport::default()
        };
        self.store.write_much(self.keep, |db| {
            let mut roll = Roll::read(db)?;
            for entry in &entries {
                let class = if chosen_class.is_empty() {
                    &entry.class
                } else {
                    &chosen_class
                };
                let added_before = roll.added;
                // With two of that name there already, there is nobody to add.
                if let Err(problem) = roll.learner(&entry.id, &entry.name, class)?
                    && problem.cause != Cause::AmbiguousName
                {
                    notes.skip(problem.at(entry.line));
                    continue;
                }
                report.count(if roll.added > added_before {
                    Outcome::Added
                } else {
                    Outcome::Known
                });
                report.show(entry.line, None, || {
                    vec![entry.name.clone(), self.words.class(class)]
                });
            }
            Ok(())
        })?;
        report.note(notes, self.words);
        Ok(report)
    }
}
