use cyclovet_formats::roster::Entry;
use cyclovet_formats::table::Column;
use cyclovet_formats::{Cause, limits, roster, text};

use super::roll::{Roll, described};
use super::{ImportReport, Importer, Outcome};
use crate::changes::Deed;
use crate::error::{Error, Result};
use crate::uploads::InputFile;

impl Importer<'_> {
    pub(super) fn import_learners(
        &self,
        input: &mut InputFile,
        class: Option<&str>,
        usual_class: Option<&str>,
        columns: Option<&[Option<Column>]>,
    ) -> Result<ImportReport> {
        let as_name =
            |class: Option<&str>| text::line_within(class.unwrap_or(""), limits::NAME_CHARS);
        let (chosen_class, usual_class) = (as_name(class)?, as_name(usual_class)?);
        let roster::Roster {
            layout,
            entries,
            mut notes,
            ..
        } = roster::read(&mut input.file, columns).map_err(Error::in_file(&input.name))?;
        let mut report = ImportReport {
            layout: Some(layout),
            ..ImportReport::default()
        };
        report.change = self.store_all(Deed::ImportedLearners, &input.name, |db| {
            let mut roll = Roll::read(db)?;
            for Entry { line, mut person } in entries {
                if !chosen_class.is_empty() {
                    person.class.clone_from(&chosen_class);
                } else if person.class.is_empty() {
                    person.class.clone_from(&usual_class);
                }
                let added_before = roll.added.len();
                let its_class = match roll.learner(&person)? {
                    Ok(learner) => {
                        report.class.get_or_insert(learner.class.id);
                        learner.class.name
                    }
                    // With two of that name there already, there is nobody to add.
                    Err(problem)
                        if problem.cause == Cause::AmbiguousName
                            && person.particulars.is_empty() =>
                    {
                        person.class.clone()
                    }
                    Err(problem) => {
                        notes.skip(problem.at(line));
                        continue;
                    }
                };
                if let Some(doubt) = roll.doubt.take() {
                    notes.warn(doubt.at(line));
                }
                let outcome = if roll.added.len() > added_before {
                    Outcome::Added
                } else {
                    Outcome::Known
                };
                report.count(line, outcome, None, || {
                    vec![
                        described(&person.name, &person.particulars, self.words),
                        self.words.class(&its_class),
                    ]
                });
            }
            Ok(())
        })?;
        report.note(notes, self.words);
        Ok(report)
    }
}
