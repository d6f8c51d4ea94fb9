use cyclovet_formats::table::Column;
use cyclovet_formats::{Cause, limits, roster, text};

use super::roll::Roll;
use super::{ImportReport, Input};
use crate::{Error, Instructor, Result};

impl Instructor<'_> {
    pub(super) fn import_learners(
        &self,
        input: &mut Input,
        class: Option<&str>,
        columns: Option<&[Option<Column>]>,
        keep: bool,
    ) -> Result<ImportReport> {
        let chosen_class = class
            .map(|name| text::within(text::one_line(name), limits::NAME_CHARS))
            .transpose()?;
        let roster::Roster {
            layout,
            entries,
            mut notes,
        } = roster::read(&mut input.file, columns).map_err(Error::in_file(&input.name))?;
        let mut report = ImportReport {
            layout: Some(layout),
            ..ImportReport::default()
        };
        self.store.write_much(keep, |db| {
            let mut roll = Roll::read(db)?;
            for entry in &entries {
                let class = chosen_class
                    .as_ref()
                    .filter(|name| !name.is_empty())
                    .unwrap_or(&entry.class);
                let before = roll.added;
                match roll.learner(&entry.id, &entry.name, class)? {
                    // Two of that name are there already, so there is nobody to add.
                    Err(problem) if problem.cause != Cause::AmbiguousName => {
                        notes.skip(problem.at(entry.line))
                    }
                    _ => {
                        *if roll.added > before {
                            &mut report.added
                        } else {
                            &mut report.known
                        } += 1;
                        report.show(entry.line, None, || {
                            vec![entry.name.clone(), self.words().class(class)]
                        });
                    }
                }
            }
            Ok(())
        })?;
        report.note(notes, self.words());
        Ok(report)
    }
}
