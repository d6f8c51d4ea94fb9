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
    TooManyAnswers,
    RowTooLong,
    TooDeep,
    NotText,
    MixedEncoding,
    OtherDocument,
    WebPage,
    BadWorkbook,
    BadXml,
    BadDeckFile,
    NewerDeckFile,
    UnclosedQuote,
    MissingColumn,
    MonthFirst,
    NoDate,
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
    FarFuture,
    AnsweredAlready,
    UnknownQuestion,
    AmbiguousQuestion,
    NoMarks,
    NotAnOption,
    MarksOrAnswers,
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
    KeysCountBothWays,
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
    KeysFromZero,
    ZeroIsText,
    KeyByStress,
    TakenForDate,
    OrderUnknown,
    SeveralGroups,
    ClassesFromSheets,
    Namesake,
    OtherClass,
    Unanswered,
    PartMarks,
    MarksDiffer,
    KeyFromTotals,
    DayFirst,
    TakenAsAnswers,
    StoredOtherwise,
    SharedRegister,
    LikeEarlierImport,
    SameQuestion,
    LineLeftOut,
    NoQuestionsFound,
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
        let mut detail = detail.to_string();
        if let Some((end, _)) = detail.char_indices().nth(SHOWN) {
            detail.replace_range(end.., "…");
        }
        if detail.contains(char::is_control) {
            detail = detail.replace(char::is_control, " ");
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
    /// The causes past those in `skipped`.
    pub unlisted: usize,
    pub warnings: Vec<Problem>,
    /// The titles of the columns whose content was not used.
    pub unused_columns: Vec<String>,
}

impl Notes {
    const KEPT: usize = 1000;

    pub fn skip(&mut self, problem: Problem) {
        self.skip_many(problem, 1);
    }

    /// For one cause that costs many answers.
    pub fn skip_many(&mut self, problem: Problem, count: usize) {
        self.skipped_count += count;
        if self.skipped.len() < Notes::KEPT {
            self.skipped.push(problem);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn leave_unused(&mut self, titles: impl IntoIterator<Item = String>) {
        for title in titles {
            if self.unused_columns.len() < Notes::KEPT && !self.unused_columns.contains(&title) {
                self.unused_columns.push(title);
            }
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        if self.warnings.len() < Notes::KEPT {
            self.warnings.push(problem);
        }
    }
}
