//! The text of a workbook's cell.

use calamine::{Data, ExcelDateTime};

use crate::table::formula;
use crate::text;

const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// Excel's own limit.
const FORMAT_CODE_CHARS: usize = 255;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    /// For cards, whose author meant what they saw: `1/3`, `1.5 m`.
    AsShown,
    /// For marks, dates and ids, which a format may round or cut short.
    AsStored,
}

pub(super) fn cell_text(value: &Data, format_code: &str, numbers: Numbers) -> String {
    let shown = |number| match numbers {
        Numbers::AsShown => formatted(number, format_code),
        Numbers::AsStored => None,
    };
    match *value {
        Data::Int(number) => cell_text(&Data::Float(number as f64), format_code, numbers),
        Data::Float(number) => shown(number).unwrap_or_else(|| stored(number, format_code)),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => clock(time),
        Data::DateTime(time) => day_number(time)
            .and_then(shown)
            .unwrap_or_else(|| date(time)),
        Data::String(ref value) => text::clean(formula::unguarded(value)),
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        ref other => other.to_string(),
    }
}

/// None where the format adds nothing to the number.
fn formatted(number: f64, format_code: &str) -> Option<String> {
    let is_plain = ["", "@"].contains(&format_code) || format_code.eq_ignore_ascii_case("general");
    if is_plain || format_code.chars().count() > FORMAT_CODE_CHARS {
        return None;
    }
    // Excel shows these by the PC's region. A Greek reads 1,500 as one and a half, and days first.
    let code = match format_code {
        "mm-dd-yy" | "m/d/yy" | "m/d/yyyy" => "d/m/yyyy".to_owned(),
        "m/d/yy h:mm" | "m/d/yyyy h:mm" => "d/m/yyyy h:mm".to_owned(),
        other => other.replace("#,##", "##"),
    };
    let shown = text::one_line(&ssfmt::format_default(number, &code).ok()?);
    (!shown.is_empty()).then_some(shown)
}

fn stored(number: f64, format_code: &str) -> String {
    if format_code.ends_with('%') {
        return number_text(number * 100.0) + "%";
    }
    number_text(number)
}

/// A spreadsheet shows 15 digits, so 0.1 + 0.2 reads as 0.3.
pub(super) fn number_text(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    rounded.to_string()
}

/// Excel also takes a ratio such as 30:2 for a time, of thirty hours.
fn clock(time: ExcelDateTime) -> String {
    let seconds = (time.as_f64() * SECONDS_IN_A_DAY).round() as u64;
    let clock = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) {
        clock
    } else {
        format!("{clock}:{:02}", seconds % 60)
    }
}

/// Counted from 1900, also in a Mac's workbook that counts from 1904.
fn day_number(time: ExcelDateTime) -> Option<f64> {
    const DAYS_BEFORE_1970: f64 = 25_569.0;
    let seconds = time.as_datetime()?.and_utc().timestamp();
    Some(seconds as f64 / SECONDS_IN_A_DAY + DAYS_BEFORE_1970)
}

fn date(time: ExcelDateTime) -> String {
    match time.as_datetime() {
        Some(moment) => moment.to_string().trim_end_matches(" 00:00:00").to_owned(),
        None => time.to_string(),
    }
}
