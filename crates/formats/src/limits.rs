//! How much an import may hold. docs/files.md repeats these; change both.

pub(crate) const MB: u64 = 1024 * 1024;

pub const RESULTS_FILE_BYTES: u64 = 2048 * MB;
pub const DECK_FILE_BYTES: u64 = 100 * MB;
pub const ROSTER_FILE_BYTES: u64 = 10 * MB;
pub const UNPACKED_WORKBOOK_BYTES: u64 = 300 * MB;
pub const WORKBOOK_CELLS: usize = 5_000_000;
/// Of an ODS or a DOCX file. A filled cell takes three.
pub const XML_NODES: u32 = 3_000_000;
pub const HOMEWORK_FILE_BYTES: u64 = 100 * MB;
pub const HOMEWORK_ANSWERS: usize = 1_000_000;
/// As it is stored. A larger one is shrunk, up to the limits for a photo.
pub const PICTURE_BYTES: u64 = 5 * MB;
pub const PICTURE_PIXELS: usize = 40_000_000;
pub const PHOTO_BYTES: u64 = 50 * MB;
pub const PHOTO_PIXELS: usize = 120_000_000;
pub const ROW_BYTES: u64 = MB;
pub const COLUMNS: usize = 256;
pub const LINES: usize = 5_000_000;
pub const CARDS: usize = 200_000;
pub const LEARNERS: usize = 100_000;
pub const NESTING: usize = 64;

pub const NAME_CHARS: usize = 100;
pub const ID_CHARS: usize = 200;
pub const QUESTION_CHARS: usize = 2000;
pub const OPTION_CHARS: usize = 500;
pub const NOTE_CHARS: usize = 4000;
pub(crate) const MIN_OPTIONS: usize = 2;
pub const MAX_OPTIONS: usize = 6;
