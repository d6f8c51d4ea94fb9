//! A spreadsheet runs text that begins like a formula. A leading apostrophe stops that.

/// Text that already has apostrophes before such a start gets one more, so that it reads back
/// unchanged.
pub(super) fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'')
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(text)
}
