//! Several documents, each for another reader, given out together.

use std::collections::HashSet;

use super::{Exporter, Out, write_zip};
use crate::error::{Error, Result};
use crate::files::safe_file_name;
use crate::messages::Message;
use crate::pdf::Page;

pub(super) struct Document {
    /// Of its file, without the ending.
    pub name: String,
    pub pages: Vec<Page>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binding {
    /// One PDF, in which each document begins on a sheet of its own.
    DoubleSided,
    SingleSided,
    /// A ZIP archive.
    Apart,
}

impl Binding {
    pub fn new(apart: bool, single_sided: bool) -> Binding {
        match (apart, single_sided) {
            (true, _) => Binding::Apart,
            (false, true) => Binding::SingleSided,
            (false, false) => Binding::DoubleSided,
        }
    }
}

impl Exporter<'_> {
    pub(super) fn write_bundle(
        &self,
        documents: Vec<Document>,
        binding: Binding,
        title: Message,
        out: Out<'_>,
    ) -> Result<()> {
        if binding == Binding::Apart {
            return self.write_apart(documents, title, out);
        }
        let mut pages = Vec::new();
        for document in documents {
            if binding == Binding::DoubleSided && pages.len() % 2 == 1 {
                pages.push(Page::portrait());
            }
            pages.extend(document.pages);
        }
        self.write_pdf(&pages, title, out)
    }

    fn write_apart(&self, documents: Vec<Document>, title: Message, out: Out<'_>) -> Result<()> {
        let mut taken = HashSet::new();
        let mut files = Vec::new();
        for (document, number) in documents.into_iter().zip(1..) {
            let mut name = safe_file_name(&document.name, "pdf");
            // Windows tells no two names apart by their case.
            if !taken.insert(name.to_lowercase()) {
                name = safe_file_name(&document.name, &format!("{number}.pdf"));
            }
            let mut bytes = Vec::new();
            self.write_pdf(&document.pages, title, &mut bytes)?;
            files.push((name, bytes));
        }
        write_zip(&files, out).map_err(Error::output)
    }
}
