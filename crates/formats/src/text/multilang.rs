//! Moodle's way of keeping several languages in one text:
//! `{mlang el}Ναι{mlang}{mlang en}Yes{mlang}`.

use crate::Language;

const OPENING: &str = "{mlang ";
pub(super) const CLOSING: &str = "{mlang}";

/// A marked passage, with the unmarked text before it.
struct Passage<'a> {
    before: &'a str,
    codes: &'a str,
    text: &'a str,
}

impl Passage<'_> {
    /// `en_us` counts as `en`.
    fn names(&self, code: &str) -> bool {
        self.codes
            .split(',')
            .filter_map(|own| own.trim().split(['_', '-']).next())
            .any(|own| own.eq_ignore_ascii_case(code))
    }
}

pub(super) fn opening(codes: &str) -> String {
    format!("{OPENING}{codes}}}")
}

/// The passages, and the text after the last.
fn passages(mut rest: &str) -> (Vec<Passage<'_>>, &str) {
    let mut passages = Vec::new();
    while let Some((before, marked)) = rest.split_once(OPENING)
        && let Some((codes, marked)) = marked.split_once('}')
        && let Some((text, after)) = marked.split_once(CLOSING)
    {
        passages.push(Passage {
            before,
            codes,
            text,
        });
        rest = after;
    }
    (passages, rest)
}

pub(crate) fn is_marked(text: &str) -> bool {
    let (passages, _) = passages(text);
    !passages.is_empty()
}

pub(crate) fn offers(text: &str, language: Language) -> bool {
    let (passages, _) = passages(text);
    passages
        .iter()
        .any(|passage| passage.names(language.id()) || passage.names("other"))
}

/// Passages side by side are alternatives. Where none is in `language`, the first stands in, as in
/// Moodle.
pub(crate) fn in_language(text: &str, language: Language) -> String {
    let (passages, end) = passages(text);
    let mut shown = String::new();
    for group in passages.chunk_by(|_, next| next.before.trim().is_empty()) {
        let named = |code| group.iter().find(|passage| passage.names(code));
        let codes = named(language.id())
            .or_else(|| named("other"))
            .unwrap_or(&group[0])
            .codes;
        for passage in group {
            shown.push_str(passage.before);
            if passage.codes == codes {
                shown.push_str(passage.text);
            }
        }
    }
    super::without_spare_space(&(shown + end))
}
