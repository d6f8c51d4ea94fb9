use serde::Serialize;

/// Why a file, a row or a card is not taken. Each is worded by the message `cause-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    // Files
    Unreadable,
    FileTooLarge,
    WorkbookTooLarge,
    TooManyRows,
    RowTooLong,
    TooDeep,
    NotText,
    MixedEncoding,
    OldWorkbook,
    BadWorkbook,
    BadXml,
    BadDeckFile,
    NewerDeckFile,
    UnclosedQuote,
    MissingColumn,
    MonthFirst,
    // Rows
    MissingValue,
    TooLong,
    BadDate,
    ExtraCells,
    BadResult,
    BadChance,
    RepeatedChance,
    MissingChance,
    UnknownTopic,
    UnknownLevel,
    UnknownLanguage,
    UnknownCard,
    NotAName,
    RepeatedName,
    AmbiguousName,
    ErasedLearner,
    SharedName,
    FarFuture,
    AnsweredAlready,
    // Questions
    NoQuestion,
    TooFewOptions,
    TooManyOptions,
    EmptyOption,
    SameOptions,
    OptionsOutOfOrder,
    LanguagesDiffer,
    NoKey,
    BadKey,
    AmbiguousKey,
    SeveralKeys,
    NoTopic,
    RepeatedId,
    UnclosedBrace,
    OtherKind,
    OutOfStep,
    // Reviews
    UnknownVerdict,
    NoSuchCard,
    LanguageMissing,
    SentFromElsewhere,
    // Warnings: the row comes in
    Future,
    OtherTopic,
    LevelAssumed,
    WordReplaced,
    SheetsLeftOut,
    CellsLeftOut,
    PartCredit,
    OtherDeck,
    AlsoInDeck,
    EditKept,
    EditsClash,
    LanguageDropped,
    ChangedSinceReview,
    KeyInOneLanguage,
    ObjectionReplaced,
    MissingPicture,
    MediaLeftOut,
    BadPicture,
    PictureTooLarge,
}

impl Cause {
    pub fn with(self, detail: impl ToString) -> Problem {
        const SHOWN: usize = 80;
        let whole = detail.to_string();
        let mut detail: String = whole
            .chars()
            .take(SHOWN)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        if whole.chars().nth(SHOWN).is_some() {
            detail.push('…');
        }
        Problem {
            line: None,
            cause: self,
            detail,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line:?}: {cause:?} {detail}")]
pub struct Problem {
    /// The line of a text file or the row of a sheet, from 1.
    pub line: Option<usize>,
    pub cause: Cause,
    /// The offending value or the limit.
    pub detail: String,
}

impl Problem {
    pub fn at(self, line: usize) -> Problem {
        Problem {
            line: Some(line),
            ..self
        }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        cause.with("")
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Problem {
        Cause::Unreadable.with(error)
    }
}

/// What a reader left out or wants to mention. Past a thousand, it only counts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    pub skipped: Vec<Problem>,
    pub skipped_count: usize,
    pub warnings: Vec<Problem>,
}

impl Notes {
    const KEPT: usize = 1000;

    pub fn skip(&mut self, problem: Problem) {
        self.skipped_count += 1;
        if self.skipped.len() < Notes::KEPT {
            self.skipped.push(problem);
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        if self.warnings.len() < Notes::KEPT {
            self.warnings.push(problem);
        }
    }
}
