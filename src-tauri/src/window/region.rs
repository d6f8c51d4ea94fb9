//! Excel splits CSV and reads its numbers by the PC's region, whatever language the app is in.

use cyclovet_app::CsvStyle;

pub(super) fn csv_style() -> CsvStyle {
    let (list_separator, decimal_mark) = system_separators();
    style_for(list_separator.as_deref(), decimal_mark.as_deref())
}

#[cfg(windows)]
fn system_separators() -> (Option<String>, Option<String>) {
    let region = windows_registry::CURRENT_USER.open(r"Control Panel\International");
    let setting = |name: &str| region.as_ref().ok()?.get_string(name).ok();
    (setting("sList"), setting("sDecimal"))
}

/// Other systems have no list separator.
#[cfg(not(windows))]
fn system_separators() -> (Option<String>, Option<String>) {
    let asked = std::process::Command::new("locale")
        .arg("decimal_point")
        .output();
    let mark = asked
        .ok()
        .and_then(|reply| String::from_utf8(reply.stdout).ok());
    (None, mark.map(|mark| mark.trim().to_owned()))
}

/// Only with separators that the app reads again. For any other region it goes by the language.
fn style_for(list_separator: Option<&str>, decimal_mark: Option<&str>) -> CsvStyle {
    let decimal_mark = match decimal_mark {
        Some(",") => ',',
        Some(".") => '.',
        _ => return CsvStyle::FILE,
    };
    let separator = match (list_separator, decimal_mark) {
        (Some(";"), _) => b';',
        (Some("|"), _) => b'|',
        (Some("\t"), _) => b'\t',
        // Excel too falls back on the semicolon where both are commas.
        (_, ',') => b';',
        _ => b',',
    };
    CsvStyle {
        separator: Some(separator),
        decimal_mark: Some(decimal_mark),
        ..CsvStyle::FILE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn separators(list: Option<&str>, decimal: &str) -> Option<String> {
        let style = style_for(list, Some(decimal));
        assert!(style.byte_order_mark);
        Some(format!(
            "{}{}",
            char::from(style.separator?),
            style.decimal_mark?
        ))
    }

    #[test]
    fn csv_follows_the_region() {
        let greece = separators(Some(";"), ",");
        assert_eq!(greece.as_deref(), Some(";,"));
        let united_states = separators(Some(","), ".");
        assert_eq!(united_states.as_deref(), Some(",."));
        let switzerland = separators(Some(";"), ".");
        assert_eq!(switzerland.as_deref(), Some(";."));
    }

    #[test]
    fn a_decimal_comma_never_stands_between_commas() {
        assert_eq!(separators(Some(","), ",").as_deref(), Some(";,"));
        assert_eq!(separators(None, ",").as_deref(), Some(";,"));
    }

    #[test]
    fn an_unknown_decimal_mark_leaves_it_to_the_language() {
        assert_eq!(separators(Some("؛"), "٫"), None);
    }
}
