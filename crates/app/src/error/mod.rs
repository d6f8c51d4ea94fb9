//! An error is a fault, the work that it interrupted, and the library's or the system's own error.

mod conversions;
mod fault;

use std::fmt;

use cyclovet_formats::Cause;
pub use fault::{Fault, Thing};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::messages::Words;

pub type Result<T> = std::result::Result<T, Error>;

type Source = Box<dyn std::error::Error + Send + Sync>;

/// Each is worded by the message `work-<name>`, which says what did not happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Work {
    Reading,
    Saving,
    Playing,
    BackingUp,
    Restoring,
    Merging,
    Importing,
    Exporting,
    Erasing,
}

#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    fault: Fault,
    /// The innermost first.
    work: Vec<Work>,
    source: Option<Source>,
}

/// An error as a screen gets it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Failure {
    pub id: String,
    pub text: String,
    /// Why a file was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    pub cause: Option<Cause>,
}

impl Error {
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    pub(crate) fn work(&self) -> &[Work] {
        &self.0.work
    }

    /// The same error, with a fault that says more.
    pub(crate) fn blaming(mut self, fault: Fault) -> Error {
        self.0.fault = fault;
        self
    }

    /// A refusal explains itself. Trouble comes out of the blue, so it begins with what it stopped.
    pub fn worded(&self, words: Words) -> Failure {
        let mut text = self.fault().worded(words);
        if self.fault().is_trouble()
            && let Some(work) = self.work().last()
        {
            text = format!("{} {text}", words.variant("work", work, &Value::Null));
        }
        Failure {
            id: self.fault().id(),
            text,
            cause: match self.fault() {
                Fault::File { cause, .. } => Some(*cause),
                _ => None,
            },
        }
    }
}

impl Fault {
    pub fn because(self, source: impl Into<Source>) -> Error {
        let mut error = Error::from(self);
        error.0.source = Some(source.into());
        error
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error(Box::new(Details {
            fault,
            work: Vec::new(),
            source: None,
        }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for work in self.work().iter().rev() {
            write!(out, "{work:?}: ")?;
        }
        write!(out, "{:?}", self.fault())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

pub(crate) trait During {
    /// Notes on an error what was being done.
    fn during(self, work: Work) -> Self;
}

impl<T> During for Result<T> {
    fn during(mut self, work: Work) -> Result<T> {
        if let Err(error) = &mut self {
            error.0.work.push(work);
        }
        self
    }
}
